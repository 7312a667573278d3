//! LeetCode 1034, Coloring A Border: paint the border of one connected component.
//!
//! Cells and the paint are colours from 1 to 1,000. The component is the 4-connected region of
//! the start cell's colour. Each of its cells that lies on the grid's edge, or shares a side with
//! a cell outside the component, takes the paint.

mod cases;
mod colours;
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
    Signature, Type, Typed,
};
use crate::grid::bits::Backend;
use crate::grid::{Grid, Pos, SIDES};

pub(crate) const MAX_COLOUR: u16 = 1000;
const COLOURS_IN_WORDS: &str = "a colour from 1 to 1000";

/// Marks types as belonging to this problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Border;

/// A grid, a start cell and a paint.
///
/// It implements [`arbitrary::Arbitrary`], for fuzzing.
///
/// ```
/// use gridfuzz::{Implementation, border::Case};
///
/// let case = Case::new(&[[1, 1], [1, 2]], 0, 0, 3)?;
/// assert_eq!(case.solve(Implementation::Bitset), [[3, 3], [3, 2]]);
/// # Ok::<(), gridfuzz::CaseError>(())
/// ```
pub type Case = contract::Case<Border>;

impl Case {
    /// Checks a grid of up to 1,000 rows and columns, the start and the paint.
    pub fn new(grid: &[impl AsRef<[i32]>], row: i32, col: i32, color: i32) -> Result<Self, CaseError> {
        let read = |&cell: &i32| legal_colour(cell.into());
        Self::from_rows(grid, (read, COLOURS_IN_WORDS), [row.into(), col.into()], legal_paint(&color.into())?)
    }

    /// The grid, as LeetCode passes it.
    pub fn grid(&self) -> Vec<Vec<i32>> {
        self.grid.nested(i32::from)
    }

    /// The start cell's row.
    pub fn row(&self) -> i32 {
        self.play.at.row as i32
    }

    /// The start cell's column.
    pub fn col(&self) -> i32 {
        self.play.at.col as i32
    }

    /// The paint.
    pub fn color(&self) -> i32 {
        self.play.paint.into()
    }

    /// The grid with the border painted.
    pub fn solve(&self, implementation: Implementation) -> Vec<Vec<i32>> {
        self.answer_by(implementation).nested(i32::from)
    }
}

fn legal_colour(number: i64) -> Option<u16> {
    u16::try_from(number).ok().filter(|colour| (1..=MAX_COLOUR).contains(colour))
}

fn legal_paint(paint: &Value) -> Result<u16, CaseError> {
    paint.as_i64().and_then(legal_colour).ok_or_else(|| CaseError::argument("color", paint, COLOURS_IN_WORDS))
}

impl Inputs for Border {
    type Cell = u16;
    type Paint = u16;

    #[inline]
    fn can_start(_: u16) -> bool {
        true
    }

    fn domain(_: &Grid<u16>) -> Domain {
        Domain::Fresh
    }

    fn label(cell: u16) -> String {
        cell.to_string()
    }

    fn describe(play: Move<Self>) -> String {
        format!("start at {}, paint {}", play.at, play.paint)
    }

    #[inline]
    fn floods(grid: &Grid<u16>, at: Pos) -> bool {
        grid.shape().neighbours(at, &SIDES).any(|pos| grid[pos] == grid[at])
    }
}

static SIGNATURE: LazyLock<Signature> = LazyLock::new(|| {
    let parameters = vec![
        Parameter::new("grid", Type::INT_GRID),
        Parameter::new("row", Type::INT).or_called(&["r0"]),
        Parameter::new("col", Type::INT).or_called(&["c0", "column"]),
        Parameter::new("color", Type::INT).or_called(&["colour", "颜色", "顏色"]),
    ];
    Signature {
        titles: ["1034", "border", "coloringaborder"].map(str::to_owned).into(),
        ..Signature::new(
            ProblemId::built_in(super::Flagship::Border),
            "colorBorder",
            parameters,
            Type::INT_GRID,
        )
    }
});

impl Typed for Border {
    fn signature_of(_: &Case) -> &'static Signature {
        &SIGNATURE
    }

    fn write(cases: &[Case], columns: &mut [Column]) {
        columns[0].push_grids(cases[0].shape(), cases.iter().map(|case| case.grid.cells()));
        columns[1].push_each(cases.iter().map(|case| [case.row()]));
        columns[2].push_each(cases.iter().map(|case| [case.col()]));
        columns[3].push_each(cases.iter().map(|case| [case.color()]));
    }
}

impl Rules for Border {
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
        let [grid, row, col, paint] = [0, 1, 2, 3].map(|index| arguments.get(index).unwrap_or(&Value::Null));
        let rows = Case::json_rows(grid)?;
        let index = |name, json: &Value| {
            json.as_i64().ok_or_else(|| CaseError::argument(name, json, "a whole number"))
        };
        let read = |cell: &Value| legal_colour(cell.as_i64()?);
        Case::from_rows(
            &rows,
            (read, COLOURS_IN_WORDS),
            [index("row", row)?, index("col", col)?],
            legal_paint(paint)?,
        )
    }
}
