//! `gridfuzz serve-fuzzer`, which the `solution` fuzz target runs. It is no part of the public interface.
//!
//! It prints the solution's problem. Then it reads the bytes of one case from each line, and answers
//! with a line of the probes' counters, as pairs of index and value. All numbers are decimal. On a
//! failure it prints the report to standard error, and exits.

use std::io::{BufRead, Write};
use std::path::PathBuf;

use anyhow::Context;

use crate::cases::fuzz_bytes;
use crate::cli::console;
use crate::cli::discover;
use crate::cli::exit::Exit;
use crate::cli::options::Running;
use crate::cli::subject::{self, Solution};
use crate::judge::campaign::{self, Settings};
use crate::judge::guided::PATIENCE;
use crate::problem::{Bounds, Problem};
use crate::report::draw::TextLayout;
use crate::report::{Judgement, terminal};
use crate::solution::build::BuildContext;
use crate::solution::find::Candidate;
use crate::solution::probes::{self, Detail};
use crate::solution::worker::Program;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let candidate = discover::single(&args.file, args.running.filter(None))?;
    let context = args.running.context()?;
    let built = Solution::Source(Box::new(candidate.clone())).build(&context)?;
    with_problem!(candidate.problem, P => serve::<P>(&candidate, &built.program, &context))
}

fn serve<P: Problem>(
    candidate: &Candidate,
    program: &Program,
    context: &BuildContext,
) -> anyhow::Result<Exit> {
    let mut probed = probes::copy::<P>(candidate, program, context, Detail::Comparisons, PATIENCE).ok();
    if probed.is_none() {
        console::complain(
            "note",
            "a copy with probes does not run, so its own code does not steer the search",
        );
    }
    let mut judge = subject::judge::<P>(program);
    let mut out = std::io::stdout().lock();
    writeln!(out, "{}", P::KIND)?;
    for line in std::io::stdin().lock().lines() {
        let bytes: Vec<u8> =
            line?.split_whitespace().map(str::parse).collect::<Result<_, _>>().context("expected bytes")?;
        let case = fuzz_bytes::decode::<P>(&bytes, Bounds::default());
        let reading = probed.as_mut().map(|copy| copy.read(&case)).transpose()?;
        if reading.as_ref().is_none_or(|reading| reading.failure.is_some()) && judge.one(&case)?.is_some() {
            // With no time for a search, a campaign only confirms, shrinks and diagnoses the case.
            let settings = Settings { budget: Some(std::time::Duration::ZERO), ..Settings::default() };
            let path = candidate.path.display().to_string();
            let mut result = Judgement::new(path, candidate.name.clone(), candidate.language.name, P::KIND);
            result.record(&campaign::run(&mut judge, settings, &[case])?);
            if result.has_failed() {
                eprint!("{}", terminal::judgement(&result, TextLayout::PLAIN));
                return Ok(Exit::Failed);
            }
        }
        let counters = probed
            .as_ref()
            .zip(reading)
            .into_iter()
            .flat_map(|(copy, reading)| reading.counters(&copy.sites));
        writeln!(out, "{}", counters.map(|(index, value)| format!("{index} {value} ")).collect::<String>())?;
    }
    Ok(Exit::Passed)
}
