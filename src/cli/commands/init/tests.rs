use std::fs;

use tempfile::TempDir;

use super::{Args, problem_file};

/// The draft's settings on one line, with a `?` before each suggestion, or else the error.
fn drafted(file: &str, code: &str, cases: &str, entry: Option<&str>) -> String {
    let folder = TempDir::new().unwrap();
    let [reference, case] = [(file, code), ("cases.txt", cases)].map(|(name, text)| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    });
    let setting = |line: &str| {
        let (mark, line) = line.strip_prefix("# ").map_or(("", line), |line| ("?", line));
        let (key, value) = line.split(" # ").next()?.split_once(" = ")?;
        let value = value.replace([' ', '"'], "");
        match key {
            "format" | "reference" | "examples" => None,
            "entry" | "answer" | "type" => Some(value),
            "name" => Some(format!("| {value}")),
            _ => Some(format!("{mark}{key}={value}")),
        }
    };
    match problem_file(&Args { reference, case, entry: entry.map(str::to_owned) }) {
        Ok(draft) => Vec::from_iter(draft.lines().filter_map(setting)).join(" "),
        Err(error) => format!("{error:#}").replace(&format!("{}/", folder.path().display()), ""),
    }
}

/// Each row is a file's name, its code, the cases, and what is wanted.
#[track_caller]
fn check(table: &[[&str; 4]]) {
    let wrong = table.iter().filter_map(|&[file, code, cases, wanted]| {
        let found = drafted(file, code, cases, None);
        (found != wanted).then(|| format!("{file}: {cases}\n   found {found}\n  wanted {wanted}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
#[rustfmt::skip]
fn every_language_gives_its_entry_and_types() {
    check(&[
        ["a.py", "class Solution:\n    def gameOfLife(self, board):\n        def live(r, c):\n            return board[r][c] & 1\n        board[0][0] = self.step(live(0, 0))\n\n    def step(self, n):\n        return n\n\ndef test_it(case):\n    Solution().gameOfLife(case)\n",
         "Input: board = [[0,1,0],[0,0,1]]\nOutput: [[0,0,0],[0,0,0]]",
         "gameOfLife in-place | board int[][] rows=[1,20] cols=[1,20] values=[0,1]"],
        ["a.cpp", "class Solution {\n  void dfs(vector<vector<int>>& g, int r, int c) { dfs(g, r + 1, c); }\npublic:\n  long long gridGame(const std::vector<std::vector<int>> &grid, long long limit) { dfs(grid, 0, 0); return 0; }\n};\nint main(int argc, char** argv) { Solution().gridGame({}, 1); }",
         "[[2,5,4],[1,5,9]]\n7\n[[3],[8]]\n2",
         "gridGame long | grid int[][] rows=[1,20] cols=[1,20] range=[1,9] | limit long range=[1,8]"],
        ["a.c", "static bool walk(char** board, int r, int c, char* word) { return false; }\nchar** findWords(char** board, int boardSize, int* boardColSize, char** words, int wordsSize, int* returnSize) {\n  walk(board, 0, 0, words[0]);\n  return words;\n}",
         r#"board = [["o","a","a"]], words = ["oa","a","ooo"]"#,
         "findWords string[] ?compare=any-order | board char[][] rows=[1,20] cols=[1,20] values=[a,o] | words string[] length=[1,8] items=[1,8]"],
        ["b.c", "int** spread(int** grid, int m, int* n, int* start, int size, int k, int* count, int** widths) { return grid; }",
         "[[0,0,1],[0,1,1]]\n[1,0]\n3",
         "spread int[][] ?compare=any-order | grid int[][] rows=[1,20] cols=[1,20] values=[0,1] | start position on=[0] | k int range=[1,8]"],
        ["c.c", "int islands(char** g, int m, int* n, char color) { return 0; }",
         "['..#'] '#'",
         "islands int | g char[][] rows=[1,20] cols=[1,20] values=[#,.] | color cell"],
        ["d.c", "char* route(char** maze, int mazeSize, int* start, int startSize) { return 0; }",
         r#"["..."] [0,1]"#,
         "route string | maze string[] rows=[1,20] cols=[1,20] values=[.] | start position"],
        ["a.java", "class Solution {\n  public int numIslands(char[][] grid) { sink(grid, 0, 0); return 1; }\n  private void sink(char[][] grid, int r, int c) {}\n  private void print(char[][] grid) {}\n  public static void main(String[] args) { new Solution().numIslands(null); }\n}",
         "Input: grid = [[1,1,0],[0,0,1]]\nOutput: 2",
         "numIslands int | grid char[][] rows=[1,20] cols=[1,20] values=[0,1]"],
        ["a.cs", "public class Solution {\n  public IList<IList<int>> PacificAtlantic(int[][] heights) { return new List<IList<int>>(); }\n}",
         "Input: heights = [[1,2,2],[3,5,4]]\nOutput: []",
         "PacificAtlantic int[][] ?compare=any-order | heights int[][] rows=[1,20] cols=[1,20] range=[1,5]"],
        ["a.js", "/**\n * @param {character[][]} board\n * @return {void} Do not return anything.\n */\nvar solve = function(board) { return mark(board, 0); };\nconst mark = (board, r) => r;",
         r#"["XXO","XOX"]"#,
         "solve in-place | board char[][] rows=[1,20] cols=[1,20] values=[O,X]"],
        ["a.ts", "function checkValid(matrix: number[][]): boolean { return matrix.every(row => isFull(row)); }\nfunction isFull(row: number[]): boolean { return true; }",
         "[[1,2],[2,1]]\n[[1]]",
         "checkValid bool | matrix int[][] rows=[1,20] cols=[1,20] square=true values=[1,2]"],
        ["a.go", "package main\n\nfunc floodFill(image [][]int, sr, sc int, color int) [][]int { return image }\n\nfunc main() { floodFill(nil, 0, 0, 0) }",
         "Input: image = [[1,1,0],[1,0,0]], sr = 1, sc = 0, color = 2\nOutput: [[2,2,0],[2,0,0]]",
         "floodFill int[][] | image int[][] rows=[1,20] cols=[1,20] values=[0,1,2] | sr row on=[1] | sc col | color cell"],
        ["a.rs", "impl Solution {\n    pub fn rotate(matrix: &mut Vec<Vec<i32>>) { matrix.reverse() }\n}\n#[test]\nfn turns() {}",
         "[[1,2,3],[4,5,6],[7,8,9]]",
         "rotate in-place | matrix int[][] rows=[1,20] cols=[1,20] square=true range=[1,9] ?distinct=true ?permutation=true ?sorted=row-major"],
        ["a.kt", "class Solution {\n    fun nearestExit(maze: Array<CharArray>, entrance: IntArray): LongArray {\n        return longArrayOf()\n    }\n}",
         r#"maze = [["+",".","."]], entrance = [0,1]"#,
         "nearestExit long[] ?compare=any-order | maze char[][] rows=[1,20] cols=[1,20] values=[.,+] | entrance position on=[.]"],
        ["a.rb", "# @param {Integer[][]} matrix\n# @param {Integer} target\n# @return {Boolean}\ndef search_matrix(matrix, target)\n  matrix.flatten.include?(target)\nend\n",
         "[[1,4,7],[2,4,8]]\n5",
         "search_matrix bool | matrix int[][] rows=[1,20] cols=[1,20] range=[1,8] ?sorted=rows-and-cols | target cell"],
        ["a.php", "<?php\nclass Solution {\n    /**\n     * @param String[][] $board\n     * @param String $word\n     * @return Boolean\n     */\n    function exist($board, $word) { return true; }\n}",
         r#"[["A","B"]] "B""#,
         "exist bool | board char[][] rows=[1,20] cols=[1,20] values=[A,B] | word string length=[1,8]"],
        ["a.scala", "object Solution {\n  def countSubIslands(grid1: Array[Array[Int]], grid2: Array[Array[Int]]): Int = { 0 }\n}",
         "Input: grid1 = [[1,1]], grid2 = [[0,1]]\nOutput: 1",
         "countSubIslands int | grid1 int[][] rows=[1,20] cols=[1,20] values=[0,1] | grid2 grid"],
        ["a.dart", "class Solution {\n  List<List<String>> play(List<List<String>> board, int rMove, int cMove, String color) { return board; }\n}",
         r#"board = [[".","B","."]], rMove = 0, cMove = 2, color = "W""#,
         "play char[][] ?compare=any-order | board char[][] rows=[1,20] cols=[1,20] values=[.,B,W] | rMove row on=[.] | cMove col | color cell"],
        ["a.ex", "defmodule Solution do\n  @spec find_path(maze :: [String.t], moves :: String.t) :: [integer]\n  def find_path([top | _] = maze, moves) when is_binary(moves), do: go(maze, top)\n  defp go(_, _), do: []\nend\n",
         r##"maze = ["S..#","#..E"], moves = "RRD""##,
         "find_path int[] ?compare=any-order | maze string[] rows=[1,20] cols=[1,20] values=[.,#,E,S] ?count={E=[1,1],S=[1,1]} | moves string length=[1,8] values=[D,R]"],
        ["a.erl", "-spec has_path(Grid :: [[integer()]], X :: integer()) -> boolean().\nhas_path(Grid, X) -> go(Grid, X).\ngo([], _) -> true;\ngo([_ | Rest], X) -> go(Rest, X).\n",
         "grid = [[0,1]], x = 0",
         "has_path bool | grid int[][] rows=[1,20] cols=[1,20] values=[0,1] | x int range=[0,8]"],
        ["a.rkt", "(define/contract (is-lit? grid start-row)\n  (-> (listof (listof exact-integer?)) exact-integer? boolean?)\n  (lit-row? (list-ref grid start-row)))\n(define (lit-row? row) (andmap positive? row))\n",
         "grid = [[0],[1]], startRow = 1",
         "is-lit bool | grid int[][] rows=[1,20] cols=[1,20] values=[0,1] | start-row row"],
    ]);
}

#[test]
#[rustfmt::skip]
fn the_cases_fill_in_what_the_reference_leaves_open() {
    let pair = "def f(g, a, b):\n    return 0\n";
    check(&[
        ["a.py", pair, "Input: land = [[0,1]], row = 0, col = 1\nOutput: 4294967296",
         "f long | land int[][] rows=[1,20] cols=[1,20] values=[0,1] | row row on=[1] | col col"],
        ["a.py", pair, r#"{"mat": [[0,1]], "r": 0, "c": 2, "expected": "no"}"#,
         "f string | mat int[][] rows=[1,20] cols=[1,20] values=[0,1] | r int range=[0,8] | c int range=[1,8]"],
        ["a.py", "def show(grid):\n    print(grid)\ndef findShortest(grid, k, memo=None):\n    return k\n", "grid = [[7,7]], k = 2",
         "findShortest int | grid int[][] rows=[1,20] cols=[1,20] values=[7] | k int range=[1,8]"],
        ["a.php", "<?php\nfunction f($grid) { return $grid; }", "[['a','a']]",
         "f char[][] | grid char[][] rows=[1,20] cols=[1,20] values=[a]"],
        ["a.txt", "def f(grid):\n    return []\n", "[[7,7]]\nOutput: []\n[[7,7]]\nOutput: [[true]]",
         "f bool[][] ?compare=any-order | grid int[][] rows=[1,20] cols=[1,20] values=[7]"],
    ]);
}

#[test]
fn an_entry_is_chosen_by_name_in_any_case_style() {
    let code = "def by_rows(grid):\n    return 0\ndef by_cols(grid):\n    return 1\n";
    let with = |entry| drafted("a.py", code, "[[7,7]]", entry);
    assert_eq!(
        with(None),
        "a.py: several functions may be the entry: by_rows(grid) at line 1, by_cols(grid) at line 3\n\
         Choose one with --entry NAME."
    );
    assert!(with(Some("byCols")).starts_with("by_cols int |"));
    assert_eq!(with(Some("f")), "a.py: it has no function called f, only by_rows(grid), by_cols(grid)");
}

#[test]
#[rustfmt::skip]
fn what_no_problem_can_have_is_an_error_at_its_place() {
    let (one, two) = ("def f(grid):\n    return 0\n", "def f(grid, k):\n    return 0\n");
    check(&[
        ["a.py", "print(1)\n", "[[1]]", "a.py: no function with parameters was found: give a source file, or name the function with --entry NAME"],
        ["a.java", "class A {\n  double f(int[][] g) { return 0; }\n}", "[[1]]", "a.java: line 2: f(g) is declared with floating-point numbers, which a problem cannot have"],
        ["a.py", one, "", "cases.txt: it holds no case for f(grid)"],
        ["a.py", one, "grid = [1,2]", "cases.txt: line 1, column 8: `grid` is of the type int[], but the first argument must be a grid: int[][], char[][] or string[]"],
        ["a.py", one, "[[1]]\n[[0.5]]", "cases.txt: line 2, column 1: `grid` has 0.5, but numbers must be whole, and fit 64 bits"],
        ["a.py", one, "[[1]]\n[['a']]", "cases.txt: line 2, column 1: `grid` is [[\"a\"]], but of the type int[][] in the case at line 1, column 1"],
        ["a.py", one, "[[1]]\nOutput: 1\n[[1]]\nOutput: [1]", "cases.txt: line 3, column 1: the answer is [1], but of the type int in the case at line 1, column 1"],
        ["a.py", one, "[['a',\n'é']]", "cases.txt: line 2, column 1: the cell at row 0, column 1 is \"é\", but must be one printable ASCII character"],
        ["a.py", one, "[[4294967296]]", "cases.txt: line 1, column 3: the cell at row 0, column 0 is 4294967296, but must be a 32-bit integer"],
        ["a.py", two, "[[1]]", "cases.txt: line 1, column 1: this case has no k"],
        ["a.py", two, "[[1]] [5,6,7]", "cases.txt: line 1, column 1: `k` is of the type int[], which no argument can have here: after the grid come numbers, cells, places in the grid, strings, lists of strings, and grids of its shape"],
        ["a.py", two, "[['a','b']] ['a','a']", "cases.txt: line 1, column 1: a problem file cannot describe f(grid, k) with this case: `k` must have 1 to 8 words, all different"],
        ["a.py", "def f(grid):\n    print(1)\n", "[[1]]\nOutput: 1", "cases.txt: line 1, column 1: the answer is 1, but f(grid) returns nothing, so it must be the grid after the call"],
    ]);
}
