//! Naming a fault, or else saying what experiments show about it.
//!
//! A wrong diagnosis is worse than none. So a fault from the catalogue is named only if it is the
//! one fault that gives the solution's very answers on every probe.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use serde_json::Value;

use super::Judge;
use super::confirm::{ConfirmedFailure, SHORT_LIMIT};
use super::growth::Trend;
use super::solver::{Actual, Halt, Verdict};
use super::{plan, shrink};
use crate::cases::generate;
use crate::grid::pattern::Pattern;
use crate::grid::{Pos, Shape, Symmetry};
use crate::problem::{Case, Condition, Domain, Fault, JUDGED_SIDE, Problem};
use crate::support::text::abridge;

/// Probing gives up after this many failures that each cost a restart, or a wait. Those are seldom named.
const MOST_RESTARTS: usize = 24;
const MOST_HANGS: usize = 2;

/// A solution that is wrong may be slow as well, which is no reason not to name its fault.
const MOST_SLOW_PROBES: usize = 12;

const LARGE_PROBES: usize = 24;

/// Matching this many wrong grids cell for cell is no coincidence.
const MIN_EVIDENCE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnosis {
    /// One line, equal for solutions that fail alike.
    pub summary: String,
    pub fix: Option<&'static str>,
    /// The catalogue's name for the fault.
    pub fault: Option<&'static str>,
}

impl Diagnosis {
    fn observed(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..Self::default() }
    }

    fn advised(summary: &str, fix: &'static str) -> Self {
        Self { fix: Some(fix), ..Self::observed(summary) }
    }
}

/// A case, and how the solution failed on it if it did.
type Observation<P> = (Case<P>, Option<Actual>);

pub fn diagnose<P: Problem>(
    judge: &mut Judge<P>,
    failure: &ConfirmedFailure<P>,
    domain: Domain,
) -> Result<Diagnosis, Halt> {
    let symptom = symptom(&failure.case, &failure.actual);
    if !failure.repeats {
        return Ok(Diagnosis::observed(format!("{symptom}, but not every time")));
    } else if !failure.history.is_empty() {
        return Ok(Diagnosis::advised(
            "state leaks between calls",
            "Reset static and global variables, and mutable default arguments, at the start of each call.",
        ));
    } else if let Some(trend) = Trend::of(&failure.growth) {
        return Ok(slowness(trend));
    } else if failure.actual.is_exhaustion() && !judge.solver().can_interrupt() {
        return Ok(Diagnosis::observed(symptom));
    }
    let mut seen = vec![(failure.case.clone(), Some(failure.actual.clone()))];
    if let Some(named) = judge.with_limit(SHORT_LIMIT, |judge| identify(judge, failure, domain, &mut seen))? {
        return Ok(named);
    }
    let mut needs = needs(judge, &failure.case, domain, &seen)?;
    needs.retain(|need| !(need.shows_in_answers && matches!(failure.actual, Actual::Grid(_))));
    let news: Vec<_> = needs.into_iter().map(|need| need.phrase).collect();
    Ok(Diagnosis::observed(if news.is_empty() {
        symptom
    } else {
        format!("{symptom}, only {}", news.join(" and "))
    }))
}

/// The fault of the catalogue that behaves just like the solution. What it tries goes into `seen`.
fn identify<P: Problem>(
    judge: &mut Judge<P>,
    failure: &ConfirmedFailure<P>,
    domain: Domain,
    seen: &mut Vec<Observation<P>>,
) -> Result<Option<Diagnosis>, Halt> {
    let most_hangs = if failure.actual.verdict() == Verdict::Wrong { MOST_SLOW_PROBES } else { MOST_HANGS };
    if !observe(judge, small_probes(&failure.case, domain), most_hangs, seen)? {
        return Ok(None);
    }
    let mut suspects = suspects(&failure.case, seen);
    if !suspects.is_empty() {
        // A solution that prints much is too slow for these. The small probes then stand alone.
        observe(judge, generate::stress().take(LARGE_PROBES), MOST_HANGS, seen)?;
        suspects.retain(|(fault, variant)| explains(fault, *variant, seen));
    }
    Ok(name(&suspects, seen))
}

fn slowness(trend: Trend) -> Diagnosis {
    match trend {
        Trend::Exponential => Diagnosis::advised(
            "takes exponential time: cells are handled again and again",
            "Mark each cell as visited once and for good: as it enters the queue, not as it leaves, and with no unmarking on the way back.",
        ),
        Trend::Polynomial => Diagnosis::advised(
            "is too slow on large boards: time grows much faster than the board",
            "Visit each cell once, and keep visited cells in a set or an array, not in a list.",
        ),
    }
}

/// What is wrong with the outcome of one case.
pub fn symptom<P: Problem>(case: &Case<P>, actual: &Actual) -> String {
    let word_at: Box<dyn Fn(Pos) -> Option<u16>> = match actual {
        Actual::Grid(grid) => Box::new(|pos| Some(grid[pos])),
        Actual::Malformed(value) => match malformation::<P>(value, case.shape()) {
            Some(fault) => return fault.to_owned(),
            None => Box::new(|pos| P::cell_word(&value[pos.row][pos.col])),
        },
        Actual::Crash(account) | Actual::Timeout(account) | Actual::Memory(account) => {
            return abridge(account.lines().next().unwrap_or_default(), 120);
        }
    };
    let expected = case.expected();
    let differing = case.shape().positions().filter(|&pos| word_at(pos) != Some(expected[pos].into()));
    let symptoms: BTreeSet<_> =
        differing.take(50).map(|pos| P::symptom(case, &expected, pos, word_at(pos))).collect();
    symptoms.into_iter().take(2).collect::<Vec<_>>().join(" and ")
}

/// What is wrong with the shape or the types of a returned value, if anything.
fn malformation<P: Problem>(value: &Value, shape: Shape) -> Option<&'static str> {
    let Some(rows) = value.as_array() else {
        return Some(if value.is_null() {
            "returns nothing"
        } else {
            "returns something that is not a grid"
        });
    };
    let Some(rows) = rows.iter().map(Value::as_array).collect::<Option<Vec<_>>>() else {
        return Some("returns rows that are not arrays");
    };
    if rows.len() != shape.rows || rows.iter().any(|row| row.len() != shape.cols) {
        return Some("returns a grid of the wrong shape");
    }
    let wants_strings = P::cell_json(0).is_string();
    rows.into_iter().flatten().find_map(|cell| match cell {
        Value::Number(_) if wants_strings => Some("returns a number where a string belongs"),
        Value::String(_) if !wants_strings => Some("returns a string where a number belongs"),
        Value::Number(_) | Value::String(_) => None,
        _ => Some("returns cells of the wrong type"),
    })
}

/// Variations on the failing case, then a broad sample of small ones.
fn small_probes<P: Problem>(case: &Case<P>, domain: Domain) -> impl Iterator<Item = Case<P>> {
    let turned = Symmetry::all().skip(1).map(|symmetry| case.turned(symmetry));
    let starts = case.shape().positions().filter(|&at| at != case.play.at && P::can_start(case.grid[at]));
    let moved = starts.take(8).map(|at| Case::of(case.grid.clone(), at, case.play.paint));
    let random = plan::random(Rng::with_seed(0), domain, 8, 40, 16);
    let values = P::value_cases();
    let sampled = values.len().div_ceil(256) | 1;
    let controls = P::conditions(case)
        .into_iter()
        .flat_map(|condition| condition.controls)
        .filter(move |control| control.is_judged(domain));
    turned.chain(moved).chain(controls).chain(random).chain(values.into_iter().step_by(sampled))
}

/// Adds the solution's behaviour on `cases` to `seen`, and says whether it got through them all.
fn observe<P: Problem>(
    judge: &mut Judge<P>,
    cases: impl Iterator<Item = Case<P>>,
    most_hangs: usize,
    seen: &mut Vec<Observation<P>>,
) -> Result<bool, Halt> {
    let is_about_hangs = seen[0].1.as_ref().is_some_and(Actual::is_exhaustion);
    let (mut restarts, mut hangs) = (0, 0);
    let stopped = judge.search(cases, |case, actual, _| {
        let is_hang = actual.as_ref().is_some_and(Actual::is_exhaustion);
        hangs += usize::from(is_hang);
        restarts += usize::from(matches!(actual, Some(Actual::Crash(_) | Actual::Malformed(_))));
        // A case that hit the short limit may only be slow, which is no evidence of another fault.
        if !is_hang || is_about_hangs {
            seen.push((case.clone(), actual));
        }
        if hangs < most_hangs && restarts < MOST_RESTARTS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok(stopped.is_none())
}

fn explains<P: Problem>(fault: &Fault<P>, variant: u16, seen: &[Observation<P>]) -> bool {
    seen.iter().all(|(case, actual)| match ((fault.solve)(case, variant), actual) {
        (Some(answer), None) => answer == case.expected(),
        (Some(answer), Some(Actual::Grid(actual))) => answer.map(Into::into) == *actual,
        (None, Some(actual)) => actual.account().is_some(),
        _ => false,
    })
}

fn suspects<P: Problem>(case: &Case<P>, seen: &[Observation<P>]) -> Vec<(Fault<P>, u16)> {
    let variants =
        |fault: Fault<P>| (fault.suspects)(case).into_iter().map(move |variant| (fault.clone(), variant));
    P::catalogue()
        .into_iter()
        .flat_map(variants)
        .filter(|(fault, variant)| explains(fault, *variant, seen))
        .collect()
}

fn name<P: Problem>(suspects: &[(Fault<P>, u16)], seen: &[Observation<P>]) -> Option<Diagnosis> {
    let ((fault, variant), others) = suspects.split_first()?;
    let summary = fault.summary(*variant);
    let unanimous = others.iter().all(|(other, variant)| other.summary(*variant) == summary);
    let wrong_grids: std::collections::HashSet<_> = seen
        .iter()
        .filter(|(_, actual)| matches!(actual, Some(Actual::Grid(_))))
        .map(|(case, _)| case)
        .collect();
    (unanimous && wrong_grids.len() >= MIN_EVIDENCE).then_some(Diagnosis {
        summary,
        fix: Some(fault.fix),
        fault: Some(fault.name),
    })
}

/// The first condition on values, and the first on size, that survive a search for a failure without them.
fn needs<P: Problem>(
    judge: &mut Judge<P>,
    case: &Case<P>,
    domain: Domain,
    seen: &[Observation<P>],
) -> Result<Vec<Condition<P>>, Halt> {
    let mut failures: Vec<_> =
        seen.iter().filter(|(_, actual)| actual.is_some()).map(|(case, _)| case.clone()).collect();
    let mut proven = Vec::new();
    for candidates in [P::conditions(case), size_conditions(case)] {
        for mut condition in candidates {
            let (controls, holds) = (std::mem::take(&mut condition.controls), &condition.holds);
            let lacks_it = |case: &Case<P>| !holds(case) && case.is_judged(domain);
            if !controls.iter().any(lacks_it) || !failures.iter().all(holds) {
                continue;
            }
            let others =
                controls.into_iter().chain(P::with_other_values(case)).chain(plan::all_cases(domain));
            let failure = judge.search(others.filter(lacks_it), |case, actual, _| match actual {
                Some(_) => ControlFlow::Break(case.clone()),
                None => ControlFlow::Continue(()),
            })?;
            match failure {
                Some(failure) => failures.push(failure),
                None => {
                    proven.push(condition);
                    break;
                }
            }
        }
    }
    // A failure that refuted a later condition counts against the earlier ones too.
    proven.retain(|condition| failures.iter().all(&condition.holds));
    Ok(proven)
}

fn size_conditions<P: Problem>(case: &Case<P>) -> Vec<Condition<P>> {
    let shape @ Shape { rows, cols } = case.shape();
    let boards = |shapes: &[Shape]| -> Vec<Case<P>> {
        let patterns = [Pattern::Open, Pattern::Pinholes, Pattern::Serpentine, Pattern::Scatter(8)];
        let from_corners = |shape: Shape| {
            patterns.into_iter().flat_map(move |pattern| {
                [0, 3].map(|turn| generate::plain(pattern, shape, Pos::default()).turned(Symmetry::nth(turn)))
            })
        };
        shapes.iter().copied().flat_map(from_corners).collect()
    };
    let mut conditions = Vec::new();
    if rows != cols {
        let mut controls = boards(&[Shape::new(JUDGED_SIDE, JUDGED_SIDE), Symmetry::TRANSPOSE.shape(shape)]);
        controls.insert(0, case.turned(Symmetry::TRANSPOSE));
        let phrase = if rows > cols {
            "on boards with more rows than columns"
        } else {
            "on boards with more columns than rows"
        };
        conditions.push(Condition::new(
            phrase,
            move |case: &Case<P>| case.rows().cmp(&case.cols()) == rows.cmp(&cols),
            controls,
        ));
    }
    // Below this, a size says only that the fault needs a little room.
    const TELLING: usize = 6;
    let mut thresholds = Vec::new();
    if cols >= TELLING {
        let controls = boards(&[Shape::new(JUDGED_SIDE, cols - 1)]);
        thresholds.push(Condition::new(
            format!("with more than {} columns", cols - 1),
            move |case: &Case<P>| case.cols() >= cols,
            controls,
        ));
    }
    if rows >= TELLING {
        let controls = boards(&[Shape::new(rows - 1, JUDGED_SIDE)]);
        thresholds.push(Condition::new(
            format!("with more than {} rows", rows - 1),
            move |case: &Case<P>| case.rows() >= rows,
            controls,
        ));
    }
    if shape.cells() >= TELLING * TELLING {
        let open = shrink::just_smaller(shape.cells())
            .map(|shape| generate::plain(Pattern::Open, shape, Pos::default()));
        let phrase = format!("on large boards (the smallest found is {shape})");
        let area = Condition::new(
            phrase,
            move |case: &Case<P>| case.shape().cells() >= shape.cells(),
            open.step_by(7).collect(),
        );
        // Where both sides are long, neither alone is the cause.
        thresholds.insert(if rows.min(cols) >= TELLING { 0 } else { thresholds.len() }, area);
    }
    thresholds.into_iter().chain(conditions).collect()
}
