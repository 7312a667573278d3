//! Where probes can stand in Elixir.

use tree_sitter::Node;

use super::{callee, first_argument};
use crate::solution::probes::Expressions;
use crate::solution::probes::expressions::{self, is_field};
use crate::solution::source::syntax::{self, Parsed};

pub static EXPRESSIONS: Expressions = Expressions {
    statements,
    is_closed,
    operation: expressions::infix,
    operators: "< <= > >= == != + - *",
    other_operators: &[("===", "=="), ("!==", "!="), ("and", "&&"), ("&&", "&&"), ("or", "||"), ("||", "||")],
    written_cell: None,
    call: |function, arguments| format!(":gridfuzz_probes.{function}({})", arguments.join(", ")),
    sequence: |_| Some(["(", "; ", ")"]),
    choice: ["if(", ", do: (", "), else: (", "))"],
};

fn is_module_body(parsed: &Parsed, node: Node) -> bool {
    node.kind() == "do_block" && node.parent().is_some_and(|call| callee(parsed, call) == "defmodule")
}

fn statements<'tree>(parsed: &Parsed, node: Node<'tree>) -> Vec<Node<'tree>> {
    let mut found = match node.kind() {
        "do_block" | "else_block" | "body" if !is_module_body(parsed, node) => syntax::children(node),
        "pair" if parsed.field(node, "key").is_some_and(|key| matches!(key.trim(), "do:" | "else:")) => {
            node.child_by_field_name("value").into_iter().collect()
        }
        _ => Vec::new(),
    };
    found.retain(|part| part.kind() != "stab_clause" && !part.kind().ends_with("_block"));
    found
}

fn is_closed(parsed: &Parsed, node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let outer_call = |levels| std::iter::successors(Some(parent), Node::parent).nth(levels);
    let is_first_argument_of = |names: &[&str]| {
        outer_call(1)
            .is_some_and(|call| names.contains(&callee(parsed, call)) && first_argument(call) == Some(node))
    };
    if parent == parsed.root() || is_module_body(parsed, parent) {
        return !matches!(callee(parsed, node), "defmodule" | "def" | "defp");
    }
    let binds = match parent.kind() {
        "stab_clause" => outer_call(2).is_none_or(|call| callee(parsed, call) != "cond"),
        _ => matches!(parsed.field(parent, "operator"), Some("=" | "<-")),
    };
    (binds && is_field(node, "left"))
        || is_first_argument_of(&["def", "defp", "match?"])
        || matches!(parsed.field(node, "operator"), Some("&" | "@"))
        || matches!(node.kind(), "bitstring" | "sigil")
}
