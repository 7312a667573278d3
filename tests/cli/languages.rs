//! One suite for every language, and the fixtures of `expected.tsv`.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{BRIEFLY, Place, as_listed, fixture, has};

/// Whether `text` names the line of the file that is marked `FAULT`.
fn names_the_fault(result: &Value) -> bool {
    let path = result["path"].as_str().unwrap();
    let line =
        std::fs::read_to_string(path).unwrap().lines().position(|line| line.contains("FAULT")).unwrap() + 1;
    [":", "("]
        .iter()
        .any(|separator| result["details"].as_str().unwrap().contains(&format!("{path}{separator}{line}")))
}

fn conforms(language: &str) {
    let check = |flags: [&str; 2]| {
        Place::new().check(&[&fixture(&format!("conformance/{language}")), flags[0], flags[1]])
    };
    let mut results =
        [check(["--problem=border", BRIEFLY]), check(["--problem=reveal", "--seed=0"])].concat();
    results.sort_by_key(|result| result["path"].to_string());
    let [border, broken, crash, reveal, wrong] = results.as_slice() else { panic!("{results:#?}") };
    assert!(results.iter().all(|result| result["language"] == language));
    for (result, problem) in [(border, "border"), (reveal, "reveal")] {
        assert_eq!((&result["verdict"], &result["problem"]), (&json!("pass"), &json!(problem)), "{result:#}");
    }
    assert!(reveal["complete"] == true && reveal["lines_never_run"].is_array(), "{reveal:#}");
    assert_eq!(wrong["diagnosis"], "floods in 4 directions, not 8", "{wrong:#}");
    assert_eq!(wrong["counterexample"]["input"]["board"].as_array().unwrap().len(), 3);
    assert!(broken["verdict"] == "compile-error" && names_the_fault(broken), "{broken:#}");
    assert!(crash["verdict"] == "crash" && names_the_fault(crash), "{crash:#}");
    assert_eq!(crash["counterexample"]["input"]["grid"], json!([[1, 1, 1], [1, 1, 1]]));
    for result in [border, reveal] {
        meets_the_largest_board(result["path"].as_str().unwrap(), result["problem"].as_str().unwrap());
    }
}

/// One region fills the board but for its last cell, which makes the deepest recursion and the longest reply.
fn meets_the_largest_board(path: &str, problem: &str) {
    const LAST: usize = 49;
    let board = |cell: &dyn Fn(usize, usize) -> Value| -> Vec<Vec<Value>> {
        (0..=LAST).map(|row| (0..=LAST).map(|col| cell(row, col)).collect()).collect()
    };
    let by_corner = |[corner, beside, other]: [&'static str; 3]| {
        board(&|row, col| json!([corner, beside].get(LAST - row.min(col)).unwrap_or(&other)))
    };
    let with_rim = |rim| {
        board(&|row, col| match (row, col) {
            (LAST, LAST) => json!(2),
            (0 | LAST, _) | (_, 0 | LAST) => json!(rim),
            _ => json!(1),
        })
    };
    let (input, expected) = match problem {
        "reveal" => {
            (json!({"board": by_corner(["M", "E", "E"]), "click": [0, 0]}), by_corner(["M", "1", "B"]))
        }
        _ => (json!({"grid": with_rim(1), "row": 0, "col": 0, "color": 1000}), with_rim(1000)),
    };
    let case = json!({"format": 1, "problem": problem, "input": input, "expected": expected});
    let place = Place::new();
    let report = place.write("cases/large.json", case.to_string()).run(&[
        "replay",
        "cases",
        "--json",
        "--solution",
        path,
    ]);
    let result = &report.json()["results"][0];
    assert!(result["verdict"] == "pass" && result["cases"] == 1, "{result:#}");
}

/// Checks the fixtures that `wanted` picks, in one run.
fn as_expected(wanted: impl Fn(&Path) -> bool) {
    let table = std::fs::read_to_string(fixture("expected.tsv")).unwrap();
    let rows = table.lines().map(|line| line.split_once('\t').unwrap());
    let rows: Vec<_> = rows
        .filter(|(path, _)| wanted(Path::new(path)))
        .map(|(path, verdicts)| (fixture(path), verdicts.split(',').filter(|&one| one != "-").collect()))
        .collect();
    assert!(!as_listed(&rows).is_empty());
}

macro_rules! languages {
    ($($(#[$later:meta])? $language:ident: $($extension:literal)*;)*) => {$(
        mod $language {
            #[test]
            $(#[$later])?
            fn conforms() {
                if super::has(&[stringify!($language)]) {
                    super::conforms(stringify!($language));
                }
            }

            #[test]
            #[ignore = "in the language matrix"]
            fn fixtures_give_their_verdicts() {
                if super::has(&[stringify!($language)]) {
                    super::as_expected(|path| [$($extension),*].contains(&path.extension().unwrap().to_str().unwrap()));
                }
            }
        }
    )*};
}

languages! {
    c: "c";
    cpp: "cpp" "cc";
    #[ignore = "in the language matrix"]
    csharp: "cs";
    #[ignore = "in the language matrix"]
    dart: "dart";
    #[ignore = "in the language matrix"]
    elixir: "ex" "exs";
    #[ignore = "in the language matrix"]
    erlang: "erl";
    #[ignore = "in the language matrix"]
    go: "go";
    java: "java";
    javascript: "js";
    #[ignore = "in the language matrix"]
    kotlin: "kt";
    #[ignore = "in the language matrix"]
    php: "php";
    python: "py";
    #[ignore = "in the language matrix"]
    racket: "rkt";
    #[ignore = "in the language matrix"]
    ruby: "rb";
    rust: "rs";
    #[ignore = "in the language matrix"]
    scala: "scala";
    #[ignore = "in the language matrix"]
    typescript: "ts";
}

#[test]
#[ignore = "in the language matrix"]
fn write_ups_give_their_verdicts() {
    if has(&[]) {
        as_expected(|path| path.extension().unwrap() == "md");
    }
}

#[test]
fn messages_name_the_line_inside_a_write_up() {
    if !has(&["rust"]) {
        return;
    }
    let block = |name: &str| {
        format!(
            "```rust\n{}```\n\n",
            std::fs::read_to_string(fixture(&format!("conformance/rust/{name}.rs"))).unwrap()
        )
    };
    let place = Place::new();
    for name in ["broken", "crash"] {
        place.write("post.md", format!("# A post\n\nSome words.\n\n{}", block(name)));
        assert!(names_the_fault(&place.check(&[place.path("post.md").to_str().unwrap()])[0]));
    }
}
