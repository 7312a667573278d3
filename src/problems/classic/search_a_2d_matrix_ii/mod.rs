//! Whether the target is in a matrix whose rows and columns each ascend.

pub use super::search_a_2d_matrix::reference;
use crate::grid::Pos;
use crate::problems::described::Case;

/// From the top right corner, each step rules out a row or a column.
pub fn second(case: &Case) -> bool {
    let (mut place, target) = (Some(Pos::new(0, case.cols() - 1)), case.number(0));
    while let Some(pos) = place.filter(|&pos| i64::from(case.grid[pos]) != target) {
        place = case.shape().step(pos, if i64::from(case.grid[pos]) < target { (1, 0) } else { (0, -1) });
    }
    place.is_some()
}
