//! What Rust programs call.

pub mod assertions;
pub mod fuzzing;
#[cfg(feature = "proptest")]
pub mod strategy;
