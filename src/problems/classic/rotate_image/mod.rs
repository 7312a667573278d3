//! The matrix, turned a quarter to the right.

use crate::grid::{Grid, Pos, Symmetry};
use crate::problems::described::Case;

pub fn reference(Case { grid, .. }: &Case) -> Grid<i32> {
    let last_row = grid.shape().rows - 1;
    Grid::from_fn(Symmetry::TRANSPOSE.shape(grid.shape()), |pos| grid[Pos::new(last_row - pos.col, pos.row)])
}

/// Two reflections make a rotation.
pub fn second(Case { grid, .. }: &Case) -> Grid<i32> {
    let mut turned = Symmetry::TRANSPOSE.grid(grid);
    turned.cells_mut().chunks_mut(grid.shape().rows).for_each(<[i32]>::reverse);
    turned
}
