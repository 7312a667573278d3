//! What a language makes of one solution: files to write, and commands that build and run them.

use std::rc::Rc;
use std::sync::Arc;

use super::{BuildContext, diagnostics};
use crate::judge::solver::Missing;
use crate::solution::languages::Language;
use crate::solution::needs::{Complaint, Needs, Source};
use crate::solution::sandbox::Launch;
use crate::solution::source::project::Project;
use crate::solution::source::unit::Unit;
use crate::solution::worker::Stack;

/// What a language is given to make recipes from.
pub struct Job<'a> {
    pub language: &'static Language,
    pub unit: Unit<'a>,
    /// The text before anything was left out of it.
    pub as_written: &'a str,
    /// The name that the solution's file must get.
    pub file: &'a str,
    /// Where the user's own text ends, and what was borrowed for it starts.
    pub own_bytes: usize,
    pub project: &'a Project,
    pub context: &'a BuildContext,
    pub purpose: Purpose,
}

/// What a build is for, which decides how much time the compiler may spend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// As LeetCode builds it.
    Verdict,
    /// A copy with probes gets few cases and is not timed. It keeps its checks, and is hardly optimised.
    Probing,
    /// A quick build with every error in brief matters more than a quick or a checked run.
    Draft,
}

impl Job<'_> {
    pub fn needs(&self) -> Needs {
        Needs::of(self.language, self.unit.text())
    }
}

/// In a recipe's `run`, this stands for the folder that holds its files and what was built.
pub const BUILT: &str = "{built}";

/// What a compiler's output must be called, if it is run directly.
pub const EXECUTABLE: &str = "program";

#[derive(Clone, Default)]
pub struct Recipe {
    pub files: Vec<(String, String)>,
    /// Run one after another, in the folder that holds the files.
    pub build: Vec<Launch>,
    /// Whether the compiler runs code of the solution's, as for its macros.
    pub build_runs_the_solution: bool,
    pub run: Launch,
    pub stack: Stack,
    pub lacks: Lacks,
    /// What may turn out to be missing only once it runs.
    pub needs: Arc<Needs>,
    /// Whether its failure says more than that of the recipes before it, as where it includes more.
    pub explains_failure: bool,
    /// Tells from the message of its failure that no later recipe can do better.
    pub is_final: Option<Rc<ReadMessage<bool>>>,
    pub restate: Option<diagnostics::Restate>,
    /// Takes its place if what it builds fails before any code of the solution runs.
    pub if_unable_to_start: Option<Box<Recipe>>,
    pub note: Option<&'static str>,
    /// Another way to run the same files, tried only if `run` fails, with the note that a result then gets.
    pub second_reading: Option<(Launch, &'static str)>,
}

/// Reads the message of a failed build, and names what is not here if the message is about that.
#[derive(Clone, Default)]
pub struct Lacks(Option<Rc<ReadMessage<Option<Missing>>>>);

type ReadMessage<T> = dyn Fn(&str) -> T;

impl Lacks {
    /// `read` finds the complaints in a message about that source.
    pub fn new(
        needs: impl Into<Arc<Needs>>,
        read: impl Fn(&str, &Source) -> Vec<Complaint> + 'static,
    ) -> Self {
        let needs = needs.into();
        Self(Some(Rc::new(move |message| needs.missing(&read(message, needs.solution()?)))))
    }

    pub fn in_message(&self, message: &str) -> Option<Missing> {
        self.0.as_ref()?(message)
    }
}

pub fn files<const N: usize>(files: [(&str, &str); N]) -> Vec<(String, String)> {
    files.map(|(name, text)| (name.to_owned(), text.to_owned())).into()
}

pub fn built(file: &str) -> String {
    format!("{BUILT}/{file}")
}

pub fn run_executable() -> Launch {
    Launch { program: built(EXECUTABLE).into(), ..Launch::default() }
}
