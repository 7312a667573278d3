//! What a copy with probes shows: on the failing case, and on small cases that it fails and passes.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::Inquiry;
use super::lines::{Sign, Suspicion};
use super::trace::{self, Trace};
use crate::contract::Case;
use crate::grid::{Grid, Pos};
use crate::judge::guided::{ProbeReport, Sites};
use crate::judge::knowledge::Judged;
use crate::judge::oracle::Acceptance;
use crate::judge::plan::Sample;
use crate::judge::solver::{Actual, Halt};
use crate::solution::insight;
use crate::solution::probes::Detail;
use crate::solution::worker::lines_named;
use crate::support::text::grouped;

const SAMPLES: [Sample; 3] = [
    Sample { max_side: 4, shapes: 20, boards_each: 3 },
    Sample { max_side: 7, shapes: 20, boards_each: 3 },
    Sample { max_side: 14, shapes: 8, boards_each: 1 },
];
const KNOWN_CELLS: usize = 30;

/// The copy gives up a case after about this many nanoseconds of steps.
const EVIDENCE_NANOS: u64 = 30_000_000;

/// Failures that are no answers are slow, so no more of them than this are gathered.
const MOST_STOPS: usize = 8;

/// A cell that is handled more often than from each side is handled too often.
const OFTEN: usize = 20;

pub struct Evidence<P: Judged> {
    pub suspicion: Suspicion,
    pub trace: Option<Trace>,
    /// The shrunk case comes first.
    pub failing: Vec<Case<P>>,
    /// Those that it passes, or that were not tried.
    pub others: Vec<Case<P>>,
    /// The steps that a right version may well need for a small case, where that is not one flood.
    pub least_steps: usize,
}

pub fn gather<P: Judged>(inquiry: &Inquiry<P>) -> Evidence<P> {
    let (bounds, rng) = (inquiry.settings.bounds, &mut Rng::with_seed(inquiry.settings.seed));
    let known = P::known_cases(bounds).into_iter().filter(|case| case.shape().cells() <= KNOWN_CELLS);
    let random = SAMPLES.map(|sample| sample.cases(bounds, rng.fork())).into_iter().flatten();
    let mut others: Vec<_> = known.chain(random).filter(|case| case.is_within(bounds)).collect();
    // Only legal cases are evidence. Where the problem is at fault, the run ends anyway.
    let mut answers = inquiry.oracle.answers(&others).unwrap_or_default().into_iter();
    others.retain(|_| answers.next().flatten().is_some());
    others.sort_by_key(|case| case.shape().cells());

    let failure = inquiry.failure;
    let mut evidence = Evidence {
        suspicion: Suspicion::default(),
        trace: None,
        failing: vec![failure.case.clone()],
        others,
        least_steps: 0,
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

impl<P: Judged> Evidence<P> {
    fn probe(
        &mut self,
        &Inquiry { oracle, candidate, program, context, failure, .. }: &Inquiry<P>,
    ) -> Result<(), Halt> {
        let mut probed = insight::copy(oracle, candidate, program, context, Detail::Cells, EVIDENCE_NANOS)?;
        failure.history.iter().try_for_each(|earlier| probed.read(earlier).map(drop))?;
        let shrunk = probed.read(&failure.case)?;
        let parameter = candidate.entry.parameters.first().map_or("", String::as_str);
        // With several right answers, no one of them says what a cell should be.
        let expected = failure
            .case
            .grid_like(&oracle.expected(&failure.case))
            .filter(|_| oracle.acceptance() == Acceptance::Exact);
        let answer =
            failure.case.grid_like(&failure.actual.json(&failure.case)).filter(|_| expected.is_some());
        let trace = Trace::new(
            &failure.case,
            &failure.actual,
            [expected.as_ref(), answer.as_ref()],
            parameter,
            &probed.sites,
            &shrunk,
        );
        if let Some((write, expected)) =
            trace.writes.iter().find(|write| write.is_wrong).zip(expected.as_ref())
        {
            let due = failure.case.label_of(expected[Pos::new(write.row, write.col)]);
            let why = format!(
                "It wrote {} at row {}, column {}, where {due} belongs.",
                write.value, write.row, write.col
            );
            self.suspicion.add(write.line, Sign::WritesWrongCell, 1.0, why.replace('"', ""));
        }
        let is_followed =
            candidate.language.probing.expressions.is_none_or(|language| language.written_cell.is_some());
        self.trace = (is_followed && (expected.is_some() || !trace.writes.is_empty())).then_some(trace);
        match expected.as_ref().zip(answer.as_ref()) {
            Some((expected, answer)) => {
                self.blame_test(&failure.case, [expected, answer], &probed.sites, &shrunk)
            }
            None if failure.actual.is_exhaustion()
                || (shrunk.has_lost_events() && !failure.actual.is_answer()) =>
            {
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
        let passing = readings.iter().filter(|reading| reading.failure.is_none() && !P::IS_ONE_FLOOD);
        self.least_steps = passing.map(|reading| 2 * reading.steps as usize).max().unwrap_or(0);
        self.compare_runs(&probed.sites, &readings);
        Ok(())
    }

    /// Blames the last test of the first cell that should have changed, and did not.
    fn blame_test(
        &mut self,
        case: &Case<P>,
        [expected, answer]: [&Grid<i32>; 2],
        sites: &Sites,
        reading: &ProbeReport,
    ) {
        let is_missed = |&pos: &Pos| answer[pos] == case.grid[pos].into() && expected[pos] != answer[pos];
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

    fn blame_hot_lines(&mut self, case: &Case<P>, sites: &Sites, reading: &ProbeReport) {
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
    fn compare_runs(&mut self, sites: &Sites, readings: &[ProbeReport]) {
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
