//! The parsers of pasted cases and of corpus entries, on any bytes.

#![no_main]

use gridfuzz::internals::{assert_parsers_sound, text_seeds};

libfuzzer_sys::fuzz_target!(init: gridfuzz_fuzz::seed("parse", text_seeds()), |bytes: &[u8]| assert_parsers_sound(bytes));
