//! `check -`, `--entry`, `--case`, and `solve` with a solution.

use std::fs::File;

use serde_json::json;

use crate::support::{BRIEFLY, Place, Ran, has, python_running, text_of};

#[test]
fn a_piped_function_of_another_name_is_judged_as_written() {
    if !has(&["python", "rust"]) {
        return;
    }
    let place = Place::new();
    for (file, old) in [("python/border.py", "colorBorder"), ("rust/border.rs", "color_border")] {
        place.write("code", text_of(&format!("conformance/{file}")).replace(old, "paint"));
        let run = |args: &[&str]| Ran::of(place.command(args).stdin(File::open(place.path("code")).unwrap()));
        run(&["check", "-", "--entry=paint", "--problem=border", BRIEFLY])
            .exits(0)
            .says("pass (incomplete) <stdin>: Solution");
        run(&["check", "-", "--entry=pain", "--problem=border"]).exits(2).says("defines no pain");
    }
    place.run(&["check", "code", "--entry=paint"]).exits(2).says("--problem");
}

#[test]
fn a_pasted_case_goes_first_and_is_shrunk() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("a.py", python_running("pass"));
    place.write(
        "page.html",
        "<p>See:</p><pre><b>Input:</b> grid = [[4,4],[4,5]], row = 0, col = 1, color = 7</pre>",
    );
    let result = &place.check(&["a.py", "--case=page.html"])[0];
    assert_eq!((&result["cases"], &result["counterexample"]["input"]["grid"]), (&json!(1), &json!([[1]])));
    place
        .run(&["solve", "page.html", "--solution=a.py"])
        .exits(0)
        .says("differs from the reference's, [[7,7],[7,5]]");
    place.write("bad", "[[1]] 5 0 3").run(&["check", "a.py", "--case=bad"]).exits(2).says("bad: line 1");
}
