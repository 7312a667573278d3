//! Python, JavaScript, TypeScript, Ruby and PHP: libraries, modules and versions.

use std::process::Command;

use serde_json::Value;

use crate::support::{Place, Ran, has, skip};

const PYTHON: &str = "TOP
def colorBorder(grid, row, col, color):
    FIRST
    own, out, todo, seen = grid[row][col], [list(line) for line in grid], [(row, col)], {(row, col)}
    for r, c in todo:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if not (0 <= y < len(grid) and 0 <= x < len(grid[0])) or grid[y][x] != own:
                out[r][c] = color
            elif (y, x) not in seen:
                seen.add((y, x))
                todo.append((y, x))
    return out
";

const JAVASCRIPT: &str = "TOP
function colorBorder(grid, row, col, color) {
  FIRST;
  const own = grid[row][col], out = grid.map((line) => [...line]), seen = new Set([row * 64 + col]);
  for (const key of seen) {
    const [r, c] = [key >> 6, key & 63];
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (grid[y]?.[x] !== own) out[r][c] = color;
      else seen.add(y * 64 + x);
    }
  }
  return out;
}
";

const RUBY: &str = "TOP
def color_border(grid, row, col, color)
  FIRST
  out, todo, seen = grid.map(&:dup), [[row, col]], Set[[row, col]]
  todo.each do |r, c|
    [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].each do |y, x|
      if y < 0 || x < 0 || grid.dig(y, x) != grid[row][col] then out[r][c] = color
      elsif seen.add?([y, x]) then todo << [y, x] end
    end
  end
  out
end
";

const PHP: &str = "<?php TOP
function colorBorder($grid, $row, $col, $color) {
    FIRST;
    [$out, $todo, $seen] = [$grid, [[$row, $col]], [$row * 64 + $col => 1]];
    while ([$r, $c] = array_pop($todo)) {
        foreach ([[$r - 1, $c], [$r + 1, $c], [$r, $c - 1], [$r, $c + 1]] as [$y, $x]) {
            if (($grid[$y][$x] ?? 0) !== $grid[$row][$col]) $out[$r][$c] = $color;
            elseif (!isset($seen[$y * 64 + $x])) [$seen[$y * 64 + $x], $todo[]] = [1, [$y, $x]];
        }
    }
    return $out;
}
";

/// A right solution with code at the top of its file and first in its body; its verdict; and what its
/// result must say.
type Variant<'a> = (&'a str, &'a str, &'a str, &'a str);

pub fn solution(extension: &str, top: &str, first: &str) -> String {
    let template = match extension {
        "py" => PYTHON,
        "rb" => RUBY,
        "php" => PHP,
        _ => JAVASCRIPT,
    };
    template.replace("TOP", top).replace("FIRST", first)
}

fn replay(place: &Place, extension: &str, variants: &[Variant], configure: impl Fn(&mut Command)) {
    let mut faults = Vec::new();
    for (top, first, expected, words) in variants {
        let file = format!("own/solution.{extension}");
        let result = place.write(&file, solution(extension, top, first)).replay(&file, &configure);
        if result["verdict"] != *expected || !result.to_string().contains(words) {
            let [verdict, notes, details] = ["verdict", "notes", "details"].map(|key| &result[key]);
            faults.push(format!("{top:?}, {first:?}: {verdict} {notes} {details}, not {expected} {words:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn judged(language: &str, extension: &str, beside: &[(&str, &str)], variants: &[Variant]) {
    if has(&[language]) {
        let place = Place::new();
        beside.iter().for_each(|(name, text)| _ = place.write(name, text));
        replay(&place, extension, variants, |_| {});
    }
}

#[test]
fn python_says_which_reading_it_judged() {
    const OLD: &str = "class Old(object): pass";
    let variants = &[
        (OLD, "assert 1 / 2 == 0.5", "pass", "read as Python 3"),
        (OLD, "row = row * 2 / 2; assert 1.0 / 2 == 0.5; col /= 1", "pass", "read as Python 2"),
        (
            OLD,
            "(range(2) + {1: 2}.keys() + zip([1], [2])).sort(cmp=lambda a, b: 0)",
            "pass",
            "read as Python 2",
        ),
        ("print 'x', 10L <> 2", "assert {1: 2}.iteritems().next() == (1, 2)", "pass", "read as Python 2"),
        ("from __future__ import division", "assert len(xrange(2)) / 4 == 0.5", "pass", "read as Python 2"),
        ("print 'x'", "color += 1", "wrong", "it fails as written too"),
        ("", "row = row * 2 / 2", "crash", "TypeError"),
        ("class New(object): size: int", "row = row * 2 / 2", "crash", "TypeError"),
    ];
    if has(&["python"]) {
        replay(&Place::new(), "py", variants, |_| {});
        replay(&Place::new(), "py", variants, |command| _ = command.env("GRIDFUZZ_PYTHON2", "absent"));
    }
}

#[test]
fn python_2_7_runs_what_no_translation_can() {
    let report = Place::new().run(&["doctor", "python"]);
    if !report.stdout.contains("GRIDFUZZ_PYTHON2=") {
        return skip("Python 2.7 is not installed");
    }
    judged(
        "python",
        "py",
        &[],
        &[
            ("print 'x'", "assert 1 < 'a' and None < 0; exec 'row += 0'", "pass", "run by Python 2.7"),
            ("print 'x'", "deque(xrange(2)).pop(); grid[9]", "crash", "solution.py:"),
            ("# coding: gbk\nprint 'x' # 雷", "pass", "pass", "run by Python 2.7"),
            ("print 'x'", "return [[2.0]]", "wrong", "2.0"),
            ("from functools import lru_cache; print 'x'", "lru_cache(None)", "pass", "translated"),
        ],
    );
}

#[test]
fn python_skips_only_for_what_is_missing() {
    judged(
        "python",
        "py",
        &[],
        &[
            ("", "array.array('b'), loads(dumps(mean([1]))), StringIO(), timedelta(maxsize % 2)", "pass", ""),
            ("", "itertools.bached", "crash", "AttributeError"),
            ("from absent import *", "neighbours(row)", "skipped", "absent"),
            ("from absent import *", "len(gird)", "crash", "NameError"),
            ("from .absent import WALL", "color += row == WALL", "skipped", "needs absent"),
        ],
    );
}

#[test]
fn python_imports_the_modules_beside_it() {
    let beside = [
        ("own/helpers.py", "from tools.deep import one\ndef fail():\n    return [][one]\n"),
        ("own/tools/__init__.py", ""),
        ("own/tools/deep.py", "from . import deeper\none = deeper.ONE\n"),
        ("own/tools/deeper.py", "ONE = 1\n"),
        ("own/broken.py", "\ndef f(:\n"),
        ("common.py", "TWO = 2\n"),
    ];
    judged(
        "python",
        "py",
        &beside,
        &[
            (
                "from helpers import *\nfrom ..common import TWO\nimport broken",
                "assert one + 1 == TWO",
                "pass",
                "",
            ),
            ("from own.tools import deep", "assert deep.one == 1", "pass", ""),
            ("from . import helpers", "helpers.fail()", "crash", "at own/helpers.py:3"),
            ("import solution\nclass Base(solution.Base): pass", "Base()", "pass", ""),
            ("count = 1\nfrom helpers import *", "color *= count", "pass", ""),
            ("from helpers import absent", "absent()", "crash", "ImportError"),
            ("import broken", "broken.f()", "compile-error", "own/broken.py:2"),
        ],
    );
}

#[test]
fn python_finds_the_users_own_packages() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let base = place.path("base");
    let mut ask = Command::new("python3");
    let folder =
        Ran::of(ask.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", &base)).exits(0).stdout;
    place.write(&format!("{}/installed.py", folder.trim()), "ONE = 1");
    let variant = ("import installed", "assert installed.ONE == 1", "pass", "");
    replay(&place, "py", &[variant], |command| _ = command.env("PYTHONUSERBASE", &base));
}

#[test]
fn javascript_skips_only_for_what_is_missing() {
    judged(
        "javascript",
        "js",
        &[],
        &[
            ("", "new Queue.Queue([1]).dequeue(), _.times(2)", "pass", ""),
            ("class Stack { own() {} }\nvar Heap = 1;", "new Stack().own(), Heap.toFixed()", "pass", ""),
            ("Set.prototype.union ??= () => new Set();", "new Set().union(new Set())", "pass", ""),
            ("", "new Set().map((x) => x)", "crash", "TypeError"),
            ("const absent = require('./absent');", "new Stak()", "crash", "ReferenceError"),
        ],
    );
}

#[test]
fn javascript_imports_the_modules_beside_it() {
    let beside = [
        (
            "own/esm.mjs",
            "export * from './tools';\nexport const a = 1, b = 2;\nexport default () => null.x\n",
        ),
        ("own/tools/index.js", "const { c } = require('../../common.cjs');\nmodule.exports = { c };\n"),
        ("common.cjs", "exports.c = 3;"),
        ("own/data.json", "{\"d\": 4}"),
        ("own/broken.js", "\nfunction (\n"),
        ("node_modules/@datastructures-js/stack/index.js", "exports.Stack = class { real() {} };"),
    ];
    let imports = "import fail, { b as two, c } from './esm.mjs'; const { d } = require('./data');";
    judged(
        "javascript",
        "js",
        &beside,
        &[
            (imports, "color += two + c + d - 9", "pass", ""),
            (imports, "fail()", "crash", "own/esm.mjs:3"),
            ("const broken = require('./broken');", "broken()", "compile-error", "own/broken.js:2"),
            ("", "new Stack().real()", "pass", ""),
        ],
    );
}

#[test]
fn typescript_imports_modules_and_ignores_settings_above_the_cache() {
    if !has(&["typescript"]) {
        return;
    }
    let place = Place::new();
    let helpers =
        "export type Cell = number;\nexport const enum Step { One = 1 }\nexport default () => null.x;";
    place
        .write("own/helpers.ts", helpers)
        .write("tsconfig.json", "{")
        .write("package.json", r#"{"type": "module"}"#);
    let imports = "import fail, { Cell, Step } from './helpers.js';";
    let variants = [
        (imports, "color *= Step.One as Cell", "pass", ""),
        (imports, "fail()", "crash", "own/helpers.ts:3"),
    ];
    replay(&place, "ts", &variants, |command| _ = command.env("GRIDFUZZ_CACHE", place.path("cache")));
}

#[test]
fn ruby_skips_only_for_what_is_missing() {
    judged(
        "ruby",
        "rb",
        &[],
        &[
            ("", "grid.ceildiv(2)", "crash", "NoMethodError"),
            ("require_relative 'absent'", "neighbours(row)", "skipped", "absent"),
            ("require_relative 'absent'", "gird.size", "crash", "NameError"),
            ("require 'absent'", "unheard_of", "crash", "NameError"),
        ],
    );
}

#[test]
fn ruby_uses_an_installed_gem() {
    if !has(&["ruby"]) {
        return;
    }
    let place = Place::new();
    let specification = "Gem::Specification.new { |gem| gem.name = 'algorithms'; gem.version = '1.0' }";
    place.write("home/specifications/algorithms-1.0.gemspec", specification);
    place.write("home/gems/algorithms-1.0/lib/algorithms.rb", "require 'containers/stack'");
    place.write("home/gems/algorithms-1.0/lib/containers/stack.rb", "module Containers; Stack = Array; end");
    let variants = [
        ("", "Containers::Stack.new", "pass", ""),
        ("include Containers", "Stack.new", "pass", ""),
        ("", "Containers::Stak.new", "crash", "NameError"),
        ("include Containers", "Invented.new", "crash", "NameError"),
    ];
    replay(&place, "rb", &variants, |command| _ = command.env("GEM_HOME", place.path("home")));
}

#[test]
fn php_skips_only_for_what_is_missing() {
    judged(
        "php",
        "php",
        &[],
        &[
            ("require 'absent.php';", "neighbours($row)", "skipped", "absent.php"),
            ("", "bcad('1', '2')", "crash", "undefined function"),
        ],
    );
}

#[test]
#[ignore = "in the language matrix"]
fn a_hang_that_the_files_own_call_reaches_gets_a_board() {
    if !has(&["python", "javascript", "ruby", "php"]) {
        return;
    }
    let place = Place::new();
    for (extension, hang, demo) in [
        ("py", "while True: pass", "def main(): colorBorder([[1]], 0, 0, 2)\nmain()"),
        ("js", "for (;;) {}", "const answer = colorBorder([[1]], 0, 0, 2);"),
        ("rb", "loop {}", "p color_border([[1]], 0, 0, 2)"),
        ("php", "while (true) {}", "print_r(colorBorder([[1]], 0, 0, 2));"),
    ] {
        place.write(&format!("hang.{extension}"), solution(extension, "", hang) + demo);
    }
    let results = place.check(&[".", "--time-limit=100ms"]);
    let has_board = |result: &Value| result["verdict"] == "timeout" && result["counterexample"].is_object();
    assert!(results.len() == 4 && results.iter().all(has_board), "{results:#?}");
}

#[test]
fn solve_chooses_the_reading_that_is_right() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place
        .write("old.py", solution("py", "print 'old'", "row = row * 2 / 2"))
        .write("case.txt", "[[1,1]]\n0\n0\n7\n");
    place.run(&["solve", "case.txt", "--solution", "old.py"]).exits(0).says("7 7");
}
