//! The two built-in problems, each with its rules, implementations and known faults.

pub mod border;
pub mod reveal;
mod search_faults;
