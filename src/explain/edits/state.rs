//! What the entry must do first: reset what earlier calls left, set its fields, or end on a mine.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::{Cost, Proposals, function_of, parts};
use crate::solution::probes::{Blocks, shapes};
use crate::solution::source::{entry, syntax};

/// A variable that is declared outside every function.
struct Field<'a> {
    name: &'a str,
    value: Option<&'a str>,
    written_type: Option<&'a str>,
    is_array: bool,
}

impl<'a> Proposals<'a> {
    pub(super) fn state(&mut self) {
        let (fields, body) = (self.fields(), self.body_of_entry());
        if let Some(&first) = body.first() {
            for reset in fields.iter().flat_map(|field| self.resets(field)).collect::<Vec<_>>() {
                self.prepend(first, &(reset + self.ending()), Cost::Addition, "a fresh start for each call");
            }
        }
        self.unshadow(&fields.iter().map(|field| field.name).collect());
        for &node in
            self.nodes.iter().filter(|node| node.kind() == "declaration" && function_of(**node).is_some())
        {
            if let Some(rest) = self.of(node).strip_prefix("static ") {
                let new = if rest.contains('=') { rest.to_owned() } else { rest.replace(';', " = {0};") };
                self.replace(node, new, Cost::Telling, "a variable of its own for each call");
            }
        }
        if let Some(test) = self.end_on_a_mine() {
            for statement in body {
                self.prepend(statement, &test, Cost::Statement, "a click on a mine handled");
            }
        }
    }

    fn body_of_entry(&self) -> Vec<Node<'a>> {
        let is_entry = |function: Node| {
            self.code.text.lines().nth(function.start_position().row).is_some_and(entry::is_mentioned)
        };
        let is_outermost = |node: &Node| self.probing().is_statement(*node) && self.holder(*node).is_none();
        self.nodes
            .iter()
            .copied()
            .filter(is_outermost)
            .filter(|&node| function_of(node).is_some_and(is_entry))
            .collect()
    }

    fn fields(&self) -> Vec<Field<'a>> {
        let field = |node: Node| {
            let is_member = node.parent().is_some_and(|outer| outer.kind().ends_with("declaration"));
            let is_variable = ["assignment", "var_spec"].contains(&node.kind())
                || node.kind().ends_with("declarator")
                || (is_member && matches!(node.kind(), "identifier" | "field_identifier"));
            let value = ["value", "right"].iter().find_map(|name| node.child_by_field_name(name));
            let name = syntax::words(self.of(node)).next()?;
            (is_variable && !self.of(node).contains('\n') && !shapes::is_function(value.unwrap_or(node)))
                .then(|| Field {
                    name,
                    value: value.map(|value| self.of(value)),
                    written_type: self.code.field(node, "type"),
                    is_array: node.kind() == "array_declarator",
                })
        };
        let outside =
            self.nodes.iter().filter(|&&node| function_of(node).is_none() && !shapes::is_function(node));
        outside.filter_map(|&node| field(node)).collect()
    }

    /// Statements that may undo what a call did to the field. Those that do not compile drop out later.
    fn resets(&self, &Field { name, value, written_type, is_array }: &Field) -> Vec<String> {
        let assigned = |value: &str| format!("{name} = {value}");
        match (self.language.name, value, written_type) {
            ("c" | "cpp", ..) if is_array => vec![format!("memset({name}, 0, sizeof {name})")],
            ("c", ..) => vec![assigned(value.unwrap_or("0"))],
            ("cpp", ..) => vec![assigned(value.unwrap_or("{}"))],
            ("python", Some(value), _) => {
                vec![format!("self.{}", assigned(value)), format!("{name}.clear()")]
            }
            ("javascript" | "typescript", Some(value), _) => {
                vec![assigned(value), format!("{name}.clear()"), format!("{name}.length = 0")]
            }
            ("go", None, Some(written)) => vec![assigned(&format!("{written}{{}}"))],
            _ => value.map(assigned).into_iter().collect(),
        }
    }

    /// Declarations that hide a field, where they were meant to set it.
    fn unshadow(&mut self, fields: &BTreeSet<&str>) {
        let assignments = |declaration: Node| {
            let declarators =
                parts(declaration).into_iter().filter(|part| part.kind().ends_with("declarator"));
            let texts: Vec<_> = declarators.map(|declarator| self.of(declarator)).collect();
            let sets_field =
                |text: &&str| text.split_once('=').is_some_and(|(name, _)| fields.contains(name.trim()));
            (!texts.is_empty() && texts.iter().all(sets_field)).then(|| texts.join("; ") + ";")
        };
        let locals = self
            .nodes
            .iter()
            .filter(|&&node| shapes::is_declaration(node) && self.probing().is_statement(node));
        let changes: Vec<_> = locals
            .filter(|&&node| function_of(node).is_some())
            .filter_map(|&node| Some((node, assignments(node)?)))
            .collect();
        self.replace_all(changes.clone(), Cost::Telling, "the field in place of a new variable");
        for (node, new) in changes {
            self.replace(node, new, Cost::Token, "the field in place of a new variable");
        }
    }

    /// The statement for a click on a mine, if the code knows mines and never marks one.
    fn end_on_a_mine(&self) -> Option<String> {
        let has = |quote: char, letter: char| self.code.text.contains(&format!("{quote}{letter}{quote}"));
        let quote = ['\'', '"'].into_iter().find(|&quote| has(quote, 'M') && !has(quote, 'X'))?;
        let cast = if self.is_in(&["rust"]) { " as usize" } else { "" };
        let cell = format!("board[click[0]{cast}][click[1]{cast}]");
        let body = format!("{cell} = {quote}X{quote}; return board{}", self.ending());
        let needs_braces = self.probing().style == Blocks::Braces && !self.is_in(&["go", "rust"]);
        let body = if needs_braces { format!("{{ {body} }}") } else { body };
        Some(self.only_if(&format!("{cell} == {quote}M{quote}"), &body))
    }
}
