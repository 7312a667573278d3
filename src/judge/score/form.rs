//! Telling an answer that is right but for its form: its types, its brackets, or what is printed round it.

use serde_json::Value;

use crate::judge::diagnose::output::prompt_ends;
use crate::judge::solver::Printed;
use crate::support::text::bare;

/// What a language puts round and between the items of a list that it prints.
const PUNCTUATION: &str = "[](){}'\",|";

/// The answer may start at no more places than this in a printed text: the last that leave room for it.
const MOST_STARTS: usize = 50;

pub fn leaves(value: &Value) -> Vec<String> {
    value.as_array().map_or_else(|| vec![bare(value)], |items| items.iter().flat_map(leaves).collect())
}

/// The number that a word stands for.
fn number(word: &str) -> Option<f64> {
    match word.trim_end_matches('.') {
        "true" | "yes" => Some(1.0),
        "false" | "no" => Some(0.0),
        word => word.parse().ok().filter(|number: &f64| number.is_finite()),
    }
}

fn says_the_same(expected: &str, actual: &str) -> bool {
    let is_gap =
        |letter: char| letter.is_whitespace() || (PUNCTUATION.contains(letter) && !expected.contains(letter));
    let [due, given] =
        [expected, actual].map(|text| Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty())));
    let numbers: Option<Vec<_>> = due.iter().map(|word| number(word)).collect();
    due.concat() == given.concat()
        || numbers.is_some_and(|due| !due.is_empty() && given.into_iter().filter_map(number).eq(due))
}

/// A function that returns nothing may have printed its answer.
pub fn is_right(expected: &Value, returned: &Value, printed: &Printed) -> bool {
    let expected = leaves(expected).join(" ").to_lowercase();
    let Some(text) = printed.output.as_ref().or(returned.is_null().then_some(&printed.aside)) else {
        return says_the_same(&expected, &leaves(returned).join(" ").to_lowercase());
    };
    let (text, mut starts, mut done) = (text.trim_end().to_lowercase(), Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        starts.extend([0].into_iter().chain(prompt_ends(line, &expected)).map(|at| done + at));
        done += line.len();
    }
    let least_bytes = expected.split_whitespace().map(str::len).sum::<usize>().min(text.len());
    let endings =
        starts.into_iter().rev().map(|start| &text[start..]).filter(|ending| ending.len() >= least_bytes);
    endings.take(MOST_STARTS).any(|ending| says_the_same(&expected, ending))
}

#[test]
fn only_the_form_is_forgiven() {
    use serde_json::json;
    let printing = |output: &str| Printed { output: Some(output.to_owned()), aside: String::new() };
    for (expected, returned, printed, is_so) in [
        (json!([["1", "B"]]), json!([[1, "B"]]), Printed::default(), true),
        (json!([["1", "B"]]), json!([[2, "B"]]), Printed::default(), false),
        (json!(true), json!("Yes"), Printed::default(), true),
        (json!(3), json!(3.0), Printed::default(), true),
        (json!([3]), json!([1, 3]), Printed::default(), false),
        (json!(3), Value::Null, Printed { output: None, aside: "3\n".to_owned() }, true),
        (json!(3), json!(4), Printed { output: None, aside: "3\n".to_owned() }, false),
        (json!([]), Value::Null, Printed::default(), false),
        (json!("1B\n11"), Value::Null, printing("Size? [['1', 'B'], ['1', '1']]\n"), true),
        (json!("3"), Value::Null, printing("Row 1: There are 3 islands.\n"), true),
        (json!("3"), Value::Null, printing("1 2 3\n"), false),
        (json!("possible"), Value::Null, printing("not possible\n"), false),
    ] {
        assert_eq!(is_right(&expected, &returned, &printed), is_so, "{expected} {returned} {printed:?}");
    }
}
