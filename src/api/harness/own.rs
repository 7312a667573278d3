//! A user's own problem: their cell values, their reference and their candidate.

use std::error::Error;
use std::fmt::{self, Debug};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::engine::Subject;
use crate::api::Failure;
use crate::cases::corpus::OwnCorpus;
use crate::grid::Pos;
use crate::judge::confirm::ConfirmedFailure;
use crate::judge::diagnose::Diagnosis;
use crate::judge::function::{Function, catch};
use crate::judge::solver::Actual;
use crate::problem::{Case, Domain};
use crate::problems::own::Own;
use crate::report::draw::{self, Board, TextLayout};
use crate::report::failure::answer_boards;
use crate::support::text::{abridge, escape_controls};

/// An answer that cannot be drawn is quoted up to this length.
const QUOTED_CHARS: usize = 2000;

/// An input to a function of your own: a grid, and for [`Harness::grid_at`](crate::Harness::grid_at) a start.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GridCase<Cell> {
    grid: Vec<Vec<Cell>>,
    start: Option<(usize, usize)>,
}

impl<Cell> GridCase<Cell> {
    /// The grid, as the functions take it.
    pub fn grid(&self) -> &[Vec<Cell>] {
        &self.grid
    }

    /// The row and the column of the start cell, if the problem has one.
    pub fn start(&self) -> Option<(usize, usize)> {
        self.start
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.grid.len()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.grid[0].len()
    }
}

/// One row on each line, since property-testing tools show failures through `Debug`.
impl<Cell: Debug> Debug for GridCase<Cell> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.cols())?;
        self.start.iter().try_for_each(|&(row, col)| write!(f, ", start at {}", Pos::new(row, col)))?;
        self.grid.iter().try_for_each(|row| write!(f, "\n  {row:?}"))
    }
}

/// A value as `Debug` shows it, without the quotes round a character or a string.
fn label(value: &impl Debug) -> String {
    let shown = format!("{value:?}");
    let unquoted = ['\'', '"'].into_iter().find_map(|quote| shown.strip_prefix(quote)?.strip_suffix(quote));
    unquoted.map_or_else(|| shown.clone(), str::to_owned)
}

type Compare<Cell> = dyn Fn(&[Vec<Cell>], Pos) -> Option<Actual> + Send + Sync;

pub struct OwnProblem<Cell, const HAS_START: bool> {
    values: Arc<[Cell]>,
    compare: Arc<Compare<Cell>>,
}

impl<Cell: Clone + Debug + 'static, const HAS_START: bool> OwnProblem<Cell, HAS_START> {
    #[track_caller]
    pub fn new<Answer: PartialEq + Debug + 'static>(
        values: &[Cell],
        reference: impl Fn(&[Vec<Cell>], usize, usize) -> Answer + Send + Sync + 'static,
        candidate: impl Fn(&[Vec<Cell>], usize, usize) -> Answer + Send + Sync + 'static,
    ) -> Self {
        let count = values.len();
        assert!(
            (2..=u16::MAX.into()).contains(&count),
            "a problem needs 2 to 65,535 cell values, not {count}"
        );
        let compare = move |grid: &[Vec<Cell>], Pos { row, col }| {
            let expected = match catch(|| reference(grid, row, col)) {
                Ok(expected) => expected,
                Err(panic) => return Some(Actual::Crash(format!("the reference {panic}"))),
            };
            let actual = candidate(grid, row, col);
            (actual != expected)
                .then(|| Actual::Value { expected: format!("{expected:?}"), actual: format!("{actual:?}") })
        };
        Self { values: values.into(), compare: Arc::new(compare) }
    }

    fn corpus<'a>(&self, folder: &'a Path) -> OwnCorpus<'a, HAS_START> {
        OwnCorpus { folder, labels: self.values.iter().map(label).collect() }
    }

    fn input_board(&self, case: &Case<Own<HAS_START>>) -> Board {
        let labels = case.grid.nested(|cell| label(&self.values[usize::from(cell)]));
        Board::plain("input", &labels.into(), HAS_START.then_some(case.play.at))
    }

    fn drawing(&self, failure: &ConfirmedFailure<Own<HAS_START>>) -> String {
        let draw = |boards: &[Board]| draw::side_by_side(boards, TextLayout::PLAIN);
        let (case, mut boards, mut quoted) =
            (&failure.case, vec![self.input_board(&failure.case)], String::new());
        if let Actual::Value { expected, actual } = &failure.actual {
            // Rust shows nested vectors of numbers, strings and characters nearly as JSON does.
            let [expected_grid, actual_grid] = [expected, actual].map(|shown| {
                serde_json::from_str::<Value>(&shown.replace('\'', "\""))
                    .ok()
                    .filter(|grid| draw::has_shape(grid, case.shape()))
            });
            match expected_grid.zip(actual_grid) {
                Some((expected, actual)) => boards.extend(answer_boards(&expected, Some(&actual))),
                None => {
                    let [expected, actual] =
                        [expected, actual].map(|shown| escape_controls(&abridge(shown, QUOTED_CHARS)));
                    quoted = format!("\nexpected {expected}\nactual   {actual}\n");
                }
            }
        }
        let earlier = failure
            .history
            .iter()
            .map(|case| format!("after {}\n{}", case.caption(), draw(&[self.input_board(case)])));
        format!(
            "{}{}\n{}{quoted}",
            earlier.take(draw::EARLIER_CALLS).collect::<String>(),
            case.caption(),
            draw(&boards)
        )
    }
}

fn grid_of<Cell: Clone, const HAS_START: bool>(
    case: &Case<Own<HAS_START>>,
    values: &[Cell],
) -> Vec<Vec<Cell>> {
    case.grid.nested(|cell| values[usize::from(cell)].clone())
}

impl<Cell: Clone + Debug + Send + Sync + 'static, const HAS_START: bool> Subject
    for OwnProblem<Cell, HAS_START>
{
    type Problem = Own<HAS_START>;
    type Case = GridCase<Cell>;

    fn values(&self) -> u16 {
        self.values.len() as u16
    }

    fn function(&self) -> Function<Self::Problem> {
        let (values, compare) = (self.values.clone(), self.compare.clone());
        Function::new(move |case| compare(&grid_of(case, &values), case.play.at))
    }

    fn case(&self, case: Case<Self::Problem>) -> Self::Case {
        GridCase {
            grid: grid_of(&case, &self.values),
            start: HAS_START.then_some((case.play.at.row, case.play.at.col)),
        }
    }

    fn failure(
        &self,
        failure: &ConfirmedFailure<Self::Problem>,
        diagnosis: &Diagnosis,
    ) -> Failure<Self::Case> {
        Failure::new(self.case(failure.case.clone()), failure, diagnosis, &self.drawing(failure))
    }

    fn read(&self, folder: &Path, _: Domain) -> Result<Vec<Case<Self::Problem>>, Box<dyn Error>> {
        Ok(self.corpus(folder).entries()?.into_iter().flat_map(|(_, cases)| cases).collect())
    }

    fn save(
        &self,
        folder: &Path,
        failure: &ConfirmedFailure<Self::Problem>,
        guards: &str,
    ) -> io::Result<PathBuf> {
        self.corpus(folder).add(guards, &failure.history, &failure.case)
    }
}
