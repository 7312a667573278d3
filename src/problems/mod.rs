//! The two built-in problems, each with its rules, implementations and known faults, and any that data describes.

pub mod border;
mod built_in;
pub mod described;
mod flat;
pub mod reveal;
mod search_faults;

pub use built_in::{BuiltIn, Look};
