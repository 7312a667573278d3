//! Holding a solver to a problem file's reference, exactly, in any order or by its checker.

use std::time::Duration;

use serde_json::Value;

use super::session::Session;
use crate::contract::Column;
use crate::judge::comparison::{Comparison, Round};
use crate::judge::diagnose::difference_in_words;
use crate::judge::knowledge::Judged;
use crate::judge::oracle::Acceptance;
use crate::judge::solver::{Actual, Halt, Host, Reply, Solver};
use crate::problems::described::{Case, Described};
use crate::support::text::abridge;

const QUOTED_CHARS: usize = 200;

pub struct WithSession<'a> {
    solver: Box<dyn Solver<Case> + 'a>,
    session: Session,
}

fn sorted(answer: &Column) -> Vec<String> {
    let mut items = Vec::from_iter(answer.json().as_array().into_iter().flatten().map(Value::to_string));
    items.sort_unstable();
    items
}

impl<'a> WithSession<'a> {
    pub fn new(solver: Box<dyn Solver<Case> + 'a>, session: Session) -> Self {
        Self { solver, session }
    }

    fn acceptance(&self) -> Acceptance {
        self.session.shared.programs.acceptance
    }

    fn are_alike(&self, expected: &Column, actual: &Column) -> bool {
        expected == actual
            || (self.acceptance() == Acceptance::AnyOrder && sorted(expected) == sorted(actual))
    }

    fn compare_legal(
        &mut self,
        cases: &[Case],
        expected: &[&Column],
        limit: Duration,
    ) -> Result<Round, Halt> {
        let mut reply = Reply::new(self.session.shared.programs.constraints.signature.answer);
        self.solver.submit(cases)?;
        self.solver.collect(cases, limit, &mut reply)?;
        let (mut round, answers) = (Round::of(&mut reply), Vec::from_iter(reply.answers.split()));
        if let Some(index) = answers.iter().position(Column::has_null) {
            round = round.ended_at(index, Actual::Malformed(answers[index].json()));
        }
        let differing = Vec::from_iter(
            (0..round.answered).filter(|&index| !self.are_alike(expected[index], &answers[index])),
        );
        let Some(checker) = &mut self.session.checker else {
            for index in differing {
                let (expected, actual) = (expected[index].json(), answers[index].json());
                let symptom = difference_in_words(&cases[index], &expected, &actual, self.acceptance());
                round.wrong.push((index, Actual::different(expected, actual, symptom)));
            }
            return Ok(round);
        };
        let refused = checker
            .first_refused(&Vec::from_iter(differing.iter().map(|&index| (&cases[index], &answers[index]))));
        let Some((place, stop)) = refused? else {
            return Ok(round);
        };
        // A checker that fails on an answer has not taken it. Else a solution could turn its failure into an error.
        let index = differing[place];
        let symptom = stop.map_or("gives an answer that the checker refuses".to_owned(), |stop| {
            format!(
                "gives an answer on which the checker fails: {}",
                Described::describe_failure(&cases[index], &stop)
            )
        });
        Ok(round.ended_at(index, Actual::different(expected[index].json(), answers[index].json(), symptom)))
    }
}

impl Comparison<Described> for WithSession<'_> {
    /// The reference goes first, so that nothing of its time is the solver's.
    fn compare(&mut self, cases: &[Case], limit: Duration) -> Result<Round, Halt> {
        let answers = self.session.answers(cases)?;
        let expected = Vec::from_iter(answers.iter().flatten().map(|answer| &**answer));
        Round::of_legal(cases, &Vec::from_iter(answers.iter().map(Option::is_some)), |legal| {
            self.compare_legal(legal, &expected, limit)
        })
    }

    fn sift(&mut self, cases: Vec<Case>) -> Result<Vec<Case>, Halt> {
        let answers = self.session.stored_answers(&cases)?;
        Ok(cases.into_iter().zip(answers).filter_map(|(case, answer)| answer.and(Some(case))).collect())
    }

    /// With a checker, any of the reference's answers has been taken already.
    fn confirm_expected(&mut self, case: &Case) -> Result<(), Halt> {
        let usual = self.session.answers(std::slice::from_ref(case))?.pop().flatten();
        match usual.zip(self.session.fresh_answer(case)?) {
            Some((usual, fresh))
                if self.acceptance() != Acceptance::Checker && !self.are_alike(&usual, &fresh) =>
            {
                let [usual, fresh] =
                    [&*usual, &fresh].map(|answer| abridge(&answer.json().to_string(), QUOTED_CHARS));
                let (shared, what) =
                    (&self.session.shared, format!("gives {usual} at one time, and {fresh} at another"));
                Err(shared.blame(&shared.programs.reference.title, &what, Some(case)))
            }
            _ => Ok(()),
        }
    }

    fn restart(&mut self) {
        self.solver.restart();
    }

    fn printed(&self) -> String {
        self.solver.printed()
    }

    fn host(&self) -> Host {
        self.solver.host()
    }
}
