//! Holding a solver to the answers of a described problem: exactly, in any order or by a checker.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::comparison::{Comparison, Round, Sifted};
use super::diagnose::difference_in_words;
use super::knowledge::Judged;
use super::oracle::Acceptance;
use super::solver::{Actual, Halt, Host, Reply, Solver};
use crate::contract::Column;
use crate::problems::described::{Case, Described};

/// The reference's answer, or `None` for a case that is not legal.
pub type Expected = Option<Arc<Column>>;

/// The first answer that a checker does not take: its index, and what the checker did in place of saying no.
pub type Refusal = Option<(usize, Option<Actual>)>;

/// Where one thread gets the right answers.
pub trait Answers {
    fn acceptance(&self) -> Acceptance;

    fn to(&mut self, cases: &[Case]) -> Result<Vec<Expected>, Halt>;

    /// As [`Self::to`], for cases that every run has, and whose answers may be worth storing.
    fn to_stage(&mut self, cases: &[Case]) -> Result<Vec<Expected>, Halt> {
        self.to(cases)
    }

    /// It is asked only under [`Acceptance::Checker`].
    fn first_refused(&mut self, _answers: &[(&Case, &Column)]) -> Result<Refusal, Halt> {
        Ok(Some((0, None)))
    }

    /// Fails if the answer to this case is not always the same.
    fn confirm(&mut self, _case: &Case) -> Result<(), Halt> {
        Ok(())
    }
}

impl Acceptance {
    /// Whether two answers are the same, as far as no checker is needed to tell.
    pub fn finds_alike(self, one: &Column, other: &Column) -> bool {
        let sorted = |answer: &Column| {
            let mut items =
                Vec::from_iter(answer.json().as_array().into_iter().flatten().map(Value::to_string));
            items.sort_unstable();
            items
        };
        one == other || (self == Self::AnyOrder && sorted(one) == sorted(other))
    }
}

pub struct WithAnswers<'a, A> {
    pub solver: Box<dyn Solver<Case> + 'a>,
    pub answers: A,
}

impl<A: Answers> WithAnswers<'_, A> {
    fn compare_legal(
        &mut self,
        cases: &[Case],
        expected: &[&Column],
        limit: Duration,
    ) -> Result<Round, Halt> {
        let mut reply = Reply::new(expected[0].value_type());
        let acceptance = self.answers.acceptance();
        self.solver.submit(cases)?;
        self.solver.collect(cases, limit, &mut reply)?;
        let (mut round, answers) = (Round::of(&mut reply), Vec::from_iter(reply.answers.split()));
        if let Some(index) = answers.iter().position(Column::has_null) {
            round = round.ended_at(index, Actual::Malformed(answers[index].json()));
        }
        let differing = Vec::from_iter(
            (0..round.answered).filter(|&index| !acceptance.finds_alike(expected[index], &answers[index])),
        );
        if acceptance != Acceptance::Checker {
            for index in differing {
                let (expected, actual) = (expected[index].json(), answers[index].json());
                let symptom = difference_in_words(&cases[index], &expected, &actual, acceptance);
                round.wrong.push((index, Actual::different(expected, actual, symptom)));
            }
            return Ok(round);
        }
        let refused = self
            .answers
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

impl<A: Answers> Comparison<Described> for WithAnswers<'_, A> {
    /// The reference goes first, so that nothing of its time is the solver's.
    fn compare(&mut self, cases: &[Case], limit: Duration) -> Result<Round, Halt> {
        let answers = self.answers.to(cases)?;
        let expected = Vec::from_iter(answers.iter().flatten().map(|answer| &**answer));
        Round::of_legal(cases, &Vec::from_iter(answers.iter().map(Option::is_some)), |legal| {
            self.compare_legal(legal, &expected, limit)
        })
    }

    fn sift(&mut self, cases: Vec<Case>) -> Result<Vec<Sifted<Described>>, Halt> {
        let number = |answer: &Column| {
            let value = (answer.value_type().levels() == 0).then(|| answer.json())?;
            value.as_i64().or(value.as_bool().map(i64::from))
        };
        let answers = self.answers.to_stage(&cases)?;
        Ok(cases
            .into_iter()
            .zip(answers)
            .filter_map(|(case, answer)| Some((case, number(&*answer?))))
            .collect())
    }

    fn confirm_expected(&mut self, case: &Case) -> Result<(), Halt> {
        self.answers.confirm(case)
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
