//! How many cells the largest region of land has.

use crate::grid::runs::Components;
use crate::grid::search::regions;
use crate::problems::described::Case;

pub fn reference(Case { grid, .. }: &Case) -> usize {
    regions(&grid.map(|cell| cell == 1)).iter().map(Vec::len).max().unwrap_or(0)
}

pub fn second(Case { grid, .. }: &Case) -> usize {
    Components::of(&grid.map(|cell| cell == 1)).areas().fold(0, usize::max)
}
