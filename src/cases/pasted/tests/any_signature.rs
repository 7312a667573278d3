//! Problems other than reveal and border.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::cases::pasted::{ReadError, read, read_untyped};
use crate::contract::{CaseError, Column, Parameter, ProblemId, Signature};

const ISLANDS: &str = "char[][] grid -> int";
const PATHS: &str = "int[][] obstacleGrid -> long";
const ROTATE: &str = "int[][] matrix -> int[][]";
const SPIRAL: &str = "int[][] matrix -> int[]";
const SEARCH: &str = "int[][] matrix, long target -> bool";
const EXIST: &str = "char[][] board, string word -> bool";
const WORDS: &str = "char[][] board, string[] words -> string[]";
const MAZE: &str = "string[] maze -> string";
const WALK: &str = "string[] maze, int[] start, int k -> char";
const TWO: &str = "int[][] grid1, int[][] grid -> int";
const FILL: &str = "int[][] image, int k, int sr, int sc -> int";
const KEYWORDS: &str = "int[][] grid, int input, int answer -> int";

fn signature(declaration: &str) -> &'static Signature {
    let (parameters, answer) = declaration.split_once(" -> ").unwrap();
    let parameters = parameters.split(", ").map(|parameter| {
        let (value_type, name) = parameter.split_once(' ').unwrap();
        Parameter::new(name, value_type.parse().unwrap())
    });
    let signature = Signature::new(ProblemId::default(), "f", parameters.collect(), answer.parse().unwrap());
    Box::leak(Box::new(signature))
}

/// Values must have their types, the cell -7 is unknown, and so is a space in `ISLANDS`.
fn legality(signature: &'static Signature, arguments: &[Value]) -> Result<(), CaseError> {
    for (parameter, value) in signature.parameters.iter().zip(arguments) {
        if Column::of(parameter.value_type, value).is_none() {
            return Err(CaseError::argument(&parameter.name, value, "of its type"));
        }
    }
    let unknown = if signature.parameters[0].name == "grid" { json!(" ") } else { json!(-7) };
    for (row, cells) in arguments[0].as_array().unwrap().iter().filter_map(Value::as_array).enumerate() {
        if let Some(col) = cells.iter().position(|cell| *cell == unknown) {
            return Err(CaseError::UnknownCell { row, col, found: unknown.to_string(), allowed: "another" });
        }
    }
    match arguments {
        [_, _, row, col] if *col == 9 => {
            Err(CaseError::Outside { row: row.as_i64().unwrap(), col: 9, rows: 1, cols: 1 })
        }
        _ => Ok(()),
    }
}

/// Each case as a list of its arguments and then its answer.
fn cases(declaration: &str, text: &str) -> Result<Value, ReadError> {
    let items = read(text, &[signature(declaration)], &legality)?.into_iter();
    items.map(|item| Ok(Value::from_iter(item.case?.arguments().into_iter().chain(item.expected)))).collect()
}

#[track_caller]
fn check(table: &[(&str, &str, &str)]) {
    let misread = table.iter().filter_map(|&(declaration, text, wanted)| {
        let found =
            cases(declaration, text).map_or_else(|error| error.to_string(), |cases| cases.to_string());
        (found != wanted).then(|| format!("{text}\n   found {found}\n  wanted {wanted}\n"))
    });
    let misread: String = misread.collect();
    assert!(misread.is_empty(), "{misread}");
}

#[test]
#[rustfmt::skip]
fn a_grid_alone_is_a_case() {
    check(&[
        (PATHS, "[[0]]\n[[0,-1]] [[2]]", "[[[[0]]],[[[0,-1]]],[[[2]]]]"),
        (PATHS, "[[[0]], [[1]]]", "[[[[0]]],[[[1]]]]"),
        (PATHS, r#"{"cases": [[[0]], [[1]]]}"#, "[[[[0]]],[[[1]]]]"),
        (PATHS, r#"{"grid":[[0]],"expected":3} {"obstacle_grid":[[1]],"expected":null}"#, "[[[[0]],3],[[[1]]]]"),
        (PATHS, r#"{"problem":63,"input":{"obstacleGrid":[[0]]},"expected":0}"#, "[[[[0]],0]]"),
        (PATHS, "Input: obstacleGrid = [[0]]\nOutput: -9223372036854775808", "[[[[0]],-9223372036854775808]]"),
        (PATHS, "输入：obstacleGrid = [[0]]输出：2解释：[[1]]", "[[[[0]],2]]"),
        (PATHS, "[[0]]\nOutput:\n\n[[1]]\nOutput: null\n[[2]]\nOutput: 1", "[[[[0]]],[[[1]]],[[[2]],1]]"),
        (PATHS, "input:\n[[0]]\noutput:\n\ninput:\n[[1]]\noutput:\n4", "[[[[0]]],[[[1]],4]]"),
        (PATHS, "grid,expected\n[[0]],3\n\"[[0,1]]\",", "[[[[0]],3],[[[0,1]]]]"),
        (PATHS, "obstacleGrid\n\"[[0,1]]\"\n[[1]]", "[[[[0,1]]],[[[1]]]]"),
        (PATHS, "// @lcpr case=start\n// [[0]]\\n\n// @lcpr case=end", "[[[[0]]]]"),
        (PATHS, " * Testcase Example:  '[[0,1]]'", "[[[[0,1]]]]"),
        (PATHS, "assert f([[0]]) == 3\nexpect(f([[1]])).toBe(-1)\nassert f([[2]]) == 2**31", "[[[[0]],3],[[[1]],-1],[[[2]]]]"),
        (ROTATE, "Input: matrix = [[1]]\nOutput:\n[[2]]\n[[3]]", "[[[[1]],[[2]]],[[[3]]]]"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_statement_gives_its_examples_and_nothing_else() {
    let page = |example: &str| {
        format!(
            "63. Paths\nYou get a matrix, grid, and more.\n[[anchor]]\nExample 1:\n{example}\nExplanation: [[5]]\n\n\
             [0,1]\n1 <= k <= 9\ndirs = [[0,1],[1,0],[0,-1],[-1,0]]\nother = [[-7]]\n"
        )
    };
    check(&[
        (PATHS, &page("**Input:** obstacleGrid = [[0]]\n**Output:** `2`"), "[[[[0]],2]]"),
        (SEARCH, &page("Input: matrix = [[0]], target = -3\nOutput: false"), "[[[[0]],-3,false]]"),
        (SPIRAL, &page("Input: matrix = [[0]]\nOutput: []"), "[[[[0]],[]]]"),
        (ROTATE, &page("Input: [[0]]\nOutput: [(0, 1)]"), "[[[[0]],[[0,1]]]]"),
        (MAZE, &page("Input: maze = [\"#\"]\nOutput: \"\""), r##"[[["#"],""]]"##),
        (MAZE, &page("Input: maze = [\"#\"]\nOutput: Draw"), r##"[[["#"],"Draw"]]"##),
        (SEARCH, &page("Input: [[0]], 0.5"), "line 5, column 15: `target` is \"0.5\", but must be of its type"),
        (PATHS, &page("Input: [[0]]\nOutput: 2\n[[0,0]]"), "line 3, column 1: this value belongs to no case: a case starts with its grid"),
        (
            PATHS,
            "Wrong Answer\n3 / 9 testcases passed\nInput\nobstacleGrid =\n[[0]]\nStdout\n7\nOutput\n1\nExpected\n2\n\
             Input\nobstacleGrid =\n[[1]]\nWrong Answer\n4 / 9 testcases passed",
            "[[[[0]],2],[[[1]]]]",
        ),
    ]);
}

#[test]
#[rustfmt::skip]
fn values_take_their_types() {
    check(&[
        (ISLANDS, "[[1,'0','a','A']]", r#"[[[["1","0","a","A"]]]]"#),
        (ISLANDS, r#"["1 0","0 1"] ["10"]"#, r#"[[[["1","0"],["0","1"]]],[[["1","0"]]]]"#),
        (EXIST, r#"["a ,"] "a" [[" ", ","]] ' '"#, r#"[[[["a"," ",","]],"a"],[[[" ",","]]," "]]"#),
        (EXIST, "board = [['a']], word = 007\nOutput: True", r#"[[[["a"]],"007",true]]"#),
        (EXIST, r#"{"board":[["a"]],"word":"[a]","expected":"false"}"#, r#"[[[["a"]],"[a]",false]]"#),
        (EXIST, "board,word,expected\n[['a']],ab,TRUE\n[['a']],\"\"\"a b\"\"\",0", r#"[[[["a"]],"ab",true],[[["a"]],"a b",false]]"#),
        (EXIST, "assert f([['a']], '') is False", r#"[[[["a"]],"",false]]"#),
        (EXIST, "assertTrue(f([['a']], 'a'), 'why')", r#"[[[["a"]],"a"]]"#),
        (EXIST, "assert_eq!(f(vec![vec!['a']], \"a\".to_string()), true);", r#"[[[["a"]],"a",true]]"#),
        (EXIST, r#"// [[\"a\"]]\n\"ab\"\n"#, r#"[[[["a"]],"ab"]]"#),
        (WORDS, "[['a']]\n['ab','1']\nOutput: []\n[['b']]\n[]", r#"[[[["a"]],["ab","1"],[]],[[["b"]],[]]]"#),
        (SEARCH, "[[0]]\n-4294967296\n[[1]]\n0", "[[[[0]],-4294967296],[[[1]],0]]"),
        (MAZE, r##"["#.S"," ,e"] ["1"]"##, r##"[[["#.S"," ,e"]],[["1"]]]"##),
        (MAZE, r##"[["#."], ["."]]"##, r##"[[["#."]],[["."]]]"##),
        (MAZE, r##"maze = [["#","."]]"##, r##"[[["#."]]]"##),
        (MAZE, r##"{"input": "maze = [\"#\"]", "output": "\"a\""}"##, r##"[[["#"],"a"]]"##),
        (MAZE, r##"{"maze": ["#"], "expected": ""}"##, r##"[[["#"],""]]"##),
        (WALK, r##"// ["#."]\n[0,1]\n2\n"##, r##"[[["#."],[0,1],2]]"##),
        (WALK, r##"{"args": [["#"], [0,0], 2], "output": 1}"##, r##"[[["#"],[0,0],2,"1"]]"##),
        (TWO, "[[1]] [[2]] [[3]] [[4]]", "[[[[1]],[[2]]],[[[3]],[[4]]]]"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_parameter_may_have_any_name() {
    let wanted = "[[[[1]],2,3,4]]";
    check(&[
        (KEYWORDS, "Input: grid = [[1]], input = 2, answer = 3\nAnswer: 4", wanted),
        (KEYWORDS, "input:\n[[1]]\n2\n3\nanswer: 4", wanted),
        (KEYWORDS, r#"{"answer": 3, "input": 2, "grid": [[1]], "expected": 4}"#, wanted),
        (KEYWORDS, r#"{"answer": 4, "input": {"grid": [[1]], "input": 2, "answer": 3}}"#, wanted),
        (KEYWORDS, "Input\ngrid =\n[[1]]\ninput =\n2\nanswer =\n3\nOutput\n4", wanted),
        (KEYWORDS, "grid,input,answer,output\n[[1]],2,3,4", wanted),
        ("int[][] input, int k -> int", "Input: input = [[1]], k = 2\nf(input=[[3]], k=4)", "[[[[1]],2],[[[3]],4]]"),
        ("int[][] answer -> int", "answer = [[1]]\nanswer = [[2]]\nAnswer: 3", "[[[[1]]],[[[2]],3]]"),
        ("int[][] a, int k, int K -> int", "board = [[1]], K = 3, k = 2", "[[[[1]],2,3]]"),
        (TWO, "grid = [[2]], grid1 = [[1]]", "[[[[1]],[[2]]]]"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_is_unclear_is_an_error_at_its_place() {
    let either = "this may be a case or an answer: write a test as `f(grid) == answer`";
    check(&[
        (PATHS, "[[0]]\n3", "line 2, column 1: this value belongs to no case: a case starts with its grid"),
        (PATHS, "[[0],\n [1,-7]]", "line 2, column 5: the cell at row 1, column 1 is -7, but must be another"),
        (PATHS, r#"{"img": [[0]]}"#, "line 1, column 1: this object holds no case: it needs obstacleGrid"),
        (PATHS, "img = [[0]]", "line 1, column 1: this text stands before a grid, but is no known label such as `obstacleGrid =` or `Output:`"),
        (ROTATE, "check([[1]], [[2]])", "line 1, column 14: the case already has its grid"),
        (ROTATE, "assert sorted(f([[1]])) == sorted([[2]])", &format!("line 1, column 35: {either}")),
        (ROTATE, "matrix = [[1]]\nexpect(matrix).toEqual([[2]])", &format!("line 2, column 24: {either}")),
        (SEARCH, "[[0]]\n[[1]]\n3", "line 1, column 1: this case has no target"),
        (SEARCH, "matrix = [[0]], k = 3", "line 1, column 17: unknown argument: the names are matrix and target"),
        (SEARCH, "matrix = [[0]], target = 10^9", "line 1, column 26: this is a sum: write its result"),
        (SEARCH, "[[0]] 1.5", "line 1, column 7: `target` is \"1.5\", but must be of its type"),
        (EXIST, "board = [['a']], word = a#b", "line 1, column 25: this text needs quotes round it"),
        (WORDS, "[['a']] [null]", "line 1, column 9: `words` is [null], but must be of its type"),
        (FILL, "[[0]] 9 0 9", "line 1, column 11: row 0, column 9 is outside the 1x1 board"),
        (MAZE, "[['#','.'],['.','.']]", "line 1, column 1: this may be one grid, or a list of grids of one column: label it, or write each row as one string"),
    ]);
}

#[test]
fn without_types_values_stay_as_they_are_written() {
    for (names, text, wanted) in [
        ("grid", "[['1',0]]\n[\"a b\"]\nOutput: True", json!([[[["1", 0]]], [["a b"], true]])),
        (
            "g k s",
            "Input: grid = [[1.0]], k = -2.5, s = \"1\"\nOutput: []",
            json!([[[[1.0]], -2.5, "1", []]]),
        ),
        ("a b c d", "[[1]]\n[[2]]\n\"x\"\nfalse\nOutput: \"\"", json!([[[[1]], [[2]], "x", false, ""]])),
        ("maze k", r#"{"input": [["ab"], 3], "expected": "3"}"#, json!([[["ab"], 3, "3"]])),
        ("grid s", "grid,s,output\n[[1]],ab,3", json!([[[[1]], "ab", 3]])),
        ("grid", r#"{"input": "grid = [[1]]", "output": "3"}"#, json!([[[[1]], 3]])),
    ] {
        let names: Vec<_> = names.split(' ').map(str::to_owned).collect();
        let cases = read_untyped(text, &names).unwrap_or_else(|error| panic!("{text}\n{error}")).into_iter();
        let cases = cases.map(|case| Value::from_iter(case.arguments.into_iter().chain(case.expected)));
        assert_eq!(Value::from_iter(cases), wanted, "{text}");
    }
}

#[test]
fn without_types_cases_and_errors_have_their_places() {
    let names = ["grid", "k"].map(str::to_owned);
    let cases = read_untyped("[[1]] 2\n\nInput: [[3]], 4", &names).unwrap();
    assert_eq!(cases[1].place.to_string(), "line 3, column 8");
    let error = read_untyped("[[1]] 2\n[[3]]", &names).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 1: this case has no k");
}

#[test]
fn long_runs_take_no_quadratic_time() {
    for run in [" ", "_", "*", "[[0]]\n", "x = [[-7]]\n"] {
        let text = format!("3\nInput: [[0]]\nx{}", run.repeat(100_000 / run.len()));
        let start = Instant::now();
        assert_eq!(cases(PATHS, &text).is_ok(), run != "[[0]]\n", "{run:?}");
        assert!(start.elapsed() < Duration::from_secs(20), "{run:?}");
    }
}
