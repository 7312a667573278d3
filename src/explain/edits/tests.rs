use std::path::Path;

use crate::contract::{Parameter, Signature, Type};
use crate::solution::find::{Found, find, tagged};
use crate::solution::source::sought::Sought;

/// Whether some edit of the solution with `wrong` in its body has `right` there.
fn mends(file: &str, wrong: &str, right: &str) -> bool {
    let solution = |body: &str| match file {
        "a.py" => format!(
            "def colorBorder(g, r, c, p):\n  m, n = len(g), len(g[0])\n  {}\n  return g\n",
            body.replace('\n', "\n  ")
        ),
        _ => format!(
            "vector<vector<int>> colorBorder(vector<vector<int>>& g, int r, int c, int p) {{\n{body}\nreturn g;\n}}\n"
        ),
    };
    let Found::Solutions(found) = find(Path::new(file), &solution(wrong), crate::solution::sought_in_tests())
    else {
        panic!("{wrong}")
    };
    let (text, edits) =
        (found[0].text(), super::small(&found[0].own_code(), found[0].language, &Default::default()));
    edits.iter().any(|edit| edit.applied(&text, 0).trim_end() == solution(right).trim_end())
}

#[test]
fn each_kind_of_mistake_has_its_edit() {
    let mistakes = [
        ("a.py", "if r <= m: g[r][c] = p", "if r < m: g[r][c] = p"),
        ("a.py", "if c < m: g[r][c] = p", "if c < n: g[r][c] = p"),
        ("a.py", "if c < n: g[r][c] = p", "if 0 <= c < n: g[r][c] = p"),
        ("a.py", "g[r][c] == p", "g[r][c] = p"),
        ("a.py", "g[c][r] = p", "g[r][c] = p"),
        ("a.py", "g[r][c] = p", "g[r][c] = str(p)"),
        ("a.py", "s = [[0] * n] * m", "s = [[0] * n for _ in range(m)]"),
        ("a.py", "d = [(0, 1), (1, 0), (0, 1), (-1, 0)]", "d = [(0, 1), (1, 0), (0, -1), (-1, 0)]"),
        ("a.py", "d = [(0, 1), (1, 0), (0, -1)]", "d = [(0, 1), (1, 0), (0, -1), (-1, 0)]"),
        ("a.py", "while r:\n  r -= 1\n  f()", "while r:\n  r -= 1\nf()"),
        ("a.py", "while r:\n  f()\nr -= 1", "while r:\n  f()\n  r -= 1"),
        ("a.py", "if r:\n  f()", "if r:\n  f()\n  return g"),
        ("a.py", "f(r <= m)\nf(r <= m)", "f(r < m)\nf(r < m)"),
        ("a.py", "if r < m and c < n: f()", "if 0 <= r < m and 0 <= c < n: f()"),
        ("a.py", "s = set((r, c))", "s = set([(r, c)])"),
        ("a.py", "d = zip(r, c)", "d = list(zip(r, c))"),
        ("a.py", "s.add(f'{r}{c}')\nt = str(r) + str(c)", "s.add(f'{r},{c}')\nt = str(r) + \",\" + str(c)"),
        ("a.cpp", "if (g[r][c] && r < 2 && c < 2) f();", "if (r < 2 && c < 2 && g[r][c]) f();"),
        ("a.cpp", "static int k[9]; f(k);", "int k[9] = {0}; f(k);"),
        ("a.cpp", "p = p;", "this->p = p;"),
        ("a.cpp", "f(r, p, c);", "f(c, p, r);"),
        ("a.cpp", "int k; k++;", "int k = 0; k++;"),
        ("a.cpp", "if (r > 1) g[r][c] = p;", "if (c >= 0 && r > 1) g[r][c] = p;"),
        ("a.cpp", "if (r = 1) g[r][c] = p;", "if (r == 1) g[r][c] = p;"),
        ("a.cpp", "if (r) f(); h();", "if (r) { f(); h(); }"),
        ("a.cpp", "if (r) f();\nelse if (c) h();", "if (r) f();\nif (c) h();"),
        ("a.py", "if r: f()\nelif c: h()", "if r: f()\nif c: h()"),
        ("a.py", "if r: f()\nif c: h()", "if r: f()\nelif c: h()"),
        ("a.py", "if r == m or c == n: f()", "if r == m - 1 or c == n - 1: f()"),
        ("a.py", "s = [set()] * m", "s = [set() for _ in range(m)]"),
        ("a.cpp", "p--;", "p -= 2;"),
        ("a.cpp", "int i, j; f(g[i][i]);", "int i, j; f(g[i][j]);"),
    ];
    let unmended: Vec<_> =
        mistakes.iter().filter(|(file, wrong, right)| !mends(file, wrong, right)).collect();
    assert!(unmended.is_empty(), "{unmended:#?}");
}

#[test]
fn no_statement_is_moved_away_from_a_name_that_it_needs() {
    assert!(mends("a.cpp", "int k = 0; f(r);", "f(r); int k = 0;"));
    assert!(!mends("a.cpp", "int k = 0; f(k);", "f(k); int k = 0;"));
}

/// The texts that the edits make of a solution to a problem that is not built in.
fn edited(tag: &str, text: &str) -> Vec<String> {
    let parameters = vec![Parameter::new("land", Type::CHAR_GRID)];
    let sought = Sought::only(Signature::new(Default::default(), "solve", parameters, Type::INT));
    let language = tagged(tag).unwrap();
    let (code, clues) = (language.grammar.parse(text.to_owned()).seeking(sought), Default::default());
    let edits = [super::small(&code, language, &clues), super::larger(&code, language, &clues, &[])].concat();
    edits.iter().map(|edit| edit.applied(text, 0)).collect()
}

#[test]
fn the_usual_faults_of_other_problems_have_their_edits() {
    let python = "def solve(land):\n  m, n = len(land), len(land[0])\n  @\n";
    let java = "class A { int solve(char[][] land) { @ } }";
    let faults = [
        ("py", python, "return min(m, n)", "return max(m, n)"),
        ("py", python, "return m < n", "return m <= n"),
        ("py", python, "return m + n", "return m - n"),
        ("py", python, "return True", "return False"),
        ("py", python, "best = 0", "best = 1"),
        ("py", python, "best = float('inf')", "best = float('-inf')"),
        ("py", python, "d = [10**2] * n; f(100)", "d = [1000000000] * n; f(1000000000)"),
        ("py", python, "return f(m, n)", "return f(m, n) + 1"),
        ("py", python, "d[m][n] = d[m][n]", "d[m][n] = d[m - 1][n]"),
        ("py", python, "f(land[m][n])", "f(land[n][m])"),
        ("py", python, "f('#', '.', '#')", "f('#', '.', '.')"),
        ("py", python, "f('0')\n  h('0')", "f('O')\n  h('O')"),
        (
            "py",
            python,
            "f(land[m][n])\n  land[0][0] = '.'",
            "land[m][n] = '.'\n  f(land[m][n])\n  land[0][0] = '.'",
        ),
        ("py", python, "return m or n or f() or g()", "return m or g()"),
        ("py", python, "f(q.pop())", "f(q.pop(0))"),
        ("py", python, "k = 1\n  k = m", "k = 1\n  k = max(k, m)"),
        ("py", python, "return m", "return m * m"),
        ("py", python, "old = land[:]", "old = [line[:] for line in land]"),
        ("java", java, "return Integer.MIN_VALUE;", "return Integer.MAX_VALUE;"),
        ("java", java, "return -9999;", "return -1000000000;"),
        ("cs", java, "return Math.Max(a, b);", "return Math.Min(a, b);"),
        ("kt", "fun solve(land: G) { @ }", "for (i in 0 until n) f()", "for (i in 0 .. n) f()"),
        ("rb", "def solve(land)\n@\nend", "f(0..n)", "f(0...n)"),
        ("rkt", "(define (solve land) @)", "(min a b)", "(max a b)"),
        ("ex", "def solve(land), do: @", "f(?a, ?b)", "f(?b, ?b)"),
    ];
    let is_mended = |(tag, frame, wrong, right): &(&str, &str, &str, &str)| {
        edited(tag, &frame.replace('@', wrong)).contains(&frame.replace('@', right))
    };
    let unmended: Vec<_> = faults.iter().filter(|fault| !is_mended(fault)).collect();
    assert!(unmended.is_empty(), "{unmended:#?}");
}

#[test]
fn the_size_of_an_array_is_no_infinity() {
    let texts = edited("c", "int solve(char** land) { const int n = 50; int a[n], b[60]; return 70; }");
    let huge: Vec<_> = texts.iter().filter(|text| text.contains("1000000000")).collect();
    assert!(huge.len() == 1 && huge[0].contains("return 1000000000"), "{huge:#?}");
    let texts = edited("py", "def solve(land):\n  return [[0] * 9 for _ in range(9)]\n");
    let huge: Vec<_> = texts.iter().filter(|text| text.contains("1000000000")).collect();
    assert!(huge.len() == 2 && huge.iter().all(|text| text.contains("* 9 for _ in range(9)")), "{huge:#?}");
}

#[test]
fn a_missing_step_or_a_mistake_of_design_has_its_edit() {
    let search = "def solve(land):\n  def go(r, c):\n    if land[r][c]:\n      land[r][c] = 0\n      go(r + 1, c)\n      go(r, c + 1)\n  go(0, 0)\n";
    let paths = "class A {\n  int solve(char[][] land) {\n    return go(land, 0, 0);\n  }\n  int go(char[][] g, int r, int c) {\n    \
        if (g[r][c] == 0) return 0;\n    return go(g, r + 1, c);\n  }\n}\n";
    let lone = "def solve(land):\n  def go(r, c):\n    land[r][c] = 0\n  go(0, 0)\n";
    let undone = "def solve(land):\n  s = set()\n  def go(r, c):\n    s.add((r, c))\n    go(r, c)\n";
    let faults = [
        ("py", search, &["go(r, c + 1)\n      go(r - 1, c)\n      go(r, c - 1)\n"][..]),
        ("py", search, &["  before = [line[:] for line in land]\n", "if before[r][c]:"]),
        ("py", search, &["  seen = [[False]", "if seen[r][c]:\n        return\n      seen[r][c] = True\n"]),
        ("py", lone, &["= 0\n    go(r - 1, c)\n    go(r + 1, c)\n    go(r, c - 1)\n    go(r, c + 1)\n"]),
        ("py", undone, &["go(r, c)\n    s.remove((r, c))\n"]),
        (
            "java",
            paths,
            &["private int[][] known;", "if (known[r][c] != 0) return", "known[r][c] = go(g, r + 1, c);"],
        ),
    ];
    for (tag, text, pieces) in faults {
        assert!(
            edited(tag, text).iter().any(|text| pieces.iter().all(|piece| text.contains(piece))),
            "{pieces:?}"
        );
    }
}

#[test]
fn a_new_grid_is_put_into_the_given_one_only_where_that_is_the_answer() {
    let (text, language) = ("def solve(land):\n  land = land[::-1]\n", tagged("py").unwrap());
    for is_in_place in [true, false] {
        let parameters = vec![Parameter::new("land", Type::CHAR_GRID)];
        let signature = Signature::new(Default::default(), "solve", parameters, Type::CHAR_GRID);
        let sought = Sought::only(Signature { is_in_place, ..signature });
        let code = language.grammar.parse(text.to_owned()).seeking(sought);
        let edits = super::larger(&code, language, &Default::default(), &[]);
        let refills = |edit: &super::Edit| edit.applied(text, 0).contains("land[:] = land[::-1]");
        assert_eq!(edits.iter().any(refills), is_in_place);
    }
}

#[test]
fn no_edit_knows_what_a_click_on_a_mine_does() {
    let text =
        "def updateBoard(board, click):\n  if board[0][0] == 'M':\n    board[0][0] = 'B'\n  return board\n";
    let Found::Solutions(found) = find(Path::new("a.py"), text, crate::solution::sought_in_tests()) else {
        panic!()
    };
    let (code, language, clues) = (found[0].own_code(), found[0].language, Default::default());
    let edits = [super::small(&code, language, &clues), super::larger(&code, language, &clues, &[])].concat();
    assert!(edits.len() > 10 && edits.iter().all(|edit| !edit.applied(text, 0).contains('X')));
}
