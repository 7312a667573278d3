//! What a copy with probes shows: on the failing case, and on small cases that it fails and passes.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::Inquiry;
use super::lines::{Sign, Suspicion};
use super::trace::{self, Trace};
use crate::grid::Pos;
use crate::judge::guided::{Reading, Sites};
use crate::judge::plan::Sample;
use crate::judge::solver::{Actual, Halt};
use crate::problem::{Case, Problem};
use crate::solution::probes::{self, Detail};
use crate::solution::worker::lines_named;
use crate::support::text::grouped;

const SAMPLES: [Sample; 3] = [
    Sample { max_side: 4, shapes: 20, boards_each: 3 },
    Sample { max_side: 7, shapes: 20, boards_each: 3 },
    Sample { max_side: 14, shapes: 8, boards_each: 1 },
];
const KNOWN_CELLS: usize = 30;

/// The copy gives up a case after about this many nanoseconds of steps.
const PATIENCE: u64 = 30_000_000;

/// Failures that are no answers are slow, so no more of them than this are gathered.
const MOST_STOPS: usize = 8;

/// A cell that is handled more often than from each side is handled too often.
const OFTEN: usize = 20;

pub struct Evidence<P: Problem> {
    pub suspicion: Suspicion,
    pub trace: Option<Trace>,
    /// The shrunk case comes first.
    pub failing: Vec<Case<P>>,
    /// Those that it passes, or that were not tried.
    pub others: Vec<Case<P>>,
}

pub fn gather<P: Problem>(inquiry: &Inquiry<P>) -> Evidence<P> {
    let (bounds, rng) = (inquiry.settings.bounds, &mut Rng::with_seed(inquiry.settings.seed));
    let known = crate::cases::corpus::built_in_cases::<P>()
        .into_iter()
        .filter(|case| case.shape().cells() <= KNOWN_CELLS);
    let random = SAMPLES.map(|sample| sample.cases(bounds, rng.fork())).into_iter().flatten();
    let mut others: Vec<_> = known.chain(random).filter(|case| case.is_within(bounds)).collect();
    others.sort_by_key(|case| case.shape().cells());

    let failure = inquiry.failure;
    let mut evidence = Evidence {
        suspicion: Suspicion::default(),
        trace: None,
        failing: vec![failure.case.clone()],
        others,
    };
    if let Actual::Crash(account) = &failure.actual
        && let Some(line) = lines_named(account, &inquiry.program.names.shown).next()
    {
        evidence.suspicion.add(line, Sign::Crashes, 1.0, "It crashes here.".to_owned());
    }
    if let Err(halt) = evidence.probe(inquiry) {
        tracing::debug!("the copy with probes gives no evidence: {halt:?}");
    }
    evidence
}

impl<P: Problem> Evidence<P> {
    fn probe(
        &mut self,
        &Inquiry { candidate, program, context, failure, .. }: &Inquiry<P>,
    ) -> Result<(), Halt> {
        let mut probed = probes::copy(candidate, program, context, Detail::Cells, PATIENCE)?;
        failure.history.iter().try_for_each(|earlier| probed.read(earlier).map(drop))?;
        let shrunk = probed.read(&failure.case)?;
        let parameter = candidate.entry.parameters.first().map_or("", String::as_str);
        let trace = Trace::new(&failure.case, &failure.actual, parameter, &probed.sites, &shrunk);
        if let Some(write) = trace.writes.iter().find(|write| write.is_wrong) {
            let due = P::cell_json(failure.case.expected()[Pos::new(write.row, write.col)].into());
            let why = format!(
                "It wrote {} at row {}, column {}, where {due} belongs.",
                write.value, write.row, write.col
            );
            self.suspicion.add(write.line, Sign::WritesWrongCell, 1.0, why.replace('"', ""));
        }
        let is_followed =
            candidate.language.probing.expressions.is_none_or(|language| language.written_cell.is_some());
        self.trace = is_followed.then_some(trace);
        match &failure.actual {
            Actual::Grid(answer) => self.blame_test(&failure.case, |pos| answer[pos], &probed.sites, &shrunk),
            actual if actual.is_exhaustion() || shrunk.has_lost_events() => {
                self.blame_hot_lines(&failure.case, &probed.sites, &shrunk)
            }
            _ => {}
        }

        let (mut readings, mut stops) = (vec![shrunk], 0);
        for case in std::mem::take(&mut self.others) {
            let reading = (stops < MOST_STOPS).then(|| probed.read(&case)).transpose()?;
            let actual = reading.as_ref().and_then(|reading| reading.failure.as_ref());
            stops += usize::from(actual.is_some_and(|actual| !actual.is_answer()));
            if actual.is_some() { &mut self.failing } else { &mut self.others }.push(case);
            readings.extend(reading.filter(|reading| reading.steps > 0));
        }
        self.compare_runs(&probed.sites, &readings);
        Ok(())
    }

    /// Blames the last test of the first cell that should have changed, and did not.
    fn blame_test(&mut self, case: &Case<P>, answer: impl Fn(Pos) -> u16, sites: &Sites, reading: &Reading) {
        let expected = case.expected();
        let is_missed = |&pos: &Pos| answer(pos) == case.grid[pos].into() && expected[pos] != case.grid[pos];
        let tests = reading.events.iter().filter(|event| sites.cells[event.site].written.is_none());
        let mut tests = tests.filter_map(|event| {
            Some((trace::place(case, event).filter(is_missed)?, sites.cells[event.site].line))
        });
        let Some((pos, first)) = tests.next() else { return };
        let line = tests.rfind(|(other, _)| *other == pos).map_or(first, |(_, line)| line);
        let why = format!(
            "It was the last test of row {}, column {}, which should have changed and did not.",
            pos.row, pos.col
        );
        self.suspicion.add(line, Sign::TurnsCellAway, 1.0, why);
    }

    fn blame_hot_lines(&mut self, case: &Case<P>, sites: &Sites, reading: &Reading) {
        let mut visits = BTreeMap::<_, usize>::new();
        for event in &reading.events {
            *visits
                .entry((
                    sites.cells[event.site].line,
                    trace::place(case, event).map(|pos| (pos.row, pos.col)),
                ))
                .or_default() += 1;
        }
        let most = sites.statements.iter().map(|statement| reading.runs(statement)).max().unwrap_or(0).max(1);
        for statement in &sites.statements {
            let runs = reading.runs(statement);
            let here = visits.iter().filter_map(|(&(line, pos), &count)| {
                Some((count, pos.filter(|_| line == statement.line && count > OFTEN)?))
            });
            let again = here
                .max()
                .map(|(_, (row, col))| format!(", and handles row {row}, column {col} again and again"));
            let strength = runs as f64 / most as f64 * if again.is_some() { 1.0 } else { 0.5 };
            let why = format!(
                "It runs at least {} times on {} cells{}.",
                grouped(runs),
                case.shape().cells(),
                again.unwrap_or_default()
            );
            self.suspicion.add(statement.line, Sign::IsHot, strength, why);
        }
    }

    /// Ochiai's measure of how well a statement's running goes with failing.
    fn compare_runs(&mut self, sites: &Sites, readings: &[Reading]) {
        let (failed, passed): (Vec<_>, Vec<_>) =
            readings.iter().partition(|reading| reading.failure.is_some());
        for statement in &sites.statements {
            let [in_failed, in_passed] = [&failed, &passed]
                .map(|some| some.iter().filter(|reading| reading.runs(statement) > 0).count());
            let strength = in_failed as f64 / ((failed.len() * (in_failed + in_passed)).max(1) as f64).sqrt();
            let why = format!(
                "It runs in {in_failed} of {} failing cases, and in {in_passed} of {} passing ones.",
                failed.len(),
                passed.len()
            );
            self.suspicion.add(statement.line, Sign::RunsInFailures, strength, why);
        }
    }
}
