//! Where cases come from: generators, a fuzzer's bytes, stored files and pasted text.

pub mod corpus;
pub mod fuzz_bytes;
pub mod generate;
pub mod mutate;
pub mod pasted;
pub mod regular;
