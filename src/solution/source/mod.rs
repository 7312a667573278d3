//! From a file's bytes to the text of one solution in it, for any language with a grammar.

pub mod blocks;
pub mod damage;
pub mod entry;
pub mod html;
pub mod isolate;
pub mod markdown;
pub mod nesting;
pub mod notebook;
pub mod notes;
mod others;
pub mod outline;
pub mod project;
pub mod prose;
pub mod sought;
pub mod syntax;
mod titles;
pub mod unit;
