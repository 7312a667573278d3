//! A copy where a reference is meant and the reverse, and a missing conversion or initialiser.

use tree_sitter::Node;

use super::{Cost, Proposals, function_of, parts};
use crate::solution::probes::shapes;
use crate::solution::source::syntax;

impl Proposals<'_> {
    pub(super) fn copies(&mut self, node: Node) {
        let text = self.of(node);
        if self.is_in(&["cpp"]) {
            self.references(node);
        }
        if let Some(new) = self.with_rows_of_their_own(node) {
            self.replace(node, new, Cost::Telling, "rows of their own");
        }
        let is_variable =
            node.parent().is_some_and(|outer| outer.kind() == "declaration") && function_of(node).is_some();
        match node.kind() {
            "identifier" if is_variable => {
                self.replace(node, format!("{text} = 0"), Cost::Token, "an initial value")
            }
            "array_declarator" if is_variable => {
                self.replace(node, format!("{text} = {{0}}"), Cost::Token, "an initial value")
            }
            "call_expression" if text.starts_with("malloc(") => self.replace(
                node,
                text.replacen("malloc(", "calloc(1, ", 1),
                Cost::Token,
                "memory that is cleared",
            ),
            _ => {}
        }
        if let (true, [target, _, value]) = (shapes::is_assignment(node), &parts(node)[..])
            && syntax::descendants(*target).any(|part| shapes::cell(part).is_some())
        {
            self.conversions(*value);
        }
    }

    fn references(&mut self, node: Node) {
        let is_container = |declaration: Node| {
            self.code
                .field(declaration, "type")
                .is_some_and(|written| written.contains('<') || written == "auto")
        };
        let Some(parent) = node.parent() else { return };
        match node.kind() {
            "identifier"
                if parent.kind() == "for_range_loop"
                    && parent.child_by_field_name("declarator") == Some(node) =>
            {
                self.replace(node, format!("&{}", self.of(node)), Cost::Token, "a reference for a copy");
            }
            "identifier"
                if parent.kind() == "parameter_declaration"
                    && !super::ancestors(node).nth(2).is_some_and(|head| {
                        self.of(head).contains("oard(") || self.of(head).contains("order(")
                    }) =>
            {
                let cost = if is_container(parent) { Cost::Telling } else { Cost::Unlikely };
                self.replace(node, format!("&{}", self.of(node)), cost, "a reference for a copy");
            }
            "&" if parent.kind() == "reference_declarator"
                && function_of(node).is_some_and(|function| {
                    function
                        .child_by_field_name("body")
                        .is_some_and(|body| body.byte_range().contains(&node.start_byte()))
                }) =>
            {
                self.replace(node, " ", Cost::Token, "a copy for a reference");
            }
            _ => {}
        }
    }

    /// The text for a grid whose rows are shared, with each other or with another grid.
    fn with_rows_of_their_own(&self, node: Node) -> Option<String> {
        let text = self.of(node);
        let is_value = node.prev_sibling().is_some_and(|before| before.kind() == "=");
        let shallow = ["[:]", ".copy()", ".slice()", ".clone()", ""]
            .iter()
            .find_map(|end| text.strip_suffix(end))
            .unwrap_or(text);
        let copied = [("list(", ")"), ("[...", "]"), ("copy.copy(", ")"), ("Array.from(", ")")]
            .iter()
            .find_map(|(start, end)| text.strip_prefix(start)?.strip_suffix(end))
            .unwrap_or(shallow);
        let is_copy = is_value && ["grid", "board"].contains(&copied);
        match (self.language.name, &parts(node)[..]) {
            ("python", &[rows, times, count])
                if self.of(times) == "*" && rows.kind() == "list" && self.of(rows).starts_with("[[") =>
            {
                Some(format!("[{} for _ in range({})]", self.of(rows.named_child(0)?), self.of(count)))
            }
            ("python", _) if is_copy => Some(format!("[line[:] for line in {copied}]")),
            ("javascript" | "typescript", &[callee, arguments])
                if self.of(callee).ends_with(".fill") && self.of(arguments).contains(['[', '.']) =>
            {
                Some(format!("{}(null).map(() => {})", self.of(callee), self.of(arguments.named_child(0)?)))
            }
            ("javascript" | "typescript", _) if is_copy => Some(format!("{copied}.map((line) => [...line])")),
            ("java", _) if is_copy => {
                let cell = if copied == "grid" { "int" } else { "char" };
                Some(format!("Arrays.stream({copied}).map({cell}[]::clone).toArray({cell}[][]::new)"))
            }
            _ => None,
        }
    }

    /// A count that is stored as a number, where its digit is meant.
    fn conversions(&mut self, value: Node) {
        let names = syntax::descendants(value).filter(|&part| {
            part.kind() == "identifier" && !self.code.text[part.end_byte()..].starts_with(['(', '[', '.'])
        });
        for count in names.take(2).map(|name| self.of(name)).collect::<Vec<_>>() {
            let digit = match self.language.name {
                "python" => format!("str({count})"),
                "javascript" | "typescript" => format!("String({count})"),
                "java" | "csharp" => format!("(char) ('0' + {count})"),
                "go" => format!("byte('0' + {count})"),
                "rust" => format!("(b'0' + {count} as u8) as char"),
                _ => format!("'0' + {count}"),
            };
            self.replace(value, digit, Cost::Token, "a conversion");
        }
    }
}
