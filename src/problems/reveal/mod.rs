//! LeetCode 529, Minesweeper: reveal what one click uncovers.
//!
//! Cells are `M` (hidden mine), `E` (hidden empty), `B` (revealed, with no mine beside it) and
//! `1` to `8`. A clicked `M` becomes `X`. A revealed `E` becomes the number of mines among its
//! eight neighbours, or `B`, which reveals each neighbouring `E` in turn.

mod cases;
mod faults;
pub(crate) mod implementations;
mod skills;
mod solver;
mod symptoms;

use serde_json::{Value, json};
pub use solver::Solver;

use crate::grid::bits::Backend;
use crate::grid::{AROUND, Grid, Pos};
use crate::problem::{self, CaseError, Domain, Implementation, Inputs, Kernel, Move, ProblemKind, Rules};

const MINE: u8 = b'M';
const HIDDEN: u8 = b'E';
const BLANK: u8 = b'B';
const EXPLODED: u8 = b'X';

/// What a revealed cell shows for each count of mines, padded to the width of a vector lookup.
const SHOWN: &[u8; 16] = b"B12345678???????";

/// Every cell that an input may hold, simplest first.
const CELLS: &[u8; 11] = b"EMB12345678";
const CELLS_IN_WORDS: &str = "M, E, B or a digit from 1 to 8";

/// Marks types as belonging to this problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Reveal;

/// A board and a legal click on it.
///
/// It implements [`arbitrary::Arbitrary`], for fuzzing.
///
/// ```
/// use gridfuzz::{Implementation, reveal::Case};
///
/// let case = Case::new(&[['E', 'E', 'M']], [0, 0])?;
/// assert_eq!(case.solve(Implementation::Bitset), [['B', '1', 'M']]);
/// # Ok::<(), gridfuzz::CaseError>(())
/// ```
pub type Case = problem::Case<Reveal>;

impl Case {
    /// Checks a board of up to 1,000 rows and columns, and a click on it as `[row, column]`.
    pub fn new(board: &[impl AsRef<[char]>], click: [i32; 2]) -> Result<Self, CaseError> {
        let read = |&cell: &char| legal_cell(cell.into());
        Self::from_rows(board, (read, CELLS_IN_WORDS), click.map(i64::from), ())?.clickable()
    }

    fn clickable(self) -> Result<Self, CaseError> {
        match self.start_cell() {
            cell if Reveal::can_start(cell) => Ok(self),
            cell => {
                Err(CaseError::Revealed { row: self.play.at.row, col: self.play.at.col, cell: cell.into() })
            }
        }
    }

    /// The board, as LeetCode passes it.
    pub fn board(&self) -> Vec<Vec<char>> {
        self.grid.nested(char::from)
    }

    /// The click, as LeetCode passes it.
    pub fn click(&self) -> Vec<i32> {
        vec![self.play.at.row as i32, self.play.at.col as i32]
    }

    /// The narrowest domain that holds the board.
    pub fn domain(&self) -> Domain {
        Reveal::domain(&self.grid)
    }

    /// The board after the click.
    pub fn solve(&self, implementation: Implementation) -> Vec<Vec<char>> {
        self.answer_by(implementation).nested(char::from)
    }
}

fn legal_cell(code: u32) -> Option<u8> {
    u8::try_from(code).ok().filter(|cell| CELLS.contains(cell))
}

impl Inputs for Reveal {
    type Cell = u8;
    type Paint = ();

    #[inline]
    fn can_start(cell: u8) -> bool {
        cell == HIDDEN || cell == MINE
    }

    fn domain(grid: &Grid<u8>) -> Domain {
        if grid.cells().iter().all(|&cell| Self::can_start(cell)) {
            return Domain::Fresh;
        }
        let mut truthful = grid.clone();
        if cases::settle(&mut truthful) && truthful == *grid { Domain::Played } else { Domain::Any }
    }

    fn label(cell: u8) -> String {
        char::from(cell).into()
    }

    fn describe(play: Move<Self>) -> String {
        format!("click at {}", play.at)
    }

    #[inline]
    fn may_end_a_flood(start_in_answer: u8) -> bool {
        start_in_answer == BLANK
    }

    #[inline]
    fn floods(grid: &Grid<u8>, at: Pos) -> bool {
        let around = || grid.shape().neighbours(at, &AROUND).map(|pos| grid[pos]);
        grid[at] == HIDDEN && around().all(|cell| cell != MINE) && around().any(|cell| cell == HIDDEN)
    }
}

impl Rules for Reveal {
    const KIND: ProblemKind = ProblemKind::Reveal;

    fn kernel(implementation: Implementation) -> Box<dyn Kernel<Self>> {
        implementations::kernel(implementation)
    }

    fn bitset_on(backend: Backend) -> Box<dyn Kernel<Self>> {
        Box::new(implementations::bitset::Bitset::on(backend))
    }

    #[inline]
    fn paint_word((): ()) -> u16 {
        0
    }

    fn cell_json(word: u16) -> Value {
        String::from_utf16_lossy(&[word]).into()
    }

    fn cell_word(json: &Value) -> Option<u16> {
        let mut units = json.as_str()?.encode_utf16();
        units.next().filter(|_| units.next().is_none())
    }

    fn move_json(play: Move<Self>) -> Vec<Value> {
        vec![json!([play.at.row, play.at.col])]
    }

    fn from_json(arguments: &[Value]) -> Result<Case, CaseError> {
        let [board, click] = [0, 1].map(|index| arguments.get(index).unwrap_or(&Value::Null));
        let rows = Case::json_rows(board)?;
        let click = serde::Deserialize::deserialize(click)
            .map_err(|_| CaseError::argument("click", click, "[row, column]"))?;
        let read = |cell: &Value| legal_cell(Self::cell_word(cell)?.into());
        Case::from_rows(&rows, (read, CELLS_IN_WORDS), click, ())?.clickable()
    }
}
