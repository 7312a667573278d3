//! `check --each`: one row for each submission of a class.

mod archive;
mod course_systems;
mod files;
mod roster;
mod submission;

use std::path::Path;

use anyhow::Context;
use rayon::prelude::*;

use self::files::{Handed, Unpacker};
pub use self::submission::Submission;
use super::Args;
use crate::cli::discover::{self, Filter, Survey};
use crate::cli::options::Jobs;
use crate::cli::problems::Problems;
use crate::cli::subject::Subject;
use crate::contract::ProblemId;
use crate::report::{Judgement, Unjudged};
use crate::solution::sandbox::cleanup::Scratch;

/// Each solution has its own time, so without this one submission could take all day.
const MAX_SOLUTIONS: usize = 30;

pub struct Class {
    pub submissions: Vec<Submission>,
    pub unjudged: Vec<Unjudged>,
    pub has_unreadable_input: bool,
    /// Holds what was unpacked.
    pub scratch: Scratch,
}

pub fn gather(args: &Args, problems: &Problems) -> anyhow::Result<Class> {
    let (mut unpacker, mut listed) = (Unpacker::new()?, Vec::new());
    for path in &args.paths {
        let roster = unpacker
            .roster(path, &args.outputs, problems.sought)
            .with_context(|| format!("cannot read {}", path.display()))?;
        for student in roster.students() {
            listed.push((
                (student.name.clone(), student.author.clone()),
                student.entries[0].0.shown.clone(),
                unpacker.files_of(&student),
            ));
        }
    }
    let filter = Filter {
        is_expected: problems.asked_for().is_some(),
        is_class: true,
        ..problems.filter(&args.running)
    };
    let surveys: Vec<_> = args.jobs.pool(Jobs::cores())?.install(|| {
        listed.into_par_iter().map(|(name, shown, handed)| (name, shown, survey(handed, filter))).collect()
    });

    let solved: Vec<_> =
        surveys.iter().flat_map(|(.., survey)| &survey.subjects).map(|it| it.blank().problem).collect();
    let popularity = |problem: &&ProblemId| solved.iter().filter(|it| it == problem).count();
    let first = &problems.sought.first().problem;
    let problem = solved.iter().rev().chain([first]).max_by_key(popularity).unwrap_or(first);
    discover::mention_others(surveys.iter().map(|(.., survey)| survey.others).sum());
    let mut class = Class {
        submissions: Vec::new(),
        unjudged: unpacker.refused,
        has_unreadable_input: false,
        scratch: unpacker.scratch,
    };
    for ((name, author), shown, Survey { mut subjects, unjudged, has_unreadable_input, others }) in surveys {
        if subjects.is_empty() {
            subjects.push(Subject::Decided(Box::new(without_solution(&shown, problem, &unjudged, others))));
        }
        class.has_unreadable_input |= has_unreadable_input;
        class.unjudged.extend(unjudged.iter().cloned());
        class.submissions.push(Submission {
            name,
            author,
            subjects,
            unjudged,
            flags: args.flags(problems.asked_for()),
        });
    }
    Ok(class)
}

/// The solutions of one submission, each confined to it.
fn survey(Handed { listing, roots, refused }: Handed, filter: Filter) -> Survey {
    let documents: Vec<_> = listing.files.iter().filter(|file| file.is_document()).cloned().collect();
    let mut survey = discover::survey_in_pool(listing, filter);
    // A document may be all that was handed in.
    if survey.subjects.is_empty() && survey.unjudged.is_empty() {
        survey
            .unjudged
            .extend(documents.iter().map(|file| Unjudged::new(&file.shown, discover::DOCUMENT.to_owned())));
    }
    survey.unjudged.retain(|attempt| refused.iter().all(|known| known.path != attempt.path));
    survey.unjudged.extend(refused);
    if let Some(Judgement { path, .. }) = survey.subjects.get(MAX_SOLUTIONS).map(Subject::blank) {
        let reason = format!(
            "only the first {MAX_SOLUTIONS} of the submission's {} solutions are judged",
            survey.subjects.len()
        );
        survey.unjudged.push(Unjudged { path, reason });
        survey.subjects.truncate(MAX_SOLUTIONS);
    }
    for subject in &mut survey.subjects {
        if let Subject::Source { candidate, .. } = subject {
            let folder = candidate.project.folder.clone();
            candidate
                .project
                .confine_to(roots.iter().find(|root| folder.starts_with(root)).unwrap_or(&folder));
        }
    }
    survey
}

/// It is left for the teacher to score, as code may be an attempt without our seeing it.
fn without_solution(shown: &Path, problem: &ProblemId, unjudged: &[Unjudged], others: usize) -> Judgement {
    let why = match (unjudged, others) {
        ([], 0) => "no solution was recognised in it",
        ([], _) => "it solves another built-in problem, which --problem can name",
        _ => "it holds nothing that can be judged",
    };
    let blank = Judgement::new(shown.display().to_string(), String::new(), "unknown", problem);
    Judgement { diagnosis: Some(why.to_owned()), ..blank }
}
