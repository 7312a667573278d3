//! Where the results of `check` and `replay` go.

use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::console;
use crate::report::{Judgement, github, html, json, junit, terminal};
use crate::text::without_commands;
use crate::{lang, store};

type Renderer = fn(&[Judgement]) -> String;

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub struct Outputs {
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Also write them as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write them as a web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Outputs {
    fn files(&self) -> impl Iterator<Item = (&PathBuf, Renderer)> {
        [(&self.junit, junit::render as Renderer), (&self.html, html::render)]
            .into_iter()
            .filter_map(|(path, render)| Some((path.as_ref()?, render)))
    }

    /// Finds out before the long run whether the files can be written.
    pub fn probe(&self) -> anyhow::Result<()> {
        self.files().try_for_each(|(path, _)| {
            // As in `check --html *.py`, where the report's name was forgotten.
            ensure!(
                !(path.is_file() && lang::is_source(path)),
                "a report would overwrite {}, which looks like a solution",
                path.display()
            );
            store::probe(path).with_context(|| format!("cannot write {}", path.display()))
        })
    }

    /// A closed pipe ends the run only if nothing else is to come of it.
    fn write(&self, text: &str, must_go_on: bool) -> anyhow::Result<()> {
        if must_go_on || self.files().next().is_some() {
            console::try_write(text).map(drop)
        } else {
            console::write(text)
        }
    }

    pub fn show(&self, result: &Judgement, must_go_on: bool) -> anyhow::Result<()> {
        if self.json {
            return Ok(());
        }
        let gap = if result.has_failed() { "\n" } else { "" };
        self.write(&without_commands(&(terminal::judgement(result, console::page()) + gap)), must_go_on)
    }

    pub fn finish(&self, results: &[Judgement]) -> anyhow::Result<()> {
        for (path, render) in self.files() {
            store::write(path, &render(results))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        if self.json {
            self.write(&json::render(results), true)?;
        } else if results.len() > 1 {
            let gap = if results.last().is_some_and(Judgement::has_failed) { "" } else { "\n" };
            self.write(
                &without_commands(&format!("{gap}{}", terminal::summary(results, console::page()))),
                true,
            )?;
        }
        match std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
            // The runner reads both streams, and JSON must stay JSON.
            true if self.json => {
                _ = std::io::Write::write_all(&mut std::io::stderr(), github::render(results).as_bytes())
            }
            true => self.write(&github::render(results), true)?,
            false => {}
        }
        Ok(())
    }
}
