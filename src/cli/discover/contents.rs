//! What one file holds: solutions, attempts that cannot be judged, or nothing of ours.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use super::kinds::Kind;
use super::{File, Filter};
use crate::cli::console::MAX_INPUT_BYTES;
use crate::cli::subject::Subject;
use crate::report::{Judgement, html};
use crate::solution::attempts;
use crate::solution::find;
use crate::solution::find::{Candidate, Found, MAX_SOURCE_BYTES};
use crate::solution::source::sought::Sought;
use crate::support::decode::{decode, read_file};

pub const ARCHIVE: &str =
    "it is an archive; unpack it to have its files judged, or give a zip of submissions to --each";
pub const DOCUMENT: &str = "it is a document; save its code as a source file to have it judged";
const LINKED_FOLDER: &str = "it is a link to a folder elsewhere; name it to have its files judged";

/// Enough of a file's start to tell text from binary data.
const SNIFFED_BYTES: u64 = 1024;
/// A file that is too large to load is searched in pieces of this size.
const PIECE_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Contents {
    pub subjects: Vec<Subject>,
    /// Why each attempt that is not among the subjects cannot be judged.
    pub unjudged: Vec<String>,
    /// Set if it has solutions, but the filter takes none of them.
    pub filtered_out: Option<String>,
    /// Whether it makes the run one with unreadable input.
    pub is_unreadable: bool,
}

impl Contents {
    fn unjudged(reason: impl Into<String>) -> Self {
        Self { unjudged: vec![reason.into()], ..Self::default() }
    }

    pub fn of(file: &File, filter: Filter) -> Self {
        let kind = Kind::of(&file.path);
        match kind {
            _ if !file.is_named() && file.path.is_dir() => {
                if file.is_vendored() {
                    Self::default()
                } else {
                    Self::unjudged(LINKED_FOLDER)
                }
            }
            Kind::Archive if file.is_named() || !file.is_vendored() => Self::unjudged(ARCHIVE),
            Kind::Document if file.is_named() => Self::unjudged(DOCUMENT),
            Kind::Archive | Kind::Document => Self::default(),
            _ => Self::read(file, kind, filter)
                .unwrap_or_else(|error| Self::unread(file, kind, &error, filter.sought)),
        }
    }

    fn read(file: &File, kind: Kind, filter: Filter) -> io::Result<Self> {
        if !file.is_named() && !find::is_source(&file.path) && is_binary(&file.path)? {
            return Ok(Self::default());
        }
        let text = decode(&read_file(&file.path, MAX_SOURCE_BYTES)?);
        let found = if html::is_report(&text) {
            Found::Nothing("it is one of gridfuzz's reports".to_owned())
        } else if file.is_named() || kind == Kind::Source {
            find::find(&file.path, &text, filter.sought)
        } else {
            Found::Nothing("it is no source file".to_owned())
        };
        let mut attempts = attempts::unjudged_attempts(&file.path, &text, &found, filter.sought);
        attempts.retain(|_| !html::is_report(&text));
        if let Some(named) =
            filter.sought.signatures().find(|it| it.is_named_by_user && !matches!(found, Found::Refused(_)))
        {
            let is_found = matches!(found, Found::Solutions(_));
            attempts.retain(|attempt| !is_found || attempt.is_foreign_file);
            for attempt in attempts.iter_mut().filter(|attempt| !attempt.is_foreign_file) {
                attempt.reason = format!("it defines no {named}");
            }
        }
        let mut contents = match found {
            _ if attempts.iter().any(|attempt| attempt.is_foreign_file) => Self::default(),
            Found::Solutions(all) => Self::solutions(all, file, filter),
            Found::Mangled { language, signature, cause } if filter.wants(signature) => {
                let language = language.map_or("unknown", |language| language.name);
                let mut result = Judgement::new(
                    file.shown.display().to_string(),
                    String::new(),
                    language,
                    &signature.problem,
                );
                result.notes.push(format!("too damaged to run: {cause}"));
                Self { subjects: vec![Subject::Decided(Box::new(result))], ..Self::default() }
            }
            Found::Nothing(why) if file.is_named() && attempts.is_empty() => {
                Self::unjudged(if text.trim().is_empty() { "it is empty".to_owned() } else { why })
            }
            _ => Self::default(),
        };
        // Whoever picked one solution by name is not asking about the others in its file.
        if filter.name.is_none() || contents.subjects.is_empty() {
            attempts.retain(|attempt| attempt.signature.is_none_or(|signature| filter.wants(signature)));
            contents.unjudged.extend(attempts.into_iter().map(|attempt| attempt.reason));
        }
        Ok(contents)
    }

    fn solutions(all: Vec<Candidate>, file: &File, filter: Filter) -> Self {
        let is_wanted = |candidate: &Candidate| {
            filter.wants(candidate.signature()) && filter.name.is_none_or(|name| name == candidate.name)
        };
        let filtered_out = (!all.iter().any(is_wanted)).then(|| {
            format!("the problem or the name that is asked for fits none of {}", super::names(&all))
        });
        let is_alone = all.len() == 1;
        let subject = |mut candidate: Candidate| {
            candidate.path.clone_from(&file.shown);
            Subject::Source { candidate: Box::new(candidate), is_alone }
        };
        Self {
            subjects: all.into_iter().filter(is_wanted).map(subject).collect(),
            filtered_out,
            ..Self::default()
        }
    }

    fn unread(file: &File, kind: Kind, error: &io::Error, sought: Sought) -> Self {
        let is_source = find::is_source(&file.path);
        let is_listed = file.is_named()
            || match error.kind() {
                ErrorKind::FileTooLarge => {
                    (is_source && file.is_called_a_submission())
                        || holds_an_attempt(&file.path, sought).unwrap_or(true)
                }
                // A link that leads nowhere.
                ErrorKind::NotFound => is_source,
                _ => true,
            };
        if !is_listed {
            return Self::default();
        }
        let is_unreadable = file.is_named()
            || (kind == Kind::Source
                && !matches!(error.kind(), ErrorKind::FileTooLarge | ErrorKind::NotFound));
        Self { is_unreadable, ..Self::unjudged(format!("it cannot be read: {error}")) }
    }
}

/// Only UTF-16 text has zero bytes, and it starts with a mark.
fn is_binary(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    std::fs::File::open(path)?.take(SNIFFED_BYTES).read_to_end(&mut start)?;
    Ok(start.contains(&0) && encoding_rs::Encoding::for_bom(&start).is_none())
}

fn holds_an_attempt(path: &Path, sought: Sought) -> io::Result<bool> {
    let mut reader = BufReader::new(std::fs::File::open(path)?.take(MAX_INPUT_BYTES));
    // As a write-up, a piece would start and end at any place in a block.
    let as_code = path.with_extension("txt");
    let mut piece = Vec::new();
    while reader.by_ref().take(PIECE_BYTES).read_to_end(&mut piece)? > 0 {
        reader.by_ref().take(PIECE_BYTES).read_until(b'\n', &mut piece)?;
        let text = String::from_utf8_lossy(&piece);
        if !attempts::unjudged_attempts(
            &as_code,
            &text,
            &Found::Nothing("it is too large".to_owned()),
            sought,
        )
        .is_empty()
        {
            return Ok(true);
        }
        piece.clear();
    }
    Ok(false)
}
