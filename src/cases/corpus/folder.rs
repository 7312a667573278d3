//! A corpus on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{CorpusEntry, is_entry};
use crate::problem::Rules;
use crate::support::{digest, files};

/// The entries below `folder`, in order of their names.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, ignore::Error> {
    let walk = ignore::WalkBuilder::new(folder)
        .standard_filters(false)
        .hidden(true)
        .follow_links(true)
        .sort_by_file_name(Ord::cmp)
        .build();
    let paths = walk.map(|entry| entry.map(ignore::DirEntry::into_path)).collect::<Result<Vec<_>, _>>()?;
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
    if let Some(path) = files_in(folder).map_err(io::Error::other)?.into_iter().find(is_same) {
        return Ok(path);
    }
    let words = entry
        .guards
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| (1..20).contains(&word.len()));
    let cases: String =
        entry.history.iter().chain([&entry.input]).map(|case| case.json().to_string()).collect();
    let name = [
        P::KIND.to_string(),
        words.take(6).collect::<Vec<_>>().join("-").to_lowercase(),
        digest(cases.as_bytes())[..8].to_owned(),
    ];
    let path = folder.join(name.join("-") + ".json");
    files::write(&path, &entry.text()).map(|()| path)
}
