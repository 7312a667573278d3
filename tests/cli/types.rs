//! Every type of argument and answer, in every language.
//!
//! Each file in `tests/solutions/types` defines these functions, in its language's case style. A longer name is
//! another way to declare the same types, such as with lists in place of arrays.
//!
//! - `chooseInt0(grid, right, wrong)` to `chooseString2`, named after a scalar and a depth, return `right`.
//! - `replaceInt(grid, other)`, `replaceChar` and `replaceString` put `other`'s first row into `grid`, in place.
//!
//! All have one fault: on a grid of over two rows they return `wrong`, or change nothing.

use std::path::Path;
use std::time::Duration;

use gridfuzz::internals::judging::{
    BuildContext, Cache, Column, Found, Isolation, Parameter, Question, Reply, Signature, Solver, Sought,
    Type, Worker, find,
};
use serde_json::{Value, json};

use crate::support::{cache_folder, fixture, has};

const LIMIT: Duration = Duration::from_secs(5);

struct Call {
    arguments: Vec<Value>,
    expected: Value,
}

impl Question for Call {
    fn write(batch: &[Self], columns: &mut [Column]) {
        for call in batch {
            assert!(columns.iter_mut().zip(&call.arguments).all(|(column, value)| column.push(value)));
        }
    }
}

/// Each scalar's name and values, with those that a narrower type or an escape would spoil.
fn scalars() -> [(&'static str, Value); 5] {
    [
        ("Int", json!([0, i32::MIN, i32::MAX, -1, 65_536])),
        ("Long", json!([0, -(1_i64 << 53) + 1, (1_i64 << 53) - 1, -1, 1_i64 << 31])),
        ("Bool", json!([true, false])),
        ("Char", json!(["a", " ", "\"", "~", "0"])),
        ("String", json!(["", "a", "two words", "\"\\,[]", "10"])),
    ]
}

/// Values of this depth, among them empty and ragged lists.
fn nested(scalars: &Value, depth: usize) -> Vec<Value> {
    let Some(less) = depth.checked_sub(1) else { return scalars.as_array().unwrap().clone() };
    let items = nested(scalars, less);
    vec![json!(items), json!([]), json!([items[0]]), json!([items[1], items[0]])]
}

/// Each function with its calls. Only the last call meets the fault.
fn functions() -> Vec<(Signature, Vec<Call>)> {
    let signature = |entry: String, types: &[Type], answer| {
        let parameters = types.iter().map(|&value_type| Parameter::new("grid", value_type)).collect();
        Signature::new(Default::default(), &entry, parameters, answer)
    };
    let mut functions = Vec::new();
    for (name, scalars) in scalars() {
        for depth in 0..=2 {
            let value_type: Type = (name.to_lowercase() + &"[]".repeat(depth)).parse().unwrap();
            let values = nested(&scalars, depth);
            let call = |grid: Value, index: usize| Call {
                arguments: vec![grid, values[index].clone(), values[(index + 1) % values.len()].clone()],
                expected: values[index].clone(),
            };
            let calls = (0..values.len()).map(|index| call(json!([[1, 2], [3, 4]]), index));
            let types = [Type::INT_GRID, value_type, value_type];
            functions.push((
                signature(format!("choose{name}{depth}"), &types, value_type),
                calls.chain([call(json!([[1], [2], [3]]), 0)]).collect(),
            ));
        }
    }
    for (name, grid_type, [old, new]) in [
        ("Int", Type::INT_GRID, [json!([1, 2]), json!([i32::MIN, i32::MAX])]),
        ("Char", Type::CHAR_GRID, [json!(["a", "b"]), json!(["#", "."])]),
        ("String", Type::STRINGS, [json!("ab"), json!("#.")]),
    ] {
        let call = |rows: usize| Call {
            arguments: vec![json!(vec![&old; rows]), json!(vec![&new; rows])],
            expected: [vec![new.clone()], vec![old.clone(); rows - 1]].concat().into(),
        };
        let returning = signature(format!("replace{name}"), &[grid_type, grid_type], grid_type);
        functions.push((Signature { is_in_place: true, ..returning }, [1, 2, 3].map(call).into()));
    }
    functions
}

fn conforms(language: &str, file: &str) {
    if !has(&[language]) {
        return;
    }
    let path = fixture(&format!("types/{file}"));
    let text = std::fs::read_to_string(&path).unwrap();
    let mut context = BuildContext::new(Isolation::detect().unwrap(), LIMIT, 512 << 20).unwrap();
    context.cache = Cache::at(Some(cache_folder())).unwrap();
    for (signature, calls) in functions() {
        let (entry, answer) = (signature.entry.clone(), signature.answer);
        let Found::Solutions(found) = find(Path::new(&path), &text, Sought::only(signature)) else {
            panic!("{file} has no {entry}");
        };
        for candidate in found {
            let name = format!("{file}: {}", candidate.name);
            let built = candidate.build(&context).unwrap_or_else(|halt| panic!("{name}: {halt:?}"));
            let (mut worker, mut reply) = (Worker::new(&built.program), Reply::new(answer));
            let ran = worker.submit(&calls).and_then(|()| worker.collect(&calls, LIMIT, &mut reply));
            assert_eq!((ran, reply.stop), (Ok(()), None), "{name}");
            let answers = Vec::from_iter(reply.answers.values());
            assert_eq!(answers.len(), calls.len(), "{name}");
            for (number, (call, answer)) in (1..).zip(calls.iter().zip(&answers)) {
                let meets_fault = number == calls.len();
                assert_eq!(
                    *answer != call.expected,
                    meets_fault,
                    "{name} gives {answer} on {:?}",
                    call.arguments
                );
            }
        }
    }
}

macro_rules! languages {
    ($($test:ident: $language:literal $file:literal,)*) => {$(
        #[test]
        #[ignore = "in the language matrix"]
        fn $test() {
            conforms($language, $file);
        }
    )*};
}

languages! {
    c: "c" "types.c",
    cpp: "cpp" "types.cpp",
    csharp: "csharp" "types.cs",
    dart: "dart" "types.dart",
    elixir: "elixir" "types.ex",
    erlang: "erlang" "types.erl",
    go: "go" "types.go",
    java: "java" "types.java",
    javascript: "javascript" "types.js",
    kotlin: "kotlin" "types.kt",
    php: "php" "types.php",
    python: "python" "types.py",
    racket: "racket" "types.rkt",
    ruby: "ruby" "types.rb",
    rust: "rust" "types.rs",
    scala: "scala" "types.scala",
    typescript: "typescript" "types.ts",
}
