//! Running the plan against one solver, up to a verdict.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::confirm::{self, ConfirmedFailure, SHORT_LIMIT};
use super::diagnose::{Diagnosis, diagnose};
use super::growth::{self, Timing};
use super::plan::{self, Stage, Work};
use super::shrink;
use super::solver::{Actual, Halt};
use super::{Backlog, Judge, RawFailure};
use crate::grid::Shape;
use crate::problem::{Case, Domain, Problem};
use crate::support::text::{bare, format_duration};

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub domain: Domain,
    pub seed: u64,
    /// Search for this long: beyond the plan if there is time, and not to its end if there is not.
    pub budget: Option<Duration>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { domain: Domain::Played, seed: 0, budget: None }
    }
}

/// What a campaign tried.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    pub cases: u64,
    /// The families and shapes that were run in full, and how many cases those held.
    pub exhausted: Vec<(String, Shape)>,
    pub exhaustive_cases: u64,
    /// The slowest of the cases that were timed one by one.
    pub slowest: Option<Timing>,
    /// The stages that ran out of time.
    pub cut_short: Vec<&'static str>,
}

pub struct Outcome<P: Problem> {
    pub coverage: Coverage,
    pub failure: Option<(ConfirmedFailure<P>, Diagnosis)>,
    pub notes: Vec<String>,
    /// The times on open boards, where they grow faster than the board.
    pub slow_growth: Vec<Timing>,
}

/// Why a stage ended before its last case.
enum Stop<P: Problem> {
    OutOfTime,
    Failed(Box<ConfirmedFailure<P>>),
    Halted(Halt),
}

impl<P: Problem> From<Halt> for Stop<P> {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

/// When a stage must end.
#[derive(Clone, Copy)]
enum Cutoff {
    Clock(Instant),
    SolverTime(Duration),
}

impl Cutoff {
    fn has_passed(self, spent: Duration) -> bool {
        match self {
            Self::Clock(deadline) => Instant::now() >= deadline,
            Self::SolverTime(allowed) => spent >= allowed,
        }
    }
}

struct Campaign<'a, 'solver, P: Problem> {
    judge: &'a mut Judge<'solver, P>,
    domain: Domain,
    outcome: Outcome<P>,
}

/// Judges a solver. The cases in `first` go before the plan.
pub fn run<P: Problem>(
    judge: &mut Judge<P>,
    settings: Settings,
    first: &[Case<P>],
) -> Result<Outcome<P>, Halt> {
    let outcome =
        Outcome { coverage: Coverage::default(), failure: None, notes: Vec::new(), slow_growth: Vec::new() };
    let mut campaign = Campaign { judge, domain: settings.domain, outcome };
    match campaign.run_plan(settings, first) {
        Err(Stop::Halted(halt)) => return Err(halt),
        Err(Stop::Failed(failure)) => {
            let diagnosis = diagnose(campaign.judge, &failure, settings.domain)?;
            campaign.outcome.failure = Some((*failure, diagnosis));
        }
        Ok(()) | Err(Stop::OutOfTime) => campaign.note_wider_domain()?,
    }
    Ok(campaign.outcome)
}

impl<P: Problem> Campaign<'_, '_, P> {
    fn run_plan(&mut self, settings: Settings, first: &[Case<P>]) -> Result<(), Stop<P>> {
        self.stream(first.iter().cloned(), Cutoff::SolverTime(Duration::MAX))?;
        let mut rng = Rng::with_seed(settings.seed);
        let deadline = settings.budget.map(|budget| Instant::now() + budget);
        for Stage { name, work, allowance } in plan::stages(self.domain, &mut rng) {
            let cutoff = match (allowance, deadline) {
                (None, _) => Cutoff::SolverTime(Duration::MAX),
                (Some(_), Some(deadline)) => Cutoff::Clock(deadline),
                (Some(allowance), None) => Cutoff::SolverTime(allowance.end(self.judge.spent)),
            };
            match self.work(work, cutoff) {
                Err(Stop::OutOfTime) => self.outcome.coverage.cut_short.push(name),
                other => other?,
            }
        }
        let Some(deadline) = deadline else { return Ok(()) };
        let mut deeper = (0..).flat_map(|round| plan::deeper(settings.domain, round, &mut rng));
        deeper.try_for_each(|work| self.work(work, Cutoff::Clock(deadline)))
    }

    fn work(&mut self, work: Work<P>, cutoff: Cutoff) -> Result<(), Stop<P>> {
        match work {
            Work::Cases(cases) => self.stream(cases, cutoff),
            Work::Timed(mut cases) => cases.try_for_each(|case| self.climb([case], cutoff).map(drop)),
            Work::Exhaust(spaces) => spaces.into_iter().try_for_each(|space| {
                let (covered, before) =
                    ((space.family.name.clone(), space.shape), self.outcome.coverage.cases);
                if !self.outcome.coverage.exhausted.contains(&covered) {
                    self.stream(space.cases(), cutoff)?;
                    self.outcome.coverage.exhaustive_cases += self.outcome.coverage.cases - before;
                    self.outcome.coverage.exhausted.push(covered);
                }
                Ok(())
            }),
            Work::Ladders => growth::ladders().enumerate().try_for_each(|(index, ladder)| {
                let timings = self.climb(ladder.iter().cloned(), cutoff)?;
                if index == 0 { self.note_growth(&ladder, timings) } else { Ok(()) }
            }),
        }
    }

    fn stream(&mut self, cases: impl Iterator<Item = Case<P>>, cutoff: Cutoff) -> Result<(), Stop<P>> {
        let mut backlog = Backlog::new(cases);
        loop {
            self.check_time(cutoff)?;
            let count = &mut self.outcome.coverage.cases;
            let ended = self.judge.resume(&mut backlog, |case, actual, spent| {
                *count += 1;
                match actual {
                    Some(actual) => Break(Some(RawFailure { case: case.clone(), actual })),
                    None if cutoff.has_passed(spent) => Break(None),
                    None => Continue(()),
                }
            })?;
            match ended {
                Some(Some(finding)) => self.confirm(finding, Vec::new())?,
                Some(None) => return Err(Stop::OutOfTime),
                None => return Ok(()),
            }
        }
    }

    fn climb(
        &mut self,
        ladder: impl IntoIterator<Item = Case<P>>,
        cutoff: Cutoff,
    ) -> Result<Vec<Timing>, Stop<P>> {
        self.check_time(cutoff)?;
        // Only the user's own budget may stop a climb halfway, since its top is the point of it.
        let mut ladder = ladder.into_iter().peekable();
        let mut timings = Vec::new();
        loop {
            let in_time = std::iter::from_fn(|| ladder.next_if(|_| !cutoff.has_passed(Duration::ZERO)));
            let (climbed, finding) = growth::climb(self.judge, in_time)?;
            let coverage = &mut self.outcome.coverage;
            coverage.cases += climbed.len() as u64;
            let finished = climbed.iter().copied().filter(|timing| timing.finished);
            coverage.slowest = finished.chain(coverage.slowest).max_by_key(|timing| timing.time);
            timings.extend(climbed);
            let Some(finding) = finding else { break };
            self.confirm(finding, if timings.len() > 1 { timings.clone() } else { Vec::new() })?;
            // That board takes just about the limit, so the next one decides.
            timings.iter_mut().for_each(|timing| timing.finished = true);
        }
        if ladder.peek().is_some() { Err(Stop::OutOfTime) } else { Ok(timings) }
    }

    fn check_time(&self, cutoff: Cutoff) -> Result<(), Stop<P>> {
        if cutoff.has_passed(self.judge.spent) { Err(Stop::OutOfTime) } else { Ok(()) }
    }

    fn confirm(&mut self, finding: RawFailure<P>, timings: Vec<Timing>) -> Result<(), Stop<P>> {
        let (shape, verdict) = (finding.case.shape(), finding.actual.verdict());
        if let Some(failure) = confirm::confirm(self.judge, finding, timings, self.domain)? {
            return Err(Stop::Failed(Box::new(failure)));
        }
        self.outcome
            .notes
            .push(format!("a {shape} case reached a limit once ({verdict}), but that did not repeat"));
        Ok(())
    }

    /// Notes time that grows much faster than the board.
    fn note_growth(&mut self, ladder: &[Case<P>], mut timings: Vec<Timing>) -> Result<(), Stop<P>> {
        let Some(half) = timings.len().checked_sub(3) else { return Ok(()) };
        let top = half + 2;
        let is_steep = |timings: &[Timing]| {
            timings[top].time >= Duration::from_millis(5)
                && growth::exponent(timings[half], timings[top]) >= 1.6
        };
        // A collector or a compiler can inflate one measurement, so take the best of three.
        for index in [top, half, top] {
            if is_steep(&timings) && self.judge.one(&ladder[index])?.is_none() {
                timings[index].time = timings[index].time.min(self.judge.last_time());
            }
        }
        if is_steep(&timings) && timings[top].finished {
            let (from, to) = (timings[half], timings[top]);
            let rate =
                if growth::exponent(from, to) < 2.5 { "about quadratic" } else { "worse than quadratic" };
            self.outcome.notes.push(format!(
                "time is {rate} in the number of cells ({} at {}, {} at {}); linear is possible",
                format_duration(from.time),
                from.shape,
                format_duration(to.time),
                to.shape,
            ));
            self.outcome.slow_growth = timings;
        }
        Ok(())
    }

    /// Notes the smallest difference on boards that the solution is not held to.
    fn note_wider_domain(&mut self) -> Result<(), Halt> {
        let domain = self.domain;
        if !P::HAS_DOMAINS || domain == Domain::Any || !self.judge.solver().can_interrupt() {
            return Ok(());
        }
        let family = P::family(Domain::Any, 0);
        let tiny = Shape::up_to(3).filter_map(|shape| family.at(shape)).flat_map(|space| space.cases());
        let cases = tiny
            .chain(plan::random(Rng::with_seed(0), Domain::Any, 5, 20, 32))
            .filter(|case| !case.is_judged(domain));
        let deadline = Instant::now() + 2 * SHORT_LIMIT;
        let difference = self.judge.with_limit(SHORT_LIMIT, |judge| {
            let first_failure = |case: &Case<P>, actual: Option<Actual>, _| -> ControlFlow<_> {
                match actual {
                    None if Instant::now() < deadline => Continue(()),
                    actual => Break(actual.map(|actual| RawFailure { case: case.clone(), actual })),
                }
            };
            judge
                .search(cases, first_failure)?
                .flatten()
                .map(|finding| shrink::descend(judge, finding, Domain::Any, deadline))
                .transpose()
        })?;
        if let Some(RawFailure { case, actual }) = difference {
            let compact = |grid: serde_json::Value| {
                let row = |row: &serde_json::Value| {
                    row.as_array().into_iter().flatten().map(bare).collect::<String>()
                };
                grid.as_array().into_iter().flatten().map(row).collect::<Vec<_>>().join("/")
            };
            let (board, expected) =
                (compact(Case::<P>::grid_json(&case.grid)), compact(Case::<P>::grid_json(&case.expected())));
            let gives = if let Actual::Grid(_) = actual {
                compact(actual.json::<P>())
            } else {
                "no board".to_owned()
            };
            self.outcome.notes.push(format!(
                "differs outside the {domain} domain: {board} @{},{} gives {gives}, not {expected} (a failure only under --domain any)",
                case.play.at.row, case.play.at.col,
            ));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
