use serde_json::json;

use super::*;

const PYTHON: &str = "class Solution:\n    def colorBorder(self, grid, row, col, color):\n        \
    if 0 < row and (col // 2):\n            grid[row][col] = color\n        return grid\n";
const JAVA: &str = "class Solution {\n    public int[][] colorBorder(int[][] g, int r, int c, int k) {\n        \
    g[r][c] = k;\n        return g;\n    }\n}\n";
const CPP: &str = "class Solution {\npublic:\n    \
    vector<vector<int>> colorBorder(vector<vector<int>>& g, int r, int c, int k) {\n        \
    if (r<c && c > 0) g[r][c] = k;\n        return g;\n    }\n};\n";

fn find(path: &Path, text: &str) -> Found {
    super::find(path, text, crate::solution::sought_in_tests())
}

fn candidates(name: &str, text: &str) -> Vec<Candidate> {
    match find(Path::new(name), text) {
        Found::Solutions(candidates) => candidates,
        _ => Vec::new(),
    }
}

/// Each solution as `language:line`, with `!` if its code is broken.
fn found(name: &str, text: &str) -> String {
    let describe = |candidate: &Candidate| {
        let is_sound = damage::is_sound(&candidate.language.grammar.parse(candidate.text()));
        format!("{}:{}{}", candidate.language.name, candidate.line, if is_sound { "" } else { "!" })
    };
    candidates(name, text).iter().map(describe).collect::<Vec<_>>().join(" ")
}

/// The lines of the only solution's code that are not empty.
fn code(name: &str, text: &str) -> String {
    let [candidate] = &candidates(name, text)[..] else { panic!("not one solution in {text}") };
    candidate.text().lines().filter(|line| !line.trim().is_empty()).flat_map(|line| [line, "\n"]).collect()
}

fn escaped(code: &str) -> String {
    code.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[test]
fn prose_round_code_is_dropped() {
    let remarks = [
        "Notes:\n  1. Line 5 checks the bounds (first).\n  2. It's quick\n",
        "my second try\nfor each cell we look at the neighbours\n",
        "Time: O(m * n)\nO(1) space, if the stack is free\n",
        "Input: grid = [[1,1],\n [1,2]], row = 0\nOutput:\n[[3,3],[3,2]]\n",
        "1034. Coloring A Border\nhttps://leetcode.com/problems/coloring-a-border/?tab=1\n",
        "思路：深度优先搜索。\n",
        "Ideas\n  - fast\n",
        "=== Attempt 1 ===\ncolorBorder() uses a queue\n",
    ];
    for (remark, solution) in remarks.iter().flat_map(|remark| [PYTHON, JAVA, CPP].map(|code| (remark, code)))
    {
        assert_eq!(code("notes", &format!("{remark}\n{solution}\n{remark}")), solution, "{remark}");
    }
    assert_eq!(code("a.txt", &format!("Mine:\n\n{}\nDone.", textwrap::indent(PYTHON, "    "))), PYTHON);
}

#[test]
fn attempts_keep_their_languages_and_lines() {
    assert_eq!(found("a.txt", &format!("Two\n=====\n{PYTHON}\n-----\n{PYTHON}")), "python:4 python:11");
    assert_eq!(
        found("a.txt", &format!("Java\n{JAVA}In C++:\n{CPP}---\n{PYTHON}")),
        "java:3 cpp:11 python:18"
    );
    let unclosed = JAVA.replace("    }\n", "");
    assert_eq!(found("a.txt", &format!("{unclosed}=====\n{JAVA}")), "java:2! java:8");
}

#[test]
fn broken_code_stays_broken_under_any_name() {
    let broken = [
        ("java", format!("{JAVA}}}\n")),
        ("java", JAVA.replace("\n}\n", "\n}}\n")),
        ("java", format!("import java.util.*\n{JAVA}")),
        ("cpp", format!("using namespace std\n{CPP}")),
        ("cpp", CPP.replace("= k;", "= = k;")),
        ("py", format!("improt os\n{PYTHON}")),
        ("py", format!("STEPS = [1, 2\n{PYTHON}")),
        ("py", format!("{PYTHON}print(1 +)\n")),
        ("py", PYTHON.replace("class", "Class")),
        ("py", PYTHON.replace("2):", "2)")),
        ("py", PYTHON.replace("        return", "Now hand it back\n        return")),
    ];
    for (extension, text) in broken {
        for name in [format!("a.{extension}"), "a".to_owned(), "a.txt".to_owned()] {
            assert!(found(&name, &text).ends_with('!'), "{name}: {text}");
            assert_eq!(code(&name, &text), text);
            assert!(!candidates(&name, &text)[0].is_cut_off, "{text}");
        }
    }
}

#[test]
fn another_language_is_not_taken_for_broken_code() {
    let swift = "class Solution {\n    func colorBorder(_ g: [[Int]], _ r: Int, _ c: Int, _ k: Int) -> [[Int]] {\n        \
        return g\n    }\n}\n";
    let scala = "object Solution {\n  def colorBorder(g: Array[Array[Int]], r: Int, c: Int, k: Int) = {\n    g\n  }\n}\n";
    assert_eq!([found("a", swift), found("a.txt", scala)], ["", "scala:2"]);
}

#[test]
fn only_code_that_stops_short_is_cut_off() {
    for (name, whole, end) in
        [("a.py", PYTHON, "(col"), ("a.py", PYTHON, "row and"), ("a.java", JAVA, "= k;")]
    {
        let text = &whole[..whole.find(end).unwrap() + end.len()];
        assert!(candidates(name, text)[0].is_cut_off, "{text}");
    }
    assert!(!candidates("a.py", &PYTHON.replace("2):", "2:"))[0].is_cut_off);
    assert!(!candidates("a.java", &JAVA.replace("    }\n", ""))[0].is_cut_off);
}

#[test]
fn only_damaged_code_is_called_damaged() {
    assert_eq!(found("a.java", &format!("// classSolution\n{JAVA}")), "java:3");
    assert_eq!(found("a.py", &format!("'''\nclassSolution\n'''\n{PYTHON}")), "python:5");
    assert!(matches!(find(Path::new("a.java"), &JAVA.replace(' ', "")), Found::Mangled { .. }));
}

#[test]
fn a_plug_ins_header_is_dropped_only_if_it_is_broken() {
    let marked = format!("# @lc code=start\n{PYTHON}# @lc code=end\n");
    assert_eq!(code("a.py", &format!("# Example: 'one' +\n  'two'\n{marked}")), PYTHON);
    assert!(code("a.py", &format!("import os\n{marked}")).starts_with("import os"));
}

#[test]
fn write_ups_are_read_as_their_authors_meant() {
    let closed_early = format!("```python\n{}```\nThen:\n```java\n{JAVA}```\n", PYTHON.trim_end());
    assert_eq!(found("a.md", &closed_early), "python:3 java:10");
    assert_eq!(found("a.md", &format!("<!-- old\n```py\n{PYTHON}```\n-->\n```java\n{JAVA}```")), "java:12");
    assert_eq!(found("a.md", &format!("Old: <!--\n{PYTHON}-->\n")), "");
    assert_eq!(found("a.md", &format!("Write `<!--`.\n```py\n{PYTHON}```\na --> b")), "python:4");
    assert_eq!(found("a.md", &format!("# Mine\n\n<pre>\n{}</pre>\n", escaped(CPP))), "cpp:6");
    assert_eq!(code("a.md", &format!("<pre><code>{CPP}</code></pre>\n")), CPP);
}

#[test]
fn pages_give_the_code_that_they_show() {
    let each_line = |template: &str| -> String {
        let line = |(index, line): (usize, &str)| {
            template.replace('N', &index.to_string()).replace('@', &escaped(line).replace("  ", "&nbsp; "))
        };
        PYTHON.lines().enumerate().map(line).collect()
    };
    let pages = [
        format!("<pre><code class='language-python'>{}</code></pre>", each_line("<span class=k>@</span>\n")),
        format!("<pre>{}</pre>", each_line("<span class='linenos'>N</span>@<br>")),
        format!("<pre>{}</pre>", each_line("<span class='line'><span class='ln'>N</span>@</span>\n")),
        format!("<table>{}</table>", each_line("\n  <tr>\n    <td>N</td>\n    <td>@</td>\n  </tr>")),
        format!("<div>{}</div>", each_line("\n  <div class='view-line'>@</div>")),
        format!("<div>{}</div>", each_line("<pre class='CodeMirror-line'>@</pre>")),
        format!("<table><tr><td><pre>1\n2</pre></td><td><pre>{}</pre></td></tr></table>", each_line("@\n")),
        format!("<p>{}</p>", each_line("@<br>\n")),
        format!("<!-- <pre>{JAVA}</pre> --><textarea>{}</textarea>", each_line("@\n")),
    ];
    for page in pages {
        assert_eq!(
            code("a.html", &format!("<h1>Border</h1><p>See <code>colorBorder</code>.</p>{page}")),
            PYTHON,
            "{page}"
        );
    }
    assert_eq!(found("saved", &format!("<html>\n<body>\n<pre>\n{}</pre>", escaped(JAVA))), "java:5");
}

fn notebook(language: &str, cells: &[&str]) -> String {
    let cell =
        |code: &&str| json!({"cell_type": "code", "source": code.split_inclusive('\n').collect::<Vec<_>>()});
    let cells: Vec<_> = cells.iter().map(cell).collect();
    format!("{:#}", json!({"cells": cells, "metadata": {"kernelspec": {"language": language}}}))
}

#[test]
fn notebooks_give_their_sound_cells() {
    let timed = format!("%%time\n{PYTHON}");
    let cells = ["!pip list\nimport os", "%%bash\nls -l", "what ( is", &timed, "Solution().colorBorder()"];
    let text = notebook("python", &cells);
    assert_eq!(code("a.ipynb", &text), format!("pass\nimport os\npass\n{PYTHON}"));
    let line = text.lines().position(|line| line.contains("def colorBorder")).unwrap() + 1;
    assert_eq!(found("a.ipynb", &text), format!("python:{line}"));

    assert_eq!(
        found("a.ipynb", &notebook("python", &[&PYTHON.replace("2):", "2)"), PYTHON])),
        "python:7! python:17"
    );
    assert_eq!(code("a.ipynb", &notebook("java", &[JAVA, "new Solution().colorBorder(g, 0, 0, 1)"])), JAVA);
    assert_eq!(code("a.ipynb", &notebook("python", &[&format!("%%writefile a.cpp\n{CPP}")])), CPP);
    assert!(matches!(find(Path::new("a.ipynb"), &text[..text.len() - 9]), Found::Refused(_)));
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |depth| format!("{PYTHON}x = {}1{}\n", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(found("a.py", &nested(MAX_NESTING)), "python:2");
    assert!(matches!(find(Path::new("a.py"), &nested(MAX_NESTING + 1)), Found::Refused(_)));
    assert_eq!(found("a.py", &format!("{PYTHON}# {}", "(".repeat(2 * MAX_NESTING))), "python:2");
    let page = "<div>".repeat(MAX_NESTING + 1) + PYTHON;
    assert!(matches!(find(Path::new("a.html"), &page), Found::Refused(_)));
}

#[test]
fn more_solutions_than_the_limit_are_refused() {
    assert_eq!(candidates("a.py", &PYTHON.repeat(MAX_SOLUTIONS_IN_BLOCK)).len(), MAX_SOLUTIONS_IN_BLOCK);
    assert!(matches!(find(Path::new("a.py"), &PYTHON.repeat(MAX_SOLUTIONS_IN_BLOCK + 1)), Found::Refused(_)));
}

#[test]
fn a_write_up_may_have_any_number_of_blocks() {
    let count = MAX_SOLUTIONS_IN_BLOCK + 1;
    let found = candidates("a.md", &format!("```py\n{PYTHON}```\n").repeat(count));
    let last = &found[count - 1];
    assert_eq!(last.code.trim_end(), PYTHON.trim_end());
    assert!(last.text().lines().nth(last.line - 1).unwrap().contains("def colorBorder"));
}

#[test]
fn a_body_without_braces_goes_on_after_a_line_that_ends_in_one() {
    for last in ["cells.each { |r, c| grid[r][c] = color }", "cells.each { |cell|\n    p cell\n  }", "a = 1;"]
    {
        let ruby = format!("def color_border(grid, row, col, color)\n  {last}\n  grid\nend\n");
        assert_eq!(code("a.txt", &format!("Here is my homework:\n\n{ruby}\nThanks\n")), ruby);
    }
}

#[test]
fn a_cell_may_await_outside_a_function() {
    let waiting = "async def load():\n    await other()\n";
    let cells = [PYTHON, "for url in urls:\n    page = await get(url)", &format!("{waiting}await load()")];
    let expected = format!("{PYTHON}for url in urls:\n    page = get(url)\n{waiting}load()\n");
    assert_eq!(code("a.ipynb", &notebook("python", &cells)), expected);
}

#[test]
fn prose_is_dropped_round_code_without_braces_or_keywords() {
    let erlang = "-define(STEPS,\n  [1]).\ncolor_border(G, R, _, _) ->\n  case R of\n    0 -> G;\n    _ -> f(G)\n  end.\nf(G) -> G.\n";
    let racket = "(define (color-border g r c k) ; a smile :)\n  (f '((0 1)) (list #\\( '(1 0))))\n";
    for solution in [erlang, racket] {
        let text =
            format!("Here's my solution:\n{solution}This runs in O(n) time, if there are any cells.\n");
        assert_eq!(code("a.txt", &text).trim(), solution.trim());
    }
}

#[test]
fn an_attempt_with_the_wrong_types_is_still_found() {
    for (name, text) in [
        ("a.cpp", "class Solution {\npublic:\n  void updateBoard(string& s, int at) { s[at] = 0; }\n};"),
        (
            "a.java",
            "class A {\n  void updateBoard(char[][] b, int click) {}\n  void play() { updateBoard(null, 0); }\n}",
        ),
        ("a.go", "func updateBoard(b string, at int) bool { return b[at] == 'M' || b[at] == 'E' }"),
        ("a.py", "def updateBoard(b, c):\n    return b\ndef main():\n    updateBoard(*load())\n"),
        (
            "a.py",
            "def colorBorder(g, r, c, k):\n    return g\ndef show():\n    print(colorBorder([[1]], 0, 0, 2))\n",
        ),
    ] {
        assert_eq!(candidates(name, text).len(), 1, "{text}");
    }
}

#[test]
fn what_a_note_quotes_is_dropped_and_what_it_declares_is_kept() {
    let note = "My first try failed on\ngrid =\n[[1,2],\n[2,2]]\nrow = 0, col = 1\ndfs(x, y) -> edge (\nif seen continue\n";
    for (name, solution) in [("a.py", PYTHON), ("a.java", JAVA), ("a.cpp", CPP), ("a.txt", JAVA)] {
        assert_eq!(code(name, &format!("{note}{solution}{note}")), solution, "{name}");
    }
    let table = "SIDES = [\n    1,\n]\nfor side in (2, 3):\n    SIDES.append(side)\n";
    assert_eq!(code("a.py", &format!("{note}{table}{PYTHON}")), format!("{table}{PYTHON}"));
    assert_eq!(found("a.py", &format!("{note}def helper(:\n    pass\n{PYTHON}")), "python:11!");
}

#[test]
fn a_second_file_below_the_first_is_left_out_but_a_stray_import_is_not() {
    let kotlin = "class Solution {\n    fun colorBorder(g: Array<IntArray>, r: Int, c: Int, k: Int): Array<IntArray> {\n        return g\n    }\n}\n";
    let import = "import java.util.*\n";
    assert_eq!(
        code("a.kt", &format!("{kotlin}{import}class Solution {{\n    fun other() = 0\n}}\n")),
        kotlin
    );
    assert!(code("a.kt", &format!("{kotlin}{import}")).contains(import));
    let racket = "#lang racket\n(define (color-border g r c k) g)\n";
    assert_eq!(code("a.rkt", &format!("#lang racket\n(define (other a) a)\n{racket}")), racket);
}
