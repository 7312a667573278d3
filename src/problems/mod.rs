//! The two built-in problems, each with its rules, implementations and known faults, and a user's own.

pub mod border;
mod flat;
pub mod own;
pub mod reveal;
mod search_faults;
