//! Measures the fuzzer: prints the run on which each known fault is first caught. It takes no seeds.

#![no_main]

use std::cell::{Cell, RefCell};

use gridfuzz::internals::{Border, Problem, Reveal, Survivors, solution_case};

// For the stub that `build.rs` links.
use gridfuzz_fuzz as _;

thread_local! {
    static RUNS: Cell<u64> = const { Cell::new(0) };
    static REVEAL: RefCell<Survivors<Reveal>> = RefCell::default();
    static BORDER: RefCell<Survivors<Border>> = RefCell::default();
}

fn strike<P: Problem>(survivors: &mut Survivors<P>, bytes: &[u8]) {
    for fault in survivors.strike(&solution_case(bytes)) {
        println!("{} {fault} caught on run {}", P::signature().problem, RUNS.get());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    RUNS.set(RUNS.get() + 1);
    REVEAL.with_borrow_mut(|survivors| strike(survivors, bytes));
    BORDER.with_borrow_mut(|survivors| strike(survivors, bytes));
});
