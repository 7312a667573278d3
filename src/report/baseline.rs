//! The failures of an earlier report, which may stand.

use std::path::{Path, PathBuf};

use super::{Change, Judgement, Report};
use crate::judge::solver::Verdict;

/// Each earlier result answers for one present one, so a second failure in a file is new.
pub struct Baseline(Vec<(Identity, Verdict)>);

/// What stays the same while a solution is edited.
type Identity = (PathBuf, String, String);

fn identity(result: &Judgement) -> Identity {
    let path = Path::new(result.submission.as_ref().unwrap_or(&result.path));
    let name = result.name.split(" (line ").next().filter(|_| result.submission.is_none());
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    (path, name.unwrap_or_default().to_owned(), result.problem.name.clone())
}

/// Which limit a runaway solution meets first depends on the machine.
fn is_alike(one: Verdict, other: Verdict) -> bool {
    one == other || [one, other].iter().all(|verdict| matches!(verdict, Verdict::Timeout | Verdict::Memory))
}

impl Baseline {
    pub fn new(report: &Report) -> Self {
        Self(report.results.iter().map(|result| (identity(result), result.verdict)).collect())
    }

    pub fn compare(&mut self, result: &Judgement) -> Option<Change> {
        let own = identity(result);
        let before = self.0.iter().position(|(known, _)| *known == own).map(|index| self.0.remove(index).1);
        match before.unwrap_or(Verdict::Skipped) {
            before if result.has_failed() && is_alike(before, result.verdict) => Some(Change::Known),
            _ if result.has_failed() => Some(Change::New),
            Verdict::Pass | Verdict::Skipped => None,
            _ => (result.verdict == Verdict::Pass).then_some(Change::Fixed),
        }
    }
}
