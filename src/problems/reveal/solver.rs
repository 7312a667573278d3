//! A reusable solver on flat slices.

use super::{CELLS, CELLS_IN_WORDS, HIDDEN, MINE, Reveal, implementations};
use crate::contract::{CaseError, Implementation, Move};
use crate::problems::flat::{self, FlatSolver};

/// Plays clicks in place, on a board that is one slice of ASCII cells, row after row.
///
/// This is the fast way to an answer. A solver keeps its scratch space, so only its first answer at
/// each shape allocates. The default uses [`Implementation::Bitset`].
///
/// ```
/// let mut solver = gridfuzz::reveal::Solver::default();
/// let mut board = *b"EEE\
///                    EEM";
/// solver.solve(&mut board, 3, [0, 0])?;
/// assert_eq!(&board, b"B1E\
///                      B1M");
/// # Ok::<(), gridfuzz::CaseError>(())
/// ```
#[derive(Debug)]
pub struct Solver(FlatSolver<Reveal>);

impl Solver {
    /// A solver that uses this implementation.
    pub fn new(implementation: Implementation) -> Self {
        Self(FlatSolver::new(implementation, implementations::kernel(implementation)))
    }

    /// Clicks `[row, column]` on a board whose rows have `cols` cells.
    ///
    /// Only the clicked cell is checked. Elsewhere, any byte but `M` and `E` counts as a revealed
    /// cell, and is left as it is. [`Case::new`](super::Case::new) checks every cell.
    ///
    /// # Errors
    ///
    /// If the cells do not make 1 to 1,000 whole rows of 1 to 1,000 columns, or the click is not on
    /// an `M` or an `E`. The board is then unchanged.
    pub fn solve(&mut self, board: &mut [u8], cols: usize, click: [usize; 2]) -> Result<(), CaseError> {
        let (shape, at) = flat::locate(board.len(), cols, click)?;
        let [row, col] = click;
        match board[shape.index(at)] {
            HIDDEN | MINE => {
                self.0.play(shape, board, Move { at, paint: () });
                Ok(())
            }
            cell if CELLS.contains(&cell) => Err(CaseError::Revealed { row, col, cell: cell.into() }),
            cell => {
                let found = cell.escape_ascii().to_string();
                Err(CaseError::UnknownCell { row, col, found, allowed: CELLS_IN_WORDS })
            }
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Implementation::Bitset)
    }
}
