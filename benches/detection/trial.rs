//! Giving one solver each stage of the plan apart, with the cases that a check gives it.

use std::time::{Duration, Instant};

use fastrand::Rng;
use gridfuzz::internals::Case;
use gridfuzz::internals::judging::{
    self, Bounds, GuidedSearch, Halt, Insight, Judge, Judged, Plan, Settings, Stage,
};

/// The longer run has the cases that `--budget` buys in so many rounds.
const LONGER_ROUNDS: usize = 2;

const COPY: &str = "(building the copy)";
const GUIDED: &str = "guided search";

#[derive(Default)]
pub struct Trial {
    /// The first two stages that caught it, as a third would tell no more.
    pub caught_by: Vec<&'static str>,
    /// If no stage of cases did, the round of the longer run that did, and its stage.
    pub caught_later: Option<(usize, &'static str)>,
    pub costs: Vec<Cost>,
}

pub struct Cost {
    pub stage: &'static str,
    pub cases: u64,
    pub time: Duration,
}

/// What is known of a solver beforehand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Right,
    Wrong,
    Mutant,
}

impl Trial {
    pub fn of<P: Judged>(
        mut judge: Judge<P>,
        insight: Option<Insight<P>>,
        kind: Kind,
        settings: Settings,
    ) -> Result<Self, Halt> {
        let (bounds, rng, mut trial) = (settings.bounds, &mut Rng::with_seed(settings.seed), Self::default());
        let numbers = insight.as_ref().map(|insight| insight.numbers.clone()).unwrap_or_default();
        let Plan { required: mut stages, ladders, shared, .. } = P::plan(&mut judge, settings, &numbers)?;
        stages.push(Stage::listed("size ladders", bounds, ladders.concat()));
        stages.extend(shared(rng));
        for parts in stages.chunk_by_mut(|one, next| one.name == next.name) {
            let (name, mut count, start) = (parts[0].name, 0, Instant::now());
            let cases = parts.iter_mut().flat_map(|part| &mut part.cases).inspect(|_| count += 1);
            trial.caught_by.extend(fails(&mut judge, cases)?.then_some(name));
            trial.costs.push(Cost { stage: name, cases: count, time: start.elapsed() });
            if trial.caught_by.len() == 2 {
                return Ok(trial);
            }
        }

        let search_rng = rng.fork();
        let caught_later = match trial.caught_by.is_empty() && kind != Kind::Right {
            true => run_longer(&mut judge, bounds, rng)?,
            false => None,
        };
        // Most mutants that have come this far are right, and a copy of each would double the benchmark's time.
        let may_be_right = kind == Kind::Mutant && trial.caught_by.is_empty() && caught_later.is_none();
        if let Some(insight) = insight.filter(|_| !may_be_right) {
            trial.search(&mut judge, insight, bounds, search_rng)?;
        }
        Ok(Self { caught_later, ..trial })
    }

    fn search<P: Judged>(
        &mut self,
        judge: &mut Judge<P>,
        insight: Insight<P>,
        bounds: Bounds,
        rng: Rng,
    ) -> Result<(), Halt> {
        let start = Instant::now();
        let Ok(copy) = (insight.copy)() else { return Ok(()) };
        self.costs.push(Cost { stage: COPY, cases: 0, time: start.elapsed() });
        let (mut search, mut has_failed, start) =
            (GuidedSearch::new(copy, bounds, insight.numbers.telling, rng), false, Instant::now());
        while !has_failed && search.has_work_left() {
            has_failed = fails(judge, search.step()?)?;
        }
        let ladders = search.slowest().map(|slowest| judging::enlarged(slowest, bounds)).unwrap_or_default();
        self.caught_by.extend((has_failed || fails(judge, ladders.concat())?).then_some(GUIDED));
        self.costs.push(Cost { stage: GUIDED, cases: search.cases, time: start.elapsed() });
        Ok(())
    }

    pub fn is_faulty(&self) -> bool {
        !self.caught_by.is_empty() || self.caught_later.is_some()
    }
}

fn run_longer<P: Judged>(
    judge: &mut Judge<P>,
    bounds: Bounds,
    rng: &mut Rng,
) -> Result<Option<(usize, &'static str)>, Halt> {
    for round in 0..LONGER_ROUNDS {
        for stage in P::deeper(judge, bounds, round, rng)? {
            if fails(judge, stage.cases)? {
                return Ok(Some((round, stage.name)));
            }
        }
    }
    Ok(None)
}

/// After a failure the solver starts anew, so that one stage's damage is not put down to the next.
fn fails<P: Judged>(judge: &mut Judge<P>, cases: impl IntoIterator<Item = Case<P>>) -> Result<bool, Halt> {
    Ok(judge.first_failure(cases)?.map(|_| judge.restart()).is_some())
}
