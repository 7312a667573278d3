//! The length of the island's shore.

use crate::grid::SIDES;
use crate::grid::bits::Plane;
use crate::problems::described::Case;

pub fn reference(Case { grid, .. }: &Case) -> usize {
    let beside = grid.places_of(1).flat_map(|land| SIDES.map(|step| grid.shape().step(land, step)));
    beside.filter(|near| near.is_none_or(|near| grid[near] == 0)).count()
}

/// Each run of land, along a row or down a column, has two ends.
pub fn second(Case { grid, .. }: &Case) -> usize {
    let land = Plane::of(grid, |cell| cell == 1);
    land.across().chain(land.down()).map(|[before, own, _]| 2 * (own & !before).count_ones() as usize).sum()
}
