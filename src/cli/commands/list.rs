//! `gridfuzz problems`

use serde_json::{Value, json};

use crate::cli::console;
use crate::cli::exit::Exit;
use crate::cli::problems::Chosen;
use crate::contract::Signature;
use crate::problems;
use crate::report;

const EXAMPLES: &str = "\
Examples:
  gridfuzz problems
  gridfuzz problems 200 > my-islands.toml";

/// List the built-in problems, or print one's problem file to start a variant from
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A built-in problem's number or name
    #[arg(value_parser = built_in)]
    problem: Option<&'static Signature>,
    /// Print the list as JSON
    #[arg(long, conflicts_with = "problem")]
    json: bool,
}

fn built_in(name: &str) -> Result<&'static Signature, &'static str> {
    problems::built_in_called(name).ok_or("expected a number or a name that `gridfuzz problems` lists")
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    console::write(&match args.problem.and_then(|signature| Chosen::built_in(&signature.problem)) {
        Some(Chosen::Flagship(flagship)) => flagship.file().to_owned(),
        Some(Chosen::Classic(classic)) => classic.file.to_owned(),
        _ if args.json => {
            let problems = Value::from_iter(problems::built_in().map(as_json));
            report::json::line(&json!({ "format": 1, "problems": problems }))
        }
        _ => table(),
    })?;
    Ok(Exit::Passed)
}

fn as_json(signature: &Signature) -> Value {
    let parameters =
        signature.parameters.iter().map(|it| json!({ "name": it.name, "type": it.value_type.to_string() }));
    json!({
        "number": signature.titles[0].parse::<u16>().ok(),
        "problem": signature.problem.name,
        "entry": signature.entry,
        "parameters": Value::from_iter(parameters),
        "answer": signature.answer_in_one_word(),
    })
}

fn table() -> String {
    let width = problems::built_in().map(|signature| signature.problem.name.len()).max().unwrap_or(0);
    let row = |it: &Signature| {
        format!("{:>4}  {:width$}  {it}: {}\n", it.titles[0], it.problem, it.answer_in_one_word())
    };
    problems::built_in().map(row).collect()
}
