//! Whether a function is meant as an entry. A name alone is not enough: any board game has an
//! `updateBoard`, and other problems have helpers that take a grid, a place and a colour.

use super::definitions::{Definition, Holder, is_name_part, words};
use crate::problem::ProblemKind;

/// `colourBoarder` is two letters from the right name.
const MAX_TYPOS: usize = 2;

pub struct Signature {
    pub name: &'static str,
    /// The names of each parameter: today's first, then those of older statements and of habit.
    parameters: &'static [&'static [&'static str]],
    /// C passes sizes too.
    parameters_in_c: usize,
}

pub fn signature(problem: ProblemKind) -> Signature {
    match problem {
        ProblemKind::Reveal => {
            Signature { name: "updateBoard", parameters: &[&["board"], &["click"]], parameters_in_c: 7 }
        }
        ProblemKind::Border => Signature {
            name: "colorBorder",
            parameters: &[&["grid"], &["row", "r0"], &["col", "c0"], &["color", "colour"]],
            parameters_in_c: 8,
        },
    }
}

impl Signature {
    pub fn parameter_list(&self) -> String {
        self.parameters.iter().map(|names| names[0]).collect::<Vec<_>>().join(", ")
    }

    pub fn takes(&self, count: usize) -> bool {
        count == self.parameters.len() || count == self.parameters_in_c
    }

    /// Whether the definition has each of the parameters, by name.
    fn is_spelt_by(&self, definition: &Definition) -> bool {
        let has = |names: &&[&str]| {
            let mut written = definition.parameters.iter().flat_map(|parameter| words(parameter));
            written.any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
        };
        self.parameters.iter().all(has)
    }

    fn likeness_of(&self, name: &str) -> Option<Likeness> {
        let is_in_reach = name.len() + MAX_TYPOS >= self.name.len()
            && name
                .bytes()
                .zip(self.name.bytes())
                .take(2)
                .any(|(one, other)| one.eq_ignore_ascii_case(&other));
        if !is_in_reach {
            return None;
        }
        match typos(&fold(name), &fold(self.name))? {
            0 => Some(Likeness::Named),
            _ => Some(Likeness::Misspelt),
        }
    }
}

/// How a function resembles an entry, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Named,
    Misspelt,
    /// Only its parameters are the entry's.
    Renamed,
}

/// A quick test that most unrelated text fails.
pub fn is_worth_reading(text: &str) -> bool {
    let has = |spellings: &[&str]| spellings.iter().any(|spelling| text.contains(spelling));
    let resembles = |name| ProblemKind::ALL.iter().any(|&kind| signature(kind).likeness_of(name).is_some());
    (has(&["click", "Click"]) && has(&["board", "Board"]))
        || (has(&["grid", "Grid"]) && has(&["colo", "Colo"]))
        || (has(&["upd", "Upd", "oard", "colo", "Colo", "Bord"])
            && text.split(|letter| !is_name_part(letter)).any(resembles))
}

/// What the code round a function says about its subject.
pub struct Context<'a> {
    code: &'a str,
    has_minesweeper_cells: bool,
    indexes_a_grid: bool,
    mentions_an_entry: bool,
}

impl<'a> Context<'a> {
    pub fn of(code: &'a str) -> Self {
        // Quoted, or as Elixir, Erlang and Racket write a character.
        let has_cell = |cell: char| {
            [
                format!("'{cell}'"),
                format!("\"{cell}\""),
                format!("?{cell}"),
                format!("${cell}"),
                format!("#\\{cell}"),
            ]
            .iter()
            .any(|literal| code.contains(literal))
        };
        let folded = fold(code);
        Self {
            code,
            has_minesweeper_cells: has_cell('M') && (has_cell('E') || has_cell('B') || has_cell('X')),
            indexes_a_grid: code.contains("]["),
            mentions_an_entry: ProblemKind::ALL
                .iter()
                .any(|&kind| folded.contains(&fold(signature(kind).name))),
        }
    }

    pub fn likeness(&self, definition: &Definition) -> Option<(ProblemKind, Likeness)> {
        ProblemKind::ALL.into_iter().find_map(|problem| {
            match signature(problem).likeness_of(definition.name) {
                Some(likeness) => self.is_about(problem, definition).then_some((problem, likeness)),
                None => self.is_renamed(problem, definition).then_some((problem, Likeness::Renamed)),
            }
        })
    }

    /// Whether more than its name ties a function to the problem.
    fn is_about(&self, problem: ProblemKind, definition: &Definition) -> bool {
        let signature = signature(problem);
        let takes_a_grid =
            definition.parameters.iter().flat_map(|text| words(text)).any(|word| word == "grid");
        let fits_the_problem = match problem {
            ProblemKind::Reveal => self.has_minesweeper_cells,
            ProblemKind::Border => {
                let is_named = signature.likeness_of(definition.name) == Some(Likeness::Named);
                takes_a_grid
                    || (signature.takes(definition.parameters.len()) && (is_named || self.indexes_a_grid))
            }
        };
        fits_the_problem || signature.is_spelt_by(definition) || self.is_called_by_leetcode(definition)
    }

    fn is_renamed(&self, problem: ProblemKind, definition: &Definition) -> bool {
        let signature = signature(problem);
        if !signature.takes(definition.parameters.len()) || !signature.is_spelt_by(definition) {
            return false;
        }
        let name = fold(definition.name);
        let is_helper =
            ["dfs", "bfs", "help", "fill", "test", "check", "assert"].iter().any(|word| name.contains(word));
        match problem {
            ProblemKind::Reveal if definition.holder == Holder::Solution => true,
            ProblemKind::Reveal => self.has_minesweeper_cells && !is_helper && !self.mentions_an_entry,
            ProblemKind::Border if name.contains("border") => !is_helper && !self.mentions_an_entry,
            ProblemKind::Border => !is_helper && self.is_called_by_leetcode(definition),
        }
    }

    /// Whether it is the method of a `Solution` that the others serve.
    fn is_called_by_leetcode(&self, definition: &Definition) -> bool {
        let returns_nothing = words(definition.prefix).any(|word| word == "void");
        definition.holder == Holder::Solution
            && ((definition.is_first && !returns_nothing) || !definition.is_used_in(self.code))
    }
}

fn fold(text: &str) -> String {
    text.chars().filter(|letter| !"_-".contains(*letter)).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// The edit distance, if it is at most [`MAX_TYPOS`].
fn typos(one: &str, other: &str) -> Option<usize> {
    (0..=MAX_TYPOS).find(|&edits| is_within(one.as_bytes(), other.as_bytes(), edits))
}

fn is_within(one: &[u8], other: &[u8], edits: usize) -> bool {
    let shared = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    match (&one[shared..], &other[shared..]) {
        ([], rest) | (rest, []) => rest.len() <= edits,
        (one, other) => {
            let after_an_edit = [(&one[1..], other), (one, &other[1..]), (&one[1..], &other[1..])];
            edits > 0 && after_an_edit.iter().any(|(one, other)| is_within(one, other, edits - 1))
        }
    }
}
