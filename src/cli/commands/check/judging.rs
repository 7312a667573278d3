//! Judging the rows of a check.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use anyhow::anyhow;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::Value;

use super::Args;
use super::reuse::Store;
use super::rows::Row;
use super::{explaining, scoring};
use crate::cases::corpus::{self, CorpusEntry};
use crate::cases::pasted::{Item, PastedCase};
use crate::cli::commands::merge;
use crate::cli::problems::{Chosen, Problems};
use crate::cli::subject::{self, Subject};
use crate::cli::{console, options, pairs};
use crate::contract::{Case, JUDGED_SIDE};
use crate::explain::{self, Explanation, Inquiry};
use crate::judge::campaign::{self, Settings};
use crate::judge::knowledge::Judged;
use crate::judge::oracle::Oracle;
use crate::judge::plan::Depth;
use crate::judge::score;
use crate::judge::solver::{Halt, Verdict};
use crate::report::baseline::Baseline;
use crate::report::terminal::Part;
use crate::report::{Form, Judgement, Report};
use crate::solution::build::BuildContext;
use crate::solution::insight;
use crate::solution::worker::Program;
use crate::support::locked;
use crate::support::text::counted;

/// Whoever raises the limit for one case expects a slow solution, so the cap rises with it.
const CAP_IN_TIME_LIMITS: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    /// Its verdict is known, and its explanation is to come.
    Judged,
    Finished,
}

pub struct Check<'a> {
    args: &'a Args,
    problems: &'a Problems,
    context: BuildContext,
    pasted: Vec<PastedCase>,
    baseline: Option<Report>,
    store: Option<Store>,
    has_unsaved_case: AtomicBool,
}

impl<'a> Check<'a> {
    /// `rows` are those that are known at the start.
    pub fn new(args: &'a Args, problems: &'a Problems, rows: &[Row]) -> anyhow::Result<Self> {
        let mut solved = rows.iter().flat_map(Row::subjects).map(|subject| subject.blank().problem);
        let only_problem = solved.next().filter(|first| solved.all(|other| other == *first));
        let pasted =
            pasted_cases(args, problems, only_problem.map_or(problems.usual()[0], |it| problems.of(&it)))?;
        let (mut context, rows) = (args.running.context(None)?, rows.len().max(1));
        context.has_idle_core = 2 * rows <= args.jobs.count();
        let baseline = args.baseline.as_deref().map(merge::read_check).transpose()?;
        let is_outdated = |result: &&Judgement| {
            problems.find(&result.problem).is_some_and(|own| *own.id() != result.problem)
        };
        if let Some(Judgement { problem, .. }) =
            baseline.iter().flat_map(|baseline| &baseline.results).find(is_outdated)
        {
            console::complain(
                "note",
                &format!("the file or the reference of {problem} has changed since the baseline was taken"),
            );
        }
        // A run of several may be interrupted, and then goes on from what it has stored.
        let store = match args.reuse {
            true => Some(Store::open(&context.cache, true)?),
            false => (rows > 1).then(|| Store::open(&context.cache, false).ok()).flatten(),
        };
        Ok(Self {
            args,
            problems,
            context,
            pasted,
            baseline,
            store,
            has_unsaved_case: AtomicBool::new(false),
        })
    }

    /// Whether `--save` has failed.
    pub fn has_unsaved_case(&self) -> bool {
        self.has_unsaved_case.load(Relaxed)
    }

    /// All that the user chose, and that bears on a result.
    pub fn settings_in_words(&self) -> String {
        let (args, pasted) = (
            self.args,
            Vec::from_iter(self.pasted.iter().map(|case| Value::from(case.arguments()).to_string())),
        );
        // A problem file counts by what it says, wherever it lies.
        let mut flags = args.flags(None);
        flags.extend(self.problems.asked_for().map(|problem| format!("{:?}", problem.id())));
        format!("{:?}", (flags, pasted, args.explain, args.wants_scores()))
            + args.key.as_deref().unwrap_or("")
    }

    /// Judges in parallel. Each result takes its row's place in `report` at once, and is shown as soon as
    /// those before it are in. An explanation follows its verdict when it is found.
    pub fn all(&self, rows: &[Row], earlier: &[Judgement], report: &Mutex<Report>) -> anyhow::Result<()> {
        let template = "{spinner} judging {pos}/{len} [{bar:30}] {elapsed} {msg}";
        let bar = console::progress_bar(rows.len() as u64, template);
        bar.enable_steady_tick(Duration::from_millis(120));
        let ((sender, receiver), given_up) = (mpsc::channel(), AtomicBool::new(false));
        let mut baseline = self.baseline.as_ref().map(Baseline::new);
        self.args.jobs.pool(rows.len())?.in_place_scope(|scope| {
            scope.spawn(|_| {
                let waiting = rows.iter().enumerate().take_while(|_| !given_up.load(Relaxed));
                waiting.par_bridge().for_each_with(sender, |sender, (index, row)| {
                    let subjects = row.subjects();
                    let mut own = Vec::from_iter(
                        subjects.iter().map(|subject| self.in_either_form(subject, earlier, &bar)),
                    );
                    if self.args.explain && own.iter().any(|result| result.counterexample.is_some()) {
                        _ = sender.send((index, own.clone(), Progress::Judged));
                        for (subject, result) in subjects.iter().zip(&mut own) {
                            result.explanation = self.explanation(subject, result, &bar);
                        }
                    }
                    _ = sender.send((index, own, Progress::Finished));
                });
            });
            // The verdict of the row that is next may have been shown already.
            let (mut progress, mut next, mut has_begun) = (vec![Progress::Waiting; rows.len()], 0, false);
            for (index, own, news) in receiver {
                self.problems.ensure_sound().inspect_err(|_| given_up.store(true, Relaxed))?;
                bar.inc(u64::from(news == Progress::Finished));
                let conclude = |index: usize, own, is_known: bool| {
                    let results = &mut locked(report).results;
                    let result = rows[index].conclude(own, results);
                    match is_known {
                        true => {
                            (results[index].explanation, results[index].other_problems) =
                                (result.explanation, result.other_problems)
                        }
                        false => results[index] = result,
                    }
                };
                // A row without a subject repeats an earlier one, and so waits for its turn.
                if !rows[index].subjects().is_empty() {
                    conclude(index, own, progress[index] == Progress::Judged);
                }
                progress[index] = news;
                while progress
                    .get(next)
                    .is_some_and(|&it| it == Progress::Finished || (it == Progress::Judged && !has_begun))
                {
                    if rows[next].subjects().is_empty() {
                        conclude(next, Vec::new(), false);
                    }
                    let (mut result, is_finished) =
                        (locked(report).results[next].clone(), progress[next] == Progress::Finished);
                    if !has_begun {
                        result.baseline = baseline.as_mut().and_then(|baseline| baseline.compare(&result));
                        self.save(&mut result);
                    }
                    let part = match (has_begun, is_finished) {
                        (false, true) => Part::Whole,
                        (false, false) => Part::Verdict,
                        (true, _) => Part::Rest,
                    };
                    bar.suspend(|| self.args.outputs.show(&result, part, self.args.save.is_some()))
                        .inspect_err(|_| given_up.store(true, Relaxed))?;
                    locked(report).results[next] = result;
                    (next, has_begun) = (next + usize::from(is_finished), !is_finished);
                }
            }
            Ok(())
        })
    }

    /// A function that is part of a program goes first. Unless it passes, the form that gets further counts.
    fn in_either_form(&self, subject: &Subject, earlier: &[Judgement], bar: &ProgressBar) -> Judgement {
        let mut function = self.one(subject, earlier, bar);
        let Some(program) = subject.as_program() else { return function };
        if function.verdict == Verdict::Pass {
            function.notes.push(
                "its function was judged, and not the program round it; `--only program` judges that"
                    .to_owned(),
            );
            return function;
        }
        let program = self.one(&program, earlier, bar);
        let merit = |result: &Judgement| (result.verdict == Verdict::Pass, result.score, result.cases);
        let (mut result, other, form) = match merit(&program) > merit(&function) {
            true => (program, function, "its function alone"),
            false => (function, program, "the whole program"),
        };
        result.notes.push(format!("{form} was tried too ({}): {}", other.verdict, other.reason()));
        result
    }

    /// The stored result for these settings and this purpose, or else that of `work`.
    fn stored_or(
        &self,
        subject: &Subject,
        purpose: &str,
        work: impl FnOnce(Chosen, &BuildContext) -> Judgement,
    ) -> Judgement {
        let problem = self.problems.of(&subject.blank().problem);
        let mut context = self.context.clone();
        context.time_limit = self.args.running.time_limit_or(problem.time_limit());
        match self.store.as_ref().zip(subject.candidate()) {
            Some((store, candidate)) => {
                let settings =
                    self.settings_in_words() + &problem.id().name + self.problems.fingerprint() + purpose;
                store.get(candidate, &context, &settings, || work(problem, &context))
            }
            None => work(problem, &context),
        }
    }

    fn explanation(&self, subject: &Subject, result: &Judgement, bar: &ProgressBar) -> Option<Explanation> {
        let program = subject.as_program().filter(|_| result.form == Some(Form::Program));
        let subject = program.as_ref().unwrap_or(subject);
        let (candidate, _) = subject.candidate().zip(result.counterexample.as_ref())?;
        let explained = self.stored_or(subject, "explanation", |problem, context| {
            let explanation = with_problem!(problem, P, oracle => {
                explaining::explain::<P>(oracle, (candidate, context), self.settings(oracle, subject, context), result, bar)
            });
            Judgement { explanation, ..result.clone() }
        });
        explained.explanation
    }

    fn one(&self, subject: &Subject, earlier: &[Judgement], bar: &ProgressBar) -> Judgement {
        let problem = self.problems.of(&subject.blank().problem);
        let mut result = self.stored_or(subject, "verdict", |problem, context| {
            with_problem!(problem, P, oracle => self.judge::<P>(oracle, subject, context, earlier, bar))
        });
        result.notes.extend(subject.note());
        result.could_be_explained =
            !self.args.explain && subject.candidate().is_some() && result.counterexample.is_some();
        let words = ["check".to_owned()]
            .into_iter()
            .chain(subject.arguments(problem.flag()))
            .chain(self.args.flags(Some(problem)));
        result.reproduce = Some(options::command(words));
        result
    }

    fn judge<P: Judged>(
        &self,
        oracle: &dyn Oracle<P>,
        subject: &Subject,
        context: &BuildContext,
        earlier: &[Judgement],
        bar: &ProgressBar,
    ) -> Judgement {
        let (Judgement { path, problem, .. }, usual) = (subject.blank(), oracle.bounds());
        let bounds = options::bounds(usual, self.args.domain, self.args.max_side);
        let same_file = earlier.iter().filter(|earlier| earlier.path == path && earlier.problem == problem);
        let last_failures =
            same_file.flat_map(|earlier| &earlier.counterexample).flat_map(|it| it.cases(oracle));
        let own = self.pasted.iter().filter(|case| case.signature.problem == problem);
        let (pasted, left_out): (Vec<_>, Vec<_>) =
            own.flat_map(|case| oracle.case(&case.arguments())).partition(|case| case.is_within(bounds));
        let first: Vec<_> = last_failures.chain(pasted.iter().cloned()).collect();
        let mut result = subject.examine(context, |program, result| {
            self.run(oracle, subject, (program, context), &first, result, bar)
        });
        let ([side, limit], whose) = (
            [bounds.max_side, usual.max_side],
            if problem.is_from_file() { "the problem" } else { "LeetCode" },
        );
        let notes = [
            (side != limit).then(|| {
                format!("held to boards of up to {side}x{side}; {whose}'s limit is {limit}x{limit}")
            }),
            (!left_out.is_empty()).then(|| {
                let cases = counted(left_out.len() as u64, "pasted case");
                format!("left out {cases} that only a larger --max-side, or a wider --domain, takes")
            }),
            (!self.pasted.is_empty() && pasted.len() + left_out.len() == 0)
                .then(|| format!("none of the pasted cases is for {problem}")),
        ];
        result.notes.extend(notes.into_iter().flatten().filter(|_| result.cases > 0));
        if self.args.wants_scores() && result.score.is_none() {
            if result.has_failed() && result.counterexample.is_none() {
                scoring::allow_for_form(
                    &mut result,
                    oracle,
                    subject,
                    context,
                    self.settings(oracle, subject, context),
                );
            }
            result.add_up_score();
        }
        result
    }

    fn settings<P: Judged>(
        &self,
        oracle: &dyn Oracle<P>,
        subject: &Subject,
        context: &BuildContext,
    ) -> Settings {
        Settings {
            bounds: options::bounds(oracle.bounds(), self.args.domain, self.args.max_side),
            seed: self.args.seed,
            depth: subject
                .candidate()
                .map_or(Depth::Compiled, |candidate| candidate.language.probing.depth()),
            budget: self.args.budget,
            cap: campaign::CAP.max(context.time_limit * CAP_IN_TIME_LIMITS),
        }
    }

    fn run<P: Judged>(
        &self,
        oracle: &dyn Oracle<P>,
        subject: &Subject,
        (program, context): (&Program, &BuildContext),
        first: &[Case<P>],
        result: &mut Judgement,
        bar: &ProgressBar,
    ) -> Result<(), Halt> {
        let args = self.args;
        let insight =
            || subject.candidate().map(|candidate| insight::of(oracle, candidate, program, context));
        let mut settings = self.settings(oracle, subject, context);
        let mut judge = subject::judge(oracle, program);
        let mut outcome = campaign::run_with_insight(&mut judge, settings, first, insight())?;
        let too_deep = outcome.failure.as_ref().and_then(|(failure, _)| program.stack.too_deep(failure));
        if too_deep.is_some() {
            settings.bounds = settings.bounds.for_a_search();
            outcome = campaign::run_with_insight(&mut judge, settings, &[], insight())?;
        }
        result.record(&outcome, oracle);
        if let Some(shape) = too_deep.filter(|_| outcome.failure.is_none()) {
            (result.complete, result.plan_seconds) = (false, None);
            result.notes.push(format!(
                "its stack overflows on {shape}, and this language's cannot be enlarged, so it is held to boards of up \
                 to {JUDGED_SIDE}x{JUDGED_SIDE}; without recursion it would be judged in full"
            ));
        }
        let failure = outcome.failure.as_ref().map(|(failure, _)| failure);
        if args.wants_scores() && (failure.is_some() || !result.complete) {
            let leaks = failure.is_some_and(|failure| !failure.history.is_empty());
            result.credits = score::credits(&mut judge, oracle, settings, leaks)?;
            if failure.is_some() {
                scoring::allow_for_form(result, oracle, subject, context, settings);
            }
        }
        let could_earn_more = result.credits.iter().any(|credit| credit.points < f64::from(credit.out_of));
        if let Some((candidate, failure)) = subject.candidate().zip(failure).filter(|_| could_earn_more) {
            let progress = &|doing| bar.set_message(doing);
            if explain::is_a_slip(&Inquiry {
                oracle,
                candidate,
                program,
                context,
                settings,
                failure,
                progress,
            }) {
                scoring::allow_for_a_slip(result);
            }
            bar.set_message("");
        }
        Ok(())
    }

    fn save(&self, result: &mut Judgement) {
        if let (Some(folder), Some(failure)) = (&self.args.save, &result.counterexample) {
            let saved = with_problem!(self.problems.of(&result.problem), P, oracle => {
                let mut history = failure.cases(oracle);
                history.pop().map(|input| {
                    let pair = input.with_output(&failure.expected);
                    let path = corpus::add(folder, &CorpusEntry::new(result.reason(), failure.expected.clone(), input, history))?;
                    let input = pair.map(|(input, answer)| pairs::write(&path, &input, &answer)).transpose()?;
                    let also = input.map(|input| format!(", and as {} with its .ans", input.display()));
                    std::io::Result::Ok(format!("saved as {}{}", path.display(), also.unwrap_or_default()))
                })
            });
            match saved.transpose() {
                Ok(note) => result.notes.extend(note),
                Err(error) => {
                    console::complain("error", &format!("cannot write to {}: {error}", folder.display()));
                    self.has_unsaved_case.store(true, Relaxed);
                }
            }
        }
    }
}

fn pasted_cases(args: &Args, problems: &Problems, problem: Chosen) -> anyhow::Result<Vec<PastedCase>> {
    let mut cases = Vec::new();
    for path in &args.cases {
        let (name, items) = problem.read_cases(Some(path))?;
        for Item { place, case, expected, .. } in items {
            let case = case.map_err(|error| anyhow!("{name}: {error}"))?;
            if let Some(expected) = expected
                && !with_problem!(problems.of(&case.signature.problem), P, oracle => oracle.accepts(&oracle.case(&case.arguments())?, &expected)?)
            {
                console::complain(
                    "note",
                    &format!("{name}: {place}: the answer that it gives is not the right one, which is used"),
                );
            }
            cases.push(case);
        }
    }
    Ok(cases)
}
