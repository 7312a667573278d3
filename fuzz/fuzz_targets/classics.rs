//! Both implementations of each classic problem, on any legal case.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridfuzz::internals::assert_classic_agrees(bytes));
