//! From a failure seen once to a small one that repeats in a fresh solver.

use std::time::{Duration, Instant};

use super::growth::{self, Rung, Trend};
use super::shrink::{self, Shrinker};
use super::solver::{Actual, Halt, Verdict};
use super::{Finding, Judge};
use crate::problem::{Case, Cases, Domain};

const SHRINK_TIME: Duration = Duration::from_secs(6);

/// Less, where every attempt costs a restart or a wait.
const COSTLY_SHRINK_TIME: Duration = Duration::from_millis(2500);

/// While shrinking, a case that takes this long counts as a hang. The result gets the full limit.
pub const GLANCE: Duration = Duration::from_millis(250);

/// A failure, with all that is needed to see it again.
#[derive(Clone, Debug)]
pub struct Counterexample<P: Cases> {
    pub case: Case<P>,
    pub actual: Actual,
    /// The earlier cases that the failure needs, where state leaks between calls.
    pub history: Vec<Case<P>>,
    pub printed: String,
    /// The times on smaller boards, where they explain the failure.
    pub growth: Vec<Rung>,
    pub repeats: bool,
}

impl<P: Cases> Counterexample<P> {
    /// The failure that `judge` has just seen.
    pub fn new(judge: &Judge<P>, Finding { case, actual }: Finding<P>) -> Self {
        Self { printed: judge.solver().printed(), ..Self::bare(case, actual) }
    }

    pub fn bare(case: Case<P>, actual: Actual) -> Self {
        Self { case, actual, history: Vec::new(), printed: String::new(), growth: Vec::new(), repeats: true }
    }
}

/// Runs cases one at a time in a fresh solver, and returns the first failure.
pub fn replay<P: Cases>(judge: &mut Judge<P>, cases: &[Case<P>]) -> Result<Option<Counterexample<P>>, Halt> {
    judge.restart();
    for (index, case) in cases.iter().enumerate() {
        if let Some(actual) = judge.one(case)? {
            let failure = Counterexample::new(judge, Finding { case: case.clone(), actual });
            return Ok(Some(Counterexample { history: cases[..index].to_vec(), ..failure }));
        }
    }
    Ok(None)
}

fn alone<P: Cases>(judge: &mut Judge<P>, case: &Case<P>) -> Result<Option<Counterexample<P>>, Halt> {
    replay(judge, std::slice::from_ref(case))
}

/// Confirms and shrinks the failure that `judge` has just seen. `rungs` are the times that led up
/// to it, if any.
///
/// `None` means that the failure was not the solution's fault: a limit was reached once, and
/// could not be reached again.
pub fn confirm<P: Cases>(
    judge: &mut Judge<P>,
    finding: Finding<P>,
    rungs: Vec<Rung>,
    domain: Domain,
) -> Result<Option<Counterexample<P>>, Halt> {
    let first_sight = Counterexample::new(judge, finding.clone());
    if finding.actual.is_exhaustion() && !judge.solver().can_interrupt() {
        return Ok(Some(Counterexample {
            growth: if Trend::of(&rungs).is_some() { rungs } else { Vec::new() },
            ..first_sight
        }));
    }
    let history = judge.restart();
    let confirmed = if finding.actual.is_exhaustion() {
        confirm_exhaustion(judge, finding, rungs, domain)?
    } else {
        confirm_at_once(judge, &finding.case, domain)?
    };
    if confirmed.is_some() {
        return Ok(confirmed);
    }
    // Memory that piles up over many cases is a leak, which LeetCode does not mind.
    if first_sight.actual.verdict() != Verdict::Memory
        && let Some(leak) = with_history(judge, &history, domain)?
    {
        return Ok(Some(leak));
    }
    Ok((!first_sight.actual.is_exhaustion()).then_some(Counterexample { repeats: false, ..first_sight }))
}

fn confirm_at_once<P: Cases>(
    judge: &mut Judge<P>,
    case: &Case<P>,
    domain: Domain,
) -> Result<Option<Counterexample<P>>, Halt> {
    let Some(whole) = alone(judge, case)? else { return Ok(None) };
    // Leave the shrinker several times what the failing case took.
    let patience = GLANCE.max(4 * judge.last_time());
    let finding = Finding { case: case.clone(), actual: whole.actual.clone() };
    let small = judge
        .hurried(patience, |judge| shrink::minimise(judge, finding, domain, Instant::now() + SHRINK_TIME))?;
    match alone(judge, &small.case)? {
        Some(small) if small.actual.verdict() == whole.actual.verdict() => Ok(Some(small)),
        // Leftover state misled the shrinker, so give every attempt a solver of its own.
        _ => shrink_in_isolation(judge, whole, domain).map(Some),
    }
}

fn confirm_exhaustion<P: Cases>(
    judge: &mut Judge<P>,
    mut finding: Finding<P>,
    mut rungs: Vec<Rung>,
    domain: Domain,
) -> Result<Option<Counterexample<P>>, Halt> {
    if rungs.is_empty() && finding.case.shape().longest_side() > 5 {
        let (climbed, Some(smaller)) = growth::climb(judge, growth::ladder_within(&finding.case, domain))?
        else {
            return Ok(None);
        };
        if Trend::of(&climbed).is_some() {
            // This was the second sighting, and in a new solver.
            return Ok(Some(Counterexample { growth: climbed, ..Counterexample::new(judge, smaller) }));
        }
        (finding, rungs) = (smaller, climbed);
    }
    if Trend::of(&rungs).is_none() {
        growth::add_half_step(judge, &finding.case, domain, &mut rungs)?;
    }
    if Trend::of(&rungs).is_some() {
        return Ok(alone(judge, &finding.case)?.map(|failure| Counterexample { growth: rungs, ..failure }));
    }
    let patience = if finding.actual.verdict() == Verdict::Timeout { GLANCE } else { judge.limit };
    let deadline = Instant::now() + COSTLY_SHRINK_TIME;
    let small =
        judge.hurried(patience, |judge| shrink::minimise(judge, finding.clone(), domain, deadline))?;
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
) -> Result<Option<Counterexample<P>>, Halt> {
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
    mut best: Counterexample<P>,
    domain: Domain,
) -> Result<Counterexample<P>, Halt> {
    let deadline = Instant::now() + COSTLY_SHRINK_TIME;
    let verdict = best.actual.verdict();
    let sequence = |failure: &Counterexample<P>| {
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
