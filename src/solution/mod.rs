//! From a stranger's file to a solver that runs in isolation.

pub mod attempts;
pub mod build;
pub mod find;
pub mod insight;
pub mod languages;
pub mod needs;
mod notes;
pub mod probes;
pub mod reference;
pub mod sandbox;
pub mod source;
pub mod worker;

/// The entries of the built-in problems, which the tests' solutions define.
#[cfg(test)]
pub fn sought_in_tests() -> source::sought::Sought {
    use crate::problems::Flagship;
    source::sought::Sought::new(Flagship::ALL.map(Flagship::signature))
}
