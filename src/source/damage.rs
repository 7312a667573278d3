//! Recognising code that cannot be run as it stands, through no fault of its author.

use super::entry::{self, Entry};
use super::outline::{Item, Outline, Role};
use super::syntax::{self, Parsed};

/// What scraping did to a text that mentions an entry, if anything.
pub fn mangling(text: &str) -> Option<&'static str> {
    let mentions = || syntax::words(text).filter(|word| entry::is_mentioned(word));
    let glued = |word: &str| {
        ["def", "var", "function", "func", "fun", "fn", "pubfn"]
            .iter()
            .any(|keyword| word.starts_with(keyword))
    };
    let has_spaces = text.lines().any(|line| line.trim().contains(' '));
    // Snake case needs no capitals, but Minesweeper's cells and `Solution` do.
    let lost_case = mentions().any(|word| ["updateboard", "colorborder"].contains(&word))
        || text.contains("impl solution")
        || text.contains("'m'");
    if text.contains("classSolution") || (!has_spaces && mentions().any(glued)) {
        Some("its spaces have been stripped, as scraping does to some pages")
    } else if lost_case && !text.chars().any(char::is_uppercase) {
        Some("it has been turned to lower case, as scraping does to some pages")
    } else {
        None
    }
}

/// Whether the code ends with brackets still open, or in the middle of a line.
pub fn is_cut_off(parsed: &Parsed) -> bool {
    if !parsed.root().has_error() {
        return false;
    }
    let end = parsed.text.trim_end().len();
    let depth = |node: tree_sitter::Node| match node.kind() {
        _ if node.is_missing() => 0,
        "{" | "(" | "[" => 1,
        "}" | ")" | "]" => -1,
        _ => 0,
    };
    let is_open = syntax::descendants(parsed.root()).map(depth).sum::<i32>() > 0;
    let breaks_at_end = syntax::descendants(parsed.root())
        .any(|node| (node.is_error() || node.is_missing()) && node.end_byte() >= end);
    let last_line = parsed.text.trim_end().lines().next_back().unwrap_or_default();
    // A file that closes its last block at the margin is whole, whatever is missing further up.
    breaks_at_end && (is_open || last_line.starts_with(' ')) && !last_line.starts_with(['}', 'e'])
}

/// Whether an entry only marks the place for one, as in an abstract class.
pub fn is_stub(outline: &Outline, entry: &Entry) -> bool {
    let Some(item @ Item { role: Role::Function { body, .. }, .. }) = outline.items.get(entry.item) else {
        return false;
    };
    let marks = ["abstractmethod", "NotImplementedError"].iter().any(|mark| item.mentions.contains(mark));
    let is_ellipsis = outline.parsed.of(*body) == "...";
    (marks || is_ellipsis) && syntax::children(*body).len() <= 2
}

/// Whether an entry in a write-up is only a sketch: an empty template, or code with parts left out.
pub fn is_sketch(outline: &Outline, entry: &Entry) -> bool {
    let Some(&Item { role: Role::Function { body, .. }, .. }) = outline.items.get(entry.item) else {
        return has_ellipsis(&outline.parsed.text)
            || !outline.parsed.text[entry.range.end..].contains("return");
    };
    let parsed = outline.parsed;
    let is_filler = |statement: &tree_sitter::Node| {
        ["pass", "todo!", "unimplemented!", "TODO(", "\"\"\"", "'''"]
            .iter()
            .any(|start| parsed.of(*statement).starts_with(start))
    };
    let statements = || {
        syntax::descendants(body)
            .filter(|node| node.is_named() && node.kind().ends_with("_statement") && *node != body)
    };
    let only_returns =
        statements().count() == 1 && parsed.words(body).len() <= 2 && parsed.words(body).contains("return");
    let says_nothing =
        only_returns || parsed.words(body).is_empty() || syntax::children(body).iter().all(is_filler);
    says_nothing || has_ellipsis(&parsed.text)
}

/// Whether a line stands for code that was left out.
fn has_ellipsis(code: &str) -> bool {
    code.lines().any(|line| {
        let uncommented = line.trim().trim_start_matches(['/', '#', '*', ' ']);
        let dots = uncommented.trim_start_matches(['.', '…']);
        let is_spread = dots.starts_with(|character: char| character.is_alphabetic() || character == '[')
            && uncommented == line.trim();
        (uncommented.starts_with("...") || uncommented.starts_with('…')) && !is_spread
            || line.contains("{ ... }")
            || line.contains("{...}")
    })
}
