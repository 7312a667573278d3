//! Making and simplifying border cases.

use std::collections::BTreeSet;
use std::ops::Range;

use fastrand::Rng;

use super::colours::{palette, recoloured, renumbered};
use super::{Border, Case, MAX_COLOUR, symptoms};
use crate::contract::{Bounds, Cases, ChosenCases, Condition, Domain, Family, Space};
use crate::grid::{Grid, Pos, Shape};
use crate::support::text::counted;

/// Colours at the limits of narrow integers and of the caches for boxed ones.
const CRITICAL_COLOURS: [u16; 8] = [127, 128, 255, 256, 257, 512, 999, 1000];

/// Colours that read alike when joined as text, and that agree in their low bits.
const KINDRED_COLOURS: [[u16; 4]; 3] = [[1, 11, 111, 1], [1, 12, 2, 21], [256, 512, 768, 128]];

/// A grid with an inside cell, a border cell that only `other` exposes, and a second component.
fn specimen(own: u16, other: u16, paint: u16) -> Case {
    const LAYOUT: [&[u8; 6]; 3] = [b"....#.", b"...###", b"....##"];
    let grid =
        Grid::from_fn(Shape::new(3, 6), |pos| if LAYOUT[pos.row][pos.col] == b'#' { other } else { own });
    Case::of(grid, Pos::default(), paint)
}

impl Cases for Border {
    const CORRIDOR: usize = 1;

    fn plain(walls: &Grid<bool>, at: Pos, _: Bounds) -> Case {
        Case::of(walls.map(|wall| 1 + u16::from(wall)), at, 3)
    }

    fn random_case(walls: &Grid<bool>, _: Bounds, rng: &mut Rng) -> Case {
        let style = rng.u8(..4);
        let mut colour = || match style {
            0 | 1 => rng.u16(1..=5),
            2 if rng.bool() => CRITICAL_COLOURS[rng.usize(..CRITICAL_COLOURS.len())],
            _ => rng.u16(1..=MAX_COLOUR),
        };
        let [own, fresh_paint, others @ ..] = [(); 6].map(|()| colour());
        let others = others.map(|other| if other == own { own % MAX_COLOUR + 1 } else { other });
        let variety = rng.u8(..8);
        let grid = walls.map(|wall| match variety {
            _ if !wall => own,
            0 => rng.u16(1..=MAX_COLOUR),
            1..=3 => others[rng.usize(..others.len())],
            _ => others[0],
        });
        let starts = [(); 4].map(|()| grid.shape().pos(rng.usize(..grid.shape().cells())));
        let at = starts.into_iter().find(|&pos| !walls[pos]).filter(|_| rng.u8(..8) > 0).unwrap_or(starts[0]);
        let paint = match rng.u8(..8) {
            0 => grid[at],
            1 | 2 => others[0],
            _ => fresh_paint,
        };
        Case::of(grid, at, paint)
    }

    /// Colours that look alike, lie close, are all different, or follow their place.
    fn unusual_case(walls: &Grid<bool>, bounds: Bounds, rng: &mut Rng) -> Case {
        let (case, shape) = (Self::random_case(walls, bounds, rng), walls.shape());
        let (style, step, own) = (rng.u8(..8), rng.usize(1..=8), case.start_cell());
        let kin = KINDRED_COLOURS[rng.usize(..KINDRED_COLOURS.len())];
        let kin_own = kin[rng.usize(..kin.len())];
        let grid = Grid::from_fn(shape, |pos| match style {
            0 | 1 if walls[pos] => kin[rng.usize(..kin.len())],
            0 | 1 => kin_own,
            2 if walls[pos] => own.saturating_add_signed(rng.i16(-2..=2)).clamp(1, MAX_COLOUR),
            3 if walls[pos] => 1 + (shape.index(pos) % usize::from(MAX_COLOUR)) as u16,
            4 => 1 + ((pos.row / step + pos.col / step) % usize::from(MAX_COLOUR)) as u16,
            _ => case.grid[pos],
        });
        Case { grid, ..case }
    }

    fn cell_from(number: u16, _: Bounds) -> u16 {
        // Mostly a few colours, so that components form; the top bit opens up all of them.
        1 + if number < 0x8000 { number % 4 } else { (number - 0x8000) % MAX_COLOUR }
    }

    fn repaint(case: &mut Case, number: u16) {
        case.play.paint = Self::cell_from(number, Bounds::default());
    }

    fn repair(_: &mut Case, _: Domain) {}

    fn ground_and_wall(case: &Case) -> [u16; 2] {
        let own = case.start_cell();
        let other = case.grid.cells().iter().copied().find(|&colour| colour != own);
        [own, other.unwrap_or(own % MAX_COLOUR + 1)]
    }

    fn shifted(case: &Case, role: usize, by: isize, _: &mut Rng) -> Option<Case> {
        let shift =
            |colour: u16| usize::from(colour).saturating_add_signed(by).clamp(1, MAX_COLOUR.into()) as u16;
        Some(match Self::ground_and_wall(case).get(role) {
            Some(&old) => Case {
                grid: case.grid.map(|colour| if colour == old { shift(old) } else { colour }),
                play: case.play,
            },
            None => Case::of(case.grid.clone(), case.play.at, shift(case.play.paint)),
        })
    }

    fn family(_: Bounds, colours: u16) -> Family<Self> {
        let (symbols, paints) = ((1..=colours).collect(), (1..=colours + 1).collect());
        Family {
            name: counted(colours.into(), "colour"),
            symbols,
            is_distinct: false,
            paints,
            start: None,
            settle: None,
            keeps: None,
        }
    }

    fn relatives(case: &Case, domain: Domain) -> Vec<Family<Self>> {
        let own = case.start_cell();
        let mut symbols: Vec<_> =
            case.grid.cells().iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
        if symbols.len() == 1 {
            symbols.push(own % MAX_COLOUR + 1);
        }
        let own_colours = Family {
            symbols,
            paints: vec![case.play.paint],
            start: Some(own),
            ..Self::family(Bounds::of(domain), 1)
        };
        let small_colours =
            [2, 3].map(|colours| Family { start: Some(1), ..Self::family(Bounds::of(domain), colours) });
        [own_colours].into_iter().chain(small_colours).collect()
    }

    fn clear(case: &mut Case, cells: Range<usize>) {
        let own = case.start_cell();
        case.grid.cells_mut()[cells].fill(own);
    }

    fn simpler_values(case: &Case) -> Vec<Case> {
        let (own, colours) = (case.start_cell(), palette(case));
        let lowest = colours.first().copied().unwrap_or(1);
        let mut simpler = vec![renumbered(case), recoloured(case, |colour| colour + 1 - lowest)];
        for &other in colours.iter().filter(|&&colour| colour != own).take(3) {
            simpler.push(Case {
                grid: case.grid.map(|cell| if cell == own { own } else { other }),
                play: case.play,
            });
        }
        let lower = |colour: u16| {
            let steps =
                std::iter::successors(Some(colour / 2), |step| Some(step / 2)).take_while(|&step| step > 0);
            (1..colour.min(4)).chain(steps.map(move |step| colour - step))
        };
        for &old in colours.iter().rev().take(6) {
            simpler.extend(
                lower(old).map(|new| recoloured(case, |colour| if colour == old { new } else { colour })),
            );
        }
        simpler.extend(lower(case.play.paint).map(|paint| Case::of(case.grid.clone(), case.play.at, paint)));
        simpler
    }

    fn complexity(case: &Case) -> u64 {
        let own = case.start_cell();
        let foreign = case.grid.cells().iter().filter(|&&cell| cell != own).count() as u64;
        let values: u64 = palette(case).into_iter().map(u64::from).sum();
        // Few foreign cells first, then small colours, then the component as colour 1.
        foreign << 40 | values << 20 | u64::from(own) << 10 | u64::from(case.play.paint)
    }

    fn conditions(case: &Case) -> Vec<Condition<Self>> {
        symptoms::conditions(case)
    }

    fn with_other_values(case: &Case) -> impl Iterator<Item = Case> {
        symptoms::with_other_values(case)
    }
}

impl ChosenCases for Border {
    fn cell_number(cell: u16) -> u16 {
        0x8000 + cell - 1
    }

    fn small_spaces(Bounds { domain, .. }: Bounds) -> Vec<Space<Self>> {
        let (two, three) = (Self::family(Bounds::of(domain), 2), Self::family(Bounds::of(domain), 3));
        let tiny =
            Shape::up_to(6).map(|shape| if shape.cells() <= 4 { three.at(shape) } else { two.at(shape) });
        let larger = [(3, 3), (2, 4), (4, 2)].map(|(rows, cols)| two.at(Shape::new(rows, cols)));
        tiny.chain(larger).flatten().collect()
    }

    /// Every colour as the component, as its neighbour and as the paint. The other two roles take
    /// the smallest and the largest colours, so that every difference between two occurs as well.
    fn value_cases(_: Bounds) -> Vec<Case> {
        let roles = |colour: u16| {
            let unlike = |other: u16| if other == colour { 500 } else { other };
            let (one, two, top) = (unlike(1), unlike(2), unlike(MAX_COLOUR));
            [
                specimen(colour, one, two),
                specimen(colour, one, colour),
                specimen(one, colour, two),
                specimen(two, colour, one),
                specimen(one, two, colour),
                specimen(one, colour, colour),
                specimen(top, colour, one),
                specimen(one, colour, top),
                specimen(top, one, colour),
            ]
        };
        (1..=MAX_COLOUR).flat_map(roles).collect()
    }

    /// Every colour at once round a small component and beside a large one, a colour for each column, the most dead ends, and the most holes.
    fn extreme_cases(side: usize) -> Vec<Case> {
        let shape = Shape::new(side, side);
        let colour = |number: usize| 1 + (number % usize::from(MAX_COLOUR)) as u16;
        let is_spine = |pos: Pos| pos.col == 0 || pos.row % 3 == 1;
        let layouts: [&dyn Fn(Pos) -> u16; 6] = [
            &|pos| if pos.row.max(pos.col) < 4 { 1 } else { colour(shape.index(pos)) },
            &|pos| if pos.row.max(pos.col) < 4 { MAX_COLOUR } else { colour(shape.index(pos)) },
            &|pos| if is_spine(pos) { 1 } else { colour(shape.index(pos)) },
            &|pos| colour(pos.col / 3),
            &|pos| 1 + u16::from(!is_spine(pos) && (pos.col + pos.row / 3) % 2 == 1),
            &|pos| 1 + u16::from(pos.row % 2 == 0 && (pos.col + pos.row / 2) % 2 == 0),
        ];
        layouts.map(|layout| Case::of(Grid::from_fn(shape, layout), shape.clamp(Pos::new(1, 1)), 7)).into()
    }

    fn with_values(values: [usize; 3]) -> Option<Case> {
        let [own, other, paint] =
            values.map(|value| u16::try_from(value).ok().filter(|colour| (1..=MAX_COLOUR).contains(colour)));
        Some(specimen(own?, other?, paint?))
    }
}
