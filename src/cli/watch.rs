//! `gridfuzz check --watch`. Polling sees a save however an editor makes it, on any file system.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use super::console;
use super::discover::{self, File};
use super::exit::Exit;
use super::outputs::Outputs;
use crate::report::Judgement;

const PAUSE: Duration = Duration::from_millis(150);

/// Runs until it is interrupted. `judge` gets the files that changed, and their last failures.
pub fn run(
    paths: &[PathBuf],
    outputs: &Outputs,
    judge: impl Fn(&[File], &[Judgement]) -> anyhow::Result<Vec<Judgement>>,
) -> anyhow::Result<Exit> {
    let stamps = |files: &[File]| {
        let stamp = |file: &File| {
            Some((
                file.path.clone(),
                file.path.metadata().and_then(|data| Ok((data.modified()?, data.len()))).ok()?,
            ))
        };
        files.iter().filter_map(stamp).collect::<HashMap<_, _>>()
    };
    let mut files = discover::files(paths)?.0;
    let (mut judged, mut before) = (HashMap::new(), stamps(&files));
    let (mut results, mut failures): (Vec<Judgement>, Vec<Judgement>) = (Vec::new(), Vec::new());
    loop {
        let now = stamps(&files);
        // A file is taken once it has stood still for a moment, so that half a save is never judged.
        let changed: Vec<_> = files
            .iter()
            .filter(|file| now == before && now.get(&file.path) != judged.get(&file.path))
            .cloned()
            .collect();
        if !changed.is_empty() {
            let fresh = judge(&changed, &failures)?;
            let is_current = |path: &str| {
                files.iter().any(|file| file.path.as_os_str() == path && !changed.contains(file))
            };
            results.retain(|result| is_current(&result.path));
            for result in fresh.iter().filter(|result| result.counterexample.is_some()) {
                failures.retain(|old| (&old.path, &old.name) != (&result.path, &result.name));
                failures.push(result.clone());
            }
            results.extend(fresh);
            results.sort_by(|one, other| one.path.cmp(&other.path));
            outputs.finish(&results)?;
            console::complain("watching", "save a file to judge it again, or press Ctrl-C");
            judged.clone_from(&now);
        }
        before = now;
        std::thread::sleep(PAUSE);
        // A file is missing for a moment while some editors save it.
        files = discover::files(paths).map_or(files, |(files, _)| files);
    }
}
