//! `gridfuzz import`

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::api::fuzzing::disagreement;
use crate::cases::corpus::{self, CorpusEntry};
use crate::cases::fuzz_bytes;
use crate::cli::artifact::Artifact;
use crate::cli::console;
use crate::cli::exit::Exit;
use crate::cli::options::{self, Exec, Running};
use crate::cli::subject::{self, Solution};
use crate::judge::confirm::{self, ConfirmedFailure};
use crate::judge::diagnose::{Diagnosis, diagnose};
use crate::judge::solver::Halt;
use crate::judge::{Judge, RawFailure};
use crate::problem::{Bounds, Case, Domain, JUDGED_SIDE, MAX_SIDE, Problem, ProblemKind};
use crate::report::failure::FailureReport;
use crate::support::files;
use crate::support::text::one_line;

const EXAMPLES: &str = "\
Examples:
  gridfuzz import fuzz/artifacts/reveal/crash-5ba9 --save corpus/reveal
  gridfuzz import fuzz/artifacts/solution/crash-07e1 --solution solution.rs --save failures
  gridfuzz import failing-case.txt --exec './my-solver' --save failures";

/// Turn a `cargo fuzz` artifact, or a pasted case, into a shrunk corpus entry
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The input that libFuzzer wrote, a corpus entry, or cases in any form that `solve` reads
    artifact: PathBuf,
    /// The corpus to add it to
    #[arg(long, value_name = "DIR")]
    save: PathBuf,
    /// The target's problem [default: the name of the artifact's folder]
    #[arg(long)]
    problem: Option<ProblemKind>,
    /// The solution that the `solution` target fuzzed
    #[arg(long, value_name = "FILE", conflicts_with = "exec")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    exec: Exec,
    /// The most rows or columns that the solution was fuzzed on [default: 50, or else as many as it takes to fail]
    #[arg(long, value_name = "N", value_parser = options::side)]
    max_side: Option<usize>,
    /// The Minesweeper boards that the solution is held to
    #[arg(long, default_value = "played")]
    domain: Domain,
    /// Take the file as a fuzzer's bytes, even if it looks like text
    #[arg(long)]
    bytes: bool,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let artifact = Artifact::read(&args.artifact, args.bytes)?;
    if let Some((own, wanted)) = artifact.problem().zip(args.problem) {
        ensure!(own == wanted, "{} holds a {own} case, but --problem is {wanted}", args.artifact.display());
    }
    let stated = artifact.problem().or(args.problem);
    // A solution's own code says more than the name of a folder.
    let problem = stated.or_else(|| by_folder(&args.artifact).filter(|_| args.solution.is_none()));
    let filter = args.running.filter(problem);
    let solution = Solution::chosen(args.solution.as_deref(), &args.exec, filter)?;
    let problem = solution.as_ref().map(Solution::problem).or(problem).context(
        "the artifact's folder does not name its problem: add --problem, or --solution for the solution target",
    )?;
    with_problem!(problem, P => match &solution {
        Some(solution) => import_for::<P>(solution, &artifact, args),
        None => import_for_built_in::<P>(&artifact, args),
    })?;
    Ok(Exit::Passed)
}

fn by_folder(artifact: &Path) -> Option<ProblemKind> {
    let artifact = std::path::absolute(artifact).ok()?;
    ProblemKind::ALL.into_iter().find(|kind| files::folder_of(&artifact).ends_with(kind.to_string()))
}

type Shrunk<P> = Option<(ConfirmedFailure<P>, Diagnosis)>;

/// The artifact's cases as they are. A fuzzer's bytes are read within `bounds`.
fn entries<P: Problem>(
    artifact: &Artifact,
    bounds: Bounds,
    args: &Args,
) -> anyhow::Result<Vec<CorpusEntry<P>>> {
    // Right solutions differ outside `played`, so only `--domain any` may demand more.
    let entry = |guards: &str, case: Case<P>| {
        let entry = CorpusEntry::new(guards.to_owned(), case, Vec::new());
        CorpusEntry { domain: entry.domain.filter(|&own| own <= args.domain), ..entry }
    };
    Ok(match artifact {
        Artifact::Bytes(bytes) => vec![entry("found by fuzzing", fuzz_bytes::decode(bytes, bounds))],
        Artifact::Entry(_, text) => Vec::from_iter(CorpusEntry::parse(&args.artifact, text.as_bytes())?),
        Artifact::Pasted(cases) => {
            cases.iter().filter_map(|case| Some(entry("a pasted case", case.of()?.clone()))).collect()
        }
    })
}

fn import_for_built_in<P: Problem>(artifact: &Artifact, args: &Args) -> anyhow::Result<()> {
    let bounds = Bounds::of(Domain::Any).up_to(args.max_side.unwrap_or(MAX_SIDE));
    entries::<P>(artifact, bounds, args)?
        .into_iter()
        .try_for_each(|entry| save(disagreement(&entry.input), entry, args))
}

fn import_for<P: Problem>(solution: &Solution, artifact: &Artifact, args: &Args) -> anyhow::Result<()> {
    let widest = Bounds::of(args.domain).up_to(args.max_side.unwrap_or(MAX_SIDE));
    let usual = widest.up_to(args.max_side.unwrap_or(JUDGED_SIDE));
    let within = |bounds: Bounds, entry: &CorpusEntry<P>| Bounds {
        domain: entry.domain.map_or(args.domain, |own| own.max(args.domain)),
        ..bounds
    };
    let whole_entries = entries::<P>(artifact, widest, args)?;
    for entry @ CorpusEntry { input, .. } in &whole_entries {
        let (shown, shape) = (args.artifact.display(), input.shape());
        ensure!(widest.holds(shape), "{shown} holds a {shape} board, but --max-side is {}", widest.max_side);
        let own = P::domain(&input.grid);
        ensure!(
            input.is_within(within(widest, entry)),
            "{shown} holds a board that a solution is held to only under --domain {own}"
        );
    }

    let built = solution.build(&args.running.context()?)?;
    let judge = &mut subject::judge(&built.program);
    for (entry, whole) in std::iter::zip(entries::<P>(artifact, usual, args)?, whole_entries) {
        let bounds = within(usual, &entry);
        let mut shrunk = shrink(judge, &entry, bounds)?;
        // The bytes do not record how large a board their target allowed.
        if shrunk.is_none() && whole != entry {
            shrunk = shrink(judge, &whole, bounds)?;
        }
        save(shrunk, entry, args)?;
    }
    Ok(())
}

fn shrink<P: Problem>(
    judge: &mut Judge<P>,
    entry: &CorpusEntry<P>,
    bounds: Bounds,
) -> Result<Shrunk<P>, Halt> {
    judge.restart();
    for earlier in &entry.history {
        judge.one(earlier)?;
    }
    let Some(actual) = judge.one(&entry.input)? else { return Ok(None) };
    let raw = RawFailure { case: entry.input.clone(), actual };
    let Some(failure) = confirm::confirm(judge, raw, Vec::new(), bounds)? else { return Ok(None) };
    let diagnosis = diagnose(judge, &failure, bounds.holding(failure.case.shape()))?;
    Ok(Some((failure, diagnosis)))
}

/// Adds the failure to the corpus, or the original where there is none.
fn save<P: Problem>(shrunk: Shrunk<P>, original: CorpusEntry<P>, args: &Args) -> anyhow::Result<()> {
    let mut entry = match shrunk {
        Some((failure, diagnosis)) => {
            let drawing = FailureReport::new(&failure).drawing(console::layout());
            console::print(&format!("{}\n{drawing}", one_line(&diagnosis.summary)))?;
            CorpusEntry::new(diagnosis.summary, failure.case, failure.history)
        }
        None => {
            console::complain(
                "note",
                "the case does not fail now, so it is kept as it is, without shrinking",
            );
            CorpusEntry::new(original.guards, original.input, original.history)
        }
    };
    entry.domain = entry.domain.and(original.domain);
    let side = entry.input.shape().longest_side();
    if side > JUDGED_SIDE {
        console::complain(
            "note",
            &format!("it is beyond LeetCode's limits, so a solution gets it from `replay --max-side {side}`"),
        );
    }
    let path = corpus::add(&args.save, &entry)
        .with_context(|| format!("cannot write to {}", args.save.display()))?;
    console::print(&format!("saved as {}\n", one_line(&path.display().to_string())))
}
