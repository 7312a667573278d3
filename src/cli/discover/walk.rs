//! The files below the paths that the user gave.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Context;
use ignore::gitignore::Gitignore;

use super::kinds::Kind;
use crate::report::Unjudged;

#[derive(Clone, PartialEq)]
pub struct File {
    pub path: PathBuf,
    /// What the user calls it, which differs where it was unpacked or piped in.
    pub shown: PathBuf,
    /// How far below the path that the user gave it lies.
    pub(super) depth: usize,
}

impl File {
    pub fn named(path: &Path) -> Self {
        Self { path: path.to_owned(), shown: path.to_owned(), depth: 0 }
    }

    /// A file that was handed in by itself.
    pub fn in_submission(path: PathBuf, shown: PathBuf) -> Self {
        Self { path, shown, depth: 1 }
    }

    pub fn is_document(&self) -> bool {
        Kind::of(&self.path) == Kind::Document
    }

    pub fn is_archive(&self) -> bool {
        Kind::of(&self.path) == Kind::Archive && !self.is_vendored()
    }

    /// Whether the user named it, and so must hear why it holds no solution.
    pub(super) fn is_named(&self) -> bool {
        self.depth == 0
    }

    /// The folders between it and the path that the user gave, in lower case.
    pub(super) fn folders(&self) -> impl Iterator<Item = String> {
        self.path.iter().rev().take(self.depth).skip(1).map(|name| name.to_string_lossy().to_lowercase())
    }
}

#[derive(Default)]
pub struct Listing {
    /// Each file once.
    pub files: Vec<File>,
    pub unreadable_folders: Vec<Unjudged>,
}

pub fn list(paths: &[PathBuf]) -> anyhow::Result<Listing> {
    let mut listing = Listing::default();
    for path in paths {
        if path.metadata().with_context(|| format!("cannot read {}", path.display()))?.is_dir() {
            listing.add_folder(path);
        } else {
            listing.files.push(File::named(path));
        }
    }
    // A linked folder that was named too has been searched.
    let absolute = |path: &Path| std::path::absolute(path).ok();
    let named: HashSet<_> = paths.iter().map(|path| absolute(path)).collect();
    listing.files.retain(|file| !(named.contains(&absolute(&file.path)) && file.path.is_dir()));
    let mut seen = HashSet::new();
    listing.files.retain(|file| seen.insert(absolute(&file.path)));
    Ok(listing)
}

impl Listing {
    /// The files below `folder`, which the user knows as `shown`.
    pub fn of_folder(folder: &Path, shown: &Path) -> Self {
        let mut listing = Self::default();
        listing.add_folder(folder);
        for file in &mut listing.files {
            file.shown = shown.join(file.path.strip_prefix(folder).unwrap_or(&file.path));
        }
        listing
    }

    fn add_folder(&mut self, folder: &Path) {
        let inherits = inherits_ignore_files(folder);
        let mut walk = ignore::WalkBuilder::new(folder);
        // Only with `require_git` does the search for `.gitignore` stop at the repository's root.
        walk.parents(inherits)
            .require_git(inherits)
            .git_global(false)
            .sort_by_file_name(Ord::cmp)
            .filter_entry(|entry| entry.file_name() != "node_modules");
        for entry in walk.build() {
            match entry {
                Ok(entry) => {
                    // A link that leads nowhere may be all that was handed in.
                    let is_file = entry.path().metadata().map_or(true, |target| target.is_file());
                    let is_link_out =
                        !is_file && entry.path_is_symlink() && leads_out_of(folder, entry.path());
                    if is_link_out || (is_file && Kind::of(entry.path()) != Kind::Data) {
                        self.files.push(File { depth: entry.depth(), ..File::named(entry.path()) });
                    }
                }
                Err(error) => self.unreadable_folders.extend(unreadable(folder, &error)),
            }
        }
    }
}

/// Whether a link leads to a folder that the search of `folder` does not reach by itself.
fn leads_out_of(folder: &Path, link: &Path) -> bool {
    let (Ok(folder), Ok(target)) = (folder.canonicalize(), link.canonicalize()) else { return false };
    let is_hidden = |inner: &Path| inner.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
    target.is_dir() && target.strip_prefix(folder).map_or(true, is_hidden)
}

fn unreadable(folder: &Path, error: &ignore::Error) -> Option<Unjudged> {
    match error {
        ignore::Error::WithPath { path, err } => unreadable(path, err),
        _ => Some(Unjudged::new(folder, format!("it cannot be read: {}", error.io_error()?.kind()))),
    }
}

/// Whether the ignore files above a folder apply in it. Only those of its own repository may, and
/// not if they hide the very folder that the user asked for.
fn inherits_ignore_files(folder: &Path) -> bool {
    let Ok(folder) = folder.canonicalize() else { return false };
    let Some(root) = folder.ancestors().find(|above| above.join(".git").exists()) else { return false };
    let hides_folder = |above: &Path| {
        Gitignore::new(above.join(".gitignore")).0.matched_path_or_any_parents(&folder, true).is_ignore()
    };
    // The walker reads `.ignore` in every folder up to `/`, or in none.
    !root.ancestors().skip(1).any(|above| above.join(".ignore").exists())
        && !folder.ancestors().skip(1).take_while(|above| above.starts_with(root)).any(hides_folder)
}
