//! The part of a campaign that looks inside the solution.

use fastrand::Rng;

use super::{Campaign, Stop};
use crate::cases::mutate::{stretched, tiled};
use crate::grid::Shape;
use crate::judge::guided::{Probed, Search};
use crate::judge::knowledge::Judged;
use crate::judge::solver::Halt;
use crate::problem::{Case, JUDGED_SIDE};

pub const GUIDED: &str = "guided search";

/// The sides to which the slowest small board is enlarged.
const ENLARGED_SIDES: [usize; 6] = [14, 17, 21, 28, 38, JUDGED_SIDE];

/// What is known of a solution besides its answers.
pub struct Insight<'a, P: Judged> {
    /// The numbers in its source that may matter.
    pub numbers: Vec<u64>,
    /// Builds its instrumented copy. A solution that fails early never needs one.
    pub copy: Box<dyn FnOnce() -> Result<Probed<'a, P>, Halt> + 'a>,
}

/// What the guided search saw.
#[derive(Clone, Debug)]
pub struct Steered {
    pub cases: u64,
    pub lines_never_run: Vec<usize>,
}

impl<P: Judged> Campaign<'_, '_, P> {
    /// Runs the guided search, and returns it in case there is time for more.
    pub(super) fn steer<'a>(
        &mut self,
        insight: Insight<'a, P>,
        rng: Rng,
    ) -> Result<Option<Search<'a, P>>, Stop<P>> {
        self.check_time()?;
        let Ok(copy) = (insight.copy)() else {
            self.note_broken_copy();
            return Ok(None);
        };
        let mut search = Search::new(copy, self.bounds, insight.numbers, rng);
        Ok(self.follow(&mut search)?.then_some(search))
    }

    fn note_broken_copy(&mut self) {
        self.outcome
            .notes
            .push("a copy with probes does not run, so its own code did not steer the search".to_owned());
    }

    /// Gives the solution each case that the search finds worth it, and then the slowest one enlarged.
    /// Tells whether the copy still runs.
    pub(super) fn follow(&mut self, search: &mut Search<P>) -> Result<bool, Stop<P>> {
        while search.has_work_left() {
            self.check_time()?;
            let Ok(suggestion) = search.step() else {
                self.note_broken_copy();
                return Ok(false);
            };
            suggestion.map_or(Ok(()), |case| self.climb(&[case]).map(drop))?;
        }
        let steered = Steered { cases: search.cases, lines_never_run: search.lines_never_run() };
        self.outcome.coverage.steered = Some(steered);
        let Some(slowest) = search.slowest() else { return Ok(true) };
        for enlarge in [stretched, tiled] {
            let ladder = self.enlarged(slowest, enlarge);
            self.climb(&ladder)?;
        }
        Ok(true)
    }

    fn enlarged(&self, case: &Case<P>, enlarge: fn(&Case<P>, Shape) -> Case<P>) -> Vec<Case<P>> {
        let shapes = ENLARGED_SIDES.into_iter().map(|side| Shape::new(side, side));
        let mut ladder: Vec<_> =
            shapes.filter(|&shape| self.bounds.holds(shape)).map(|shape| enlarge(case, shape)).collect();
        ladder.iter_mut().for_each(|case| P::repair(case, self.bounds.domain));
        ladder
    }
}
