//! What a run says about the files that it did not judge.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Place, Ran, eventually, has, python_running};

const SWIFT: &str = "class Solution {\n    func colorBorder(_ grid: [[Int]], _ row: Int, _ col: Int, _ color: Int) -> [[Int]] {\n        return grid\n    }\n}\n";

/// A place with a corpus of one border case, which a solution passes by changing nothing.
fn with_corpus() -> Place {
    let (place, input) = (Place::new(), json!({"grid": [[1]], "row": 0, "col": 0, "color": 1}));
    let entry = json!({"format": 1, "problem": "border", "input": input, "expected": [[1]]});
    place.write("corpus/a.json", entry.to_string());
    place
}

fn paths(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["path"].as_str().unwrap()).collect()
}

#[test]
fn every_attempt_in_a_folder_is_listed_and_nothing_else() {
    let (place, solution) = (Place::new(), python_running("pass"));
    let padding = "# padding\n".repeat(900_000);
    let listed = [
        ("./ann.swift", SWIFT.to_owned(), "--exec"),
        ("./bo.py", solution.replace("colorBorder", "colourBorder"), "defines colourBorder"),
        ("./cy.py", format!("{padding}{solution}"), "larger than the limit"),
        ("./di.py.bak", solution.clone(), ".bak"),
        ("./ed.tar.gz", String::new(), "archive"),
        ("./fay/solution.pdf", "%PDF".to_owned(), "document"),
    ];
    for (name, text, _) in &listed {
        place.write(name, text);
    }
    for name in
        ["vendor/a.zip", "zlib-1.3.tar.gz", "cases.json.gz", "a.jar", "syllabus.pdf", "a.png", "empty.py"]
    {
        place.write(name, "");
    }
    place.write("table.py", &padding).write("program", [0; 64]).write("README.md", "Write `colorBorder`.");
    std::os::unix::fs::symlink("absent.py", place.path("gus.py")).unwrap();

    let report = place.run(&["check", ".", "--json"]).exits(2).says("nothing to judge").json();
    let expected: Vec<_> = listed.iter().map(|(name, ..)| *name).chain(["./gus.py"]).collect();
    assert_eq!((paths(&report["unjudged"]), &report["results"]), (expected, &json!([])));
    for ((.., reason), attempt) in listed.iter().zip(report["unjudged"].as_array().unwrap()) {
        assert!(attempt["reason"].as_str().unwrap().contains(reason), "{attempt}");
    }
    place.run(&["check", "empty.py", "README.md"]).exits(2).says("it is empty").says("2 unjudged");
}

#[test]
fn every_format_lists_the_unjudged_and_strict_fails_on_them() {
    if !has(&["python"]) {
        return;
    }
    let place = with_corpus();
    place.write("class/a.py", python_running("pass"));
    let replay = ["replay", "corpus", "--solution", "class"];
    let run = |more: &[&str]| place.run(&[&replay, more].concat());
    assert_eq!(run(&["--strict", "--json"]).exits(0).json()["unjudged"], json!([]));

    place.write("class/<b>.swift", SWIFT);
    let mut in_ci = place.command(&[&replay[..], &["--html", "r.html", "--junit", "r.xml"]].concat());
    Ran::of(in_ci.env("GITHUB_ACTIONS", "true"))
        .exits(0)
        .says("1 solution: 1 pass; 1 unjudged")
        .says("::warning file=class/<b>.swift,line=1,title=unjudged::it is in Swift");
    let (page, xml) = (place.read("r.html"), place.read("r.xml"));
    assert!(page.contains("in Swift") && page.contains(".swift") && !page.contains("<b>.swift"), "{page}");
    assert!(
        xml.contains(r#"classname="class.a_py""#) && xml.contains(r#"<skipped message="it is in Swift"#),
        "{xml}"
    );

    run(&["--strict"]).exits(2).says("--strict");
    place.write("class/wrong.py", python_running("grid[0][0] = 9"));
    run(&["--strict"]).exits(1);
}

#[test]
fn replay_lists_a_solution_for_which_it_has_no_case() {
    if !has(&["python"]) {
        return;
    }
    let place = with_corpus();
    let replay = |more: &[&str]| place.run(&[&["replay", "corpus", "--solution", "."], more].concat());
    place.write("a.py", "def updateBoard(board, click):\n    return board\n");
    replay(&[]).exits(2).says("no reveal case");
    place.write("b.py", python_running("pass"));
    let report = replay(&["--json"]).exits(0).json();
    assert_eq!((paths(&report["results"]), paths(&report["unjudged"])), (vec!["./b.py"], vec!["./a.py"]));
    replay(&["--problem", "border", "--strict"]).exits(0);
}

#[test]
fn a_document_is_listed_where_it_stands_for_a_solution() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("ann/a.py", python_running("pass")).write("ann/report.pdf", "").write("bo/bo.docx", "");
    assert_eq!(paths(&place.run(&["check", ".", "--json"]).json()["unjudged"]), ["./bo/bo.docx"]);
}

#[test]
fn only_the_repositorys_own_ignore_files_hide_anything() {
    let place = Place::new();
    for name in ["loose/a.swift", "repo/src/a.swift", "repo/src/copy/a.swift"] {
        place.write(name, SWIFT);
    }
    place.write(".gitignore", "*.swift\n").write("config/git/ignore", "*.swift\n");
    place.write("repo/.git/HEAD", "").write("repo/.gitignore", "copy\n");
    let assert_finds = |folder: &str, file: &str| {
        let mut command = place.command(&["check", folder, "--json"]);
        let report = Ran::of(command.env("XDG_CONFIG_HOME", place.path("config"))).json();
        assert_eq!(paths(&report["unjudged"]), [file], "in {folder}");
    };
    assert_finds("loose", "loose/a.swift");
    assert_finds("repo", "repo/src/a.swift");
    assert_finds("repo/src", "repo/src/a.swift");
    assert_finds("repo/src/copy", "repo/src/copy/a.swift");
    place.write(".ignore", "*.swift\n");
    assert_finds("repo", "repo/src/a.swift");
}

#[test]
fn watch_keeps_the_unjudged_up_to_date() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place.write("a.swift", SWIFT);
    let log = std::fs::File::create(place.path("log")).unwrap();
    let mut command = place.command(&["check", ".", "--watch", "--json", "--html", "r.html"]);
    let mut child = command.stdout(log).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| place.read("log").ends_with('\n'));
    std::fs::remove_file(place.path("a.swift")).unwrap();
    eventually(|| place.read("log").matches('\n').count() >= 2);
    child.kill().unwrap();
    child.wait().unwrap();
    let count = |line| serde_json::from_str::<Value>(line).unwrap()["unjudged"].as_array().unwrap().len();
    assert_eq!(place.read("log").lines().map(count).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_link_to_a_folder_elsewhere_is_listed() {
    let place = Place::new();
    place.write("elsewhere/a.swift", SWIFT).write("class/lib/empty.py", "");
    for (target, link) in [("../elsewhere", "class/ann"), ("lib", "class/lib64"), (".", "class/again")] {
        std::os::unix::fs::symlink(target, place.path(link)).unwrap();
    }
    let report = place.run(&["check", "class", "--json"]).says("link to a folder").json();
    assert_eq!(paths(&report["unjudged"]), ["class/ann"]);
    let report = place.run(&["check", "class", "class/ann", "--json"]).json();
    assert_eq!(paths(&report["unjudged"]), ["class/ann/a.swift"]);
}
