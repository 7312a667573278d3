//! A user's own command line, made able to run in isolation.

use std::path::{Path, PathBuf};

use super::{ALL, Installed, csharp, javascript, tool};
use crate::sandbox::Launch;
use crate::source::decode::read_limited;

/// It may read what the line names, the programs that those need, and `readable`.
pub fn command(line: &str, readable: &[PathBuf]) -> Result<Launch, String> {
    let words = shlex::split(line)
        .filter(|words| !words.is_empty())
        .ok_or("--exec needs a command whose quotes are closed")?;
    let needs_shell = line.contains(['|', '&', ';', '<', '>', '$', '*', '~', '\n']) || words[0].contains('=');
    let mut launch = match needs_shell {
        true => Installed::at("/bin/sh".into()).launch(["-c", line]),
        false => program(&words[0])
            .ok_or_else(|| format!("--exec: {} is not a program that can be run", words[0]))?
            .launch(&words[1..]),
    };
    let here = std::env::current_dir().map_err(|error| format!("cannot read the current folder: {error}"))?;
    if let Some(missing) = readable.iter().find(|path| !path.exists()) {
        return Err(format!("--allow-read: {} does not exist", missing.display()));
    }
    let interpreters = words.iter().filter_map(|word| interpreter(Path::new(word)));
    for name in words.iter().cloned().chain(interpreters.collect::<Vec<_>>()) {
        launch = program(&name).iter().fold(launch, |launch, program| program.offer_to(launch));
    }
    let named =
        words.iter().map(|word| here.join(word)).filter(|path| path.exists() && path.parent().is_some());
    let configuration =
        ["java", "php"].into_iter().flat_map(|runtime| tool::entries(Path::new("/etc"), runtime));
    launch = launch.reading(named.chain(readable.iter().map(|path| here.join(path))).chain(configuration));
    Ok(Launch {
        directory: Some(here),
        may_fork: true,
        ..launch.with_env(javascript::ENVIRONMENT).with_env(csharp::ENVIRONMENT)
    })
}

/// The real program behind a name, which may be a version manager's shim.
fn program(name: &str) -> Option<Installed> {
    let known = ALL
        .into_iter()
        .flat_map(|language| language.tools)
        .find(|tool| tool.programs[0] == name && tool.locate.is_some());
    known
        .and_then(|tool| tool.find().ok())
        .or_else(|| Some(Installed::at(std::path::absolute(which::which(name).ok()?).ok()?)))
}

/// The program that a script's first line names.
fn interpreter(script: &Path) -> Option<String> {
    let start = read_limited(
        std::io::Read::take(std::fs::File::open(script.is_file().then_some(script)?).ok()?, 200),
        200,
    )
    .ok()?;
    let first_line = String::from_utf8_lossy(&start).strip_prefix("#!")?.lines().next()?.to_owned();
    first_line
        .split_whitespace()
        .find(|word| !word.ends_with("/env") && !word.starts_with('-'))
        .map(str::to_owned)
}
