//! What the two problems have in common, and the contracts that each of them fulfils.
//!
//! [`Cases`] makes inputs, which is all that a user's own problem needs. [`Rules`] and [`Faults`] know
//! the right and the wrong answers to a built-in [`Problem`].

mod bounds;
mod case;
mod fault;
mod kernel;
mod space;

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

pub use bounds::{Bounds, Domain};
pub use case::{Case, CaseError, JUDGED_SIDE, MAX_SIDE, Move};
use fastrand::Rng;
pub use fault::{Condition, Fault, Skill};
pub use kernel::{Implementation, Kernel};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use space::{Family, Seams, Space};

use crate::grid::bits::Backend;
use crate::grid::{Grid, Pos, Shape};

/// A problem chosen at run time.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ProblemKind {
    /// LeetCode 529, Minesweeper
    #[cfg_attr(feature = "cli", value(alias = "529"))]
    Reveal,
    /// LeetCode 1034, Coloring A Border
    #[cfg_attr(feature = "cli", value(alias = "1034"))]
    Border,
}

impl ProblemKind {
    pub const ALL: [Self; 2] = [Self::Reveal, Self::Border];

    /// LeetCode's names for the arguments, in order.
    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Reveal => &["board", "click"],
            Self::Border => &["grid", "row", "col", "color"],
        }
    }
}

/// What a legal input is. This says nothing of answers.
pub trait Inputs: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    type Cell: Copy + Debug + Default + Ord + Hash + Into<u16> + Send + Sync;
    /// What a move carries besides its place.
    type Paint: Copy + Debug + Default + Ord + Hash + Send + Sync;

    /// If not, a grid is the whole input, and its one move is at the origin.
    const HAS_START: bool = true;

    /// Whether a move may start on this cell.
    fn can_start(cell: Self::Cell) -> bool;

    /// The narrowest domain that holds the grid.
    fn domain(grid: &Grid<Self::Cell>) -> Domain;

    fn label(cell: Self::Cell) -> String;

    /// The move in words, such as "click at row 0, column 2".
    fn describe(play: Move<Self>) -> String;

    /// Whether a search from `at` is known to go beyond that cell.
    fn floods(_grid: &Grid<Self::Cell>, _at: Pos) -> bool {
        false
    }

    /// A quick test: only a search that leaves such a cell at its start can have gone beyond it.
    fn may_end_a_flood(_start_in_answer: Self::Cell) -> bool {
        true
    }
}

/// A built-in problem's answers, and its form in LeetCode's JSON.
pub trait Rules: Inputs {
    const KIND: ProblemKind;

    fn kernel(implementation: Implementation) -> Box<dyn Kernel<Self>>;

    fn bitset_on(backend: Backend) -> Box<dyn Kernel<Self>>;

    /// The paint as it travels to a worker.
    fn paint_word(paint: Self::Paint) -> u16;

    /// A cell, legal or not, as LeetCode writes it in JSON.
    fn cell_json(word: u16) -> Value;

    /// The inverse of [`Self::cell_json`].
    fn cell_word(json: &Value) -> Option<u16>;

    /// The arguments that follow the grid.
    fn move_json(play: Move<Self>) -> Vec<Value>;

    /// Reads the arguments in the order of [`ProblemKind::parameters`].
    fn from_json(arguments: &[Value]) -> Result<Case<Self>, CaseError>;
}

/// How to make a problem's cases, and how to make them simpler.
pub trait Cases: Inputs {
    /// How wide a passage between walls must be for a flood to get through.
    const CORRIDOR: usize;

    /// Whether some legal boards lie outside [`Domain::Played`].
    const HAS_DOMAINS: bool = false;

    /// The simplest case with these walls: mines, or cells of another colour.
    fn plain(walls: &Grid<bool>, at: Pos) -> Case<Self>;

    /// A random case with these walls.
    fn random_case(walls: &Grid<bool>, bounds: Bounds, rng: &mut Rng) -> Case<Self>;

    /// As [`Self::random_case`], with values that are related in some way.
    fn unusual_case(walls: &Grid<bool>, bounds: Bounds, rng: &mut Rng) -> Case<Self> {
        Self::random_case(walls, bounds, rng)
    }

    /// The cell that stands for any number, for decoding a fuzzer's bytes.
    fn cell_from(number: u16, bounds: Bounds) -> Self::Cell;

    /// The number that [`Self::cell_from`] turns into `cell` in [`Domain::Any`].
    fn cell_number(cell: Self::Cell) -> u16;

    fn paint_from(number: u16) -> Self::Paint;

    /// Brings an edited case back into the domain, changing little.
    fn repair(case: &mut Case<Self>, domain: Domain);

    /// The boards that a sweep takes.
    fn family(domain: Domain, colours: u16) -> Family<Self>;

    /// The spaces that a campaign exhausts, in the order to run them.
    fn small_spaces(bounds: Bounds) -> Vec<Space<Self>>;

    /// Cases that put every legal cell value to every use.
    fn value_cases(bounds: Bounds) -> Vec<Case<Self>>;

    /// Boards of this side that hold the most of something that walls alone cannot show.
    fn extreme_cases(_side: usize) -> Vec<Case<Self>> {
        Vec::new()
    }

    /// Families in which a smaller case with the same failure may lie, likeliest first.
    fn relatives(case: &Case<Self>, domain: Domain) -> Vec<Family<Self>>;

    /// Turns a stretch of cells into open ground.
    fn clear(case: &mut Case<Self>, cells: Range<usize>);

    /// The same layout with simpler values.
    fn simpler_values(case: &Case<Self>) -> Vec<Case<Self>>;

    /// How hard the values are to read. Shrinking lowers it.
    fn complexity(case: &Case<Self>) -> u64;

    /// The cell that a flood from the start crosses, and one that stops it.
    fn ground_and_wall(_case: &Case<Self>) -> [Self::Cell; 2] {
        let pair = Self::plain(&Grid::from_fn(Shape::new(1, 2), |pos| pos.col == 1), Pos::default());
        [0, 1].map(|index| pair.grid.cells()[index])
    }

    /// A small case with these numbers as the start's value, a wall's and the paint, if they can be.
    fn with_values(_values: [usize; 3]) -> Option<Case<Self>> {
        None
    }

    /// `case` with `by` added to the value in one of those three roles, if values are numbers.
    fn shifted(_case: &Case<Self>, _role: usize, _by: isize) -> Option<Case<Self>> {
        None
    }

    /// Properties of `case` that a failure on it might depend on.
    fn conditions(_case: &Case<Self>) -> Vec<Condition<Self>> {
        Vec::new()
    }

    /// The layout of `case` with many other values, on which a claim about values is tried.
    fn with_other_values(_case: &Case<Self>) -> impl Iterator<Item = Case<Self>> {
        std::iter::empty()
    }
}

/// What is known about wrong solutions to a problem.
pub trait Faults: Rules {
    fn catalogue() -> Vec<Fault<Self>>;

    /// What partial credit is given for.
    fn skills() -> Vec<Skill<Self>>;

    /// The cells that a search has to visit.
    fn reached(case: &Case<Self>) -> Grid<bool>;

    /// What is wrong with a cell that holds `actual` where the answer has another value.
    fn symptom(case: &Case<Self>, answer: &Grid<Self::Cell>, pos: Pos, actual: Option<u16>) -> &'static str;
}

/// A built-in problem.
pub trait Problem: Cases + Faults {}

impl<P: Cases + Faults> Problem for P {}
