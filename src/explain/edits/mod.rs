//! The small edits that undo everyday mistakes. They know no grammar and no problem.

mod copies;
mod expressions;
mod guards;
mod names;
mod state;
mod statements;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;
mod traps;
mod values;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::iter::successors;
use std::ops::Range;

use tree_sitter::Node;

use self::names::{Kind, Variables};
use crate::contract::{Signature, Telltales};
use crate::solution::languages::Language;
use crate::solution::probes::{Probing, Shape};
use crate::solution::source::syntax::{self, Parsed};

/// A solution with more nodes than this gets edits only in its first ones.
const MOST_NODES: usize = 6000;

/// Edits of a lower cost are tried first, and preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
pub enum Cost {
    /// The code itself shows that it is likely.
    Telling,
    Token,
    Statement,
    Name,
    Addition,
    Unlikely,
}

#[derive(Clone, Debug)]
pub struct Edit {
    /// In the order of the text.
    changes: Vec<Change>,
    /// The line of the first change, or of the statement that moves.
    pub line: usize,
    pub cost: Cost,
    /// Completes "with ... here".
    pub what: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Change {
    range: Range<usize>,
    new: String,
    line: usize,
}

impl Edit {
    pub fn span(&self) -> Range<usize> {
        self.changes[0].range.start..self.changes[self.changes.len() - 1].range.end
    }

    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.changes.iter().map(|change| change.line)
    }

    /// `text` is a piece of the code that starts at `offset`, and holds the span.
    pub fn applied(&self, text: &str, offset: usize) -> String {
        let mut edited = text.to_owned();
        for Change { range, new, .. } in self.changes.iter().rev() {
            edited.replace_range(range.start - offset..range.end - offset, new);
        }
        edited
    }

    /// How many bytes it removes and adds.
    pub fn size(&self, text: &str) -> usize {
        let size = |Change { range, new, .. }: &Change| {
            let (old, new) = (text[range.clone()].as_bytes(), new.as_bytes());
            let start = old.iter().zip(new).take_while(|(one, other)| one == other).count();
            let end = old[start..]
                .iter()
                .rev()
                .zip(new[start..].iter().rev())
                .take_while(|(one, other)| one == other)
                .count();
            old.len() + new.len() - 2 * (start + end)
        };
        self.changes.iter().map(size).sum()
    }
}

/// Collects the edits of one solution.
struct Proposals<'a> {
    code: &'a Parsed,
    language: &'a Language,
    signature: Option<&'static Signature>,
    nodes: &'a [Node<'a>],
    own_letters: BTreeSet<values::Letter<'a>>,
    /// The nodes that the language's query of traps has captured, each with the capture's name.
    pointed_out: Vec<(&'static str, Node<'a>)>,
    edits: Vec<Edit>,
}

pub fn all(code: &Parsed, language: &Language) -> Vec<Edit> {
    let nodes: Vec<_> = syntax::descendants(code.root()).take(MOST_NODES).collect();
    let signature = code.sought.mentioned_in(&code.text).next();
    let mut proposals = Proposals {
        code,
        language,
        signature,
        nodes: &nodes,
        own_letters: values::own_letters(code, &nodes),
        pointed_out: Vec::new(),
        edits: Vec::new(),
    };
    let in_tables = proposals.tables();
    let editable =
        nodes.iter().copied().filter(|node| !syntax::is_comment(*node) && !in_tables.contains(&node.id()));
    proposals.letters();
    if let Some(expressions) = language.probing.expressions {
        editable.for_each(|node| proposals.expression(node, expressions));
        proposals.twins();
    } else {
        let variables = Variables::new(code, &nodes);
        proposals.traps();
        for node in editable.clone() {
            proposals.tokens(node);
            proposals.names(node, &variables);
            proposals.copies(node, &variables);
            proposals.guards(node, &variables);
            proposals.statements(node, &variables);
        }
        proposals.twins();
        proposals.state();
        editable.for_each(|node| proposals.steps(node, &variables));
    }
    proposals.infinities();
    let mut edits = proposals.edits;
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits
}

fn are_apart(changes: &[Change]) -> bool {
    changes.is_sorted_by(|one, next| one.range.end <= next.range.start)
}

fn line(node: Node) -> usize {
    node.start_position().row + 1
}

fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    successors(node.parent(), Node::parent)
}

/// A template with a piece of code for each `@name` in it, unless one is missing.
fn fill<'a>(template: &str, piece: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
    let mut parts = template.split('@');
    let start = parts.next()?.to_owned();
    parts.try_fold(start, |filled, part| {
        let (name, rest) = part.split_at(part.find(|sign: char| !sign.is_alphabetic()).unwrap_or(part.len()));
        Some(filled + piece(name)? + rest)
    })
}

/// All children, with the operators and brackets.
fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).filter(|part| !syntax::is_comment(*part)).collect()
}

impl<'a> Proposals<'a> {
    fn of(&self, node: Node) -> &'a str {
        self.code.of(node)
    }

    fn probing(&self) -> &'a Probing {
        &self.language.probing
    }

    fn is(&self, node: Node, shape: Shape) -> bool {
        self.code.is(node, shape)
    }

    fn telltales(&self) -> Option<&'static Telltales> {
        self.signature?.telltales.as_ref()
    }

    fn is_entry(&self, function: Node) -> bool {
        self.code
            .text
            .lines()
            .nth(function.start_position().row)
            .is_some_and(|line| self.code.sought.is_in(line))
    }

    /// Whether a variable may hold the problem's grid.
    fn is_grid(&self, name: &str, variables: &Variables) -> bool {
        self.signature.is_some_and(|signature| signature.names().next() == Some(name))
            || (variables.kind(name) == Kind::Grid && !self.holds_marks(name))
    }

    fn replace(&mut self, node: Node, new: impl Into<String>, cost: Cost, what: &'static str) {
        self.rewrite(node.byte_range(), new.into(), line(node), cost, what);
    }

    fn rewrite(&mut self, range: Range<usize>, new: String, line: usize, cost: Cost, what: &'static str) {
        if self.code.text[range.clone()] != new {
            self.edits.push(Edit { changes: vec![Change { range, new, line }], line, cost, what });
        }
    }

    /// One edit that makes all of these changes, unless they overlap.
    fn replace_all(&mut self, changes: Vec<(Node, String)>, cost: Cost, what: &'static str) {
        let change = |(node, new): (Node, String)| Change { range: node.byte_range(), new, line: line(node) };
        let changes: Vec<_> = changes.into_iter().map(change).collect();
        if let Some(first) = changes.first().filter(|_| are_apart(&changes)) {
            self.edits.push(Edit { line: first.line, changes, cost, what });
        }
    }

    fn swap(&mut self, one: Node, other: Node, cost: Cost, what: &'static str) {
        let new = format!(
            "{}{}{}",
            self.of(other),
            &self.code.text[one.end_byte()..other.start_byte()],
            self.of(one)
        );
        self.rewrite(one.start_byte()..other.end_byte(), new, line(one), cost, what);
    }

    /// The same edit at every place that reads the same, as where a mistake was copied; or, for an
    /// operator or a number, at every place on one line.
    fn twins(&mut self) {
        let mut alike = BTreeMap::<_, Vec<&Edit>>::new();
        for edit in self
            .edits
            .iter()
            .filter(|edit| matches!(edit.cost, Cost::Token | Cost::Name) && edit.changes.len() == 1)
        {
            let Change { range, new, line } = &edit.changes[0];
            let Some(outer) = self
                .code
                .root()
                .descendant_for_byte_range(range.start, range.end)
                .and_then(|node| node.parent())
            else {
                continue;
            };
            let old = &self.code.text[range.clone()];
            alike.entry((old, new, self.of(outer), range.start - outer.start_byte())).or_default().push(edit);
            alike.entry((old, new, "", *line)).or_default().push(edit);
        }
        let together = |group: Vec<&Edit>| {
            let changes: Vec<_> = group.iter().map(|edit| edit.changes[0].clone()).collect();
            let cost = if group[0].cost == Cost::Token { Cost::Name } else { Cost::Addition };
            (changes.len() > 1 && are_apart(&changes)).then(|| Edit { changes, cost, ..group[0].clone() })
        };
        let twins: Vec<_> = alike.into_values().filter_map(together).collect();
        self.edits.extend(twins);
    }
}
