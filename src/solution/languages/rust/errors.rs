//! Reading rustc's errors.

use super::crates::{CRATES, Crate};
use crate::judge::solver::Missing;
use crate::solution::build::diagnostics::{self, Diagnostic};
use crate::solution::source::syntax;

/// The minor version of LeetCode's Rust.
pub const LEETCODE_MINOR: u32 = 88;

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

/// What the machine does not have.
#[derive(Clone, Default)]
pub struct Gaps {
    /// The paths of the imports that were dropped.
    pub imports: Vec<String>,
    /// Those of LeetCode's crates that the code names.
    pub crates: Vec<&'static Crate>,
}

impl Gaps {
    pub fn blamed_by(&self, message: &str, is_older_rust: impl Fn() -> bool) -> Option<Missing> {
        let message = with_places_first(message);
        let errors = diagnostics::errors(&message);
        let errors: Vec<_> = errors.iter().filter(|error| error.line.is_some()).collect();
        if let Some(absent) =
            self.crates.iter().find(|absent| errors.iter().any(|error| self.blames(error, absent)))
        {
            return Some(absent.missing());
        }
        if errors.iter().any(|error| error.says_any(&[UNSTABLE])) && is_older_rust() {
            return Some(Missing::new(format!("Rust 1.{LEETCODE_MINOR}")).with_remedy("rustup update"));
        }
        // Any import might be of a trait, unless rustc has found the method that was meant.
        let is_misspelt = message.contains("with a similar name");
        let is_needed = |path: &&String| {
            let may_hold_trait = path.contains('*') || syntax::words(path).any(is_trait_name);
            let lacks_method =
                |error: &Diagnostic| error.says_any(&[NO_SUCH_METHOD]) && may_hold_trait && !is_misspelt;
            errors.iter().any(|error| would_declare(path, error) || lacks_method(error))
        };
        let is_of_project = |path: &&String| !CRATES.iter().any(|known| is_from(path, known));
        self.imports.iter().filter(is_of_project).find(is_needed).map(Missing::new)
    }

    fn blames(&self, error: &Diagnostic, absent: &Crate) -> bool {
        let name = error.quoted().next().unwrap_or_default();
        let mut imports = self.imports.iter().filter(|path| is_from(path, absent));
        if error.says_any(&[NO_SUCH_METHOD, UNSTABLE]) {
            return imports.next().is_some() && syntax::words(absent.methods).any(|method| method == name);
        }
        let is_named =
            name == absent.name || (absent.name == "itertools" && ["iproduct", "izip"].contains(&name));
        (is_named && error.says_any(UNRESOLVED)) || imports.any(|path| would_declare(path, error))
    }
}

fn is_from(path: &str, source: &Crate) -> bool {
    syntax::words(path).next() == Some(source.name)
}

fn is_trait_name(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name != "Solution"
}

/// Whether the error is about a name that the import of `path` would bring.
fn would_declare(path: &str, error: &Diagnostic) -> bool {
    let name = error.quoted().next().unwrap_or_default();
    // A value in lower case is a variable, which no module exports.
    let is_variable = error.says_any(&["cannot find value"]) && name.starts_with(char::is_lowercase);
    error.says_any(UNRESOLVED)
        && (syntax::words(path).any(|word| word == name) || (path.contains('*') && !is_variable))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blamed(import: &str, error: &str, is_older_rust: bool) -> Option<String> {
        let crates = CRATES.iter().filter(|known| is_from(import, known)).collect();
        let gaps = Gaps { imports: vec![import.to_owned()], crates };
        let message = format!("{error}\n --> gridfuzz_solution.rs:2:36\n  |\n");
        gaps.blamed_by(&message, || is_older_rust).map(|missing| missing.what)
    }

    #[test]
    fn an_import_is_blamed_only_for_what_it_would_bring() {
        let method = |name| format!("error[E0599]: no method named `{name}` found for struct `Vec<i32>`");
        let value = "error[E0425]: cannot find value `rwo` in this scope";
        let function = "error[E0425]: cannot find function `near` in this scope";
        assert_eq!(
            blamed("itertools::Itertools", &method("collect_vec"), false).unwrap(),
            "the crate itertools"
        );
        assert_eq!(blamed("itertools::Itertools", &method("lenght"), false), None);
        assert_eq!(blamed("crate::util::near", function, false).unwrap(), "crate::util::near");
        assert_eq!(blamed("crate::util::*", function, false).unwrap(), "crate::util::*");
        assert_eq!(blamed("crate::util::far", function, false), None);
        assert_eq!(blamed("crate::util::*", value, false), None);
    }

    #[test]
    fn only_an_older_rust_is_blamed_for_an_unstable_feature() {
        let error = "error[E0658]: `let` expressions in this position are unstable";
        assert_eq!(blamed("", error, true).unwrap(), "Rust 1.88");
        assert_eq!(blamed("", error, false), None);
    }
}
