//! Reading the Go compiler's errors.

use super::gods::Gods;
use super::imports::Absent;
use crate::judge::solver::Missing;
use crate::solution::build::diagnostics::{self, Diagnostic};
use crate::solution::source::syntax;

/// The minor version of LeetCode's Go.
pub const LEETCODE_MINOR: u32 = 23;

/// What Go 1.22 and 1.23 added to the standard library, of use to a solution.
const RECENT_PACKAGES: &[&str] = &["iter", "math/rand/v2", "structs", "unique"];
const RECENT_NAMES: &str = "cmp.Or maps.All maps.Collect maps.Insert maps.Keys maps.Values reflect.TypeFor \
    slices.All slices.AppendSeq slices.Backward slices.Chunk slices.Collect slices.Concat slices.Repeat \
    slices.Sorted slices.SortedFunc slices.SortedStableFunc slices.Values";

fn errors(message: &str) -> Vec<Diagnostic<'_>> {
    // Go has neither warnings nor notes.
    diagnostics::parse(message, |_| true)
}

pub fn restate(message: &str, file: &str, entry_line: usize) -> String {
    diagnostics::lead_with_solution(&errors(message), file, entry_line).unwrap_or_else(|| message.to_owned())
}

/// What the machine does not have.
#[derive(Default)]
pub struct Gaps {
    pub packages: Vec<Absent>,
    /// The minor version of Go, if it is older than LeetCode's.
    pub older_go: Option<u32>,
    pub outdated_gods: Option<Gods>,
}

impl Gaps {
    pub fn blamed_by(&self, message: &str) -> Option<Missing> {
        errors(message).iter().find_map(|error| self.package(error).or_else(|| self.newer_release(error)))
    }

    fn package(&self, error: &Diagnostic) -> Option<Missing> {
        let name = error.text.strip_prefix("undefined: ")?;
        let is_exported = name.starts_with(char::is_uppercase);
        let absent =
            self.packages.iter().find(|absent| absent.name == name || (absent.name == "." && is_exported))?;
        Some(match Gods::holding(&absent.path) {
            Some((gods, _)) => gods.missing(),
            None if RECENT_PACKAGES.contains(&absent.path.as_str()) => newer_go(),
            None => Missing::new(&absent.path),
        })
    }

    fn newer_release(&self, error: &Diagnostic) -> Option<Missing> {
        let undefined = error.text.strip_prefix("undefined: ");
        if let Some(minor) = self.older_go {
            // Ranging over an integer came in 1.22, and over a function in 1.23.
            let is_new_range = error.text.starts_with("cannot range over")
                && (error.says_any(&["func("]) || (minor < 22 && error.says_any(&["int", "byte"])));
            let is_new_name = RECENT_NAMES.split_whitespace().any(|name| Some(name) == undefined);
            if is_new_range || is_new_name || error.says_any(&["requires go1."]) {
                return Some(newer_go());
            }
        }
        let gods = self.outdated_gods?;
        let is_unknown_part = undefined.is_some() || error.says_any(&["has no field or method"]);
        let words: Vec<_> = syntax::words(&error.text).collect();
        (is_unknown_part && !gods.packages_among(&words).is_empty()).then(|| gods.missing())
    }
}

fn newer_go() -> Missing {
    Missing::new(format!("Go 1.{LEETCODE_MINOR}")).with_remedy("conda install -c conda-forge go-nocgo")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blamed(gaps: &Gaps, text: &str) -> Option<String> {
        let message = format!("# command-line-arguments\n./gridfuzz_solution.go:4:7: {text}\n");
        gaps.blamed_by(&message).map(|missing| missing.what)
    }

    #[test]
    fn only_an_older_go_is_blamed_for_newer_code() {
        let older = Gaps { older_go: Some(22), ..Gaps::default() };
        for text in [
            "cannot range over near(r, c) (value of type func(yield func(int) bool))",
            "undefined: slices.Repeat",
        ] {
            assert_eq!(blamed(&older, text).unwrap(), "Go 1.23");
            assert_eq!(blamed(&Gaps::default(), text), None);
        }
        assert_eq!(blamed(&older, "undefined: slices.Repaet"), None);
    }

    #[test]
    fn an_absent_package_is_blamed_only_for_its_own_name() {
        let absent = Absent { name: "grids".to_owned(), path: "example.com/grids".to_owned() };
        let gaps = Gaps { packages: vec![absent], ..Gaps::default() };
        assert_eq!(blamed(&gaps, "undefined: grids").unwrap(), "example.com/grids");
        assert_eq!(blamed(&gaps, "undefined: gird"), None);
    }
}
