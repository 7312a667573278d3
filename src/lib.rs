//! Differential testing for two grid problems: Minesweeper's [`reveal`] (LeetCode 529) and
//! colouring a component's [`border`] (LeetCode 1034).
//!
//! One line in a test judges a function with LeetCode's signature. If it is wrong, the panic
//! message draws the smallest failing board and names the fault.
//!
//! ```should_panic
//! fn color_border(mut grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
//!     grid[row as usize][col as usize] = color;
//!     grid
//! }
//!
//! gridfuzz::assert_border(color_border);
//! ```
//!
//! | to | use |
//! |---|---|
//! | fail a test on a wrong solution | [`assert_reveal`], [`assert_border`] |
//! | get the failure as a value | [`check_reveal`], [`check_border`] |
//! | sweep, fuzz, go past 50x50 or keep a corpus | [`Harness::reveal`], [`Harness::border`] |
//! | do all that for a grid function of your own | [`Harness::grid`], [`Harness::grid_at`] |
//! | give it a range of cells, more arguments or a checker | [`GridSpec`], [`Harness::with_reference`], [`Harness::with_checker`] |
//! | get the right answer | [`update_board`], [`color_border`], or `solve` on a case |
//! | get it fast, many times | [`reveal::Solver`], [`border::Solver`] |
//! | write your own properties | `Harness::strategy`, and the `strategy` module |
//! | decode a fuzzer's bytes yourself | `Arbitrary` on [`reveal::Case`] and [`border::Case`] |
//!
//! # Features
//!
//! Both are on by default. Without them the crate builds in seconds.
//!
//! - `proptest`: the strategies.
//! - `cli`: the `gridfuzz` binary.

// Much of the harness serves the command line too, and is partly unused without it.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// One module for each layer. Each imports only from those that `tests/layers.rs` lists before it.
mod api;
mod cases;
#[cfg(feature = "cli")]
mod cli;
mod contract;
#[cfg(feature = "cli")]
mod explain;
mod grid;
#[doc(hidden)]
pub mod internals;
mod judge;
mod problems;
mod report;
#[cfg(feature = "cli")]
mod solution;
mod support;
mod sweep;

pub use api::assertions::{assert_border, assert_reveal, check_border, check_reveal};
#[cfg(feature = "proptest")]
pub use api::strategy;
pub use api::{Coverage, Failure, GridCase, GridSpec, Harness};
pub use contract::{CaseError, Domain, Implementation};
pub use judge::solver::Verdict;
pub use problems::{border, reveal};

/// The right answer to Minesweeper, with LeetCode's signature.
///
/// # Panics
///
/// If the input is not legal. [`reveal::Case::new`] returns the reason as an error.
///
/// ```
/// assert_eq!(gridfuzz::update_board(vec![vec!['E', 'E', 'M']], vec![0, 0]), [['B', '1', 'M']]);
/// ```
#[track_caller]
pub fn update_board(board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
    let click = click
        .as_slice()
        .try_into()
        .map_err(|_| CaseError::argument("click", &click.clone().into(), "[row, column]"));
    match click.and_then(|click| reveal::Case::new(&board, click)) {
        Ok(case) => case.solve(Implementation::Bitset),
        Err(error) => panic!("{error}"),
    }
}

/// The right answer to Coloring A Border, with LeetCode's signature.
///
/// # Panics
///
/// If the input is not legal. [`border::Case::new`] returns the reason as an error.
///
/// ```
/// assert_eq!(gridfuzz::color_border(vec![vec![1, 1], vec![1, 2]], 0, 0, 3), [[3, 3], [3, 2]]);
/// ```
#[track_caller]
pub fn color_border(grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> {
    match border::Case::new(&grid, row, col, color) {
        Ok(case) => case.solve(Implementation::Bitset),
        Err(error) => panic!("{error}"),
    }
}
