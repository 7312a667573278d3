//! Scores follow merit.

use serde_json::Value;

use crate::support::{Place, has};

const PROBLEM: &str = r#"format = 1
entry = "updateBoard"
reference = "builtin:529"
answer = "char[][]"

[program]
input = "{rows} {cols}\n{grid}\n{click}"

[grid]
type = "char[][]"
rows = [1, 6]
cols = [1, 6]
values = ["E", "M"]

[[argument]]
name = "click"
type = "position"
"#;

const RIGHT: &str = "
def updateBoard(board, click):
    waiting, rows, cols = [click], len(board), len(board[0])
    if board[click[0]][click[1]] == 'M':
        board[click[0]][click[1]] = 'X'
    while waiting:
        r, c = waiting.pop()
        near = [(i, j) for i in (r - 1, r, r + 1) for j in (c - 1, c, c + 1) if 0 <= i < rows and 0 <= j < cols]
        mines = sum(board[i][j] == 'M' for i, j in near)
        if board[r][c] == 'E':
            board[r][c] = str(mines) if mines else 'B'
            waiting += [] if mines else near
    return board
";

const WITH_PROMPTS: &str = "
rows, cols = map(int, input('Size? ').split())
board = [list(input('Row: ')) for _ in range(rows)]
print(solve(board, list(map(int, input('Click: ').split()))))
";

fn scores(files: &[(&str, String)], problem: &str) -> Vec<Option<f64>> {
    let place = Place::new();
    files.iter().for_each(|(name, code)| _ = place.write(&format!("class/{name}"), code));
    let results = place.write("p.toml", problem).check(&["--each", "class", "--problem=p.toml", "--seed=5"]);
    let score_of =
        |name: &str| results.iter().find(|result| result["submission"] == name).map(|it| &it["score"]);
    files.iter().map(|(name, _)| score_of(name).and_then(Value::as_f64)).collect()
}

#[test]
fn right_logic_earns_much_and_doing_nothing_earns_nothing() {
    if !has(&["python"]) {
        return;
    }
    let changed = |old, new| Some(RIGHT.replace(old, new)).filter(|code| code != RIGHT).unwrap();
    let class = [
        ("numbers.py", changed("str(mines)", "mines"), 80.0..=90.0),
        ("no_return.py", changed("    return board\n", ""), 80.0..=90.0),
        ("no_colon.py", changed("while waiting:", "while waiting"), 80.0..=90.0),
        ("prompts.py", changed("updateBoard", "solve") + WITH_PROMPTS, 80.0..=90.0),
        ("slip.py", changed("j < cols", "j < rows"), 67.0..=88.0),
        ("no_flood.py", changed("            waiting += [] if mines else near\n", ""), 15.0..=50.0),
        (
            "only_mines.py",
            RIGHT[..RIGHT.find("    while").unwrap()].to_owned() + "    return board\n",
            0.0..=14.0,
        ),
        (
            "untouched.py",
            "def updateBoard(board, click):\n    return [row[:] for row in board]".to_owned(),
            0.0..=0.0,
        ),
    ];
    let mut files = Vec::from(class.each_ref().map(|(name, code, _)| (*name, code.clone())));
    files.push(("other_name.py", changed("updateBoard(board, click)", "play(board, *click)")));
    let scores = scores(&files, PROBLEM);
    for ((name, _, due), score) in class.iter().zip(&scores) {
        assert!(score.is_some_and(|score| due.contains(&score)), "{name}: {scores:?}");
    }
    assert_eq!(scores.last(), Some(&None));
}

#[test]
fn a_number_is_scored_alike() {
    if !has(&["python", "java"]) {
        return;
    }
    let problem = "format = 1\nentry = \"maxAreaOfIsland\"\nreference = \"builtin:695\"\nanswer = \"int\"\n\
        [grid]\ntype = \"int[][]\"\nrows = [1, 2]\ncols = [1, 4]\nvalues = [0, 1]";
    let without_return = "class Solution {
        int fill(int[][] g, int r, int c) {
            if (r < 0 || c < 0 || r == g.length || c == g[0].length || g[r][c] == 0) return 0;
            g[r][c] = 0;
            return 1 + fill(g, r + 1, c) + fill(g, r - 1, c) + fill(g, r, c + 1) + fill(g, r, c - 1);
        }
        int maxAreaOfIsland(int[][] g) {
            int best = 0;
            for (int r = 0; r < g.length; r++) for (int c = 0; c < g[0].length; c++) best = Math.max(best, fill(g, r, c));
        }
    }";
    let misspelt = without_return.replace("fill(g, r, c));", "fill(g, r, c));\nreturn besst;");
    let constant = "def maxAreaOfIsland(grid):\n    return 1".to_owned();
    let files =
        [("Lost.java", without_return.to_owned()), ("Misspelt.java", misspelt), ("constant.py", constant)];
    assert_eq!(scores(&files, problem), [Some(81.0), Some(81.0), Some(0.0)]);
}

#[test]
fn an_answer_counts_among_other_output_only_at_one_place() {
    if !has(&["python"]) {
        return;
    }
    let problem = "format = 1\nreference = \"class/right.py\"\n[program]\ninput = \"{grid}\"\n\
        [grid]\ntype = \"char[][]\"\nrows = [1, 1]\ncols = [4, 4]\nvalues = [\"#\", \".\"]";
    let printing = |code: &str| format!("n = input().count('#')\n{code}");
    let files = [
        ("right.py", printing("print(n)")),
        ("sentence.py", printing("print(f'Walls={n} of 4')\ninput('Press Enter')")),
        ("guesses.py", printing("print('One of 0 1 2 3 4')")),
    ];
    let scores = scores(&files, problem);
    assert!(scores[0] == Some(100.0) && scores[1] > Some(70.0) && scores[2] == Some(0.0), "{scores:?}");
}
