//! Why a solution fails: the likeliest lines, what it wrote, and a patch that passes.

pub mod edits;
mod evidence;
pub mod form;
mod lines;
pub mod mutants;
mod patch;
pub mod screen;
pub mod switchboard;
mod trace;

use serde::{Deserialize, Serialize};
pub use trace::{Trace, Write};

use crate::judge::campaign::Settings;
use crate::judge::confirm::ConfirmedFailure;
use crate::judge::knowledge::Judged;
use crate::judge::oracle::Oracle;
use crate::solution::build::BuildContext;
use crate::solution::find::Candidate;
use crate::solution::worker::Program;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Explanation {
    /// The likeliest first.
    pub lines: Vec<SuspectLine>,
    /// A unified diff, after which the solution passes the whole campaign.
    pub patch: Option<String>,
    pub edits_tried: usize,
    /// Absent if a copy with probes does not run, or the language has no writes to follow.
    pub trace: Option<Trace>,
    /// The solution's own lines, with their numbers.
    #[serde(skip)]
    pub listing: Vec<(usize, String)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SuspectLine {
    pub line: usize,
    pub source: String,
    pub why: String,
}

/// A solution that has failed, and how it was judged.
#[derive(Clone, Copy)]
pub struct Inquiry<'a, P: Judged> {
    pub oracle: &'a dyn Oracle<P>,
    pub candidate: &'a Candidate,
    pub program: &'a Program,
    pub context: &'a BuildContext,
    pub settings: Settings,
    pub failure: &'a ConfirmedFailure<P>,
    /// Is told what the search is doing.
    pub progress: &'a dyn Fn(String),
}

pub fn explain<P: Judged>(inquiry: &Inquiry<P>) -> Explanation {
    (inquiry.progress)("following its writes".to_owned());
    let mut evidence = evidence::gather(inquiry);
    let search = patch::search(inquiry, &mut evidence);
    let (text, own) = (inquiry.candidate.text(), inquiry.candidate.own_code().text);
    let numbered = (1..).zip(text.lines().zip(own.lines()));
    let listing: Vec<_> = numbered
        .filter(|(_, (_, own))| !own.trim().is_empty())
        .map(|(number, (line, _))| (number, line.to_owned()))
        .collect();
    Explanation {
        lines: evidence.suspicion.likeliest(&listing),
        patch: search.patched.map(|patched| diff(inquiry.candidate, &patched)),
        edits_tried: search.edits_tried,
        trace: evidence.trace,
        listing,
    }
}

fn diff(candidate: &Candidate, patched: &str) -> String {
    let path = candidate.path.display().to_string();
    similar::TextDiff::from_lines(candidate.text().as_str(), patched)
        .unified_diff()
        .context_radius(1)
        .header(&path, &path)
        .to_string()
}
