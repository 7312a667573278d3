//! Judging a Rust function from a test.

use std::fmt;
use std::time::Duration;

use crate::judge::Judge;
use crate::judge::campaign::{self, Settings};
use crate::judge::confirm::ConfirmedFailure;
use crate::judge::diagnose::Diagnosis;
use crate::judge::function::Function;
use crate::judge::solver::Verdict;
use crate::problem::{Case, Problem};
use crate::problems::{border, reveal};
use crate::report::draw::TextLayout;
use crate::report::failure::FailureReport;

/// Measured by the clock and meant for unoptimised builds, so far above the command line's limit.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// The smallest case on which a function fails. It displays as a drawn report.
#[derive(Clone)]
pub struct Failure<C> {
    case: Box<C>,
    verdict: Verdict,
    diagnosis: String,
    report: String,
}

impl<P: Problem> Failure<Case<P>> {
    pub(crate) fn new(failure: ConfirmedFailure<P>, diagnosis: Diagnosis) -> Self {
        let (evidence, verdict) = (FailureReport::new(&failure), failure.actual.verdict());
        let fix = diagnosis.fix.map(|fix| format!("{fix}\n")).unwrap_or_default();
        let account = failure
            .actual
            .account()
            .filter(|account| !diagnosis.summary.starts_with(account))
            .map(|account| format!("{account}\n"));
        let report = format!(
            "{verdict}: {}\n{fix}{}\n{}\nFor LeetCode's test box:\n{}",
            diagnosis.summary,
            account.unwrap_or_default(),
            evidence.drawing(TextLayout::PLAIN),
            evidence.test_box,
        );
        Self { case: Box::new(failure.case), verdict, diagnosis: diagnosis.summary, report }
    }
}

impl<C> Failure<C> {
    /// The shrunk case.
    pub fn case(&self) -> &C {
        &self.case
    }

    /// How the function failed.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The fault's name if it is a known one, or else what experiments showed, in one line.
    pub fn diagnosis(&self) -> &str {
        &self.diagnosis
    }
}

impl<C> fmt::Display for Failure<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

/// The same as `Display`, so that `unwrap` and `?` in a test show the drawing.
impl<C> fmt::Debug for Failure<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<C> std::error::Error for Failure<C> {}

pub(crate) fn reveal_judge(
    solution: impl Fn(Vec<Vec<char>>, Vec<i32>) -> Vec<Vec<char>> + Send + Sync + 'static,
) -> Judge<'static, reveal::Reveal> {
    Judge::new(Function::new(move |case: &reveal::Case| solution(case.board(), case.click())), TIME_LIMIT)
}

pub(crate) fn border_judge(
    solution: impl Fn(Vec<Vec<i32>>, i32, i32, i32) -> Vec<Vec<i32>> + Send + Sync + 'static,
) -> Judge<'static, border::Border> {
    Judge::new(
        Function::new(move |case: &border::Case| solution(case.grid(), case.row(), case.col(), case.color())),
        TIME_LIMIT,
    )
}

fn check<P: Problem>(mut judge: Judge<P>) -> Result<(), Failure<Case<P>>> {
    match campaign::run(&mut judge, Settings::default(), &[]) {
        Ok(outcome) => {
            outcome.failure.map_or(Ok(()), |(failure, diagnosis)| Err(Failure::new(failure, diagnosis)))
        }
        Err(halt) => panic!("gridfuzz could not run the solution: {halt:?}"),
    }
}

/// Judges a Minesweeper solution as [`assert_reveal`] does, and returns the failure as a value.
///
/// ```
/// let failure = gridfuzz::check_reveal(|board, _click| board).unwrap_err();
/// assert_eq!(failure.verdict(), gridfuzz::Verdict::Wrong);
/// assert_eq!(failure.case().board(), [['E']]);
/// ```
pub fn check_reveal(
    solution: impl Fn(Vec<Vec<char>>, Vec<i32>) -> Vec<Vec<char>> + Send + Sync + 'static,
) -> Result<(), Failure<reveal::Case>> {
    check(reveal_judge(solution))
}

/// Judges a border solution as [`assert_border`] does, and returns the failure as a value.
///
/// ```
/// let failure = gridfuzz::check_border(|grid, _row, _col, _color| grid).unwrap_err();
/// assert_eq!(failure.diagnosis(), "returns the grid unchanged");
/// ```
pub fn check_border(
    solution: impl Fn(Vec<Vec<i32>>, i32, i32, i32) -> Vec<Vec<i32>> + Send + Sync + 'static,
) -> Result<(), Failure<border::Case>> {
    check(border_judge(solution))
}

/// Runs the default campaign on a Minesweeper solution with LeetCode's signature.
///
/// The solution runs in this process, on a thread with a 256 MiB stack. Its panics are caught. A
/// call that takes over 10 seconds is a failure, and its thread is left behind. Endless recursion
/// aborts the process, as it does in any Rust test.
///
/// # Panics
///
/// If the solution fails, with the shrunk counterexample drawn in the message.
///
/// ```
/// gridfuzz::assert_reveal(gridfuzz::update_board);
/// ```
#[track_caller]
pub fn assert_reveal(solution: impl Fn(Vec<Vec<char>>, Vec<i32>) -> Vec<Vec<char>> + Send + Sync + 'static) {
    if let Err(failure) = check_reveal(solution) {
        panic!("{failure}");
    }
}

/// Runs the default campaign on a border solution with LeetCode's signature, in the way that
/// [`assert_reveal`] describes.
///
/// # Panics
///
/// If the solution fails, with the shrunk counterexample drawn in the message.
///
/// ```
/// gridfuzz::assert_border(gridfuzz::color_border);
/// ```
#[track_caller]
pub fn assert_border(
    solution: impl Fn(Vec<Vec<i32>>, i32, i32, i32) -> Vec<Vec<i32>> + Send + Sync + 'static,
) {
    if let Err(failure) = check_border(solution) {
        panic!("{failure}");
    }
}
