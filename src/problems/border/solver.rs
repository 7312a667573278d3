//! A reusable solver on flat slices.

use super::{Border, COLOURS_IN_WORDS, implementations, legal_colour};
use crate::contract::{CaseError, Implementation, Move};
use crate::problems::flat::{self, FlatSolver};

/// Paints borders in place, on a grid that is one slice of colours, row after row.
///
/// This is the fast way to an answer. A solver keeps its scratch space, so only its first answer at
/// each shape allocates. The default uses [`Implementation::Bitset`].
///
/// ```
/// let mut solver = gridfuzz::border::Solver::default();
/// let mut grid = [1, 1,
///                 1, 2];
/// solver.solve(&mut grid, 2, [0, 0], 3)?;
/// assert_eq!(grid, [3, 3,
///                   3, 2]);
/// # Ok::<(), gridfuzz::CaseError>(())
/// ```
#[derive(Debug)]
pub struct Solver(FlatSolver<Border>);

impl Solver {
    /// A solver that uses this implementation.
    pub fn new(implementation: Implementation) -> Self {
        Self(FlatSolver::new(implementation, implementations::kernel(implementation)))
    }

    /// Paints the border of the component at `[row, column]`, on a grid whose rows have `cols` cells.
    ///
    /// Only the start cell is checked. Elsewhere, a number outside 1 to 1,000 counts as one more
    /// colour. [`Case::new`](super::Case::new) checks every cell.
    ///
    /// # Errors
    ///
    /// If the cells do not make 1 to 1,000 whole rows of 1 to 1,000 columns, the start is outside
    /// them, or its cell or `color` is not from 1 to 1,000. The grid is then unchanged.
    pub fn solve(
        &mut self,
        grid: &mut [u16],
        cols: usize,
        start: [usize; 2],
        color: u16,
    ) -> Result<(), CaseError> {
        let (shape, at) = flat::locate(grid.len(), cols, start)?;
        let paint = legal_colour(color.into())
            .ok_or_else(|| CaseError::argument("color", &color.into(), COLOURS_IN_WORDS))?;
        let ([row, col], cell) = (start, grid[shape.index(at)]);
        if legal_colour(cell.into()).is_none() {
            return Err(CaseError::UnknownCell {
                row,
                col,
                found: cell.to_string(),
                allowed: COLOURS_IN_WORDS,
            });
        }
        self.0.play(shape, grid, Move { at, paint });
        Ok(())
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Implementation::Bitset)
    }
}
