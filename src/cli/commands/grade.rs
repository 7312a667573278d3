//! `gridfuzz grade`

use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;

use crate::cases::pasted::{Item, Place};
use crate::cli::console;
use crate::cli::exit::Exit;
use crate::judge::grading;
use crate::problem::{Case, Domain, JUDGED_SIDE, Problem, ProblemKind};
use crate::report::draw::TextLayout;
use crate::report::{json, terminal};
use crate::support::text::{counted, one_line};

/// A longer case is left to `--json`.
const SHOWN_CHARS: usize = 400;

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

#[derive(Default, Serialize)]
struct Grade {
    format: crate::cases::corpus::Format<1>,
    problems: Vec<Score>,
    /// Cases that do not count.
    illegal: Vec<Flag>,
    wrong_expected: Vec<Flag>,
}

#[derive(Serialize)]
struct Score {
    problem: ProblemKind,
    cases: usize,
    caught: Vec<&'static str>,
    missed: Vec<Miss>,
}

#[derive(Serialize)]
struct Miss {
    fault: &'static str,
    summary: String,
    /// A case that catches it.
    input: Value,
    #[serde(skip)]
    shape: String,
}

#[derive(Serialize)]
struct Flag {
    line: usize,
    column: usize,
    name: Option<String>,
    cause: String,
}

impl Flag {
    fn new(item: &Item, Place { line, column }: Place, cause: impl Into<String>) -> Self {
        Self { line, column, name: item.name.clone(), cause: cause.into() }
    }
}

impl Miss {
    fn new<P: Problem>(fault: &'static str, summary: String, case: &Case<P>) -> Self {
        Self { fault, summary, input: case.json(), shape: case.shape().to_string() }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let (_, items) = console::read_cases(Some(&args.file))?;
    let mut grade = Grade::default();
    grade.illegal.extend(
        items.iter().filter_map(|item| {
            item.case.as_ref().err().map(|error| Flag::new(item, error.place, &error.cause))
        }),
    );
    ProblemKind::ALL
        .into_iter()
        .for_each(|kind| with_problem!(kind, P => grade.add::<P>(&items, args.domain)));
    grade.illegal.sort_by_key(|flag| (flag.line, flag.column));
    match args.json {
        true => console::write(&json::line(&grade))?,
        false => console::print(&grade.in_words(console::layout()))?,
    }
    let is_flawless = grade.illegal.is_empty()
        && grade.wrong_expected.is_empty()
        && grade.problems.iter().all(|score| score.missed.is_empty());
    Ok(Exit::failed_if(!is_flawless))
}

impl Grade {
    fn add<P: Problem>(&mut self, items: &[Item], domain: Domain) {
        let mut cases = Vec::new();
        for (item, case) in items.iter().filter_map(|item| Some((item, item.case.as_ref().ok()?.of::<P>()?)))
        {
            let answer = Case::<P>::grid_json(&case.expected());
            if item.expected.as_ref().is_some_and(|expected| *expected != answer) {
                let cause = format!(
                    "the right answer is {}",
                    crate::support::text::abridge(&answer.to_string(), SHOWN_CHARS)
                );
                self.wrong_expected.push(Flag::new(item, item.place, cause));
            }
            let cause = match P::domain(&case.grid) {
                _ if case.shape().longest_side() > JUDGED_SIDE => format!("the board is {}, but LeetCode's limit is {JUDGED_SIDE}x{JUDGED_SIDE}", case.shape()),
                own if own <= domain => {
                    cases.push(case);
                    continue;
                }
                Domain::Any => "no game produces this board, and right solutions differ on such boards; --domain any counts it".to_owned(),
                _ => format!("the board is outside the {domain} domain"),
            };
            self.illegal.push(Flag::new(item, item.place, cause));
        }
        if cases.is_empty() {
            return;
        }
        let mut score =
            Score { problem: P::KIND, cases: cases.len(), caught: Vec::new(), missed: Vec::new() };
        for fault in P::catalogue() {
            if cases.iter().any(|case| grading::catches(case, &fault)) {
                score.caught.push(fault.name);
            } else if let Some(witness) = grading::witness(&fault, domain) {
                score.missed.push(Miss::new(fault.name, fault.summary(fault.typical), &witness));
            }
        }
        match cases.iter().any(|case| grading::is_stressful(case)) {
            true => score.caught.push(grading::EXPONENTIAL),
            false => score.missed.push(Miss::new(
                grading::EXPONENTIAL,
                "takes exponential time".to_owned(),
                &grading::stressful::<P>(),
            )),
        }
        self.problems.push(score);
    }

    fn in_words(&self, layout: TextLayout) -> String {
        let mut text = String::new();
        for Score { problem, cases, caught, missed } in &self.problems {
            let heading = format!(
                "{problem}: {} of {} known faults caught, by {}",
                caught.len(),
                caught.len() + missed.len(),
                counted(*cases as u64, "case")
            );
            text += &(layout.styled("1", &heading) + "\n");
            text += &terminal::paragraph(
                "Caught: ",
                &layout.faint(&if caught.is_empty() { "none".to_owned() } else { caught.join(", ") }),
                layout,
            );
            for Miss { fault, summary, input, shape } in missed {
                text += &terminal::paragraph("Missed: ", &format!("{summary} ({fault})"), layout);
                let case =
                    Some(input.to_string()).filter(|case| case.len() <= SHOWN_CHARS || !layout.is_screen);
                text += &format!(
                    "          {}\n",
                    layout.faint(&case.unwrap_or_else(|| format!("a {shape} case, which --json has")))
                );
            }
        }
        for (label, flags) in [("Illegal: ", &self.illegal), ("Wrong answer: ", &self.wrong_expected)] {
            for Flag { line, column, name, cause } in flags {
                let name = name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
                text += &terminal::paragraph(
                    label,
                    &one_line(&format!("line {line}, column {column}{name}: {cause}")),
                    layout,
                );
            }
        }
        text
    }
}
