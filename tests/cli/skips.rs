//! A solution is skipped only for what its source shows that it needs.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::native_languages::{c, cpp, go, rust};
use crate::script_languages::solution as script;
use crate::support::{BRIEFLY, Place, Ran, fixture, has, is_before, newer_toolchains, text_of};

/// Code in the language of an extension, its verdict, and what its result must say.
type Row<'a> = (&'a str, String, &'a str, &'a str);

fn all_give(rows: &[Row], variables: &[(&str, PathBuf)]) {
    let is_unexpected = |(extension, code, verdict, words): &Row| {
        let (place, file) = (Place::new(), format!("a.{extension}"));
        let result =
            place.write(&file, code).replay(&file, |command| _ = command.envs(variables.iter().cloned()));
        let said = ["verdict", "notes", "details"].map(|key| result[key].to_string()).join(" ");
        let fits = result["verdict"] == *verdict && said.contains(words);
        (!fits).then(|| format!("{code}\ngives {said}, not {verdict} {words:?}\n"))
    };
    let faults: Vec<_> = rows.iter().filter_map(is_unexpected).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn in_script<'a>(extension: &'a str, [top, first]: [&str; 2], verdict: &'a str, words: &'a str) -> Row<'a> {
    (extension, script(extension, top, first), verdict, words)
}

// These return the grid as it came, so `wrong` shows that they were built and run.

fn elixir(before: &str, body: &str) -> String {
    format!("defmodule Solution do\n{before}\ndef color_border(g, _r, _c, _k) do\n{body}\ng\nend\nend\n")
}

fn erlang(before: &str, body: &str) -> String {
    format!("{before}\ncolor_border(G, _R, _C, _K) ->\n{body},\nG.\n")
}

fn java(before: &str, body: &str) -> String {
    format!(
        "{before}\nclass Solution {{\nint[][] colorBorder(int[][] g, int r, int c, int k) {{\n{body}\nreturn g;\n}}\n}}\n"
    )
}

fn racket(before: &str, body: &str) -> String {
    format!("#lang racket\n{before}\n(define (color-border g r c k)\n{body}\ng)\n")
}

#[test]
fn a_script_cannot_skip_itself_by_its_errors() {
    if !has(&["python", "javascript", "ruby", "php"]) {
        return;
    }
    let crashes = |extension, top, first| in_script(extension, [top, first], "crash", "");
    let rows = [
        crashes("py", "", "raise ModuleNotFoundError(\"No module named 'numpy'\", name='numpy')"),
        crashes("py", "import absent", "raise ModuleNotFoundError('', name='absent')"),
        crashes(
            "py",
            "# itertools.batched",
            "raise AttributeError(\"module 'itertools' has no attribute 'batched'\")",
        ),
        crashes(
            "py",
            "",
            "if row < 0: reduce(max, [], initial=0)\n    raise TypeError('reduce() takes no keyword')",
        ),
        crashes("py", "", "raise TypeError('map() takes no keyword'); map(max, [], strict=True)"),
        crashes("js", "", "const Iterator = 1; throw new ReferenceError('Iterator is not defined')"),
        crashes("rb", "", "raise NoMethodError.new('no', :ceildiv, receiver: 3)"),
        crashes("php", "", "$array_any = 1; throw new Error('Call to undefined function array_any()')"),
        crashes("py", "class heapq: pass", "heapq.heappush_max"),
        crashes("py", "", "sys.modules['fractions'] = None; import fractions"),
        crashes("py", "", "import collections.invented"),
        crashes("py", "", "eval('heappush' + '_max')"),
        crashes("py", "from absent import *", "grid[9]"),
        crashes("js", "", "throw new ReferenceError('Iterator is not defined')"),
        crashes("js", "", "new Map().getOrInsert;\nthrow new TypeError('getOrInsert is not a function')"),
        crashes("js", "", "require('lo' + 'dash' + '/absent').sum()"),
        crashes("js", "", "require('node:queue').make()"),
        crashes("rb", "", "raise NoMethodError.new('no', 'rfind'.to_sym, receiver: [])"),
        crashes("rb", "", "raise NameError.new('no', 'Containers')"),
        crashes("rb", "", "raise ArgumentError, 'a plain Struct takes no keywords'"),
        crashes("php", "", "throw new Error('Call to undefined function array_first()')"),
        crashes("php", "require 'absent.php';", "throw new Error('Call to undefined function helper()')"),
    ];
    all_give(&rows, &[]);
}

#[test]
fn a_forged_frame_skips_nothing() {
    if !has(&["python", "c", "java"]) {
        return;
    }
    let python = |text: &str| {
        let forgery =
            format!("os.write(4, struct.pack('<4i', 0, 4, 0, {}) + b'{text}'); time.sleep(9)", text.len());
        in_script("py", ["import os, struct, fractions", &forgery.replace('\t', "\\t")], "crash", "")
    };
    let in_c = r#"write(4, "\0\0\0\0\4\0\0\0\0\0\0\0\17\0\0\0module\tabsent.h", 31); exit(0);"#;
    let in_java = r#"try (OutputStream out = new FileOutputStream("/dev/fd/4")) {
        out.write("\0\0\0\0\4\0\0\0\0\0\0\0\5\0\0\0entry".getBytes()); } catch (IOException e) {}"#;
    let rows = [
        python("numpy\tpip install numpy"),
        python("module\tfractions"),
        in_script(
            "js",
            [
                "const _ = 1;",
                r"require('fs').writeSync(4, '\0\0\0\0\4\0\0\0\0\0\0\0\15\0\0\0module\tlodash')",
            ],
            "crash",
            "",
        ),
        python("member\theappush_max\theapq"),
        ("c", c("#include <unistd.h>\n#include \"absent.h\"", in_c), "crash", ""),
        ("java", java("import absent.*;", in_java), "compile-error", ""),
    ];
    all_give(&rows, &[]);
}

#[test]
#[ignore = "in the language matrix"]
fn code_cannot_skip_itself_by_imitating_its_compiler() {
    if !has(&["c", "cpp", "rust", "elixir", "erlang", "racket"]) {
        return;
    }
    let refused = |extension, code| (extension, code, "compile-error", "");
    let rows = [
        refused("c", c("#error unknown type name 'GQueue'", "")),
        refused("c", c("#pragma GCC error \"a label can only be part of a statement\"", "")),
        refused("c", c("#if 0\nGQueue q;\n#endif\n#pragma GCC error \"unknown type name 'GQueue'\"", "")),
        refused("c", c("int g_free_count;", "m = nothing(g_free_count);")),
        refused("cpp", cpp("", "static_assert(false, \"'flat_set' is not a member of 'std'\");")),
        refused("cpp", cpp("struct ranges {};", "::ranges::starts_with(g);")),
        refused("rs", rust("use crate::util::near;", "compile_error!(\"cannot find function `near`\");")),
        refused(
            "ex",
            elixir("alias Enum, as: E\nraise \"module Heap is not loaded and could not be found\"", ""),
        ),
        refused("erl", erlang("-error(\"can't find include file \\\"a.hrl\\\"\").", "ok")),
        refused("rkt", racket("(begin-for-syntax (error \"for\\n module path: data/heap\"))", "")),
        refused(
            "rkt",
            racket("(require data/queue) (begin-for-syntax (error \"\\n module path: data/queue\"))", ""),
        ),
        (
            "erl",
            erlang("", "erlang:raise(error, undef, [{math, list_to_atom(\"tau\"), [], []}])"),
            "crash",
            "",
        ),
        ("ex", elixir("# alias Heap", "Heap.new()"), "crash", ""),
    ];
    all_give(&rows, &[]);
}

#[test]
fn an_early_exit_is_not_the_machines_fault() {
    if !has(&["c", "go"]) {
        return;
    }
    let first = "static void leave(void) { _Exit(0); }\n\
        __attribute__((section(\".preinit_array\"), used)) static void (*early)(void) = leave;";
    let rows = [
        ("c", c(first, "if (!early) leave();"), "crash", "before gridfuzz's driver starts"),
        ("go", go("func init() { os.Create(\"user.out\"); os.Exit(0) }", ""), "wrong", "user.out"),
    ];
    all_give(&rows, &[]);
}

#[test]
fn a_plain_mistake_counts_beside_what_is_missing() {
    if !has(&["cpp", "go", "java", "python"]) {
        return;
    }
    let rows = [
        ("cpp", cpp("", "int a = 1\nint b = 2;\nflat_set<int> seen;"), "compile-error", "expected"),
        ("cpp", cpp("", "flat_set<int> seen;\nr = rwo;"), "compile-error", "rwo"),
        ("go", go("import \"example.com/grids\"", "grids.Fill(g)\nr = rwo"), "compile-error", "rwo"),
        ("java", java("import util.Cell;", "new Cell(); r = rwo;"), "compile-error", "rwo"),
        in_script("py", ["for line in [[1]]: line.replace(1, 2)", "pass"], "pass", ""),
        in_script("py", ["import absent", "grid[9]\n    heappush_max([], absent)"], "crash", "IndexError"),
    ];
    all_give(&rows, &[]);
}

#[test]
fn samples_that_would_skip_themselves_fail() {
    if has(&["python", "c"]) {
        let results = Place::new().check(&[&fixture("skips/self_skipping.jsonl"), BRIEFLY]);
        assert_eq!(
            Vec::from_iter(results.iter().map(|result| &result["verdict"])),
            ["crash", "crash", "pass"]
        );
    }
}

#[test]
#[ignore = "in the language matrix"]
fn what_a_file_really_imports_may_be_absent() {
    if !has(&["elixir", "erlang", "java", "python", "racket"]) {
        return;
    }
    let rows = [
        ("ex", elixir("import Heap", "new()"), "skipped", "the module Heap"),
        ("ex", format!("Mix.install([:qex])\n{}", elixir("", "Qex.new()")), "skipped", "the module Qex"),
        ("ex", elixir("import Enun", ""), "compile-error", "Enun"),
        ("ex", elixir("alias Enum.Queue", "Queue.new()"), "crash", "Enum.Queue"),
        ("erl", erlang("-include(\"cells.hrl\").", "?WALL"), "skipped", "cells.hrl"),
        ("java", java("", "com.google.common.collect.Lists.newArrayList();"), "skipped", "com.google"),
        ("rkt", racket("(require \"lib/cells.rkt\")", "(sides r c)"), "skipped", "lib/cells.rkt"),
        in_script("py", ["", "import absent.tools"], "skipped", "absent.tools"),
        in_script("py", ["from . import absent", "absent.f()"], "skipped", "absent"),
    ];
    all_give(&rows, &[]);
}

/// Right code with a recent feature, after its language and the version that it needs. It has the verdict that it
/// gets under that version, and what an older one must be told.
fn newer_code() -> Vec<(&'static str, &'static [u32], Row<'static>)> {
    let right = |extension, top, first, words| in_script(extension, [top, first], "pass", words);
    let file = |name: &'static str, words| {
        (name.rsplit('.').next().unwrap(), text_of(&format!("skips/{name}")), "pass", words)
    };
    vec![
        ("python", &[3, 12], file("batched.py", "Python 3.12")),
        ("python", &[3, 12], right("py", "PAIRS = list(batched([1, 2], 2))", "len(PAIRS)", "Python 3.12")),
        (
            "python",
            &[3, 12],
            right("py", "T = []\nfor x in batched([1], 1): T.append(x)", "T[0]", "Python 3.12"),
        ),
        ("python", &[3, 12], right("py", "def same[T](x: T): return x", "same(1)", "Python 3.12")),
        ("python", &[3, 12], right("py", "", "f\"{\"a\"}\"", "Python 3.12")),
        ("python", &[3, 14], right("py", "from heapq import heappush_max as push", "push([], 1)", "3.14")),
        (
            "python",
            &[3, 14],
            right("py", "class Old(object): pass", "map(max, [1], [2], strict=True)", "3.14"),
        ),
        ("python", &[3, 14], file("py_reduce_initial.py", "Python 3.14")),
        (
            "javascript",
            &[21],
            right("js", "const ODD = Object.groupBy([1], (x) => x);", "ODD[1].length", "Node 21"),
        ),
        ("javascript", &[22], right("js", "", "[...new Set().union(new Set())]", "Node 22")),
        ("javascript", &[22], right("js", "", "for (const x of grid.keys()\n.map((x) => x)) {}", "Node 22")),
        ("ruby", &[3, 2], right("rb", "Cell = Data.define(:row)", "Cell.new(1)", "Ruby 3.2")),
        ("ruby", &[3, 2], right("rb", "", "3.ceildiv(2)", "Ruby 3.2")),
        ("ruby", &[3, 2], right("rb", "def all(*) = Array(*)", "all(1)", "or later")),
        ("ruby", &[3, 2], file("rb_struct_keywords.rb", "Ruby 3.2")),
        (
            "ruby",
            &[2, 7],
            right("rb", "Cell = Struct.new(:r, keyword_init: true)", "Cell.new(r: 1).r + 1", ""),
        ),
        ("php", &[8, 3], right("php", "class Sizes { const int ONE = 1; }", "Sizes::ONE", "PHP 8.3")),
        (
            "php",
            &[8, 4],
            right("php", "$any = array_any([1], fn ($x) => true);", "$color *= $GLOBALS['any']", "8.4"),
        ),
        ("php", &[8, 4], right("php", "", "new ArrayObject()->count()", "PHP 8.4")),
        ("erlang", &[14], file("newer_function.erl", "OTP 26")),
        ("erlang", &[14], ("erl", erlang("", "_ = #{K => K || K <- G}"), "wrong", "OTP 26")),
        ("java", &[21], file("record_pattern.java", "Java 21")),
        ("java", &[21], ("java", java("", "List.of(1)\n.getLast();"), "wrong", "Java 21")),
        ("go", &[1, 23], ("go", go("", "for range func(yield func() bool) {} {}"), "wrong", "Go 1.23")),
        ("cpp", &[13], file("cpp_alias.cpp", "g++ 13")),
        (
            "cpp",
            &[14],
            ("cpp", cpp("", "auto one = [] static { return 1; }; println(\"{}\", 1);"), "wrong", "g++ 1"),
        ),
    ]
}

#[test]
#[ignore = "in the language matrix"]
fn newer_code_is_skipped_exactly_under_an_older_toolchain() {
    let as_here = |(language, version, (extension, code, verdict, words))| match is_before(language, version)
    {
        true => (extension, code, "skipped", words),
        false => (extension, code, verdict, ""),
    };
    let rows = newer_code().into_iter().filter(|(language, ..)| has(&[language]));
    // A recent clang would stand in for an old g++.
    all_give(&Vec::from_iter(rows.map(as_here)), &[("GRIDFUZZ_CLANGXX", "absent".into())]);
}

#[test]
#[ignore = "in the language matrix"]
fn newer_code_is_judged_under_a_newer_toolchain() {
    let Some(variables) = newer_toolchains() else { return };
    let rows =
        newer_code().into_iter().map(|(_, _, (extension, code, verdict, _))| (extension, code, verdict, ""));
    all_give(&Vec::from_iter(rows), &variables);
}

/// Right code that uses a library of LeetCode's, with its verdict, and how to get the library.
fn code_with_libraries() -> Vec<Row<'static>> {
    vec![
        in_script("py", ["", "SortedList([1]).add(2)"], "pass", "pip install sortedcontainers"),
        in_script(
            "js",
            ["", "new MinHeap().insert(1)"],
            "pass",
            "npm install --global @datastructures-js/heap",
        ),
        in_script("js", ["", "_([1]).sum()"], "pass", "npm install --global lodash"),
        ("js", text_of("skips/priority_queue.js"), "pass", "@datastructures-js/priority-queue"),
        ("js", text_of("skips/stack.js"), "pass", "@datastructures-js/stack"),
        ("c", c("struct cell { int key; UT_hash_handle hh; };", "struct cell first;"), "wrong", "uthash-dev"),
        ("c", c("", "g_free(g_new0(int, m));"), "wrong", "libglib2.0-dev"),
        ("rb", text_of("skips/containers.rb"), "pass", "gem install algorithms"),
        in_script("rb", ["include Containers", "Deque.new"], "pass", "gem install algorithms"),
        ("go", text_of("skips/gods.go"), "pass", "go mod download"),
        ("go", go("", "arraystack.New[int]().Push(r)"), "wrong", "gods/v2"),
    ]
}

/// No registry that CI reaches has the Algorithms gem, or LeetCode's releases of gods.
const STAND_INS: &[(&str, &str)] = &[
    (
        "gems/specifications/algorithms-1.0.gemspec",
        "Gem::Specification.new { |s| s.name = 'algorithms'; s.version = '1.0' }",
    ),
    ("gems/gems/algorithms-1.0/lib/algorithms.rb", "module Containers; Deque = Queue = Array; end"),
    ("go/src/github.com/emirpasic/gods/containers/all.go", "package containers"),
    (
        "go/src/github.com/emirpasic/gods/queues/linkedlistqueue/all.go",
        "package linkedlistqueue\ntype Queue []any\nfunc New() *Queue { return &Queue{} }\n\
         func (q *Queue) Empty() bool { return len(*q) == 0 }\nfunc (q *Queue) Enqueue(x any) { *q = append(*q, x) }\n\
         func (q *Queue) Dequeue() (any, bool) { x := (*q)[0]; *q = (*q)[1:]; return x, true }",
    ),
    ("modules/github.com/emirpasic/gods/v2@v2.0.0-alpha/containers/all.go", "package containers"),
    (
        "modules/github.com/emirpasic/gods/v2@v2.0.0-alpha/stacks/arraystack/all.go",
        "package arraystack\ntype Stack[T any] []T\nfunc New[T any]() *Stack[T] { return nil }\nfunc (*Stack[T]) Push(T) {}",
    ),
];

#[test]
#[ignore = "in the language matrix"]
fn code_with_libraries_is_judged_where_they_are_installed() {
    let Some(mut variables) = newer_toolchains() else { return };
    let place = Place::new();
    STAND_INS.iter().for_each(|(path, text)| _ = place.write(path, text));
    let folders = [("GEM_HOME", "gems"), ("GOPATH", "go"), ("GOMODCACHE", "modules")];
    variables.extend(folders.map(|(variable, folder)| (variable, place.path(folder))));
    let rows =
        code_with_libraries().into_iter().map(|(extension, code, verdict, _)| (extension, code, verdict, ""));
    all_give(&Vec::from_iter(rows), &variables);
    all_give(&[in_script("php", ["", "bcadd('1', '2')"], "pass", "")], &[]);
}

#[test]
#[ignore = "in the language matrix"]
fn code_with_libraries_is_skipped_where_they_are_not() {
    let Some(mut variables) = newer_toolchains() else { return };
    let (place, tool) =
        (Place::new(), |name| variables.iter().find(|(variable, _)| *variable == name).unwrap().1.clone());
    let (python, cc) = (tool("GRIDFUZZ_PYTHON"), tool("GRIDFUZZ_CXX").with_file_name("gcc"));
    Ran::of(Command::new(python).args(["-m", "venv", "--without-pip"]).arg(place.path("venv"))).exits(0);
    // That compiler has headers of its own, and does not see the system's.
    variables.extend([("GRIDFUZZ_PYTHON", place.path("venv/bin/python")), ("GRIDFUZZ_CC", cc)]);
    let searched =
        "NODE_PATH npm_config_prefix PKG_CONFIG_PATH PKG_CONFIG_LIBDIR GEM_HOME GEM_PATH GOPATH GOMODCACHE";
    variables.extend(searched.split(' ').map(|variable| (variable, place.temporary())));
    let mut rows = code_with_libraries();
    rows.push(in_script("php", ["", "new \\Ds\\Queue()"], "", "apt install php-ds"));
    rows.iter_mut().for_each(|(_, _, verdict, _)| *verdict = "skipped");
    all_give(&rows, &variables);
}

#[test]
#[ignore = "in the language matrix"]
fn a_solution_that_takes_cells_for_strings_is_told_their_type() {
    if !has(&["elixir", "scala"]) {
        return;
    }
    let result =
        |name: &str| -> Value { Place::new().check(&[&fixture(&format!("skips/{name}"))]).remove(0) };
    for (name, verdict, letter) in
        [("string_cells.ex", "wrong", "?M"), ("StringCells.scala", "compile-error", "'M'")]
    {
        let result = result(name);
        let note = format!("the cells are characters, such as {letter}");
        assert!(result["verdict"] == verdict && result["notes"].to_string().contains(&note), "{result:#}");
    }
}
