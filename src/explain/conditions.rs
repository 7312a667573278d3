//! Conditions that are made from evidence.
//!
//! A copy of the solution reports the variables in scope at each visit of each statement. Two questions are then put to
//! a few hundred simple tests of those values. Which tests hold at some visit in the failing cases, and at none in the
//! others? The statement should not have run there. And which tell the visits to cells that the right answer changes
//! from the visits to those that it leaves? That is the condition under which a cell is to be written.
//!
//! A test reads the grid as it was given. That may mislead, but a condition is only a guess until an edit with it passes.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Inquiry;
use super::clues::Clues;
use super::edited::Edited;
use super::edits;
use super::samples::{Outcomes, Sample};
use crate::grid::{Grid, Pos, SIDES};
use crate::judge::guided::Probed;
use crate::judge::knowledge::Judged;
use crate::solution::find::Candidate;
use crate::solution::probes::{WATCHED_IN_A_CALL, watching};
use crate::solution::source::syntax::Parsed;
use crate::solution::worker::Variant;

/// A larger case has more visits than a report holds.
const MOST_CELLS: usize = 30;
const MOST_CASES: usize = 80;
const STEP_LIMIT: usize = 4_000;

/// A watch that does not compile is left out of the next build.
const MOST_BUILDS: usize = 3;
const MOST_WATCHES: usize = 120;

const MOST_CLAUSES: usize = 3;
const MOST_FOR_A_STATEMENT: usize = 5;
const MOST_CONDITIONS: usize = 50;

/// A test must hold in this share of the failing cases, less twice its share of the passing ones.
const LEAST_STRENGTH: f64 = 0.25;

/// What is reported before a statement.
#[derive(Clone, Debug)]
pub struct Watch {
    pub statement: Range<usize>,
    pub line: usize,
    /// Whether the statement is where the entry starts its work. Its conditions go before others that are as strong.
    pub is_start: bool,
    /// Whether it does something to a cell or decides about that, and is no step of a search.
    pub acts_on_a_cell: bool,
    /// As the code spells them.
    pub values: Vec<String>,
    /// The values that are a row and a column.
    pub places: Vec<[usize; 2]>,
}

/// It names values and places by their index in a [`Watch`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Value(usize),
    Number(i64),
    /// The number of rows or of columns, and one less.
    Size(usize),
    Last(usize),
    Cell(usize),
    FirstCell,
    LastCell,
    /// What a cell may hold.
    Held(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Equal,
    Less,
    Greater,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    Compare(Term, Relation, Term),
    IsTrue(usize),
    IsOutside(usize),
    IsOnEdge(usize),
    /// One of the four cells beside a place differs from the term.
    IsBesideAnother(usize, Term),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// It holds at some visit in so many of so many failing cases, and of the passing ones.
    Fails { failing: [usize; 2], passing: [usize; 2] },
    /// It holds in the failing cases, and in none that leaving early would spoil.
    IsSpecialCase,
    /// It holds just where the right answer changes the cell, or just where it does not.
    CellChanges,
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub watch: Watch,
    /// Each test with the result that makes the condition hold.
    pub any_of: Vec<(Test, bool)>,
    pub meaning: Meaning,
}

impl Watch {
    /// Returns the value's index.
    pub fn add(&mut self, value: String) -> usize {
        self.values.iter().position(|other| *other == value).unwrap_or_else(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }

    pub fn place(&self, index: usize) -> [&str; 2] {
        self.places[index].map(|value| self.values[value].as_str())
    }

    /// The simplest come first.
    fn tests(&self, clues: &Clues) -> Vec<Test> {
        use Relation::{Equal, Greater, Less};
        let (values, places) = ((0..self.values.len()).map(Term::Value), 0..self.places.len());
        let held = || clues.usual_cells.iter().map(|&value| Term::Held(value));
        let mut tests = Vec::new();
        for place in places.clone() {
            tests.extend([Test::IsOutside(place), Test::IsOnEdge(place)]);
            tests.extend(
                values.clone().chain([Term::Cell(place)]).map(|like| Test::IsBesideAnother(place, like)),
            );
        }
        for cell in places.map(Term::Cell).chain([Term::FirstCell, Term::LastCell]) {
            tests.extend(held().chain(values.clone()).map(|other| Test::Compare(cell, Equal, other)));
        }
        for (index, value) in values.clone().enumerate() {
            let others = values
                .clone()
                .skip(index + 1)
                .chain([Term::Number(0)])
                .chain([0, 1].into_iter().flat_map(|axis| [Term::Size(axis), Term::Last(axis)]));
            tests.extend(others.flat_map(|other| {
                [Equal, Less, Greater].map(|relation| Test::Compare(value, relation, other))
            }));
            tests.push(Test::IsTrue(index));
        }
        for value in values {
            tests.extend((1..=4).flat_map(|number| {
                [Equal, Less].map(|relation| Test::Compare(value, relation, Term::Number(number)))
            }));
        }
        tests.extend([0, 1].map(|axis| Test::Compare(Term::Size(axis), Equal, Term::Number(1))));
        tests
    }
}

impl Condition {
    pub fn is_about_neighbours(&self) -> bool {
        self.any_of.iter().any(|(test, _)| matches!(test, Test::IsBesideAnother(..)))
    }

    pub fn reads_cells(&self) -> bool {
        self.is_about_neighbours()
            || self.any_of.iter().any(|(test, _)| matches!(test, Test::Compare(Term::Cell(_), ..)))
    }
}

impl Meaning {
    pub fn strength(self) -> f64 {
        let share = |[some, all]: [usize; 2]| some as f64 / all.max(1) as f64;
        match self {
            Self::Fails { failing, passing } => share(failing) - 2.0 * share(passing),
            Self::IsSpecialCase | Self::CellChanges => 1.0,
        }
    }
}

/// A case that was watched.
struct Run {
    given: Grid<i32>,
    /// The right answer, if it is a grid and another than the given one.
    due: Option<Grid<i32>>,
    has_failed: bool,
    /// Whether its right answer is the one that most failing cases have.
    has_usual_answer: bool,
}

struct Visit<'a> {
    /// Its case, with the number of that.
    run: (usize, &'a Run),
    watch: &'a Watch,
    values: &'a [i64],
}

impl Visit<'_> {
    fn pos(&self, place: usize) -> Option<Pos> {
        let [row, col] = self.watch.places[place].map(|value| usize::try_from(self.values[value]).ok());
        Some(Pos::new(row?, col?)).filter(|&pos| self.run.1.given.shape().contains(pos))
    }

    fn value(&self, term: Term) -> Option<i64> {
        let (given, shape) = (&self.run.1.given, self.run.1.given.shape());
        Some(match term {
            Term::Value(index) => self.values[index],
            Term::Number(number) => number,
            Term::Size(axis) => [shape.rows, shape.cols][axis] as i64,
            Term::Last(axis) => self.value(Term::Size(axis))? - 1,
            Term::Cell(place) => given[self.pos(place)?].into(),
            Term::FirstCell => given.cells()[0].into(),
            Term::LastCell => given[shape.last()].into(),
            Term::Held(value) => value.into(),
        })
    }

    /// `None` where the test cannot be made.
    fn result(&self, test: Test) -> Option<bool> {
        let (given, shape) = (&self.run.1.given, self.run.1.given.shape());
        Some(match test {
            Test::Compare(left, Relation::Equal, right) => self.value(left)? == self.value(right)?,
            Test::Compare(left, Relation::Less, right) => self.value(left)? < self.value(right)?,
            Test::Compare(left, Relation::Greater, right) => self.value(left)? > self.value(right)?,
            Test::IsTrue(index) => [false, true].get(usize::try_from(self.values[index]).ok()?).copied()?,
            Test::IsOutside(place) => self.pos(place).is_none(),
            Test::IsOnEdge(place) => shape.is_on_edge(self.pos(place)?),
            Test::IsBesideAnother(place, like) => {
                let (pos, like) = (self.pos(place).filter(|&pos| !shape.is_on_edge(pos))?, self.value(like)?);
                shape.neighbours(pos, &SIDES).any(|beside| i64::from(given[beside]) != like)
            }
        })
    }
}

/// A test with one of its results, and the visits or cases at which it has that.
struct Clause {
    test: (Test, bool),
    holds: Vec<bool>,
}

/// The likeliest conditions for a solution that has these outcomes. `builds` counts those that it takes.
pub fn find<P: Judged>(
    inquiry: &Inquiry<P>,
    (candidate, code): (&Candidate, &Parsed),
    (samples, outcomes, clues): (&[Sample<P>], &Outcomes, &Clues),
    builds: &mut u64,
) -> Vec<Condition> {
    let mut watches = edits::watches(code, candidate.language);
    watches.truncate(MOST_WATCHES);
    let Some(mut probed) = build(inquiry, candidate, code, &mut watches, builds) else { return Vec::new() };
    let known =
        samples.iter().zip(outcomes).filter_map(|(sample, outcome)| Some((sample, outcome.as_ref()?)));
    let known = Vec::from_iter(known.filter(|(sample, _)| sample.cells() <= MOST_CELLS));
    let (mut runs, mut reported) = (Vec::new(), HashMap::<usize, Vec<(usize, Vec<i64>)>>::new());
    // The larger ones have the cells that lie inside.
    for &(sample, outcome) in
        known.iter().take(MOST_CASES / 2).chain(known.iter().skip(MOST_CASES / 2).rev().take(MOST_CASES / 2))
    {
        let Ok(report) = probed.read(&sample.case) else { break };
        for event in &report.events {
            let Some(statement) = probed.sites.cells[event.site].watched else { continue };
            let visits = reported.entry(statement).or_default();
            if event.site == 0 || probed.sites.cells[event.site - 1].watched != Some(statement) {
                visits.push((runs.len(), Vec::new()));
            }
            let values: [_; WATCHED_IN_A_CALL] = [event.row, event.col, event.value];
            visits.last_mut().into_iter().for_each(|(_, known)| known.extend(values));
        }
        let given = sample.given();
        let is_unchanged = sample.due().is_some_and(|due| due == given);
        let has_usual_answer = is_unchanged || clues.usual_answers.first() == Some(&sample.expected);
        runs.push(Run {
            due: sample.due().filter(|_| !is_unchanged),
            given,
            has_failed: outcome.miss > 0.0,
            has_usual_answer,
        });
    }
    let mut conditions = Vec::new();
    for watch in &watches {
        let mut seen = HashSet::new();
        let whole = reported
            .get(&watch.statement.start)
            .into_iter()
            .flatten()
            .filter(|visit| visit.1.len() >= watch.values.len() && seen.insert(*visit));
        let visits =
            Vec::from_iter(whole.map(|(run, values)| Visit { run: (*run, &runs[*run]), watch, values }));
        let clauses = clauses(&watch.tests(clues), &visits);
        let condition = |(any_of, meaning)| Condition { watch: watch.clone(), any_of, meaning };
        conditions.extend(
            of_changes(watch, &visits, &clauses)
                .into_iter()
                .chain(of_failures(&runs, watch, &visits, &clauses))
                .map(condition),
        );
    }
    conditions.sort_by(|one, other| {
        other
            .meaning
            .strength()
            .total_cmp(&one.meaning.strength())
            .then(other.watch.is_start.cmp(&one.watch.is_start))
    });
    conditions.truncate(MOST_CONDITIONS);
    conditions
}

fn build<P: Judged>(
    &Inquiry { oracle, program, context, .. }: &Inquiry<P>,
    candidate: &Candidate,
    code: &Parsed,
    watches: &mut Vec<Watch>,
    builds: &mut u64,
) -> Option<Probed<P>> {
    let probing = &candidate.language.probing;
    for _ in 0..MOST_BUILDS {
        watches.first()?;
        let watched = watches.iter().map(|watch| (watch.statement.start, &watch.values[..])).collect();
        let (text, sites) = watching(code, &code.text, probing, watched);
        *builds += 1;
        match candidate
            .edited(&text)
            .build_draft(program, context, |line| watches.iter().any(|it| it.line == line))
        {
            Ok(built) => {
                let edited = Edited::new(oracle, &built.program);
                edited.choose(Some(Variant { number: 0, step_limit: STEP_LIMIT }));
                return Some(Probed { judge: edited.judge, sites, step_nanos: probing.step_nanos });
            }
            Err(lines) => watches.retain(|watch| !lines.is_empty() && !lines.contains(&watch.line)),
        }
    }
    None
}

/// Of tests that agree at every visit, only the simplest is kept. One that always holds says nothing.
fn clauses(tests: &[Test], visits: &[Visit]) -> Vec<Clause> {
    let (mut seen, mut clauses) = (HashSet::new(), Vec::new());
    for &test in tests {
        let results = Vec::from_iter(visits.iter().map(|visit| visit.result(test)));
        if results.contains(&Some(true)) && results.contains(&Some(false)) && seen.insert(results.clone()) {
            let clause = |result| Clause {
                test: (test, result),
                holds: results.iter().map(|&it| it == Some(result)).collect(),
            };
            clauses.extend([true, false].map(clause));
        }
    }
    clauses
}

type Found = (Vec<(Test, bool)>, Meaning);

fn of_failures(runs: &[Run], watch: &Watch, visits: &[Visit], clauses: &[Clause]) -> Vec<Found> {
    let in_runs = |clause: &Clause| {
        let mut holds = vec![false; runs.len()];
        visits.iter().zip(&clause.holds).for_each(|(visit, here)| holds[visit.run.0] |= here);
        Clause { holds, ..*clause }
    };
    let clauses = Vec::from_iter(clauses.iter().map(in_runs));
    let tally = |holds: &[bool], has_failed: bool| {
        let own = holds.iter().zip(runs).filter(|(_, run)| run.has_failed == has_failed);
        [own.clone().filter(|(holds, _)| **holds).count(), own.count()]
    };
    let meaning = |clause: &Clause| Meaning::Fails {
        failing: tally(&clause.holds, true),
        passing: tally(&clause.holds, false),
    };
    let mut found = Vec::from_iter(clauses.iter().map(|clause| (vec![clause.test], meaning(clause))));
    found.sort_by(|one, other| other.1.strength().total_cmp(&one.1.strength()));
    found.retain(|(_, meaning)| meaning.strength() >= LEAST_STRENGTH);
    found.truncate(MOST_FOR_A_STATEMENT);

    // An early answer does no harm to the cases that have that answer anyway.
    let label = |run: &Run| match run.has_usual_answer {
        true => run.has_failed.then_some(true),
        false => Some(false),
    };
    let special = separate(&clauses, &Vec::from_iter(runs.iter().map(label))).filter(|_| watch.is_start);
    let all = separate(&clauses, &Vec::from_iter(runs.iter().map(|run| Some(run.has_failed))));
    found.extend(
        special
            .into_iter()
            .chain(all)
            .filter(|any_of| any_of.len() <= 2)
            .map(|any_of| (any_of, Meaning::IsSpecialCase)),
    );
    found
}

fn of_changes(watch: &Watch, visits: &[Visit], clauses: &[Clause]) -> Vec<Found> {
    let mut found = Vec::new();
    for (place, is_change) in (0..watch.places.len())
        .filter(|_| watch.acts_on_a_cell)
        .flat_map(|place| [(place, true), (place, false)])
    {
        let label = |visit: &Visit| {
            let (pos, Run { given, due, .. }) = (visit.pos(place)?, visit.run.1);
            Some((due.as_ref()?[pos] != given[pos]) == is_change)
        };
        found.extend(
            separate(clauses, &Vec::from_iter(visits.iter().map(label)))
                .map(|any_of| (any_of, Meaning::CellChanges)),
        );
    }
    found
}

/// A few clauses of which one holds wherever the label is true, and none where it is false. Each in turn is the one
/// that leaves the fewest open.
fn separate(clauses: &[Clause], labels: &[Option<bool>]) -> Option<Vec<(Test, bool)>> {
    let labelled =
        |label: bool| Vec::from_iter((0..labels.len()).filter(|&index| labels[index] == Some(label)));
    let (mut open, others) = (labelled(true), labelled(false));
    open.first().and(others.first())?;
    let sound =
        Vec::from_iter(clauses.iter().filter(|clause| !others.iter().any(|&index| clause.holds[index])));
    let mut chosen = Vec::new();
    while !open.is_empty() && chosen.len() < MOST_CLAUSES {
        let best =
            sound.iter().min_by_key(|clause| open.iter().filter(|&&index| !clause.holds[index]).count())?;
        open.retain(|&index| !best.holds[index]);
        chosen.push(best.test);
    }
    // A neighbour can be read only away from the edge.
    chosen.sort_by_key(|(test, _)| matches!(test, Test::IsBesideAnother(..)));
    open.is_empty().then_some(chosen)
}

#[test]
fn the_clauses_that_tell_the_labels_apart_are_found() {
    let clause = |index: usize, holds: &str| Clause {
        test: (Test::IsTrue(index), true),
        holds: holds.chars().map(|it| it == '1').collect(),
    };
    let clauses = [clause(0, "11110"), clause(1, "00101"), clause(2, "11000"), clause(3, "10000")];
    let labels = [Some(true), Some(true), Some(true), Some(false), None];
    assert_eq!(separate(&clauses, &labels), Some(vec![clauses[2].test, clauses[1].test]));
    assert_eq!(separate(&clauses[2..], &labels), None);
}
