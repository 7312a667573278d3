//! The two built-in problems, each with its rules, implementations and known faults.

pub mod border;
mod flat;
pub mod reveal;
mod search_faults;
