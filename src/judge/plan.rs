//! Which cases a campaign runs, and in what order. A seed fixes all of it.

use std::time::Duration;

use fastrand::Rng;

use crate::cases::corpus;
use crate::cases::generate;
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

/// The solver's time after which a stage is cut short, unless there is a budget. An ordinary
/// solution in a slow language stays within it.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The stage may take this long, however late it starts.
    own_ms: u64,
    /// It may also go on until this much has been spent in all.
    until_ms: u64,
}

impl Allowance {
    pub fn end(self, spent: Duration) -> Duration {
        (spent + Duration::from_millis(self.own_ms)).max(Duration::from_millis(self.until_ms))
    }
}

pub struct Stage<P: Cases> {
    pub name: &'static str,
    pub work: Work<P>,
    /// A stage without one is never cut short, since no pass may go without it.
    pub allowance: Option<Allowance>,
}

impl<P: Cases> Work<P> {
    fn cases(cases: impl Iterator<Item = Case<P>> + 'static) -> Self {
        Self::Cases(Box::new(cases))
    }

    fn timed(cases: impl Iterator<Item = Case<P>> + 'static) -> Self {
        Self::Timed(Box::new(cases))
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
    // Of the larger shapes, a sample is enough.
    let nearly_open =
        [(3, 4, 1), (4, 3, 1), (3, 5, 1), (5, 3, 1), (4, 4, 1), (4, 5, 5), (5, 4, 5), (5, 5, 7)]
            .into_iter()
            .flat_map(|(rows, cols, stride)| generate::nearly_open(Shape::new(rows, cols)).step_by(stride));
    let stage = |name, [own_ms, until_ms]: [u64; 2], work| Stage {
        name,
        work,
        allowance: Some(Allowance { own_ms, until_ms }),
    };
    vec![
        Stage { name: "examples", work: Work::cases(examples.into_iter()), allowance: None },
        Stage { name: "tiny boards", work: Work::Exhaust(tiny), allowance: None },
        stage("size ladders", [700, 0], Work::Ladders),
        stage("small random boards", [400, 1500], Work::cases(random(rng.fork(), domain, 9, 100, 32))),
        stage("cell values", [2000, 0], Work::cases(P::value_cases().into_iter())),
        stage("stress boards", [1500, 2700], Work::timed(generate::stress().chain(large))),
        stage("nearly open boards", [200, 3000], Work::cases(nearly_open)),
        stage("medium random boards", [150, 3200], Work::cases(random(rng.fork(), domain, 20, 100, 8))),
        stage(
            "large random boards",
            [150, 3500],
            Work::timed(random(rng.fork(), domain, JUDGED_SIDE, 200, 1)),
        ),
        stage("small boards", [150, 3900], Work::Exhaust(small)),
    ]
}

/// The cases of the default campaign that need no timing, the cheap ones first.
pub fn all_cases<P: Cases>(domain: Domain) -> impl Iterator<Item = Case<P>> {
    stages(domain, &mut Rng::with_seed(0)).into_iter().flat_map(|stage| -> Stream<P> {
        match stage.work {
            Work::Cases(cases) | Work::Timed(cases) => cases,
            Work::Exhaust(spaces) => Box::new(spaces.into_iter().flat_map(Space::cases)),
            Work::Ladders => Box::new(std::iter::empty()),
        }
    })
}

/// What a budget buys beyond [`stages`]: more random boards, and the next shape in full.
pub fn deeper<P: Cases>(domain: Domain, round: usize, rng: &mut Rng) -> Vec<Work<P>> {
    let family = P::family(domain.min(Domain::Played), 2);
    let next_shape = Shape::up_to(12).filter(|shape| shape.cells() > TINY_CELLS).nth(round);
    vec![
        Work::cases(random(rng.fork(), domain, 9, 400, 64)),
        Work::cases(random(rng.fork(), domain, 20, 400, 16)),
        Work::timed(random(rng.fork(), domain, JUDGED_SIDE, 1000, 1)),
        Work::Exhaust(next_shape.and_then(|shape| family.at(shape)).into_iter().collect()),
    ]
}
