//! The image with the region of the start's colour in a new colour.

use crate::grid::bits::Plane;
use crate::grid::search::distances;
use crate::grid::{Grid, SIDES};
use crate::problems::described::Case;

pub fn reference(case @ Case { grid, .. }: &Case) -> Grid<i32> {
    let (start, colour) = (case.place(0), case.number(2) as i32);
    let reached = distances(grid.shape(), [start], &SIDES, |_, next| grid[next] == grid[start]);
    Grid::from_fn(grid.shape(), |pos| reached[pos].map_or(grid[pos], |_| colour))
}

pub fn second(case @ Case { grid, .. }: &Case) -> Grid<i32> {
    let (old, new) = (grid[case.place(0)], case.number(2) as i32);
    let mut elsewhere = Plane::of(grid, |cell| cell == old);
    elsewhere.drain([case.place(0)]);
    Grid::from_fn(grid.shape(), |pos| if grid[pos] != old || elsewhere.has(pos) { grid[pos] } else { new })
}
