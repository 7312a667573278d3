//! LeetCode 529, Minesweeper: reveal what one click uncovers.
//!
//! Cells are `M` (hidden mine), `E` (hidden empty), `B` (revealed, with no mine beside it) and
//! `1` to `8`. A clicked `M` becomes `X`. A revealed `E` becomes the number of mines among its
//! eight neighbours, or `B`, which reveals each neighbouring `E` in turn.

mod boards;
mod cases;
mod faults;
pub(crate) mod implementations;
mod skills;
mod solver;
mod symptoms;

use std::sync::LazyLock;

use serde_json::Value;
pub use solver::Solver;

use crate::contract::{
    self, CaseError, Column, Domain, Implementation, Inputs, Kernel, Move, Parameter, ProblemId, Rules,
    Signature, Telltales, Type, Typed, code_of_letter,
};
use crate::grid::bits::Backend;
use crate::grid::{AROUND, Grid, Pos};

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
pub type Case = contract::Case<Reveal>;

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
        if boards::settle(&mut truthful) && truthful == *grid { Domain::Played } else { Domain::Any }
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

static SIGNATURE: LazyLock<Signature> = LazyLock::new(|| {
    let parameters = vec![
        Parameter::new("board", Type::CHAR_GRID),
        Parameter::new("click", Type::POSITION).or_called(&["点击", "點擊"]),
    ];
    Signature {
        titles: ["529", "minesweeper"].map(str::to_owned).into(),
        telltales: Some(Telltales { cells: "MEBX", word: "mine", chance_words: &["determine"] }),
        ..Signature::new(
            ProblemId::built_in(super::Flagship::Reveal),
            "updateBoard",
            parameters,
            Type::CHAR_GRID,
        )
    }
});

impl Typed for Reveal {
    fn signature_of(_: &Case) -> &'static Signature {
        &SIGNATURE
    }

    fn write(cases: &[Case], columns: &mut [Column]) {
        columns[0].push_grids(cases[0].shape(), cases.iter().map(|case| case.grid.cells()));
        columns[1].push_each(cases.iter().map(|case| [case.play.at.row as i32, case.play.at.col as i32]));
    }
}

impl Rules for Reveal {
    fn signature() -> &'static Signature {
        &SIGNATURE
    }

    fn kernel(implementation: Implementation) -> Box<dyn Kernel<Self>> {
        implementations::kernel(implementation)
    }

    fn bitset_on(backend: Backend) -> Box<dyn Kernel<Self>> {
        Box::new(implementations::bitset::Bitset::on(backend))
    }

    fn from_json(arguments: &[Value]) -> Result<Case, CaseError> {
        let [board, click] = [0, 1].map(|index| arguments.get(index).unwrap_or(&Value::Null));
        let rows = Case::json_rows(board)?;
        let click = serde::Deserialize::deserialize(click)
            .map_err(|_| CaseError::argument("click", click, "[row, column]"))?;
        let read = |cell: &Value| legal_cell(code_of_letter(cell)? as u32);
        Case::from_rows(&rows, (read, CELLS_IN_WORDS), click, ())?.clickable()
    }
}
