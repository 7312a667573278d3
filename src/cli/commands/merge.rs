//! `gridfuzz merge`, and the reading and showing of a sweep's report.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::cases::corpus::parse_stored;
use crate::cli::console;
use crate::cli::exit::Exit;
use crate::report::{self, json};
use crate::support::decode::{decode, read_file};
use crate::sweep::{self, Record};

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
        false => {
            let words = report::sweep::in_words(record, console::layout());
            console::print(&words.context("the report's failing case is damaged")?)?;
        }
    }
    Ok(Exit::failed_if(record.mismatches > 0))
}
