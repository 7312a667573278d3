//! Whether the target is in a matrix whose rows follow each other in order.

use crate::problems::described::Case;

pub fn reference(case: &Case) -> bool {
    case.grid.cells().iter().any(|&cell| i64::from(cell) == case.number(0))
}

pub fn second(case: &Case) -> bool {
    case.grid.cells().binary_search_by_key(&case.number(0), |&cell| cell.into()).is_ok()
}
