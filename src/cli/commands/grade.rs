//! `gridfuzz grade`

use std::path::PathBuf;

use crate::cli::console;
use crate::cli::exit::Exit;
use crate::judge::grade::Grade;
use crate::problem::Domain;
use crate::report::{self, json};

/// Say which known faults a test suite catches, and which it misses
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfuzz grade cases.jsonl\n\nThe exit code is 1 if a fault is missed, a case is illegal or an answer is wrong."
)]
pub struct Args {
    /// The cases, in any form that `solve` reads, or - for standard input
    file: PathBuf,
    /// The Minesweeper boards that count
    #[arg(long, default_value = "played")]
    domain: Domain,
    /// Print the grade as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let (_, items) = console::read_cases(Some(&args.file))?;
    let grade = Grade::of(&items, args.domain);
    match args.json {
        true => console::write(&json::line(&grade))?,
        false => console::print(&report::grade::in_words(&grade, console::layout()))?,
    }
    Ok(Exit::failed_if(!grade.is_flawless()))
}
