//! `gridfuzz gen`

use fastrand::Rng;

use crate::cases::generate;
use crate::cli::exit::Exit;
use crate::cli::{console, options};
use crate::grid::Shape;
use crate::judge::grading;
use crate::problem::{Bounds, Case, Domain, JUDGED_SIDE, Problem, ProblemKind};
use crate::report::json;

const EXAMPLES: &str = "\
Examples:
  gridfuzz gen --problem border --count 5 --max-side 6
  gridfuzz gen --problem reveal --minimal --json > suite.jsonl";

/// Write test cases, by default in the format of LeetCode's test box
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problem to write cases for
    #[arg(long, default_value = "reveal")]
    problem: ProblemKind,
    /// Write a small suite that catches every known fault, and ends with large boards
    #[arg(long, conflicts_with_all = ["count", "size", "max_side"])]
    minimal: bool,
    /// How many cases to write
    #[arg(short = 'n', long, default_value_t = 20)]
    count: u64,
    /// Fixes the cases
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Give every board this shape, such as 10x20
    #[arg(long, value_name = "RxC", value_parser = options::shape, conflicts_with = "max_side")]
    size: Option<Shape>,
    /// The most rows or columns, up to 1000
    #[arg(long, value_name = "N", default_value_t = JUDGED_SIDE, value_parser = options::side)]
    max_side: usize,
    /// The Minesweeper boards to draw from
    #[arg(long, default_value = "played")]
    domain: Domain,
    /// Write JSON Lines, each with its answer as `expected`
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    with_problem!(args.problem, P => write::<P>(args))?;
    Ok(Exit::Passed)
}

fn write<P: Problem>(args: &Args) -> anyhow::Result<()> {
    let write = |case: Case<P>| {
        let mut object = case.json();
        object["expected"] = Case::<P>::grid_json(&case.expected());
        console::write(&if args.json { json::line(&object) } else { case.test_box() + "\n" })
    };
    if args.minimal {
        return grading::minimal(args.domain).into_iter().try_for_each(write);
    }
    let mut rng = Rng::with_seed(args.seed);
    (0..args.count).try_for_each(|_| {
        let shape = args.size.unwrap_or_else(|| generate::shape(args.max_side, &mut rng));
        write(generate::case(shape, Bounds::of(args.domain), &mut rng))
    })
}
