//! The Rust solution that `GRIDFUZZ_SOLUTION` names, compiled in so that its own coverage steers.

#![no_main]

use std::cell::RefCell;

use gridfuzz::Harness;
use gridfuzz::internals::{Border, Reveal, case_seeds};
use gridfuzz_driver::{Entry, Glue, Solution as _};

#[allow(warnings, clippy::all)]
mod solution {
    include!(concat!(env!("OUT_DIR"), "/solution.rs"));
}

/// What the adapted solution hands its entry to, in place of the worker's driver.
#[allow(dead_code, unused_imports)]
mod gridfuzz_driver {
    pub mod prelude {
        pub use std::cmp::{self, Ordering, Reverse, max, min};
    }

    type Grid<Cell> = Vec<Vec<Cell>>;

    pub enum Entry {
        Reveal(fn(Grid<char>, Vec<i32>) -> Grid<char>),
        Border(fn(Grid<i32>, i32, i32, i32) -> Grid<i32>),
        Unset,
    }

    pub trait Solution {
        const ENTRY: Entry;
    }

    pub struct Glue;
}

type Oracle = Box<dyn FnMut(&[u8])>;

/// Seeds the corpus too, since that depends on the problem.
fn oracle() -> Oracle {
    match Glue::ENTRY {
        Entry::Reveal(entry) => {
            gridfuzz_fuzz::seed("solution", case_seeds::<Reveal>());
            let harness = Harness::reveal(entry);
            Box::new(move |bytes| harness.fuzz(bytes))
        }
        Entry::Border(entry) => {
            gridfuzz_fuzz::seed("solution", case_seeds::<Border>());
            let harness = Harness::border(entry);
            Box::new(move |bytes| harness.fuzz(bytes))
        }
        Entry::Unset => {
            eprintln!("Name a Rust solution: GRIDFUZZ_SOLUTION=path/to/file.rs cargo fuzz run solution");
            std::process::exit(2)
        }
    }
}

thread_local!(static ORACLE: RefCell<Oracle> = RefCell::new(oracle()));

libfuzzer_sys::fuzz_target!(init: ORACLE.with(|_| ()), |bytes: &[u8]| ORACLE.with_borrow_mut(|oracle| oracle(bytes)));
