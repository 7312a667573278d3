//! C, C++, Go and Rust: libraries, newer syntax and sanitizers.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::support::{Place, Ran, has};

// These return the grid as it came, so `wrong` shows that they were built and run, and costs little.

pub fn c(before: &str, body: &str) -> String {
    format!(
        "{before}\nint** colorBorder(int** g, int m, int* n, int r, int c, int color, int* returnSize, int** sizes) {{\n\
         {body}\n*returnSize = m; *sizes = n; return g;\n}}\n"
    )
}

pub fn cpp(before: &str, body: &str) -> String {
    format!(
        "{before}\nclass Solution {{\npublic:\n\
         vector<vector<int>> colorBorder(vector<vector<int>>& g, int r, int c, int color) {{\n{body}\nreturn g;\n}}\n}};\n"
    )
}

pub fn go(before: &str, body: &str) -> String {
    format!(
        "{before}\nfunc colorBorder(g [][]int, r int, c int, color int) [][]int {{\n{body}\nreturn g\n}}\n"
    )
}

pub fn rust(before: &str, body: &str) -> String {
    format!(
        "{before}\nimpl Solution {{\n\
         pub fn color_border(g: Vec<Vec<i32>>, r: i32, c: i32, color: i32) -> Vec<Vec<i32>> {{\n{body}\ng\n}}\n}}\n"
    )
}

fn result(place: &Place, name: &str, source: &str, variables: &[(&str, &str)]) -> Value {
    let mut command = place.write(name, source).command(&["check", "--json", name]);
    Ran::of(command.envs(variables.iter().copied())).json()["results"][0].clone()
}

#[track_caller]
fn gives(verdict: &str, name: &str, source: &str) -> Value {
    let result = result(&Place::new(), name, source, &[]);
    assert_eq!(result["verdict"], verdict, "{source}\n{result:#}");
    result
}

#[track_caller]
fn fails_to_compile(name: &str, source: &str) {
    let result = gives("compile-error", name, source);
    let details = result["details"].as_str().unwrap();
    assert!(details.starts_with(&format!("{name}:")) && !details.contains("gridfuzz"), "{details}");
}

#[track_caller]
fn notes(result: &Value, text: &str) {
    assert!(result["notes"].to_string().contains(text), "{result:#}");
}

#[test]
fn c_is_skipped_only_for_what_the_compiler_misses() {
    if !has(&["c"]) {
        return;
    }
    gives("wrong", "a.c", &c("#include <sys/param.h>\n#include \"absent.h\"", "m = MAX(m, 0);"));
    fails_to_compile("a.c", &c("#include <stdbool.h>\n#include \"uthash.h\"", "m = nothing;"));
    fails_to_compile("a.c", &c("#include \"absent.h\"", "m = m"));
    fails_to_compile("a.c", &c("#include \"absent.h\"", "m = colour;"));
    fails_to_compile("a.c", &c("#include \"absent.h\"", "m = abs(nothing);"));
    fails_to_compile("a.c", &c("#ifdef LOCAL\n#include \"absent.h\"\n#endif", "visit(g);"));
    notes(&gives("skipped", "a.c", &c("#include \"absent.h\"", "visit(g);")), "absent.h");
}

#[test]
fn cpp_is_skipped_only_for_what_the_compiler_misses() {
    if !has(&["cpp"]) {
        return;
    }
    fails_to_compile("a.cpp", &cpp("// ranges::to\n#include <print>", "if (r) { c = rwo;"));
}

#[test]
fn a_solution_that_answers_through_user_out_is_judged_by_its_entry() {
    if !has(&["cpp"]) {
        return;
    }
    let early = "int early = [] { ofstream out(\"user.out\"); exit(0); return 0; }();";
    notes(&gives("wrong", "a.cpp", &cpp(early, "")), "user.out");
}

#[test]
fn headers_are_read_from_the_folder_of_the_one_that_includes_them() {
    if !has(&["c"]) {
        return;
    }
    let place = Place::new();
    place.write("lib/outer.h", "#include \"inner.h\"\nenum { TWO = ONE + 1 };");
    place.write("lib/inner.h", "#include \"outer.h\"\n#include \"absent.h\"\nenum { ONE = 1 };");
    let with = |body| result(&place, "a.c", &c("#include \"lib/outer.h\"", body), &[]);
    assert_eq!(with("r = TWO;")["verdict"], "wrong");
    notes(&with("r = THREE;"), "absent.h");
}

#[test]
fn go_is_skipped_only_for_what_the_compiler_misses() {
    if !has(&["go"]) {
        return;
    }
    gives("wrong", "a.go", &go("package main; import (\"os\"); func main() { os.Exit(1) };", ""));
    notes(
        &gives("skipped", "a.go", &go("import \"example.com/grids\"", "grids.Fill(g)")),
        "example.com/grids",
    );
    fails_to_compile("a.go", &go("import \"container/queue\"", "queue.New()"));
    fails_to_compile("a.go", &go("import \"example.com/absent\"", "r = rwo"));
}

#[test]
fn rust_is_skipped_only_for_what_the_compiler_misses() {
    if !has(&["rust"]) {
        return;
    }
    let place = Place::new();
    let empty = place.temporary().display().to_string();
    let no_crates = [("CARGO_HOME", empty.as_str()), ("GRIDFUZZ_CACHE", empty.as_str())];
    let with = |body| result(&place, "a.rs", &rust("use itertools::Itertools;", body), &no_crates);
    notes(&with("g.iter().tuples::<(_, _)>();"), "cargo add itertools");
    assert_eq!(with("g.lenght();")["verdict"], "compile-error");
    fails_to_compile("a.rs", &rust("use crate::util::*;", "if r > 0 {"));
    fails_to_compile("a.rs", &rust("use crate::util::*;", "near(rwo);"));
    fails_to_compile("a.rs", &rust("use crate::util::far;", "near(r);"));
    notes(&gives("skipped", "a.rs", &rust("use crate::util::*;", "near(r);")), "crate::util::*");
}

#[test]
#[ignore = "in the language matrix"]
fn a_number_that_does_not_fit_is_shown_as_it_was_returned() {
    if !has(&["c", "cpp", "go", "rust", "dart"]) {
        return;
    }
    let in_c =
        "long long** colorBorder(int** g, int m, int* n, int r, int c, int k, int* size, int** sizes) {
        static long long row[] = {1, 1LL << 32}, *rows[] = {row}; static int two = 2;
        *size = 1; *sizes = &two; return rows; }";
    let in_cpp = "auto colorBorder(vector<vector<int>>& g, int r, int c, int k) {
        return set<pair<int, double>>{{1, 1LL << 32}}; }";
    let in_go = "func colorBorder(g [][]int, r, c, k int) [][2]int { return [][2]int{{1, 1 << 32}} }";
    let in_rust =
        "fn color_border(g: Vec<Vec<i32>>, r: i32, c: i32, k: i32) -> Vec<(u64, u64)> { vec![(1, 1 << 32)] }";
    let in_dart = "colorBorder(g, r, c, k) => [[1, 1 << 32]];";
    for (name, source) in
        [("a.c", in_c), ("a.cpp", in_cpp), ("a.go", in_go), ("a.rs", in_rust), ("a.dart", in_dart)]
    {
        let result = gives("wrong", name, source);
        assert_eq!(result["counterexample"]["actual"], json!([[1, 1_i64 << 32]]), "{result:#}");
    }
}

#[test]
fn a_sanitizer_that_does_not_start_is_left_out_with_a_note() {
    if !has(&["c"]) {
        return;
    }
    // A compiler whose sanitized programs die before any other code of theirs runs.
    let compiler = "#!/bin/sh\n\
        case \"$*\" in *-fsanitize*driver.c*) \
        echo '__attribute__((constructor(1))) static void die(void) { __builtin_trap(); }' >>driver.c;; esac\n\
        exec cc \"$@\"\n";
    let place = Place::new();
    let path = place.write("bin/broken-cc", compiler).path("bin/broken-cc");
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
    let result = result(&place, "a.c", &c("", ""), &[("GRIDFUZZ_CC", path.to_str().unwrap())]);
    assert_eq!(result["verdict"], "wrong", "{result:#}");
    notes(&result, "AddressSanitizer does not work here");
}
