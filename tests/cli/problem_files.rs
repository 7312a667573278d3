//! Problems that a file describes.

use serde_json::{Value, json};

use crate::support::{BRIEFLY, Place, Ran, column, has};

const HEAD: &str = "format = 1\nentry = 'total'\nreference = 'plain.py'\nanswer = 'int'\n";
const GRID: &str = "[grid]\ntype = 'int[][]'\nrows = [1, 4]\ncols = [1, 4]\nrange = [0, 9]\n";
const RIGHT: &str = "sum(map(sum, grid))";

/// Wrong from three rows on.
const WRONG: &str = "sum(map(sum, grid[:2]))";

fn total(answer: &str) -> String {
    format!("def total(grid):\n    return {answer}\n")
}

/// `p.toml`, which asks for the sum of a grid and has these further keys, with a right and a wrong solution.
fn sums(keys: &str) -> Place {
    let place = Place::new();
    place.write("p.toml", format!("{HEAD}{keys}\n{GRID}")).write("plain.py", total(RIGHT));
    place.write("right.py", total("sum(sum(row) for row in grid)")).write("wrong.py", total(WRONG));
    place
}

/// The result for a solution in `tests/problems`.
fn checked(problem: &str, solution: &str, flags: &[&str]) -> Value {
    let folder = format!("{}/tests/problems/{problem}", env!("CARGO_MANIFEST_DIR"));
    let [problem, solution] = [format!("--problem={folder}/{problem}.toml"), format!("{folder}/{solution}")];
    Place::new().check(&[&[&*problem, &solution], flags].concat()).remove(0)
}

#[test]
fn faults_that_need_numbers_are_found_shrunk_and_explained() {
    if !has(&["python"]) {
        return;
    }
    let ties = checked("paths", "ties.py", &["--max-side=4", "--explain"]);
    assert_eq!(
        (&ties["problem"], &ties["diagnosis"]),
        (&json!("paths"), &json!("is too high: gives 2, not 1"))
    );
    assert_eq!(ties["counterexample"]["input"], json!({"heights": [[0, 0]]}));
    assert!(
        ties["explanation"]["patch"]
            .as_str()
            .unwrap()
            .contains("+            if (y, x) in best and heights[y][x] < height")
    );
    // Among heights drawn by chance, no path rises for 20 steps.
    assert_eq!(checked("paths", "few_rounds.py", &["--max-side=12"])["verdict"], "wrong");
    let marker = checked("zeroes", "marker.py", &["--max-side=4"]);
    assert_eq!(marker["counterexample"]["input"], json!({"matrix": [[i32::MIN + 69]]}));
}

#[test]
fn a_case_too_large_to_shrink_fully_gives_no_wrong_threshold() {
    if !has(&["python"]) {
        return;
    }
    let place = sums("");
    let column = GRID
        .replace("rows = [1, 4]", "rows = [1, 100000]")
        .replace("[1, 4]", "[1, 1]")
        .replace("0, 9", "1, 2");
    place.write("p.toml", format!("{HEAD}{column}")).write("wrong.py", total("sum(map(sum, grid[:70000]))"));
    let result = place.check(&["--problem=p.toml", "wrong.py"]).remove(0);
    let rows = result["counterexample"]["input"]["grid"].as_array().unwrap().len();
    let diagnosis = result["diagnosis"].as_str().unwrap();
    assert!(rows > 70_001, "it was shrunk fully, so this test needs a larger case");
    assert!(!diagnosis.contains(&format!("more than {} rows", rows - 1)), "{diagnosis}");
}

#[test]
fn a_checker_takes_other_answers_and_shows_the_one_that_it_refuses() {
    if !has(&["python"]) {
        return;
    }
    assert_eq!(checked("maze", "other_order.py", &["--max-side=5"])["verdict"], "pass");
    let wrong = &checked("maze", "through_walls.py", &["--max-side=5"])["counterexample"];
    assert_eq!((&wrong["accepts"], wrong["actual"].as_str().unwrap().len()), (&json!("checker"), 2));

    let place = sums("checker = 'check.py'");
    place.write("check.py", format!("def isRight(grid, answer):\n    return 1 // (answer == {RIGHT})\n"));
    place
        .run(&["check", "--problem=p.toml", "wrong.py"])
        .exits(1)
        .says("the checker fails: ZeroDivisionError")
        .says("refused 0");
}

#[test]
fn any_order_counts_the_items() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("p.toml", format!("{}compare = 'any-order'\n{GRID}", HEAD.replace("'int'", "'int[][]'")));
    place
        .write("plain.py", total("grid"))
        .write("a.py", total("grid[::-1]"))
        .write("b.py", total("set(map(tuple, grid))"));
    let results = place.check(&["--problem=p.toml", "a.py", "b.py", BRIEFLY]);
    assert_eq!(column(&results, "diagnosis"), json!([null, "leaves out [0]"]));
}

#[test]
fn a_fault_of_the_problems_own_gives_no_verdict() {
    if !has(&["python"]) {
        return;
    }
    let crashes = total(&format!("{RIGHT} // (len(grid[0]) < 4 or len(grid) < 3)"));
    let counts_calls =
        format!("calls = []\n{}", total(&format!("calls.append(0) or {RIGHT} + (len(calls) > 99)")));
    for (keys, file, text, said) in [
        ("", "plain.py", crashes.as_str(), "the reference plain.py crashes: ZeroDivisionError"),
        ("", "plain.py", &crashes, "The case is 3x4: [[0,0,0,0],[0,0,0,0],[0,0,0,0]]"),
        (
            "time_limit = 0.05",
            "plain.py",
            "def total(grid):\n    while grid[0][0] > 6: pass\n    return 0",
            "The case is 1x1: [[7]]",
        ),
        ("", "plain.py", &total("0.5"), "gives 0.5, which is not of its answer's type"),
        ("", "plain.py", &counts_calls, "at one time, and"),
        ("", "plain.py", "def other(grid): return 0", "p.toml:3: `reference`: no solution in plain.py"),
        (
            "examples = 'e.txt'",
            "e.txt",
            "Input: grid = [[1,2]]\nOutput: 4",
            "the reference gives 3, but the example at e.txt: line 1",
        ),
        ("examples = 'e.txt'", "e.txt", "Input: grid = [[10]]", "is 10, but must be 0 to 9"),
        (
            "checker = 'c.py'",
            "c.py",
            "def isRight(grid, answer): return answer < 5",
            "gives 5, which the checker refuses",
        ),
        (
            "validator = 'v.py'",
            "v.py",
            "def isLegal(grid): return grid[1][0] >= 0",
            "the validator v.py crashes: IndexError",
        ),
        ("validator = 'absent.py'", "v.py", "", "p.toml:5: `validator`: cannot read absent.py"),
        ("sorted = true", "v.py", "", "p.toml:5: `sorted`: unknown field"),
    ] {
        let ran =
            sums(keys).write(file, text).run(&["check", "--problem=p.toml", "wrong.py"]).exits(2).says(said);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn only_legal_cases_reach_a_solution_and_a_thin_run_is_no_pass() {
    if !has(&["python"]) {
        return;
    }
    let place = sums("validator = 'v.py'");
    place.write("v.py", format!("def isLegal(grid): return {RIGHT} % 3 == 1"));
    let strict = |answer| format!("def total(grid):\n    assert {RIGHT} % 3 == 1\n    return {answer}\n");
    let results = place.write("a.py", strict(RIGHT)).write("b.py", strict(WRONG)).check(&[
        "--problem=p.toml",
        "a.py",
        "b.py",
    ]);
    assert_eq!(column(&results, "verdict"), json!(["pass", "wrong"]));
    assert!(results[0]["notes"][0].as_str().unwrap().starts_with("the validator refused"));
    assert_eq!(results[1]["counterexample"]["input"], json!({"grid": [[0], [0], [1]]}));
    let swept = place.run(&["sweep", "--problem=p.toml", "a.py", "--size=1x3", "--json"]).exits(0).json();
    assert_eq!(swept["cases"], 9);

    place.write("v.py", "def isLegal(grid): return len(grid) * len(grid[0]) < 2");
    place
        .run(&["check", "--problem=p.toml", "wrong.py"])
        .exits(2)
        .says("skipped")
        .says("too few legal cases");
}

#[test]
fn every_command_takes_a_problem_file() {
    if !has(&["python"]) {
        return;
    }
    let place = sums("name = 'sums'");
    let run = |args: &[&str]| place.run(&[args, &["--problem=p.toml"]].concat());
    let cases = run(&["gen", "-n=30", "--json"]).exits(0).stdout;
    place.write("cases.jsonl", &cases);
    let answers =
        cases.lines().map(|line| format!("{}\n", serde_json::from_str::<Value>(line).unwrap()["expected"]));
    assert_eq!(run(&["solve", "cases.jsonl", "--json"]).exits(0).stdout, answers.collect::<String>());
    run(&["solve", "cases.jsonl", "--solution=wrong.py"]).exits(1);

    place.write("line.py", format!("import json, sys\nfor line in sys.stdin:\n    grid = json.loads(line)['grid']\n    print({WRONG}, flush=True)\n"));
    run(&["check", "--exec=python3 line.py"]).exits(1).says("gives 0, not 1");

    place
        .write("class/ann/a.py", total(RIGHT))
        .write("class/bo/a.py", total(WRONG))
        .write("class/cy/a.py", total("0"));
    let scores = column(&place.check(&["--problem=p.toml", "--each", "class"]), "score");
    assert!(scores[0] == 100.0 && scores[1].as_f64() > Some(0.0) && scores[2] == 0.0, "{scores}");

    let samples = [RIGHT, WRONG]
        .map(|answer| json!({"completion": format!("```python\n{}```", total(answer))}).to_string());
    place.write("samples.jsonl", samples.join("\n"));
    assert_eq!(run(&["check", "samples.jsonl", "--json"]).json()["pass_at_k"]["1"], 0.5);

    place.write("bytes", [60, 60, 3, 0, 0, 1, 0, 0]);
    run(&["import", "bytes", "--solution=wrong.py", "--save=found"]).exits(0).says("3x1");
    run(&["replay", "found", "--solution=right.py"]).exits(0);
    run(&["sweep", "right.py", "--size=4x4", "--colours=9"]).exits(2).says("may take days");
}

#[test]
fn what_is_stored_names_its_problem_and_notices_a_change() {
    if !has(&["python"]) {
        return;
    }
    let place = sums("");
    let run = |args: &[&str]| place.run(&[args, &["--problem=p.toml"]].concat());
    let sweep = |shard: &str| run(&["sweep", "wrong.py", "--size=3x2", "--json", "--shard", shard]).stdout;
    // The shared cache may hold this verdict from an earlier run of the tests.
    let check = || {
        let args = ["check", "wrong.py", "--reuse", "--save=found", "--json", "--problem=p.toml"];
        Ran::of(place.command(&args).env("GRIDFUZZ_CACHE", place.path("cache"))).json()["results"][0].clone()
    };
    assert_eq!([check(), check()].map(|result| result["reused"].clone()), [false, true]);
    place.write("0.json", sweep("0/2")).write("1.json", sweep("1/2"));
    place.run(&["merge", "0.json", "1.json"]).exits(1).says("729 cases").says("expected 1");
    place
        .run(&["replay", "found", "--solution=right.py"])
        .exits(2)
        .says("whose problem file --problem must name");

    place.write("plain.py", total(&format!("2 * {RIGHT}")));
    run(&["replay", "found"])
        .exits(1)
        .says("differs from the stored answer")
        .says("has changed since 1 of the cases");
    run(&["merge", "0.json", "1.json"]).exits(2).says("has changed since 0.json was written");
    place
        .write("1.json", sweep("1/2"))
        .run(&["merge", "0.json", "1.json"])
        .exits(2)
        .says("the problem file or its reference differs");
    assert_eq!(check()["reused"], false);

    place.write("p.toml", place.read("p.toml").replace("rows = [1, 4]", "rows = [1, 2]"));
    run(&["replay", "found", "--solution=right.py"]).says("its problem has changed, and no longer allows it");
}

#[test]
fn a_built_in_reference_serves_a_variant() {
    let arguments = [("row", "row"), ("col", "col"), ("color", "cell")]
        .map(|(name, kind)| format!("[[argument]]\nname = '{name}'\ntype = '{kind}'\n"));
    let file = format!(
        "format = 1\nentry = 'f'\nreference = 'builtin:1034'\nanswer = 'int[][]'\n{GRID}{}",
        arguments.concat()
    );
    let place = Place::new();
    place.write("p.toml", file.replace("[0, 9]", "[1, 9]")).write("case", "[[1,1],[1,2]]\n0\n0\n3");
    assert_eq!(place.run(&["solve", "case", "--problem=p.toml", "--json"]).json(), json!([[3, 3], [3, 2]]));
    place.write("p.toml", file).run(&["gen", "--problem=p.toml"]).exits(2).says("it takes no such case");
}

#[test]
fn no_solution_gets_a_case_whose_answer_is_out_of_range() {
    if !has(&["python"]) {
        return;
    }
    for (keys, verdict) in [("", "wrong"), ("answer_range = [0, 60]", "pass")] {
        let place = sums(keys);
        place.write("low.py", total(&format!("min(60, {RIGHT})")));
        assert_eq!(column(&place.check(&["low.py", "--problem=p.toml"]), "verdict"), json!([verdict]));
    }
}
