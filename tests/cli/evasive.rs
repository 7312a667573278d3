//! Faults that were written to slip past the plan. `benches/detection` counts how many do.

use std::fs;

use crate::support::{Place, fixture, has};

/// A fault that no check catches is known to be one only by its witness.
#[test]
#[ignore = "in the language matrix"]
fn every_evasive_fault_fails_on_its_witness() {
    if !has(&["c", "cpp", "go", "java", "javascript", "python", "rust"]) {
        return;
    }
    for (name, count) in [("evasive", 60), ("evasive_held_out", 30)] {
        let set = fixture(name);
        let paths = fs::read_dir(&set).unwrap().map(|entry| entry.unwrap().path());
        let files: Vec<_> = paths.filter(|path| path.is_file()).collect();
        assert_eq!(files.len(), count);
        for file in files {
            let witness = format!("{set}/witnesses/{}.json", file.file_stem().unwrap().display());
            Place::new().run(&["replay", &witness, "--solution", file.to_str().unwrap()]).exits(1);
        }
    }
}
