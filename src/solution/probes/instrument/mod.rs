//! Putting the calls of the probes into a solution's text.

mod expressions;

use std::cmp::Reverse;
use std::ops::Range;

use tree_sitter::Node;

use super::Probing;
use super::shapes::{self, is_repeatable};
use crate::judge::guided::{CellSite, Comparison, MAX_SLOTS, Sites, Statement};
use crate::solution::source::syntax::{self, Parsed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Only enough steps to end an endless loop or recursion, all in one slot.
    Rounds,
    Statements,
    /// Also how close each comparison came.
    Comparisons,
    /// Also the writes to cells, and the tests of them.
    Cells,
}

/// Children of a block that are no statements, or that must come first.
const UNCOUNTED: &[&str] = &[
    "case_statement",
    "default_statement",
    "switch_label",
    "statement_list",
    "lambda_parameters",
    "explicit_constructor_invocation",
    "attribute_item",
    "label",
    "empty_statement",
    "rescue",
    "ensure",
    "heredoc_body",
    "case",
    "default",
];

/// Definitions inside a function, and statements that only hold others.
const UNCOUNTED_ENDINGS: &[&str] =
    &["_definition", "_item", "_label", "_pattern", "_clause", "function_declaration"];
const HOLDERS: &[&str] = &["try_statement", "with_statement", "match_statement"];

/// `text` with probes, and where they are. `code` is that text with all but the solution blanked.
pub fn instrument(code: &Parsed, text: &str, probing: &Probing, detail: Detail) -> (String, Sites) {
    let mut work =
        Instrumenter { code, probing, detail, sites: Sites::default(), wraps: Vec::new(), slots: 0 };
    let mut waiting = vec![(code.root(), None)];
    while let Some((node, function)) = waiting.pop() {
        let is_closed = probing.expressions.is_some_and(|expressions| (expressions.is_closed)(code, node));
        if node.is_error() || is_closed || is_constant(code, node) {
            continue;
        }
        let function = function.or(Some(node).filter(|&node| shapes::is_function(node)));
        match (probing.expressions, function) {
            (Some(expressions), _) => work.visit_expression(node, expressions),
            (None, Some(function)) => work.visit(node, function),
            (None, None) => {}
        }
        waiting.extend(syntax::children(node).into_iter().rev().map(|child| (child, function)));
    }
    (apply(text, work.wraps), work.sites)
}

/// Whether the compiler evaluates it, so that it can call nothing of ours.
fn is_constant(code: &Parsed, node: Node) -> bool {
    let head = code.of(node).split(['(', '=', '{', '\n']).next().unwrap_or_default();
    let is_marked = head.contains("constexpr") || head.contains("consteval") || head.contains("const fn ");
    let is_definition = shapes::is_function(node) || node.kind() == "declaration";
    (is_marked && is_definition)
        || (head.starts_with("const ") && node.kind() == "local_variable_declaration")
        || matches!(node.kind(), "template_argument_list" | "const_item" | "static_item")
}

/// Text to go before and after a range. Of two at one place, the earlier is the outer.
struct Wrap {
    range: Range<usize>,
    before: String,
    after: String,
}

fn apply(text: &str, wraps: Vec<Wrap>) -> String {
    let mut inserts = Vec::new();
    for (index, Wrap { range, before, after }) in wraps.into_iter().enumerate() {
        inserts.push((range.start, Some(index), Reverse(0), before));
        inserts.push((range.end, None, Reverse(index), after));
    }
    inserts.sort();
    let (mut edited, mut done) = (String::new(), 0);
    for (at, _, _, insert) in inserts {
        edited.extend([&text[done..at], &insert]);
        done = at;
    }
    edited + &text[done..]
}

struct Instrumenter<'a> {
    code: &'a Parsed,
    probing: &'a Probing,
    detail: Detail,
    sites: Sites,
    wraps: Vec<Wrap>,
    slots: usize,
}

fn line(node: Node) -> usize {
    node.start_position().row + 1
}

/// Whether a statement is the first in the body of a loop or a function.
fn starts_a_round(statement: Node) -> bool {
    let is_first = statement
        .parent()
        .is_some_and(|block| shapes::is_loop(block) || syntax::children(block).first() == Some(&statement));
    let holders = std::iter::successors(statement.parent(), Node::parent).take(3);
    is_first
        && holders
            .take_while(|&outer| !shapes::is_branch(outer))
            .any(|outer| shapes::is_loop(outer) || shapes::is_function(outer))
}

impl Instrumenter<'_> {
    fn visit(&mut self, node: Node, function: Node) {
        if self.probing.is_lone_body(node) {
            let [open, close] = self.probing.group;
            self.wrap(node, open, close);
            self.probe_statement(node);
        } else if self.probing.is_in_block(node) || node.kind() == "elif_clause" {
            self.probe_statement(node);
        }
        match self.detail {
            Detail::Rounds | Detail::Statements => {}
            Detail::Comparisons => self.probe_comparisons(node),
            Detail::Cells => _ = self.probe_test(node, function),
        }
    }

    fn wrap(&mut self, node: Node, before: &str, after: &str) {
        self.wraps.push(Wrap {
            range: node.byte_range(),
            before: before.to_owned(),
            after: after.to_owned(),
        });
    }

    /// Makes `calls` run just before an expression.
    fn precede(&mut self, expression: Node, calls: &[String]) {
        let calls: String = calls.iter().map(|call| format!("{call} {} ", self.probing.logic[0])).collect();
        self.wrap(expression, &format!("({calls}("), "))");
    }

    fn take_slots(&mut self, count: usize) -> Option<usize> {
        self.slots += count;
        (self.slots <= MAX_SLOTS).then(|| self.slots - count)
    }

    fn call(&self, function: &str, number: usize, operands: &[&str]) -> String {
        let operands: String =
            operands.iter().map(|operand| format!(", {}({operand})", self.probing.borrow)).collect();
        format!("{}{function}({number}{operands})", self.probing.prefix)
    }

    fn probe_statement(&mut self, statement: Node) {
        let slot = if self.detail == Detail::Rounds {
            starts_a_round(statement).then_some(0)
        } else {
            self.take_slots(1)
        };
        let Some(slot) = slot else { return };
        let step = self.call("step", slot, &[]);
        let header = self.probing.headers.iter().find(|(kind, _)| *kind == statement.kind());
        match header.and_then(|(_, field)| statement.child_by_field_name(field)) {
            Some(part) => self.precede(part, &[step]),
            None => self.wrap(statement, &format!("{step}; "), ""),
        }
        self.sites.statements.push(Statement { slot, line: line(statement) });

        let target = shapes::target(statement).filter(|&target| is_repeatable(self.code, target));
        if let (Detail::Cells, Some(target)) = (self.detail, target)
            && let Some([grid, row, col]) = shapes::cell(target)
        {
            let operands = [row, col, target].map(|part| self.code.of(part));
            self.wrap(statement, "", &format!("; {};", self.call("cell", self.sites.cells.len(), &operands)));
            self.sites
                .cells
                .push(CellSite { line: line(statement), written: Some(self.code.of(grid).to_owned()) });
        }
    }

    fn probe_comparisons(&mut self, node: Node) {
        self.probe_conjunction(node);
        let pairs = self.comparable_pairs(node);
        let comparisons = self.probe_pairs(node, &pairs);
        self.sites.comparisons.extend(comparisons);
    }

    /// Comparisons that must hold together are also measured together, before any of them can cut the
    /// test short. Those that an earlier one may guard are left out, and so are plain tests of bounds.
    fn probe_conjunction(&mut self, node: Node) {
        let is_and = |node: Node| {
            shapes::is_logical(node) && node.child(1).is_some_and(|sign| sign.kind() == self.probing.logic[0])
        };
        if node.parent().is_some_and(is_and) {
            return;
        }
        let (mut waiting, mut pairs) = (vec![node], Vec::new());
        while let Some(part) = waiting.pop() {
            if is_and(part) {
                waiting.extend(syntax::children(part))
            } else {
                pairs.extend(self.comparable_pairs(part))
            }
        }
        pairs.retain(|[left, _, right]| {
            [left, right].iter().all(|side| !self.code.of(**side).contains(['[', '/', '%']))
        });
        let is_rare = |[_, sign, right]: &[Node; 3]| {
            shapes::sign(*sign).starts_with("==") || shapes::integer(self.code, *right) > Some(8)
        };
        if pairs.len() > 1 && pairs.iter().any(is_rare) {
            let together = self.probe_pairs(node, &pairs);
            self.sites.conjunctions.push(together);
        }
    }

    /// The operands of a node's comparisons that can be measured, each pair round its operator.
    fn comparable_pairs<'tree>(&self, node: Node<'tree>) -> Vec<[Node<'tree>; 3]> {
        let pairs = shapes::comparisons(node).into_iter().flat_map(|[left, operator, right]| {
            operand_pairs(left, right).into_iter().map(move |(left, right)| (left, operator, right))
        });
        pairs
            .filter_map(|(left, operator, right)| Some([self.operand(left)?, operator, self.operand(right)?]))
            .collect()
    }

    fn probe_pairs(&mut self, node: Node, pairs: &[[Node; 3]]) -> Vec<Comparison> {
        let (mut calls, mut comparisons) = (Vec::new(), Vec::new());
        for &[left, operator, right] in pairs {
            let Some(slot) = self.take_slots(Comparison::SLOTS) else { break };
            calls.push(self.call("compare", slot, &[self.code.of(left), self.code.of(right)]));
            comparisons.push(Comparison::new(slot, shapes::sign(operator)));
        }
        if !calls.is_empty() {
            self.precede(node, &calls);
        }
        comparisons
    }

    /// What to evaluate in place of an operand. For `count++`, that is `count`.
    fn operand<'tree>(&self, node: Node<'tree>) -> Option<Node<'tree>> {
        let is_counting = node
            .children(&mut node.walk())
            .any(|part| matches!(part.kind(), "++" | "--" | "increment_operator"));
        let node = if is_counting { node.named_child(0)? } else { node };
        (shapes::may_be_number(self.code, node) && is_repeatable(self.code, node)).then_some(node)
    }

    /// Reports the cell that a branch is about: one that its test reads, or whose row and column it names.
    fn probe_test(&mut self, branch: Node, function: Node) -> Option<()> {
        let test = shapes::condition(branch).filter(|_| shapes::is_branch(branch))?;
        let mut parts = vec![test];
        for index in 0.. {
            let Some(&part) = parts.get(index) else { break };
            parts.extend(syntax::children(part).into_iter().filter(|&inner| !shapes::opens_scope(inner)));
        }
        let is_named = |index: Node| parts.iter().any(|&part| self.code.of(part) == self.code.of(index));
        let is_usable = |&[_, row, col]: &[Node; 3]| {
            [row, col].iter().all(|&index| {
                is_named(index)
                    && is_repeatable(self.code, index)
                    && shapes::integer(self.code, index).is_none()
            })
        };
        let mut cells = parts.iter().copied().chain(syntax::descendants(function)).filter_map(shapes::cell);
        let [_, row, col] = cells.find(is_usable)?;
        let call = self.call("cell", self.sites.cells.len(), &[self.code.of(row), self.code.of(col), "0"]);
        self.precede(test, &[call]);
        self.sites.cells.push(CellSite { line: line(test), written: None });
        Some(())
    }
}

/// Two tuples are compared item by item.
fn operand_pairs<'tree>(left: Node<'tree>, right: Node<'tree>) -> Vec<(Node<'tree>, Node<'tree>)> {
    let is_tuple = |node: Node| matches!(node.kind(), "tuple" | "tuple_expression" | "list" | "array");
    match is_tuple(left) && is_tuple(right) {
        true => syntax::children(left).into_iter().zip(syntax::children(right)).collect(),
        false => vec![(left, right)],
    }
}

impl Probing {
    pub fn is_statement(&self, node: Node) -> bool {
        self.is_in_block(node) || self.is_lone_body(node)
    }

    fn is_in_block(&self, node: Node) -> bool {
        let Some(block) = node.parent().filter(|parent| self.blocks.contains(&parent.kind())) else {
            return false;
        };
        let is_member = block.parent().is_some_and(|holder| holder.kind() == "class_definition");
        // The value of a `case`, in the grammars where its statements stand beside it.
        let is_label = node.next_sibling().is_some_and(|next| next.kind() == ":");
        let is_text = node
            .named_child(0)
            .is_some_and(|inner| inner.kind() == "string" && inner.byte_range() == node.byte_range());
        let kind = node.kind();
        let is_uncounted = UNCOUNTED.contains(&kind)
            || HOLDERS.contains(&kind)
            || kind.starts_with("preproc")
            || UNCOUNTED_ENDINGS.iter().any(|ending| kind.ends_with(ending));
        node.is_named() && !is_member && !is_label && !is_text && !is_uncounted && !syntax::is_comment(node)
    }

    /// Whether it is all of a branch or of a loop's body, without braces.
    pub fn is_lone_body(&self, node: Node) -> bool {
        let Some(parent) = node.parent().filter(|parent| !self.blocks.contains(&parent.kind())) else {
            return false;
        };
        let is_field = |field: &&str| parent.child_by_field_name(field) == Some(node);
        let follows_head = node.prev_sibling().is_some_and(|before| matches!(before.kind(), ")" | "else"));
        let is_control =
            shapes::is_branch(parent) || shapes::is_loop(parent) || parent.kind() == "else_clause";
        let is_body = ["consequence", "body", "alternative"].iter().any(is_field) || follows_head;
        let is_grouped = self.blocks.contains(&node.kind())
            || ["block", "_clause", "elsif"].iter().any(|ending| node.kind().ends_with(ending));
        node.is_named() && is_control && is_body && !is_grouped
    }
}
