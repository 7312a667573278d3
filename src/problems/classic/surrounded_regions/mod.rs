//! The board with each region of `O` that does not reach the edge turned to `X`.

use crate::grid::Grid;
use crate::grid::bits::Plane;
use crate::grid::search::regions;
use crate::problems::described::Case;

const OPEN: i32 = b'O' as i32;
const CAPTURED: i32 = b'X' as i32;

pub fn reference(Case { grid, .. }: &Case) -> Grid<i32> {
    let mut board = grid.clone();
    for region in regions(&grid.map(|cell| cell == OPEN)) {
        if !region.iter().any(|&pos| grid.shape().is_on_edge(pos)) {
            region.into_iter().for_each(|pos| board[pos] = CAPTURED);
        }
    }
    board
}

pub fn second(Case { grid, .. }: &Case) -> Grid<i32> {
    let mut enclosed = Plane::of(grid, |cell| cell == OPEN);
    enclosed.drain(grid.shape().edge());
    Grid::from_fn(grid.shape(), |pos| if enclosed.has(pos) { CAPTURED } else { grid[pos] })
}
