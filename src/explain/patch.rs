//! The search for a few edits after which a solution passes.
//!
//! A draft is the solution with up to three edits. Its own edits are tried in stages, from slips to guesses. One that
//! passes every sample earns a campaign. One that only helps makes a new draft. Each stage of each draft has a price,
//! and the cheapest is always next, until the work is used up.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use strum::IntoEnumIterator;

use super::Inquiry;
use super::clues::Clues;
use super::conditions::{self, Condition};
use super::edited::Edited;
use super::edits::{self, Cost, Edit, changed};
use super::lines::Suspicion;
use super::samples::{Outcomes, Sample};
use super::screen::{Attempt, Course, Screen, Trials};
use super::switchboard::{Builds, Switchboard, Switched, in_builds};
use crate::judge::campaign::{self, Settings};
use crate::judge::confirm::ConfirmedFailure;
use crate::judge::effort::SEARCH_CAP;
use crate::judge::knowledge::Judged;
use crate::solution::build::Purpose;
use crate::solution::find::Candidate;
use crate::solution::insight;
use crate::solution::source::syntax::Parsed;
use crate::support::text::grouped;

const MOST_EDITS: usize = 3;
/// What a draft costs beside the doubt about its last edit. Few solutions need a third edit.
const PRICE_OF_AN_EDIT: [f64; MOST_EDITS - 1] = [0.3, 1.1];
const MOST_CAMPAIGNS: usize = 5;

/// The microseconds that a search may spend on samples, in a compiled language and in another.
const WORK: [u64; 2] = [7_000_000, 4_000_000];

const WORK_OF_A_BUILD: u64 = 1_200_000;

/// It may spend this many milliseconds on builds, as long as those are neither too few nor too many.
const BUILD_MILLIS: u64 = 9_000;
const BUILDS: [u64; 2] = [8, 24];

/// A stage has at most so many switchboards, so that a long file leaves work for the next.
const MOST_BUILDS: usize = 3;

/// How many edits of a stage may have a build to themselves, in a compiled language and in another.
const MOST_ALONE: [usize; 2] = [4, 10];

/// How many steps of [`Cost`] a line's suspicion can make up for.
const MOST_PULL: f64 = 1.5;

/// The process is checked for damage after so many edits.
const EDITS_BETWEEN_CONTROLS: usize = 16;

/// The edits that help are thinned out in rounds: so many of the best each get so many samples.
const ROUNDS: [(usize, usize); 3] = [(150, 8), (24, 24), (6, usize::MAX)];
const MOST_ALIKE: usize = 3;
const LEAST_MERIT: f64 = 0.02;
const FAINT_MERIT: f64 = 0.05;

/// What is left of the worth of an edit that breaks a case.
const BREAKING: f64 = 0.5;

/// How far a search goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// One small edit.
    Slip,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, strum::EnumIter)]
enum Stage {
    Slips,
    Additions,
    Designs,
    Guesses,
}

impl Stage {
    fn price(self) -> f64 {
        [0.0, 1.0, 1.1, 1.5][self as usize]
    }
}

/// An edit that has been made.
#[derive(Clone)]
pub struct Step {
    /// In the user's file.
    pub lines: Vec<usize>,
    pub what: &'static str,
    pub cost: Cost,
    /// The whole lines that it has changed, before and after.
    pub texts: [String; 2],
}

pub struct Patch {
    pub text: String,
    pub steps: Vec<Step>,
}

struct Draft {
    candidate: Candidate,
    code: Parsed,
    steps: Vec<Step>,
    /// For each of its lines, counted from 0, the line of the user's file.
    origins: Vec<usize>,
    /// The lines that a larger edit has added. To edit them again would be to make code up by chance.
    added: HashSet<String>,
    course: Course,
    clues: Clues,
    price: f64,
    small: OnceCell<Vec<Edit>>,
    larger: OnceCell<Vec<Edit>>,
    /// Those of the drafts that were made from it.
    merits: RefCell<Vec<f64>>,
}

impl Draft {
    fn new<P: Judged>(candidate: Candidate, samples: &[Sample<P>], outcomes: Outcomes, leaks: bool) -> Self {
        Self {
            code: candidate.own_code(),
            steps: Vec::new(),
            added: HashSet::new(),
            origins: (1..=candidate.text().lines().count()).collect(),
            clues: Clues { leaks, ..Clues::new(samples, &outcomes) },
            course: Course::new(samples, outcomes),
            candidate,
            price: 0.0,
            small: OnceCell::new(),
            larger: OnceCell::new(),
            merits: RefCell::default(),
        }
    }

    fn origin(&self, line: usize) -> usize {
        self.origins.get(line - 1).copied().unwrap_or(line)
    }

    fn with(&self, edit: &Edit) -> Patch {
        let (text, span) = (self.candidate.text(), edit.span());
        let start = text[..span.start].rfind('\n').unwrap_or(0);
        let old = &text[start..text[span.end..].find('\n').map_or(text.len(), |rest| span.end + rest)];
        let step = Step {
            lines: edit.lines().map(|line| self.origin(line)).collect(),
            what: edit.what,
            cost: edit.cost,
            texts: [old.to_owned(), changed(old, start, &edit.changes)],
        };
        Patch { text: edit.applied(&text, 0), steps: [&self.steps[..], &[step]].concat() }
    }

    /// The origins of the lines of an edited text. A new line has that of the line whose place it takes.
    fn origins_of(&self, edited: &str) -> Vec<usize> {
        let text = self.candidate.text();
        let diff = similar::TextDiff::from_lines(text.as_str(), edited);
        let origins = |operation: &similar::DiffOp| {
            let (old, new) = (operation.old_range(), operation.new_range());
            (0..new.len())
                .map(move |offset| self.origin(old.start + offset.min(old.len().saturating_sub(1)) + 1))
        };
        diff.ops().iter().flat_map(origins).collect()
    }
}

pub struct Search<'a, P: Judged> {
    inquiry: &'a Inquiry<'a, P>,
    reach: Reach,
    pub suspicion: Suspicion,
    screen: Screen<P>,
    waiting: Vec<(Rc<Draft>, Stage)>,
    /// The misses of each draft, with the line and the cost of its last edit. No two have the same.
    behaviours: HashSet<(Vec<(usize, u64)>, usize, Cost)>,
    pub edits_tried: usize,
    builds: Builds,
    campaigns: usize,
}

impl<'a, P: Judged> Search<'a, P> {
    pub fn new(
        inquiry: &'a Inquiry<'a, P>,
        reach: Reach,
        samples: Vec<Sample<P>>,
        outcomes: Outcomes,
        suspicion: Suspicion,
    ) -> Self {
        let unedited =
            Draft::new(inquiry.candidate.clone(), &samples, outcomes, !inquiry.failure.history.is_empty());
        let mut search = Self {
            inquiry,
            reach,
            suspicion,
            screen: Screen::new(samples, inquiry.candidate.language.probing.step_nanos),
            waiting: Vec::new(),
            behaviours: HashSet::new(),
            edits_tried: 0,
            builds: Builds::default(),
            campaigns: 0,
        };
        search.enqueue(unedited);
        search
    }

    pub fn run(&mut self) -> Option<Patch> {
        while self.may_build() {
            let price = |(draft, stage): &(Rc<Draft>, Stage)| draft.price + stage.price();
            let (next, _) =
                self.waiting.iter().map(price).enumerate().min_by(|one, other| one.1.total_cmp(&other.1))?;
            let (draft, stage) = self.waiting.remove(next);
            let made = Vec::from_iter(draft.steps.iter().map(|step| (step.lines[0], step.what)));
            tracing::debug!(
                ?stage,
                ?made,
                builds = self.builds.count,
                work = self.screen.spent,
                "searching for a patch"
            );
            if let Some(patch) = self.try_stage(&draft, stage) {
                return Some(patch);
            }
        }
        None
    }

    fn has_work_left(&self) -> bool {
        let work = WORK[usize::from(!self.inquiry.candidate.language.grammar.compiled)];
        self.campaigns < MOST_CAMPAIGNS && self.screen.spent < work && self.screen.time < SEARCH_CAP
    }

    fn may_build(&self) -> bool {
        let most =
            (BUILD_MILLIS / self.inquiry.candidate.language.probing.build_millis).clamp(BUILDS[0], BUILDS[1]);
        self.builds.count < most && self.has_work_left()
    }

    /// In a compiled language a build costs more than its edits' cases, so two stages share one.
    fn stage_of(&self, cost: Cost) -> Stage {
        match (cost, self.inquiry.candidate.language.grammar.compiled) {
            (Cost::Addition | Cost::Unlikely, false) => Stage::Additions,
            (Cost::Guess, false) => Stage::Guesses,
            (Cost::Design | Cost::Condition | Cost::Guess, _) => Stage::Designs,
            _ => Stage::Slips,
        }
    }

    fn enqueue(&mut self, draft: Draft) {
        let is_compiled = draft.candidate.language.grammar.compiled;
        let (draft, last) =
            (Rc::new(draft), if self.reach == Reach::Slip { Stage::Additions } else { Stage::Guesses });
        let stages =
            Stage::iter().filter(|&stage| stage <= last && (stage as usize % 2 == 0 || !is_compiled));
        self.waiting.extend(stages.map(|stage| (draft.clone(), stage)));
    }

    fn edits<'draft>(&mut self, draft: &'draft Draft, stage: Stage) -> Vec<&'draft Edit> {
        let Draft { candidate, code, clues, course, .. } = draft;
        let all = match stage < Stage::Designs {
            true => draft.small.get_or_init(|| edits::small(code, candidate.language, clues)),
            false => draft.larger.get_or_init(|| {
                let evidence = (&self.screen.samples[..], &course.outcomes, clues);
                let conditions: Vec<Condition> =
                    conditions::find(self.inquiry, (candidate, code), evidence, &mut self.builds.count);
                if draft.steps.is_empty() {
                    self.suspicion.weigh_conditions(&conditions, |condition| {
                        edits::in_code(code, candidate.language, condition)
                    });
                }
                edits::larger(code, candidate.language, clues, &conditions)
            }),
        };
        let lines = Vec::from_iter(code.text.lines());
        let is_added = |line: usize| lines.get(line - 1).is_some_and(|&line| draft.added.contains(line));
        let mut edits = Vec::from_iter(
            all.iter().filter(|edit| self.stage_of(edit.cost) == stage && !is_added(edit.line)),
        );
        let rank = |edit: &Edit| {
            f64::from(edit.cost as u8) - self.suspicion.of(draft.origin(edit.line)).min(MOST_PULL)
        };
        edits.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
        edits
    }

    fn try_stage(&mut self, draft: &Draft, stage: Stage) -> Option<Patch> {
        let language = draft.candidate.language;
        let (mut switched, mut alone) = (Vec::new(), Vec::new());
        for edit in self.edits(draft, stage) {
            match Switched::new(edit, &draft.code, &language.probing) {
                Some(edit) => switched.push(edit),
                None => alone.push(edit),
            }
        }
        alone.sort_by_key(|edit| edit.cost);
        alone.truncate(
            MOST_ALONE[usize::from(!language.grammar.compiled)] >> (draft.steps.len() + stage as usize),
        );
        let (telling, others): (Vec<_>, Vec<_>) =
            alone.into_iter().partition(|edit| edit.cost == Cost::Telling);
        (telling.into_iter().find_map(|edit| self.try_alone(draft, edit)))
            .or_else(|| {
                in_builds(switched)
                    .into_iter()
                    .take(MOST_BUILDS)
                    .find_map(|edits| self.try_together(draft, edits))
            })
            .or_else(|| others.into_iter().find_map(|edit| self.try_alone(draft, edit)))
    }

    fn try_together(&mut self, draft: &Draft, edits: Vec<Switched>) -> Option<Patch> {
        self.has_work_left().then_some(())?;
        (self.inquiry.progress)(format!("trying {} edits", grouped((self.edits_tried + edits.len()) as u64)));
        let (program, edits) = self.build(&draft.candidate, &draft.code, edits)?;
        let mut edits = Vec::from_iter((1..).zip(edits));
        // Of two lines that read the same, the second is the one that was copied. A new statement goes as early as it can.
        let place =
            |edit: &Edit| if edit.cost == Cost::Guess { edit.line as isize } else { -(edit.line as isize) };
        edits.sort_by_cached_key(|(_, edit)| (edit.cost, edit.size(&draft.code.text), place(edit)));
        self.try_edits(draft, program, &edits)
    }

    fn try_alone(&mut self, draft: &Draft, edit: &Edit) -> Option<Patch> {
        self.may_build().then_some(())?;
        let edited = draft.candidate.edited(&draft.with(edit).text);
        let (program, _) = self.build(&edited, &edited.own_code(), Vec::new())?;
        self.try_edits(draft, program, &[(0, edit)])
    }

    fn build<'edit>(
        &mut self,
        candidate: &Candidate,
        code: &Parsed,
        edits: Vec<Switched<'edit>>,
    ) -> Option<(Edited<P>, Vec<&'edit Edit>)> {
        let Inquiry { oracle, program, context, .. } = *self.inquiry;
        let switchboard = Switchboard::among(candidate, program, context, code, edits, &mut self.builds)?;
        Some((Edited::new(oracle, &switchboard.built.program), switchboard.edits))
    }

    /// `edits` have their numbers in the program, and the one that would make the best patch is first.
    fn try_edits(&mut self, draft: &Draft, program: Edited<P>, edits: &[(usize, &Edit)]) -> Option<Patch> {
        let (mut trials, mut helpful) =
            (self.screen.start(program, &draft.course, edits[0].0 == 0), Vec::new());
        // Where cases are dear, a later stage is to have its turn too.
        let end = if self.waiting.is_empty() || edits[0].1.cost < Cost::Addition {
            u64::MAX
        } else {
            self.screen.spent + WORK_OF_A_BUILD
        };
        for some in edits.chunks(EDITS_BETWEEN_CONTROLS) {
            if !self.has_work_left() || self.screen.spent > end {
                break;
            }
            self.edits_tried += some.len();
            for (edit, mut attempt) in self.first_looks(draft, &mut trials, some) {
                if !self.screen.passes_all(&mut trials, &mut attempt) {
                    helpful.push((edit, attempt));
                    continue;
                }
                let (edit, attempt) = self.or_dropped(draft, &mut trials, edits, (edit, attempt));
                let patch = self.without_first_edit(draft, draft.with(edit));
                match self.confirm(patch) {
                    Ok(patch) => return Some(patch),
                    Err(failure) => {
                        if draft.steps.is_empty() {
                            self.suspicion.weigh_edit(edit, draft.course.tally(&attempt));
                        }
                        helpful.extend(
                            failure
                                .and_then(|failure| self.learn(&mut trials, attempt, *failure))
                                .map(|it| (edit, it)),
                        );
                    }
                }
            }
        }
        if self.reach == Reach::Full {
            self.follow_up(draft, &mut trials, edits, helpful);
        }
        None
    }

    /// The edits that do better on a target. If one of them has damaged the process, all get another look.
    fn first_looks<'edit>(
        &mut self,
        draft: &Draft,
        trials: &mut Trials<P>,
        edits: &[(usize, &'edit Edit)],
    ) -> Vec<(&'edit Edit, Attempt)> {
        // A last edit must mend every case. Another may fail one that shows a second mistake too.
        let is_last = self.reach == Reach::Slip || draft.steps.len() + 1 == MOST_EDITS;
        let targets = |edit: &Edit| if is_last { 1 } else { 3 - usize::from(edit.cost >= Cost::Addition) };
        let found = Vec::from_iter(edits.iter().filter_map(|&(number, edit)| {
            Some((edit, self.screen.first_look(trials, number, targets(edit))?))
        }));
        if self.screen.restart_if_damaged(trials) && edits.len() > 1 {
            return edits.chunks(1).flat_map(|one| self.first_looks(draft, trials, one)).collect();
        }
        found
    }

    /// An edit that makes a clause impossible gives way to one that drops the clause, if that does the same.
    fn or_dropped<'edit>(
        &mut self,
        draft: &Draft,
        trials: &mut Trials<P>,
        edits: &[(usize, &'edit Edit)],
        (edit, attempt): (&'edit Edit, Attempt),
    ) -> (&'edit Edit, Attempt) {
        let drops = edits
            .iter()
            .filter(|(number, other)| *number != attempt.number && other.drops_what(edit, &draft.code.text));
        for &(number, other) in drops {
            let as_good = |(&index, own): (&usize, &super::samples::Outcome)| {
                Some((index, self.screen.run(trials, number, index))).filter(|(_, it)| it.miss == own.miss)
            };
            if let Some(outcomes) = attempt.outcomes.iter().map(as_good).collect() {
                return (other, Attempt { number, outcomes });
            }
        }
        (edit, attempt)
    }

    /// The first of three edits may have been a false start. No other pair of them can pass, or it had been found.
    fn without_first_edit(&mut self, draft: &Draft, patch: Patch) -> Patch {
        let Some((Step { texts: [old, new], .. }, rest @ [_, _])) = patch.steps.split_first() else {
            return patch;
        };
        let shorter = Patch { text: patch.text.replacen(new, old, 1), steps: rest.to_vec() };
        let edited = draft.candidate.edited(&shorter.text);
        let built = (shorter.text != patch.text)
            .then(|| self.build(&edited, &edited.own_code(), Vec::new()))
            .flatten();
        let passes = built.is_some_and(|(program, _)| {
            let trials = &mut self.screen.start(program, &draft.course, true);
            self.screen.passes_all(trials, &mut Attempt::default())
        });
        if passes { shorter } else { patch }
    }

    /// The patch, if it is built as a user's file would be and passes a campaign. Otherwise, perhaps the failure.
    fn confirm(&mut self, patch: Patch) -> Result<Patch, Option<Box<ConfirmedFailure<P>>>> {
        let Inquiry { oracle, candidate, program, context, settings, failure, progress } = *self.inquiry;
        if self.campaigns >= MOST_CAMPAIGNS {
            return Err(None);
        }
        progress("testing a patch".to_owned());
        let patched = candidate.edited(&patch.text);
        self.builds.count += 1;
        let built = patched.build_like(program, Purpose::Verdict, context).map_err(|_| None)?;
        self.campaigns += 1;
        let insight = insight::of(oracle, &patched, &built.program, context);
        let first = [failure.history.as_slice(), std::slice::from_ref(&failure.case)].concat();
        let (mut judge, settings) =
            (Edited::new(oracle, &built.program).judge, Settings { budget: None, ..settings });
        judge.limit = program.time_limit;
        let outcome = campaign::refute(&mut judge, settings, &first, &insight);
        tracing::debug!(
            passes = outcome.is_ok(),
            what = patch.steps[patch.steps.len() - 1].what,
            "a patch has had its campaign"
        );
        // A campaign that ends in a timeout takes as long as several others.
        let is_slow = |failure: &Option<Box<ConfirmedFailure<P>>>| {
            failure.as_ref().is_none_or(|it| it.actual.is_exhaustion())
        };
        self.campaigns += 2 * usize::from(outcome.as_ref().is_err_and(is_slow));
        outcome.map(|()| patch)
    }

    /// Adds a case that has refuted an edit to the samples. The edit still helps, if the case fails without it too.
    fn learn(
        &mut self,
        trials: &mut Trials<P>,
        mut attempt: Attempt,
        failure: ConfirmedFailure<P>,
    ) -> Option<Attempt> {
        let sample = Sample { expected: self.inquiry.oracle.expected(&failure.case), case: failure.case };
        let index = self.screen.samples.len();
        attempt.outcomes.insert(index, sample.outcome(Some(failure.actual), 0, u64::MAX));
        self.screen.samples.push(sample);
        (self.screen.run(trials, 0, index).miss > 0.0).then_some(attempt)
    }

    /// Finds the best of the edits that help, and makes drafts of them.
    fn follow_up<'edit>(
        &mut self,
        draft: &Draft,
        trials: &mut Trials<P>,
        edits: &[(usize, &'edit Edit)],
        mut helpful: Vec<(&'edit Edit, Attempt)>,
    ) {
        let course = &draft.course;
        if draft.steps.is_empty() && edits.len() > 1 && edits[0].1.cost < Cost::Addition {
            let menders = helpful.iter().filter(|(_, attempt)| course.tally(attempt)[1] > 0);
            self.suspicion.weigh_menders(menders.map(|(edit, _)| edit.line));
        }
        let worth = |edit: &Edit, attempt: &Attempt| {
            course.merit(attempt) * edit.trust() * if course.tally(attempt)[2] > 0 { BREAKING } else { 1.0 }
        };
        let best_first = |helpful: &mut Vec<(&Edit, Attempt)>| {
            helpful.sort_by(|one, other| worth(other.0, &other.1).total_cmp(&worth(one.0, &one.1)));
        };
        for (most, samples) in ROUNDS {
            best_first(&mut helpful);
            // Many edits do the same, and would crowd out the others. A few on different lines stay, as they may yet part.
            let (mut lines, is_early) = (HashMap::<_, Vec<_>>::new(), samples == ROUNDS[0].1);
            helpful.retain(|(edit, attempt)| {
                let lines = lines.entry(attempt.behaviour()).or_default();
                let is_new = !lines.contains(&edit.line) && lines.len() < MOST_ALIKE;
                lines.extend(is_new.then_some(edit.line));
                is_early || is_new || edit.cost == Cost::Telling
            });
            helpful.truncate(most);
            for (_, attempt) in &mut helpful {
                if !self.has_work_left() {
                    return;
                }
                self.screen.advance(trials, attempt, samples);
            }
            let is_idle = |attempt: &Attempt| !is_early && self.screen.has_given_up(attempt);
            helpful.retain(|(_, attempt)| course.merit(attempt) > LEAST_MERIT && !is_idle(attempt));
        }
        best_first(&mut helpful);
        for (place, helper) in helpful.into_iter().enumerate() {
            let (edit, mut attempt) = self.or_dropped(draft, trials, edits, helper);
            if !self.behaviours.insert((attempt.behaviour(), edit.line, edit.cost)) {
                continue;
            }
            let (merit, tally, Patch { text, steps }) =
                (worth(edit, &attempt).min(1.0), course.tally(&attempt), draft.with(edit));
            tracing::debug!(line = edit.line, edit.what, merit, ?tally, "an edit helps");
            if draft.steps.is_empty() && (place == 0 || edit.cost <= Cost::Token) {
                self.suspicion.weigh_edit(edit, tally);
            }
            if steps.len() < MOST_EDITS {
                let rank = draft.merits.borrow().iter().filter(|&&other| other >= merit).count();
                draft.merits.borrow_mut().push(merit);
                let doubt = 0.8 * (1.0 - merit.sqrt())
                    + 0.4 * rank as f64
                    + if merit < FAINT_MERIT { 0.6 } else { 0.0 };
                let outcomes =
                    (0..self.screen.samples.len()).map(|index| attempt.outcomes.remove(&index)).collect();
                let next = Draft::new(
                    draft.candidate.edited(&text),
                    &self.screen.samples,
                    outcomes,
                    draft.clues.leaks,
                );
                let is_new = |line: &&str| {
                    edit.cost >= Cost::Design && !draft.code.text.lines().any(|old| old.trim() == line.trim())
                };
                let added = next
                    .code
                    .text
                    .lines()
                    .filter(is_new)
                    .map(str::to_owned)
                    .chain(draft.added.clone())
                    .collect();
                self.enqueue(Draft {
                    steps,
                    added,
                    origins: draft.origins_of(&text),
                    price: draft.price + PRICE_OF_AN_EDIT[draft.steps.len()] + doubt,
                    ..next
                });
            }
        }
    }
}
