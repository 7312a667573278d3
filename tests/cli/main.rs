//! The binary, run as users run it.

mod cases;
mod check;
mod corpus;
mod isolation;
mod languages;
mod reports;
mod support;
mod sweep;
