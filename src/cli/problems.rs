//! Which problems a run is about.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::discover::Filter;
use super::options::Running;
use super::{console, problem_file};
use crate::cases::pasted::{self, Item};
use crate::contract::constraints::Constraints;
use crate::contract::{ProblemId, Signature};
use crate::judge::oracle::Oracle;
use crate::judge::solver::Halt;
use crate::problems::BuiltIn;
use crate::solution::build::BuildContext;
use crate::solution::find::Candidate;
use crate::solution::reference::Reference;
use crate::solution::source::sought::Sought;

/// What `--problem` says.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

impl Choice {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        match BuiltIn::called(text) {
            Some(problem) => Ok(Self::BuiltIn(problem)),
            None if text.contains(['.', '/']) || Path::new(text).is_file() => Ok(Self::File(text.into())),
            None => Err("expected reveal (529), border (1034), or the path of a problem file"),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(problem) => problem.fmt(f),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// A problem that is ready to be judged by. `with_problem!` gives its type and its oracle.
#[derive(Clone, Copy)]
pub enum Chosen<'a> {
    BuiltIn(BuiltIn),
    File(&'a Reference),
}

impl Chosen<'_> {
    pub fn signature(self) -> &'static Signature {
        match self {
            Self::BuiltIn(problem) => problem.signature(),
            Self::File(reference) => reference.signature(),
        }
    }

    pub fn id(self) -> &'static ProblemId {
        &self.signature().problem
    }
}

/// The problem that was asked for, or else the built-in ones.
pub struct Problems {
    choice: Option<Choice>,
    file: Option<problem_file::Opened>,
    /// Where a built-in problem is asked for, solutions to the other are found too, and then left out by name.
    pub sought: Sought,
}

impl Problems {
    pub fn open(choice: Option<&Choice>, running: &Running) -> anyhow::Result<Self> {
        let Some(Choice::File(path)) = choice else {
            return Ok(Self { choice: choice.cloned(), ..Self::built_in() });
        };
        let file = problem_file::open(path, running)?;
        Ok(Self {
            choice: choice.cloned(),
            sought: Sought::new([file.reference.signature()]),
            file: Some(file),
        })
    }

    pub fn built_in() -> Self {
        static SOUGHT: std::sync::LazyLock<Sought> =
            std::sync::LazyLock::new(|| Sought::new(BuiltIn::ALL.map(BuiltIn::signature)));
        Self { choice: None, file: None, sought: *SOUGHT }
    }

    /// With the function under the name that `--entry` gives.
    pub fn calling_it(self, entry: Option<&str>) -> Self {
        let renamed = entry
            .zip(self.asked_for())
            .map(|(entry, problem)| Sought::only(problem.signature().called(entry)));
        Self { sought: renamed.unwrap_or(self.sought), ..self }
    }

    pub fn asked_for(&self) -> Option<Chosen<'_>> {
        match self.choice.as_ref()? {
            Choice::BuiltIn(problem) => Some(Chosen::BuiltIn(*problem)),
            Choice::File(_) => self.file.as_ref().map(|file| Chosen::File(&file.reference)),
        }
    }

    /// All that the run can meet.
    pub fn all(&self) -> Vec<Chosen<'_>> {
        self.file.as_ref().map_or_else(
            || BuiltIn::ALL.map(Chosen::BuiltIn).into(),
            |file| vec![Chosen::File(&file.reference)],
        )
    }

    /// All that it is to judge.
    pub fn wanted(&self) -> Vec<Chosen<'_>> {
        self.asked_for().map_or_else(|| self.all(), |problem| vec![problem])
    }

    /// The one that a solution or a case of this run is for.
    pub fn of(&self, problem: &ProblemId) -> Chosen<'_> {
        self.all()
            .into_iter()
            .find(|own| own.id() == problem)
            .expect("only the run's own problems are looked for")
    }

    /// What selects the problem again.
    pub fn flag(&self, problem: &ProblemId) -> String {
        format!("--problem={}", self.choice.as_ref().map_or_else(|| problem.to_string(), Choice::to_string))
    }

    /// The same, where a solution's own code does not tell the problem.
    pub fn file_flag(&self) -> Option<String> {
        self.file.as_ref().map(|file| self.flag(&file.reference.signature().problem))
    }

    /// The problem file, and those that it names.
    pub fn files(&self) -> &[PathBuf] {
        self.file.as_ref().map_or(&[], |file| &file.paths)
    }

    /// The code of the problem file's reference, unless that is built in.
    pub fn reference_source(&self) -> Option<&Candidate> {
        self.file.as_ref()?.source.as_ref()
    }

    pub fn context(&self, running: &Running) -> anyhow::Result<BuildContext> {
        running.context(self.file.as_ref().and_then(|file| file.time_limit))
    }

    /// Fails if `--max-side` leaves a problem no grid.
    pub fn ensure_room(&self, max_side: Option<usize>) -> anyhow::Result<()> {
        let constraints = self
            .asked_for()
            .and_then(|problem| with_problem!(problem, P, oracle => oracle.bounds().constraints));
        if let Some((Constraints { shapes, .. }, side)) = constraints.zip(max_side) {
            ensure!(
                shapes.up_to(side).is_some(),
                "--max-side {side} leaves no grid: one must have {}",
                shapes.in_words()
            );
        }
        Ok(())
    }

    pub fn filter<'a>(&self, running: &'a Running) -> Filter<'a> {
        Filter {
            sought: self.sought,
            problem: self.asked_for().map(Chosen::id),
            name: running.only.as_deref(),
        }
    }

    /// Changes with all that decides the right answers.
    pub fn fingerprint(&self) -> &str {
        self.file.as_ref().map_or("", |file| file.reference.fingerprint())
    }

    /// Fails once a program of the problem's has. A search may have met that and gone on, so every command asks.
    pub fn ensure_sound(&self) -> anyhow::Result<()> {
        let fault = self.file.as_ref().and_then(|file| file.reference.fault());
        fault.map_or(Ok(()), |fault| Err(Halt::Problem(fault.to_owned()).into()))
    }

    /// The cases in a text. A validator is asked too.
    pub fn cases_in(&self, text: &str) -> anyhow::Result<Vec<Item>> {
        let signatures = Vec::from_iter(self.all().into_iter().map(Chosen::signature));
        let legality = |signature: &'static Signature, arguments: &[_]| with_problem!(self.of(&signature.problem), P, oracle => oracle.case(arguments).map(drop));
        let mut items = pasted::read(text, &signatures, &legality)?;
        if let Some(file) = &self.file {
            problem_file::ask_validator(&file.reference, &mut items)?;
        }
        Ok(items)
    }

    /// The cases in a file, or on standard input, with the name by which to refer to it.
    pub fn read_cases(&self, path: Option<&Path>) -> anyhow::Result<(String, Vec<Item>)> {
        console::read_cases(path, |text| self.cases_in(text))
    }
}
