//! Labels every component once; a move then paints the exposed cells of its component's runs.

use crate::contract::{Kernel, Move};
use crate::grid::Shape;
use crate::grid::runs::{Components, Touch};
use crate::problems::border::Border;

#[derive(Default)]
pub struct UnionFind {
    shape: Shape,
    /// Whether the cell above or below is missing or of another colour.
    exposed: Vec<bool>,
    components: Components,
}

impl Kernel<Border> for UnionFind {
    fn reserve(&mut self, shape: Shape) {
        self.components.reserve(shape);
    }

    fn load_cells(&mut self, shape: Shape, cells: &[u16]) {
        self.shape = shape;
        let cols = shape.cols;
        self.exposed.clear();
        self.exposed.resize(cells.len(), true);
        if let Some(below) = cells.get(2 * cols..) {
            let columns = cells.iter().zip(&cells[cols..]).zip(below);
            for (exposed, ((above, own), below)) in self.exposed[cols..].iter_mut().zip(columns) {
                *exposed = (above != own) | (below != own);
            }
        }
        self.components.label(cells.chunks_exact(shape.cols), Touch::Sides);
    }

    #[inline(always)]
    fn apply(&mut self, grid: &mut [u16], Move { at, paint }: Move<Border>) {
        for run in self.components.at(at) {
            let row_start = run.row() * self.shape.cols;
            let (first, end) = (row_start + run.cols().start, row_start + run.cols().end);
            if end - first > 2 {
                for (cell, &exposed) in grid[first + 1..end - 1].iter_mut().zip(&self.exposed[first + 1..]) {
                    *cell = if exposed { paint } else { *cell };
                }
            }
            // A run ends only at the edge or at another colour.
            grid[first] = paint;
            grid[end - 1] = paint;
        }
    }
}
