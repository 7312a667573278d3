//! A legal input, and the reasons why an input is not legal.

use std::fmt;

use serde_json::{Map, Value};

use super::{Bounds, Implementation, Inputs, Rules};
use crate::grid::{Grid, Pos, Shape, Symmetry};

/// The most rows or columns that the built-in implementations accept.
pub const MAX_SIDE: usize = 1000;

/// The most rows or columns that LeetCode allows, and so the most that a solution is judged on by default.
pub const JUDGED_SIDE: usize = 50;

/// Why an input is not a legal case. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CaseError {
    #[error("the board has no cells")]
    Empty,
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("the board is {rows}x{cols}, but the limit is {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge { rows: usize, cols: usize },
    #[error("the cell at row {row}, column {col} is {found}, but must be {allowed}")]
    UnknownCell { row: usize, col: usize, found: String, allowed: &'static str },
    #[error("row {row}, column {col} is outside the {rows}x{cols} board")]
    Outside { row: i64, col: i64, rows: usize, cols: usize },
    #[error("the click at row {row}, column {col} is on {cell}, which is already revealed")]
    Revealed { row: usize, col: usize, cell: char },
    #[error("`{name}` is {found}, but must be {allowed}")]
    Argument { name: &'static str, found: String, allowed: &'static str },
}

impl CaseError {
    pub(crate) fn argument(name: &'static str, found: &Value, allowed: &'static str) -> Self {
        Self::Argument { name, found: crate::support::text::abridge(&found.to_string(), 40), allowed }
    }
}

/// Where a case starts, and with what paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move<P: Inputs> {
    pub at: Pos,
    pub paint: P::Paint,
}

/// A legal input to a problem: a grid and a move on it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Case<P: Inputs> {
    pub(crate) grid: Grid<P::Cell>,
    pub(crate) play: Move<P>,
}

impl<P: Inputs> Case<P> {
    /// A case from parts that the caller knows to be legal.
    pub(crate) fn of(grid: Grid<P::Cell>, at: Pos, paint: P::Paint) -> Self {
        Self { grid, play: Move { at, paint } }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.shape().rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.shape().cols
    }

    pub(crate) fn shape(&self) -> Shape {
        self.grid.shape()
    }

    pub(crate) fn start_cell(&self) -> P::Cell {
        self.grid[self.play.at]
    }

    /// Whether a solution can be held to this case.
    pub(crate) fn is_within(&self, bounds: Bounds) -> bool {
        bounds.holds(self.shape()) && P::domain(&self.grid) <= bounds.domain
    }

    pub(crate) fn turned(&self, symmetry: Symmetry) -> Self {
        Self::of(symmetry.grid(&self.grid), symmetry.pos(self.shape(), self.play.at), self.play.paint)
    }

    /// The shape and the move, in words.
    pub(crate) fn caption(&self) -> String {
        if P::HAS_START {
            format!("{}, {}", self.shape(), P::describe(self.play))
        } else {
            self.shape().to_string()
        }
    }
}

impl<P: Rules> Case<P> {
    /// Checks the shape of `rows`, each cell through `read`, and that the start is on the board.
    pub(crate) fn from_rows<T: fmt::Display>(
        rows: &[impl AsRef<[T]>],
        (read, allowed): (impl Fn(&T) -> Option<P::Cell>, &'static str),
        [row, col]: [i64; 2],
        paint: P::Paint,
    ) -> Result<Self, CaseError> {
        let shape = Shape::new(rows.len(), rows.first().map_or(0, |row| row.as_ref().len()));
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != shape.cols) {
            return Err(CaseError::Ragged { row, found: rows[row].as_ref().len(), expected: shape.cols });
        }
        if shape.cells() == 0 {
            return Err(CaseError::Empty);
        }
        if shape.longest_side() > MAX_SIDE {
            return Err(CaseError::TooLarge { rows: shape.rows, cols: shape.cols });
        }
        let mut grid = Grid::filled(shape, P::Cell::default());
        for pos @ Pos { row, col } in shape.positions() {
            let cell = &rows[row].as_ref()[col];
            let unknown = || CaseError::UnknownCell {
                row,
                col,
                found: crate::support::text::abridge(&cell.to_string(), 40),
                allowed,
            };
            grid[pos] = read(cell).ok_or_else(unknown)?;
        }
        let index = |number| usize::try_from(number).unwrap_or(usize::MAX);
        let at = Pos::new(index(row), index(col));
        if !shape.contains(at) {
            return Err(CaseError::Outside { row, col, rows: shape.rows, cols: shape.cols });
        }
        Ok(Self::of(grid, at, paint))
    }

    /// The rows of a grid in JSON.
    pub(crate) fn json_rows(grid: &Value) -> Result<Vec<&Vec<Value>>, CaseError> {
        let rows = grid.as_array().and_then(|rows| rows.iter().map(Value::as_array).collect());
        rows.ok_or_else(|| CaseError::argument(P::KIND.parameters()[0], grid, "an array of rows"))
    }

    pub(crate) fn answer_by(&self, implementation: Implementation) -> Grid<P::Cell> {
        let mut answer = Grid::default();
        P::kernel(implementation).solve(self, &mut answer);
        answer
    }

    /// The reference's answer.
    pub(crate) fn expected(&self) -> Grid<P::Cell> {
        self.answer_by(Implementation::Recursive)
    }

    /// A grid of this problem's cells in LeetCode's JSON.
    pub(crate) fn grid_json(grid: &Grid<impl Copy + Into<u16>>) -> Value {
        grid.nested(|cell| P::cell_json(cell.into())).into()
    }

    /// `json` as a grid, if it has this case's shape and this problem's type of cell.
    pub(crate) fn grid_like(&self, json: &Value) -> Option<Grid<u16>> {
        let rows = Self::json_rows(json)
            .ok()
            .filter(|rows| rows.len() == self.rows() && rows.iter().all(|row| row.len() == self.cols()))?;
        let words: Vec<_> = rows.into_iter().flatten().map(P::cell_word).collect::<Option<_>>()?;
        Some(Grid::from_cells(self.shape(), &words))
    }

    pub(crate) fn arguments(&self) -> impl Iterator<Item = Value> {
        std::iter::once(Self::grid_json(&self.grid)).chain(P::move_json(self.play))
    }

    /// The case as a JSON object with LeetCode's argument names.
    pub(crate) fn json(&self) -> Value {
        P::KIND
            .parameters()
            .iter()
            .map(|&name| name.to_owned())
            .zip(self.arguments())
            .collect::<Map<_, _>>()
            .into()
    }

    /// The case as it is pasted into LeetCode's test box: one line of JSON per argument.
    pub fn test_box(&self) -> String {
        self.arguments().map(|argument| argument.to_string()).collect::<Vec<_>>().join("\n")
    }
}

/// Draws the grid, since property-testing tools show failures through `Debug`.
impl<P: Inputs> fmt::Debug for Case<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.caption())?;
        for row in self.grid.nested(P::label) {
            write!(f, "\n  {}", row.join(" "))?;
        }
        Ok(())
    }
}
