//! After how many minutes no orange is fresh, or -1 if one always is.

use crate::grid::SIDES;
use crate::grid::bits::Plane;
use crate::grid::search::distances;
use crate::problems::described::Case;

const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

pub fn reference(Case { grid, .. }: &Case) -> i64 {
    let rots_after = distances(grid.shape(), grid.places_of(ROTTEN), &SIDES, |_, next| grid[next] == FRESH);
    let last = grid.places_of(FRESH).try_fold(0, |last, pos| Some(rots_after[pos]?.max(last)));
    last.map_or(-1, |minutes| minutes as i64)
}

pub fn second(Case { grid, .. }: &Case) -> i64 {
    let (rotten, fresh) = (Plane::of(grid, |cell| cell == ROTTEN), Plane::of(grid, |cell| cell == FRESH));
    let each_minute = Vec::from_iter(rotten.waves::<false>(fresh.clone()).skip(1).map(|wave| wave.count()));
    if each_minute.iter().sum::<usize>() == fresh.count() { each_minute.len() as i64 } else { -1 }
}
