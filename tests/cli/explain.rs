//! `check --explain`, on right solutions into which mistakes are put.

use std::io::Read;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Place, Ran, SAMPLE, SMALL_BOARDS, fixture, has, text_of};

/// The right reveal solution in a language with the first of its mines misspelt, and that line.
fn misspelt(language: &str, file: &str) -> (Place, usize) {
    let right = std::fs::read_to_string(fixture(&format!("conformance/{language}/{file}"))).unwrap();
    let marks = ["'X", "\"X", "?X", "$X", "\\X"];
    let at = marks.iter().find_map(|mark| right.find(mark)).unwrap() + 1;
    let place = Place::new();
    place.write(file, [&right[..at], "M", &right[at + 1..]].concat());
    (place, right[..at].lines().count())
}

fn is_mended(language: &str, file: &str) {
    let (place, line) = misspelt(language, file);
    let before = place.read(file);
    let explanation = &place.check(&[file, "--explain", SMALL_BOARDS])[0]["explanation"];
    assert_eq!(explanation["lines"][0]["line"], line, "{explanation:#}");
    let writes_cells = !["elixir", "erlang", "racket"].contains(&language);
    let first_write = explanation["trace"].as_object().map(|trace| &trace["writes"][0]["line"]);
    assert_eq!(first_write, writes_cells.then_some(&line.into()), "{explanation:#}");
    let added: Vec<_> =
        explanation["patch"].as_str().unwrap().lines().skip(2).filter(|line| line.starts_with('+')).collect();
    assert!(added.len() == 1 && added[0].contains('X'), "{explanation:#}");
    assert_eq!(place.read(file), before);
}

macro_rules! languages {
    ($($(#[$later:meta])? $language:ident: $file:literal,)*) => {$(
        #[test]
        $(#[$later])?
        fn $language() {
            if has(&[stringify!($language)]) {
                is_mended(stringify!($language), $file);
            }
        }
    )*};
}

languages! {
    c: "reveal.c",
    #[ignore = "in the language matrix"]
    cpp: "reveal.cpp",
    #[ignore = "in the language matrix"]
    dart: "reveal.dart",
    #[ignore = "in the language matrix"]
    elixir: "reveal.ex",
    #[ignore = "in the language matrix"]
    erlang: "reveal.erl",
    #[ignore = "in the language matrix"]
    go: "reveal.go",
    #[ignore = "in the language matrix"]
    java: "reveal.java",
    javascript: "reveal.js",
    python: "reveal.py",
    #[ignore = "in the language matrix"]
    racket: "reveal.rkt",
    #[ignore = "in the language matrix"]
    scala: "reveal.scala",
    #[ignore = "in the language matrix"]
    typescript: "reveal.ts",
}

#[test]
fn the_sample_gets_a_line_and_a_patch_in_every_format() {
    if !has(&["rust"]) {
        return;
    }
    let place = Place::new();
    place.run(&["check", SAMPLE]).exits(1).says("--explain looks for the faulty line");
    let mut command = place.command(&["check", SAMPLE, "--explain", "--html=page.html", SMALL_BOARDS]);
    let ran = Ran::of(command.env("GITHUB_ACTIONS", "true")).exits(1).says("With this patch it passes");
    let line = ran.stdout.split("Likeliest lines").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(ran.stdout.contains(&format!(",line={line},title=wrong")), "{}", ran.stdout);
    assert!(place.read("page.html").contains(&format!("data-line=\"{line}\" class=\"suspect\"")));
}

/// Each has a function whose last statement is a value, which no edit of the switchboard may spoil for the others.
#[test]
#[ignore = "in the language matrix"]
fn a_wrong_direction_is_mended_where_a_block_has_a_value() {
    for (language, file) in [("ruby", "border.rb"), ("rust", "border.rs")] {
        if has(&[language]) {
            let (place, right) = (Place::new(), text_of(&format!("conformance/{language}/{file}")));
            let explanation =
                &place.write(file, right.replace("r + 1", "r + 2")).check(&[file, "--explain", SMALL_BOARDS])
                    [0]["explanation"];
            assert!(
                explanation["patch"].as_str().is_some_and(|patch| patch.contains("r + 1")),
                "{explanation:#}"
            );
        }
    }
}

#[test]
fn an_edit_that_only_hides_the_failure_is_no_patch() {
    if !has(&["python"]) {
        return;
    }
    // It paints the start alone, which is right on 1x1. Dropping the guard mends only that board.
    let place = Place::new();
    place.write(
        "a.py",
        "def colorBorder(g, r, c, p):\n    if len(g) > 1:\n        g[r][c] = p\n    return g\n",
    );
    let explanation = &place.check(&["a.py", "--explain"])[0]["explanation"];
    assert!(
        explanation["patch"] == Value::Null && explanation["edits_tried"].as_u64() > Some(10),
        "{explanation:#}"
    );
    assert_eq!(explanation["lines"][0]["line"], 2);
}

const BORDER: &str = "\
def colorBorder(grid, row, col, color):
    rows, cols, old = len(grid), len(grid[0]), grid[row][col]
    seen, out = set(), [line[:] for line in grid]
    def walk(r, c):
        if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] != old:
            return 0
        if (r, c) in seen:
            return 1
        seen.add((r, c))
        sides = walk(r - 1, c) + walk(r + 1, c) + walk(r, c - 1) + walk(r, c + 1)
        if sides < 4:
            out[r][c] = color
        return 1
    walk(row, col)
    return out
";

/// The lines that are blamed, and those that the patch adds, for [`BORDER`] with these mistakes.
fn explained(mistakes: &[(&str, &str)]) -> (Vec<u64>, Vec<String>) {
    let (place, wrong) = (
        Place::new(),
        mistakes.iter().fold(BORDER.to_owned(), |text, (right, wrong)| text.replace(right, wrong)),
    );
    let explanation =
        &place.write("a.py", wrong).check(&["a.py", "--explain", "--max-side=4"])[0]["explanation"];
    let lines =
        explanation["lines"].as_array().unwrap().iter().map(|suspect| suspect["line"].as_u64().unwrap());
    let patch = explanation["patch"].as_str().unwrap_or_else(|| panic!("{explanation:#}"));
    (
        lines.collect(),
        patch.lines().skip(2).filter_map(|line| Some(line.strip_prefix('+')?.trim().to_owned())).collect(),
    )
}

#[test]
fn two_mistakes_get_one_patch_and_only_their_lines() {
    if has(&["python"]) {
        let (mut lines, added) =
            explained(&[("c < cols", "c < rows"), ("out[r][c] = color", "out[r][c] == color")]);
        lines.sort();
        assert_eq!(lines, [5, 12]);
        assert_eq!(added, [4, 11].map(|index| BORDER.lines().nth(index).unwrap().trim()));
    }
}

#[test]
#[ignore = "in the language matrix"]
fn a_mistake_that_ends_the_process_leaves_work_for_a_second() {
    if has(&["cpp"]) {
        let (place, wrong) =
            (Place::new(), include_str!("../../benches/explaining/tuning/197_minesweeper.cpp"));
        let explanation =
            &place.write("a.cpp", wrong).check(&["a.cpp", "--explain", SMALL_BOARDS])[0]["explanation"];
        let patch = explanation["patch"].as_str().unwrap_or_else(|| panic!("{explanation:#}"));
        assert!(
            patch.contains("y < b[0].size()") && patch.contains("+        for (int k = 0; k < 8;"),
            "{patch}"
        );
    }
}

#[test]
fn a_missing_condition_is_made_from_the_evidence() {
    if has(&["python"]) {
        let (lines, added) = explained(&[("        if sides < 4:\n    ", ""), ("sides = ", "")]);
        let test = added.concat();
        assert!(
            lines == [11] && test.contains("c == cols - 1") && test.contains("grid[r - 1][c] != old"),
            "{lines:?} {test}"
        );
    }
}

#[test]
fn a_slip_is_found_behind_more_lines_than_the_builds_hold_edits_for() {
    if has(&["python"]) {
        let filler =
            (0..120).map(|n| format!("    if rows * cols == {} and row > {n}: color += {n}\n", n + 100_000));
        let longer = String::from_iter(filler) + "    seen, out";
        let (lines, added) = explained(&[("    seen, out", &longer), ("sides < 4", "sides < 3")]);
        assert!(lines == [131] && added.len() == 1, "{lines:?} {added:?}");
    }
}

#[test]
fn a_needless_clause_is_dropped_and_not_made_impossible() {
    if has(&["python"]) {
        assert_eq!(explained(&[("sides < 4", "sides < 4 or r == 1")]).1, ["if sides < 4:"]);
    }
}

#[test]
fn the_verdict_comes_before_the_search_and_the_patch_fits_the_file_as_it_is_stored() {
    if !has(&["python"]) {
        return;
    }
    let stored = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    let (place, name) = (Place::new(), "my work/a b.py");
    let wrong = stored(&BORDER.replace("return out", "return grid"));
    let ((mut reader, writer), mut said) = (std::io::pipe().unwrap(), String::new());
    let mut command =
        place.write(name, &wrong).command(&["check", name, "--explain", "--verbose", SMALL_BOARDS]);
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(command);
    reader.read_to_string(&mut said).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    let [verdict, search] =
        ["LeetCode's test box", "has had its campaign"].map(|words| said.find(words).unwrap());
    assert!(verdict < search, "{said}");

    let patch = &said[said.find("--- ").unwrap()..said.find("  To reproduce").unwrap()];
    for tool in [&["git", "apply", "fix.diff"][..], &["patch", "-p0", "--fuzz=0", "--input=fix.diff"]] {
        let folder = place.write(name, &wrong).write("fix.diff", patch).path("");
        Ran::of(
            Command::new(tool[0])
                .args(&tool[1..])
                .current_dir(&folder)
                .env("GIT_CEILING_DIRECTORIES", folder.parent().unwrap()),
        )
        .exits(0);
        assert_eq!(place.read(name), stored(BORDER), "{tool:?}");
    }
}

#[test]
fn a_notebook_gets_the_change_and_is_told_that_it_cannot_be_applied() {
    if has(&["python"]) {
        let cell = json!({"cell_type": "code", "source": BORDER.replace("sides < 4", "sides > 4")});
        let place = Place::new();
        place.write("a.ipynb", json!({"cells": [cell], "nbformat": 4}).to_string());
        place
            .run(&["check", "a.ipynb", "--explain", SMALL_BOARDS])
            .says("It cannot be applied")
            .says("-        if sides > 4:");
    }
}

#[test]
fn an_exponential_search_is_blamed_on_the_line_that_unmarks_and_shows_its_board_once() {
    if has(&["python"]) {
        let place = Place::new();
        place.write(
            "a.py",
            BORDER.replace("color\n        return", "color\n        seen.remove((r, c))\n        return"),
        );
        let ran = place
            .run(&["check", "a.py", "--explain", "--max-side=9", "--time-limit=200ms"])
            .says("timeout a.py");
        assert!(
            ran.stdout.contains("Likeliest lines\n    13 | seen.remove")
                && !ran.stdout.contains("Its writes"),
            "{}",
            ran.stdout
        );
        assert!(!ran.stdout.contains("expected"), "{}", ran.stdout);
    }
}
