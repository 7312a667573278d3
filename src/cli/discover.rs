//! From the paths that the user gave to the solutions in them.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use rayon::prelude::*;

use super::console;
use super::subject::Subject;
use crate::lang::{self, Candidate, Found, MAX_SOURCE_BYTES};
use crate::problem::ProblemKind;
use crate::report::Judgement;
use crate::source::decode::{decode, read_file};

#[derive(Clone, PartialEq)]
pub struct File {
    pub path: PathBuf,
    /// Whether the user named it, and so must hear why it holds no solution.
    is_named: bool,
}

/// The files to look in, each once, and what went wrong on the way.
pub fn files(paths: &[PathBuf]) -> anyhow::Result<(Vec<File>, Vec<String>)> {
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.metadata().with_context(|| format!("cannot read {}", path.display()))?.is_dir() {
            files.push(File { path: path.clone(), is_named: true });
            continue;
        }
        let mut walk = ignore::WalkBuilder::new(path);
        walk.require_git(false)
            .sort_by_file_name(Ord::cmp)
            .filter_entry(|entry| entry.file_name() != "node_modules");
        for entry in walk.build() {
            match entry {
                Ok(entry) if entry.path().is_file() && lang::may_hold_solutions(entry.path()) => {
                    files.push(File { path: entry.into_path(), is_named: false })
                }
                Err(error) if error.is_io() => errors.push(error.to_string()),
                _ => {}
            }
        }
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(std::path::absolute(&file.path).ok()));
    Ok((files, errors))
}

/// Which solutions are wanted.
#[derive(Clone, Copy)]
pub struct Filter<'a> {
    pub problem: Option<ProblemKind>,
    pub name: Option<&'a str>,
}

/// The solutions in the files, and whether every file could be read.
pub fn subjects(files: &[File], filter: Filter) -> (Vec<Subject>, bool) {
    let found: Vec<_> = files.par_iter().map(|file| in_file(file, filter)).collect();
    let (mut subjects, mut all_read) = (Vec::new(), true);
    for (file, found) in files.iter().zip(found) {
        match found {
            Ok(Ok(found)) => subjects.extend(found),
            Ok(Err(why)) if file.is_named => {
                console::complain("note", &format!("no solution in {}: {why}", file.path.display()))
            }
            Ok(Err(_)) => {}
            Err(error) if error.kind() == ErrorKind::FileTooLarge && !file.is_named => {}
            Err(error) => {
                all_read = false;
                console::complain("error", &format!("cannot read {}: {error}", file.path.display()));
            }
        }
    }
    (subjects, all_read)
}

/// A file's solutions, or why it has none.
fn in_file(File { path, .. }: &File, filter: Filter) -> std::io::Result<Result<Vec<Subject>, String>> {
    let wants = |problem| filter.problem.is_none_or(|wanted| wanted == problem);
    Ok(match lang::find(path, &decode(&read_file(path, MAX_SOURCE_BYTES)?)) {
        Found::Nothing(why) => Err(why.to_owned()),
        Found::Refused(why) => Err(why),
        Found::Mangled { language, problem, cause } => {
            let mut result = Judgement::new(
                path.display().to_string(),
                String::new(),
                language.map_or("unknown", |language| language.name),
                problem,
            );
            result.notes.push(format!("too damaged to run: {cause}"));
            Ok(wants(problem).then(|| Subject::Damaged(Box::new(result))).into_iter().collect())
        }
        Found::Solutions(all) => {
            let (names, is_alone) = (list(&all), all.len() == 1);
            let wanted = all.into_iter().filter(|candidate| {
                wants(candidate.problem) && filter.name.is_none_or(|name| name == candidate.name)
            });
            let subjects: Vec<_> = wanted
                .map(|candidate| Subject::Source { candidate: Box::new(candidate), is_alone })
                .collect();
            if subjects.is_empty() {
                Err(format!("--problem and --only match none of {names}"))
            } else {
                Ok(subjects)
            }
        }
    })
}

fn list(candidates: &[Candidate]) -> String {
    candidates
        .iter()
        .map(|candidate| format!("'{}' ({})", candidate.name, candidate.problem))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The one solution in a file, for commands that cannot take more.
pub fn single(path: &Path, filter: Filter) -> anyhow::Result<Candidate> {
    let shown = path.display();
    let found = in_file(&File { path: path.to_owned(), is_named: true }, filter)
        .with_context(|| format!("cannot read {shown}"))?;
    let mut candidates = Vec::new();
    for subject in found.map_err(|why| anyhow::anyhow!("no solution in {shown}: {why}"))? {
        match subject {
            Subject::Source { candidate, .. } => candidates.push(*candidate),
            other => bail!("{shown} is {}", other.blank().reason()),
        }
    }
    match candidates.len() {
        1 => Ok(candidates.remove(0)),
        0 => bail!("no solution to this problem in {shown}"),
        _ => bail!("{shown} holds several solutions: {}\nChoose one with --only NAME.", list(&candidates)),
    }
}
