//! Running the plan against one solver, up to a verdict.
//!
//! The stages take turns, in slices that double. The order is thus fixed whatever the solver's
//! speed, and a campaign that is cut short has run about the same share of each kind.

mod notes;
mod steering;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use fastrand::Rng;
pub use notes::on_wider_domain;
pub use steering::{Insight, Steered};

use super::confirm::{self, ConfirmedFailure};
use super::diagnose::{Diagnosis, diagnose};
use super::growth::{self, Timing};
use super::knowledge::Judged;
use super::plan::{self, Stage};
use super::solver::Halt;
use super::{Backlog, Judge, RawFailure};
use crate::grid::Shape;
use crate::problem::{Bounds, Case};

/// The solver's own time after which a plan without a budget is cut short.
pub const CAP: Duration = Duration::from_secs(60);

const LADDERS: &str = "size ladders";

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub bounds: Bounds,
    pub seed: u64,
    /// Search for this long: beyond the plan if there is time, and not to its end if there is not.
    pub budget: Option<Duration>,
    pub cap: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self { bounds: Bounds::default(), seed: 0, budget: None, cap: CAP }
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
    /// The solver's own time on the cases that every solver gets.
    pub plan_time: Duration,
    pub steered: Option<Steered>,
    /// The stages that ran out of time.
    pub cut_short: Vec<&'static str>,
}

pub struct Outcome<P: Judged> {
    pub coverage: Coverage,
    pub failure: Option<(ConfirmedFailure<P>, Diagnosis)>,
    pub notes: Vec<String>,
    /// The times on open boards, where they grow faster than the board.
    pub slow_growth: Vec<Timing>,
}

/// Why a stage ended before its last case.
enum Stop<P: Judged> {
    OutOfTime,
    Failed(Box<ConfirmedFailure<P>>),
    Halted(Halt),
}

impl<P: Judged> From<Halt> for Stop<P> {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

/// When the search must end.
#[derive(Clone, Copy)]
enum Cutoff {
    Never,
    Clock(Instant),
    SolverTime(Duration),
}

impl Cutoff {
    fn has_passed(self, solver_time: Duration) -> bool {
        match self {
            Self::Never => false,
            Self::Clock(deadline) => Instant::now() >= deadline,
            Self::SolverTime(allowed) => solver_time >= allowed,
        }
    }
}

struct Campaign<'a, 'solver, P: Judged> {
    judge: &'a mut Judge<'solver, P>,
    bounds: Bounds,
    cutoff: Cutoff,
    outcome: Outcome<P>,
}

/// Judges a solver. The cases in `first` go before the plan.
pub fn run<P: Judged>(
    judge: &mut Judge<P>,
    settings: Settings,
    first: &[Case<P>],
) -> Result<Outcome<P>, Halt> {
    run_with_insight(judge, settings, first, None)
}

/// As [`run`], and then with a search that the solution's own code steers.
pub fn run_with_insight<P: Judged>(
    judge: &mut Judge<P>,
    settings: Settings,
    first: &[Case<P>],
    insight: Option<Insight<P>>,
) -> Result<Outcome<P>, Halt> {
    let outcome =
        Outcome { coverage: Coverage::default(), failure: None, notes: Vec::new(), slow_growth: Vec::new() };
    let mut campaign = Campaign { judge, bounds: settings.bounds, cutoff: Cutoff::Never, outcome };
    match campaign.run_plan(settings, first, insight) {
        Err(Stop::Halted(halt)) => return Err(halt),
        Err(Stop::Failed(failure)) => {
            let diagnosis = diagnose(campaign.judge, &failure, settings.bounds)?;
            campaign.outcome.failure = Some((*failure, diagnosis));
        }
        Ok(()) | Err(Stop::OutOfTime) => {
            campaign.outcome.notes.extend(P::note_beyond(campaign.judge, settings.bounds)?);
        }
    }
    Ok(campaign.outcome)
}

impl<P: Judged> Campaign<'_, '_, P> {
    fn run_plan(
        &mut self,
        settings: Settings,
        first: &[Case<P>],
        insight: Option<Insight<P>>,
    ) -> Result<(), Stop<P>> {
        let deadline = settings.budget.map(|budget| Instant::now() + budget);
        self.batched(&mut first.iter().cloned())?;
        for stage in plan::required(self.bounds) {
            self.take_turns(vec![stage]).map_err(|(stop, _)| stop)?;
        }

        self.cutoff = deadline.map_or(Cutoff::SolverTime(settings.cap), Cutoff::Clock);
        match self.climb_ladders() {
            Err(Stop::OutOfTime) => self.outcome.coverage.cut_short.push(LADDERS),
            other => other?,
        }
        let mut rng = Rng::with_seed(settings.seed);
        let mut stages = plan::shared(self.bounds, &mut rng);
        stages.extend(insight.iter().map(|insight| plan::own_numbers(&insight.numbers, self.bounds)));
        match self.take_turns(stages) {
            Err((Stop::OutOfTime, unfinished)) => self.outcome.coverage.cut_short.extend(unfinished),
            other => other.map_err(|(stop, _)| stop)?,
        }
        self.outcome.coverage.plan_time = self.judge.spent.time;
        let mut search = match insight.map(|insight| self.steer(insight, rng.fork())).transpose() {
            Err(Stop::OutOfTime) => {
                self.outcome.coverage.cut_short.push(steering::GUIDED);
                None
            }
            other => other?.flatten(),
        };

        for round in (0..).take_while(|_| deadline.is_some()) {
            let mut stages = plan::deeper(self.bounds, round, &mut rng);
            let done = &self.outcome.coverage.exhausted;
            stages.retain(|stage| stage.exhausts.as_ref().is_none_or(|space| !done.contains(space)));
            self.take_turns(stages).map_err(|(stop, _)| stop)?;
            if let Some(mut longer) = search.take() {
                longer.extend();
                search = self.follow(&mut longer)?.then_some(longer);
            }
        }
        Ok(())
    }

    /// Runs the stages to their ends. A stop comes with the names of those that it left unfinished.
    fn take_turns(&mut self, stages: Vec<Stage<P>>) -> Result<(), (Stop<P>, Vec<&'static str>)> {
        let mut waiting: VecDeque<_> = stages.into_iter().map(|stage| (stage, 0)).collect();
        while let Some((mut stage, mut cases_run)) = waiting.pop_front() {
            let before = self.outcome.coverage.cases;
            if let Err(stop) = self.run_slice(&mut stage) {
                let mut unfinished: Vec<_> =
                    waiting.iter().map(|(stage, _)| stage.name).chain([stage.name]).collect();
                unfinished.sort_unstable();
                unfinished.dedup();
                return Err((stop, unfinished));
            }
            cases_run += self.outcome.coverage.cases - before;
            if stage.cases.peek().is_some() {
                stage.slice *= 2;
                waiting.push_back((stage, cases_run));
            } else if let Some(space) = stage.exhausts {
                self.outcome.coverage.exhaustive_cases += cases_run;
                self.outcome.coverage.exhausted.push(space);
            }
        }
        Ok(())
    }

    fn run_slice(&mut self, stage: &mut Stage<P>) -> Result<(), Stop<P>> {
        let mut slice = stage.cases.by_ref().take(stage.slice);
        match stage.is_timed {
            true => slice.try_for_each(|case| self.climb(&[case]).map(drop)),
            false => self.batched(&mut slice),
        }
    }

    fn batched(&mut self, cases: &mut dyn Iterator<Item = Case<P>>) -> Result<(), Stop<P>> {
        let mut backlog = Backlog::new(cases);
        loop {
            self.check_time()?;
            let (count, cutoff) = (&mut self.outcome.coverage.cases, self.cutoff);
            let ended = self.judge.resume(&mut backlog, |case, actual, spent| {
                *count += 1;
                match actual {
                    Some(actual) => Break(Some(RawFailure { case: case.clone(), actual })),
                    None if cutoff.has_passed(spent.time) => Break(None),
                    None => Continue(()),
                }
            })?;
            match ended {
                Some(Some(failure)) => self.confirm(failure, Vec::new())?,
                Some(None) => return Err(Stop::OutOfTime),
                None => return Ok(()),
            }
        }
    }

    fn climb_ladders(&mut self) -> Result<(), Stop<P>> {
        for (index, ladder) in growth::ladders(self.bounds.max_side).enumerate() {
            let timings = self.climb(&ladder)?;
            if index == 0
                && let Some((note, timings)) = notes::on_growth(self.judge, &ladder, timings)?
            {
                self.outcome.notes.push(note);
                self.outcome.slow_growth = timings;
            }
        }
        Ok(())
    }

    /// Times each case alone.
    fn climb(&mut self, ladder: &[Case<P>]) -> Result<Vec<Timing>, Stop<P>> {
        let mut timings = Vec::new();
        for case in ladder {
            self.check_time()?;
            let (timing, failure) = growth::time(self.judge, case)?;
            let coverage = &mut self.outcome.coverage;
            coverage.cases += 1;
            if timing.finished && coverage.slowest.is_none_or(|slowest| timing.time > slowest.time) {
                coverage.slowest = Some(timing);
            }
            timings.push(timing);
            if let Some(failure) = failure {
                self.confirm(failure, if timings.len() > 1 { timings.clone() } else { Vec::new() })?;
                // That board takes just about the limit, so the next one decides.
                timings.iter_mut().for_each(|timing| timing.finished = true);
            }
        }
        Ok(timings)
    }

    fn check_time(&self) -> Result<(), Stop<P>> {
        if self.cutoff.has_passed(self.judge.spent.time) { Err(Stop::OutOfTime) } else { Ok(()) }
    }

    fn confirm(&mut self, failure: RawFailure<P>, timings: Vec<Timing>) -> Result<(), Stop<P>> {
        let (shape, verdict) = (failure.case.shape(), failure.actual.verdict());
        if let Some(failure) = confirm::confirm(self.judge, failure, timings, self.bounds)? {
            return Err(Stop::Failed(Box::new(failure)));
        }
        self.outcome
            .notes
            .push(format!("a {shape} case reached a limit once ({verdict}), but that did not repeat"));
        Ok(())
    }
}
