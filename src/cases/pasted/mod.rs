//! Reading cases as people paste them: JSON Lines, LeetCode's test box, or its statement's examples.

mod comments;
mod draft;
mod literal;
mod scan;
mod table;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::fmt;

use serde_json::Value;

use crate::problem::{Case, ProblemKind, Rules};
use crate::problems::{border, reveal};

/// One text for each form, all with the same reveal case or the same border case in them.
pub const SAMPLES: &[&str] = &[
    r#"{"board": [["E","E"],["1","M"]], "click": [0,1]}"#,
    r#"{"grid": [[1,1],[1,2]], "row": 0, "col": 1, "color": 3}"#,
    "[[\"E\",\"E\"],[\"1\",\"M\"]]\n[0,1]\n",
    "[[1,1],[1,2]]\r\n0\r\n1\r\n3\r\n",
    "\u{feff}1034. Coloring A Border\n\nExample 1:\n\nInput: grid = [[1,1],[1,2]], row = 0, col = 1, color = 3\nOutput: [[3,3],[3,2]]\n",
    "**Input:** `grid = [[1,1],\n  [1,2],],\n r0 = 0,\n c0 = 1,\n colour = 3`\n**Explanation:** [[1]] is\nno case.\n\n1 <= m, n <= 50",
    "输入：[['E','E'],['1','M']]点击：[0,1]输出：[['E','1'],['1','M']]",
    "示例 1：\n輸入: \n［［‘e’，‘e’］，［1，‘m’］］\n\nclick : [0，1]",
    "[529] Minesweeper\nInput\nboard =\n[“EE”, “1M”]\nclick =\n(0, 1)\nExpected\n[\"E1\",\"1M\"]",
    r#"[{"id": 7, "name": "a “b”", "input": {"Grid": ["1 1","1 2"], "row": "0", "col": 1.0, "color": 3}, "expected": null, "tags": [{}]}]"#,
    r#"{"title": "t", "tests": [{"input": "[[\"E\",\"E\"],[\"1\",\"M\"]]\n[0,1]", "output": "[[\"E\",\"1\"],[\"1\",\"M\"]]"}]}"#,
    "[[[[1,1],[1,2]], 0, 1, 3]]",
    "vector<vector<char>> board = {{'E','E'},{'1','M'}}; // the board\nclick = {0,1};",
    "Input: grid = \\[\\[1,1\\],\\[1,2\\]\\], row = 0, col = 1, color = 3",
    "[[1,1],[1,2]]\\n0\\n1\\n3",
    "// @lcpr case=start\n// [[\"E\",\"E\"],[\"1\",\"M\"]]\\n[0,1]\\n\n// @lcpr case=end",
    " * Testcase Example:  '[[1,1],[1,2]]\\n0\\n1\\n3'",
    "input:\n[[1,1],[1,2]]\n0\n1\n3\noutput:\n",
    "Wrong Answer\nInput\ngrid =\n[[1,1],[1,2]]\nrow =\n0\ncol =\n1\ncolor =\n3\nUse Testcase\nStdout\n[[7]] x = 1\nOutput\n[[1]]\nExpected\n[[3,3],[3,2]]",
    "def check(f):\n    assert f(grid = [[1,1],[1,2]], row = 0, col = 1, color = 3) == [[3,3],[3,2]]",
    "self.assertEqual(Solution().updateBoard([['E','E'],['1','M']], [0, 1]), [['E','1'],['1','M']])",
    "assert_eq!(Solution::color_border(vec![vec![1, 1], vec![1, 2]], 0, 1, 3), vec![vec![3, 3], vec![3, 2]]);",
    "expect(colorBorder([[1,1],[1,2]], 0, 1, 3)).toEqual([[3,3],[3,2]]);",
];

/// A legal case of either problem.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyCase {
    Reveal(reveal::Case),
    Border(border::Case),
}

impl AnyCase {
    pub fn problem(&self) -> ProblemKind {
        match self {
            Self::Reveal(_) => ProblemKind::Reveal,
            Self::Border(_) => ProblemKind::Border,
        }
    }

    /// The case, if it is one of `P`.
    pub fn of<P: Rules>(&self) -> Option<&Case<P>> {
        match self {
            Self::Reveal(case) => (case as &dyn Any).downcast_ref(),
            Self::Border(case) => (case as &dyn Any).downcast_ref(),
        }
    }

    /// The reference's.
    pub fn answer(&self) -> Value {
        match self {
            Self::Reveal(case) => reveal::Case::grid_json(&case.expected()),
            Self::Border(case) => border::Case::grid_json(&case.expected()),
        }
    }

    pub fn test_box(&self) -> String {
        match self {
            Self::Reveal(case) => case.test_box(),
            Self::Border(case) => case.test_box(),
        }
    }
}

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    const START: Self = Self { line: 1, column: 1 };

    /// The place at the end of `text`, which starts here.
    fn after(self, text: &str) -> Self {
        let mut characters = text.chars().peekable();
        let mut place = self;
        while let Some(character) = characters.next() {
            match character {
                '\r' if characters.peek() == Some(&'\n') => {}
                '\n' | '\r' => place = Self { line: place.line + 1, column: 1 },
                '\u{feff}' => {}
                _ => place.column += 1,
            }
        }
        place
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ReadError {
    pub place: Place,
    pub cause: String,
}

/// An error at a byte offset.
#[derive(Debug)]
struct Flaw {
    at: usize,
    cause: String,
}

impl Flaw {
    fn new(at: usize, cause: impl Into<String>) -> Self {
        Self { at, cause: cause.into() }
    }
}

/// A case as it was read. One that is well written but illegal does not stop the reading.
#[derive(Debug)]
pub struct Item {
    pub place: Place,
    pub name: Option<String>,
    pub case: Result<AnyCase, ReadError>,
    /// The answer that the text gives for it.
    pub expected: Option<Value>,
}

pub fn read(text: &str) -> Result<Vec<Item>, ReadError> {
    // Cases come in order, so each place is counted on from the one before.
    let mut known = (0, Place::START);
    let mut locate = |at: usize| {
        let (from, place) = if at >= known.0 { known } else { (0, Place::START) };
        known = (at, place.after(&text[from..at]));
        known.1
    };
    let finished = table::read(text)
        .unwrap_or_else(|| scan::cases(&comments::uncovered(text)))
        .map_err(|Flaw { at, cause }| ReadError { place: locate(at), cause })?;
    let items = finished.into_iter().map(|draft::Finished { at, name, case, expected }| Item {
        place: locate(at),
        case: case.map_err(|Flaw { at, cause }| ReadError { place: locate(at), cause }),
        name,
        expected,
    });
    Ok(items.collect())
}
