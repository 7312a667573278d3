//! The built-in problems beside reveal and border.

use serde_json::{Value, json};

use crate::support::{BRIEFLY, Place, column, fixture, has, text_of};

const ISLANDS: &str = "classics/python/200_number_of_islands.py";
const WRONG_ISLANDS: &str = "classics/wrong/200_sinks_right_and_down_only.py";

/// Right for 74, and wrong for 240.
const FLAT_SEARCH: &str = "class Solution:
    def searchMatrix(self, matrix, target):
        cells = sum(matrix, [])
        at = bisect.bisect_left(cells, target)
        return cells[at:at + 1] == [target]
";

#[test]
#[ignore = "in the language matrix"]
fn two_right_solutions_to_each_problem_pass() {
    if !has(&["python", "javascript"]) {
        return;
    }
    let problems = Place::new().run(&["problems", "--json"]).exits(0).json()["problems"].clone();
    let mut names =
        Vec::from_iter(problems.as_array().unwrap()[2..].iter().map(|it| it["problem"].to_string()));
    names.sort();
    // The whole plan in both would add a minute, and show little more.
    for (language, flags) in [("python", &[][..]), ("javascript", &[BRIEFLY])] {
        let results = Place::new()
            .check(&[&[&*fixture(&format!("classics/{language}")), "--problem=all"], flags].concat());
        results.iter().for_each(|result| assert_eq!(result["verdict"], "pass", "{result:#}"));
        let mut solved = Vec::from_iter(results.iter().map(|result| result["problem"].to_string()));
        solved.sort();
        assert_eq!(solved, names);
    }
}

/// One of each kind. `benches/detection` runs them all.
#[test]
fn what_leetcode_accepts_wrongly_is_caught_and_described() {
    if !has(&["python", "javascript"]) {
        return;
    }
    for (name, diagnosis) in [
        ("73_marks_with_a_favourite_number.py", "gives 0 at [0][0], not 42, only when the value 42 occurs"),
        ("73_marks_with_a_shifted_number.js", "only when the value -536870925 occurs"),
        ("79_never_clears_marks.py", "gives false, not true"),
        ("200_sinks_right_and_down_only.py", "is too high: gives 2, not 1"),
        ("200_key_multiplier_is_too_small.js", "only with more than 256 columns"),
        ("64_pads_with_a_small_infinity.js", "is too low: gives 1000, not 1001"),
        ("54_misorders_one_shape_of_core.py", "only on boards with more columns than rows"),
        ("1091_never_steps_up_and_left.py", "is too high"),
    ] {
        let result = Place::new().check(&[&fixture(&format!("classics/wrong/{name}"))]).remove(0);
        assert_eq!(result["verdict"], "wrong", "{name}");
        assert!(result["diagnosis"].as_str().unwrap().contains(diagnosis), "{name}: {}", result["diagnosis"]);
    }
}

#[test]
#[ignore = "in the language matrix"]
fn a_flood_may_recurse_through_the_largest_grid() {
    if !has(&["cpp", "csharp", "dart", "java", "javascript", "python", "ruby"]) {
        return;
    }
    let place = Place::new();
    place.write("land.txt", json!(vec![vec![1; 500]; 500]).to_string());
    let results = place.check(&[&fixture("classics/deep"), "--problem=1020", "--case=land.txt", BRIEFLY]);
    assert_eq!(column(&results, "verdict"), json!(vec!["pass"; 7]), "{results:#?}");
    let is_limited = |result: &&Value| result["notes"].to_string().contains("cannot be enlarged");
    assert_eq!(Vec::from_iter(results.iter().filter(is_limited).map(|result| &result["language"])), ["dart"]);
}

#[test]
fn a_folder_counts_them_and_judges_them_only_when_asked() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("a.py", text_of(ISLANDS)).write("64/b.py", text_of(WRONG_ISLANDS));
    place.write("c.py", text_of("conformance/python/border.py"));
    place
        .run(&["check", ".", BRIEFLY])
        .exits(0)
        .says("passed over 2 solutions to other built-in problems; `check --problem all` takes them");
    place
        .run(&["check", ".", "--problem=all", BRIEFLY])
        .exits(1)
        .says("By problem (2 of 30) 1034 border 1 pass")
        .says("200 number-of-islands 1 pass, 1 wrong; 1 incomplete")
        .says("3 solutions: 2 pass, 1 wrong; 2 incomplete By problem");
    for flags in [&["a.py"][..], &["a.py", "--problem=200"], &["a.py", "--problem=number-of-islands"]] {
        assert_eq!(
            column(&place.check(&[flags, &[BRIEFLY]].concat()), "problem"),
            json!(["number-of-islands"])
        );
    }
}

#[test]
fn the_two_matrix_searches_are_told_apart_by_name_and_comments() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("a.py", FLAT_SEARCH).write("b/0240.py", FLAT_SEARCH).write("c/0074.py", FLAT_SEARCH);
    place.write("d.py", format!("# Search a 2D Matrix II\n{FLAT_SEARCH}"));
    let results = place.check(&[".", "--problem=all", BRIEFLY]);
    let [first, second] = ["search-a-2d-matrix", "search-a-2d-matrix-ii"];
    assert_eq!(column(&results, "problem"), json!([first, second, first, second]));
    assert_eq!(column(&results, "verdict"), json!(["pass", "wrong", "pass", "wrong"]));
    let is_assumed = results.iter().map(|result| result["notes"].to_string().contains("held to 74"));
    assert_eq!(Vec::from_iter(is_assumed), [true, false, false, false]);
}

#[test]
fn functions_of_other_problems_get_no_verdict_and_no_mention() {
    let place = Place::new();
    for (name, code) in [
        (
            "a.py",
            "class Solution:\n    def rotate(self, nums, k):\n        nums[:] = nums[-k:] + nums[:-k]\n",
        ),
        ("b.py", "def rotate(image, angle=20):\n    image = warp(image, angle)\n    return image\n"),
        ("c.py", "def solve():\n    print(int(input()) + 1)\n"),
        ("d.java", "class Solution { boolean solve(char[][] board) { return board[0][0] != '.'; } }"),
        (
            "e.cpp",
            "class Solution { public: vector<string> findWords(vector<string>& words) { return {}; } };",
        ),
    ] {
        place.write(name, code);
    }
    let ran = place.run(&["check", ".", "--problem=all"]).exits(2);
    assert_eq!((&*ran.stdout, &*ran.stderr), ("", "error: nothing to judge: no solution was found\n"));
}

#[test]
fn scores_pass_at_k_and_patches_work() {
    if !has(&["python"]) {
        return;
    }
    let (place, right) = (Place::new(), text_of("classics/python/994_rotting_oranges.py"));
    let wrong = right.replacen("== 2", "!= 2", 1);
    place.write("class/ann/a.py", &right).write("class/bob/a.py", &wrong);
    let scores = column(&place.check(&["--each", "class", "--problem=994"]), "score");
    assert!(scores[0] == 100.0 && scores[1].as_f64().unwrap() < 90.0, "{scores}");
    assert_eq!(column(&place.check(&["--each", "class"]), "score"), json!([null, null]));
    let patch = &place.check(&["class/bob/a.py", "--explain"])[0]["explanation"]["patch"];
    assert!(patch.as_str().unwrap().contains("== 2"), "{patch}");

    let lines =
        [right, wrong].map(|code| json!({"task_id": "rotting-oranges", "completion": code}).to_string());
    let report =
        place.write("s.jsonl", lines.join("\n")).run(&["check", "s.jsonl", "--k=1,2", "--json"]).json();
    assert_eq!(report["pass_at_k"], json!({"1": 0.5, "2": 1.0}));
}

#[test]
fn a_printed_problem_file_starts_a_variant() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let file = place.run(&["problems", "200"]).exits(0).stdout;
    place.write("one_row.toml", file.replace("rows = [1, 300]", "rows = [1, 1]"));
    place.run(&["check", &fixture(WRONG_ISLANDS), "--problem=one_row.toml"]).exits(0);
}

#[test]
fn a_sweep_holds_the_second_implementation_to_the_reference() {
    let report = Place::new().run(&["sweep", "--problem=200", "--size=3x3", "--json"]).exits(0).json();
    assert_eq!((&report["cases"], &report["mismatches"]), (&json!(512), &json!(0)));
    assert_eq!(report["implementations"], json!(["reference", "second implementation"]));
}
