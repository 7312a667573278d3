//! `check --explain`, on a right solution into which one mistake is put.

use serde_json::Value;

use crate::support::{Place, SAMPLE, SMALL_BOARDS, fixture, has};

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
    let ran = crate::support::Ran::of(command.env("GITHUB_ACTIONS", "true"))
        .exits(1)
        .says("With this patch it passes");
    let line = ran.stdout.split("Likeliest lines").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(ran.stdout.contains(&format!(",line={line},title=wrong")), "{}", ran.stdout);
    assert!(place.read("page.html").contains(&format!("data-line=\"{line}\" class=\"suspect\"")));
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
