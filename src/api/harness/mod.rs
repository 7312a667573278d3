//! One value that tests a function in every way that gridfuzz has.

mod engine;
mod flagship;
mod spec;
mod user_problem;

use std::fmt::{self, Debug};
use std::path::PathBuf;
use std::sync::Arc;

use engine::{Engine, Options};
use flagship::Flagship;
pub use spec::{GridCase, GridSpec};
use user_problem::UserProblem;

use super::{Coverage, Failure};
use crate::contract::{Domain, MAX_SIDE};
use crate::grid::Shape;
use crate::problems::{border, reveal};

/// A function and its reference, ready to be checked, swept or fuzzed. `C` is the type of a case.
///
/// ```
/// use gridfuzz::Harness;
///
/// let land = |grid: &[Vec<char>]| grid.iter().flatten().filter(|&&cell| cell == '1').count();
/// let in_one_word = |grid: &[Vec<char>]| grid.iter().flat_map(|row| row.iter().take(64)).filter(|&&cell| cell == '1').count();
///
/// let failure = Harness::grid(&['1', '0'], land, in_one_word).max_side(130).check().unwrap_err();
/// assert_eq!((failure.case().rows(), failure.case().cols()), (1, 65));
/// ```
///
/// The functions run in this process, on a thread with a stack of 256 MiB or more. A panic is a
/// failure. So is a call that takes over 10 seconds, and its thread is left behind. Endless
/// recursion aborts the process, as it does in any Rust test.
pub struct Harness<C> {
    engine: Arc<dyn Engine<C>>,
    options: Options,
}

impl Harness<reveal::Case> {
    /// Holds a Minesweeper solution with LeetCode's signature to the built-in reference.
    pub fn reveal(
        solution: impl Fn(Vec<Vec<char>>, Vec<i32>) -> Vec<Vec<char>> + Send + Sync + 'static,
    ) -> Self {
        Self::of(Flagship::new(move |case: &reveal::Case| solution(case.board(), case.click())))
    }
}

impl Harness<border::Case> {
    /// Holds a border solution with LeetCode's signature to the built-in reference.
    pub fn border(
        solution: impl Fn(Vec<Vec<i32>>, i32, i32, i32) -> Vec<Vec<i32>> + Send + Sync + 'static,
    ) -> Self {
        Self::of(Flagship::new(move |case: &border::Case| {
            solution(case.grid(), case.row(), case.col(), case.color())
        }))
    }
}

impl<Cell: Clone + Debug + Send + Sync + 'static> Harness<GridCase<Cell>> {
    /// Holds `candidate` to `reference`, on grids of these values. The first value is open ground,
    /// and the others make walls.
    ///
    /// # Panics
    ///
    /// Unless there are 2 to 65,535 values.
    #[track_caller]
    pub fn grid<Answer: PartialEq + Debug + 'static>(
        values: &[Cell],
        reference: impl Fn(&[Vec<Cell>]) -> Answer + Send + Sync + 'static,
        candidate: impl Fn(&[Vec<Cell>]) -> Answer + Send + Sync + 'static,
    ) -> Self {
        Self::with_reference(
            GridSpec::values(values),
            move |case| reference(case.grid()),
            move |case| candidate(case.grid()),
        )
    }

    /// As [`Self::grid`], for functions that also take the row and the column of a start cell.
    ///
    /// # Panics
    ///
    /// Unless there are 2 to 65,535 values.
    #[track_caller]
    pub fn grid_at<Answer: PartialEq + Debug + 'static>(
        values: &[Cell],
        reference: impl Fn(&[Vec<Cell>], usize, usize) -> Answer + Send + Sync + 'static,
        candidate: impl Fn(&[Vec<Cell>], usize, usize) -> Answer + Send + Sync + 'static,
    ) -> Self {
        fn at_start<Cell, Answer>(
            function: impl Fn(&[Vec<Cell>], usize, usize) -> Answer,
        ) -> impl Fn(&GridCase<Cell>) -> Answer {
            move |case| {
                let (row, col) = case.start().unwrap_or_default();
                function(case.grid(), row, col)
            }
        }
        Self::with_reference(GridSpec::values(values).with_start(), at_start(reference), at_start(candidate))
    }

    /// Holds `candidate` to `reference`, on the cases that `spec` describes.
    pub fn with_reference<Answer: PartialEq + Debug + 'static>(
        spec: GridSpec<Cell>,
        reference: impl Fn(&GridCase<Cell>) -> Answer + Send + Sync + 'static,
        candidate: impl Fn(&GridCase<Cell>) -> Answer + Send + Sync + 'static,
    ) -> Self {
        Self::of(UserProblem::with_reference(spec, reference, candidate))
    }

    /// For a problem with several right answers: `checker` must take each answer that `candidate` gives.
    pub fn with_checker<Answer: Debug + 'static>(
        spec: GridSpec<Cell>,
        checker: impl Fn(&GridCase<Cell>, &Answer) -> bool + Send + Sync + 'static,
        candidate: impl Fn(&GridCase<Cell>) -> Answer + Send + Sync + 'static,
    ) -> Self {
        Self::of(UserProblem::with_checker(spec, checker, candidate))
    }
}

impl<C> Harness<C> {
    fn of(engine: impl Engine<C> + 'static) -> Self {
        Self { engine: Arc::new(engine), options: Options::default() }
    }

    /// The most rows or columns of a board. The default is 50.
    ///
    /// # Panics
    ///
    /// Unless it is from 1 to 1,000.
    #[must_use]
    #[track_caller]
    pub fn max_side(mut self, max_side: usize) -> Self {
        assert!(
            (1..=MAX_SIDE).contains(&max_side),
            "max_side is {max_side}, but must be from 1 to {MAX_SIDE}"
        );
        self.options.max_side = max_side;
        self
    }

    /// Fixes the random boards of [`Self::check`]. The default is 0.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = seed;
        self
    }

    /// The Minesweeper boards to take. As on the command line, the default is [`Domain::Fresh`] for a
    /// sweep, and otherwise [`Domain::Played`]. Other problems have no domains.
    #[must_use]
    pub fn domain(mut self, domain: Domain) -> Self {
        self.options.domain = Some(domain);
        self
    }

    /// A folder of regression cases. They are run first, whatever their size, and each shrunk failure
    /// is added. The folder need not exist yet, and several harnesses can share it.
    #[must_use]
    pub fn corpus(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.corpus = Some(folder.into());
        self
    }

    /// Runs the campaign of `gridfuzz check`: every tiny board, then structured, random and stress
    /// boards up to the largest.
    ///
    /// # Panics
    ///
    /// If the corpus cannot be read.
    pub fn check(&self) -> Result<Coverage, Failure<C>> {
        self.engine.check(&self.options)
    }

    /// Runs every board of this shape from every start, on rayon's current pool. A border grid has two
    /// colours here, and the paint three. A [`GridSpec::range`] has its three simplest values.
    ///
    /// # Panics
    ///
    /// If the shape has no cells or over 100 billion cases, which would not finish, or if the corpus cannot be read.
    pub fn sweep(&self, rows: usize, cols: usize) -> Result<Coverage, Failure<C>> {
        self.engine.sweep(&self.options, Shape::new(rows, cols))
    }

    /// Runs the case that a fuzzer's bytes stand for. Any bytes give a legal case, of up to 130 rows
    /// and columns where [`Self::max_side`] allows.
    ///
    /// # Panics
    ///
    /// With the shrunk, drawn failure, or if the corpus cannot be read.
    #[track_caller]
    pub fn fuzz(&self, bytes: &[u8]) {
        if let Err(failure) = self.engine.fuzz(&self.options, bytes) {
            panic!("{failure}");
        }
    }

    /// The same structured boards for a property of your own. They shrink on the grid itself.
    #[cfg(feature = "proptest")]
    pub fn strategy(&self) -> proptest::strategy::BoxedStrategy<C> {
        self.engine.clone().strategy(&self.options)
    }
}

impl<C> Clone for Harness<C> {
    fn clone(&self) -> Self {
        Self { engine: self.engine.clone(), options: self.options.clone() }
    }
}

impl<C> Debug for Harness<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Harness").field(&self.options).finish()
    }
}
