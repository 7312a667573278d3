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
    let edits =
        super::small(&language.grammar.parse(text.to_owned()).seeking(sought), language, &Default::default());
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
        ("py", python, "f(land[m][n], '.')", "land[m][n] = '.'\n  f(land[m][n], '.')"),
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
}
