//! Imports go one way: each layer uses only those before it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 12] = [
    "support", "grid", "problem", "problems", "cases", "judge", "sweep", "solution", "explain", "report",
    "api", "cli",
];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let below = |path: PathBuf| if path.is_dir() { rust_files(&path) } else { vec![path] };
    paths.flat_map(below).filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

#[test]
fn no_layer_imports_from_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut unplaced = rust_files(&source);
    for (index, layer) in LAYERS.iter().enumerate() {
        for file in unplaced.extract_if(.., |file| file.starts_with(source.join(layer))) {
            let text = fs::read_to_string(&file).unwrap();
            for later in &LAYERS[index + 1..] {
                assert!(
                    !text.contains(&format!("crate::{later}::")),
                    "{} imports from {later}",
                    file.display()
                );
            }
        }
    }
    unplaced.sort();
    assert_eq!(unplaced, ["internals.rs", "lib.rs", "main.rs"].map(|file| source.join(file)));
}
