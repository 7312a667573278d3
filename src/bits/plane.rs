//! One bit per cell for a board of any size.

use std::ops::{Index, IndexMut, Range};

use crate::grid::{Pos, Shape};

/// A board cut into upright strips of 64 columns, with one word for each row of each strip.
///
/// A strip's words are consecutive, so the word above is at `-1` and the word to the left at
/// `-stride`. Empty words surround the board on all four sides: no neighbour needs an edge test,
/// and passes over the plane are flat loops that the compiler vectorises.
#[derive(Clone, Default)]
pub struct Plane {
    shape: Shape,
    stride: usize,
    words: Vec<u64>,
}

/// The cells that one word stands for.
pub struct Span {
    pub word: usize,
    pub cells: Range<usize>,
}

impl Plane {
    /// Takes the given shape. The bits are unspecified until they are written.
    #[inline]
    pub fn reshape(&mut self, shape: Shape) {
        if self.shape != shape {
            self.shape = shape;
            // At least one empty row ends each strip, and passes have no ragged tail.
            self.stride = (shape.rows + 1).next_multiple_of(8);
            self.words.clear();
            self.words.resize(self.stride * (shape.cols.div_ceil(64) + 2), 0);
        }
    }

    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    #[inline(always)]
    pub(super) fn is_wide(&self) -> bool {
        self.shape.cols > 64
    }

    #[inline(always)]
    pub(super) fn all_words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// The word and the bit of a cell.
    #[inline(always)]
    pub fn locate(&self, pos: Pos) -> (usize, usize) {
        ((pos.col / 64 + 1) * self.stride + pos.row, pos.col % 64)
    }

    /// The words, each with its cells. The result does not borrow the plane.
    #[inline(always)]
    pub fn spans(&self) -> Spans {
        Spans { shape: self.shape, stride: self.stride }
    }

    /// The strips' words, or those `offset` words away from them.
    #[inline(always)]
    fn shifted(&self, offset: isize) -> &[u64] {
        &self.words[self.stride.wrapping_add_signed(offset)..][..self.words.len() - 2 * self.stride]
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.shifted(0).iter().copied()
    }

    #[inline(always)]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut u64> {
        let end = self.words.len() - self.stride;
        self.words[self.stride..end].iter_mut()
    }

    /// Overwrites the words with one value for each item of [`Self::iter`].
    #[inline(always)]
    pub fn assign(&mut self, values: impl Iterator<Item = u64>) {
        for (word, value) in self.iter_mut().zip(values) {
            *word = value;
        }
    }

    /// For each cell: its left neighbour's bit, its own, and its right neighbour's.
    #[inline(always)]
    pub fn across(&self) -> impl Iterator<Item = [u64; 3]> {
        self.triples(self.stride as isize)
            .map(|[left, own, right]| [own << 1 | left >> 63, own, own >> 1 | right << 63])
    }

    /// For each cell: its upper neighbour's bit, its own, and its lower neighbour's.
    #[inline(always)]
    pub fn down(&self) -> impl Iterator<Item = [u64; 3]> {
        self.triples(1)
    }

    #[inline(always)]
    fn triples(&self, distance: isize) -> impl Iterator<Item = [u64; 3]> {
        let (before, own, after) = (self.shifted(-distance), self.shifted(0), self.shifted(distance));
        before.iter().zip(own).zip(after).map(|((&before, &own), &after)| [before, own, after])
    }
}

/// The words of a plane with the cells that they stand for.
#[derive(Clone, Copy)]
pub struct Spans {
    shape: Shape,
    stride: usize,
}

impl Spans {
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Span)) {
        let Shape { rows, cols } = self.shape;
        for strip in 0..cols.div_ceil(64) {
            let width = (cols - strip * 64).min(64);
            for row in 0..rows {
                let start = row * cols + strip * 64;
                visit(Span { word: (strip + 1) * self.stride + row, cells: start..start + width });
            }
        }
    }
}

impl Index<usize> for Plane {
    type Output = u64;

    #[inline(always)]
    fn index(&self, word: usize) -> &u64 {
        &self.words[word]
    }
}

impl IndexMut<usize> for Plane {
    #[inline(always)]
    fn index_mut(&mut self, word: usize) -> &mut u64 {
        &mut self.words[word]
    }
}
