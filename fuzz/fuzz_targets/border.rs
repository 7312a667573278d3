//! All four implementations of border, on any board.

#![no_main]

use std::cell::RefCell;

use gridfuzz::internals::{Agreement, Border, case_seeds};
use gridfuzz_fuzz::{keep_if_small, seed};
use libfuzzer_sys::{Corpus, fuzz_target};

thread_local!(static AGREEMENT: RefCell<Agreement<Border>> = RefCell::default());

fuzz_target!(init: seed("border", case_seeds::<Border>()), |case: gridfuzz::border::Case| -> Corpus {
    AGREEMENT.with_borrow_mut(|agreement| agreement.assert(&case));
    keep_if_small(&case)
});
