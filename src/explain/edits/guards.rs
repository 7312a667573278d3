//! A test that is missing from a condition, or from before a statement.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::names::{Kind, Variables};
use super::{Cost, Proposals, ancestors, function_of, parts};
use crate::solution::probes::shapes;
use crate::solution::source::syntax;

/// A test that lets a cell in, and its opposite.
pub type Guard = [String; 2];

impl<'a> Proposals<'a> {
    pub(super) fn guards(&mut self, branch: Node, variables: &Variables<'a>) {
        let Some(test) =
            shapes::condition(branch).filter(|_| shapes::is_branch(branch) && function_of(branch).is_some())
        else {
            return;
        };
        let (text, [and, or, not]) = (self.of(test), self.probing().logic);
        if !shapes::is_logical(test) && !text.starts_with(not) {
            let negated =
                if shapes::is_operation(test) { format!("{not}({text})") } else { format!("{not}{text}") };
            self.replace(test, negated, Cost::Name, "the test turned round");
        }
        let joiner =
            parts(test).get(1).map(|&operator| self.of(operator)).filter(|_| shapes::is_logical(test));
        for (guards, goes_first) in
            [(self.bounds(test, variables), true), (self.tests_of_cells(test, variables), false)]
        {
            for [lets_in, keeps_out] in
                guards.iter().filter(|guard| guard.iter().all(|test| !text.contains(test)))
            {
                for (operator, guard) in [(and, lets_in), (or, keeps_out)] {
                    let is_unlike = joiner.is_some_and(|joiner| joiner != operator);
                    let text =
                        if is_unlike && operator == and { format!("({text})") } else { text.to_owned() };
                    let new = if goes_first {
                        format!("{guard} {operator} {text}")
                    } else {
                        format!("{text} {operator} {guard}")
                    };
                    self.replace(
                        test,
                        new,
                        if is_unlike { Cost::Unlikely } else { Cost::Addition },
                        "one more test",
                    );
                }
            }
        }
        self.lower_bounds(test);
        self.read_cells_last(test);
    }

    /// Python's `row < rows` for `0 <= row < rows`, once and throughout the test.
    fn lower_bounds(&mut self, test: Node) {
        let is_upper =
            |node: &Node| matches!(shapes::comparisons(*node)[..], [[_, sign, _]] if sign.kind() == "<");
        let uppers = syntax::descendants(test).filter(is_upper).filter(|_| self.is_python());
        let changes: Vec<_> = uppers.map(|upper| (upper, format!("0 <= {}", self.of(upper)))).collect();
        self.replace_all(changes.clone(), Cost::Name, "lower bounds");
        for (upper, new) in changes {
            self.replace(upper, new, Cost::Token, "a lower bound");
        }
    }

    /// A cell that is read before its place is known to be on the board.
    fn read_cells_last(&mut self, test: Node) {
        let Some(joiner) = test.child(1).filter(|_| shapes::is_logical(test)).map(|sign| self.of(sign))
        else {
            return;
        };
        let (mut operands, mut rest) = (Vec::new(), test);
        while let [left, sign, right] = parts(rest)[..]
            && self.of(sign) == joiner
        {
            operands.insert(0, right);
            rest = left;
        }
        operands.insert(0, rest);
        let reads_cell =
            |operand: &Node| syntax::descendants(*operand).any(|part| shapes::cell(part).is_some());
        if !operands.is_sorted_by_key(reads_cell) {
            operands.sort_by_key(reads_cell);
            let texts: Vec<_> = operands.into_iter().map(|operand| self.of(operand)).collect();
            self.replace(test, texts.join(&format!(" {joiner} ")), Cost::Telling, "the bounds tested first");
        }
    }

    /// The cells that are known where `node` is.
    pub(super) fn known_places(&self, node: Node, variables: &Variables<'a>) -> Vec<[&'a str; 2]> {
        let known: BTreeSet<_> = [Kind::Scalar, Kind::Container]
            .into_iter()
            .flat_map(|kind| variables.known_at(kind, node.end_byte() - 1))
            .collect();
        let is_known = |index: &&str| {
            syntax::words(index).all(|word| known.contains(word) || variables.kind(word) == Kind::Other)
        };
        self.places(node).into_iter().filter(|place| place.iter().all(is_known)).collect()
    }

    /// That a row or a column is on the board, at one side and at all four.
    pub(super) fn bounds(&self, node: Node, variables: &Variables<'a>) -> Vec<Guard> {
        let at = node.start_byte();
        let comparisons = self.nodes.iter().flat_map(|&other| shapes::comparisons(other));
        let limits = comparisons
            .filter(|[_, operator, _]| matches!(self.of(*operator), "<" | ">="))
            .map(|[.., limit]| limit);
        let mut limits: BTreeSet<_> = limits
            .filter(|&limit| {
                shapes::integer(self.code, limit).is_none() && variables.covers(self.code, limit, at)
            })
            .map(|limit| self.of(limit))
            .collect();
        // A size that is worked out, and never used.
        let is_size = |name: &&str| {
            ["m", "n", "rows", "cols", "h", "w", "r", "c"].contains(&name.to_lowercase().as_str())
                && !self.places(node).iter().any(|place| place.contains(name))
        };
        limits.extend(variables.known_at(Kind::Scalar, at).filter(is_size));

        let (mut guards, [and, or, _]) = (Vec::new(), self.probing().logic);
        for [row, col] in self.known_places(node, variables) {
            let low = |index: &str| [format!("{index} >= 0"), format!("{index} < 0")];
            let high =
                |index: &str, limit: &str| [format!("{index} < {limit}"), format!("{index} >= {limit}")];
            let both = |one: Guard, other: Guard| {
                [format!("{} {and} {}", one[0], other[0]), format!("{} {or} {}", one[1], other[1])]
            };
            let edge = |index: &str, last: &str| [format!("{index} != {last}"), format!("{index} == {last}")];
            if self.code.text.contains("== 0") {
                let lasts = limits.iter().map(|limit| format!("{limit} - 1")).chain(["0".to_owned()]);
                guards.extend(lasts.flat_map(|last| [edge(row, &last), edge(col, &last)]));
            }
            guards.extend([low(row), low(col), both(low(row), low(col))]);
            guards.extend(limits.iter().flat_map(|limit| [high(row, limit), high(col, limit)]));
            for (rows, cols) in limits
                .iter()
                .flat_map(|rows| limits.iter().map(move |cols| (rows, cols)))
                .filter(|(rows, cols)| rows != cols && limits.len() <= 3)
            {
                guards.extend([
                    both(high(row, rows), high(col, cols)),
                    both(both(low(row), high(row, rows)), both(low(col), high(col, cols))),
                ]);
            }
        }
        guards
    }

    /// That a cell is hidden, of the start's colour, or not yet seen.
    pub(super) fn tests_of_cells(&self, node: Node, variables: &Variables<'a>) -> Vec<Guard> {
        let (at, not) = (node.start_byte(), self.probing().logic[2]);
        let [same, differs] = if self.code.text.contains("===") || self.code.text.contains("!==") {
            ["===", "!=="]
        } else {
            ["==", "!="]
        };
        let comparison =
            |left: &str, right: &str| [format!("{left} {same} {right}"), format!("{left} {differs} {right}")];
        let denial = |test: String| [format!("{not}{test}"), test];
        let compared = self
            .nodes
            .iter()
            .flat_map(|&other| shapes::comparisons(other))
            .filter(|[left, ..]| syntax::descendants(*left).any(|part| shapes::cell(part).is_some()));
        let mut values: BTreeSet<_> = compared
            .filter(|[.., value]| variables.covers(self.code, *value, at))
            .map(|[.., value]| self.of(value).to_owned())
            .collect();
        let letter = values.iter().find(|value| value.len() == 3 && value.contains(['\'', '"'])).cloned();
        values.extend(letter.map(|letter| format!("{0}E{0}", &letter[..1])));
        let colours: Vec<_> = variables
            .known_at(Kind::Scalar, at)
            .filter(|name| name.to_lowercase().contains("colo"))
            .collect();

        let mut guards = Vec::new();
        for [row, col] in self.known_places(node, variables) {
            for grid in variables.known_at(Kind::Grid, at) {
                let cell = format!("{grid}[{row}][{col}]");
                match self.holds_marks(grid) {
                    true => guards.extend([denial(cell.clone()), [cell.clone(), format!("{not}{cell}")]]),
                    false => guards.extend(values.iter().map(|value| comparison(&cell, value))),
                }
            }
            for set in self.sets().filter(|_| self.is_python()) {
                let [absent, present] = ["not in", "in"].map(|test| format!("({row}, {col}) {test} {set}"));
                guards.extend([[absent.clone(), present.clone()], [present, absent]]);
            }
        }
        for (colour, value) in colours
            .iter()
            .flat_map(|colour| values.iter().map(move |value| (colour, value)))
            .filter(|(colour, value)| *colour != value)
        {
            let [is_own, is_new] = comparison(value, colour);
            guards.push([is_new, is_own]);
        }
        guards
    }

    /// Whether a grid is one of visited cells.
    pub(super) fn holds_marks(&self, grid: &str) -> bool {
        ["vis", "seen", "mark", "done", "used", "queued"]
            .iter()
            .any(|stem| grid.to_lowercase().contains(stem))
            || self.nodes.iter().any(|&node| {
                shapes::cell(node).is_some_and(|[name, ..]| self.of(name) == grid)
                    && ancestors(node)
                        .next()
                        .is_some_and(|outer| self.of(outer).to_lowercase().ends_with("= true"))
            })
    }

    /// The names of Python's sets.
    pub(super) fn sets(&self) -> impl Iterator<Item = &'a str> {
        let tested = self.nodes.iter().filter(|node| {
            matches!(node.kind(), "in" | "not in") && node.parent().is_some_and(shapes::is_operation)
        });
        let tested = tested
            .filter_map(Node::next_sibling)
            .filter(|set| matches!(set.kind(), "identifier" | "attribute"));
        let filled = self
            .nodes
            .iter()
            .filter(|node| node.kind() == "attribute" && self.of(**node).ends_with(".add"))
            .filter_map(|node| node.child(0));
        tested.chain(filled).map(|set| self.of(set)).collect::<BTreeSet<_>>().into_iter()
    }
}
