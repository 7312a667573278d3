//! From a solution that was found to a program, by its language's recipes.

pub mod cache;
mod candidate;
pub mod command;
mod context;
pub mod diagnostics;
mod failure;
mod recipe;
pub mod script;
mod siblings;
pub mod tool;

pub use candidate::Built;
pub use context::BuildContext;
pub use recipe::{BUILT, EXECUTABLE, Job, Lacks, Purpose, Recipe, built, files, run_executable};
pub use tool::{Installed, Tool};
