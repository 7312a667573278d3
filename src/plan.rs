//! Which cases a campaign runs, and in what order. A seed fixes all of it.

use std::time::Duration;

use fastrand::Rng;

use crate::corpus;
use crate::generate;
use crate::grid::Shape;
use crate::problem::{Case, Cases, Domain, JUDGED_SIDE, Space};

/// Corpus entries up to this size come first. An exponential search still finishes them.
const EXAMPLE_CELLS: usize = 20;

/// Spaces up to this size come before the large boards, the others after.
const TINY_CELLS: usize = 6;

type Stream<P> = Box<dyn Iterator<Item = Case<P>>>;

pub enum Work<P: Cases> {
    Cases(Stream<P>),
    /// Cases that are timed one by one.
    Timed(Stream<P>),
    Exhaust(Vec<Space<P>>),
    Ladders,
}

pub struct Stage<P: Cases> {
    pub name: &'static str,
    pub work: Work<P>,
    /// The solver's time after which the stage is cut short, unless there is a budget. An ordinary
    /// solution in a slow language needs a fraction of it.
    pub allowance: Duration,
}

impl<P: Cases> Stage<P> {
    fn new(name: &'static str, allowance_ms: u64, work: Work<P>) -> Self {
        Self { name, work, allowance: Duration::from_millis(allowance_ms) }
    }

    fn cases(name: &'static str, allowance_ms: u64, cases: impl Iterator<Item = Case<P>> + 'static) -> Self {
        Self::new(name, allowance_ms, Work::Cases(Box::new(cases)))
    }
}

/// `groups` shapes with `group_len` random cases each. Cases of one shape travel together.
pub fn random<P: Cases>(
    mut rng: Rng,
    domain: Domain,
    max_side: usize,
    groups: usize,
    group_len: usize,
) -> impl Iterator<Item = Case<P>> {
    (0..groups).flat_map(move |_| {
        let shape = generate::shape(max_side, &mut rng);
        (0..group_len).map(|_| generate::case(shape, domain, &mut rng)).collect::<Vec<_>>()
    })
}

/// The default campaign. What is cheap and catches much comes first.
pub fn stages<P: Cases>(domain: Domain, rng: &mut Rng) -> Vec<Stage<P>> {
    let known = corpus::built_in_cases::<P>().into_iter().filter(|case| case.is_judged(domain));
    let (examples, large): (Vec<_>, Vec<_>) = known.partition(|case| case.shape().cells() <= EXAMPLE_CELLS);
    let (tiny, small) =
        P::small_spaces(domain).into_iter().partition(|space| space.shape.cells() <= TINY_CELLS);
    let nearly_open = [(3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (4, 5), (5, 4), (5, 5)].into_iter();
    vec![
        Stage::cases("examples", 10_000, examples.into_iter()),
        Stage::new("tiny boards", 1500, Work::Exhaust(tiny)),
        Stage::new("size ladders", 2000, Work::Ladders),
        Stage::cases("small random boards", 1000, random(rng.fork(), domain, 9, 100, 32)),
        Stage::cases("cell values", 3000, P::value_cases().into_iter()),
        Stage::new("stress boards", 3000, Work::Timed(Box::new(generate::stress().chain(large)))),
        Stage::cases(
            "nearly open boards",
            1000,
            nearly_open.flat_map(|(rows, cols)| generate::nearly_open(Shape::new(rows, cols))),
        ),
        Stage::cases("medium random boards", 750, random(rng.fork(), domain, 20, 100, 8)),
        Stage::new(
            "large random boards",
            1000,
            Work::Timed(Box::new(random(rng.fork(), domain, JUDGED_SIDE, 200, 1))),
        ),
        Stage::new("small boards", 1500, Work::Exhaust(small)),
    ]
}

/// What a budget buys beyond [`stages`]: more random boards, and the next shape in full.
pub fn deeper<P: Cases>(domain: Domain, round: usize, rng: &mut Rng) -> Vec<Stage<P>> {
    let family = P::family(domain.min(Domain::Played), 2);
    let next_shape = Shape::up_to(12).filter(|shape| shape.cells() > TINY_CELLS).nth(round);
    vec![
        Stage::cases("small random boards", 0, random(rng.fork(), domain, 9, 400, 64)),
        Stage::cases("medium random boards", 0, random(rng.fork(), domain, 20, 400, 16)),
        Stage::new(
            "large random boards",
            0,
            Work::Timed(Box::new(random(rng.fork(), domain, JUDGED_SIDE, 1000, 1))),
        ),
        Stage::new(
            "small boards",
            0,
            Work::Exhaust(next_shape.and_then(|shape| family.at(shape)).into_iter().collect()),
        ),
    ]
}
