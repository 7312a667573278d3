mod any_signature;

use serde_json::json;

use super::*;
use crate::contract::Rules;
use crate::problems::border::Border;
use crate::problems::reveal::Reveal;

fn legality(signature: &'static Signature, arguments: &[Value]) -> Result<(), CaseError> {
    match signature == Reveal::signature() {
        true => Reveal::from_json(arguments).map(drop),
        false => Border::from_json(arguments).map(drop),
    }
}

fn read(text: &str) -> Result<Vec<Item>, ReadError> {
    super::read(text, &[Reveal::signature(), Border::signature()], &legality)
}

fn clean(signature: &'static Signature) -> (PastedCase, Value) {
    let (arguments, answer) = match signature == Reveal::signature() {
        true => (vec![json!([["E", "E"], ["1", "M"]]), json!([0, 1])], json!([["E", "1"], ["1", "M"]])),
        false => (vec![json!([[1, 1], [1, 2]]), json!(0), json!(1), json!(3)], json!([[3, 3], [3, 2]])),
    };
    (PastedCase::new(signature, arguments), answer)
}

#[test]
fn every_form_gives_the_clean_case() {
    let mut answers = 0;
    for sample in SAMPLES {
        let items = read(sample).unwrap_or_else(|error| panic!("{sample}\n{error}"));
        let [Item { case: Ok(case), expected, .. }] = items.as_slice() else { panic!("{sample}\n{items:?}") };
        let (clean_case, clean_answer) = clean(case.signature);
        let alone = super::read(sample, &[case.signature], &legality).unwrap();
        assert_eq!(
            (alone.len(), alone[0].case.as_ref(), &alone[0].expected),
            (1, Ok(case), expected),
            "{sample}"
        );
        assert_eq!(*case, clean_case, "{sample}");
        answers +=
            expected.iter().inspect(|&expected| assert_eq!(*expected, clean_answer, "{sample}")).count();
    }
    assert_eq!(answers, 9);
}

#[test]
fn forms_can_follow_each_other() {
    assert_eq!(read(&SAMPLES.join("\n\n")).unwrap().len(), SAMPLES.len());
}

#[test]
fn errors_name_line_column_and_cause() {
    let error = |text: &str| read(text).and_then(|mut items| items.remove(0).case).unwrap_err().to_string();
    for (text, message) in [
        (
            "[[1,1],\n [1,0]]\n0\n0\n3",
            "line 2, column 5: the cell at row 1, column 1 is 0, but must be a colour from 1 to 1000",
        ),
        ("[[1,1],[1]] 0 0 3", "line 1, column 8: row 1 has 1 cells, but row 0 has 2"),
        ("[[1]]\n0\n5\n3", "line 3, column 1: row 0, column 5 is outside the 1x1 board"),
        ("[[1]]\n0\n0\n1.5", "line 4, column 1: `color` is \"1.5\", but must be a colour from 1 to 1000"),
        (
            "[['B']]\r\n[0,0]",
            "line 2, column 1: the click at row 0, column 0 is on B, which is already revealed",
        ),
        ("[[]]\n[0,0]", "line 1, column 1: the board has no cells"),
        ("[[1]]\n0\n0\n[[1]]\n0\n0\n3", "line 1, column 1: this case has no color"),
        ("[[1]]\n0\n0\n3\n4", "line 5, column 1: this value belongs to no case: a case starts with its grid"),
        (
            "输入：[['E'],['E'",
            "line 1, column 11: this bracket is never closed: the input ends before its ']'",
        ),
        (
            "grid = [[1]], x = 0",
            "line 1, column 15: unknown argument: the names are board, click, grid, row, col and color",
        ),
        ("{'grid': [[1]], 'grid': [[2]]}", "line 1, column 25: the case already has its grid"),
        (
            "{\"a\": 1}",
            "line 1, column 1: this object holds no case: it needs board and click, or grid, row, col and color",
        ),
        ("[[1]]", "line 1, column 1: this case has no click (for reveal) or row, col and color (for border)"),
        ("row = 0", "line 1, column 7: this case has no board or grid"),
        (
            "board = [['E']], click = [0,0], 颜色 = 3",
            "line 1, column 26: this case has both a click and a color, so its problem is unclear",
        ),
        ("[['E']] [0,1]", "line 1, column 9: row 0, column 1 is outside the 1x1 board"),
        ("[[1]] 5 5 5", "line 1, column 7: row 5, column 5 is outside the 1x1 board"),
        (&"[".repeat(100_000), "line 1, column 66: brackets nest more than 64 deep"),
    ] {
        assert_eq!(error(text), message);
    }
}

#[test]
fn a_grid_behind_an_unknown_label_is_never_passed_over() {
    assert!(read("image = [[1]]\n[[1]] 0 0 3").unwrap_err().cause.contains("no known label"));
}

#[test]
fn tables_and_statements_give_their_examples() {
    let (border, reveal) = (Border::signature(), Reveal::signature());
    let example = "grid = [[1,1],[1,2]], row = 0, col = 1, color = 3";
    let texts = [
        (border, "\u{feff}name,grid,row,col,color,expected\r\na,\"[[1,1],[1,2]]\",0,1,3,\"[[3,3],[3,2]]\"\r\n,,,,,\r\n".to_owned()),
        (reveal, "board;click;output\n\"[[\"\"E\"\",\"\"E\"\"],[\"\"1\"\",\"\"M\"\"]]\";[0,1];[['E','1'],['1','M']]".to_owned()),
        (border, "Week 3 [draft], by Ann,,,\n,,,,\ngrid,row,col,color,expected\n\"[[1,1],[1,2]]\",0,1,3,\"[[3,3],[3,2]]\",".to_owned()),
        (border, "\u{feff}sep=|\r\ngrid|row|col|color|expected\r\n[[1,1],[1,2]]|0|1|3|[[3,3],[3,2]]".to_owned()),
        (border, format!("A statement\nYou get a matrix, grid, and three integers row, col, and color.\nInput: {example}\nOutput: [[3,3],[3,2]]")),
        (border, format!("```tsv\ninput\toutput\n{example}\t[[3,3],[3,2]]\n```\n")),
        (border, format!("input\toutput\n{example}\t[[3,3],[3,2]]")),
        (border, format!(
            "[#1034]\n= 1034. Coloring A Border\n\n{{leetcode}}/problems/x[LeetCode^]\n\n[[anchor]]\n731\n*Example 1:*\n\n\
             [subs=\"verbatim,quotes\"]\n----\n*Input:* {example}\n*Output:* [[3,3],[3,2]]\n----\n\n* `1 <= grid[i][j], color <= 1000`\n\
             dirs = [[0, 1], [1, 0]]"
        )),
        (border, format!("Array, Matrix, Search\nInput: {example}\nOutput: [[3,3],[3,2]]\n\nseen = [[0, 0]]")),
        (reveal, "You are given an array where\nclick = [clickr, clickc] is the next click. Return the board:\n\n1. If 'M'...\n\
            Input: board = [['E','E'],['1','M']], click = [0,1]\nOutput: [['E','1'],['1','M']]\nclick.length == 2".to_owned()),
        (border, "#\n# @lc app=leetcode id=1034\n# Input: grid = [[1,1],\n# [1,2]], row = 0, col = 1, color = 3\n\
            # Output: [[3,3],[3,2]]\n# @lc code=start\ngrid = [[1] * 2]\n# @lc code=end\n".to_owned()),
    ];
    for (problem, text) in texts {
        let items = read(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        let [Item { case: Ok(case), expected: Some(answer), .. }] = &items[..] else {
            panic!("{text}\n{items:?}")
        };
        assert_eq!((case.clone(), answer.clone()), clean(problem), "{text}");
    }
    assert!(read(&format!("Input: {example}\nimage = [[1]], 0, 0, 3")).is_err());
}
