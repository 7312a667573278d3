//! What the judge knows of a problem beyond how to make its cases.

use super::confirm::ConfirmedFailure;
use super::diagnose::{self, Diagnosis, Observation};
use super::solver::{Actual, Halt};
use super::{Judge, campaign};
use crate::cases::corpus;
use crate::problem::{Bounds, Case, Cases, Problem};
use crate::problems::own::Own;
use crate::support::text::abridge;

/// An answer that is longer than this is not quoted in a diagnosis.
const QUOTED_CHARS: usize = 30;

/// A problem that a campaign can run. Of a user's own, little is known.
pub trait Judged: Cases {
    /// The official examples, and cases that once caught a fault.
    fn known_cases() -> Vec<Case<Self>> {
        Vec::new()
    }

    /// What is wrong with the outcome of one case, in a line.
    fn describe_failure(case: &Case<Self>, actual: &Actual) -> String;

    /// The known fault that behaves just like the solver. What it tries goes into `seen`.
    fn identify(
        _judge: &mut Judge<Self>,
        _failure: &ConfirmedFailure<Self>,
        _bounds: Bounds,
        _seen: &mut Vec<Observation<Self>>,
    ) -> Result<Option<Diagnosis>, Halt> {
        Ok(None)
    }

    /// A note on how a right solver behaves outside its bounds.
    fn note_beyond(_judge: &mut Judge<Self>, _bounds: Bounds) -> Result<Option<String>, Halt> {
        Ok(None)
    }
}

impl<P: Problem> Judged for P {
    fn known_cases() -> Vec<Case<P>> {
        corpus::built_in_cases()
    }

    fn describe_failure(case: &Case<P>, actual: &Actual) -> String {
        diagnose::symptom(case, actual)
    }

    fn identify(
        judge: &mut Judge<P>,
        failure: &ConfirmedFailure<P>,
        bounds: Bounds,
        seen: &mut Vec<Observation<P>>,
    ) -> Result<Option<Diagnosis>, Halt> {
        diagnose::identify(judge, failure, bounds, seen)
    }

    fn note_beyond(judge: &mut Judge<P>, bounds: Bounds) -> Result<Option<String>, Halt> {
        campaign::on_wider_domain(judge, bounds)
    }
}

impl<const HAS_START: bool> Judged for Own<HAS_START> {
    fn describe_failure(_: &Case<Self>, actual: &Actual) -> String {
        match actual {
            Actual::Value { expected, actual } if expected.len().max(actual.len()) <= QUOTED_CHARS => {
                format!("gives {actual}, not {expected}")
            }
            Actual::Timeout(account) => format!("the candidate or the reference {account}"),
            _ => actual
                .headline()
                .map_or_else(|| "differs from the reference".to_owned(), |line| abridge(line, 120)),
        }
    }
}
