//! The search that a solution's own code steers.

use serde_json::json;

use crate::support::{Place, SMALL_BOARDS, fixture, has};

/// The right border solution in Python, with `guard` before its work.
fn guarded(guard: &str) -> Place {
    let right = std::fs::read_to_string(fixture("conformance/python/border.py")).unwrap();
    let wrapper = "def colorBorder(grid, row, col, color):";
    let call = "return Right().paint(grid, row, col, color)";
    let place = Place::new();
    let helper = right.replace("Solution", "Right").replace("colorBorder", "paint");
    place.write("a.py", format!("{wrapper}\n    {guard}\n    {call}\n{helper}"));
    place
}

#[test]
fn a_comparison_is_brought_closer_until_it_holds() {
    if !has(&["python"]) {
        return;
    }
    let result =
        &guarded("if 3 * color + 7 * len(grid) == 2 * 1117: return grid").check(&["a.py", SMALL_BOARDS])[0];
    let input = &result["counterexample"]["input"];
    let rows = input["grid"].as_array().unwrap_or_else(|| panic!("{result:#}")).len() as u64;
    assert_eq!(3 * input["color"].as_u64().unwrap() + 7 * rows, 2234);
}

#[test]
fn only_a_comparison_that_stays_open_earns_a_longer_search() {
    if !has(&["python"]) {
        return;
    }
    let steered = |guard: &str| {
        let said = guarded(guard).run(&["check", "a.py", SMALL_BOARDS]).exits(0).stdout;
        let count = said.split_whitespace().skip_while(|&word| word != "steered").nth(1).unwrap();
        count.replace(',', "").parse::<u32>().unwrap()
    };
    let (plain, open) = (steered("pass"), steered("if 2 * color == 777: return grid"));
    assert!(plain < 1000 && open > 5 * plain, "{plain} and {open}");
}

#[test]
fn a_pass_lists_the_lines_that_never_ran_in_the_functions_that_did() {
    if !has(&["python"]) {
        return;
    }
    let result =
        &guarded("def other(grid):\n        return grid\n    if not grid:\n        return other(grid)")
            .check(&["a.py", SMALL_BOARDS])[0];
    assert_eq!((&result["verdict"], &result["lines_never_run"]), (&json!("pass"), &json!([5])));
}

#[test]
fn a_pass_that_was_cut_short_says_so_first() {
    if !has(&["python"]) {
        return;
    }
    let place = guarded("pass");
    assert!(
        place.run(&["check", "a.py", "--budget=1ms"]).exits(0).stdout.starts_with("pass (incomplete) a.py")
    );
    let strict = place.run(&["check", "a.py", "--budget=1ms", "--strict", "--json"]).exits(2);
    assert_eq!(strict.json()["results"][0]["complete"], false);
}
