//! `gridfuzz import`

use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::api::fuzzing;
use crate::cases::corpus;
use crate::cases::corpus::CorpusEntry;
use crate::cases::fuzz_bytes;
use crate::cli::discover::{self, Filter};
use crate::cli::exit::Exit;
use crate::cli::options::Running;
use crate::cli::{console, subject};
use crate::judge::RawFailure;
use crate::judge::confirm::{self, ConfirmedFailure};
use crate::judge::diagnose::{Diagnosis, diagnose};
use crate::problem::{Bounds, Case, Problem, ProblemKind};
use crate::report::failure::FailureReport;
use crate::solution::find::Candidate;
use crate::support::decode::read_file;
use crate::support::files;
use crate::support::text::one_line;

const EXAMPLES: &str = "\
Examples:
  gridfuzz import fuzz/artifacts/reveal/crash-5ba9 --save corpus/reveal
  gridfuzz import fuzz/artifacts/solution/crash-07e1 --solution solution.rs --save failures";

/// Turn a `cargo fuzz` artifact into a shrunk corpus entry
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The input that libFuzzer wrote
    artifact: PathBuf,
    /// The corpus to add it to
    #[arg(long, value_name = "DIR")]
    save: PathBuf,
    /// The target's problem [default: the name of the artifact's folder]
    #[arg(long)]
    problem: Option<ProblemKind>,
    /// The solution that the `solution` target fuzzed
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let bytes = read_file(&args.artifact, console::MAX_INPUT_BYTES)
        .with_context(|| format!("cannot read {}", args.artifact.display()))?;
    let filter = Filter { problem: args.problem, name: args.running.only.as_deref() };
    let candidate = args.solution.as_deref().map(|path| discover::single(path, filter)).transpose()?;
    let problem = candidate
        .as_ref()
        .map(|candidate| candidate.problem)
        .or(args.problem)
        .or_else(|| by_folder(&args.artifact));
    let problem = problem.context("the artifact's folder does not name its problem: add --problem, or --solution for the solution target")?;
    with_problem!(problem, P => import::<P>(&bytes, candidate.as_ref(), args))?;
    Ok(Exit::Passed)
}

fn by_folder(artifact: &Path) -> Option<ProblemKind> {
    let artifact = std::path::absolute(artifact).ok()?;
    ProblemKind::ALL.into_iter().find(|kind| files::folder_of(&artifact).ends_with(kind.to_string()))
}

fn import<P: Problem>(bytes: &[u8], candidate: Option<&Candidate>, args: &Args) -> anyhow::Result<()> {
    let case: Case<P> = if candidate.is_some() {
        fuzzing::solution_case(bytes)
    } else {
        fuzz_bytes::decode(bytes, fuzz_bytes::ANY_BOARD)
    };
    let failure = candidate
        .map_or_else(|| Ok(fuzzing::disagreement(&case)), |candidate| failure_of(candidate, &case, args))?;
    let entry = match failure {
        Some((failure, diagnosis)) => {
            console::print(&format!(
                "{}\n{}",
                one_line(&diagnosis.summary),
                FailureReport::new(&failure).drawing(console::layout())
            ))?;
            CorpusEntry::new(diagnosis.summary, failure.case, failure.history)
        }
        None => {
            console::complain(
                "note",
                "the case does not fail now, so it is kept as it is, without shrinking",
            );
            CorpusEntry::new("found by fuzzing".to_owned(), case, Vec::new())
        }
    };
    // Right solutions differ outside `played`, so only a check under `--domain any` may demand more.
    let path = corpus::add(&args.save, &CorpusEntry { domain: None, ..entry })
        .with_context(|| format!("cannot write to {}", args.save.display()))?;
    console::print(&format!("saved as {}\n", one_line(&path.display().to_string())))
}

fn failure_of<P: Problem>(
    candidate: &Candidate,
    case: &Case<P>,
    args: &Args,
) -> anyhow::Result<Option<(ConfirmedFailure<P>, Diagnosis)>> {
    let context = args.running.context()?;
    let built = subject::build(candidate, &context)?;
    let judge = &mut subject::judge(&built.program);
    let Some(actual) = judge.one(case)? else { return Ok(None) };
    let Some(failure) =
        confirm::confirm(judge, RawFailure { case: case.clone(), actual }, Vec::new(), Bounds::default())?
    else {
        return Ok(None);
    };
    let diagnosis = diagnose(judge, &failure, Bounds::default())?;
    Ok(Some((failure, diagnosis)))
}
