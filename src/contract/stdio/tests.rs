use serde_json::{Value, json};

use super::*;

fn parameters(types: &[(&str, &str)]) -> Vec<Parameter> {
    types.iter().map(|(name, written)| Parameter::new(name, written.parse().unwrap())).collect()
}

/// Parameters called `at` or `row` are places, counted from 1.
fn form(template: &str, parameters: &[Parameter], separator: Option<&str>) -> Result<Stdio, String> {
    let is_place = |index: usize| ["at", "row"].contains(&parameters[index].name.as_str());
    Stdio::new(template, parameters, is_place, separator.map(str::to_owned), 1)
}

#[test]
fn a_case_is_read_back_as_it_was_written() {
    let numbers = json!([[1, -2], [30, 4]]);
    for (template, types, separator, arguments, text) in [
        (
            "{rows} {cols} {k}\n{grid}",
            &[("g", "int[][]"), ("k", "long")][..],
            None,
            json!([numbers, -7]),
            "2 2 -7\n1 -2\n30 4\n",
        ),
        (
            "{grid}\n{at}\n",
            &[("g", "char[][]"), ("at", "int[]")],
            None,
            json!([[[" ", "#"]], [0, 1]]),
            " #\n1 2\n",
        ),
        (
            "1\n{rows}\n{g}\n{row}",
            &[("g", "string[]"), ("row", "int")],
            Some(" "),
            json!([["ab"], 0]),
            "1\n1\na b\n1\n",
        ),
        (
            "{cols}x{rows}\n{grid}\n0 0",
            &[("g", "int[][]")],
            Some(","),
            json!([numbers]),
            "2x2\n1,-2\n30,4\n0 0\n",
        ),
        ("{rows}\n{grid}", &[("g", "int[][]")], Some(""), json!([[[0, 1]]]), "1\n01\n"),
        (
            "{rows}\n{grid}\n\n{h}\n{w.count}\n{w}\n{c}",
            &[("g", "char[][]"), ("h", "char[][]"), ("w", "string[]"), ("c", "char")],
            None,
            json!([[["a"]], [["b"]], ["ab", "b"], "z"]),
            "1\na\n\nb\n2\nab\nb\nz\n",
        ),
    ] {
        let (parameters, arguments) = (parameters(types), arguments.as_array().unwrap());
        let form = form(template, &parameters, separator).unwrap();
        assert_eq!(form.input(&parameters, arguments), text);
        for saved in [text.to_owned(), text.replace('\n', " \r\n") + "\r\n", text.trim_end().to_owned()] {
            let read = form.cases_in(&parameters, &saved).unwrap();
            assert_eq!(Vec::from_iter(read.iter().map(|(_, case)| case)), [arguments], "{saved:?}");
        }
    }
}

#[test]
fn a_count_or_a_last_mark_allows_several_cases_and_other_text_is_refused_at_its_place() {
    let parameters = parameters(&[("g", "int[][]")]);
    let read = |template, text| {
        let cases = form(template, &parameters, None).unwrap().cases_in(&parameters, text);
        cases.map(|cases| cases.len()).map_err(|InputError { at, cause }| format!("{at}: {cause}"))
    };
    assert_eq!(read("1\n{rows} {cols}\n{grid}", "2\n1 1\n5\n1 2\n6 7\n"), Ok(2));
    assert_eq!(read("{rows} {cols}\n{grid}\n0 0", "1 1\n5\n1 2\n6 7\n0 0\n"), Ok(2));
    for (text, error) in [
        ("", "0: expected a size, but found nothing"),
        ("2 2\n1 2\n3\n", "8: expected row 2 of the grid, with 2 cells, but found `3`"),
        ("99999999999 1\n1\n", "16: expected row 2 of the grid, with 1 cells, but found nothing"),
        ("1 1\n1\nmore", "6: expected the end of the input, but found `more`"),
    ] {
        assert_eq!(read("{rows} {cols}\n{grid}", text), Err(error.to_owned()));
    }
}

#[test]
fn a_template_names_every_parameter_and_nothing_else() {
    let parameters = parameters(&[("g", "int[][]"), ("k", "int")]);
    for (template, error) in [
        ("{k}", "it lacks {grid}"),
        ("{grid}", "it lacks {k}"),
        ("{n}", "{n} is none"),
        ("{k", "a { is not closed"),
    ] {
        assert!(form(template, &parameters, None).unwrap_err().starts_with(error), "{template}");
    }
}

#[test]
fn an_output_is_an_answer_only_as_that_answer_prints() {
    let form = form("{grid}", &parameters(&[("g", "int[][]")]), None).unwrap();
    for (written, output, answer) in [
        ("int", " 5 \r\n\n", json!(5)),
        ("int", "05", Value::Null),
        ("int", "3000000000", Value::Null),
        ("int", "5 5", Value::Null),
        ("bool", "True", json!(true)),
        ("long[]", "1\n2 3", json!([1, 2, 3])),
        ("int[]", "\n", json!([])),
        ("char[][]", "ab \r\ncd", json!([["a", "b"], ["c", "d"]])),
        ("string[]", "ab\ncd", json!(["ab", "cd"])),
        ("string[][]", "ab cd\ne", json!([["ab", "cd"], ["e"]])),
        ("string", "Case 1: no \r\n", json!("Case 1: no")),
    ] {
        let answer_type = written.parse().unwrap();
        assert_eq!(form.answer(answer_type, output).unwrap_or_default(), answer, "{output}");
        assert!(
            answer.is_null()
                || have_same_tokens(&form.output(answer_type, &answer), &output.replace("True", "true"))
        );
    }
}
