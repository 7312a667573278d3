//! `gridfuzz serve-fuzzer`, which the `solution` fuzz target runs. It is no part of the public interface.
//!
//! It prints the solution's problem, or `file` for that of a problem file. Then it reads the bytes of one case from each line, and answers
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
use crate::cli::problems::{Choice, Problems};
use crate::cli::solution::Solution;
use crate::cli::subject;
use crate::judge::campaign::{self, Settings};
use crate::judge::guided::GIVE_UP_NANOS;
use crate::judge::knowledge::Judged;
use crate::judge::oracle::Oracle;
use crate::report::draw::TextLayout;
use crate::report::{Judgement, terminal};
use crate::solution::build::BuildContext;
use crate::solution::find::Candidate;
use crate::solution::insight;
use crate::solution::probes::Detail;
use crate::solution::worker::Program;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,

    #[arg(long, value_name = "PROBLEM", value_parser = Choice::parse)]
    problem: Option<Choice>,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let problems = &Problems::open(args.problem.as_ref(), &args.running)?;
    let candidate = discover::single(&args.file, problems.filter(&args.running))?;
    let problem = problems.of(&candidate.signature().problem);
    let context = problem.context(&args.running)?;
    let built = Solution::Source(Box::new(candidate.clone())).build(&context, problems)?;
    with_problem!(problem, P, oracle => serve(oracle, &candidate, &built.program, &context))
}

fn serve<P: Judged>(
    oracle: &dyn Oracle<P>,
    candidate: &Candidate,
    program: &Program,
    context: &BuildContext,
) -> anyhow::Result<Exit> {
    let mut probed =
        insight::copy(oracle, candidate, program, context, Detail::Comparisons, GIVE_UP_NANOS).ok();
    if probed.is_none() {
        console::complain(
            "note",
            "a copy with probes does not run, so its own code does not steer the search",
        );
    }
    let mut judge = subject::judge(oracle, program);
    let mut out = std::io::stdout().lock();
    let (problem, bounds) = (&oracle.signature().problem, oracle.bounds());
    writeln!(out, "{}", if problem.is_from_file() { "file" } else { &problem.name })?;
    for line in std::io::stdin().lock().lines() {
        let bytes: Vec<u8> =
            line?.split_whitespace().map(str::parse).collect::<Result<_, _>>().context("expected bytes")?;
        let case = fuzz_bytes::decode::<P>(&bytes, bounds);
        let reading = probed.as_mut().map(|copy| copy.read(&case)).transpose()?;
        if reading.as_ref().is_none_or(|reading| reading.failure.is_some()) && judge.one(&case)?.is_some() {
            // With no time for a search, a campaign only confirms, shrinks and diagnoses the case.
            let settings =
                Settings { bounds, budget: Some(std::time::Duration::ZERO), ..Settings::default() };
            let path = candidate.path.display().to_string();
            let mut result = Judgement::new(path, candidate.name.clone(), candidate.language.name, problem);
            result.record(&campaign::run(&mut judge, settings, &[case])?, oracle);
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
