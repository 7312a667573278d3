//! One result for all that a student handed in.

use std::cmp::Ordering;
use std::path::Path;

use super::course_systems;
use crate::cli::options;
use crate::cli::subject::Subject;
use crate::contract::ProblemId;
use crate::judge::score;
use crate::judge::solver::Verdict;
use crate::report::{Author, Judgement, Unjudged};

pub struct Submission {
    pub name: String,
    pub(super) author: Author,
    /// At least one, if only to say that there is none.
    pub subjects: Vec<Subject>,
    pub(super) unjudged: Vec<Unjudged>,
    /// Those with which its author can repeat the check.
    pub(super) flags: Vec<String>,
}

impl Submission {
    pub fn conclude(&self, mut results: Vec<Judgement>) -> Judgement {
        results.iter_mut().for_each(|result| result.reproduce = self.command_for(result));
        let mut result = results.remove(counting(&results));
        let mut problems =
            Vec::from_iter(results.iter().map(|other| &other.problem).filter(|it| **it != result.problem));
        problems.sort();
        problems.dedup();
        let best = problems.into_iter().filter_map(|problem| best_of(&results, problem));
        result.other_problems = best.map(|index| results[index].clone()).collect();
        if !results.is_empty() {
            let others: Vec<_> =
                results.iter().map(|other| format!("{} ({})", other.title(), other.verdict)).collect();
            result.notes.push(format!(
                "for each problem the best solution counts, and of several problems the worst; the others are {}",
                others.join(", ")
            ));
        }
        result.notes.extend(self.unjudged.iter().map(Unjudged::as_note));
        Judgement { submission: Some(self.name.clone()), author: self.author.clone(), ..result }
    }

    /// A student has the file, and not the class's folder.
    fn command_for(&self, result: &Judgement) -> Option<String> {
        let file = Path::new(&result.path).file_name().unwrap_or_default().to_string_lossy();
        let file = course_systems::labels(&[&file])[0].map_or(&*file, |label| label.file);
        let words = ["check", file].map(str::to_owned).into_iter().chain(self.flags.iter().cloned());
        (result.verdict != Verdict::Skipped).then(|| options::command(words))
    }
}

/// Orders indices by their scores, with this one for those that have none.
fn by_score(results: &[Judgement], unscored: f64) -> impl Fn(&usize, &usize) -> Ordering {
    let merit = move |index: usize| results[index].score.unwrap_or(unscored);
    move |&one, &other| merit(one).total_cmp(&merit(other))
}

fn best_of(results: &[Judgement], problem: &ProblemId) -> Option<usize> {
    (0..results.len())
        .rev()
        .filter(|&index| results[index].problem == *problem)
        .max_by(by_score(results, -1.0))
}

/// The index of the result that counts: for each problem the best, and of several problems the worst.
///
/// A solution that cannot be judged must not hide a failure, or earn a pass. So within a problem it ranks
/// below any score, and between problems just below a pass.
fn counting(results: &[Judgement]) -> usize {
    let best = results.iter().filter_map(|result| best_of(results, &result.problem));
    best.min_by(by_score(results, score::FULL - 1.0)).unwrap_or_default()
}
