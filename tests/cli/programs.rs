//! Whole programs, which read a case on standard input.

use serde_json::{Value, json};

use crate::support::{BRIEFLY, Place, column, fixture, has, text_of};

/// A right body for the problem of `programs/runs.toml`, which leaves the answer in `runs`.
const COUNTS: &str = "runs = sum(len(input().replace('.', ' ').split()) for _ in range(rows))";

fn python(before: &str, after: &str) -> String {
    format!("import sys\nrows = int({before}.split()[0])\n{COUNTS}\n{after}\n")
}

/// A folder with that problem as `p.toml`, on grids of up to these sides.
fn with_problem([rows, cols]: [usize; 2], more_keys: &str) -> Place {
    let sides = format!("rows = [1, {rows}]\ncols = [1, {cols}]");
    let problem = text_of("programs/runs.toml").replace("rows = [1, 30]\ncols = [1, 30]", &sides);
    let place = Place::new();
    place.write("p.toml", format!("{more_keys}\n{problem}")).write("runs.py", text_of("programs/runs.py"));
    place
}

fn result_for<'a>(results: &'a [Value], file: &str) -> &'a Value {
    results.iter().find(|result| result["path"].as_str().unwrap().ends_with(file)).expect(file)
}

#[test]
fn a_brute_force_and_a_sample_give_a_shrunk_input_in_two_commands() {
    if !has(&["python", "c"]) {
        return;
    }
    let place = Place::new();
    place
        .write("brute.py", text_of("programs/runs.py"))
        .write("fast.c", text_of("programs/runs.c").replace("c < 1", "c < 2"))
        .write("sample.in", "2 3\r\n#.#\r\n.##")
        .write("sample.ans", "3\r\n");
    let draft = place.run(&["init", "brute.py", "--case", "sample.in"]).exits(0).stdout;
    place.write("p.toml", draft.replace("[1, 5]", "[1, 3]"));
    let ran = place.run(&["check", "--problem=p.toml", "fast.c", "--save=found"]).exits(1);
    assert!(
        ran.stdout.contains("Input:\n1 2\n##\n  Expected output:\n  | 1\n  Its output:\n  | 2\n"),
        "{}",
        ran.stdout
    );
    let saved = std::fs::read_dir(place.path("found")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(
        ["in", "ans"].map(|end| std::fs::read_to_string(saved.with_extension(end)).unwrap()),
        ["1 2\n##\n", "1\n"]
    );

    place
        .write("sample.ans", "4\n")
        .run(&["gen", "--problem=p.toml"])
        .exits(2)
        .says("the example at sample.in");
}

#[test]
fn gen_writes_pairs_that_are_read_back() {
    if !has(&["python"]) {
        return;
    }
    let place = with_problem([4, 4], "");
    place.run(&["gen", "--problem=p.toml", "-n3", "--save=tests"]).exits(0);
    let answers = ["001", "002", "003"].map(|name| place.read(&format!("tests/{name}.ans"))).concat();
    assert_eq!(place.run(&["solve", "--problem=p.toml", "tests"]).exits(0).stdout, answers);
    place.run(&["init", "runs.py", "--case=tests"]).exits(0).says("examples = \"tests\"");
    place.run(&["gen", "--problem=p.toml", "--seed=1", "--save=tests"]).exits(2).says("holds another test");
    place
        .write("tests/002.in", "2 2\n##\n#\n")
        .run(&["solve", "--problem=p.toml", "tests"])
        .exits(2)
        .says("002.in: line 3");
}

#[test]
fn init_finds_the_usual_layouts() {
    let place = Place::new();
    for (input, keys) in [
        ("2\n2 3\n.#.\nS.E\n1 2\nSE\n", r#"input = "1\n{rows} {cols}\n{grid}""#),
        ("3\n1 2 3\n4 5 6\n7 8 9\n", r#"input = "{rows}\n{grid}""#),
        ("3 2\n..#\n#..\n0 0\n", r#"input = "{cols} {rows}\n{grid}\n0 0""#),
        ("2 3 7\n1 -2 3\n4 5 6\n", r#"input = "{rows} {cols} {k}\n{grid}""#),
        ("2 3\n010\n110\n2 3\n", "separator = \"\" base = 1"),
        ("2 2\n0 1\n1 0\n0 1\n", "base = 0"),
    ] {
        place
            .write("a.py", "print(input())")
            .write("a.in", input)
            .run(&["init", "a.py", "--case=a.in"])
            .exits(0)
            .says(keys);
    }
    place
        .write("a.in", "hello world\n3\n")
        .run(&["init", "a.py", "--case=a.in"])
        .exits(2)
        .says("no grid was found");
}

#[test]
fn each_way_to_misbehave_is_named_and_white_space_is_no_fault() {
    if !has(&["python"]) {
        return;
    }
    let right = |after| python("input()", after);
    let programs = [
        (
            "loose.py",
            right("print('log', file=sys.stderr); print('', runs, end=' \\r\\n\\r\\n ')"),
            "pass",
            "",
        ),
        ("unflushed.py", right("out = open(1, 'w'); out.write(str(runs))"), "pass", ""),
        ("leaves_a_file.py", right("open('seen', 'x'); print(runs)"), "pass", ""),
        ("post.md", format!("Mine:\n\n```python\n{}```\n", right("print(runs)")), "pass", ""),
        ("prompt.py", python("input('Enter rows: ')", "print(runs)"), "wrong", "the prompt \"Enter rows:\""),
        ("silent.py", right(""), "wrong", "prints nothing"),
        ("waits.py", right("print(runs); input()"), "crash", "waits for more input"),
        (
            "spins.py",
            right("print(runs)\nwhile not sys.stdin.readline(): pass"),
            "timeout",
            "waits for more input",
        ),
        ("status.py", right("print(runs); sys.exit(3)"), "crash", "exits with status 3"),
        ("endless.py", right("while True: print(runs)"), "timeout", "prints without end"),
        ("broken.py", right("print(runs"), "compile-error", "does not compile"),
    ];
    let place = with_problem([1, 2], "time_limit = 0.3");
    programs.iter().for_each(|(name, code, ..)| _ = place.write(&format!("all/{name}"), code));
    let results = place.check(&["all", "--problem=p.toml", BRIEFLY]);
    for (name, _, verdict, cause) in programs {
        let result = result_for(&results, name);
        assert!(
            result["verdict"] == verdict && result["diagnosis"].as_str().unwrap_or("").contains(cause),
            "{result:#}"
        );
    }
}

#[test]
fn either_form_is_judged_and_the_result_says_which() {
    if !has(&["python"]) {
        return;
    }
    let function = |answer: &str| format!("def countRuns(grid):\n    return {answer}\n");
    let (right, program) = (
        function("sum(len(''.join(row).replace('.', ' ').split()) for row in grid)"),
        python("input()", "print(runs)"),
    );
    let place = with_problem([1, 3], "entry = \"countRuns\"\nanswer = \"int\"");
    place
        .write("all/a.py", &right)
        .write("all/b.py", &program)
        .write("all/c.py", right.clone() + "print(input())")
        .write("all/d.py", function("7") + &program);
    let results = place.check(&["all", "--problem=p.toml", BRIEFLY]);
    assert_eq!(column(&results, "verdict"), json!(["pass", "pass", "pass", "pass"]));
    assert_eq!(column(&results, "form"), json!(["function", "program", "function", "program"]));
    assert_eq!(place.check(&["all/c.py", "--problem=p.toml", "--only=program"])[0]["verdict"], "wrong");

    place.write("more/a.py", "def main():\n    print(input())\n");
    place.run(&["check", "more", "--problem=p.toml"]).exits(2).says("nothing that calls that code");
    place.run(&["check", "all/b.py"]).exits(2).says("unjudged").says("a problem file with a [program] table");
}

#[test]
fn a_script_is_explained_and_a_sample_is_judged() {
    if !has(&["python"]) {
        return;
    }
    let (place, wrong) = (with_problem([1, 3], ""), text_of("programs/runs.py").replace("c - 1", "c - 2"));
    let sample = json!({"task_id": "runs", "completion": format!("```python\n{wrong}```\nRun it:\n```sh\npython a.py\n```")});
    let results =
        place.write("s.jsonl", sample.to_string()).check(&["s.jsonl", "--problem=p.toml", "--explain"]);
    assert_eq!(
        results[0]["counterexample"]["program"],
        json!({"input": "1 2\n##\n", "expected": "1\n", "actual": "2\n"})
    );
    assert_eq!(results[0]["explanation"]["lines"][0]["line"], 9);
    assert!(results[0]["explanation"]["patch"].as_str().unwrap().contains("row[c - 1]"));
}

#[test]
fn a_checker_gets_the_output_as_a_string() {
    if has(&["python"]) {
        let place = with_problem([1, 2], "checker = \"checker.py\"");
        place
            .write(
                "checker.py",
                "def isRight(grid, answer):\n    return answer.split()[-1] == str(int('#' in grid[0]))",
            )
            .write("all/a.py", python("input()", "print('é'); print(runs)"))
            .write("all/b.py", python("input()", "print(runs); print('é')"));
        assert_eq!(
            column(&place.check(&["all", "--problem=p.toml", BRIEFLY]), "verdict"),
            json!(["pass", "wrong"])
        );
    }
}

/// Each fixture keeps its count where a second case in the same process would find it.
#[test]
#[ignore = "needs every toolchain"]
fn every_language_starts_afresh_for_each_case() {
    if !has(&[]) {
        return;
    }
    let check = |sides| {
        let place = with_problem(sides, "");
        for path in std::fs::read_dir(fixture("programs")).unwrap().map(|entry| entry.unwrap().path()) {
            let wrong =
                std::fs::read_to_string(&path).unwrap().replace("c < 1", "c < 2").replace("C < 1", "C < 2");
            place.write(
                &format!("all/{}", path.file_name().unwrap().display()),
                wrong.replace("< c 1", "< c 2"),
            );
        }
        let results = place.check(&["all", "--problem=p.toml"]);
        assert_eq!(results.len(), 17);
        results
    };
    // The fault needs two columns.
    for result in check([2, 1]) {
        assert!(result["verdict"] == "pass" && result["lines_never_run"].is_array(), "{result:#}");
    }
    for result in check([1, 2]) {
        let texts = &result["counterexample"]["program"];
        assert!(
            texts["input"] == "1 2\n##\n" && texts["actual"].as_str().unwrap().trim() == "2",
            "{result:#}"
        );
    }
}

#[test]
#[ignore = "needs g++, Rust and Java"]
fn programs_are_built_as_their_authors_build_them() {
    if !has(&["python", "cpp", "rust", "java"]) {
        return;
    }
    let reads =
        "#include <cstdio>\n#include \"count.h\"\nint main() { char row[9]; scanf(\"%*d %*d %s\", row);";
    let place = with_problem([1, 2], "");
    place
        .write("all/count.h", "int count(const char *row);")
        .write("all/count.cpp", "#include \"count.h\"\nint count(const char *row) { return row[0] == 35 || row[1] == 35; }")
        .write("all/parts.cpp", format!("#include <windows.h>\n{reads} printf(\"%d\", count(row)); }}"))
        .write("all/overrun.cpp", format!("{reads} printf(\"%d\", count(new char[1]())); }}"))
        .write("all/crate.rs", "use proconio::input;\nfn main() { input! { h: usize }; println!(\"{}\", h); }")
        .write("all/Main.java", "class Main { public static void main(String[] a) { Game.play(); } }")
        .write("all/Game.java", "class Game { static void play() { java.util.Scanner in = new java.util.Scanner(System.in); for (;;) in.next(); } }");
    let results = place.check(&["all", "--problem=p.toml", BRIEFLY]);
    assert_eq!(results.len(), 4);
    for (name, verdict, words) in [
        ("parts.cpp", "pass", "without the headers that are not here"),
        ("overrun.cpp", "crash", "heap-buffer-overflow"),
        ("crate.rs", "skipped", "proconio"),
        ("Main.java", "crash", "waits for more input"),
    ] {
        let result = result_for(&results, name);
        assert!(result["verdict"] == verdict && result.to_string().contains(words), "{result:#}");
    }
}
