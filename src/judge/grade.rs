//! What a user's test suite catches, what it misses, and what is wrong with it.

use serde::Serialize;
use serde_json::Value;

use super::grading;
use crate::cases::corpus::Format;
use crate::cases::pasted::{Item, Place};
use crate::grid::Shape;
use crate::problem::{Case, Domain, JUDGED_SIDE, Problem, ProblemKind};
use crate::problems::border::Border;
use crate::problems::reveal::Reveal;
use crate::support::text::abridge;

/// How much of a right answer is quoted.
const ANSWER_CHARS: usize = 400;

#[derive(Default, Serialize)]
pub struct Grade {
    format: Format<1>,
    pub problems: Vec<Score>,
    /// Cases that do not count.
    pub illegal: Vec<Flag>,
    pub wrong_expected: Vec<Flag>,
}

#[derive(Serialize)]
pub struct Score {
    pub problem: ProblemKind,
    pub cases: usize,
    pub caught: Vec<&'static str>,
    pub missed: Vec<Miss>,
}

#[derive(Serialize)]
pub struct Miss {
    pub fault: &'static str,
    pub summary: String,
    /// A case that catches it.
    pub input: Value,
    #[serde(skip)]
    pub shape: Shape,
}

#[derive(Serialize)]
pub struct Flag {
    pub line: usize,
    pub column: usize,
    pub name: Option<String>,
    pub cause: String,
}

impl Flag {
    fn new(item: &Item, Place { line, column }: Place, cause: impl Into<String>) -> Self {
        Self { line, column, name: item.name.clone(), cause: cause.into() }
    }
}

impl Miss {
    fn new<P: Problem>(fault: &'static str, summary: String, case: &Case<P>) -> Self {
        Self { fault, summary, input: case.json(), shape: case.shape() }
    }
}

impl Grade {
    pub fn of(items: &[Item], domain: Domain) -> Self {
        let unreadable =
            |item: &Item| item.case.as_ref().err().map(|error| Flag::new(item, error.place, &error.cause));
        let mut grade = Self { illegal: items.iter().filter_map(unreadable).collect(), ..Self::default() };
        grade.add::<Reveal>(items, domain);
        grade.add::<Border>(items, domain);
        grade.illegal.sort_by_key(|flag| (flag.line, flag.column));
        grade
    }

    pub fn is_flawless(&self) -> bool {
        self.illegal.is_empty()
            && self.wrong_expected.is_empty()
            && self.problems.iter().all(|score| score.missed.is_empty())
    }

    fn add<P: Problem>(&mut self, items: &[Item], domain: Domain) {
        let mut cases = Vec::new();
        for item in items {
            let Some(case) = item.case.as_ref().ok().and_then(|case| case.of::<P>()) else { continue };
            let answer = Case::<P>::grid_json(&case.expected());
            if item.expected.as_ref().is_some_and(|expected| *expected != answer) {
                let cause = format!("the right answer is {}", abridge(&answer.to_string(), ANSWER_CHARS));
                self.wrong_expected.push(Flag::new(item, item.place, cause));
            }
            match why_not_counted(case, domain) {
                Some(cause) => self.illegal.push(Flag::new(item, item.place, cause)),
                None => cases.push(case),
            }
        }
        if !cases.is_empty() {
            self.problems.push(Score::of(&cases, domain));
        }
    }
}

fn why_not_counted<P: Problem>(case: &Case<P>, domain: Domain) -> Option<String> {
    let shape = case.shape();
    if shape.longest_side() > JUDGED_SIDE {
        return Some(format!("the board is {shape}, but LeetCode's limit is {JUDGED_SIDE}x{JUDGED_SIDE}"));
    }
    match P::domain(&case.grid) {
        own if own <= domain => None,
        Domain::Any => Some(
            "no game produces this board, and right solutions differ on such boards; --domain any counts it"
                .to_owned(),
        ),
        _ => Some(format!("the board is outside the {domain} domain")),
    }
}

impl Score {
    fn of<P: Problem>(cases: &[&Case<P>], domain: Domain) -> Self {
        let mut score = Self { problem: P::KIND, cases: cases.len(), caught: Vec::new(), missed: Vec::new() };
        for fault in P::catalogue() {
            if cases.iter().any(|case| grading::catches(case, &fault)) {
                score.caught.push(fault.name);
            } else if let Some(witness) = grading::witness(&fault, domain) {
                score.missed.push(Miss::new(fault.name, fault.summary(fault.typical), &witness));
            }
        }
        match cases.iter().any(|case| grading::is_stressful(case)) {
            true => score.caught.push(grading::EXPONENTIAL),
            false => score.missed.push(Miss::new(
                grading::EXPONENTIAL,
                "takes exponential time".to_owned(),
                &grading::stressful::<P>(),
            )),
        }
        score
    }
}
