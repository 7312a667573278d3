//! Which inputs a solver is held to.

use serde::{Deserialize, Serialize};

use super::JUDGED_SIDE;
use crate::grid::Shape;

/// A set of Minesweeper boards. Each domain contains those before it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Domain {
    /// Only hidden cells, M and E
    Fresh,
    /// A fresh board after any legal clicks
    Played,
    /// Any mix of M, E, B and digits, even one that no game produces
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub domain: Domain,
    /// The most rows or columns.
    pub max_side: usize,
    /// How many values a cell of a user's own problem can have. The built-in problems know theirs.
    pub values: u16,
}

impl Bounds {
    /// LeetCode's sizes, in this domain.
    pub const fn of(domain: Domain) -> Self {
        Self { domain, max_side: JUDGED_SIDE, values: 2 }
    }

    pub const fn up_to(self, max_side: usize) -> Self {
        Self { max_side, ..self }
    }

    pub fn holds(self, shape: Shape) -> bool {
        shape.longest_side() <= self.max_side
    }

    /// These bounds, with room for `shape`.
    pub fn holding(self, shape: Shape) -> Self {
        self.up_to(self.max_side.max(shape.longest_side()))
    }
}

impl Default for Bounds {
    fn default() -> Self {
        Self::of(Domain::Played)
    }
}
