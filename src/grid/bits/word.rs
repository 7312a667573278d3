//! A whole board in one word, in reading order.

use super::low_bits;
use crate::grid::Shape;

/// The masks that keep shifted cells from wrapping round the edges of a board of one word.
#[derive(Clone, Copy, Default)]
pub struct Word {
    cols: u32,
    all: u64,
    first_col: u64,
    last_col: u64,
}

impl Word {
    /// The layout for `shape`, if it fits in a word.
    pub fn of(shape: Shape) -> Option<Self> {
        (shape.cells() <= 64).then(|| {
            let first_col = (0..shape.rows).fold(0, |col, row| col | 1 << (row * shape.cols));
            Self {
                cols: shape.cols as u32,
                all: low_bits(shape.cells()),
                first_col,
                last_col: first_col << (shape.cols - 1),
            }
        })
    }

    /// For each cell: its left neighbour's bit, its own, and its right neighbour's.
    #[inline(always)]
    pub fn across(self, bits: u64) -> [u64; 3] {
        [(bits & !self.last_col) << 1, bits, (bits & !self.first_col) >> 1]
    }

    /// For each cell: its upper neighbour's bit, its own, and its lower neighbour's.
    #[inline(always)]
    pub fn down(self, bits: u64) -> [u64; 3] {
        [bits.unbounded_shl(self.cols) & self.all, bits, bits.unbounded_shr(self.cols)]
    }
}
