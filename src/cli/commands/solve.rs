//! `gridfuzz solve`

use std::path::PathBuf;

use anyhow::bail;
use serde_json::Value;

use crate::cases::pasted::{AnyCase, Item};
use crate::cli::console;
use crate::cli::exit::Exit;
use crate::cli::options::{Exec, Running};
use crate::cli::subject::{self, Solution};
use crate::grid::Grid;
use crate::judge::solver::Halt;
use crate::problem::{Case, Implementation, ProblemKind, Rules};
use crate::report::json;
use crate::solution::build::Built;
use crate::support::text::{abridge, bare, counted, one_line};

const EXAMPLES: &str = "\
Examples:
  echo 'Input: grid = [[1,1],[1,2]], row = 0, col = 0, color = 3' | gridfuzz solve
  gridfuzz solve cases.jsonl --json --solution solution.py

Cases are JSON Lines, LeetCode's test box, or its examples as they are pasted. Where a case comes
with an answer and that differs, the exit code is 1.";

const QUOTED_CHARS: usize = 200;

/// Answer the cases in a file, or on standard input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The cases [default: standard input]
    file: Option<PathBuf>,
    /// The built-in implementation that answers
    #[arg(long = "impl", value_name = "NAME", default_value = "bitset", conflicts_with_all = ["solution", "exec"])]
    implementation: Implementation,
    /// Let this solution answer
    #[arg(long, value_name = "FILE", conflicts_with = "exec")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    exec: Exec,
    /// Refuse cases of the other problem
    #[arg(long)]
    problem: Option<ProblemKind>,
    /// Print one JSON array per line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    running: Running,
}

/// A case's answer, or what the solution did in place of answering.
type Answer = Result<Value, String>;

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let (name, items) = console::read_cases(args.file.as_deref())?;
    // Answers are matched to cases by their order, so a gap would shift all that follow.
    let illegal: Vec<_> = items.iter().filter_map(|item| item.case.as_ref().err()).collect();
    if let Some((last, others)) = illegal[..illegal.len().min(20)].split_last() {
        others.iter().for_each(|error| console::complain("error", &format!("{name}: {error}")));
        bail!(
            "{name}: {last} ({} in all, so none was answered)",
            counted(illegal.len() as u64, "illegal case")
        );
    }
    if let Some(wanted) = args.problem
        && let Some(other) = items.iter().find(|item| problem(item) != wanted)
    {
        bail!("{name}: {}: this is a {} case, but --problem is {wanted}", other.place, problem(other));
    }
    let problems: Vec<_> =
        ProblemKind::ALL.into_iter().filter(|&kind| items.iter().any(|item| problem(item) == kind)).collect();
    let has_solution = args.solution.is_some() || args.exec.exec.is_some();
    let context = has_solution.then(|| args.running.context()).transpose()?;
    let build = |&kind: &ProblemKind| {
        let filter = args.running.filter(Some(kind));
        let solution = Solution::chosen(args.solution.as_deref(), &args.exec, filter)?;
        Ok(solution.zip(context.as_ref()).map(|(solution, context)| solution.build(context)).transpose()?)
    };
    let builds = problems.iter().map(build).collect::<anyhow::Result<Vec<_>>>()?;
    let mut answerers: Vec<_> = std::iter::zip(problems, &builds)
        .map(|(kind, built)| with_problem!(kind, P => answerer::<P>(built.as_ref(), args.implementation)))
        .collect();
    let mut failed = false;
    for (index, item) in items.iter().enumerate() {
        let Some(answer) = answerers.iter_mut().find_map(|answerer| answerer(item)).transpose()? else {
            continue;
        };
        if let Some(complaint) = complaint(item, &answer) {
            failed = true;
            console::complain("failed", &format!("{name}: {}: {complaint}", item.place));
        }
        let right = item.case.as_ref().ok().filter(|_| has_solution).map(AnyCase::answer);
        if let Some(right) = right.filter(|right| answer.as_ref().is_ok_and(|answer| answer != right)) {
            let right = abridge(&right.to_string(), QUOTED_CHARS);
            console::complain(
                "wrong",
                &format!("{name}: {}: the answer differs from the reference's, {right}", item.place),
            );
        }
        let answer = answer.unwrap_or_default();
        match args.json {
            true => console::write(&json::line(&answer))?,
            false => console::print(&format!("{}{}", if index == 0 { "" } else { "\n" }, rows(&answer)))?,
        }
    }
    Ok(Exit::failed_if(failed))
}

fn problem(item: &Item) -> ProblemKind {
    item.case.as_ref().map_or(ProblemKind::Reveal, |case| case.problem())
}

fn complaint<'a>(item: &Item, answer: &'a Answer) -> Option<&'a str> {
    match (answer, &item.expected) {
        (Err(account), _) => Some(account),
        (Ok(answer), Some(expected)) if answer != expected => {
            Some("the answer is not the one that the input gives")
        }
        _ => None,
    }
}

/// Answers the cases of one problem, all with one worker, and gives `None` for those of the other.
type Answerer<'a> = Box<dyn FnMut(&Item) -> Option<Result<Answer, Halt>> + 'a>;

fn answerer<P: Rules>(solution: Option<&Built>, implementation: Implementation) -> Answerer<'_> {
    let Some(built) = solution else {
        let (mut kernel, mut answer) = (P::kernel(implementation), Grid::default());
        return Box::new(move |item| {
            kernel.solve(item.case.as_ref().ok()?.of::<P>()?, &mut answer);
            Some(Ok(Ok(Case::<P>::grid_json(&answer))))
        });
    };
    let mut judge = subject::judge(&built.program);
    Box::new(move |item| {
        let case = item.case.as_ref().ok()?.of::<P>()?;
        Some(judge.one(case).map(|failure| match failure {
            None => Ok(Case::<P>::grid_json(&case.expected())),
            Some(actual) => match actual.account() {
                Some(account) => Err(format!("{}: {account}", actual.verdict())),
                None => Ok(actual.json::<P>()),
            },
        }))
    })
}

/// A grid with its columns lined up. Anything else is shown as JSON.
fn rows(answer: &Value) -> String {
    let labels =
        |row: &Value| Some(row.as_array()?.iter().map(|cell| one_line(&bare(cell))).collect::<Vec<_>>());
    let Some(rows) = answer.as_array().and_then(|rows| rows.iter().map(labels).collect::<Option<Vec<_>>>())
    else {
        return json::line(answer);
    };
    let width = rows.iter().flatten().map(String::len).max().unwrap_or(0);
    rows.iter()
        .map(|row| row.iter().map(|label| format!("{label:>width$}")).collect::<Vec<_>>().join(" ") + "\n")
        .collect()
}
