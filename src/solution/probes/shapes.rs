//! Recognising statements and expressions, by the names that tree-sitter's grammars have in common.

use tree_sitter::Node;

use crate::solution::source::syntax::{self, Parsed};

pub const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

const SUBSCRIPTS: [&str; 7] = [
    "assignable_expression",
    "subscript",
    "subscript_expression",
    "array_access",
    "index_expression",
    "element_access_expression",
    "element_reference",
];

/// Calls that change nothing.
const HARMLESS_CALLS: &[&str] = &[
    "len", "size", "length", "count", "abs", "min", "max", "int", "sizeof", "get", "ord", "sum", "set",
    "range",
];

fn has_word(node: Node, words: &[&str]) -> bool {
    node.is_named() && node.kind().split('_').any(|word| words.contains(&word))
}

pub fn is_function(node: Node) -> bool {
    has_word(node, &["function", "method", "lambda", "closure", "constructor", "func"])
        && !has_word(node, &["call", "invocation", "declarator", "type", "parameters", "reference"])
}

/// Whether it has variables of its own.
pub fn opens_scope(node: Node) -> bool {
    is_function(node) || has_word(node, &["comprehension", "generator", "block"])
}

pub fn is_loop(node: Node) -> bool {
    has_word(node, &["for", "foreach", "while", "until", "loop", "do"])
        && !has_word(node, &["clause", "block", "element"])
}

pub fn is_branch(node: Node) -> bool {
    has_word(node, &["if", "elif", "elsif", "unless"]) && !has_word(node, &["preproc", "element", "null"])
}

/// Whether it has operands: a comparison, a sum or the like.
pub fn is_operation(node: Node) -> bool {
    has_word(node, &["binary", "comparison", "boolean", "relational", "equality", "logical", "additive"])
        && node.child_count() >= 3
}

/// An operator's own kind. Dart's grammar puts a node round it.
pub fn sign(operator: Node) -> &'static str {
    operator
        .child(0)
        .filter(|_| operator.kind().ends_with("_operator") && operator.child_count() == 1)
        .unwrap_or(operator)
        .kind()
}

pub fn is_logical(node: Node) -> bool {
    is_operation(node)
        && node.child(1).is_some_and(|operator| matches!(operator.kind(), "&&" | "||" | "and" | "or"))
}

/// Whether a statement brings in a name for the rest of its block.
pub fn is_declaration(node: Node) -> bool {
    has_word(node, &["declaration"])
}

pub fn is_call(node: Node) -> bool {
    has_word(node, &["call", "invocation", "creation", "new"])
}

pub fn is_assignment(node: Node) -> bool {
    has_word(node, &["assignment", "update", "inc", "dec"]) && !has_word(node, &["list"])
}

/// The test of a branch or a loop, without its brackets. One that declares something is no plain test.
pub fn condition(node: Node<'_>) -> Option<Node<'_>> {
    let mut test = node.child_by_field_name("condition")?;
    if matches!(test.kind(), "parenthesized_expression" | "condition_clause") {
        test = syntax::children(test).pop()?;
    }
    (!has_word(test, &["let", "declaration", "statement"])).then_some(test)
}

/// Each comparison of a node as its left operand, its operator and its right operand. Python chains them.
pub fn comparisons(node: Node<'_>) -> Vec<[Node<'_>; 3]> {
    if !is_operation(node) {
        return Vec::new();
    }
    let parts: Vec<_> = node.children(&mut node.walk()).collect();
    let triples = parts.windows(3).filter(|three| COMPARISONS.contains(&sign(three[1])));
    triples.map(|three| [three[0], three[1], three[2]]).collect()
}

/// The two parts of `array[index]`.
pub fn subscript(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let &[array, mut index] = SUBSCRIPTS.contains(&node.kind()).then(|| syntax::children(node))?.as_slice()
    else {
        return None;
    };
    // Dart's grammar has one kind for `array[index]` and `object.field`, where they are assigned to.
    if node.child_by_field_name("property").is_some() {
        return None;
    }
    while has_word(index, &["argument"]) && index.named_child_count() == 1 {
        index = index.named_child(0)?;
    }
    (!has_word(index, &["slice", "range", "argument"])).then_some((array, index))
}

/// The three parts of `grid[row][col]`.
pub fn cell(node: Node<'_>) -> Option<[Node<'_>; 3]> {
    let (line, col) = subscript(node)?;
    let (grid, row) = subscript(line)?;
    Some([grid, row, col])
}

/// What a statement assigns to.
pub fn target(statement: Node<'_>) -> Option<Node<'_>> {
    let inner = statement.named_child(0).filter(|_| statement.kind() == "expression_statement");
    let assignment = Some(inner.unwrap_or(statement)).filter(|node| is_assignment(*node))?;
    let left = assignment.named_child(0)?;
    if left.kind() == "expression_list" && left.named_child_count() == 1 {
        left.named_child(0)
    } else {
        Some(left)
    }
}

pub fn integer(code: &Parsed, node: Node) -> Option<u64> {
    let is_number = has_word(node, &["integer", "int", "number"]) && node.child_count() == 0;
    let text = is_number.then(|| code.of(node).to_lowercase().replace(['_', '\''], ""))?;
    let text = text.trim_start_matches('-');
    let (digits, radix) = text.strip_prefix("0x").map_or((text, 10), |digits| (digits, 16));
    let end = digits.find(|digit: char| !digit.is_digit(radix)).unwrap_or(digits.len());
    u64::from_str_radix(&digits[..end], radix).ok().filter(|_| !digits[end..].starts_with(['.', 'e', 'b']))
}

/// Whether an expression can be written again on one line, and evaluated twice without harm.
pub fn is_repeatable(code: &Parsed, node: Node) -> bool {
    let is_harmless = |call: Node| {
        let name = code.of(call).split('(').next().and_then(|callee| syntax::words(callee).last());
        name.is_some_and(|name| HARMLESS_CALLS.contains(&name.to_lowercase().as_str()))
    };
    let is_sound = |part: Node| {
        let has_effect = is_assignment(part)
            || matches!(
                part.kind(),
                "++" | "--" | "increment_operator" | ":=" | "<-" | "<<=" | "await" | "wildcard"
            );
        !has_effect
            && (!opens_scope(part) || has_word(part, &["comprehension", "generator"]))
            && !syntax::is_comment(part)
            && (!is_call(part) || is_harmless(part))
    };
    !code.of(node).contains('\n') && syntax::descendants(node).all(is_sound)
}

/// Whether an operand may be a number, as far as its looks tell.
pub fn may_be_number(code: &Parsed, node: Node) -> bool {
    let other_types = ["string", "char", "character", "rune", "tuple", "list", "array", "set", "boolean"];
    let is_other = has_word(node, &other_types) && subscript(node).is_none();
    !is_other
        && !["null", "nullptr", "nil", "none", "true", "false", "undefined"]
            .contains(&&*code.of(node).to_lowercase())
}
