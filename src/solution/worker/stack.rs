//! Room for a flood that recurses through every cell of a large grid.
//!
//! A process gets it only for such a grid. An endless recursion fills whatever stack there is, again and again while
//! its case is shrunk, and nearly always shows on a small one.

use crate::contract::{JUDGED_SIDE, Typed};
use crate::grid::Shape;
use crate::judge::confirm::ConfirmedFailure;
use crate::solution::sandbox::Launch;

/// Every language's usual stack holds a flood through so many cells.
pub const USUAL_CELLS: usize = 10_000;

/// For the drivers that start a thread of their own.
const BYTES_VARIABLE: &str = "GRIDFUZZ_STACK_BYTES";

/// What limits the stack of a runtime.
#[derive(Clone, Copy, Debug, Default)]
pub enum Stack {
    /// The system, the driver, or only the memory.
    #[default]
    Free,
    /// A setting of its own too, which this function raises to so many bytes.
    Setting(fn(&mut Launch, u64)),
    /// It is small, and nothing enlarges it.
    Fixed,
}

impl Stack {
    /// The stack ends before the memory does, so that an overflow is named as one.
    pub fn deepen(self, launch: &mut Launch, memory_bytes: u64) {
        let bytes = (memory_bytes / 4 * 3).min(i32::MAX as u64);
        launch.stack_bytes = bytes;
        launch.env.push((BYTES_VARIABLE.to_owned(), bytes.to_string()));
        if let Self::Setting(raise) = self {
            raise(launch, bytes);
        }
    }

    /// The shape of a failure that may be the runtime's fault alone. An endless recursion shrinks to a smaller board.
    pub fn too_deep<P: Typed>(self, failure: &ConfirmedFailure<P>) -> Option<Shape> {
        let is_full = matches!(self, Self::Fixed) && failure.actual.is_full_stack();
        Some(failure.case.shape()).filter(|shape| is_full && shape.cells() > JUDGED_SIDE.pow(2))
    }
}
