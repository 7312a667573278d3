//! From a failure seen once to a small one that repeats in a fresh solver.

use std::time::{Duration, Instant};

use super::growth::{self, Timing, Trend};
use super::shrink::{self, Shrinker};
use super::solver::{Actual, Halt, Verdict};
use super::{Judge, RawFailure};
use crate::problem::{Case, Cases, Domain};

const SHRINK_TIME: Duration = Duration::from_secs(6);

/// Less, where every attempt costs a restart or a wait.
const COSTLY_SHRINK_TIME: Duration = Duration::from_millis(2500);

/// While shrinking, a case that takes this long counts as a hang. The result gets the full limit.
pub const SHORT_LIMIT: Duration = Duration::from_millis(250);

/// A failure, with all that is needed to see it again.
#[derive(Clone, Debug)]
pub struct ConfirmedFailure<P: Cases> {
    pub case: Case<P>,
    pub actual: Actual,
    /// The earlier cases that the failure needs, where state leaks between calls.
    pub history: Vec<Case<P>>,
    pub printed: String,
    /// The times on smaller boards, where they explain the failure.
    pub growth: Vec<Timing>,
    pub repeats: bool,
}

impl<P: Cases> ConfirmedFailure<P> {
    /// The failure that `judge` has just seen.
    pub fn new(judge: &Judge<P>, RawFailure { case, actual }: RawFailure<P>) -> Self {
        Self { printed: judge.solver().printed(), ..Self::bare(case, actual) }
    }

    pub fn bare(case: Case<P>, actual: Actual) -> Self {
        Self { case, actual, history: Vec::new(), printed: String::new(), growth: Vec::new(), repeats: true }
    }
}

/// Runs cases one at a time in a fresh solver, and returns the first failure.
pub fn replay<P: Cases>(
    judge: &mut Judge<P>,
    cases: &[Case<P>],
) -> Result<Option<ConfirmedFailure<P>>, Halt> {
    judge.restart();
    for (index, case) in cases.iter().enumerate() {
        if let Some(actual) = judge.one(case)? {
            let failure = ConfirmedFailure::new(judge, RawFailure { case: case.clone(), actual });
            return Ok(Some(ConfirmedFailure { history: cases[..index].to_vec(), ..failure }));
        }
    }
    Ok(None)
}

fn alone<P: Cases>(judge: &mut Judge<P>, case: &Case<P>) -> Result<Option<ConfirmedFailure<P>>, Halt> {
    replay(judge, std::slice::from_ref(case))
}

/// Confirms and shrinks the failure that `judge` has just seen. `timings` are the times that led up
/// to it, if any.
///
/// `None` means that the failure was not the solution's fault: a limit was reached once, and
/// could not be reached again.
pub fn confirm<P: Cases>(
    judge: &mut Judge<P>,
    finding: RawFailure<P>,
    timings: Vec<Timing>,
    domain: Domain,
) -> Result<Option<ConfirmedFailure<P>>, Halt> {
    let first_failure = ConfirmedFailure::new(judge, finding.clone());
    if finding.actual.is_exhaustion() && !judge.solver().can_interrupt() {
        return Ok(Some(ConfirmedFailure {
            growth: if Trend::of(&timings).is_some() { timings } else { Vec::new() },
            ..first_failure
        }));
    }
    let history = judge.restart();
    let confirmed = if finding.actual.is_exhaustion() {
        confirm_exhaustion(judge, finding, timings, domain)?
    } else {
        confirm_at_once(judge, &finding.case, domain)?
    };
    if confirmed.is_some() {
        return Ok(confirmed);
    }
    // Memory that piles up over many cases is a leak, which LeetCode does not mind.
    if first_failure.actual.verdict() != Verdict::Memory
        && let Some(leak) = with_history(judge, &history, domain)?
    {
        return Ok(Some(leak));
    }
    Ok((!first_failure.actual.is_exhaustion())
        .then_some(ConfirmedFailure { repeats: false, ..first_failure }))
}

fn confirm_at_once<P: Cases>(
    judge: &mut Judge<P>,
    case: &Case<P>,
    domain: Domain,
) -> Result<Option<ConfirmedFailure<P>>, Halt> {
    let Some(whole) = alone(judge, case)? else { return Ok(None) };
    // Leave the shrinker several times what the failing case took.
    let patience = SHORT_LIMIT.max(4 * judge.last_time());
    let finding = RawFailure { case: case.clone(), actual: whole.actual.clone() };
    let small = judge.with_limit(patience, |judge| {
        shrink::minimise(judge, finding, domain, Instant::now() + SHRINK_TIME)
    })?;
    match alone(judge, &small.case)? {
        Some(small) if small.actual.verdict() == whole.actual.verdict() => Ok(Some(small)),
        // Leftover state misled the shrinker, so give every attempt a solver of its own.
        _ => shrink_in_isolation(judge, whole, domain).map(Some),
    }
}

fn confirm_exhaustion<P: Cases>(
    judge: &mut Judge<P>,
    mut finding: RawFailure<P>,
    mut timings: Vec<Timing>,
    domain: Domain,
) -> Result<Option<ConfirmedFailure<P>>, Halt> {
    if timings.is_empty() && finding.case.shape().longest_side() > 5 {
        let (climbed, Some(smaller)) = growth::climb(judge, growth::ladder_within(&finding.case, domain))?
        else {
            return Ok(None);
        };
        if Trend::of(&climbed).is_some() {
            // This was the second sighting, and in a new solver.
            return Ok(Some(ConfirmedFailure { growth: climbed, ..ConfirmedFailure::new(judge, smaller) }));
        }
        (finding, timings) = (smaller, climbed);
    }
    if Trend::of(&timings).is_none() {
        growth::add_half_step(judge, &finding.case, domain, &mut timings)?;
    }
    if Trend::of(&timings).is_some() {
        return Ok(
            alone(judge, &finding.case)?.map(|failure| ConfirmedFailure { growth: timings, ..failure })
        );
    }
    let patience = if finding.actual.verdict() == Verdict::Timeout { SHORT_LIMIT } else { judge.limit };
    let deadline = Instant::now() + COSTLY_SHRINK_TIME;
    let small =
        judge.with_limit(patience, |judge| shrink::minimise(judge, finding.clone(), domain, deadline))?;
    match alone(judge, &small.case)? {
        None if small.case != finding.case => alone(judge, &finding.case),
        confirmed => Ok(confirmed),
    }
}

/// Looks for the earlier cases that the last of `history` needs in order to fail.
fn with_history<P: Cases>(
    judge: &mut Judge<P>,
    history: &[Case<P>],
    domain: Domain,
) -> Result<Option<ConfirmedFailure<P>>, Halt> {
    let Some((failing, earlier)) = history.split_last() else { return Ok(None) };
    let mut recent = 1;
    loop {
        let cases =
            [&earlier[earlier.len().saturating_sub(recent)..], std::slice::from_ref(failing)].concat();
        if let Some(leak) = replay(judge, &cases)? {
            return shrink_in_isolation(judge, leak, domain).map(Some);
        } else if recent >= earlier.len() {
            return Ok(None);
        }
        recent *= 8;
    }
}

/// Shortens the history and then shrinks each case, with a fresh solver for every attempt.
fn shrink_in_isolation<P: Cases>(
    judge: &mut Judge<P>,
    mut best: ConfirmedFailure<P>,
    domain: Domain,
) -> Result<ConfirmedFailure<P>, Halt> {
    let deadline = Instant::now() + COSTLY_SHRINK_TIME;
    let verdict = best.actual.verdict();
    let sequence = |failure: &ConfirmedFailure<P>| {
        [failure.history.as_slice(), std::slice::from_ref(&failure.case)].concat()
    };
    let mut attempt = |cases: &[Case<P>]| {
        Ok::<_, Halt>(replay(judge, cases)?.filter(|failure| failure.actual.verdict() == verdict))
    };

    let mut stride = best.history.len();
    while stride > 0 && Instant::now() < deadline {
        let mut start = 0;
        while start < best.history.len() && Instant::now() < deadline {
            let mut cases = sequence(&best);
            cases.drain(start..(start + stride).min(best.history.len()));
            match attempt(&cases)? {
                Some(shorter) => best = shorter,
                None => start += stride,
            }
        }
        stride = if stride == 1 { 0 } else { stride.div_ceil(2) };
    }

    for index in (0..=best.history.len()).rev() {
        let Some(case) = sequence(&best).get(index).cloned() else { continue };
        let mut shrinker = Shrinker::new(case, domain);
        while let Some(case) =
            shrinker.propose().filter(|_| Instant::now() < deadline && index <= best.history.len())
        {
            let mut cases = sequence(&best);
            cases[index] = case.clone();
            if let Some(simpler) = attempt(&cases)? {
                shrinker.accept(case);
                best = simpler;
            }
        }
    }
    Ok(best)
}
