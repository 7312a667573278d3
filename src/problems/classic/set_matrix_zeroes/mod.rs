//! The matrix with zeros all along each row and column that has one.

use crate::grid::{Grid, Pos};
use crate::problems::described::Case;

pub fn reference(Case { grid, .. }: &Case) -> Grid<i32> {
    let shape = grid.shape();
    let (mut in_row, mut in_col) = (vec![false; shape.rows], vec![false; shape.cols]);
    for zero in shape.positions().filter(|&pos| grid[pos] == 0) {
        (in_row[zero.row], in_col[zero.col]) = (true, true);
    }
    Grid::from_fn(shape, |pos| if in_row[pos.row] || in_col[pos.col] { 0 } else { grid[pos] })
}

/// Each cell looks along its own row and column.
pub fn second(Case { grid, .. }: &Case) -> Grid<i32> {
    let shape = grid.shape();
    Grid::from_fn(shape, |Pos { row, col }| {
        let along = (0..shape.cols).map(|col| Pos::new(row, col));
        let cross = along.chain((0..shape.rows).map(|row| Pos::new(row, col)));
        grid[Pos::new(row, col)] * i32::from(cross.map(|pos| grid[pos]).all(|cell| cell != 0))
    })
}
