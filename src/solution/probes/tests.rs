use crate::judge::guided::Sites;
use std::path::Path;

use super::*;
use crate::solution::find::{Found, find};

fn instrumented(name: &str, text: &str, detail: Detail) -> (String, Sites) {
    let Found::Solutions(found) = find(Path::new(name), text) else { panic!("no solution in {text}") };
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
fn an_operand_with_an_effect_is_not_evaluated_twice() {
    let text =
        "function colorBorder(g, r, c, p) { return [g.pop() > 1, r++ > 2, g[c++] > 3, c == null, c == 'M'] }";
    let (counted, sites) = instrumented("a.js", text, Detail::Comparisons);
    assert!(sites.comparisons.len() == 1 && counted.contains("compare(1, (r), (2))"), "{counted}");
}

#[test]
fn numbers_are_read_in_any_spelling() {
    let text = "fn color_border(g: G, r: i32, c: i32, p: i32) -> G { f(1_000, 0x1F, 7usize, 2.5, x1); g }";
    let Found::Solutions(found) = find(Path::new("a.rs"), text) else { panic!() };
    assert_eq!(numbers(&found[0].own_code()), [7, 31, 1000].into());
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
