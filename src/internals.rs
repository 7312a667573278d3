//! What this repository's own binary, fuzz targets and benchmarks use. It is no part of the public
//! API, and changes without notice.

use crate::bits::Backend;
pub use crate::border::Border;
#[cfg(feature = "cli")]
pub use crate::cli::main;
pub use crate::corpus::built_in_cases;
pub use crate::generate::plain;
pub use crate::grid::{Grid, Pos, Shape, Symmetry};
pub use crate::oracle::{
    Agreement, Solution, Survivors, assert_parsers_sound, case_seeds, solution_case, text_seeds,
};
pub use crate::pattern::Pattern;
pub use crate::problem::{Case, Kernel, Move, Problem, Rules};
pub use crate::reveal::Reveal;

/// The reveal bitset on each back end that this processor has.
pub fn reveal_bitsets() -> impl Iterator<Item = (&'static str, Box<dyn Kernel<Reveal>>)> {
    Backend::available()
        .map(|backend| (backend.name(), Box::new(crate::reveal::bitset::Bitset::on(backend)) as _))
}

/// The border bitset on each back end that this processor has.
pub fn border_bitsets() -> impl Iterator<Item = (&'static str, Box<dyn Kernel<Border>>)> {
    Backend::available()
        .map(|backend| (backend.name(), Box::new(crate::border::bitset::Bitset::on(backend)) as _))
}

pub fn parts<P: Rules>(case: &Case<P>) -> (&Grid<P::Cell>, Move<P>) {
    (&case.grid, case.play)
}

pub fn turned<P: Rules>(case: &Case<P>, symmetry: Symmetry) -> Case<P> {
    case.turned(symmetry)
}
