//! What Rust programs call.

pub mod assertions;
mod failure;
pub mod fuzzing;
mod harness;
#[cfg(feature = "proptest")]
pub mod strategy;

pub use failure::{Coverage, Failure};
pub use harness::{GridCase, GridSpec, Harness};
