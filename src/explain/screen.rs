//! Rejecting an edit in a few small cases, long before it earns a campaign.

use std::slice;

use crate::judge::confirm::SHORT_LIMIT;
use crate::judge::solver::{Reply, Solver};
use crate::problem::{Case, Problem};
use crate::solution::worker::{Variant, Worker};

/// Of the failing cases, so many are tried before the passing ones.
const FAILING_CASES: usize = 12;

/// The loop rounds and calls that a case may take, for itself and for each of its cells.
const STEPS: [usize; 2] = [1000, 150];

/// How far an edit got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// The share of the failing cases that it got through.
    pub mended: f64,
    /// The same for the others.
    pub kept: f64,
}

impl Score {
    pub fn is_full(self) -> bool {
        self.kept == 1.0
    }
}

pub struct Screen<P: Problem> {
    failing: Vec<Question<P>>,
    others: Vec<Question<P>>,
}

struct Question<P: Problem> {
    case: Case<P>,
    answer: Vec<u16>,
}

impl<P: Problem> Question<P> {
    fn new(case: &Case<P>) -> Self {
        Self { answer: case.expected().cells().iter().map(|&cell| cell.into()).collect(), case: case.clone() }
    }

    fn is_answered_by(&self, worker: &mut Worker, number: Option<usize>) -> bool {
        let (cases, mut reply, cells) = (slice::from_ref(&self.case), Reply::default(), self.answer.len());
        // A solution may well pass over the whole board for each cell.
        let step_limit = STEPS[0] + cells * (STEPS[1] + 2 * cells);
        worker.variant = number.map(|number| Variant { number, step_limit });
        let ran = worker.submit(cases).and_then(|()| worker.collect(cases, 4 * SHORT_LIMIT, &mut reply));
        ran.is_ok() && reply.cells == self.answer
    }
}

impl<P: Problem> Screen<P> {
    pub fn new(failing: &[Case<P>], others: &[Case<P>]) -> Self {
        let (first, rest) = failing.split_at(failing.len().min(FAILING_CASES));
        Self {
            failing: first.iter().map(Question::new).collect(),
            others: others.iter().chain(rest).map(Question::new).collect(),
        }
    }

    /// Adds a case that has refuted an edit.
    pub fn learn(&mut self, case: &Case<P>) {
        self.others.insert(0, Question::new(case));
    }

    /// `number` picks an edit, where the worker's program has many.
    pub fn score(&self, worker: &mut Worker, number: Option<usize>) -> Score {
        let mut share = |questions: &[Question<P>]| {
            let answered = questions.iter().take_while(|question| question.is_answered_by(worker, number));
            answered.count() as f64 / questions.len().max(1) as f64
        };
        let mended = share(&self.failing);
        Score { mended, kept: if mended == 1.0 { share(&self.others) } else { 0.0 } }
    }
}
