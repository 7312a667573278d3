//! Naming a fault, or else saying what experiments show about it.
//!
//! A wrong diagnosis is worse than none. So a fault from the catalogue is named only if it is the
//! one fault that gives the solution's very answers on every probe.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use fastrand::Rng;
use serde_json::Value;

use crate::confirm::{Counterexample, GLANCE};
use crate::grid::{Pos, Shape, Symmetry};
use crate::growth::Trend;
use crate::judge::Judge;
use crate::pattern::Pattern;
use crate::problem::{Case, Condition, Domain, Fault, JUDGED_SIDE, Problem};
use crate::solver::{Actual, Halt, Verdict};
use crate::text::abridge;
use crate::{generate, plan, shrink};

const EXPERIMENT_TIME: Duration = Duration::from_millis(1500);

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
    failure: &Counterexample<P>,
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
    judge.hurried(GLANCE, |judge| {
        let mut seen = vec![(failure.case.clone(), Some(failure.actual.clone()))];
        let deadline = Instant::now() + probe_time(failure.actual.verdict());
        let complete = observe(judge, small_probes(&failure.case, domain), deadline, &mut seen)?;
        let mut suspects = if complete { suspects(&failure.case, &seen) } else { Vec::new() };
        if !suspects.is_empty() && observe(judge, generate::stress().take(24), deadline, &mut seen)? {
            suspects.retain(|(fault, variant)| explains(fault, *variant, &seen));
            if let Some(named) = name(&suspects, &seen) {
                return Ok(named);
            }
        }
        let mut needs = needs(judge, &failure.case, domain, &seen)?;
        needs.retain(|need| !(symptom.contains("clicked mine") && need.contains("click is on a mine")));
        Ok(Diagnosis::observed(if needs.is_empty() {
            symptom
        } else {
            format!("{symptom}, only {}", needs.join(" and "))
        }))
    })
}

/// Probing a wrong answer takes a fraction of this, unless the machine is busy. Each probe of a
/// crash costs a restart and each of a hang a wait, and those are seldom named.
fn probe_time(verdict: Verdict) -> Duration {
    match verdict {
        Verdict::Wrong => Duration::from_secs(6),
        Verdict::Crash => Duration::from_secs(1),
        _ => 2 * GLANCE,
    }
}

fn slowness(trend: Trend) -> Diagnosis {
    match trend {
        Trend::Exponential(_) => Diagnosis::advised(
            "takes exponential time: cells are handled again and again",
            "Mark each cell as visited once and for good: as it enters the queue, not as it leaves, and with no unmarking on the way back.",
        ),
        Trend::Polynomial(_) => Diagnosis::advised(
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

/// Adds the solution's behaviour on `cases` to `seen`, and says whether there was time for all.
fn observe<P: Problem>(
    judge: &mut Judge<P>,
    cases: impl Iterator<Item = Case<P>>,
    deadline: Instant,
    seen: &mut Vec<Observation<P>>,
) -> Result<bool, Halt> {
    let stopped = judge.search(cases, |case, actual, _| {
        let exhausted = actual.as_ref().is_some_and(Actual::is_exhaustion);
        // A case that hit the short limit may only be slow, which is no evidence of this fault.
        if !exhausted
            || seen.first().is_some_and(|(_, first)| first.as_ref().is_some_and(Actual::is_exhaustion))
        {
            seen.push((case.clone(), actual));
        }
        if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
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

/// The conditions that every failure met, and without which the failing case passes.
fn needs<P: Problem>(
    judge: &mut Judge<P>,
    case: &Case<P>,
    domain: Domain,
    seen: &[Observation<P>],
) -> Result<Vec<String>, Halt> {
    let deadline = Instant::now() + EXPERIMENT_TIME;
    let mut first_proven = |conditions: Vec<Condition<P>>| {
        for Condition { phrase, holds, controls } in conditions {
            let controls: Vec<_> =
                controls.into_iter().filter(|control| control.is_judged(domain) && !holds(control)).collect();
            if controls.is_empty() || !seen.iter().all(|(case, actual)| actual.is_none() || holds(case)) {
                continue;
            }
            let refuted = judge.search(controls, |_, actual, _| {
                if actual.is_none() && Instant::now() < deadline {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
            if refuted.is_none() {
                return Ok(Some(phrase));
            }
        }
        Ok::<_, Halt>(None)
    };
    let of_values = first_proven(P::conditions(case))?;
    Ok(of_values.into_iter().chain(first_proven(size_conditions(case))?).collect())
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
