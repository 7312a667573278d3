//! The cases of a user's own grid function. Only the user's reference knows their answers.
//!
//! A cell is an index into the user's values. Index 0 is open ground, and the others make walls.

use std::ops::Range;

use fastrand::Rng;

use crate::grid::{Grid, Pos, Shape};
use crate::problem::{Bounds, Case, Cases, Domain, Family, Inputs, Move, Space};
use crate::support::text::counted;

const OPEN: u16 = 0;
const WALL: u16 = 1;

/// A small shape is tried in full with as many values as keep it to this many boards.
const MOST_SMALL_BOARDS: u64 = 4096;

/// With a start cell, or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Own<const HAS_START: bool>;

impl<const HAS_START: bool> Inputs for Own<HAS_START> {
    type Cell = u16;
    type Paint = ();

    const HAS_START: bool = HAS_START;

    fn can_start(_: u16) -> bool {
        true
    }

    fn domain(_: &Grid<u16>) -> Domain {
        Domain::Fresh
    }

    fn label(cell: u16) -> String {
        cell.to_string()
    }

    fn describe(play: Move<Self>) -> String {
        if HAS_START { format!("start at {}", play.at) } else { String::new() }
    }
}

fn with_cells<const HAS_START: bool>(
    case: &Case<Own<HAS_START>>,
    change: impl Fn(u16) -> u16,
) -> Case<Own<HAS_START>> {
    Case { grid: case.grid.map(change), play: case.play }
}

impl<const HAS_START: bool> Cases for Own<HAS_START> {
    const CORRIDOR: usize = 1;

    fn plain(walls: &Grid<bool>, at: Pos) -> Case<Self> {
        Case::of(
            walls.map(|wall| if wall { WALL } else { OPEN }),
            if HAS_START { at } else { Pos::default() },
            (),
        )
    }

    fn random_case(walls: &Grid<bool>, bounds: Bounds, rng: &mut Rng) -> Case<Self> {
        let shape = walls.shape();
        let starts = [(); 4].map(|()| shape.pos(rng.usize(..shape.cells())));
        let on_ground = starts.into_iter().find(|&at| !walls[at]).filter(|_| rng.u8(..4) > 0);
        let (usual_wall, is_mixed) = (rng.u16(WALL..bounds.values), rng.bool());
        // Sometimes the walls wind and the ground is scattered, since either may be what floods.
        let is_inverted = rng.u8(..4) == 0;
        let grid = walls.map(|wall| match wall != is_inverted {
            false => OPEN,
            true if is_mixed => rng.u16(WALL..bounds.values),
            true => usual_wall,
        });
        Case { grid, ..Self::plain(walls, on_ground.unwrap_or(starts[0])) }
    }

    fn cell_from(number: u16, bounds: Bounds) -> u16 {
        number % bounds.values
    }

    fn cell_number(cell: u16) -> u16 {
        cell
    }

    fn paint_from(_: u16) {}

    fn repair(case: &mut Case<Self>, _: Domain) {
        if !HAS_START {
            case.play.at = Pos::default();
        }
    }

    fn family(_: Domain, values: u16) -> Family<Self> {
        let name = counted(values.into(), "value");
        Family { name, symbols: (0..values).collect(), paints: vec![()], start: None, settle: None }
    }

    fn small_spaces(bounds: Bounds) -> Vec<Space<Self>> {
        let richest = |shape: Shape| {
            let spaces =
                (2..=bounds.values).map_while(|values| Self::family(bounds.domain, values).at(shape));
            spaces.take_while(|space| space.len <= MOST_SMALL_BOARDS).last()
        };
        let larger = [(3, 3), (2, 4), (4, 2), (3, 4), (4, 3)].map(|(rows, cols)| Shape::new(rows, cols));
        Shape::up_to(6).chain(larger).filter_map(richest).collect()
    }

    /// Each value as a block on open ground, and as the ground round an open block.
    fn value_cases(bounds: Bounds) -> Vec<Case<Self>> {
        let block = Grid::from_fn(Shape::new(3, 4), |pos| pos.row > 0 && pos.col > 1);
        let starts = [Pos::new(0, 0), Pos::new(1, 2)].map(|at| Self::plain(&block, at));
        let roles = |value: u16| {
            let as_block = starts.iter().map(move |case| with_cells(case, |cell| cell * value));
            as_block.chain(starts.iter().map(move |case| with_cells(case, |cell| (WALL - cell) * value)))
        };
        (WALL..bounds.values).flat_map(roles).collect()
    }

    fn relatives(case: &Case<Self>, domain: Domain) -> Vec<Family<Self>> {
        let mut symbols = [case.grid.cells(), &[OPEN, WALL]].concat();
        symbols.sort_unstable();
        symbols.dedup();
        vec![Family { symbols, ..Self::family(domain, 2) }]
    }

    fn clear(case: &mut Case<Self>, cells: Range<usize>) {
        case.grid.cells_mut()[cells].fill(OPEN);
    }

    fn simpler_values(case: &Case<Self>) -> Vec<Case<Self>> {
        let highest = case.grid.cells().iter().copied().max().unwrap_or(OPEN);
        let lowered = |to: u16| with_cells(case, |cell| if cell == highest { to } else { cell });
        let swapped = with_cells(case, |cell| if cell <= WALL { WALL - cell } else { cell });
        vec![
            with_cells(case, |cell| cell.min(WALL)),
            swapped,
            lowered(highest / 2),
            lowered(highest.saturating_sub(1)),
        ]
    }

    fn complexity(case: &Case<Self>) -> u64 {
        let weight = |&cell: &u16| if cell == OPEN { 0 } else { (1 << 16) + u64::from(cell) };
        case.grid.cells().iter().map(weight).sum()
    }
}
