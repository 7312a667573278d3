//! A corpus on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use super::{CorpusEntry, is_entry, parse_stored, problem_of};
use crate::contract::{Case, Typed};
use crate::support::{digest, files};

/// The entries below `folder`, in order of their names.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown);
    let paths = walk.map(|entry| entry.map(DirEntry::into_path)).collect::<Result<Vec<_>, _>>()?;
    Ok(paths.into_iter().filter(|path| path.is_file() && (is_entry(path) || path == folder)).collect())
}

/// Adds an entry to a corpus, unless its cases are there already. Returns the file that has them.
pub fn add<P: Typed>(folder: &Path, entry: &CorpusEntry<P>) -> io::Result<PathBuf> {
    fs::create_dir_all(folder).map_err(files::name_full_disk)?;
    let (input, history) = (entry.input.json(), Vec::from_iter(entry.history.iter().map(Case::json)));
    let is_same = |path: &PathBuf| {
        let bytes = fs::read(path).unwrap_or_default();
        let has_cases = |known: Value| {
            known["input"] == input
                && known["history"].as_array().map_or(history.is_empty(), |known| *known == history)
        };
        problem_of(path, &bytes).is_ok_and(|problem| problem == entry.problem)
            && parse_stored(path, &bytes).is_ok_and(has_cases)
    };
    if let Some(path) = files_in(folder)?.into_iter().find(is_same) {
        return Ok(path);
    }
    let cases: String =
        entry.history.iter().chain([&entry.input]).map(|case| case.json().to_string()).collect();
    write_entry(folder, &entry.problem.name, &entry.guards, &cases, &entry.text())
}

/// Names the file after the problem, the first words of what it guards, and a hash of its cases.
pub(super) fn write_entry(
    folder: &Path,
    problem: &str,
    guards: &str,
    cases: &str,
    text: &str,
) -> io::Result<PathBuf> {
    let [problem, words] = [problem, guards].map(|text| {
        let words = text
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| (1..20).contains(&word.len()));
        words.take(6).collect::<Vec<_>>().join("-").to_lowercase()
    });
    let path = folder.join(format!("{problem}-{words}-{}.json", &digest(cases.as_bytes())[..8]));
    files::write(&path, text).map(|()| path)
}
