//! Labels every region of blank cells at the first flood; a click then opens its region and the rim.

use std::hint::select_unpredictable;

use crate::contract::{Kernel, Move};
use crate::grid::runs::{Components, Touch};
use crate::grid::{Pos, Shape};
use crate::problems::reveal::{BLANK, EXPLODED, HIDDEN, MINE, Reveal, SHOWN};

#[derive(Default)]
pub struct UnionFind {
    shape: Shape,
    /// 1 for each mine, with a margin of one cell all round and two spare cells at the end.
    mines: Vec<u8>,
    /// The sum of each three neighbouring entries of `mines`.
    row_sums: Vec<u8>,
    /// Whether the fields below are those of the loaded board.
    is_labelled: bool,
    /// The board with every hidden cell revealed.
    opened: Vec<u8>,
    /// Whether a cell is hidden and has no mine beside it.
    blank: Vec<bool>,
    regions: Components,
}

impl UnionFind {
    fn label(&mut self, cells: &[u8]) {
        let (cols, width) = (self.shape.cols, self.shape.cols + 2);
        for (row, counts) in self.opened.chunks_exact_mut(cols).enumerate() {
            sum_of_three(counts, &self.row_sums[row * width..], width);
        }
        for ((opened, blank), &cell) in self.opened.iter_mut().zip(&mut self.blank).zip(cells) {
            let count = *opened;
            let shown = if count == 0 { BLANK } else { SHOWN[1] - 1 + count };
            *blank = (cell == HIDDEN) & (count == 0);
            *opened = if cell == HIDDEN { shown } else { cell };
        }
        self.regions.label(self.blank.chunks_exact(cols), Touch::SidesAndCorners);
        self.is_labelled = true;
    }

    fn flood(&mut self, board: &mut [u8], click: Pos) {
        if !self.is_labelled {
            self.label(board);
        }
        let Shape { rows, cols } = self.shape;
        for run in self.regions.at(click) {
            let (start, end) = (run.cols().start.saturating_sub(1), (run.cols().end + 1).min(cols));
            for row in run.row().saturating_sub(1)..(run.row() + 2).min(rows) {
                let rim = row * cols + start..row * cols + end;
                board[rim.clone()].copy_from_slice(&self.opened[rim]);
            }
        }
    }
}

impl Kernel<Reveal> for UnionFind {
    fn reserve(&mut self, shape: Shape) {
        self.regions.reserve(shape);
    }

    fn load_cells(&mut self, shape: Shape, cells: &[u8]) {
        let Shape { rows, cols } = shape;
        let width = cols + 2;
        if self.shape != shape {
            self.shape = shape;
            self.mines.clear();
            self.mines.resize((rows + 2) * width + 2, 0);
            self.row_sums.resize((rows + 2) * width, 0);
            self.opened.resize(shape.cells(), 0);
            self.blank.resize(shape.cells(), false);
        }
        for (mines, cells) in self.mines[width + 1..].chunks_mut(width).zip(cells.chunks_exact(shape.cols)) {
            mines.iter_mut().zip(cells).for_each(|(mine, &cell)| *mine = u8::from(cell == MINE));
        }
        // A 3x3 sum is a sum across followed by a sum down, and both are flat loops.
        sum_of_three(&mut self.row_sums, &self.mines, 1);
        self.is_labelled = false;
    }

    #[inline(always)]
    fn apply(&mut self, board: &mut [u8], Move { at, .. }: Move<Reveal>) {
        let (click, width) = (self.shape.index(at), self.shape.cols + 2);
        let sums = &self.row_sums[at.row * width + at.col..][..=2 * width];
        let mines = usize::from(sums[0] + sums[width] + sums[2 * width]);
        // A mine counts itself, so its sum is never 0.
        if mines == 0 {
            return self.flood(board, at);
        }
        board[click] = select_unpredictable(board[click] == MINE, EXPLODED, SHOWN[mines]);
    }
}

#[inline]
fn sum_of_three(sums: &mut [u8], values: &[u8], distance: usize) {
    let terms = values.iter().zip(&values[distance..]).zip(&values[2 * distance..]);
    sums.iter_mut().zip(terms).for_each(|(sum, ((a, b), c))| *sum = a + b + c);
}
