//! A counterexample in a form that no longer depends on the problem, ready for any report.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::draw::{self, Board, Mark, TextLayout};
use crate::grid::Pos;
use crate::judge::confirm::ConfirmedFailure;
use crate::problem::{Case, Problem};
use crate::support::text::{abridge, bare};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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

fn input_board<P: Problem>(case: &Case<P>) -> Board {
    Board::plain("input", &Case::<P>::grid_json(&case.grid), Some(case.play.at))
}

/// The right answer and, if there is one of that shape, the actual one, with their differences marked.
pub fn answer_boards(expected: &Value, actual: Option<&Value>) -> Vec<Board> {
    let differs =
        |pos: Pos| actual.is_some_and(|actual| expected[pos.row][pos.col] != actual[pos.row][pos.col]);
    // Quotes are noise, unless they are the difference between "1" and 1.
    let mut cells =
        actual.and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_array).flatten();
    let is_mistyped = cells.any(|cell| cell.is_string() != expected[0][0].is_string());
    let label = |cell: &Value| if is_mistyped { cell.to_string() } else { bare(cell) };
    let board = |title, grid, mark| {
        Board::new(title, grid, label, |pos, _| if differs(pos) { mark } else { Mark::None })
    };
    let actual = actual.map(|actual| board("actual", actual, Mark::Wrong));
    [board("expected", expected, Mark::Due)].into_iter().chain(actual).collect()
}

impl FailureReport {
    pub fn new<P: Problem>(failure: &ConfirmedFailure<P>) -> Self {
        Self::against(failure, Case::<P>::grid_json(&failure.case.expected()))
    }

    /// Evidence against a given answer, such as a stored one.
    pub fn against<P: Problem>(failure: &ConfirmedFailure<P>, expected: Value) -> Self {
        let (case, history) = (&failure.case, &failure.history);
        let mut report = Self {
            input: case.json(),
            expected,
            actual: failure.actual.json::<P>(),
            history: history.iter().map(Case::json).collect(),
            test_box: history.iter().chain([case]).map(Case::test_box).collect::<Vec<_>>().join("\n"),
            printed: failure.printed.clone(),
            repeats: failure.repeats,
            ..Self::default()
        };
        report.draw::<P>(failure.actual.account().is_none());
        report
    }

    /// The history, and then the failing case.
    pub fn cases<P: Problem>(&self) -> Vec<Case<P>> {
        self.history.iter().chain([&self.input]).filter_map(|json| Case::deserialize(json).ok()).collect()
    }

    /// Fills in what JSON leaves out.
    pub fn draw<P: Problem>(&mut self, has_returned: bool) {
        let mut history = self.cases::<P>();
        let Some(case) = history.pop() else { return };
        let is_drawable = draw::has_shape(&self.actual, case.shape());
        let answers = answer_boards(&self.expected, is_drawable.then_some(&self.actual));
        (self.caption, self.boards) = (case.caption(), [vec![input_board(&case)], answers].concat());
        self.returned = (has_returned && !is_drawable).then(|| abridge(&self.actual.to_string(), 300));
        self.earlier = history.iter().map(|case| (case.caption(), input_board(case))).collect();
    }

    /// The earlier cases, then the failing one beside its answers.
    pub fn drawing(&self, layout: TextLayout) -> String {
        let mut text = String::new();
        for (index, (caption, board)) in self.earlier.iter().take(draw::EARLIER_CALLS).enumerate() {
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
