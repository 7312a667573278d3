//! A corpus on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::{CorpusEntry, is_entry};
use crate::problem::Rules;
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
pub fn add<P: Rules>(folder: &Path, entry: &CorpusEntry<P>) -> io::Result<PathBuf> {
    fs::create_dir_all(folder).map_err(files::name_full_disk)?;
    let is_same = |path: &PathBuf| {
        let known =
            fs::read(path).ok().and_then(|bytes| CorpusEntry::<P>::parse(path, &bytes).ok().flatten());
        known.is_some_and(|known| known.input == entry.input && known.history == entry.history)
    };
    if let Some(path) = files_in(folder)?.into_iter().find(is_same) {
        return Ok(path);
    }
    let cases: String =
        entry.history.iter().chain([&entry.input]).map(|case| case.json().to_string()).collect();
    write_entry(folder, &P::KIND.to_string(), &entry.guards, &cases, &entry.text())
}

/// Names the file after the problem, the first words of what it guards, and a hash of its cases.
pub(super) fn write_entry(
    folder: &Path,
    problem: &str,
    guards: &str,
    cases: &str,
    text: &str,
) -> io::Result<PathBuf> {
    let words = guards
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| (1..20).contains(&word.len()));
    let words = words.take(6).collect::<Vec<_>>().join("-").to_lowercase();
    let path = folder.join(format!("{problem}-{words}-{}.json", &digest(cases.as_bytes())[..8]));
    files::write(&path, text).map(|()| path)
}
