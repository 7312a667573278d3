//! Grading a user's test suite: by the catalogue of a built-in problem, or by the mutants of `explain/mutants`.

pub mod catalogue;
pub mod result;
