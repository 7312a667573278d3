//! Reading rustc's errors.

use crate::solution::build::diagnostics::{self, Diagnostic};
use crate::solution::needs::{Complaint, Kind, Source};
use crate::solution::source::syntax;

const UNSTABLE: &str = "[E0658]";
const NO_SUCH_METHOD: &str = "[E0599]";
const UNRESOLVED: &[&str] = &["cannot find", "failed to resolve", "unresolved import", "can't find crate"];

/// Moves the place of each error from the line below it to its start, where other compilers have it.
fn with_places_first(message: &str) -> String {
    let (mut lines, mut restated) = (message.lines().peekable(), String::new());
    while let Some(line) = lines.next() {
        let arrow = lines.next_if(|next| line.starts_with("error") && next.trim_start().starts_with("--> "));
        restated.extend(arrow.map(|arrow| format!("{}: ", arrow.trim_start().trim_start_matches("--> "))));
        restated.extend([line, "\n"]);
    }
    restated
}

pub fn restate(message: &str, file: &str, entry_line: usize) -> String {
    diagnostics::restate(&with_places_first(message), file, entry_line)
}

pub fn complaints(message: &str, source: &Source) -> Vec<Complaint> {
    let placed = with_places_first(message);
    // The compiler points out names like an unknown one.
    let suggestions = placed.lines().filter(|line| line.contains("similar name"));
    let suggested: Vec<_> = suggestions.flat_map(|line| line.split('`').skip(1).step_by(2)).collect();
    // A macro that is not here may have been meant to define any variable.
    let has_all_macros = !placed.contains("cannot find macro");
    let complaint = |error: &Diagnostic| {
        let complaint =
            Complaint::new(Kind::Other, error.line, &error.text).knowing(suggested.iter().copied());
        let name = error.quoted().next().and_then(|path| syntax::words(path).next()).unwrap_or_default();
        // Only a macro's error has no code.
        let has_code = error.text.starts_with("error[");
        if !has_code && source.has_name("compile_error", error.line) {
            Complaint::new(Kind::Deliberate, error.line, &error.text)
        } else if error.says_any(&[NO_SUCH_METHOD, UNSTABLE]) {
            complaint.about(Kind::Member, name)
        } else if error.says_any(&["cannot find value"]) && name.starts_with(char::is_lowercase) {
            complaint.about(Kind::Variable, name).sure_if(has_all_macros)
        } else if error.says_any(UNRESOLVED) {
            complaint.about(Kind::Name, name)
        } else {
            complaint
        }
    };
    diagnostics::errors(&placed).iter().filter(|error| error.line.is_some()).map(complaint).collect()
}
