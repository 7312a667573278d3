//! `gridfuzz check`

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Deserialize;

use crate::cases::corpus;
use crate::cases::corpus::CorpusEntry;
use crate::cli::discover::{self, Filter, Survey};
use crate::cli::exit::Exit;
use crate::cli::options::{self, Exec, Jobs, Running};
use crate::cli::outputs::Outputs;
use crate::cli::subject::{self, Command, Subject};
use crate::cli::{console, watch};
use crate::explain::{self, Inquiry};
use crate::judge::campaign::{self, Settings};
use crate::problem::{Bounds, Case, Domain, JUDGED_SIDE, Problem, ProblemKind};
use crate::report::failure::FailureReport;
use crate::report::{Judgement, Report};
use crate::solution::build::BuildContext;
use crate::solution::probes;
use crate::support::files;

/// Whoever raises the limit for one case expects a slow solution, so the cap rises with it.
const CAP_IN_TIME_LIMITS: u32 = 30;

const EXAMPLES: &str = "\
Examples:
  gridfuzz check Solution.java --explain
  gridfuzz check post.md class/ --html report.html --save failures
  gridfuzz check solution.py --budget 1m
  gridfuzz check --problem reveal --exec './my-solver'";

/// Judge solution files, Markdown write-ups and folders
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files as they were found, or folders to search
    #[arg(value_name = "PATH", required_unless_present = "exec", conflicts_with = "exec")]
    paths: Vec<PathBuf>,
    /// Judge only solutions to this problem
    #[arg(long)]
    problem: Option<ProblemKind>,
    /// The Minesweeper boards that solutions are held to
    #[arg(long, default_value = "played")]
    domain: Domain,
    /// The most rows or columns, up to 1000; LeetCode's limit is the default
    #[arg(long, value_name = "N", default_value_t = JUDGED_SIDE, value_parser = options::side)]
    max_side: usize,
    /// Fixes the random boards
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Search each solution for this long: deeper than usual, or less if it is slow
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    budget: Option<Duration>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    exec: Exec,
    /// For each failure, find the likeliest lines, trace its writes and search for a patch
    #[arg(long, conflicts_with = "exec")]
    explain: bool,
    /// Add the shrunk failures to this corpus, for `replay`
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Judge a file again whenever it is saved, on its last failure first
    #[arg(long, conflicts_with = "exec")]
    watch: bool,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    args.outputs.probe(args.save.as_deref())?;
    if let Some(folder) = &args.save {
        files::probe_corpus(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
    }
    let filter = Filter { problem: args.problem, name: args.running.only.as_deref() };
    if args.watch {
        let check = Check::new(args)?;
        return watch::run(&args.paths, &args.outputs, |changed, earlier| {
            let Survey { subjects, unjudged, .. } = discover::survey(changed, filter, &args.jobs)?;
            Ok(Report::new(check.all(&subjects, earlier)?, unjudged))
        });
    }
    let Survey { subjects, unjudged, has_unreadable_input } = match Command::of(&args.exec, args.problem)? {
        Some(command) => Survey { subjects: vec![Subject::Command(command)], ..Survey::default() },
        None => discover::survey(discover::list(&args.paths)?, filter, &args.jobs)?,
    };
    let (mut results, mut has_trouble) = (Vec::new(), has_unreadable_input);
    if !subjects.is_empty() {
        let check = Check::new(args)?;
        results = check.all(&subjects, &[])?;
        has_trouble |= check.has_unsaved_case.into_inner();
    }
    let exit = args.outputs.conclude(&Report::new(results, unjudged), has_trouble)?;
    ensure!(!subjects.is_empty(), "nothing to judge: no solution was found");
    Ok(exit)
}

struct Check<'a> {
    args: &'a Args,
    context: BuildContext,
    /// Whether `--save` has failed.
    has_unsaved_case: AtomicBool,
}

impl<'a> Check<'a> {
    fn new(args: &'a Args) -> anyhow::Result<Self> {
        Ok(Self { args, context: args.running.context()?, has_unsaved_case: AtomicBool::new(false) })
    }

    /// Judges in parallel, and shows each result as soon as those before it are in.
    fn all(&self, subjects: &[Subject], earlier: &[Judgement]) -> anyhow::Result<Vec<Judgement>> {
        let bar = console::progress_bar(
            subjects.len() as u64,
            "{spinner} judging {pos}/{len} [{bar:30}] {elapsed} {msg}",
        );
        bar.enable_steady_tick(Duration::from_millis(120));
        let ((sender, receiver), given_up) = (mpsc::channel(), AtomicBool::new(false));
        self.args.jobs.pool(subjects.len())?.in_place_scope(|scope| {
            scope.spawn(|_| {
                let waiting = subjects.iter().enumerate().take_while(|_| !given_up.load(Relaxed));
                waiting.par_bridge().for_each_with(sender, |sender, (index, subject)| {
                    _ = sender.send((
                        index,
                        with_problem!(subject.blank().problem, P => self.one::<P>(subject, earlier, &bar)),
                    ));
                });
            });
            let (mut results, mut early) = (Vec::new(), BTreeMap::new());
            for (index, result) in receiver {
                bar.inc(1);
                early.insert(index, result);
                while let Some(mut result) = early.remove(&results.len()) {
                    bar.suspend(|| self.deliver(&mut result))
                        .inspect_err(|_| given_up.store(true, Relaxed))?;
                    results.push(result);
                }
            }
            Ok(results)
        })
    }

    fn one<P: Problem>(&self, subject: &Subject, earlier: &[Judgement], bar: &ProgressBar) -> Judgement {
        let Args { domain, max_side, seed, budget, .. } = *self.args;
        let bounds = Bounds::of(domain).up_to(max_side);
        let mut result = subject.examine(&self.context, |program, result| {
            let same_file =
                earlier.iter().filter(|earlier| earlier.path == result.path && earlier.problem == P::KIND);
            let first: Vec<_> = same_file
                .filter_map(|earlier| earlier.counterexample.as_ref())
                .flat_map(cases::<P>)
                .collect();
            let copy = OnceCell::new();
            let insight = subject
                .candidate()
                .map(|candidate| probes::insight(candidate, program, &self.context, &copy));
            let cap = campaign::CAP.max(program.time_limit * CAP_IN_TIME_LIMITS);
            let settings = Settings { bounds, seed, budget, cap };
            let outcome =
                campaign::run_with_insight(&mut subject::judge(program), settings, &first, insight)?;
            result.record(&outcome);
            if let (Some(candidate), Some((failure, _))) = (subject.candidate(), &outcome.failure) {
                let (context, progress) = (&self.context, &|doing| bar.set_message(doing));
                let inquiry = Inquiry { candidate, program, context, settings, failure, progress };
                result.explanation = self.args.explain.then(|| explain::explain(&inquiry));
                result.could_be_explained = !self.args.explain;
                bar.set_message("");
            }
            Ok(())
        });
        if max_side != JUDGED_SIDE && result.cases > 0 {
            result.notes.push(format!("held to boards of up to {max_side}x{max_side}; LeetCode's limit is {JUDGED_SIDE}x{JUDGED_SIDE}"));
        }
        let flags = [
            Some(format!("--seed={seed}")).filter(|_| seed != 0),
            budget.map(|budget| format!("--budget={}", budget.as_secs_f64())),
        ];
        let words =
            ["check".to_owned()].into_iter().chain(subject.arguments()).chain(flags.into_iter().flatten());
        result.reproduce = Some(options::command(
            words.chain(options::bounds_flags(bounds)).chain(self.args.running.flags()),
        ));
        result
    }

    fn deliver(&self, result: &mut Judgement) -> anyhow::Result<()> {
        if let (Some(folder), Some(evidence)) = (&self.args.save, &result.counterexample) {
            match with_problem!(result.problem, P => save::<P>(folder, evidence, result.reason())) {
                Ok(saved) => result.notes.extend(saved.map(|path| format!("saved as {}", path.display()))),
                Err(error) => {
                    console::complain("error", &format!("cannot write to {}: {error}", folder.display()));
                    self.has_unsaved_case.store(true, Relaxed);
                }
            }
        }
        self.args.outputs.show(result, self.args.save.is_some())
    }
}

/// The history, and then the failing case.
fn cases<P: Problem>(evidence: &FailureReport) -> Vec<Case<P>> {
    evidence.history.iter().chain([&evidence.input]).filter_map(|json| Case::deserialize(json).ok()).collect()
}

fn save<P: Problem>(
    folder: &Path,
    evidence: &FailureReport,
    guards: String,
) -> std::io::Result<Option<PathBuf>> {
    let mut history = cases::<P>(evidence);
    history.pop().map(|input| corpus::add(folder, &CorpusEntry::new(guards, input, history))).transpose()
}
