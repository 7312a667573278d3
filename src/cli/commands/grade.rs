//! `gridfuzz grade`

use std::path::PathBuf;

use anyhow::{anyhow, bail, ensure};

use crate::cases::pasted::Item;
use crate::cli::console;
use crate::cli::exit::Exit;
use crate::cli::options::Running;
use crate::cli::problem_file::Opened;
use crate::cli::problems::{Choice, Chosen, Problems};
use crate::contract::Domain;
use crate::explain::mutants::{self, Obstacle};
use crate::judge::oracle::Kernels;
use crate::judge::suite::catalogue;
use crate::judge::suite::result::Grade;
use crate::report::{self, json};

/// Say which faults a test suite catches, and which it misses
///
/// Reveal and border have a catalogue of known faults. For a problem file, the faults are mutants: its reference
/// with one small edit each.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridfuzz grade cases.jsonl
  gridfuzz grade --problem mine.toml cases.jsonl

The exit code is 1 if a fault is missed, a case is illegal or an answer is wrong.")]
pub struct Args {
    /// The cases, in any form that `solve` reads, or - for standard input
    file: PathBuf,
    /// The problem to grade for: a built-in one's number or name, or a problem file
    #[arg(long, value_name = "PROBLEM", value_parser = Choice::parse)]
    problem: Option<Choice>,
    /// The Minesweeper boards that count
    #[arg(long, default_value = "played")]
    domain: Domain,
    /// Print the grade as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let problems = Problems::open(args.problem.as_ref(), &args.running)?;
    let (name, items) = problems.usual()[0].read_cases(Some(&args.file))?;
    let grade = grade(args, &problems, &items)?;
    problems.ensure_sound()?;
    if let Some(problem) = problems.asked_for() {
        ensure!(
            !grade.problems.is_empty() || !grade.is_flawless(),
            "{name} holds no case of {}",
            problem.id()
        );
    }
    match args.json {
        true => console::write(&json::line(&grade))?,
        false => console::print(&report::grade::in_words(&grade, console::layout()))?,
    }
    Ok(Exit::failed_if(!grade.is_flawless()))
}

fn grade(args: &Args, problems: &Problems, items: &[Item]) -> anyhow::Result<Grade> {
    let mut grade = Grade::new(items);
    for problem in problems.usual() {
        let detection = match problem {
            Chosen::Flagship(problem) => crate::with_flagship!(problem, P => {
                let suite = grade.admit::<P>(items, &Kernels, |case| catalogue::why_not_counted(case, args.domain))?;
                (!suite.is_empty()).then(|| catalogue::detection(&suite, args.domain))
            }),
            Chosen::File(Opened { reference: oracle, source: Some(source), .. }) => {
                let (suite, context) =
                    (grade.admit(items, oracle, |_| None)?, problem.context(&args.running)?);
                let detection =
                    (!suite.is_empty()).then(|| mutants::detection(oracle, source, &context, suite));
                detection.transpose().map_err(|obstacle| match obstacle {
                    Obstacle::Halt(halt) => halt.into(),
                    Obstacle::Reference(why) => {
                        anyhow!("there is no grade, as the reference {} {why}", source.path.display())
                    }
                })?
            }
            _ => bail!(
                "a built-in reference has no code to make mutants of: in a problem file, such as `gridfuzz problems` \
                 prints, let `reference` name a solution's file"
            ),
        };
        grade.problems.extend(detection);
    }
    Ok(grade)
}
