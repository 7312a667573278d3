//! Annotations for GitHub Actions, which show a failure on the solution's own line.

use super::Judgement;
use crate::draw::Page;
use crate::text::{counted, inert, one_line};

/// A step shows no more errors than this.
const SHOWN: usize = 10;

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(&one_line(text)).replace(':', "%3A").replace(',', "%2C")
}

pub fn render(results: &[Judgement]) -> String {
    let failures: Vec<_> = results.iter().filter(|result| result.has_failed()).collect();
    let (shown, hidden) = failures.split_at(if failures.len() > SHOWN { SHOWN - 1 } else { failures.len() });
    let mut text: String = shown.iter().copied().map(annotation).collect();
    if !hidden.is_empty() {
        text +=
            &format!("::error title=gridfuzz::{} in the log\n", counted(hidden.len() as u64, "more failure"));
    }
    text
}

fn annotation(result: &Judgement) -> String {
    let drawing = result.counterexample.as_ref().map(|evidence| evidence.drawing(Page::PLAIN));
    let parts =
        [Some(result.reason()), result.fix.map(str::to_owned), result.further_details().map(inert), drawing];
    format!(
        "::error file={},line={},title={}::{}\n",
        property(result.path.trim_start_matches("./")),
        result.line.unwrap_or(1),
        property(&format!("{}: {}", result.verdict, result.name)),
        data(parts.into_iter().flatten().collect::<Vec<_>>().join("\n").trim_end()),
    )
}
