//! Options that several commands take.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Context;

use super::exit::{Abort, Exit};
use crate::grid::Shape;
use crate::problem::MAX_SIDE;
use crate::solution::build::BuildContext;
use crate::solution::sandbox::Isolation;

const TIME_LIMIT: Duration = Duration::from_secs(2);
const MEMORY_MIB: u64 = 512;

#[derive(clap::Args)]
#[command(next_help_heading = "Running solutions")]
pub struct Running {
    /// Take only the solution of this name, where a file holds several
    #[arg(long, value_name = "NAME")]
    pub only: Option<String>,
    /// Processor time for one case, such as 2 or 500ms
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = duration)]
    time_limit: Duration,
    /// Memory for one case, in MiB
    #[arg(long, value_name = "MIB", default_value_t = MEMORY_MIB, value_parser = clap::value_parser!(u64).range(64..=1 << 20))]
    memory_limit: u64,
    /// Run solutions without isolation, with all your rights
    #[arg(long)]
    no_sandbox: bool,
}

impl Running {
    pub fn context(&self) -> anyhow::Result<BuildContext> {
        let lacks = |why| {
            Abort(
                Exit::Machine,
                format!("solutions cannot be isolated here: {why}\nIf you trust them, add --no-sandbox."),
            )
        };
        let isolation = if self.no_sandbox { Isolation::Off } else { Isolation::detect().map_err(lacks)? };
        Ok(BuildContext::new(isolation, self.time_limit, self.memory_limit << 20)
            .map_err(|error| Abort(Exit::Machine, error.to_string()))?)
    }

    /// The flags that differ from their defaults, for repeating a run.
    pub fn flags(&self) -> Vec<String> {
        let flags = [
            (self.time_limit != TIME_LIMIT, format!("--time-limit={}", self.time_limit.as_secs_f64())),
            (self.memory_limit != MEMORY_MIB, format!("--memory-limit={}", self.memory_limit)),
            (self.no_sandbox, "--no-sandbox".to_owned()),
        ];
        flags.into_iter().filter_map(|(differs, flag)| differs.then_some(flag)).collect()
    }
}

pub fn default_context(isolation: Isolation) -> std::io::Result<BuildContext> {
    BuildContext::new(isolation, TIME_LIMIT, MEMORY_MIB << 20)
}

#[derive(Default, clap::Args)]
pub struct Jobs {
    /// How many to run at once [default: one per core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
    }

    /// A pool of no more threads than are `usable`.
    pub fn pool(&self, usable: usize) -> anyhow::Result<rayon::ThreadPool> {
        let threads = self.jobs.map_or_else(Self::cores, usize::from).min(usable).max(1);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(16 << 20).build();
        pool.context(Abort(Exit::Machine, format!("cannot start {threads} threads")))
    }
}

/// Seconds, unless a unit follows.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("min", 60.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units
        .into_iter()
        .find_map(|(unit, seconds)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * seconds));
    seconds
        .filter(|seconds| (0.001..=1e7).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("expected a time from 1ms up, such as 2, 500ms, 30s or 5m")
}

pub fn shape(text: &str) -> Result<Shape, String> {
    match text.split_once(['x', 'X', '×']).map(|(rows, cols)| (rows.trim().parse(), cols.trim().parse())) {
        Some((Ok(rows @ 1..=MAX_SIDE), Ok(cols @ 1..=MAX_SIDE))) => Ok(Shape::new(rows, cols)),
        _ => Err(format!("expected rows and columns from 1 to {MAX_SIDE}, such as 4x5")),
    }
}

/// A command that can be pasted into a shell.
pub fn command(words: impl IntoIterator<Item = String>) -> String {
    let quote = |word: String| match word
        .chars()
        .all(|letter| letter.is_alphanumeric() || "-_=./:+,".contains(letter))
    {
        true => word,
        false => format!("'{}'", word.replace('\'', r"'\''")),
    };
    std::iter::once("gridfuzz".to_owned()).chain(words.into_iter().map(quote)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pool_has_no_more_threads_than_are_usable() {
    let threads = |jobs, usable| Jobs { jobs: Some(jobs) }.pool(usable).unwrap().current_num_threads();
    assert_eq!([threads(4096, 3), threads(2, 3), threads(2, 0)], [3, 2, 1]);
}
