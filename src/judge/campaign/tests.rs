use std::collections::{BTreeMap, HashSet};

use super::*;
use crate::contract::{Cases, Domain, Fault, Implementation, Problem};
use crate::judge::solver::{Actual, InProcess, Reply, Solver, Verdict};
use crate::judge::suite::catalogue;
use crate::problems::border::Border;
use crate::problems::reveal::Reveal;

fn judged<P: Problem>(
    settings: Settings,
    solve: impl FnMut(&Case<P>) -> Option<crate::grid::Grid<P::Cell>>,
) -> Outcome<P> {
    run(&mut Judge::new(InProcess(solve), Duration::MAX), settings, &[]).unwrap()
}

fn caught<P: Problem>(fault: &Fault<P>) -> (ConfirmedFailure<P>, Diagnosis) {
    let outcome = judged(Settings::default(), |case| fault.answer(case));
    outcome.failure.unwrap_or_else(|| panic!("{} was missed", fault.name))
}

/// The fewest cells on which each fault shows, by trying every board up to `limit` cells.
fn true_minima<P: Problem>(colours: u16, limit: usize) -> BTreeMap<&'static str, usize> {
    let (mut faults, mut minima) = (P::catalogue(), BTreeMap::new());
    for case in Shape::up_to(limit)
        .flat_map(|shape| P::family(Bounds::of(Domain::Played), colours).at(shape).unwrap().cases())
    {
        let expected = Some(case.expected());
        minima.extend(
            faults
                .extract_if(.., |fault| fault.answer(&case) != expected)
                .map(|fault| (fault.name, case.shape().cells())),
        );
    }
    minima
}

/// Minima that enumeration cannot give: they need large boards or colours, or a smaller board
/// fails in another way.
const KNOWN_MINIMA: &[(&str, usize)] = &[
    ("swaps-click", 4),
    ("swaps-start", 4),
    ("private-mark", 2),
    ("private-border-mark", 2),
    ("offset-mark", 2),
    ("compares-low-bytes", 2),
    ("narrows-paint", 1),
    ("compares-identity", 2),
    ("key-multiplier", 100),
    ("key-joined-digits", 132),
    ("narrow-mask", 33),
    ("small-queue", 2500),
];

/// These need a path of hundreds of steps. Their minima are not known, so they get bounds.
const BOUNDS: &[(&str, usize)] = &[("capped-distance", 1900), ("capped-depth", 1100), ("capped-passes", 800)];

fn check_catalogue<P: Problem>(unnamed: &[&str]) {
    let minima = true_minima::<P>(2, 9);
    let mut flaws = Vec::new();
    for fault in P::catalogue() {
        let (failure, diagnosis) = caught(&fault);
        assert!(
            failure.case.is_within(Bounds::of(Domain::Played)) && catalogue::catches(&failure.case, &fault),
            "{}",
            fault.name
        );
        let cells = failure.case.shape().cells();
        let listed = |table: &[(&str, usize)]| {
            table.iter().find(|(name, _)| *name == fault.name).map(|&(_, cells)| cells)
        };
        let minimum = listed(KNOWN_MINIMA).or(minima.get(fault.name).copied());
        if listed(BOUNDS).map_or(minimum != Some(cells), |bound| cells > bound) {
            flaws.push(format!(
                "{} shrinks to {}, not to {minimum:?} cells",
                fault.name,
                failure.case.shape()
            ));
        }
        if diagnosis.fault != Some(fault.name).filter(|name| !unnamed.contains(name)) {
            flaws.push(format!("{} is diagnosed as {diagnosis:?}", fault.name));
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn every_reveal_fault_is_caught_shrunk_to_its_minimum_and_named() {
    check_catalogue::<Reveal>(&[]);
}

#[test]
fn every_border_fault_is_caught_shrunk_to_its_minimum_and_named() {
    // One gives no wrong grid to match, and the other looks just like a mark that is an offset.
    check_catalogue::<Border>(&["endless-with-own-colour", "private-mark"]);
}

#[test]
fn right_solutions_pass_without_a_note() {
    fn check<P: Problem>() {
        for domain in [Domain::Fresh, Domain::Played, Domain::Any] {
            let outcome =
                judged::<P>(Settings { bounds: Bounds::of(domain), ..Settings::default() }, |case| {
                    Some(case.answer_by(Implementation::Queue))
                });
            assert!(outcome.failure.is_none() && outcome.notes.is_empty());
            assert!(outcome.coverage.exhausted.iter().any(|(_, shape)| *shape == Shape::new(2, 3)));
        }
    }
    check::<Reveal>();
    check::<Border>();
}

/// Says that each case took `pace`. It is wrong only on large grids with a start past column 40.
struct Paced<'a> {
    pace: Duration,
    is_faulty: bool,
    seen: &'a mut Vec<Case<Border>>,
}

impl Solver<Case<Border>> for Paced<'_> {
    fn collect(&mut self, cases: &[Case<Border>], _: Duration, reply: &mut Reply) -> Result<(), Halt> {
        for case in cases {
            let is_wrong = self.is_faulty && case.rows() > 3 && case.play.at.col > 40;
            reply.answers.push_grid(&if is_wrong { case.grid.clone() } else { case.expected() });
        }
        self.seen.extend_from_slice(cases);
        reply.time = self.pace * cases.len() as u32;
        Ok(())
    }
}

fn paced(microseconds: u64, is_faulty: bool) -> (Outcome<Border>, Vec<Case<Border>>) {
    let mut seen = Vec::new();
    let solver = Paced { pace: Duration::from_micros(microseconds), is_faulty, seen: &mut seen };
    let outcome = run(&mut Judge::new(solver, Duration::MAX), Settings::default(), &[]).unwrap();
    (outcome, seen)
}

#[test]
fn a_slow_solution_gets_the_same_cases_and_counterexample_as_a_quick_one() {
    let [(_, quick), (outcome, slow)] = [0, 800].map(|pace| paced(pace, false));
    assert!(quick == slow && outcome.coverage.cut_short.is_empty());
    let [quick, slow] = [0, 800].map(|pace| paced(pace, true).0.failure.unwrap());
    assert_eq!((quick.0.case, quick.1.summary), (slow.0.case, slow.1.summary));
}

#[test]
fn past_the_cap_every_kind_of_case_is_cut_and_none_is_left_out() {
    let (outcome, seen) = paced(4000, false);
    for stage in ["stress boards", "large random boards", "every side", "nearly open boards"] {
        assert!(outcome.coverage.cut_short.contains(&stage), "{:?}", outcome.coverage.cut_short);
    }
    assert!(seen.iter().filter(|case| case.shape().cells() > 1000).count() > 20);
}

#[test]
fn a_solution_that_uses_up_its_time_on_the_tiny_boards_still_meets_every_stage() {
    let (outcome, seen) = paced(1_900_000, false);
    let cut = outcome.coverage.cut_short;
    for stage in ["tiny boards", "size ladders", "stress boards", "large random boards", "every side"] {
        assert!(cut.contains(&stage), "{cut:?}");
    }
    assert!(seen.len() < 50 && seen.iter().filter(|case| case.shape().cells() == 2500).count() >= 2);

    let no_time = Settings { budget: Some(Duration::ZERO), ..Settings::default() };
    let right_if_small = |case: &Case<Border>| (case.shape().longest_side() <= 12).then(|| case.expected());
    assert!(judged(no_time, right_if_small).failure.is_some());
}

/// Quick until it has had `quick_cases`, and then slow. It counts all the time that it takes.
struct SlowsDown<'a> {
    quick_cases: usize,
    /// Each process answers its call of this number wrongly.
    wrong_call: usize,
    calls: usize,
    total: &'a mut Duration,
}

impl Solver<Case<Border>> for SlowsDown<'_> {
    fn collect(&mut self, cases: &[Case<Border>], limit: Duration, reply: &mut Reply) -> Result<(), Halt> {
        for case in cases {
            self.quick_cases = self.quick_cases.saturating_sub(1);
            reply.time += Duration::from_secs(u64::from(self.quick_cases == 0));
            if reply.time > limit {
                reply.answers.clear();
                (reply.stop, reply.lost_answers) = (Some(Actual::Timeout("too slow".to_owned())), true);
                break;
            }
            self.calls += 1;
            let is_wrong = self.calls == self.wrong_call;
            reply.answers.push_grid(&case.expected().map(|cell| if is_wrong { 0 } else { cell }));
        }
        *self.total += reply.time;
        Ok(())
    }

    fn restart(&mut self) {
        self.calls = 0;
    }
}

#[test]
fn neither_a_long_batch_nor_a_long_history_is_run_again_at_a_slow_pace() {
    for (wrong_call, fails) in [(0, false), (3000, true)] {
        let mut total = Duration::ZERO;
        let quick_cases = if fails { 5000 } else { 3000 };
        let solver = SlowsDown { quick_cases, wrong_call, calls: 0, total: &mut total };
        let outcome = run(&mut Judge::new(solver, Duration::from_secs(2)), Settings::default(), &[]).unwrap();
        assert_eq!(outcome.failure.is_some(), fails);
        assert!(total < 2 * CAP, "{total:?}");
    }
}

/// Wrong on its first case. From then on, it says that it lacks something.
struct NeedsWhenCaught(bool);

impl Solver<Case<Border>> for NeedsWhenCaught {
    fn collect(&mut self, cases: &[Case<Border>], _: Duration, reply: &mut Reply) -> Result<(), Halt> {
        if std::mem::replace(&mut self.0, true) {
            return Err(Halt::Needs(Default::default()));
        }
        cases.iter().for_each(|case| reply.answers.push_grid(&case.grid.map(|_| 0)));
        Ok(())
    }
}

#[test]
fn a_failure_stands_whatever_the_solution_needs_afterwards() {
    let outcome = run(&mut Judge::new(NeedsWhenCaught(false), Duration::MAX), Settings::default(), &[]);
    assert_eq!(outcome.unwrap().failure.unwrap().0.actual.verdict(), Verdict::Wrong);
}

/// Each case overflows its stack.
struct Overflows<'a> {
    message: &'a str,
    calls: &'a mut usize,
}

impl Solver<Case<Border>> for Overflows<'_> {
    fn collect(&mut self, _: &[Case<Border>], _: Duration, reply: &mut Reply) -> Result<(), Halt> {
        *self.calls += 1;
        reply.stop = Some(Actual::Crash(self.message.to_owned()));
        Ok(())
    }
}

#[test]
fn a_solution_that_always_overflows_its_stack_is_shrunk_and_diagnosed_in_a_few_calls() {
    for message in ["RecursionError: maximum recursion depth exceeded", "java.lang.StackOverflowError"] {
        let mut calls = 0;
        let solver = Overflows { message, calls: &mut calls };
        let outcome = run(&mut Judge::new(solver, Duration::MAX), Settings::default(), &[]).unwrap();
        assert_eq!(outcome.failure.unwrap().0.case.shape().cells(), 1);
        assert!(calls < 20, "{calls}");
    }
}

#[test]
fn a_seed_fixes_every_case() {
    let cases = |seed| {
        let mut seen = Vec::new();
        judged::<Border>(Settings { seed, ..Settings::default() }, |case| {
            seen.push(case.clone());
            Some(case.expected())
        });
        seen
    };
    assert!(cases(1) == cases(1));
    assert!(cases(1) != cases(2));
}

/// Only a solver that can be stopped is given boards that it need not finish.
struct Interruptible<S>(S);

impl<S: Solver<Case<Reveal>>> Solver<Case<Reveal>> for Interruptible<S> {
    fn collect(&mut self, cases: &[Case<Reveal>], limit: Duration, reply: &mut Reply) -> Result<(), Halt> {
        self.0.collect(cases, limit, reply)
    }
}

#[test]
fn a_difference_outside_played_is_a_note_unless_the_domain_is_any() {
    // Floods on through blanks that were revealed before, as some translations of the statement say.
    let through_blanks = |case: &Case<Reveal>| {
        let hidden = case.grid.map(|cell| if cell == b'B' { b'E' } else { cell });
        let mut answer = Case::<Reveal> { grid: hidden, play: case.play }.expected();
        answer
            .cells_mut()
            .iter_mut()
            .zip(case.grid.cells())
            .filter(|(_, old)| **old == b'B')
            .for_each(|(cell, _)| *cell = b'B');
        Some(answer)
    };
    let mut judge = Judge::new(Interruptible(InProcess(through_blanks)), Duration::MAX);
    let played = run(&mut judge, Settings::default(), &[]).unwrap();
    assert!(played.failure.is_none());
    assert!(played.notes[0].contains("EBE @0,0 gives BBB, not BBE"), "{:?}", played.notes);
    let (failure, _) =
        judged(Settings { bounds: Bounds::of(Domain::Any), ..Settings::default() }, through_blanks)
            .failure
            .unwrap();
    assert_eq!((failure.actual.verdict(), failure.case.shape().cells()), (Verdict::Wrong, 3));
}

#[test]
fn a_failure_that_never_repeats_says_so() {
    let mut calls = 0;
    let outcome = judged::<Border>(Settings::default(), |case| {
        calls += 1;
        Some(if calls == 1 { case.grid.clone() } else { case.expected() })
    });
    assert!(!outcome.failure.unwrap().0.repeats);
}

#[test]
fn the_minimal_suite_is_small_and_catches_everything() {
    fn check<P: Problem>() {
        let cases = catalogue::minimal::<P>(Domain::Played);
        assert!(cases.len() <= 25, "{}", cases.len());
        assert!(
            cases.iter().all(|case| case.is_within(Bounds::of(Domain::Played)))
                && cases.iter().any(catalogue::is_stressful)
        );
        for fault in P::catalogue() {
            assert!(cases.iter().any(|case| catalogue::catches(case, &fault)), "{}", fault.name);
        }
    }
    check::<Reveal>();
    check::<Border>();
    assert!(
        catalogue::is_stressful(&catalogue::stressful::<Reveal>())
            && catalogue::is_stressful(&catalogue::stressful::<Border>())
    );
}

/// Right, and four times as slow with each row. On 11x11 it passes the limit once, and never again.
struct NearTheLimit {
    has_passed_it: bool,
}

impl Solver<Case<Border>> for NearTheLimit {
    fn collect(&mut self, cases: &[Case<Border>], limit: Duration, reply: &mut Reply) -> Result<(), Halt> {
        let side = cases[0].rows().min(cases[0].cols()).min(12);
        reply.time = Duration::from_nanos(470 << (2 * side)).min(limit);
        if reply.time == limit || (side == 11 && !std::mem::replace(&mut self.has_passed_it, true)) {
            reply.stop = Some(Actual::Timeout("too slow".to_owned()));
        } else {
            cases.iter().for_each(|case| reply.answers.push_grid(&case.expected()));
        }
        Ok(())
    }
}

#[test]
fn a_ladder_goes_on_past_a_board_that_takes_just_about_the_limit() {
    let mut judge = Judge::new(NearTheLimit { has_passed_it: false }, Duration::from_secs(2));
    let (failure, diagnosis) = run(&mut judge, Settings::default(), &[]).unwrap().failure.unwrap();
    assert_eq!((failure.case.shape(), failure.growth.len()), (Shape::new(12, 12), 11));
    assert!(diagnosis.summary.contains("exponential"));
}

#[test]
fn no_budget_is_too_small_for_the_examples_and_the_tiny_boards() {
    let no_time = Settings { budget: Some(Duration::ZERO), ..Settings::default() };
    let right = judged::<Border>(no_time, |case| Some(case.expected())).coverage;
    assert!(Shape::up_to(6).all(|shape| right.exhausted.iter().any(|(_, done)| *done == shape)));
    assert!(judged::<Border>(no_time, |case| Some(case.grid.clone())).failure.is_some());
}

/// Right, but it reaches the limit on a case of the 2x3 boards, the first two times that it gets it.
struct SlowTwice<'a> {
    sightings: usize,
    answered: &'a mut HashSet<Case<Border>>,
}

impl Solver<Case<Border>> for SlowTwice<'_> {
    fn collect(&mut self, cases: &[Case<Border>], _: Duration, reply: &mut Reply) -> Result<(), Halt> {
        let slow = crate::problems::border::Case::new(&[[2, 1, 2], [1, 1, 1]], 1, 1, 2).unwrap();
        for case in cases {
            self.sightings += usize::from(*case == slow);
            if *case == slow && self.sightings <= 2 {
                reply.stop = Some(Actual::Timeout("too slow".to_owned()));
                break;
            }
            reply.answers.push_grid(&case.expected());
            self.answered.insert(case.clone());
        }
        Ok(())
    }
}

#[test]
fn the_rest_of_a_batch_is_judged_after_a_limit_that_does_not_repeat() {
    let mut answered = HashSet::new();
    let solver = SlowTwice { sightings: 0, answered: &mut answered };
    let outcome = run(&mut Judge::new(solver, Duration::MAX), Settings::default(), &[]).unwrap();
    assert!(outcome.failure.is_none() && outcome.notes.len() == 1, "{:?}", outcome.notes);
    let space = Border::family(Bounds::of(Domain::Fresh), 2).at(Shape::new(2, 3)).unwrap();
    assert_eq!(space.cases().filter(|case| !answered.contains(case)).count(), 0);
}

#[test]
fn a_condition_is_claimed_only_if_no_failure_is_found_without_it() {
    let summary = |is_mark: fn(&Case<Border>, u16) -> bool| {
        let solve = |case: &Case<Border>| {
            let mut answer = case.expected();
            let marked = case.shape().positions().filter(|&pos| is_mark(case, case.grid[pos]));
            marked.for_each(|pos| answer[pos] = 0);
            Some(answer)
        };
        judged(Settings::default(), solve).failure.unwrap().1.summary
    };
    assert!(summary(|_, colour| colour == 102).ends_with("only when the colour 102 occurs"));
    let computed = summary(|case, colour| {
        u32::from(colour) == 100 * u32::from(case.start_cell()) + u32::from(case.play.paint)
    });
    assert!(!computed.contains("occurs"), "{computed}");
}
