//! The cells in the order of a clockwise spiral from the first.

use crate::grid::{Grid, Pos};
use crate::problems::described::Case;

pub fn reference(Case { grid, .. }: &Case) -> Vec<i32> {
    let mut is_taken = Grid::filled(grid.shape(), false);
    let (mut next, mut order) = (Some((Pos::default(), (0, 1))), Vec::new());
    while let Some((pos, (down, right))) = next {
        order.push(grid[pos]);
        is_taken[pos] = true;
        let free = |step| Some((grid.shape().step(pos, step).filter(|&pos| !is_taken[pos])?, step));
        next = free((down, right)).or_else(|| free((right, -down)));
    }
    order
}

/// Takes the top row, and turns the rest to the left.
pub fn second(Case { grid, .. }: &Case) -> Vec<i32> {
    let (mut rest, mut order) = (grid.nested(|cell| cell), Vec::new());
    while let Some((top, below)) = rest.split_first() {
        order.extend(top);
        let width = below.first().map_or(0, Vec::len);
        rest = (0..width).rev().map(|col| below.iter().map(|row| row[col]).collect()).collect();
    }
    order
}
