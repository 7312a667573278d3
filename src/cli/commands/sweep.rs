//! `gridfuzz sweep`

use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::merge;
use crate::cli::checkpoint::Checkpoint;
use crate::cli::console;
use crate::cli::exit::Exit;
use crate::cli::options::{self, Exec, Jobs, Running};
use crate::cli::progress::Progress;
use crate::cli::subject::{self, Solution};
use crate::grid::Shape;
use crate::judge::ImplementationSet;
use crate::problem::{Cases, Domain, Implementation, JUDGED_SIDE, Problem, ProblemKind, Space};
use crate::problems::border::MAX_COLOUR;
use crate::solution::build::cache::Cache;
use crate::sweep::{self, BuiltInExaminer, Limits, Part, Record, Scope, Shard, SolutionExaminer, seams};

const EXAMPLES: &str = "\
Examples:
  gridfuzz sweep
  gridfuzz sweep --problem reveal --size 5x5
  gridfuzz sweep --seams
  gridfuzz sweep solution.cpp --max-cells 16
  gridfuzz sweep --problem border --exec './my-solver'
  gridfuzz sweep --problem reveal --size 6x6 --shard 0/256 --json > shard-0.json

A sweep that is interrupted resumes when the same command is run again.";

/// Without a size, shapes grow while each has about this many cases: a few seconds' worth in all.
const DEFAULT_CASES: u64 = 3_200_000;
const DEFAULT_CASES_FOR_A_SOLUTION: u64 = 60_000;

/// A solution's worker sometimes waits, so a few for each core can be of use.
const WORKERS_PER_CORE: usize = 4;

/// Beyond this many boards times cells, C and C++ go without AddressSanitizer.
const SANITIZED_STARTS: f64 = 1e6;

/// Run every click of every board of a shape
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A solution to hold to the reference [default: the built-in implementations]
    #[arg(conflicts_with = "exec")]
    file: Option<PathBuf>,
    #[command(flatten)]
    exec: Exec,
    /// Sweep only this problem
    #[arg(long)]
    problem: Option<ProblemKind>,
    /// One shape, such as 4x5
    #[arg(long, value_name = "RxC", value_parser = options::shape, conflicts_with = "max_cells")]
    size: Option<Shape>,
    /// Every shape of up to this many cells [default: what takes a few seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    max_cells: Option<u16>,
    /// Lay every small pattern across the word and lane boundaries of wide boards; --size is the pattern's
    #[arg(long, conflicts_with = "max_cells")]
    seams: bool,
    /// The most rows or columns that a solution may be given, up to 1000
    #[arg(long, value_name = "N", default_value_t = JUDGED_SIDE, value_parser = options::side)]
    max_side: usize,
    /// The Minesweeper boards to take
    #[arg(long, default_value = "fresh")]
    domain: Domain,
    /// The colours of a border grid; the paint has one more
    #[arg(long, alias = "colors", value_name = "K", default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..i64::from(MAX_COLOUR)))]
    colours: u16,
    #[command(flatten)]
    jobs: Jobs,
    /// Take one of N even shares, counted from 0; `merge` joins their reports
    #[arg(long, value_name = "K/N", default_value = "0/1")]
    shard: Shard,
    /// Keep the progress in this file [default: in the cache]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Stop at the first mismatch
    #[arg(long)]
    fail_fast: bool,
    /// Build C and C++ with AddressSanitizer in a long sweep too, which is far slower
    #[arg(long, requires = "file")]
    sanitize: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    running: Running,
}

impl Args {
    fn has_solution(&self) -> bool {
        self.file.is_some() || self.exec.exec.is_some()
    }

    fn space<P: Problem>(&self, shape: Shape) -> anyhow::Result<Space<P>> {
        ensure!(
            !self.has_solution() || shape.longest_side() <= self.max_side,
            "solutions are judged on at most {} rows and columns; --max-side changes that",
            self.max_side
        );
        P::family(self.domain, self.colours).at(shape).with_context(|| {
            format!("{shape} is too large to sweep: its {} cases cannot be counted in 64 bits", P::KIND)
        })
    }

    fn seam_parts<P: Problem>(&self) -> anyhow::Result<Vec<Part>> {
        let usual = if self.has_solution() {
            seams::WINDOW_FOR_A_SOLUTION
        } else {
            seams::window_for_the_bitset(P::KIND)
        };
        let Space { family, shape: window, .. } = self.space::<P>(self.size.unwrap_or(usual))?;
        let boards = if self.has_solution() {
            seams::of_a_solution(window, self.max_side)
        } else {
            seams::of_the_bitset(window)
        };
        let parts = boards.into_iter().map(|(shape, seams)| family.across(shape, seams).map(Part::new));
        parts.collect::<Option<_>>().with_context(|| format!("a pattern of {window} is too large to sweep"))
    }

    fn implementations<P: Problem>(&self) -> ImplementationSet<P> {
        if self.seams { ImplementationSet::on_every_backend() } else { ImplementationSet::built_in() }
    }

    fn parts<P: Problem>(&self) -> anyhow::Result<Vec<Part>> {
        if self.seams {
            return self.seam_parts::<P>();
        }
        let affordable = if self.has_solution() { DEFAULT_CASES_FOR_A_SOLUTION } else { DEFAULT_CASES };
        let is_quick = |&cells: &usize| {
            self.space::<P>(Shape::new(1, cells))
                .is_ok_and(|space| space.len * (cells * space.family.paints.len()) as u64 <= affordable)
        };
        let max_cells =
            self.max_cells.map_or_else(|| (1..=20).take_while(is_quick).last().unwrap_or(1), usize::from);
        let shapes = self.size.map_or_else(|| Shape::up_to(max_cells).collect(), |shape| vec![shape]);
        shapes.into_iter().map(|shape| self.space::<P>(shape).map(Part::new)).collect()
    }
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let filter = args.running.filter(args.problem);
    let solution = Solution::chosen(args.file.as_deref(), &args.exec, filter)?;
    let problem = solution.as_ref().map(Solution::problem).or(args.problem);
    let mut parts = Vec::new();
    for kind in ProblemKind::ALL.into_iter().filter(|&kind| problem.is_none_or(|wanted| wanted == kind)) {
        parts.extend(with_problem!(kind, P => args.parts::<P>())?);
    }
    let name = solution.as_ref().map(Solution::name);
    let implementations = match &name {
        Some(name) => vec![Implementation::Recursive.to_string(), name.clone()],
        None => with_problem!(parts[0].problem, P => args.implementations::<P>().names()),
    };
    let scope = Scope {
        domain: args.domain,
        colours: args.colours,
        solution: solution.as_ref().map(Solution::digest),
    };
    let mut fresh = Record::new(scope, args.shard, implementations, parts);

    let mut context = solution.is_some().then(|| args.running.context()).transpose()?;
    let starts: f64 = fresh.parts.iter().map(|part| part.boards as f64 * part.shape.cells() as f64).sum();
    context.iter_mut().for_each(|context| context.sanitize = args.sanitize || starts <= SANITIZED_STARTS);
    fresh.limits = Some(Limits {
        time_seconds: context.as_ref().map(|context| context.time_limit.as_secs_f64()),
        memory_mib: context.as_ref().map(|context| context.memory_bytes >> 20),
        sanitize: args.sanitize,
        fail_fast: args.fail_fast,
    });
    let built =
        solution.zip(context.as_ref()).map(|(solution, context)| solution.build(context)).transpose()?;
    built.iter().filter_map(|built| built.note).for_each(|note| console::complain("note", note));
    let (cache, pool) = (Cache::open()?, args.jobs.pool(usable_threads(&fresh))?);
    let checkpoint = match &args.checkpoint {
        Some(path) => Checkpoint::named(path)?,
        None => Checkpoint::automatic(&cache, &fresh, &args.running.flags()),
    };
    let mut record = checkpoint.resume(fresh)?;

    let progress = Progress::new(&record, &checkpoint);
    for index in 0..record.parts.len() {
        let watch = |record: &mut Record| progress.update(record);
        with_problem!(record.parts[index].problem, P => {
            let space = &record.parts[index].space(&P::family(args.domain, args.colours)).context("a part of the sweep is too large")?;
            let part = (&mut record, index);
            match built.as_ref().zip(name.as_ref()) {
                Some((built, name)) => sweep::run(&pool, part, space, || SolutionExaminer::new(subject::judge(&built.program), name), args.fail_fast, watch),
                None => sweep::run(&pool, part, space, || BuiltInExaminer(args.implementations()), args.fail_fast, watch),
            }
        })?;
    }
    record.seconds = progress.seconds();
    drop(progress);
    let saved =
        checkpoint.finish(&record).inspect_err(|error| console::complain("error", &format!("{error:#}")));
    Ok(merge::present(&record, args.json)?.or_usage_if(saved.is_err()))
}

/// Each thread needs a round to work on, and a share of a core.
fn usable_threads(record: &Record) -> usize {
    let per_core = if record.scope.solution.is_some() { WORKERS_PER_CORE } else { 1 };
    let rounds = record.parts.iter().map(|part| record.shard.rounds(part.boards)).max().unwrap_or(1);
    (Jobs::cores() * per_core).min(rounds.try_into().unwrap_or(usize::MAX))
}
