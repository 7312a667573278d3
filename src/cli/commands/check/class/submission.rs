//! One result for all that a student handed in.

use std::path::Path;

use super::course_systems;
use crate::cli::options;
use crate::cli::subject::Subject;
use crate::judge::score;
use crate::judge::solver::Verdict;
use crate::report::{Judgement, Unjudged};

pub struct Submission {
    pub name: String,
    /// At least one, if only to say that there is none.
    pub subjects: Vec<Subject>,
    pub(super) unjudged: Vec<Unjudged>,
    /// Those with which its author can repeat the check.
    pub(super) flags: Vec<String>,
}

impl Submission {
    pub fn conclude(&self, mut results: Vec<Judgement>) -> Judgement {
        let mut result = results.remove(counting(&results));
        if !results.is_empty() {
            let others: Vec<_> =
                results.iter().map(|other| format!("{} ({})", other.title(), other.verdict)).collect();
            result.notes.push(format!(
                "for each problem the best solution counts, and of several problems the worst; the others are {}",
                others.join(", ")
            ));
        }
        result.notes.extend(
            self.unjudged.iter().map(|Unjudged { path, reason }| format!("{path} was not judged: {reason}")),
        );
        // A student has the file, and not the class's folder.
        let file = Path::new(&result.path).file_name().unwrap_or_default().to_string_lossy();
        let file = course_systems::labels(&[&file])[0].map_or(&*file, |label| label.file);
        let words = ["check", file].map(str::to_owned).into_iter().chain(self.flags.iter().cloned());
        result.reproduce = (result.verdict != Verdict::Skipped).then(|| options::command(words));
        Judgement { submission: Some(self.name.clone()), ..result }
    }
}

/// The index of the result that counts: for each problem the best, and of several problems the worst.
///
/// A solution that cannot be judged must not hide a failure, or earn a pass. So within a problem it ranks
/// below any score, and between problems just below a pass.
fn counting(results: &[Judgement]) -> usize {
    let rank = |unscored: f64| {
        let merit = move |index: usize| results[index].score.unwrap_or(unscored);
        move |&one: &usize, &other: &usize| merit(one).total_cmp(&merit(other))
    };
    let best_of = |problem| {
        (0..results.len()).rev().filter(|&index| &results[index].problem == problem).max_by(rank(-1.0))
    };
    results
        .iter()
        .map(|result| &result.problem)
        .filter_map(best_of)
        .min_by(rank(score::FULL - 1.0))
        .unwrap_or_default()
}
