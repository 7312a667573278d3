//! From a file's bytes to the text of one solution in it, for any language with a grammar.

pub mod blocks;
pub mod damage;
pub mod decode;
pub mod entry;
pub mod isolate;
pub mod outline;
pub mod syntax;
pub mod unit;
