//! A whole Elixir program. Its top-level code would run while it is compiled, so that becomes a function.

use tree_sitter::Node;

use super::{ELIXIR, callee, first_argument};
use crate::solution::source::syntax::{self, Parsed};

const SCRIPT: &str = "GridfuzzScript";

/// Each part of the text keeps its lines.
pub struct Program {
    pub modules: String,
    pub script: Option<String>,
    /// The module whose `main` is to be called.
    pub start: String,
}

fn members(module: Node<'_>) -> Vec<Node<'_>> {
    syntax::child(module, "do_block").map(syntax::children).unwrap_or_default()
}

fn is_definition(parsed: &Parsed, node: Node) -> bool {
    callee(parsed, node).starts_with("def") || parsed.of(node).starts_with('@')
}

pub fn split(text: &str) -> Program {
    let parsed = &ELIXIR.grammar.parse(text.to_owned());
    // A module's own body may read the case too.
    let does_work = |module: Node| {
        members(module)
            .into_iter()
            .any(|member| !is_definition(parsed, member) && parsed.words(member).contains("IO"))
    };
    let is_shared = |node: Node| ["alias", "import", "require"].contains(&callee(parsed, node));
    let outermost = syntax::children(parsed.root()).into_iter().filter(|&node| !is_shared(node));
    let (modules, statements): (Vec<_>, Vec<_>) = outermost
        .partition(|&node| parsed.root().has_error() || (is_definition(parsed, node) && !does_work(node)));
    let without = |nodes: &[Node]| {
        let mut editor = parsed.editor();
        editor.blank_all(nodes.iter().copied());
        editor.finish()
    };
    if !statements.is_empty() {
        let script = format!("defmodule {SCRIPT} do def main do {}\nend end", without(&modules));
        return Program { modules: without(&statements), script: Some(script), start: SCRIPT.to_owned() };
    }
    let has_main =
        |module: &Node| members(*module).into_iter().any(|member| parsed.of(member).starts_with("def main"));
    let start =
        modules.into_iter().find(has_main).and_then(first_argument).map_or("Main", |name| parsed.of(name));
    Program { modules: text.to_owned(), script: None, start: start.to_owned() }
}
