use serde_json::json;

use super::*;

fn reasons(name: &str, text: &str) -> Vec<String> {
    let path = Path::new(name);
    let found = if may_hold_solutions(path) {
        crate::solution::find::find(path, text, crate::solution::sought_in_tests())
    } else {
        Found::Nothing(String::new())
    };
    unjudged_attempts(path, text, &found, crate::solution::sought_in_tests())
        .into_iter()
        .map(|attempt| attempt.reason)
        .collect()
}

const SWIFT: &str = "class Solution {\n    func updateBoard(_ board: [[Character]], _ click: [Int]) -> [[Character]] {\n        return board\n    }\n}\n";
const PYTHON: &str = "class Solution:\n    def colorBorder(self, grid, row, col, color):\n        grid[row][col] = color\n        return grid\n";

fn notebook(cells: &[(&str, &str)]) -> String {
    let cells: Vec<_> =
        cells.iter().map(|(kind, source)| json!({"cell_type": kind, "source": source})).collect();
    json!({"cells": cells}).to_string()
}

#[test]
fn attempts_are_listed_with_their_reason() {
    let python = |from, to| PYTHON.replace(from, to);
    let attempts = [
        ("a.swift", SWIFT.to_owned(), "in Swift"),
        ("a.erl", "colour_border(Grid, Row, Col, Color) ->\n  Grid.".into(), "defines colour_border"),
        ("a.rkt", "(define/contract (update-board board)\n  (-> list? list?)\n  (dig board #\\M #\\E))".into(), "other parameters"),
        ("a.hs", "updateBoard :: [String] -> [Int] -> [String]\nupdateBoard board click = board\n".into(), "in Haskell"),
        ("a.lua", "local function colorBorder(g, r, c, k)\n  return g\nend".into(), "in Lua"),
        ("a.r", "updateBoard <- function(board, click) {\n  board\n}".into(), "in R"),
        ("a.py", python("colorBorder", "colourBorder"), "defines colourBorder"),
        ("a.py", python("colorBorder", "colorBoarder"), "defines colorBoarder"),
        ("a.py", python("colorBorder", "paint"), "defines paint"),
        ("a.py", python(", color)", ")"), "other parameters"),
        ("a.js", "var updateBord = function(b, c) {\n  if (b[0][0] === 'M') b[0][0] = 'X';\n};".into(), "defines updateBord"),
        ("A.java", "class Solution {\n  public char[][] sweep(char[][] board, int[] click)\n  {\n    return board;\n  }\n}".into(), "defines sweep"),
        ("a.py", "class Solution:\n    def updateBoard(self, board, click):\n        raise NotImplementedError\n".into(), "empty template"),
        ("a.py", PYTHON.lines().map(|line| format!("# {line}\n")).collect(), "commented out"),
        ("a.py", format!("{PYTHON}{}", python("colorBorder", "colourBorder")), "defines colourBorder"),
        ("a.html", format!("<pre>{PYTHON}</pre><pre class='language-swift'>{SWIFT}</pre>"), "is in Swift"),
        ("a.html", format!("<pre>{PYTHON}</pre><pre>{}</pre>", python("= color", "= = color")), "is broken"),
        ("a.html", format!("<p>{}</p>", python("colorB", "colourB").replace('\n', "<br>")), "defines colourBorder"),
        ("a.ipynb", notebook(&[("code", PYTHON), ("markdown", &format!("```swift\n{SWIFT}```"))]), "is in Swift"),
        ("a.ipynb", notebook(&[("code", PYTHON), ("raw", &python("= color", "= = color"))]), "is broken"),
        ("a.ipynb", notebook(&[("code", &python("colorB", "colourB"))]), "defines colourBorder"),
        ("a.py", PYTHON.chars().flat_map(|letter| [letter, '\0']).collect(), "UTF-16"),
        ("a.py.bak", PYTHON.to_owned(), ".bak file"),
        ("a.md", format!("```python\n{PYTHON}```\n\n```swift\n{SWIFT}```\n"), "the block at line 9 is in Swift"),
    ];
    for (name, text, reason) in attempts {
        let reasons = reasons(name, &text);
        assert!(matches!(&reasons[..], [one] if one.contains(reason)), "{name}: {reasons:?}\n{text}");
    }
}

#[test]
fn a_page_is_parsed_only_if_its_words_could_be_a_solution() {
    let is_parsed = |page: &str| {
        resemblance::is_worth_reading(
            &find::skimmed(Path::new("a.html"), page),
            crate::solution::sought_in_tests(),
        )
    };
    let menu = "<li><a href=\"/updateBoard\">Some Puzzle</a></li>".repeat(100);
    let site =
        format!("<style>a {{ --colorBorder: red }}</style><p>Word Board</p>{menu}<script>a.click()</script>");
    assert!(!is_parsed(&site));
    assert!(is_parsed(&format!(
        "{site}<pre>def f(<span class=\"n\">board</span>, <span>click</span>):</pre>"
    )));
}

#[test]
fn other_files_are_quiet() {
    let template = SWIFT.replace("return board", "");
    let others = [
        ("a.py", PYTHON),
        ("a.html", &format!("<pre>{template}</pre><pre>{PYTHON}</pre>")),
        (
            "a.ipynb",
            &notebook(&[("code", PYTHON), ("raw", PYTHON), ("code", "Solution().colorBorder(g, 0, 0, 1)")]),
        ),
        ("a.py", &PYTHON.replace("colorBorder", "colorBorder2")),
        (
            "test_a.py",
            "from a import Solution\ndef run(board, click):\n    assert Solution().updateBoard(board, click) != [['M'], ['E']]\n",
        ),
        (
            "ATests.swift",
            "func testIt() {\n  XCTAssertEqual(Solution().updateBoard(board, click), [[\"M\"], [\"E\"]])\n}",
        ),
        ("A.java", "interface Sweeper {\n  char[][] updateBoard(char[][] board, int[] click);\n}"),
        (
            "a.swift",
            "protocol Sweeper {\n  func updateBoard(_ board: [[Character]], _ click: [Int]) -> [[Character]]\n}",
        ),
        ("a.h", "char** updateBoard(char** board, int* click);"),
        (
            "a.py",
            "class Base(ABC):\n    @abstractmethod\n    def updateBoard(self, board, click):\n        ...\n",
        ),
        (
            "notes.txt",
            "Write the function updateBoard(board, click) by Friday.\nupdateBoard(board, click) returns the board.\n",
        ),
        ("README.md", &format!("Start from this:\n\n```swift\n{template}```\n")),
        ("game.js", "function updateBoard() {\n  cells.forEach(draw);\n}\nboard.on('click', updateBoard);"),
        ("game.lua", "function updateBoard(row, col, player)\n  board[row][col] = 'X'\nend"),
        ("cards.py", "def updateCard(deck, card):\n    return deck\n"),
        ("theme.ts", "export const theme = { colorBorder: '#ddd', grid: 8 };"),
        (
            "a.py",
            "class Solution:\n    def floodFill(self, image, sr, sc, color):\n        self.paint(image, sr, sc, color)\n    def paint(self, grid, row, col, color):\n        pass\n",
        ),
        (
            "A.java",
            "class Solution {\n  void updateBoard(char[][] board, int r, int c) {\n  }\n  public void solveSudoku(char[][] board) {\n    updateBoard(board, 0, 0);\n  }\n}",
        ),
    ];
    for (name, text) in others {
        assert_eq!(reasons(name, text), [""; 0], "{name}:\n{text}");
    }
}
