//! Where probes can stand in Scala.

use tree_sitter::Node;

use crate::solution::probes::Expressions;
use crate::solution::probes::expressions::{self, is_field};
use crate::solution::source::syntax::{self, Parsed};

pub static EXPRESSIONS: Expressions = Expressions {
    statements,
    is_closed,
    operation: expressions::infix,
    operators: "< <= > >= == != + - * && || += -=",
    other_operators: &[("until", ".."), ("to", "..=")],
    written_cell: Some(written_cell),
    call: |function, arguments| format!("GridfuzzProbes.{function}({})", arguments.join(", ")),
    sequence,
    choice: ["(if (", ") (", ") else (", "))"],
};

const BLOCKS: &[&str] = &["block", "indented_block"];

/// These hold statements, or declare something.
const UNCOUNTED: &[&str] = &[
    "block",
    "indented_block",
    "case_block",
    "indented_cases",
    "case_clause",
    "lambda_expression",
    "end_marker",
    "function_definition",
    "class_definition",
    "object_definition",
    "import_declaration",
];

fn statements<'tree>(_: &Parsed, node: Node<'tree>) -> Vec<Node<'tree>> {
    let field = |name| node.children_by_field_name(name, &mut node.walk()).collect::<Vec<_>>();
    let mut found = match node.kind() {
        kind if BLOCKS.contains(&kind) => syntax::children(node),
        "if_expression" => [field("consequence"), field("alternative")].concat(),
        "function_definition" | "for_expression" | "while_expression" | "case_clause" => field("body"),
        "lambda_expression" => syntax::children(node).pop().into_iter().collect(),
        _ => Vec::new(),
    };
    found.retain(|part| part.is_named() && !UNCOUNTED.contains(&part.kind()));
    found
}

fn is_closed(_: &Parsed, node: Node) -> bool {
    let is_member =
        node.parent().is_some_and(|outer| matches!(outer.kind(), "template_body" | "compilation_unit"));
    let holds_functions = matches!(
        node.kind(),
        "function_definition" | "object_definition" | "class_definition" | "package_clause"
    );
    (is_member && !holds_functions) || is_field(node, "pattern") || node.kind() == "annotation"
}

/// Braces round several lines would change what their indentation means.
fn sequence(node: Node) -> Option<[&'static str; 3]> {
    if node.parent().is_some_and(|outer| BLOCKS.contains(&outer.kind()) || outer.kind() == "case_clause") {
        Some(["", "; ", ""])
    } else {
        (node.start_position().row == node.end_position().row).then_some(["({ ", "; ", " })"])
    }
}

/// `grid(row)(col) = ...`
fn written_cell(statement: Node<'_>) -> Option<[Node<'_>; 3]> {
    fn indexed(call: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
        let &[index] = &syntax::children(call.child_by_field_name("arguments")?)[..] else { return None };
        Some((call.child_by_field_name("function")?, index))
    }
    let (line, col) =
        indexed(statement.named_child(0).filter(|_| statement.kind() == "assignment_expression")?)?;
    let (grid, row) = indexed(line)?;
    // An index such as `start(0)` looks like a call. One such as `queue.pop()` is one.
    let is_repeatable = |part: Node| {
        part.start_position().row == part.end_position().row
            && !syntax::descendants(part)
                .any(|inner| inner.kind() == "arguments" && inner.named_child_count() == 0)
    };
    Some([grid, row, col]).filter(|parts| parts.iter().copied().all(is_repeatable))
}
