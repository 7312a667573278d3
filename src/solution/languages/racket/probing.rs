//! Where probes can stand in Racket. Its grammar knows only lists, so forms are told by their first symbol.

use tree_sitter::Node;

use super::{head, is_lambda, role};
use crate::solution::probes::Expressions;
use crate::solution::source::outline::Role;
use crate::solution::source::syntax::{self, Parsed};

pub static EXPRESSIONS: Expressions = Expressions {
    statements,
    is_closed,
    operation: |_, form| {
        let parts = (form.kind() == "list").then(|| syntax::children(form))?;
        parts.split_first().map(|(&operator, operands)| (operator, operands.to_vec()))
    },
    operators: "< <= > >= + - *",
    other_operators: &[
        ("=", "=="),
        ("eq?", "=="),
        ("eqv?", "=="),
        ("equal?", "=="),
        ("and", "&&"),
        ("or", "||"),
    ],
    written_cell: None,
    call: |function, arguments| format!("(gridfuzz-{function} {})", arguments.join(" ")),
    sequence: |_| Some(["(begin ", " ", ")"]),
    choice: ["(if ", " ", " ", ")"],
};

/// Forms whose clauses start with a pattern.
const MATCHES: &[&str] = &["case", "match", "match*", "match-lambda", "define/match", "case-lambda"];

/// Forms whose first part is a pattern, a header or a type.
const BINDERS: &[&str] = &["define", "define/contract", "match-define", "lambda", "λ", "ann"];

fn statements<'tree>(parsed: &Parsed, form: Node<'tree>) -> Vec<Node<'tree>> {
    let parts = syntax::children(form);
    let is_named = parts.get(1).is_some_and(|second| second.kind() == "symbol");
    let is_clause = form.kind() == "list"
        && form.parent().is_some_and(|outer| match head(parsed, outer) {
            "cond" => true,
            "case" | "match" | "match*" => syntax::children(outer).get(1) != Some(&form),
            _ => false,
        });
    let first = match head(parsed, form) {
        // What follows `=>` is a function, and what follows a keyword is a test.
        _ if is_clause && parts.iter().any(|&part| part.kind() == "keyword" || parsed.of(part) == "=>") => {
            parts.len()
        }
        _ if is_clause => 1,
        "begin" => 1,
        "let" if is_named => 3,
        "define/contract" => 3,
        "define" | "lambda" | "λ" | "let" | "let*" | "letrec" | "let-values" | "let*-values"
        | "match-let" | "when" | "unless" | "if" => 2,
        name if name.split(['/', '*']).next() == Some("for") => parts.len() - 1,
        _ => parts.len(),
    };
    let is_expression = |part: &Node| {
        let name = head(parsed, *part);
        !name.contains("define")
            && name != "struct"
            && !is_lambda(parsed, *part)
            && part.kind() != "keyword"
            && parsed.of(*part) != ":"
    };
    parts.into_iter().skip(first).filter(is_expression).collect()
}

fn is_closed(parsed: &Parsed, node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    if parent == parsed.root() {
        return !matches!(role(parsed, node), Role::Function { .. });
    }
    let place = syntax::children(parent).iter().take(3).position(|&part| part == node);
    let is_matched =
        |outer: Node| MATCHES.contains(&head(parsed, outer)) && outer.named_child(1) != Some(parent);
    matches!(node.kind(), "quote" | "quasiquote" | "vector" | "hash" | "sexp_comment")
        || matches!(head(parsed, node), "quote" | "struct" | "define-syntax" | "define-syntax-rule")
        || (place == Some(1) && BINDERS.contains(&head(parsed, parent)))
        || (place == Some(2) && head(parsed, parent) == "define/contract")
        || (place == Some(0) && parent.parent().is_some_and(is_matched))
}
