//! What `import` is given: a fuzzer's bytes, or cases that are written out.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use serde::Deserialize;

use super::console;
use crate::cases::corpus::{Format, parse_stored};
use crate::cases::pasted::{self, AnyCase};
use crate::problem::ProblemKind;
use crate::support::decode::{decode, read_file};

pub enum Artifact {
    Bytes(Vec<u8>),
    /// The text of a corpus entry.
    Entry(ProblemKind, String),
    /// At least one case, all of one problem.
    Pasted(Vec<AnyCase>),
}

#[derive(Deserialize)]
struct EntryHeader {
    #[serde(rename = "format")]
    _format: Format<1>,
    problem: ProblemKind,
}

impl Artifact {
    /// Any bytes decode to some case, so text that is taken for them would give a wrong one silently.
    pub fn read(path: &Path, is_known_as_bytes: bool) -> anyhow::Result<Self> {
        let shown = path.display();
        let bytes =
            read_file(path, console::MAX_INPUT_BYTES).with_context(|| format!("cannot read {shown}"))?;
        if is_known_as_bytes {
            return Ok(Self::Bytes(bytes));
        }
        let text = decode(&bytes);
        if serde_json::from_str::<serde_json::Value>(&text).is_ok_and(|json| json.get("format").is_some()) {
            let EntryHeader { problem, .. } = parse_stored(path, text.as_bytes())?;
            return Ok(Self::Entry(problem, text));
        }
        match pasted_cases(&text) {
            Ok(cases) => Ok(Self::Pasted(cases)),
            Err(why) if is_written(&text) => Err(anyhow!(
                "{shown} is text, but cannot be imported: {why}\nIf a fuzzer wrote it, add --bytes."
            )),
            Err(_) => Ok(Self::Bytes(bytes)),
        }
    }

    /// The problem, where the contents tell it.
    pub fn problem(&self) -> Option<ProblemKind> {
        match self {
            Self::Bytes(_) => None,
            Self::Entry(problem, _) => Some(*problem),
            Self::Pasted(cases) => cases.first().map(AnyCase::problem),
        }
    }
}

fn pasted_cases(text: &str) -> anyhow::Result<Vec<AnyCase>> {
    let cases: Vec<_> = pasted::read(text)?.into_iter().map(|item| item.case).collect::<Result<_, _>>()?;
    let problem = cases.first().context("it holds no case in a form that `solve` reads")?.problem();
    ensure!(cases.iter().all(|case| case.problem() == problem), "it holds cases of both problems");
    Ok(cases)
}

/// Whether it has several words or a bracket, and none of the control bytes that a fuzzer's input is full of.
fn is_written(text: &str) -> bool {
    let has_control =
        text.chars().any(|character| character.is_control() && !character.is_ascii_whitespace());
    !has_control && (text.contains(['[', '{', '［']) || text.split_ascii_whitespace().nth(1).is_some())
}
