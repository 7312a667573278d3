//! Which classic problem a file is for, where its function's name does not settle that.

use std::path::Path;
use std::sync::LazyLock;

use super::{File, Filter};
use crate::contract::{Signature, letter};
use crate::problems::classic::Classic;
use crate::solution::find::Candidate;
use crate::solution::source::entry::spells;
use crate::solution::source::sought::{Sought, fold};

/// What a search does with solutions to the classic problems, other than one that it is after anyway.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Classics {
    Ignored,
    /// And judged in a named file that has no other solution.
    Counted,
    Judged,
}

/// A solution may lie in a folder for its language, inside one for its problem.
const TELLING_NAMES: usize = 3;

/// Each is sought alone, as one's entry is another's helper.
pub fn each() -> impl Iterator<Item = Sought> {
    static EACH: LazyLock<Vec<Sought>> =
        LazyLock::new(|| Classic::all().iter().map(|classic| Sought::new([classic.signature()])).collect());
    EACH.iter().copied()
}

/// The names of a file and of the folders round it, the nearest first.
fn names(path: &Path) -> Vec<String> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    path.iter().rev().take(TELLING_NAMES).map(|name| name.to_string_lossy().into_owned()).collect()
}

/// Those whose entry the text mentions, and the others that the file is named after.
pub fn worth_seeking(file: &File, text: &str) -> (Vec<Sought>, Vec<Sought>) {
    let (folded, names) = (fold(text), names(&file.shown).join("\n"));
    let (mentioned, mut others): (_, Vec<_>) = each().partition(|it| it.first().is_in(text, &folded));
    others.retain(|it| it.first().is_titled_in(&names));
    (mentioned, others)
}

/// What is known of one file, apart from its code.
pub struct Evidence<'a> {
    names: Vec<String>,
    text: &'a str,
    /// Whether the user has said that the file is for the problem that is sought.
    is_told: bool,
    filter: Filter<'a>,
}

impl<'a> Evidence<'a> {
    pub fn new(file: &File, text: &'a str, filter: Filter<'a>) -> Self {
        let is_told = filter.is_expected || (file.is_named() && filter.problem.is_some());
        Self { names: names(&file.shown), text, is_told, filter }
    }

    /// Whether anything like the signature's entry is to be taken for an attempt at it.
    pub fn expects(&self, signature: &Signature) -> bool {
        !signature.has_lookalikes
            || signature.is_named_by_user
            || self.is_told
            || signature.is_titled_in(&self.names.join("\n"))
            || signature.is_titled_in(self.text)
    }

    /// Whether the text spells the cells that tell the problem, where its entry's name cannot.
    pub fn has_cells_of(&self, signature: &Signature) -> bool {
        cells(signature).into_iter().all(|cell| spells(self.text, cell))
    }

    pub fn is_lookalike(&self, candidate: &Candidate) -> bool {
        !self.expects(candidate.signature()) && candidate.is_lookalike(&cells(candidate.signature()))
    }

    /// For each of several solutions, the lines from the entry before to its own.
    pub fn sections(&self, all: &[Candidate]) -> Vec<&'a str> {
        let line_starts = Vec::from_iter(self.text.match_indices('\n').map(|(at, _)| at + 1));
        let end_of = |line: usize| line_starts.get(line - 1).copied().unwrap_or(self.text.len());
        let mut start = 0;
        let section = |candidate: &Candidate| {
            let end = end_of(candidate.line);
            self.text
                .get(std::mem::replace(&mut start, end)..end)
                .filter(|_| all.len() > 1)
                .unwrap_or_default()
        };
        all.iter().map(section).collect()
    }

    /// Whether a solution is for its own problem and not for a namesake, and a note if that is only assumed.
    /// `section` is the part of the file that is about it.
    pub fn claims(&self, candidate: &Candidate, section: &str) -> (bool, Option<String>) {
        let own = candidate.signature();
        let texts = [section].into_iter().chain(self.names.iter().map(String::as_str)).chain([self.text]);
        match among_namesakes(own, texts) {
            _ if self.is_told || own.is_named_by_user => (true, None),
            (_, Some(_)) if self.filter.problem.is_some() => (true, None),
            (chosen, note) => (chosen == own, note),
        }
    }
}

/// The letters of a problem that has only a few, and an everyday name.
fn cells(signature: &Signature) -> Vec<char> {
    const MOST_LETTERS: i64 = 2;
    let values = Classic::of(&signature.problem).map(|classic| &classic.constraints.values);
    let is_needed = signature.has_everyday_name() && signature.grid_type().has_letters();
    let values = values.filter(|values| is_needed && values.count() <= MOST_LETTERS);
    values.into_iter().flat_map(|values| values.simplest_first().map(letter)).collect()
}

/// Of the problems that share a signature, the one that the first text names which names only one. Failing that,
/// the first with a note: its inputs are the narrowest, so that a solution to any of them passes it.
pub fn among_namesakes<'a>(
    signature: &'static Signature,
    texts: impl IntoIterator<Item = &'a str>,
) -> (&'static Signature, Option<String>) {
    let is_namesake = |other: &&Signature| signature.has_lookalikes && other.entry == signature.entry;
    let namesakes = Vec::from_iter(Classic::all().iter().map(Classic::signature).filter(is_namesake));
    let [first, other, ..] = namesakes[..] else { return (signature, None) };
    let named_in = |text| {
        let mut named = namesakes.iter().copied().filter(|one| one.is_titled_in(text));
        named.next().filter(|_| named.next().is_none())
    };
    texts.into_iter().find_map(named_in).map_or_else(
        || {
            let [own, others] = [first, other].map(|it| &it.titles[0]);
            let note = format!(
                "its name and comments do not tell {own} from {others}, so it is held to {own}, whose inputs are the \
                 narrower; --problem {others} judges it on the wider ones"
            );
            (first, Some(note))
        },
        |named| (named, None),
    )
}
