//! `gridfuzz solve`

use std::path::PathBuf;

use anyhow::bail;
use serde_json::Value;

use super::discover::{self, Filter};
use super::exit::Exit;
use super::options::Running;
use super::{console, subject};
use crate::grid::Grid;
use crate::pasted::Item;
use crate::problem::{Case, Implementation, ProblemKind, Rules};
use crate::report::json;
use crate::text::{bare, counted, one_line};

const EXAMPLES: &str = "\
Examples:
  echo 'Input: grid = [[1,1],[1,2]], row = 0, col = 0, color = 3' | gridfuzz solve
  gridfuzz solve cases.jsonl --json --solution solution.py

Cases are JSON Lines, LeetCode's test box, or its examples as they are pasted. Where a case comes
with an answer and that differs, the exit code is 1.";

/// Answer the cases in a file, or on standard input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The cases [default: standard input]
    file: Option<PathBuf>,
    /// The built-in implementation that answers
    #[arg(long = "impl", value_name = "NAME", default_value = "bitset", conflicts_with = "solution")]
    implementation: Implementation,
    /// Let this solution answer
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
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
    let mut failed = false;
    let mut first = true;
    for run in items.chunk_by(|one, next| problem(one) == problem(next)) {
        with_problem!(problem(&run[0]), P => answer::<P>(args, run, |item, answer| {
            let complaint = match (&answer, &item.expected) {
                (Err(account), _) => Some(account.as_str()),
                (Ok(answer), Some(expected)) if answer != expected => Some("the answer is not the one that the input gives"),
                _ => None,
            };
            failed |= complaint.is_some();
            complaint.into_iter().for_each(|complaint| console::complain("failed", &format!("{name}: {}: {complaint}", item.place)));
            let answer = answer.unwrap_or_default();
            match args.json {
                true => console::write(&json::line(&answer)),
                false => console::print(&format!("{}{}", if std::mem::take(&mut first) { "" } else { "\n" }, rows(&answer))),
            }
        }))?;
    }
    Ok(Exit::failed_if(failed))
}

fn problem(item: &Item) -> ProblemKind {
    item.case.as_ref().map_or(ProblemKind::Reveal, |case| case.problem())
}

fn answer<P: Rules>(
    args: &Args,
    items: &[Item],
    mut deliver: impl FnMut(&Item, Answer) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut cases = items.iter().filter_map(|item| Some((item, item.case.as_ref().ok()?.of::<P>()?)));
    let Some(path) = &args.solution else {
        let (mut kernel, mut answer) = (P::kernel(args.implementation), Grid::default());
        return cases.try_for_each(|(item, case)| {
            kernel.solve(case, &mut answer);
            deliver(item, Ok(Case::<P>::grid_json(&answer)))
        });
    };
    let candidate =
        discover::single(path, Filter { problem: Some(P::KIND), name: args.running.only.as_deref() })?;
    let kit = args.running.kit()?;
    let built = subject::build(&candidate, &kit)?;
    let mut judge = subject::judge(&built.program);
    cases.try_for_each(|(item, case)| {
        let answer = match judge.one(case)? {
            None => Ok(Case::<P>::grid_json(&case.expected())),
            Some(actual) => actual.account().map_or_else(
                || Ok(actual.json::<P>()),
                |account| Err(format!("{}: {account}", actual.verdict())),
            ),
        };
        deliver(item, answer)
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
