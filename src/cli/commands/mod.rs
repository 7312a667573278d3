//! One file for each command.

pub mod check;
pub mod doctor;
pub mod generate;
pub mod grade;
pub mod import;
pub mod init;
pub mod list;
pub mod merge;
pub mod replay;
pub mod serve_fuzzer;
pub mod solve;
pub mod sweep;
