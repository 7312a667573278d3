//! `grade --problem`. The catalogue's grades are in `cases.rs`.

use serde_json::{Value, json};

use crate::support::{Place, Ran, has};

const PROBLEM: &str = r#"format = 1
entry = "peaks"
reference = "plain.py"
answer = "int[]"

[grid]
name = "grid"
type = "int[][]"
rows = [1, 3]
cols = [1, 2]
range = [0, 3]
"#;

/// The rows that hold more than 1.
const REFERENCE: &str = "def peaks(grid):
    found = []
    for index, row in enumerate(grid):
        if max(row) > 1:
            found.append(index)
    return found
";

/// The problem, with these further keys.
fn place(keys: &str, reference: &str) -> Place {
    let place = Place::new();
    place.write("peaks.toml", format!("{keys}\n{PROBLEM}")).write("plain.py", reference);
    place
}

fn grade(place: &Place, suite: &str, flags: &[&str]) -> Ran {
    place.write("suite", suite).run(&[&["grade", "--problem=peaks.toml", "suite"], flags].concat())
}

fn missed(grade: &Value) -> &Vec<Value> {
    grade["problems"][0]["missed"].as_array().unwrap()
}

fn misses(grade: &Value, edit: &str) -> bool {
    missed(grade).iter().any(|miss| miss["summary"].as_str().unwrap().contains(edit))
}

#[test]
fn a_weak_suite_is_told_which_mutants_it_misses_and_their_cases_mend_it() {
    if !has(&["python"]) {
        return;
    }
    let (place, weak) = (place("", REFERENCE), "{\"grid\": [[0], [3]]}\n");
    grade(&place, weak, &[])
        .exits(1)
        .says("faulty mutants caught, by 1 case")
        .says(r#"which would fail on {"grid":[[1]]} line 4, with"#);

    let before = grade(&place, weak, &["--json"]).exits(1).json();
    assert!(misses(&before, "`if max(row) > 1:` becomes `if max(row) >= 1:`"), "{before}");
    assert!(before["problems"][0]["problem_digest"].is_string());

    let advice = String::from_iter(missed(&before).iter().map(|miss| format!("{}\n", miss["input"])));
    let after = grade(&place, &(advice + weak), &["--json"]).exits(0).json();
    let caught = |grade: &Value| grade["problems"][0]["caught"].as_array().unwrap().len();
    assert_eq!(caught(&after), caught(&before) + missed(&before).len());
}

#[test]
fn the_checker_and_the_validator_decide_what_counts() {
    if !has(&["python"]) {
        return;
    }
    let rules = "def isLegal(grid):
    return all(1 not in row for row in grid)

def isRight(grid, answer):
    return sorted(answer) == [index for index, row in enumerate(grid) if max(row) > 1]
";
    let place = place("checker = 'rules.py'\nvalidator = 'rules.py'", REFERENCE);
    let suite = r#"{"grid": [[3], [3]], "expected": [1, 0]}
{"grid": [[3], [0]], "expected": [1]}
{"grid": [[1]]}"#;
    let grade = grade(place.write("rules.py", rules), suite, &["--json"]).exits(1).json();
    let lines =
        |key: &str| Value::from_iter(grade[key].as_array().unwrap().iter().map(|it| it["line"].clone()));
    assert_eq!([lines("wrong_expected"), lines("illegal")], [json!([2]), json!([3])]);
    // Only a cell of 1 tells `>=` from `>`, and no legal case has one.
    assert!(misses(&grade, "> 2") && !misses(&grade, ">= 1"), "{grade}");
    assert!(grade["problems"][0]["undecided"].as_u64().unwrap() > 0);
}

#[test]
fn a_slow_reference_has_its_harmless_mutants_left_alone() {
    if !has(&["python"]) {
        return;
    }
    // Every edit of the loop is harmless, and the time limit is worth fewer steps than the loop has.
    let place =
        place("", "def peaks(grid):\n    for _ in range(int('100000')):\n        pass\n    return [1]\n");
    place.write("peaks.toml", PROBLEM.replace("[1, 3]", "[1, 1]").replace("[1, 2]", "[1, 1]"));
    let grade = grade(&place, "{\"grid\": [[0]]}", &["--json", "--time-limit=0.02"]).exits(0).json();
    let caught = grade["problems"][0]["caught"].to_string();
    assert!(caught.contains("line-4-") && !caught.contains("line-2-"), "{grade}");
    assert!(grade["problems"][0]["undecided"].as_u64().unwrap() > 0);
}

#[test]
fn without_mutants_there_is_no_grade() {
    if !has(&["python"]) {
        return;
    }
    let place = place("", "def peaks(grid):\n    return []\n");
    grade(&place, "{\"grid\": [[0]]}", &[])
        .exits(2)
        .says("there is no grade, as the reference plain.py has no");

    let arguments = [("row", "row"), ("col", "col"), ("color", "cell")]
        .map(|(name, kind)| format!("[[argument]]\nname = '{name}'\ntype = '{kind}'\n"));
    let variant = PROBLEM.replace("plain.py", "builtin:border").replace("\"int[]\"", "\"int[][]\"");
    place.write("peaks.toml", variant.replace("[0, 3]", "[1, 3]") + &arguments.concat());
    grade(&place, "[[1]]\n0\n0\n2", &[]).exits(2).says("a built-in reference has no code to make mutants of");
}

#[test]
fn a_built_in_problem_restricts_the_grade() {
    let place = Place::new();
    place.write("suite", "{\"grid\": [[1]], \"row\": 0, \"col\": 0, \"color\": 3}");
    place.run(&["grade", "suite", "--problem=529"]).exits(2).says("suite holds no case of reveal");
}
