//! The grid with the distance to the nearest gate in each room that can reach one.

use crate::grid::bits::Plane;
use crate::grid::search::distances;
use crate::grid::{Grid, SIDES};
use crate::problems::described::Case;

const ROOM: i32 = i32::MAX;
const GATE: i32 = 0;

pub fn reference(Case { grid, .. }: &Case) -> Grid<i32> {
    let steps = distances(grid.shape(), grid.places_of(GATE), &SIDES, |_, next| grid[next] == ROOM);
    Grid::from_fn(grid.shape(), |pos| steps[pos].map_or(grid[pos], |steps| steps as i32))
}

pub fn second(Case { grid, .. }: &Case) -> Grid<i32> {
    let (gates, mut filled) = (Plane::of(grid, |cell| cell == GATE), grid.clone());
    for (steps, wave) in (0..).zip(gates.waves::<false>(Plane::of(grid, |cell| cell == ROOM))) {
        wave.places().for_each(|pos| filled[pos] = steps);
    }
    filled
}
