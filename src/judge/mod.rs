//! From anything that answers cases to a verdict, with a small failing case and its diagnosis.

mod agreement;
mod batches;
pub mod campaign;
#[cfg(feature = "classics")]
pub mod classic;
pub mod comparison;
pub mod confirm;
pub mod described;
pub mod diagnose;
pub mod effort;
pub mod function;
pub mod growth;
pub mod guided;
pub mod knowledge;
pub mod oracle;
pub mod plan;
mod problems;
pub mod score;
pub mod shrink;
pub mod solver;
pub mod suite;

pub use agreement::ImplementationSet;
pub use batches::{Backlog, Examined, Judge, RawFailure};
pub use comparison::against;
