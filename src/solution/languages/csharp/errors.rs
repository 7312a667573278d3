//! Reading the C# compiler's errors.

use std::ops::RangeInclusive;

use crate::judge::solver::Missing;
use crate::solution::build::blame::{self, Cause, ProjectImports, lists};
use crate::solution::source::syntax;
use crate::solution::source::unit::Unit;

const UNKNOWN_NAME: &str = "CS0103 CS0246";
const UNKNOWN_MEMBER: &str = "CS0117 CS0234 CS1061";
/// The compiler knows of the feature, but does not yet allow it.
const PREVIEW_FEATURE: &str = "CS8652 CS8936 CS9058 CS9202 CS9260";

/// The types and members that each release after .NET 6 brought, as far as solutions use them.
const NAMES: &[(u32, &str)] = &[
    (
        7,
        "Order OrderDescending Int128 UInt128 IsAsciiDigit IsAsciiLetter IsBetween AsReadOnly INumber UnreachableException",
    ),
    (
        8,
        "Frozen FrozenSet FrozenDictionary ToFrozenSet ToFrozenDictionary Slice DequeueEnqueue SearchValues ThrowIfNegative",
    ),
    (9, "Index CountBy AggregateBy OrderedDictionary ReadOnlySet Lock"),
    (10, "Shuffle LeftJoin RightJoin Sequence InfiniteSequence field"),
];

/// Syntax, and the release of .NET whose compiler first takes it.
pub struct Feature {
    lines: RangeInclusive<usize>,
    release: u32,
    name: &'static str,
}

pub fn features(unit: &Unit) -> Vec<Feature> {
    let found = syntax::descendants(unit.outline.parsed.root()).filter_map(|node| {
        let parent = || node.parent().map(|parent| parent.kind()).unwrap_or_default();
        let (release, name) = match node.kind() {
            "list_pattern" => (7, "a list pattern"),
            "raw_string_literal" => (7, "a raw string"),
            ">>>" | ">>>=" => (7, "`>>>`"),
            "required" | "file" | "scoped" => (7, "a newer modifier"),
            "collection_expression" => (8, "a collection expression"),
            "element_binding_expression" if parent() != "conditional_access_expression" => {
                (8, "a collection expression")
            }
            "parameter_list" if lists("class_declaration struct_declaration", parent()) => {
                (8, "a primary constructor")
            }
            "using_directive" if unit.of(node).contains(['(', '[']) => (8, "this alias"),
            "params" => (9, "`params` on a collection"),
            "extension_declaration" => (10, "an extension block"),
            "conditional_access_expression" if parent() == "assignment_expression" => {
                (10, "assigning through `?.`")
            }
            _ => return None,
        };
        // Imports are moved to the first line.
        let is_import = node.kind() == "using_directive";
        let lines =
            if is_import { 1..=1 } else { node.start_position().row + 1..=node.end_position().row + 1 };
        Some(Feature { lines, release, name })
    });
    found.collect()
}

pub struct Reader {
    pub release: u32,
    pub imports: ProjectImports,
    pub features: Vec<Feature>,
}

impl Reader {
    pub fn missing(&self, message: &str) -> Option<Missing> {
        blame::missing(message.lines().filter_map(|error| {
            let (place, rest) = error.split_once("): error ")?;
            let line = place.rsplit_once('(')?.1.split(',').next()?.parse().ok()?;
            let (code, text) = rest.split_once(": ")?;
            Some(self.cause(line, code, text))
        }))
    }

    fn cause(&self, line: usize, code: &str, text: &str) -> Cause {
        let about_member = text.split_once("definition for ").map_or(text, |(_, rest)| rest);
        let quoted = about_member.split('\'').nth(1).unwrap_or_default();
        let name = syntax::words(quoted).next().unwrap_or_default();
        if lists(PREVIEW_FEATURE, code) {
            return self.lacks(self.release + 1, quoted).unwrap_or(Cause::Unclear);
        }
        if !lists(UNKNOWN_NAME, code) && !lists(UNKNOWN_MEMBER, code) {
            let mut here = self.features.iter().filter(|feature| feature.lines.contains(&line));
            return here
                .find_map(|feature| self.lacks(feature.release, feature.name))
                .unwrap_or(Cause::Unclear);
        }
        let release = NAMES.iter().find(|(_, names)| lists(names, name)).map(|&(release, _)| release);
        match release.and_then(|release| self.lacks(release, &format!("`{name}`"))) {
            Some(newer) => newer,
            None if lists(UNKNOWN_NAME, code) => self.imports.cause_of_unknown(name),
            None => Cause::Unclear,
        }
    }

    fn lacks(&self, release: u32, feature: &str) -> Option<Cause> {
        let missing = Missing::new(format!(".NET {release} for {feature}"));
        (self.release < release).then(|| Cause::Missing(missing.with_remedy(super::DOTNET.how_to_get)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_release_is_named_only_where_it_would_help() {
        let lacks = |release, message: &str| {
            let features = vec![Feature { lines: 4..=4, release: 8, name: "a collection expression" }];
            Reader { release, imports: ProjectImports::default(), features }
                .missing(message)
                .map(|missing| missing.what)
        };
        let brackets = "a.cs(4,19): error CS1525: Invalid expression term '['\n";
        let order =
            "a.cs(5,9): error CS1061: 'int[]' does not contain a definition for 'Order' and no accessible\n";
        let typo = "a.cs(6,9): error CS0103: The name 'colour' does not exist in the current context\n";
        assert_eq!(lacks(6, brackets).unwrap(), ".NET 8 for a collection expression");
        assert_eq!(lacks(8, brackets), None);
        assert_eq!(lacks(6, order).unwrap(), ".NET 7 for `Order`");
        assert_eq!(lacks(6, &format!("{order}{typo}")), None);
    }
}
