//! Finding the solutions in a file, and the language of each.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{ALL, Language};
use crate::problem::ProblemKind;
use crate::source::blocks::{self, Block};
use crate::source::damage;
use crate::source::entry::{self, Entry};
use crate::source::outline::Outline;

/// LeetCode accepts 100 KB of code. The rest is room for write-ups and for many solutions in one.
pub const MAX_SOURCE_BYTES: u64 = 8 << 20;

const WRITE_UPS: &[&str] = &["md", "markdown", "mdx"];

/// A solution that has been found but not yet built.
#[derive(Clone)]
pub struct Candidate {
    pub path: PathBuf,
    pub language: &'static Language,
    pub problem: ProblemKind,
    /// Tells it from the others in its file.
    pub name: String,
    /// The entry's line, counted from 1.
    pub line: usize,
    pub is_cut_off: bool,
    /// Its block of code, after enough empty lines to keep the file's numbering.
    pub(super) text: String,
    pub(super) entry: Entry,
    /// The file's other blocks, which may hold its helpers.
    pub(super) neighbours: Arc<[Block]>,
}

impl Candidate {
    /// The same wherever the file lies, and different if it is edited.
    pub fn digest(&self) -> String {
        crate::cache::digest(format!("{}\n{}", self.name, self.text).as_bytes())
    }
}

pub enum Found {
    Solutions(Vec<Candidate>),
    /// A solution that is too damaged to run, and what happened to it.
    Mangled {
        language: Option<&'static Language>,
        problem: ProblemKind,
        cause: &'static str,
    },
    /// Why a file that looks like an attempt cannot be read, as past a limit.
    Refused(String),
    /// Why the file holds none.
    Nothing(&'static str),
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn tagged(tag: &str) -> Option<&'static Language> {
    ALL.into_iter().find(|language| language.tags.contains(&tag))
}

/// Whether a file that was met in a folder is worth opening. Solutions are also saved under bare
/// titles such as `529. Minesweeper`, whose "extension" is no extension.
pub fn may_hold_solutions(path: &Path) -> bool {
    let extension = extension(path);
    let is_title = extension.is_empty()
        || extension.len() > 8
        || !extension.chars().all(|letter| letter.is_ascii_alphanumeric());
    is_title || extension == "txt" || is_source(path)
}

pub fn is_source(path: &Path) -> bool {
    WRITE_UPS.contains(&extension(path).as_str()) || tagged(&extension(path)).is_some()
}

pub fn find(path: &Path, text: &str) -> Found {
    if !entry::is_mentioned(text) {
        return Found::Nothing("it has no function called updateBoard or colorBorder");
    }
    // Web pages indent code with spaces that no compiler takes.
    let text = text.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "");
    let extension = extension(path);
    let is_write_up = WRITE_UPS.contains(&extension.as_str());
    if let Some(cause) = damage::mangling(&text) {
        let problem = if entry::mentions_reveal(&text) { ProblemKind::Reveal } else { ProblemKind::Border };
        return Found::Mangled { language: tagged(&extension), problem, cause };
    }
    let in_blocks = |blocks: Vec<Block>, is_write_up| {
        let (own, neighbours): (Vec<_>, Vec<_>) =
            blocks.into_iter().partition(|block| entry::is_mentioned(&block.code));
        let neighbours = Arc::from(if is_write_up { neighbours } else { Vec::new() });
        own.iter().flat_map(|block| in_block(path, block, &neighbours, is_write_up)).collect::<Vec<_>>()
    };
    let mut candidates = if is_write_up { in_blocks(blocks::markdown(&text), true) } else { Vec::new() };
    // Code is saved under any name, that of a write-up included.
    if candidates.is_empty() {
        candidates = in_blocks(blocks::pasted(&extension, &text), false);
    }
    if candidates.is_empty() && tagged(&extension).is_none() && !is_write_up {
        candidates = in_blocks(blocks::markdown(&text), true);
    }
    if candidates.is_empty() {
        return Found::Nothing(match tagged(&extension) {
            Some(_) => {
                "it mentions updateBoard or colorBorder, but does not define one with LeetCode's parameters"
            }
            None if is_write_up => {
                "none of its code blocks is a whole solution in a language that gridfuzz knows"
            }
            None => "it is not code in a language that gridfuzz knows",
        });
    }
    tell_apart(&mut candidates);
    Found::Solutions(candidates)
}

/// A text as one language sees it.
struct Reading {
    language: &'static Language,
    text: String,
    entries: Vec<Entry>,
    is_sound: bool,
    is_cut_off: bool,
}

impl Reading {
    fn new(language: &'static Language, text: &str, is_write_up: bool) -> Self {
        let parsed = language.grammar.parse(text.to_owned());
        let outline = Outline::new(&language.grammar, &parsed);
        let (mut entries, is_cut_off) = (entry::find(&outline), damage::is_cut_off(&parsed));
        if entries.is_empty() {
            entries = entry::in_broken_code(&parsed);
        }
        entries.retain(|entry| !damage::is_stub(&outline, entry));
        if is_write_up {
            entries.retain(|entry| !is_cut_off && !damage::is_sketch(&outline, entry));
        }
        Self { language, text: text.to_owned(), entries, is_sound: !parsed.root().has_error(), is_cut_off }
    }

    fn is_convincing(&self) -> bool {
        self.is_sound && !self.entries.is_empty()
    }
}

fn in_block(path: &Path, block: &Block, neighbours: &Arc<[Block]>, is_write_up: bool) -> Vec<Candidate> {
    if damage::mangling(&block.code).is_some() {
        return Vec::new();
    }
    let whole = "\n".repeat(block.first_line) + &block.code + "\n";
    let is_hinted = |language: &&Language| language.hints.iter().any(|hint| whole.contains(hint));
    let claimed = tagged(&block.tag);
    // Tags are often missing or wrong, so a language that fits better overrules them.
    let convincing = |text: &str| {
        let languages = claimed.filter(is_hinted).into_iter().chain(ALL.into_iter().filter(is_hinted));
        languages.map(|language| Reading::new(language, text, is_write_up)).find(Reading::is_convincing)
    };
    let reading = convincing(&whole)
        .or_else(|| convincing(&blocks::without_prose(&whole)))
        .or_else(|| Some(Reading::new(claimed?, &whole, is_write_up)));
    let Some(Reading { language, text, entries, is_cut_off, .. }) = reading else { return Vec::new() };
    let candidate = |entry: Entry| Candidate {
        path: path.to_owned(),
        language,
        problem: if entry.is_reveal { ProblemKind::Reveal } else { ProblemKind::Border },
        name: match entry.class() {
            Some(class) if entry.has_plain_name() => class.to_owned(),
            Some(class) => format!("{class}.{}", entry.name),
            None => entry.name.clone(),
        },
        line: text[..entry.range.start].matches('\n').count() + 1,
        is_cut_off,
        text: text.clone(),
        entry,
        neighbours: neighbours.clone(),
    };
    entries.into_iter().map(candidate).collect()
}

fn tell_apart(candidates: &mut [Candidate]) {
    let names: Vec<_> = candidates.iter().map(|candidate| candidate.name.clone()).collect();
    for candidate in candidates {
        if names.iter().filter(|&name| *name == candidate.name).count() > 1 {
            candidate.name += &format!(" (line {})", candidate.line);
        }
    }
}
