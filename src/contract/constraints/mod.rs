//! Which inputs a problem allows, as data.

mod shapes;
mod values;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::{LazyLock, Mutex};

use serde::Deserialize;
use serde_json::Value;
pub use shapes::{MAX_CELLS, Shapes, clamp};
pub use values::Values;

use super::{Column, Signature};
use crate::grid::{Grid, Pos, Shape};
use crate::support::locked;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constraints {
    pub signature: Signature,
    pub shapes: Shapes,
    pub values: Values,
    pub repeats: Repeats,
    pub order: Option<Order>,
    /// How often a value occurs.
    pub counts: Vec<(i32, RangeInclusive<usize>)>,
    pub fixed: Vec<FixedCell>,
    /// The cells with any of these values make one region.
    pub connected: Vec<i32>,
    /// Each region of cells with these values reaches the edge.
    pub reach_edge: Vec<i32>,
    /// A case is legal only if its right answer is one of these numbers.
    pub answers: Option<RangeInclusive<i64>>,
    pub easing: Option<Easing>,
    /// One for each parameter after the grid.
    pub arguments: Vec<Argument>,
    /// Whether a program knows of more constraints than these.
    pub has_validator: bool,
    /// The arguments of the cases that the problem comes with.
    pub examples: Vec<Vec<Value>>,
}

/// Keeps the grids that gridfuzz makes clear of what is legal, but what a right solution is not expected to survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(unpredictable_function_pointer_comparisons, reason = "at worst, equal constraints are kept twice")]
pub struct Easing(pub fn(&mut Grid<i32>));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repeats {
    Allowed,
    Never,
    /// Never, and the cells are the lowest values.
    Permutation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    /// No row and no column ever falls.
    RowsAndCols,
    /// No row ever falls, and each starts above the end of the one before.
    RowMajor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FixedCell {
    /// The row and the column, of which -1 is the last.
    pub at: [isize; 2],
    pub value: i32,
}

impl FixedCell {
    /// The smallest shape that has it.
    pub fn least_shape(self) -> Shape {
        let [rows, cols] = self.at.map(|index| index.unsigned_abs() + usize::from(index >= 0));
        Shape::new(rows, cols)
    }

    pub fn place(self, shape: Shape) -> Pos {
        let [row, col] = self.at;
        Pos::new(row.rem_euclid(shape.rows as isize) as usize, col.rem_euclid(shape.cols as isize) as usize)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    Number(RangeInclusive<i64>),
    /// A value like the grid's.
    Cell,
    /// A cell's place. Unless `on` is empty, the cell has one of those values.
    Place {
        part: Part,
        on: Vec<i32>,
    },
    /// The other part of the place that the argument with this index has.
    RestOfPlace {
        part: Part,
        of: usize,
    },
    /// One word, or so many different ones.
    Words {
        letters: Values,
        length: RangeInclusive<usize>,
        items: Option<RangeInclusive<usize>>,
        /// A word that gridfuzz makes is cut short where more paths than this spell a start of it.
        most_paths: Option<usize>,
    },
    /// A second grid, with the shape and the values of the first.
    Grid,
}

/// How much of a place one parameter takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Row,
    Col,
    Both,
}

impl Constraints {
    /// Any grid of these values, and nothing else.
    pub fn new(signature: Signature, shapes: Shapes, values: Values) -> Self {
        Self {
            signature,
            shapes,
            values,
            repeats: Repeats::Allowed,
            order: None,
            counts: Vec::new(),
            fixed: Vec::new(),
            connected: Vec::new(),
            reach_edge: Vec::new(),
            answers: None,
            easing: None,
            arguments: Vec::new(),
            has_validator: false,
            examples: Vec::new(),
        }
    }

    /// Keeps them until the program ends, so that cases can point at them. Equal ones are kept once, as a fuzz
    /// target may describe its problem anew for every input.
    pub fn kept(self) -> &'static Self {
        static KEPT: LazyLock<Mutex<HashSet<&'static Constraints>>> = LazyLock::new(Mutex::default);
        let mut kept = locked(&KEPT);
        let own = kept.get(&self).copied().unwrap_or_else(|| Box::leak(Box::new(self)));
        kept.insert(own);
        own
    }

    /// The least and the most that a value may occur.
    pub fn count_of(&self, value: i32) -> RangeInclusive<usize> {
        let stated = self.counts.iter().find(|(counted, _)| *counted == value);
        stated.map_or(0..=usize::MAX, |(_, count)| count.clone())
    }

    /// The values without which no case is legal.
    pub fn needed_values(&self) -> impl Iterator<Item = i32> {
        let counted = self.counts.iter().filter(|(_, count)| *count.start() > 0).map(|(value, _)| *value);
        let pointed_at = self.arguments.iter().filter_map(|argument| match argument {
            Argument::Place { on, .. } => on.first().copied(),
            _ => None,
        });
        counted.chain(self.fixed.iter().map(|cell| cell.value)).chain(pointed_at)
    }

    /// Whether a reference's answer makes its case illegal. It may be a number that no answer's type holds.
    pub fn rules_out(&self, answer: &Value) -> bool {
        let is_outside = |range: &RangeInclusive<i64>| answer.as_i64().is_none_or(|it| !range.contains(&it));
        answer.is_number() && self.answers.as_ref().is_some_and(is_outside)
    }

    /// The opposite, for an answer of the right type. Only a problem with a range pays for the conversion.
    pub fn allows(&self, answer: &Column) -> bool {
        self.answers.is_none() || !self.rules_out(&answer.json())
    }

    /// Why a case that meets every other key has no answer.
    pub fn why_refused(&self) -> String {
        let validator = self.has_validator.then(|| "the problem's validator refuses this case".to_owned());
        let range = self
            .answers
            .as_ref()
            .map(|it| format!("its answer is not within {} to {}", it.start(), it.end()));
        Vec::from_iter(validator.into_iter().chain(range)).join(", or ")
    }

    /// Whether a case may be illegal even after it has been repaired.
    pub fn may_refuse_cases(&self) -> bool {
        self.has_validator || self.answers.is_some() || self.ties_cells_together()
    }

    /// Whether cells or arguments depend on each other, so that not every spelling of a board is a case.
    pub fn ties_cells_together(&self) -> bool {
        self.repeats != Repeats::Allowed
            || self.order.is_some()
            || !(self.counts.is_empty() && self.connected.is_empty() && self.reach_edge.is_empty())
            || self.needed_values().next().is_some()
    }
}
