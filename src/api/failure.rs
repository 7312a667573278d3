//! What a check gives back.

use std::fmt;

use crate::contract::{Case, Inputs, Problem};
use crate::judge::confirm::ConfirmedFailure;
use crate::judge::diagnose::Diagnosis;
use crate::judge::oracle::Kernels;
use crate::judge::solver::{Actual, Verdict};
use crate::report::draw::TextLayout;
use crate::report::failure::FailureReport;

/// What a function passed.
#[derive(Clone, Debug)]
pub struct Coverage {
    pub(super) cases: u64,
}

impl Coverage {
    /// How many cases were run.
    pub fn cases(&self) -> u64 {
        self.cases
    }
}

/// The smallest case on which a function fails. It displays as a drawn report.
#[derive(Clone)]
pub struct Failure<C> {
    case: Box<C>,
    verdict: Verdict,
    diagnosis: String,
    report: String,
}

impl<P: Problem> Failure<Case<P>> {
    pub(crate) fn of_flagship(failure: &ConfirmedFailure<P>, diagnosis: &Diagnosis) -> Self {
        let report = FailureReport::new(failure, &Kernels);
        let drawing =
            format!("{}\nFor LeetCode's test box:\n{}", report.drawing(TextLayout::PLAIN), report.test_box);
        Self::new(failure.case.clone(), failure, diagnosis, &drawing)
    }
}

impl<C> Failure<C> {
    pub(super) fn new<P: Inputs>(
        case: C,
        failure: &ConfirmedFailure<P>,
        diagnosis: &Diagnosis,
        drawing: &str,
    ) -> Self {
        let (verdict, summary) = (failure.actual.verdict(), &diagnosis.summary);
        let panic = if let Actual::Crash(message) = &failure.actual { Some(message.as_str()) } else { None };
        let lines = diagnosis.fix.into_iter().chain(panic.filter(|message| !summary.starts_with(message)));
        let details: String = lines.map(|line| format!("{line}\n")).collect();
        let report = format!("{verdict}: {summary}\n{details}\n{}", drawing.trim_end());
        Self { case: Box::new(case), verdict, diagnosis: summary.clone(), report }
    }

    pub(super) fn with_note(self, note: &str) -> Self {
        Self { report: format!("{}\n\n{note}", self.report), ..self }
    }

    /// The shrunk case.
    pub fn case(&self) -> &C {
        &self.case
    }

    /// How the function failed.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The fault's name if it is a known one, or else what experiments showed, in one line.
    pub fn diagnosis(&self) -> &str {
        &self.diagnosis
    }
}

impl<C> fmt::Display for Failure<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

/// The same as `Display`, so that `unwrap` and `?` in a test show the drawing.
impl<C> fmt::Debug for Failure<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<C> std::error::Error for Failure<C> {}
