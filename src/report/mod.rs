//! Failures as drawings, and the results of a run in each format.

pub mod draw;
#[cfg(feature = "cli")]
mod explanation;
pub mod failure;
#[cfg(feature = "cli")]
pub mod github;
#[cfg(feature = "cli")]
pub mod grade;
#[cfg(feature = "cli")]
pub mod html;
#[cfg(feature = "cli")]
pub mod json;
#[cfg(feature = "cli")]
pub mod junit;
#[cfg(feature = "cli")]
mod results;
#[cfg(feature = "cli")]
pub mod sweep;
#[cfg(feature = "cli")]
pub mod terminal;

#[cfg(feature = "cli")]
pub use results::{Group, GrowthPoint, Judgement, Report, Unjudged, groups, seconds, totals};
