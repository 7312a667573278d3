//! `solve`, `gen` and `grade`.

use serde_json::json;

use crate::support::{Place, SAMPLE, has};

const MIXED: &str = "{\"board\": [[\"E\",\"E\",\"M\"]], \"click\": [0,0]}\n[[1,1],[1,2]]\n0\n0\n3\n";

#[test]
fn every_implementation_solves_both_problems() {
    let place = Place::new();
    place.write("cases", MIXED);
    for name in ["recursive", "queue", "union-find", "bitset"] {
        assert_eq!(
            place.run(&["solve", "cases", "--json", "--impl", name]).exits(0).stdout,
            "[[\"B\",\"1\",\"M\"]]\n[[3,3],[3,2]]\n"
        );
    }
    assert_eq!(place.run(&["solve", "cases"]).stdout, "B 1 M\n\n3 3\n3 2\n");
}

#[test]
fn utf16_is_read_and_a_given_answer_is_checked() {
    let place = Place::new();
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    place
        .write("right", utf16("输入：[['e','m']]点击：[0,0]\r\n输出：[['1','M']]"))
        .run(&["solve", "right"])
        .exits(0)
        .says("1 M");
    place
        .write("wrong", "Input: grid = [[1]], row = 0, col = 0, color = 3\nOutput: [[1]]")
        .run(&["solve", "wrong"])
        .exits(1)
        .says("line 1");
}

#[test]
fn an_illegal_case_is_named_and_nothing_is_answered() {
    let place = Place::new();
    let ran =
        place.write("cases", format!("{MIXED}[[1,1],[1]]\n0\n0\n3\n")).run(&["solve", "cases"]).exits(2);
    assert_eq!(ran.says("cases: line 6").says("row 1 has 1 cells, but row 0 has 2").stdout, "");
    place.write("empty", "").run(&["solve", "empty"]).exits(2).says("holds no case");
}

#[test]
fn a_solution_gives_its_own_answers() {
    if has(&["rust"]) {
        let ran = Place::new().write("case", "[\"EEE\",\"EEM\",\"EME\"]\n[0,0]").run(&[
            "solve",
            "case",
            "--json",
            "--solution",
            SAMPLE,
        ]);
        assert_eq!(ran.exits(0).json(), json!([["B", "1", "E"], ["1", "E", "M"], ["E", "M", "E"]]));
    }
}

#[test]
fn generated_cases_are_seeded_and_read_back() {
    let place = Place::new();
    for problem in ["reveal", "border"] {
        let generate = |seed, flags: &[&str]| {
            place.run(&[&["gen", "--problem", problem, "--seed", seed], flags].concat()).exits(0).stdout
        };
        assert_eq!(generate("1", &[]), generate("1", &[]));
        assert_ne!(generate("1", &[]), generate("2", &[]));
        let answers = |flags| {
            place.write("cases", generate("1", flags)).run(&["solve", "cases", "--json"]).exits(0).stdout
        };
        assert_eq!(answers(&[]).lines().count(), 20);
        assert_eq!(answers(&[]), answers(&["--json"]));
    }
}

#[test]
fn the_minimal_suite_gets_full_marks() {
    let place = Place::new();
    for problem in ["reveal", "border"] {
        place.write("suite", place.run(&["gen", "--minimal", "--problem", problem]).stdout);
        assert_eq!(
            place.run(&["grade", "suite", "--json"]).exits(0).json()["problems"][0]["missed"],
            json!([])
        );
    }
}

#[test]
fn a_weak_suite_is_told_what_it_lacks_and_the_advice_mends_it() {
    let place = Place::new();
    let weak = "{\"grid\": [[1]], \"row\": 0, \"col\": 0, \"color\": 3, \"expected\": [[1]]}\n{\"grid\": [[0]], \"row\": 0, \"col\": 0, \"color\": 3}\n";
    let grade = place.write("suite", weak).run(&["grade", "suite", "--json"]).exits(1).json();
    assert_eq!((&grade["wrong_expected"][0]["line"], &grade["illegal"][0]["line"]), (&json!(1), &json!(2)));
    let advice: String = grade["problems"][0]["missed"]
        .as_array()
        .unwrap()
        .iter()
        .map(|miss| format!("{}\n", miss["input"]))
        .collect();
    let mended = place.write("suite", weak.to_owned() + &advice).run(&["grade", "suite", "--json"]).json();
    assert_eq!(mended["problems"][0]["missed"], json!([]));
}
