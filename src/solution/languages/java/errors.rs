//! Reading javac's errors.

use std::ops::RangeInclusive;

use super::releases::Jdk;
use crate::judge::solver::Missing;
use crate::solution::build::blame::{self, Cause, ProjectImports, lists};

/// How the names of libraries' packages start.
const PACKAGE_ROOTS: &str = "com org net io edu javax javafx lombok";

pub struct Reader {
    pub jdk: Jdk,
    pub imports: ProjectImports,
    /// The lines of each record. A compiler that has no records stumbles anywhere in one.
    pub records: Vec<RangeInclusive<usize>>,
    /// The lines on which our own parser misses a token.
    pub incomplete_lines: Vec<usize>,
}

struct Error<'a> {
    line: usize,
    headline: &'a str,
    /// The quoted code, a caret, and details.
    rest: Vec<&'a str>,
}

impl Error<'_> {
    fn detail(&self, label: &str) -> Option<&str> {
        self.rest.iter().skip(1).find_map(|line| line.trim().strip_prefix(label)).map(str::trim)
    }
}

fn errors(message: &str) -> Vec<Error<'_>> {
    let mut errors: Vec<Error> = Vec::new();
    for text in message.lines() {
        let start = text.split_once(".java:").and_then(|(_, rest)| rest.split_once(": error: "));
        match start.and_then(|(line, headline)| Some((line.parse().ok()?, headline))) {
            Some((line, headline)) => errors.push(Error { line, headline, rest: Vec::new() }),
            None => errors.last_mut().into_iter().for_each(|error| error.rest.push(text)),
        }
    }
    errors
}

impl Reader {
    pub fn missing(&self, message: &str) -> Option<Missing> {
        blame::missing(errors(message).iter().map(|error| self.cause(error)))
    }

    fn cause(&self, error: &Error) -> Cause {
        if let Some((kind, symbol)) = error.detail("symbol:").and_then(|symbol| symbol.split_once(' ')) {
            let name = symbol.split(['(', '<']).next().unwrap_or(symbol);
            return self.unknown_symbol(error, kind, name);
        }
        if let Some(package) = error.headline.strip_prefix("package ").and_then(|rest| rest.split(' ').next())
        {
            return self.unknown_package(package);
        }
        let in_record = self.records.iter().any(|lines| lines.contains(&error.line));
        let is_about_syntax =
            ["expected", "illegal", "not a statement", "unclosed", "not allowed", "orphaned", "unexpected"]
                .iter()
                .any(|words| error.headline.contains(words));
        let code = error.rest.first().copied().filter(|_| is_about_syntax).unwrap_or_default();
        let newer = (self.jdk.lacks_syntax(code))
            .or_else(|| self.jdk.lacks_by_complaint(error.headline))
            .or_else(|| self.jdk.lacks_by_complaint(error.detail("reason:")?))
            .or_else(|| self.jdk.lacks(16, "a record").filter(|_| in_record));
        newer.unwrap_or(if self.incomplete_lines.contains(&error.line) {
            Cause::Mistake
        } else {
            Cause::Unclear
        })
    }

    fn unknown_symbol(&self, error: &Error, kind: &str, name: &str) -> Cause {
        // It is like `class Math`, or `variable todo of type List<int[]>`.
        let location = error.detail("location:").unwrap_or_default();
        let owner = location.split('<').next().and_then(|start| start.rsplit([' ', '.']).next());
        let points_at =
            |line: usize| Some((error.rest.first()?.chars()).nth(error.rest.get(line)?.find('^')?));
        let is_member = points_at(1).flatten() == Some('.') || error.headline.contains("method reference");
        let newer = match kind {
            "method" => self.jdk.lacks_method(owner, name),
            _ => self.jdk.lacks_type(name),
        };
        newer.unwrap_or_else(|| if is_member { Cause::Unclear } else { self.imports.cause_of_unknown(name) })
    }

    fn unknown_package(&self, package: &str) -> Cause {
        let root = package.split('.').next().unwrap_or(package);
        if lists(PACKAGE_ROOTS, root) {
            return Cause::Missing(Missing::new(package));
        }
        let newer = self.jdk.lacks(17, package).filter(|_| package == "java.util.random");
        newer.unwrap_or_else(|| self.imports.cause_of_unknown(root))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GET_LAST: &str = "A.java:3: error: cannot find symbol\no.getLast();\n ^\n  symbol:   method getLast()\n  \
        location: variable o of type List<int[]>\n";
    const TYPO: &str = "A.java:5: error: cannot find symbol\ncolour = 1;\n^\n  symbol:   variable colour\n  location: class A\n";

    fn lacks(release: u32, imports: ProjectImports, message: &str) -> Option<String> {
        let reader = Reader { jdk: Jdk(release), imports, records: Vec::new(), incomplete_lines: Vec::new() };
        reader.missing(message).map(|missing| missing.what)
    }

    #[test]
    fn a_newer_release_is_named_only_where_it_would_help() {
        let pattern =
            "A.java:1: error: ')' expected\nif (o instanceof P(int r, int c)) {}\n                  ^\n";
        for (release, message, expected) in [
            (17, GET_LAST.to_owned(), Some("Java 21 for `getLast`")),
            (21, GET_LAST.to_owned(), None),
            (17, GET_LAST.replace("List", "Queue"), None),
            (17, format!("{GET_LAST}{TYPO}"), None),
            (17, pattern.to_owned(), Some("Java 21 for a record pattern")),
            (17, pattern.replace("P(int r, int c)", "P p"), None),
        ] {
            assert_eq!(lacks(release, ProjectImports::default(), &message).as_deref(), expected, "{message}");
        }
    }

    #[test]
    fn a_wildcard_import_hides_no_typo() {
        let wildcard = Some("util.*".to_owned());
        let types = ProjectImports { types: wildcard.clone(), ..ProjectImports::default() };
        let members =
            ProjectImports { members: wildcard.clone(), words: ["color".to_owned()].into(), ..types.clone() };
        assert_eq!(lacks(17, types.clone(), TYPO), None);
        assert_eq!(lacks(17, members.clone(), TYPO), None);
        assert_eq!(lacks(17, types, &TYPO.replace("colour", "Cells")), wildcard);
        assert_eq!(lacks(17, members, &TYPO.replace("colour", "dirs")), wildcard);
    }
}
