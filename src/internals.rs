//! What this repository's own binary, fuzz targets and benchmarks use. It is no part of the public
//! API, and changes without notice.

#[cfg(feature = "classics")]
pub use crate::api::fuzzing::assert_classic_agrees;
pub use crate::api::fuzzing::{
    Agreement, Survivors, assert_parsers_sound, case_seeds, solution_case, text_seeds,
};
pub use crate::cases::corpus::built_in_cases;
#[cfg(feature = "cli")]
pub use crate::cli::main;
use crate::contract::{Bounds, Domain, Fault};
pub use crate::contract::{Case, Inputs, Kernel, Move, Problem, Rules};
use crate::grid::bits::Backend;
pub use crate::grid::pattern::Pattern;
pub use crate::grid::{Grid, Pos, Shape, Symmetry};
use crate::judge::Judge;
use crate::judge::campaign;
pub use crate::judge::guided::COUNTERS;
use crate::judge::solver::InProcess;
pub use crate::problems::Flagship;
pub use crate::problems::border::Border;
pub use crate::problems::reveal::Reveal;

/// What `benches/detection` needs in order to run the stages of a check one by one, and to make mutants.
#[cfg(feature = "cli")]
pub mod judging {
    pub use crate::contract::{Bounds, Column, Parameter, Question, Scalar, Signature, Type};
    pub use crate::explain::clues::Clues;
    pub use crate::explain::edited::Edited;
    pub use crate::explain::edits::{Cost, Edit, small as edits};
    pub use crate::explain::switchboard::{Switchboard, Switched, in_builds};
    pub use crate::judge::Judge;
    pub use crate::judge::campaign::{Insight, THREAD_STACK_BYTES, enlarged};
    pub use crate::judge::guided::GuidedSearch;
    pub use crate::judge::knowledge::Judged;
    pub use crate::judge::oracle::{Kernels, Oracle};
    pub use crate::judge::plan::{Depth, Numbers, Plan, Settings, Stage};
    pub use crate::judge::solver::{Halt, InProcess, Reply, Solver};
    pub use crate::problems::classic::Classic;
    pub use crate::problems::described::Described;
    pub use crate::solution::build::BuildContext;
    pub use crate::solution::build::cache::Cache;
    pub use crate::solution::find::{Candidate, Found, find};
    pub use crate::solution::insight::of as insight;
    pub use crate::solution::sandbox::Isolation;
    pub use crate::solution::source::sought::Sought;
    pub use crate::solution::worker::{Program, Variant, Worker};
}

/// The bitset on each back end that this processor has.
pub fn bitsets<P: Rules>() -> impl Iterator<Item = (&'static str, Box<dyn Kernel<P>>)> {
    Backend::available().map(|backend| (backend.name(), P::bitset_on(backend)))
}

pub fn parts<P: Rules>(case: &Case<P>) -> (&Grid<P::Cell>, Move<P>) {
    (&case.grid, case.play)
}

/// Every legal move on a case's grid, with the case's paint.
pub fn every_move<P: Rules>(case: &Case<P>) -> Vec<Move<P>> {
    let starts = case.shape().positions().filter(|&at| P::can_start(case.grid[at]));
    starts.map(|at| Move { at, ..case.play }).collect()
}

/// The case with its start moved to where the flood is largest.
pub fn widest_flood<P: Problem>(case: &Case<P>) -> Case<P> {
    let moved = every_move(case).into_iter().map(|play| Case { grid: case.grid.clone(), play });
    let flooded = |case: &Case<P>| P::reached(case).cells().iter().filter(|&&reached| reached).count();
    moved.min_by_key(|case| std::cmp::Reverse(flooded(case))).unwrap_or_else(|| case.clone())
}

/// What `gridfuzz sweep --max-cells 12` tries, in order.
pub fn swept<P: Problem>() -> impl Iterator<Item = Case<P>> {
    Shape::up_to(12)
        .filter_map(|shape| P::family(Bounds::of(Domain::Fresh), 2).at(shape))
        .flat_map(|space| space.cases())
}

/// How many cases the default campaign runs before it has seen each fault of the catalogue fail.
pub fn campaign_cases<P: Problem>() -> Vec<(&'static str, Option<u64>)> {
    let count = |fault: &Fault<P>| {
        let mut judge = Judge::new(InProcess(|case: &Case<P>| fault.answer(case)), std::time::Duration::MAX);
        let outcome = campaign::run(&mut judge, campaign::Settings::default(), &[]).ok()?;
        outcome.failure.map(|_| outcome.coverage.cases)
    };
    P::catalogue().iter().map(|fault| (fault.name, count(fault))).collect()
}

pub fn plain<P: Problem>(pattern: Pattern, shape: Shape, near: Pos) -> Case<P> {
    crate::cases::generate::plain(pattern, shape, near, Bounds::default())
}

pub fn turned<P: Rules>(case: &Case<P>, symmetry: Symmetry) -> Case<P> {
    case.turned(symmetry)
}
