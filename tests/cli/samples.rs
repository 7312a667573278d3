//! A model's samples, and pass@k.

use serde_json::{Value, json};

use crate::support::{BRIEFLY, Place, has, python_running, text_of};

const HEAD: &str = "class Solution:\n    def colorBorder(self, grid, row, col, color):\n";

/// Each sample with its verdict.
fn samples() -> Vec<(Value, &'static str)> {
    let (right, stub) = (text_of("conformance/python/border.py"), python_running("pass"));
    let body = right.split_once("def colorBorder").unwrap().1.split_once('\n').unwrap().1;
    let fenced = |code: &str| format!("```python\n{code}```\n");
    vec![
        (json!({"completion": format!("Here:\n{}It is linear.", fenced(&right))}), "pass"),
        (json!({"solution": right}), "pass"),
        (json!({"response": format!("<think>{}</think>{}", fenced(&right), fenced(&stub))}), "wrong"),
        (json!({"response": format!("{}Oh no.\n{}", fenced(&stub), fenced(&right))}), "pass"),
        (json!({"completion": format!("<think>{}", fenced(&right))}), "compile-error"),
        (json!({"prompt": HEAD, "completion": body}), "pass"),
        (json!({"completion": body}), "pass"),
        (
            json!({"prompt": format!("{}Now you.", fenced(&right)), "completion": "I can't help."}),
            "compile-error",
        ),
        (
            json!({"completion": format!("{}```python\n{HEAD}        for x in (", fenced(&right))}),
            "compile-error",
        ),
        (
            json!({"completion": fenced(&format!("import made_up\n{}", python_running("made_up.x()")))}),
            "compile-error",
        ),
        (json!({"completion": fenced(&text_of("conformance/python/reveal.py"))}), "wrong"),
        (json!({"completion": null}), "compile-error"),
    ]
}

fn with_samples() -> Place {
    let lines: String = samples().iter().map(|(sample, _)| format!("{sample}\r\n")).collect();
    let place = Place::new();
    place.write("samples.jsonl", format!("\u{feff}{lines}\n"));
    place
}

fn verdicts(report: &Value) -> Vec<&str> {
    report["results"].as_array().unwrap().iter().map(|result| result["verdict"].as_str().unwrap()).collect()
}

#[test]
fn each_line_gets_one_result_however_it_is_sharded() {
    if !has(&["python"]) {
        return;
    }
    let place = with_samples();
    for shard in 0..2 {
        let ran = place.run(&[
            "check",
            "samples.jsonl",
            BRIEFLY,
            "--k=1,2,13",
            "--json",
            &format!("--shard={shard}/2"),
        ]);
        assert_eq!(ran.json()["pass_at_k"], Value::Null);
        place.write(&format!("{shard}.json"), ran.stdout);
    }
    place.run(&["merge", "0.json"]).exits(2).says("shard 1/2 is missing");
    let report = place.run(&["merge", "1.json", "0.json", "--json"]).exits(1).json();
    assert_eq!(verdicts(&report), Vec::from_iter(samples().iter().map(|sample| sample.1)), "{report:#}");
    assert!(report["results"][1]["notes"].to_string().contains("judged once"));
    // Of the 66 pairs, 21 are drawn from the 7 that fail.
    for (k, chance) in [("1", 5.0 / 12.0), ("2", 45.0 / 66.0)] {
        assert!((report["pass_at_k"][k].as_f64().unwrap() - chance).abs() < 1e-9);
    }
    place.run(&["merge", "0.json", "1.json"]).says("pass@13 withheld, as there are too few samples");
}

#[test]
fn the_figure_is_withheld_where_a_sample_could_not_be_judged() {
    if !has(&["python"]) {
        return;
    }
    let swift = "```swift\nclass Solution {\n  func colorBorder(_ g: [[Int]], _ r: Int, _ c: Int, _ k: Int) -> [[Int]] {\n    return g\n  }\n}\n```";
    let place = Place::new();
    let line = |task, code| format!("{}\n", json!({"task_id": task, "completion": code}));
    place.write(
        "s.jsonl",
        [line("a", &python_running("pass")[..]), line("b", swift), "{\"compl".to_owned()].concat(),
    );
    let report = place.run(&["check", "s.jsonl", "--json"]).json();
    assert_eq!(verdicts(&report), ["wrong", "skipped", "skipped"]);
    assert_eq!((&report["pass_at_k"], &report["tasks"][0]["pass_at_k"]), (&json!({}), &json!({"1": 0.0})));
}
