//! Solutions inside notebooks, pages and prose.

use serde_json::json;

use crate::support::{Place, has};

/// It paints nothing, so it fails at once if it runs at all.
const IDLE: &str = "def colorBorder(grid, row, col, color):\n    return same(grid)\n";
const HELPER: &str = "def same(grid):\n    return grid\n";

fn verdicts(place: &Place) -> Vec<String> {
    place.check(&["."]).iter().map(|result| result["verdict"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_folder_walk_opens_every_kind_and_finds_its_helpers() {
    if !has(&["python"]) {
        return;
    }
    let cells =
        [HELPER, "%pip install numpy\n1 / 0", IDLE].map(|code| json!({"cell_type": "code", "source": code}));
    let place = Place::new();
    place
        .write("a.ipynb", json!({"cells": cells}).to_string())
        .write("b.html", format!("<p>A helper:</p><pre>{HELPER}</pre><p>Then:</p><pre>{IDLE}</pre>"))
        .write("c.txt", format!("A helper:\n{HELPER}Then the rest.\n{IDLE}Not done yet!"))
        .write("d", format!("{HELPER}{}", IDLE.replace("color):", "color)")));
    assert_eq!(verdicts(&place), ["wrong", "wrong", "wrong", "compile-error"]);
}

#[test]
fn a_write_up_borrows_from_the_file_beside_it() {
    if !has(&["go"]) {
        return;
    }
    let place = Place::new();
    place
        .write(
            "README.md",
            "```go\nfunc colorBorder(g [][]int, r, c, k int) [][]int {\n\treturn same(g)\n}\n```",
        )
        .write("same.go", "package grids\n\nfunc same(g [][]int) [][]int { return g }\n");
    assert_eq!(verdicts(&place), ["wrong"]);
}
