//! Files that users keep. Each is written whole or not at all.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::cache::digest;
use crate::corpus::{self, Entry};
use crate::problem::Rules;

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A device or a pipe, which is written to and never replaced.
fn is_stream(path: &Path) -> bool {
    path.starts_with("/dev") && !path.starts_with("/dev/shm")
        || fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

fn draft(path: &Path) -> io::Result<NamedTempFile> {
    if path.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
    }
    // The library's message would name the temporary file.
    let made = tempfile::Builder::new()
        .prefix(".gridfuzz-")
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder_of(path));
    made.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
        kind => kind.into(),
    })
}

/// Fails now if writing would fail at the end of a long run.
pub fn probe(path: &Path) -> io::Result<()> {
    if is_stream(path) { Ok(()) } else { draft(path).map(drop) }
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if is_stream(path) {
        return fs::OpenOptions::new().append(true).open(path)?.write_all(text.as_bytes());
    }
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut file = draft(&path)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

/// The entries below `folder`, in order of their names.
pub fn corpus_files(folder: &Path) -> Result<Vec<PathBuf>, ignore::Error> {
    let walk = ignore::WalkBuilder::new(folder)
        .standard_filters(false)
        .hidden(true)
        .follow_links(true)
        .sort_by_file_name(Ord::cmp)
        .build();
    let paths = walk.map(|entry| entry.map(ignore::DirEntry::into_path)).collect::<Result<Vec<_>, _>>()?;
    Ok(paths
        .into_iter()
        .filter(|path| path.is_file() && (corpus::is_entry(path) || path == folder))
        .collect())
}

/// Adds an entry to a corpus, unless its cases are there already. Returns the file that has them.
pub fn add<P: Rules>(folder: &Path, entry: &Entry<P>) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let is_same = |path: &PathBuf| {
        let known = fs::read(path).ok().and_then(|bytes| Entry::<P>::parse(path, &bytes).ok().flatten());
        known.is_some_and(|known| known.input == entry.input && known.history == entry.history)
    };
    if let Some(path) = corpus_files(folder).map_err(io::Error::other)?.into_iter().find(is_same) {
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
    write(&path, &entry.text()).map(|()| path)
}
