//! What a file is taken for by its name and its place, before it is opened.

use std::path::Path;

use super::File;
use crate::solution::find;

const ARCHIVES: &[&str] = &["zip", "tar", "tgz", "tbz2", "txz", "7z", "rar"];
const COMPRESSED: &[&str] = &["gz", "bz2", "xz", "zst"];
const DOCUMENTS: &[&str] = &["pdf", "doc", "docx", "odt", "rtf", "pages"];
const DATA: &[&str] = &[
    "a", "bin", "class", "css", "csv", "dat", "diff", "dll", "exe", "gif", "ico", "jar", "jpeg", "jpg",
    "json", "jsonl", "lock", "log", "map", "o", "out", "patch", "png", "pyc", "pyi", "rlib", "rmeta", "snap",
    "so", "sql", "svg", "toml", "tsv", "wasm", "xml", "yaml", "yml",
];

/// Folders whose archives and documents are a project's own material.
const PROJECT_FOLDERS: &[&str] = &[
    "3rdparty",
    "assets",
    "benches",
    "build",
    "data",
    "deps",
    "dist",
    "doc",
    "docs",
    "examples",
    "external",
    "fixtures",
    "lib",
    "libs",
    "resources",
    "site-packages",
    "target",
    "test",
    "test-data",
    "test_data",
    "testdata",
    "tests",
    "third-party",
    "third_party",
    "vendor",
    "vendored",
];
const SUBMISSION_WORDS: &[&str] =
    &["solution", "submission", "homework", "hw", "answer", "minesweeper", "border", "529", "0529", "1034"];
const HANDOUT_WORDS: &[&str] = &[
    "book",
    "guide",
    "handout",
    "instructions",
    "lecture",
    "license",
    "logo",
    "manual",
    "notes",
    "paper",
    "readme",
    "rubric",
    "slides",
    "spec",
    "statement",
    "syllabus",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Solutions are looked for in it.
    Source,
    /// It may be code in a language that we lack, or under an odd extension.
    Unknown,
    Archive,
    Document,
    Data,
}

impl Kind {
    pub fn of(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_among = |extensions: &[&str]| extensions.contains(&extension.as_str());
        if is_among(COMPRESSED) {
            let packed = path.with_extension("");
            if Self::of(&packed) == Self::Data { Self::Data } else { Self::Archive }
        } else if is_among(ARCHIVES) {
            Self::Archive
        } else if is_among(DOCUMENTS) {
            Self::Document
        } else if find::may_hold_solutions(path) {
            Self::Source
        } else if is_among(DATA) {
            Self::Data
        } else {
            Self::Unknown
        }
    }
}

impl File {
    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    fn name_has(&self, words: &[&str]) -> bool {
        let name = self.name();
        let numbers = name.split(|letter: char| !letter.is_ascii_digit());
        name.split(|letter: char| !letter.is_alphabetic()).chain(numbers).any(|word| words.contains(&word))
    }

    pub(super) fn is_called_a_submission(&self) -> bool {
        self.name_has(SUBMISSION_WORDS)
    }

    pub(super) fn is_called_a_handout(&self) -> bool {
        self.name_has(HANDOUT_WORDS)
    }

    /// Whether it lies among a project's own material, or is a release such as `zlib-1.3.tar.gz`.
    pub(super) fn is_vendored(&self) -> bool {
        let is_version = |part: &str| {
            let numbers = part.trim_start_matches('v').split('.');
            numbers.take_while(|number| number.len() <= 2 && number.parse::<u8>().is_ok()).count() >= 2
        };
        self.name().split(['-', '_']).skip(1).any(is_version)
            || self.folders().any(|folder| PROJECT_FOLDERS.contains(&folder.as_str()))
    }
}
