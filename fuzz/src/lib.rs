//! What the fuzz targets share.

use std::fs;
use std::path::Path;

use gridfuzz::internals::{Case, Rules};
use libfuzzer_sys::Corpus;

/// The stub that `build.rs` links in place of libFuzzer's recording of comparisons.
// SAFETY: no other symbol has this name, and in the C convention a callee may return at once. It is
// naked because any other function would be instrumented too.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[unsafe(no_mangle)]
#[unsafe(naked)]
extern "C" fn gridfuzz_ignore_comparison() {
    std::arch::naked_asm!("ret")
}

/// Large boards are run, but not kept: they are slow, and a mutation of the header turns a small
/// board into a large one anyway.
const KEPT_CELLS: usize = 140;

pub fn keep_if_small<P: Rules>(case: &Case<P>) -> Corpus {
    if case.rows() * case.cols() <= KEPT_CELLS { Corpus::Keep } else { Corpus::Reject }
}

/// Fills the target's default corpus folder with `seeds`. Any other folder is left as the user gave it.
pub fn seed(target: &str, seeds: Vec<Vec<u8>>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    if std::env::args_os().any(|arg| Path::new(&arg) == folder) {
        for (index, seed) in seeds.iter().enumerate() {
            fs::write(folder.join(format!("seed-{index}")), seed).expect("the corpus folder can be written");
        }
    }
}
