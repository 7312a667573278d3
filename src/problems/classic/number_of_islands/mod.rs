//! How many regions of land there are.

use crate::grid::runs::Components;
use crate::grid::search::regions;
use crate::problems::described::Case;

const LAND: i32 = b'1' as i32;

pub fn reference(Case { grid, .. }: &Case) -> usize {
    regions(&grid.map(|cell| cell == LAND)).len()
}

pub fn second(Case { grid, .. }: &Case) -> usize {
    Components::of(&grid.map(|cell| cell == LAND)).areas().count()
}
