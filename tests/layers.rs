//! Imports go one way: each layer uses only those before it. The later ones know no problem by name.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 12] = [
    "support", "grid", "contract", "problems", "cases", "judge", "sweep", "solution", "explain", "report",
    "api", "cli",
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn no_layer_imports_from_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut unplaced = files(&source);
    unplaced.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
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

#[test]
fn the_layers_that_serve_any_problem_name_none() {
    let names = ["reveal", "border", "minesweeper", "updateboard"];
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in ["judge", "sweep", "solution", "explain", "report"]
        .iter()
        .flat_map(|layer| files(&source.join(layer)))
    {
        // Tests need solutions to some problem, and CSS has borders of its own.
        if file.ends_with("tests.rs") || file.extension().is_some_and(|extension| extension == "css") {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap().to_lowercase().replace(['_', '-'], "");
        let code = text.split("#[test]").next().unwrap().split("mod tests {").next().unwrap();
        assert_eq!(names.iter().find(|name| code.contains(*name)), None, "{}", file.display());
    }
}
