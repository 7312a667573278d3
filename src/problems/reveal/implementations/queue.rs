//! Breadth-first search, over counts that each mine hands to its neighbours.

use std::collections::VecDeque;

use crate::grid::{Pos, Shape};
use crate::problem::{Kernel, Move};
use crate::problems::reveal::{BLANK, EXPLODED, HIDDEN, MINE, Reveal, SHOWN};

#[derive(Default)]
pub struct Queue {
    shape: Shape,
    /// Mines around each cell, with a margin of one cell so that mines on the edge need no care.
    counts: Vec<u8>,
    blanks: VecDeque<Pos>,
}

impl Queue {
    #[inline]
    fn open(&mut self, cell: &mut u8, pos: Pos) {
        *cell = SHOWN[usize::from(self.counts[(pos.row + 1) * (self.shape.cols + 2) + pos.col + 1])];
        if *cell == BLANK {
            self.blanks.push_back(pos);
        }
    }
}

impl Kernel<Reveal> for Queue {
    fn reserve(&mut self, shape: Shape) {
        self.blanks.reserve(shape.cells());
    }

    fn load_cells(&mut self, shape: Shape, cells: &[u8]) {
        self.shape = shape;
        let width = self.shape.cols + 2;
        self.counts.clear();
        self.counts.resize((self.shape.rows + 2) * width, 0);
        for (row, cells) in cells.chunks_exact(shape.cols).enumerate() {
            for col in (0..cells.len()).filter(|&col| cells[col] == MINE) {
                for line in row..row + 3 {
                    self.counts[line * width + col..][..3].iter_mut().for_each(|count| *count += 1);
                }
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, board: &mut [u8], Move { at, .. }: Move<Reveal>) {
        let Shape { rows, cols } = self.shape;
        match &mut board[at.row * cols + at.col] {
            cell @ &mut MINE => *cell = EXPLODED,
            cell => self.open(cell, at),
        }
        while let Some(blank) = self.blanks.pop_front() {
            for row in blank.row.saturating_sub(1)..(blank.row + 2).min(rows) {
                for col in blank.col.saturating_sub(1)..(blank.col + 2).min(cols) {
                    if let cell @ &mut HIDDEN = &mut board[row * cols + col] {
                        self.open(cell, Pos { row, col });
                    }
                }
            }
        }
    }
}
