//! The languages that solutions come in. `docs/languages.md` shows how to add one.
//!
//! A language says how its declarations are read, and turns one solution into plain data: files to
//! write, and commands that build and run them.

mod attempts;
mod build;
mod c;
mod command;
mod cpp;
mod csharp;
mod diagnostics;
mod find;
mod go;
mod java;
mod javascript;
mod kit;
mod kotlin;
mod php;
mod python;
mod ruby;
mod rust;
mod script;
mod siblings;
mod tool;
mod typescript;

pub use attempts::unjudged_attempts;
pub use build::Built;
pub use command::command;
pub use find::{Candidate, Found, MAX_SOURCE_BYTES, find, is_source, may_hold_solutions};
pub use kit::Kit;
pub use tool::{Installed, Tool};

use std::rc::Rc;

use crate::sandbox::Launch;
use crate::solver::{Halt, Missing};
use crate::source::outline::Grammar;
use crate::source::unit::Unit;

/// In the order in which they are tried on code that does not say what it is.
pub const ALL: [&Language; 12] = [
    &python::PYTHON,
    &cpp::CPP,
    &c::C,
    &csharp::CSHARP,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &typescript::TYPESCRIPT,
    &go::GO,
    &rust::RUST,
    &kotlin::KOTLIN,
    &ruby::RUBY,
    &php::PHP,
];

pub struct Language {
    pub name: &'static str,
    /// File extensions and Markdown tags, in lower case. The first is the usual extension.
    tags: &'static [&'static str],
    /// Code is taken for this language against its tag only if it holds one of these.
    hints: &'static [&'static str],
    grammar: Grammar,
    /// Whether the files of a folder see each other's declarations without importing them.
    shares_folder: bool,
    /// What it cannot do without.
    pub tools: &'static [&'static Tool],
    /// The shortest border solution that builds. If it does not, the machine is at fault.
    canary: &'static str,
    /// Ways to build a solution. The first that works is used.
    recipes: fn(&Job) -> Result<Vec<Recipe>, Halt>,
}

impl Language {
    /// The solution's file in a build. Messages get the user's path in its place.
    fn file_name(&self) -> String {
        format!("{}{}", diagnostics::SOLUTION_STEM, self.tags[0])
    }
}

/// What a language is given to make recipes from.
struct Job<'a> {
    unit: Unit<'a>,
    /// The name that the solution's file must get.
    file: &'a str,
    /// Where the user's own file is.
    folder: &'a std::path::Path,
    kit: &'a Kit,
}

/// In a recipe's `run`, this stands for the folder that holds its files and what was built.
const BUILT: &str = "{built}";

/// What a compiler's output must be called, if it is run directly.
const EXECUTABLE: &str = "program";

#[derive(Clone, Default)]
struct Recipe {
    files: Vec<(String, String)>,
    /// Run one after another, in the folder that holds the files.
    build: Vec<Launch>,
    run: Launch,
    lacks: Lacks,
    /// Whether its failure says more than that of the recipes before it, as where it includes more.
    explains_failure: bool,
    restate: Option<diagnostics::Restate>,
    /// Takes its place if what it builds fails before any code of the solution runs.
    if_unable_to_start: Option<Box<Recipe>>,
    note: Option<&'static str>,
    /// Another way to run the same files, tried only if `run` fails, with the note that a result then gets.
    second_reading: Option<(Launch, &'static str)>,
}

/// Reads the message of a failed build, and names what is not here if the message is about that.
#[derive(Clone, Default)]
struct Lacks(Option<Rc<ReadMessage>>);

type ReadMessage = dyn Fn(&str) -> Option<Missing>;

impl Lacks {
    fn new(read: impl Fn(&str) -> Option<Missing> + 'static) -> Self {
        Self(Some(Rc::new(read)))
    }

    fn in_message(&self, message: &str) -> Option<Missing> {
        self.0.as_ref()?(message)
    }
}

fn files<const N: usize>(files: [(&str, &str); N]) -> Vec<(String, String)> {
    files.map(|(name, text)| (name.to_owned(), text.to_owned())).into()
}

fn built(file: &str) -> String {
    format!("{BUILT}/{file}")
}

fn run_executable() -> Launch {
    Launch { program: built(EXECUTABLE).into(), ..Launch::default() }
}
