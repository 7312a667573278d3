//! How many cells of land have no way over land to the edge.

use crate::grid::bits::Plane;
use crate::grid::search::regions;
use crate::problems::described::Case;

pub fn reference(Case { grid, .. }: &Case) -> usize {
    let islands = regions(&grid.map(|cell| cell == 1));
    islands
        .iter()
        .filter(|island| !island.iter().any(|&pos| grid.shape().is_on_edge(pos)))
        .map(Vec::len)
        .sum()
}

pub fn second(Case { grid, .. }: &Case) -> usize {
    let mut land = Plane::of(grid, |cell| cell == 1);
    land.drain(grid.shape().edge());
    land.count()
}
