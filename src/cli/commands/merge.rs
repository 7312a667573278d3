//! `gridfuzz merge`, and the reading and showing of a sweep's report.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::Deserialize;

use crate::cases::corpus::parse_stored;
use crate::cli::console;
use crate::cli::exit::Exit;
use crate::judge::confirm::ConfirmedFailure;
use crate::judge::solver::{Actual, Verdict};
use crate::problem::{Case, Problem, ProblemKind};
use crate::report::draw::TextLayout;
use crate::report::failure::FailureReport;
use crate::report::{json, seconds, terminal};
use crate::support::decode::{decode, read_file};
use crate::support::text::{counted, grouped, one_line};
use crate::sweep::{self, Mismatch, Part, Record, Shard};

/// Join the JSON reports of a sweep's shards
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridfuzz merge shard-*.json")]
pub struct Args {
    /// One report for each shard
    #[arg(value_name = "REPORT", required = true)]
    reports: Vec<PathBuf>,
    /// Print the joined report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let shards = args
        .reports
        .iter()
        .map(|path| Ok((path.display().to_string(), read(path)?)))
        .collect::<anyhow::Result<_>>()?;
    present(&sweep::merge(shards).map_err(anyhow::Error::msg)?, args.json)
}

pub fn read(path: &Path) -> anyhow::Result<Record> {
    let text = decode(
        &read_file(path, console::MAX_INPUT_BYTES)
            .with_context(|| format!("cannot read {}", path.display()))?,
    );
    let record: Record = parse_stored(path, text.as_bytes()).context("not a report from `sweep --json`")?;
    match record.inconsistency().map(str::to_owned).or_else(|| record.miscount()) {
        Some(why) => bail!("{} is damaged: {why}", path.display()),
        None => Ok(record),
    }
}

pub fn present(record: &Record, as_json: bool) -> anyhow::Result<Exit> {
    match as_json {
        true => console::write(&json::line(record))?,
        false => console::print(&in_words(record, console::layout())?)?,
    }
    Ok(Exit::failed_if(record.mismatches > 0))
}

fn in_words(record: &Record, layout: TextLayout) -> anyhow::Result<String> {
    let first = record.parts.iter().find_map(|part| Some((part.problem, part.first_mismatch.as_ref()?)));
    let verdict = terminal::verdict(first.map_or(Verdict::Pass, |(_, mismatch)| mismatch.verdict), layout);
    let mismatches = if record.mismatches == 1 {
        "1 mismatch".to_owned()
    } else {
        format!("{} mismatches", grouped(record.mismatches))
    };
    let mut text = format!(
        "{verdict} {}, {mismatches}, in {}\n",
        counted(record.cases, "case"),
        seconds(record.seconds)
    );
    for parts in record.parts.chunk_by(|one, next| one.problem == next.problem) {
        text += &terminal::paragraph("", &scope(record, parts), layout);
    }
    text += &terminal::paragraph("Compared: ", &one_line(&record.implementations.join(", ")), layout);
    if record.stopped_early {
        text += &terminal::paragraph(
            "Note: ",
            "the sweep stopped at a failure, so the counts are not complete",
            layout,
        );
    }
    if let Some((problem, mismatch)) = first {
        text += &terminal::paragraph(
            "Lowest failing case: ",
            &one_line(&format!("board {}, by {}", mismatch.index, mismatch.implementation)),
            layout,
        );
        text.extend(mismatch.details.iter().map(|details| terminal::quoted(details, layout)));
        text += &terminal::evidence(&with_problem!(problem, P => evidence::<P>(mismatch))?, layout);
    }
    Ok(text)
}

fn scope(record: &Record, parts: &[Part]) -> String {
    let boards = match parts[0].problem {
        ProblemKind::Reveal => format!("reveal, {} boards", record.scope.domain),
        ProblemKind::Border => format!("border, {}", counted(record.scope.colours.into(), "colour")),
    };
    let shapes = match parts {
        [.., _, last] => {
            format!("every shape up to {} cells", last.shape.rows.saturating_mul(last.shape.cols))
        }
        _ => parts[0].shape.to_string(),
    };
    let shard =
        if record.shard == Shard::WHOLE { String::new() } else { format!(", shard {}", record.shard) };
    format!("{boards}, {shapes}{shard}: {}", counted(parts.iter().map(|part| part.cases).sum(), "case"))
}

fn evidence<P: Problem>(mismatch: &Mismatch) -> anyhow::Result<FailureReport> {
    let case = Case::<P>::deserialize(&mismatch.input).context("the report's failing case is damaged")?;
    let actual =
        mismatch.details.clone().map_or_else(|| Actual::Malformed(mismatch.actual.clone()), Actual::Crash);
    Ok(FailureReport::new(&ConfirmedFailure::bare(case, actual)))
}
