//! Rebuilds when a corpus entry is added, since the corpus is compiled in.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
    println!("cargo::rerun-if-changed=src/problems/classic");
}
