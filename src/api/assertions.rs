//! One line in a test for the two built-in problems.

use super::{Failure, Harness};
use crate::problems::{border, reveal};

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
    Harness::reveal(solution).check().map(drop)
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
    Harness::border(solution).check().map(drop)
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
