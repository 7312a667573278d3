//! A test that is missing from a condition, or from before a statement.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::names::{Kind, Variables};
use super::{Cost, Proposals, ancestors, parts};
use crate::solution::probes::Shape;
use crate::solution::source::syntax;

/// A variable whose name has so many of the first letters of a parameter's is taken to hold that argument.
const STEM_LETTERS: usize = 4;

/// A test that lets a cell in, and its opposite.
pub type Guard = [String; 2];

impl<'a> Proposals<'a> {
    pub(super) fn guards(&mut self, branch: Node, variables: &Variables<'a>) {
        let Some(test) = self
            .code
            .condition(branch)
            .filter(|_| self.is(branch, Shape::Branch) && self.code.function_of(branch).is_some())
        else {
            return;
        };
        let (text, [and, or, not]) = (self.of(test), self.probing().logic);
        if !self.code.is_logical(test) && !text.starts_with(not) {
            let negated = if self.is(test, Shape::Operation) {
                format!("{not}({text})")
            } else {
                format!("{not}{text}")
            };
            self.replace(test, negated, Cost::Name, "the test turned round");
        }
        let joiner =
            parts(test).get(1).map(|&operator| self.of(operator)).filter(|_| self.code.is_logical(test));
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
            |node: &Node| matches!(self.code.comparisons(*node)[..], [[_, sign, _]] if sign.kind() == "<");
        let chains = self.captured("chain");
        let uppers = syntax::descendants(test).filter(|node| chains.contains(node)).filter(is_upper);
        let changes: Vec<_> = uppers.map(|upper| (upper, format!("0 <= {}", self.of(upper)))).collect();
        self.replace_all(changes.clone(), Cost::Name, "lower bounds");
        for (upper, new) in changes {
            self.replace(upper, new, Cost::Token, "a lower bound");
        }
    }

    /// A cell that is read before its place is known to be on the board.
    fn read_cells_last(&mut self, test: Node) {
        let Some(joiner) = test.child(1).filter(|_| self.code.is_logical(test)).map(|sign| self.of(sign))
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
            |operand: &Node| syntax::descendants(*operand).any(|part| self.code.cell(part).is_some());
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
        let comparisons = self.nodes.iter().flat_map(|&other| self.code.comparisons(other));
        let limits = comparisons
            .filter(|[_, operator, _]| matches!(self.of(*operator), "<" | ">="))
            .map(|[.., limit]| limit);
        let mut limits: BTreeSet<_> = limits
            .filter(|&limit| self.code.integer(limit).is_none() && variables.covers(self.code, limit, at))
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

    /// That a cell has a value that matters, or is not yet seen.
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
            .flat_map(|&other| self.code.comparisons(other))
            .filter(|[left, ..]| syntax::descendants(*left).any(|part| self.code.cell(part).is_some()));
        let mut values: BTreeSet<_> = compared
            .filter(|[.., value]| variables.covers(self.code, *value, at))
            .map(|[.., value]| self.of(value).to_owned())
            .collect();
        let letter = values.iter().find(|value| value.len() == 3 && value.contains(['\'', '"'])).cloned();
        let spread_over = letter.zip(self.telltales());
        values.extend(
            spread_over.map(|(letter, telltales)| format!("{0}{1}{0}", &letter[..1], telltales.spread[0])),
        );
        let parameters = self.signature.into_iter().flat_map(|signature| &signature.parameters);
        let stems: Vec<_> = parameters
            .filter(|parameter| parameter.value_type.levels() == 0)
            .filter_map(|parameter| Some(parameter.name.get(..STEM_LETTERS)?.to_lowercase()))
            .collect();
        let arguments: Vec<_> = variables
            .known_at(Kind::Scalar, at)
            .filter(|name| stems.iter().any(|stem| name.to_lowercase().contains(stem)))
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
            for set in self.sets() {
                let [absent, present] = ["not in", "in"].map(|test| format!("({row}, {col}) {test} {set}"));
                guards.extend([[absent.clone(), present.clone()], [present, absent]]);
            }
        }
        for (argument, value) in arguments
            .iter()
            .flat_map(|argument| values.iter().map(move |value| (argument, value)))
            .filter(|(argument, value)| *argument != value)
        {
            let [is_own, is_new] = comparison(value, argument);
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
                self.code.cell(node).is_some_and(|[name, ..]| self.of(name) == grid)
                    && ancestors(node)
                        .next()
                        .is_some_and(|outer| self.of(outer).to_lowercase().ends_with("= true"))
            })
    }

    /// The names of the sets that can hold a row and a column.
    pub(super) fn sets(&self) -> BTreeSet<&'a str> {
        self.captured("set").into_iter().map(|set| self.of(set)).collect()
    }
}
