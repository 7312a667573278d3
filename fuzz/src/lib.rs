//! What the fuzz targets share.

use std::fs;
use std::path::Path;

use gridfuzz::internals::{Case, Rules};
use libfuzzer_sys::Corpus;

/// Large boards are run, but not kept for mutation: each costs as much as a hundred small ones,
/// and a mutation of one byte turns a small board into a large one anyway.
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
