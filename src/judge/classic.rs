//! The oracle of a classic problem, whose reference runs in this process.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::Judge;
use super::described::{Answers, Expected, WithAnswers};
use super::oracle::{Acceptance, Oracle};
use super::solver::{Actual, Halt, Host, Reply, Solver};
use crate::contract::{Bounds, CaseError, Signature};
use crate::problems::classic::{Classic, Solve};
use crate::problems::described::file::Compare;
use crate::problems::described::{self, Case, Described};

impl From<Compare> for Acceptance {
    fn from(compare: Compare) -> Self {
        match compare {
            Compare::Exact => Self::Exact,
            Compare::AnyOrder => Self::AnyOrder,
        }
    }
}

/// One of a classic problem's two functions, as a solver.
pub struct Implemented(pub Solve);

impl Solver<Case> for Implemented {
    fn collect(&mut self, cases: &[Case], _: Duration, reply: &mut Reply) -> Result<(), Halt> {
        let answer =
            |case| self.0(case).column(reply.answers.value_type()).map(|it| reply.answers.append(&it));
        reply.stop = cases.iter().try_for_each(answer).err().map(Actual::Malformed);
        Ok(())
    }

    fn host(&self) -> Host {
        Host::Here
    }
}

/// What reports call a classic problem's second function.
pub const SECOND: &str = "second implementation";

impl Classic {
    /// Holds its second function to its reference.
    pub fn judge_second(&self) -> Judge<'static, Described> {
        self.judge(Box::new(Implemented(self.second)), Duration::MAX)
    }
}

impl Answers for Classic {
    fn acceptance(&self) -> Acceptance {
        self.compare.into()
    }

    fn to(&mut self, cases: &[Case]) -> Result<Vec<Expected>, Halt> {
        let constraints = self.constraints;
        let answer = |case: &Case| {
            described::check(case).ok()?;
            let answer = (self.reference)(case).column(constraints.signature.answer).ok()?;
            constraints.allows(&answer).then(|| Arc::new(answer))
        };
        Ok(cases.iter().map(answer).collect())
    }
}

impl Oracle<Described> for Classic {
    fn signature(&self) -> &'static Signature {
        Classic::signature(self)
    }

    fn bounds(&self) -> Bounds {
        Bounds::within(self.constraints)
    }

    fn acceptance(&self) -> Acceptance {
        self.compare.into()
    }

    fn case(&self, arguments: &[Value]) -> Result<Case, CaseError> {
        described::from_json(self.constraints, arguments)
    }

    fn answers(&self, cases: &[Case]) -> Result<Vec<Option<Value>>, Halt> {
        Ok({ *self }.to(cases)?.into_iter().map(|answer| Some(answer?.json())).collect())
    }

    fn judge<'a>(&self, solver: Box<dyn Solver<Case> + 'a>, limit: Duration) -> Judge<'a, Described> {
        Judge::by(WithAnswers { solver, answers: *self }, limit)
    }
}
