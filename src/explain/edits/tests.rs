use std::path::Path;

use crate::solution::find::{Found, find};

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
    let Found::Solutions(found) = find(Path::new(file), &solution(wrong)) else { panic!("{wrong}") };
    let (text, edits) = (found[0].text(), super::all(&found[0].own_code(), found[0].language));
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
