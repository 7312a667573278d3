use crate::judge::guided::Sites;
use std::path::Path;

use super::*;
use crate::solution::find::{Found, find, tagged};

fn instrumented(name: &str, text: &str, detail: Detail) -> (String, Sites) {
    let Found::Solutions(found) = find(Path::new(name), text, crate::solution::sought_in_tests()) else {
        panic!("no solution in {text}")
    };
    let (text, sites) =
        instrument(&found[0].own_code(), &found[0].text(), &found[0].language.probing, detail);
    (text.trim_end().replace("gridfuzz_", ""), sites)
}

#[test]
fn python_counts_a_compound_statement_in_its_head() {
    let text = "def colorBorder(g, r, c, p):\n  if 0 <= r < len(g): g[r][c] = p\n  return g\ndef unused():\n  return 1";
    let (counted, sites) = instrumented("a.py", text, Detail::Comparisons);
    let test = "(step(0) and ((compare(1, (0), (r)) and compare(4, (r), (len(g))) and (0 <= r < len(g)))))";
    assert_eq!(counted.lines().nth(1).unwrap(), format!("  if {test}: step(7); g[r][c] = p"));
    assert_eq!(sites.statements.iter().map(|statement| statement.line).collect::<Vec<_>>(), [2, 2, 3]);
}

#[test]
fn a_lone_statement_gets_braces_and_a_write_is_reported_after_it() {
    let text = "function colorBorder(g, r, c, p) { if (g[r][c]) g[r][c] = p; else return }";
    let expected = "function colorBorder(g, r, c, p) { step(0); if ((cell(0, (r), (c), (0)) && (g[r][c]))) \
        { step(1); g[r][c] = p;; cell(1, (r), (c), (g[r][c])); } else { step(2); return } }";
    assert_eq!(instrumented("a.js", text, Detail::Cells).0, expected);
}

#[test]
fn nothing_comes_between_a_loop_macro_and_its_body() {
    let text = "G colorBorder(G g, int r, int c, int p) { rep(i, r) { f(i); } if (p) rep(j, c) f(j); }";
    let (counted, _) = instrumented("a.cpp", text, Detail::Statements);
    assert!(counted.contains("rep(i, r) { step(") && counted.contains("(p) rep(j, c) f(j);"), "{counted}");
}

#[test]
fn an_operand_with_an_effect_is_not_evaluated_twice() {
    let text =
        "function colorBorder(g, r, c, p) { return [g.pop() > 1, r++ > 2, g[c++] > 3, c == null, c == 'M'] }";
    let (counted, sites) = instrumented("a.js", text, Detail::Comparisons);
    assert!(sites.comparisons.len() == 1 && counted.contains("compare(1, (r), (2))"), "{counted}");
}

#[test]
fn numbers_are_read_in_any_spelling() {
    let text = "fn color_border(g: G, r: i32, c: i32, p: i32) -> G { f(1_000, 0x1F, 7usize, 2.5, x1); g }";
    let Found::Solutions(found) = find(Path::new("a.rs"), text, crate::solution::sought_in_tests()) else {
        panic!()
    };
    assert_eq!(numbers(&found[0].own_code()), [7, 31, 1000].into());
}

#[test]
fn constants_are_worked_out_in_each_language() {
    let (min, max) = (i64::from(i32::MIN), i64::from(i32::MAX));
    let examples: &[(&str, &str, &[i64])] = &[
        (
            "py",
            "f(-2**31 + 69, x - 5, -7, 1e9, 2.5, 0xFF, '#', 'ab')",
            &[min + 69, 5, -7, 1_000_000_000, 255, 35],
        ),
        ("py", "f(9**99, 1 // 0, x.pow(3))", &[9, 99, 1, 0, 3]),
        ("c", r"int a[] = {-3, INT_MAX / 2, 1 << 31, '\0'};", &[-3, max / 2, 1 << 31, min, 0]),
        (
            "cpp",
            "int a = std::numeric_limits<int>::min() + 1, b = static_cast<int>(1e9) + 7;",
            &[min + 1, 1_000_000_007],
        ),
        (
            "java",
            "int a = (int) 1e9 + 7, b = Integer.MIN_VALUE + 69, c = 'a' + 1;",
            &[1_000_000_007, min + 69, 97, 1],
        ),
        ("c", "#define MARK 0x3f3f3f3f // odd\n#define LOW (INT_MIN + 2)\n", &[0x3f3f_3f3f, min + 2]),
        ("cpp", "#define STEP 1234\n#define MARK (STEP - 1)\nint low = -MARK;", &[1234, 1, 1233, -1233]),
        ("js", "const SHIFT = 29, MARK = ~(1 << SHIFT) - 12", &[29, 1, 12, !(1 << 29) - 12]),
        (
            "py",
            "class A:\n  BIG = 10**9 + 9\n  def f(self): return -self.BIG",
            &[1_000_000_009, -1_000_000_009],
        ),
        ("rs", "const HIGH: i32 = 500; const LOW: i32 = -HIGH - 7;", &[500, 7, -507]),
        ("cs", "int a = int.MaxValue - 1;", &[max - 1]),
        ("js", "f(Math.pow(2, 30), (1 << 20) | 1)", &[1 << 30, (1 << 20) + 1]),
        ("go", "var a = math.MinInt32 + 2", &[min + 2]),
        ("rs", "fn f() { g(i32::MAX - 3, 10i32.pow(4), b'x'); }", &[max - 3, 10_000, 120]),
        ("kt", "val a = f(Int.MIN_VALUE, 1 shl 30)", &[min, 1 << 30]),
        ("scala", "val a = Int.MaxValue / 2", &[max / 2]),
        ("dart", "var a = 100 + 20 - 3;", &[117]),
        ("php", "<?php $a = -10 ** 3;", &[-1000]),
        ("rb", "a = 1_000 * 3", &[3000]),
        ("ex", "f(?a, 2 ** 10)", &[97, 1024]),
        ("erl", "f() -> {$a, 16#FF, 1 bsl 9}.", &[97, 255, 512]),
        ("rkt", r"(f (- (expt 2 31) 1) -4 #\a)", &[max, -4, 97]),
    ];
    for &(tag, text, values) in examples {
        let code = tagged(tag).unwrap().grammar.parse(text.to_owned());
        assert_eq!(constants(&code), values.iter().copied().collect(), "{text}");
    }
}

#[test]
fn guards_and_patterns_get_no_probes() {
    let text = "color_border([H | _], R, C, _) when R < C -> case H of 1 -> R =< C + 1 end.";
    let expected = "color_border([H | _], R, C, _) when R < C -> begin probes:step(0), case H of 1 -> \
        begin probes:step(1), begin probes:compare(2, R, C + 1), R =< C + 1 end end end end.";
    assert_eq!(instrumented("a.erl", text, Detail::Comparisons).0, expected);
}

#[test]
fn a_chain_of_comparisons_is_measured_pair_by_pair_and_data_is_left_alone() {
    let text = "(define (color-border g r c p) (list '(if a b) (< -1 r (f c)) (= r c p)))";
    let (counted, sites) = instrumented("a.rkt", text, Detail::Comparisons);
    assert!(counted.contains("'(if a b) (begin (gridfuzz-compare 1 -1 r) (< -1 r (f c)))"), "{counted}");
    assert_eq!((sites.statements.len(), sites.comparisons.len()), (1, 3));
}

#[test]
fn a_write_through_a_reference_is_reported_with_its_cell() {
    let text = "G colorBorder(G g, int r, int c, int p) { for (auto& line : g) for (auto& v : line) v = p; \
        int& own = g[r][c]; own = p; for (auto v : g[0]) v = p; }";
    let (counted, sites) = instrumented("a.cpp", text, Detail::Cells);
    assert!(counted.contains("cell(0, (&line - &g[0]), (&v - &line[0]), (v))"), "{counted}");
    assert!(counted.contains("cell(1, (r), (c), (own))") && sites.cells.len() == 2, "{counted}");
}

#[test]
fn the_header_of_a_local_function_is_no_statement() {
    let text = "class A { int[][] ColorBorder(int[][] g, int r, int c, int p) {\nreturn F();\nint[][] F() {\nreturn g;\n} } }";
    let (_, sites) = instrumented("a.cs", text, Detail::Comparisons);
    assert_eq!(Vec::from_iter(sites.statements.iter().map(|statement| statement.line)), [2, 4]);
}
