//! What several commands share: `--exec`, `--max-side` and `--verbose`; and what `import` reads.

use serde_json::{Value, json};

use crate::support::{Place, has};

/// Right, except that it paints nothing from the column that its argument names.
const PAINTER: &str = "
import json, sys
for line in sys.stdin:
    case = json.loads(line)
    grid, start = case['grid'], (case['row'], case['col'])
    same = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == grid[start[0]][start[1]]}
    seen, todo = {start}, [start]
    for r, c in todo:
        beside = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & same
        todo += beside - seen
        seen |= beside
        if len(beside) < 4 and c < int(sys.argv[1]):
            grid[r][c] = case['color']
    print(json.dumps(grid), flush=True)
";
const NARROW: &str = "python3 painter.py 2";
const ONE_WORD: &str = "python3 painter.py 64";

fn with_painter() -> Option<Place> {
    let place = has(&["python"]).then(Place::new)?;
    place.write("painter.py", PAINTER);
    Some(place)
}

/// The input of the one entry in a corpus.
fn only_input(place: &Place, corpus: &str) -> Value {
    let files: Vec<_> =
        std::fs::read_dir(place.path(corpus)).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 1, "{files:?}");
    serde_json::from_slice::<Value>(&std::fs::read(&files[0]).unwrap()).unwrap()["input"].take()
}

#[test]
fn a_program_is_swept_and_answers_cases() {
    let Some(place) = with_painter() else { return };
    let sweep = ["sweep", "--size=1x3", "--checkpoint=c.json", "--problem=border", "--exec"];
    place.run(&[&sweep[..], &[ONE_WORD]].concat()).exits(0).says("72 cases");
    place.write("painter.py", format!("{PAINTER}# edited"));
    place.run(&[&sweep[..], &[ONE_WORD]].concat()).exits(2).says("the solution differs");
    place
        .run(&["sweep", "--size=1x3", "--problem=border", "--exec", NARROW])
        .exits(1)
        .says("Lowest failing case");
    place.run(&["sweep", "--exec", NARROW]).exits(2).says("needs --problem");

    place.write("case.txt", "[[1,1,1]]\n0\n0\n2\n");
    assert_eq!(
        place.run(&["solve", "case.txt", "--json", "--exec", NARROW]).exits(0).json(),
        json!([[2, 2, 1]])
    );
    place.run(&["solve", "case.txt", "--problem=reveal", "--exec", NARROW]).exits(2).says("a border case");
}

#[test]
fn a_finding_past_leetcodes_size_is_shrunk_and_replayed() {
    let Some(place) = with_painter() else { return };
    // An open 2x130 board of colour 1, with paint 2.
    place.write("border/crash", [20, 255, 0, 0, 0, 1, 0, 0]);
    place.run(&["import", "border/crash", "--exec", ONE_WORD, "--save=saved"]).exits(0).says("--max-side 65");
    assert_eq!(only_input(&place, "saved")["grid"], json!([vec![1; 65]]));

    place.run(&["replay", "saved", "--exec", ONE_WORD]).exits(2).says("--max-side 65");
    let report =
        place.run(&["replay", "saved", "--exec", ONE_WORD, "--max-side=65", "--json"]).exits(1).json();
    assert_eq!(
        report["results"][0]["reproduce"],
        "gridfuzz replay saved --exec 'python3 painter.py 64' --problem=border --max-side=65"
    );
}

#[test]
fn check_goes_as_far_as_max_side() {
    let Some(place) = with_painter() else { return };
    let result = &place.check(&["--problem=border", "--exec", ONE_WORD, "--max-side=70"])[0];
    assert_eq!(result["counterexample"]["input"]["grid"], json!([vec![1; 65]]));
    assert!(result["reproduce"].as_str().unwrap().contains("--max-side=70"));
    for side in ["--max-side=0", "--max-side=1001"] {
        place.run(&["check", "painter.py", side]).exits(2).says("from 1 to 1000");
    }
}

#[test]
fn import_shrinks_a_pasted_case() {
    let Some(place) = with_painter() else { return };
    place.write("crash-1", "Input: grid = [[4,4,4,4],[4,7,4,4]], row = 1, col = 0, color = 9");
    place.run(&["import", "crash-1", "--exec", NARROW, "--save=saved"]).exits(0).says("1x3");
}

#[test]
fn import_never_takes_text_for_bytes() {
    let (place, text) = (Place::new(), "[[\"E\",\"M\"]]\r\n[0,1]\r\n");
    let input = json!({"board": [["E", "M"]], "click": [0, 1]});
    let entry =
        json!({"format": 1, "problem": "reveal", "input": input, "expected": [["E", "X"]]}).to_string();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (corpus, contents) in
        [("pasted", text.into()), ("entry", entry.clone().into_bytes()), ("utf16", utf16)]
    {
        place.write("border/crash", contents).run(&["import", "border/crash", "--save", corpus]).exits(0);
        assert_eq!(only_input(&place, corpus), input);
    }
    let import = ["import", "border/crash", "--save=refused"];
    place.run(&[&import[..], &["--problem=border"]].concat()).exits(2).says("holds a reveal case");
    for unreadable in ["[[\"E\",\"M\"]]\n[0,5]", "[[1,1],[1", "EEE\nEEM\n0 0\n", &entry[..entry.len() / 2]] {
        place.write("border/crash", unreadable).run(&import).exits(2).says("is text, but");
    }
    assert!(!place.path("refused").exists());
    place.run(&[&import[..], &["--bytes"]].concat()).exits(0);
    // The first input that libFuzzer tries.
    place.write("border/crash", "\n").run(&import).exits(0);
}

#[test]
fn verbose_logs_builds_on_standard_error_with_names_escaped() {
    if !has(&["rust"]) {
        return;
    }
    let (place, name) = (Place::new(), "\x1b[2J\n::error::a.rs");
    place.write(name, "fn update_board(board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> { 7 }");
    let log = |flags: &[&str]| {
        let output = place.command(&[&["check", name, "--json"], flags].concat()).output().unwrap();
        assert!(serde_json::from_slice::<Value>(&output.stdout).is_ok());
        String::from_utf8(output.stderr).unwrap()
    };
    let verbose = log(&["--verbose"]);
    assert!(verbose.contains("rustc") && verbose.contains("a.rs"), "{verbose}");
    assert!(verbose.lines().all(|line| line.starts_with("log: ") && !line.contains('\x1b')), "{verbose}");
    assert_eq!(log(&[]), "");
}
