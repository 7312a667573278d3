//! A reusable solver on flat slices.

/// A reusable solver on flat slices.
pub struct Solver;
