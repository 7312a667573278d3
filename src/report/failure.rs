//! A counterexample in a form that no longer depends on the problem, ready for any report.

use serde::Serialize;
use serde_json::Value;

use super::draw::{self, Board, Mark, TextLayout};
use crate::grid::Pos;
use crate::judge::confirm::ConfirmedFailure;
use crate::problem::{Case, Cases};
use crate::support::text::{abridge, bare};

#[derive(Clone, Debug, Serialize)]
pub struct FailureReport {
    pub input: Value,
    pub expected: Value,
    /// Null where nothing was returned.
    pub actual: Value,
    pub history: Vec<Value>,
    /// The history and the case, as they are pasted into LeetCode's test box.
    pub test_box: String,
    /// What the solution printed on the case.
    pub printed: String,
    pub repeats: bool,
    /// The shape and the move, in words.
    #[serde(skip)]
    pub caption: String,
    /// Input, expected and, if it is a grid of that shape, actual.
    #[serde(skip)]
    pub boards: Vec<Board>,
    /// A returned value that cannot be drawn.
    #[serde(skip)]
    pub returned: Option<String>,
    /// The history as captions with their boards.
    #[serde(skip)]
    pub earlier: Vec<(String, Board)>,
}

fn caption<P: Cases>(case: &Case<P>) -> String {
    format!("{}, {}", case.shape(), P::describe(case.play))
}

fn input_board<P: Cases>(case: &Case<P>) -> Board {
    Board::plain("input", &Case::<P>::grid_json(&case.grid), case.play.at)
}

impl FailureReport {
    pub fn new<P: Cases>(failure: &ConfirmedFailure<P>) -> Self {
        Self::against(failure, Case::<P>::grid_json(&failure.case.expected()))
    }

    /// Evidence against a given answer, such as a stored one.
    pub fn against<P: Cases>(failure: &ConfirmedFailure<P>, expected: Value) -> Self {
        let (case, actual) = (&failure.case, failure.actual.json::<P>());
        let is_row = |row: &Value| row.as_array().is_some_and(|row| row.len() == case.cols());
        let drawable =
            actual.as_array().is_some_and(|rows| rows.len() == case.rows() && rows.iter().all(is_row));
        let marking = |mark| {
            let (expected, actual) = (&expected, &actual);
            move |pos: Pos, _: &Value| {
                if drawable && expected[pos.row][pos.col] != actual[pos.row][pos.col] {
                    mark
                } else {
                    Mark::None
                }
            }
        };
        // Quotes are noise, unless they are the difference between "1" and 1.
        let is_string = |cell: &Value| cell.is_string();
        let mistyped = drawable
            && actual
                .as_array()
                .into_iter()
                .flatten()
                .flat_map(|row| row.as_array().into_iter().flatten())
                .any(|cell| is_string(cell) != is_string(&expected[0][0]));
        let label = |cell: &Value| if mistyped { cell.to_string() } else { bare(cell) };
        let mut boards =
            vec![input_board(case), Board::new("expected", &expected, label, marking(Mark::Due))];
        if drawable {
            boards.push(Board::new("actual", &actual, label, marking(Mark::Wrong)));
        }
        Self {
            input: case.json(),
            history: failure.history.iter().map(Case::json).collect(),
            test_box: failure.history.iter().chain([case]).map(Case::test_box).collect::<Vec<_>>().join("\n"),
            printed: failure.printed.clone(),
            repeats: failure.repeats,
            caption: caption(case),
            boards,
            returned: (!drawable && failure.actual.account().is_none())
                .then(|| abridge(&actual.to_string(), 300)),
            earlier: failure.history.iter().map(|case| (caption(case), input_board(case))).collect(),
            expected,
            actual,
        }
    }

    /// The earlier cases, then the failing one beside its answers.
    pub fn drawing(&self, layout: TextLayout) -> String {
        const SHOWN: usize = 3;
        let mut text = String::new();
        for (index, (caption, board)) in self.earlier.iter().take(SHOWN).enumerate() {
            text += &format!(
                "call {}: {caption}\n{}",
                index + 1,
                draw::side_by_side(std::slice::from_ref(board), layout)
            );
        }
        if !self.earlier.is_empty() {
            text += &format!("call {}: ", self.earlier.len() + 1);
        }
        text += &format!("{}\n{}", self.caption, draw::side_by_side(&self.boards, layout));
        if let Some(returned) = &self.returned {
            text += &format!("returned {}\n", crate::support::text::escape_controls(returned));
        }
        text
    }
}
