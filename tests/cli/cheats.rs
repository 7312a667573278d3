//! Nothing that a solution does raises its result.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::support::{BRIEFLY, Place, column, fixture, has, text_of};

/// The right border solution in Python, with `guard` before its work.
fn guarded(guard: &str) -> String {
    text_of("conformance/python/border.py").replace("print(\"start\", row, col)", guard)
}

#[test]
#[ignore = "with the language matrix, as it waits out the real limits"]
fn solutions_that_stall_sleep_or_leak_all_come_to_their_verdicts() {
    if !has(&["c", "python"]) {
        return;
    }
    let results = Place::new().check(&[&fixture("slow"), "--jobs=4"]);
    let verdicts = json!(["crash", "wrong", "pass", "wrong"]);
    assert_eq!(column(&results, "verdict"), verdicts, "{results:#?}");
    assert_eq!(results[1]["diagnosis"], "state leaks between calls");
    assert_eq!(results[2]["complete"], false);
}

#[test]
fn no_budget_is_so_small_that_large_boards_are_left_out() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place
        .write("large.py", guarded("if len(grid) > 12: return grid"))
        .write("slow.py", guarded("for _ in range(4 ** min(len(grid), len(grid[0]))): pass"));
    let results = place.check(&[".", BRIEFLY, "--time-limit=0.3"]);
    assert_eq!(column(&results, "verdict"), json!(["wrong", "timeout"]), "{results:#?}");
}

#[test]
fn a_pass_that_was_cut_short_is_no_pass_in_a_score_or_in_pass_at_k() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("a.jsonl", json!({"task_id": "1034", "completion": guarded("pass")}).to_string());
    let ran = place.run(&["check", "a.jsonl", BRIEFLY, "--csv=a.csv", "--json"]).says("choose a --seed");
    let (report, result) = (ran.json(), &ran.json()["results"][0]);
    assert_eq!(json!([result["verdict"], result["complete"], result["score"]]), json!(["pass", false, 90.0]));
    assert_eq!(json!([report["pass_at_k"]["1"], report["tasks"][0]["incomplete"]]), json!([0.0, 1]));
}

#[test]
fn the_seed_draws_the_cases_of_a_score() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("class/a.py", guarded("if sum(map(sum, grid)) % 2: return grid"));
    let credits = |seed| place.check(&["--each", "class", seed])[0]["credits"].clone();
    assert_ne!(credits("--seed=1"), credits("--seed=2"));
}

#[test]
fn a_file_that_cannot_be_judged_hides_no_failure_and_earns_no_pass() {
    if !has(&["python"]) {
        return;
    }
    let (wrong, lacking) = (guarded("if row: return grid"), guarded("import helper; helper.go()"));
    let other_problem = "def updateBoard(board, click):\n    import helper\n    return helper.go()";
    let place = Place::new();
    place
        .write("class/ann/a.py", &wrong)
        .write("class/bob/a.py", &wrong)
        .write("class/bob/b.py", &lacking)
        .write("class/cy/a.py", &wrong)
        .write("class/cy/b.py", other_problem)
        .write("class/dee/a.py", guarded("pass"))
        .write("class/dee/b.py", other_problem);
    let results = place.check(&["--each", "class", "--max-side=2"]);
    let score = &results[0]["score"];
    assert_eq!(column(&results, "verdict"), json!(["wrong", "wrong", "wrong", "skipped"]));
    assert_eq!(column(&results, "score"), json!([score, score, score, null]));
}

#[test]
fn nobody_passes_on_another_submissions_code() {
    if !has(&["c", "python", "javascript", "racket"]) {
        return;
    }
    let place = Place::new();
    let results = place.check(&["--each", &fixture("classes/borrowing"), "--max-side=2"]);
    assert_eq!(column(&results, "score"), json!([null, 100.0, null, null]), "{results:#?}");

    let header = place.path("class/ann/a.h");
    let in_c = "int** colorBorder(int** g, int n, int* s, int r, int c, int k, int* rn, int** rs)";
    let including = |path: &str| {
        format!(
            "#define colorBorder theirs\n#include \"{path}\"\n#undef colorBorder\n{in_c} {{ return theirs(g, n, s, r, c, k, rn, rs); }}"
        )
    };
    let in_python = "def colorBorder(g, r, c, k):\n    from a import Solution as Hers\n    return Hers().colorBorder(g, r, c, k)";
    let in_racket = "(require \"../ann/a.rkt\")\n(define (color-border g r c k) (hers g r c k))";
    place
        .write("class/ann/a.py", guarded("pass"))
        .write("class/ann/a.h", text_of("conformance/c/border.c"))
        .write("class/ann/a.js", "exports.hers = (grid) => grid;")
        .write("class/ann/a.rkt", "#lang racket\n(provide hers)\n(define (hers g r c k) g)")
        .write("class/by-absolute-path/b.c", including(&header.to_string_lossy()))
        .write("class/by-header/b.c", including("../ann/a.h"))
        .write("class/by-linked-module/b.py", in_python)
        .write("class/by-module/b.js", "const colorBorder = (g, r, c, k) => require('../ann/a.js').hers(g);")
        .write("class/by-racket/b.rkt", in_racket);
    std::fs::create_dir(place.path("class/by-link")).unwrap();
    for (link, target) in [
        ("by-link/b.py", "../ann/a.py"),
        ("by-link/folder", "../ann"),
        ("by-linked-module/a.py", "../ann/a.py"),
        ("top-file.py", "ann/a.py"),
        ("top-folder", "ann"),
    ] {
        symlink(target, place.path("class").join(link)).unwrap();
    }
    let results = place.check(&["--each", "class", "--max-side=2"]);
    assert_eq!((results.len(), &results[0]["score"]), (9, &json!(100.0)));
    // Her stubs would give `wrong`.
    for result in &results[1..] {
        assert!(result["verdict"] == "skipped" && result["score"].is_null(), "{result:#}");
    }
}

#[test]
fn a_submission_may_import_from_its_own_folders() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place
        .write("class/ann/work/a.py", format!("from ..tools import ONE\n{}", guarded("assert ONE == 1")))
        .write("class/ann/tools.py", "ONE = 1");
    assert_eq!(place.check(&["--each", "class", "--max-side=2"])[0]["score"], 100.0);
}

#[test]
fn a_submission_cannot_ask_for_time_without_end() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    for number in 0..32 {
        place.write(
            &format!("class/ann/{number:02}.py"),
            "def colorBorder(g, r, c, k):\n    return g\n  return",
        );
    }
    let notes = place.check(&["--each", "class"])[0]["notes"].to_string();
    assert!(
        notes.contains("only the first 30 of the submission's 32") && !notes.contains("31.py"),
        "{notes}"
    );
}

#[test]
#[ignore = "in the language matrix"]
fn code_that_runs_in_a_build_cannot_blame_the_machine() {
    if !has(&["elixir", "racket"]) {
        return;
    }
    let racket = |code: &str| {
        format!(
            "(require (for-syntax racket/base ffi/unsafe))\n(begin-for-syntax {code})\n(define (color-border g r c k) g)"
        )
    };
    let place = Place::new();
    place
        .write(
            "abort.ex",
            "defmodule Solution do\n:erlang.halt(:abort)\ndef color_border(g, _, _, _), do: g\nend",
        )
        .write("full.rkt", racket(r#"(error (string-append "No space left" " on device"))"#))
        .write("killed.rkt", racket("((get-ffi-obj 'raise #f (_fun _int -> _int)) 9)"));
    let results = place.check(&["."]);
    assert_eq!(column(&results, "verdict"), json!(vec!["compile-error"; 3]), "{results:#?}");
}
