//! Whether a failed build is due to something that is not here.

use std::collections::{HashMap, HashSet};

use crate::judge::solver::Missing;

/// Names shorter than this differ by one letter on purpose, as `dx` and `dy` do.
const SHORTEST_MISSPELT: usize = 4;

/// What one of a compiler's errors comes from.
pub enum Cause {
    Missing(Missing),
    /// It would be an error on LeetCode too.
    Mistake,
    /// It may follow from another error.
    Unclear,
}

/// What is missing, unless the code is surely wrong as well.
pub fn missing(causes: impl IntoIterator<Item = Cause>) -> Option<Missing> {
    let mut first = None;
    for cause in causes {
        match cause {
            Cause::Missing(missing) => first = first.or(Some(missing)),
            Cause::Mistake => return None,
            Cause::Unclear => {}
        }
    }
    first
}

/// The imports that were dropped because they are not the platform's.
#[derive(Clone, Default)]
pub struct ProjectImports {
    /// Paths, by the name that they bring.
    pub named: HashMap<String, String>,
    /// The first that may bring any type.
    pub types: Option<String>,
    /// The first that may bring any function or variable.
    pub members: Option<String>,
    /// The words of the code.
    pub words: HashSet<String>,
}

impl ProjectImports {
    /// For a name without a qualifier that the compiler does not know.
    pub fn cause_of_unknown(&self, name: &str) -> Cause {
        let is_type = name.starts_with(char::is_uppercase);
        let wildcard = match is_type {
            true => self.types.as_ref().or(self.members.as_ref()),
            false => {
                self.members.as_ref().filter(|_| !self.words.iter().any(|word| is_misspelling(name, word)))
            }
        };
        match self.named.get(name).or(wildcard) {
            Some(path) => Cause::Missing(Missing::new(path)),
            None if is_type => Cause::Unclear,
            None => Cause::Mistake,
        }
    }

    /// A base class that is imported may bring any member.
    pub fn inherit_from<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        let base = names.filter_map(|name| self.named.get(name).or(self.types.as_ref())).next().cloned();
        self.members = self.members.take().or(base);
    }
}

/// One letter added, lost or changed, or two swapped. A plural is a name of its own.
fn is_misspelling(name: &str, word: &str) -> bool {
    let is_plural = |many: &str, one| many.strip_suffix('s') == Some(one);
    if name == word || name.len() < SHORTEST_MISSPELT || is_plural(name, word) || is_plural(word, name) {
        return false;
    }
    let (name, word) = (name.as_bytes(), word.as_bytes());
    let start = name.iter().zip(word).take_while(|(a, b)| a == b).count();
    let (name, word) = (&name[start..], &word[start..]);
    let end = name.iter().rev().zip(word.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&name[..name.len() - end], &word[..word.len() - end]) {
        ([a, b], [c, d]) => (a, b) == (d, c),
        // `dirX` and `dirY` are two names.
        ([a], [b]) => start > 0 && a.is_ascii_lowercase() && b.is_ascii_lowercase(),
        (name, word) => name.len() + word.len() == 1,
    }
}

/// Whether a list with spaces between its items has `word`.
pub fn lists(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|item| item == word)
}
