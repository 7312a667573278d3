//! Timing a solution on boards of rising size.
//!
//! An exponential search is caught on the first board that is too large for it, so the report has
//! a small board and a measured curve, and the time limit is paid once.

use std::time::Duration;

use crate::generate;
use crate::grid::{Pos, Shape};
use crate::judge::{Finding, Judge};
use crate::pattern::Pattern;
use crate::problem::{Case, Cases, Domain, JUDGED_SIDE};
use crate::shrink::without;
use crate::solver::Halt;

/// One at a time up to where exponential searches give out, then in strides.
const SIDES: [usize; 20] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 25, 35, JUDGED_SIDE];

/// The time that one board took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    pub shape: Shape,
    pub time: Duration,
    /// If not, the solution was stopped and `time` is a lower bound.
    pub finished: bool,
}

/// Ladders of the boards with the most paths through them.
pub fn ladders<P: Cases>() -> impl Iterator<Item = Vec<Case<P>>> {
    let rung = |pattern, is_central: bool, side: usize| {
        let start = if is_central { side / 2 } else { 0 };
        generate::plain::<P>(pattern, Shape::new(side, side), Pos::new(start, start))
    };
    // A paint that changes nothing defeats searches that mark cells by painting them.
    let unchanging = |case: Case<P>| Case::of(case.grid, case.play.at, P::paint_from(0));
    let mut ladders = vec![
        SIDES.map(|side| rung(Pattern::Open, false, side)),
        SIDES.map(|side| unchanging(rung(Pattern::Open, false, side))),
        SIDES.map(|side| rung(Pattern::Open, true, side)),
        SIDES.map(|side| rung(Pattern::Scatter(2), false, side)),
    ];
    ladders.dedup();
    ladders.into_iter().map(Vec::from)
}

/// Growing windows round the start of `case`, ending with the case itself.
pub fn ladder_within<P: Cases>(case: &Case<P>, domain: Domain) -> Vec<Case<P>> {
    let window = |side: usize| {
        let span = |start: usize, len: usize| {
            let first = start.saturating_sub(side / 2).min(len.saturating_sub(side));
            (0..first, (first + side).min(len)..len)
        };
        let ((above, below), (left, right)) =
            (span(case.play.at.row, case.rows()), span(case.play.at.col, case.cols()));
        let mut window = without(&without(case, &below, &right), &above, &left);
        P::repair(&mut window, domain);
        window
    };
    SIDES
        .into_iter()
        .filter(|&side| side < case.shape().longest_side())
        .map(window)
        .chain([case.clone()])
        .collect()
}

/// Times each case up to the first that fails.
pub fn climb<P: Cases>(
    judge: &mut Judge<P>,
    ladder: impl IntoIterator<Item = Case<P>>,
) -> Result<(Vec<Rung>, Option<Finding<P>>), Halt> {
    let mut rungs = Vec::new();
    for case in ladder {
        let failure = judge.one(&case)?;
        let finished = !failure.as_ref().is_some_and(|actual| actual.is_exhaustion());
        rungs.push(Rung { shape: case.shape(), time: judge.last_time(), finished });
        if let Some(actual) = failure {
            return Ok((rungs, Some(Finding { case, actual })));
        }
    }
    Ok((rungs, None))
}

/// The power of the number of cells by which time grew from one rung to another.
pub fn exponent(from: Rung, to: Rung) -> f64 {
    time_ratio(from, to).ln() / (to.shape.cells() as f64 / from.shape.cells() as f64).ln()
}

fn time_ratio(from: Rung, to: Rung) -> f64 {
    to.time.as_secs_f64() / from.time.as_secs_f64().max(1e-6)
}

/// How time grew on the way to a board that was too much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    /// Time is multiplied by this for each added row and column.
    Exponential(f64),
    /// Time grows as this power of the number of cells.
    Polynomial(f64),
}

impl Trend {
    /// The trend, if it explains why the last rung was not finished. A sudden hang has none.
    pub fn of(rungs: &[Rung]) -> Option<Self> {
        let &[.., first, second, last, stopped] = rungs else { return None };
        let (ratio, power) = (time_ratio(second, last), exponent(second, last));
        let measurable = last.time >= Duration::from_millis(2) && last.time > second.time;
        // Counting paths multiplies by more at every step, hence the allowance in the forecast.
        let explained = last.time.as_secs_f64() * ratio.powi(3) >= stopped.time.as_secs_f64();
        if stopped.finished || !measurable || !explained {
            return None;
        }
        let added_lines = (last.shape.longest_side() - second.shape.longest_side()).max(1) as f64;
        // Early rungs can be noisy, so the steeper of two spans decides.
        Some(if power.max(exponent(first, last)) >= 4.0 {
            Self::Exponential(ratio.powf(added_lines.recip()))
        } else {
            Self::Polynomial(power)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trend(first_side: usize, micros: &[u64]) -> Option<Trend> {
        let rungs = (first_side..).zip(micros).map(|(side, &micros)| Rung {
            shape: Shape::new(side, side),
            time: Duration::from_micros(micros),
            finished: micros < 2_000_000,
        });
        Trend::of(&rungs.collect::<Vec<_>>())
    }

    #[test]
    fn only_steep_growth_that_explains_the_timeout_is_exponential() {
        assert_eq!(trend(3, &[100, 1_000, 100_000, 2_000_000]), Some(Trend::Exponential(100.0)));
        assert_eq!(trend(10, &[62_500, 250_000, 1_000_000, 2_000_000]), Some(Trend::Exponential(4.0)));
        assert_eq!(trend(9, &[80, 100, 121, 2_000_000]), None);
        assert_eq!(trend(9, &[8_000, 10_000, 12_100, 2_000_000]), None);
    }
}
