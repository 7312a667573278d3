//! All four implementations of reveal, on any board.

#![no_main]

use std::cell::RefCell;

use gridfuzz::internals::{Agreement, Reveal, case_seeds};
use gridfuzz_fuzz::{keep_if_small, seed};
use libfuzzer_sys::{Corpus, fuzz_target};

thread_local!(static AGREEMENT: RefCell<Agreement<Reveal>> = RefCell::default());

fuzz_target!(init: seed("reveal", case_seeds::<Reveal>()), |case: gridfuzz::reveal::Case| -> Corpus {
    AGREEMENT.with_borrow_mut(|agreement| agreement.assert(&case));
    keep_if_small(&case)
});
