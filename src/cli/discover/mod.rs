//! From the paths that the user gave to the solutions in them, and the attempts that cannot be judged.

pub mod classics;
mod contents;
mod kinds;
mod neighbours;
mod programs;
mod walk;

use std::path::Path;

use anyhow::{Context, bail, ensure};
pub use classics::Classics;
use contents::Contents;
pub use contents::DOCUMENT;
use rayon::prelude::*;
pub use walk::{File, Listing, list};

use super::console;
use super::options::Jobs;
use super::subject::Subject;
use crate::contract::{ProblemId, Signature};
use crate::report::Unjudged;
use crate::solution::find::Candidate;
use crate::solution::source::sought::Sought;
use crate::support::text::counted;

/// Which solutions are looked for, and which of those are wanted.
#[derive(Clone, Copy)]
pub struct Filter<'a> {
    pub sought: Sought,
    pub problem: Option<&'static ProblemId>,
    pub name: Option<&'a str>,
    pub classics: Classics,
    /// Whether every file is meant for the problem that is sought, as in a class.
    pub is_expected: bool,
    /// Whether every file was handed in as a solution to some problem.
    pub is_class: bool,
}

impl Filter<'_> {
    pub fn of(sought: Sought) -> Self {
        Self {
            sought,
            problem: None,
            name: None,
            classics: Classics::Ignored,
            is_expected: false,
            is_class: false,
        }
    }

    pub fn wants(self, signature: &Signature) -> bool {
        self.problem.is_none_or(|wanted| *wanted == signature.problem)
    }
}

/// All that some files hold.
#[derive(Default)]
pub struct Survey {
    pub subjects: Vec<Subject>,
    pub unjudged: Vec<Unjudged>,
    pub has_unreadable_input: bool,
    /// How many solutions to classic problems were passed over.
    pub others: usize,
}

pub fn survey(listing: Listing, filter: Filter, jobs: &Jobs) -> anyhow::Result<Survey> {
    let survey =
        jobs.pool(listing.files.len().min(Jobs::cores()))?.install(|| survey_in_pool(listing, filter));
    mention_others(survey.others);
    Ok(survey)
}

pub fn mention_others(count: usize) {
    if count > 0 {
        let solutions = counted(count as u64, "solution");
        console::complain(
            "note",
            &format!("passed over {solutions} to other built-in problems; `check --problem all` takes them"),
        );
    }
}

pub fn survey_in_pool(Listing { files, unreadable_folders }: Listing, filter: Filter) -> Survey {
    let mut contents: Vec<_> = files.par_iter().map(|file| Contents::of(file, filter)).collect();
    neighbours::reconsider(&files, &mut contents);
    let mut survey = Survey {
        subjects: Vec::new(),
        has_unreadable_input: !unreadable_folders.is_empty(),
        unjudged: unreadable_folders,
        others: contents.iter().map(|contents| contents.others).sum(),
    };
    survey.unjudged.iter().for_each(complain_of_unreadable);
    for (file, contents) in files.iter().zip(contents) {
        if let Some(why) = contents.filtered_out.filter(|_| file.is_named()) {
            console::complain("note", &format!("no solution in {}: {why}", file.shown.display()));
        }
        let unjudged: Vec<_> =
            contents.unjudged.into_iter().map(|why| Unjudged::new(&file.shown, why)).collect();
        if contents.is_unreadable {
            survey.has_unreadable_input = true;
            unjudged.iter().for_each(complain_of_unreadable);
        }
        survey.unjudged.extend(unjudged);
        survey.subjects.extend(contents.subjects);
    }
    survey
}

fn complain_of_unreadable(Unjudged { path, reason }: &Unjudged) {
    console::complain("error", &format!("{path}: {reason}"));
}

fn names(candidates: &[Candidate]) -> String {
    let name = |candidate: &Candidate| format!("'{}' ({})", candidate.name, candidate.signature().problem);
    candidates.iter().map(name).collect::<Vec<_>>().join(", ")
}

pub fn holds_a_solution(path: &Path, sought: Sought) -> bool {
    let filter = Filter { classics: Classics::Counted, ..Filter::of(sought) };
    !Contents::of(&File::named(path), filter).subjects.is_empty()
}

/// The solutions in a file, of which there is at least one.
fn all_in(path: &Path, filter: Filter) -> anyhow::Result<Vec<Candidate>> {
    let shown = path.display();
    path.metadata().with_context(|| format!("cannot read {shown}"))?;
    let Contents { subjects, unjudged, filtered_out, .. } = Contents::of(&File::named(path), filter);
    let mut candidates = Vec::new();
    for subject in subjects {
        match subject {
            Subject::Source { candidate, .. } => candidates.push(*candidate),
            other => bail!("{shown} is {}", other.blank().reason()),
        }
    }
    match filtered_out.as_ref().or(unjudged.first()) {
        _ if !candidates.is_empty() => Ok(candidates),
        Some(why) => bail!("no solution in {shown}: {why}"),
        None => bail!("no solution to this problem in {shown}"),
    }
}

/// The one solution in a file, for commands that cannot take more.
pub fn single(path: &Path, filter: Filter) -> anyhow::Result<Candidate> {
    let mut all = all_in(path, filter)?;
    ensure!(
        all.len() == 1,
        "{} holds several solutions: {}\nChoose one with --only NAME.",
        path.display(),
        names(&all)
    );
    Ok(all.remove(0))
}

/// The one function in a problem's own file that has just the name that is sought.
pub fn exactly_named(path: &Path, sought: Sought) -> anyhow::Result<Candidate> {
    let mut all = all_in(path, Filter::of(sought))?;
    if all.iter().any(|found| found.entry.has_plain_name) {
        all.retain(|found| found.entry.has_plain_name);
    }
    ensure!(all.len() == 1, "{} defines it several times: {}", path.display(), names(&all));
    Ok(all.remove(0))
}
