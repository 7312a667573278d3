//! The least sum of a way right and down from the first cell to the last.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::grid::{Grid, Pos};
use crate::problems::described::Case;

pub fn reference(Case { grid, .. }: &Case) -> i64 {
    let (shape, mut least) = (grid.shape(), Grid::filled(grid.shape(), 0));
    for pos in shape.positions() {
        let before = shape.neighbours(pos, &[(-1, 0), (0, -1)]).map(|before| least[before]).min();
        least[pos] = before.unwrap_or(0) + i64::from(grid[pos]);
    }
    least[shape.last()]
}

/// Dijkstra's search.
pub fn second(Case { grid, .. }: &Case) -> i64 {
    let (mut waiting, mut settled) = (BinaryHeap::from([Reverse((0, Pos::default()))]), HashSet::new());
    while let Some(Reverse((paid, pos))) = waiting.pop() {
        let paid = paid + i64::from(grid[pos]);
        if pos == grid.shape().last() {
            return paid;
        } else if settled.insert(pos) {
            waiting.extend(grid.shape().neighbours(pos, &[(1, 0), (0, 1)]).map(|next| Reverse((paid, next))));
        }
    }
    unreachable!("nothing bars the way to the last cell")
}
