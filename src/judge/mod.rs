//! From anything that answers cases to a verdict, with a small failing case and its diagnosis.

pub mod campaign;
mod comparison;
pub mod confirm;
pub mod diagnose;
pub mod function;
pub mod grading;
pub mod growth;
pub mod plan;
pub mod shrink;
pub mod solver;

pub use comparison::{Backlog, ImplementationSet, Judge, RawFailure, against};
