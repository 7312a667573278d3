//! `gridfuzz init`

use crate::support::{BRIEFLY, Place, column, has};

const REFERENCE: &str = "def count(maze, row, col):\n    return maze[row].count(maze[row][col])\n";

/// Its letters need escapes in TOML, also in the comment that suggests their counts.
const CASES: &str = r##"Input: maze = ["..#", "\"\\."], row = 0, col = 1
Output: 2

Input: maze = ["\\#\""], row = 0, col = 1
Output: 1
"##;

#[test]
fn check_takes_a_draft_as_it_is() {
    if !has(&["python"]) {
        return;
    }
    let (place, reference) = (Place::new(), "my \"own\\\n# one/plain.py");
    place.write(reference, REFERENCE).write("cases.txt", CASES);
    place.write("wrong.py", REFERENCE.replace("maze[row].count", "maze[0].count"));
    let draft = place.run(&["init", reference, "--case", "cases.txt"]).exits(0);
    let draft = draft.says(r##"# count = { "\"" = [1, 1], "#" = [1, 1], "\\" = [1, 1] }"##).stdout;
    place.write("mine.toml", draft).write("right.py", REFERENCE);
    let results = place.check(&["--problem", "mine.toml", "right.py", "wrong.py", BRIEFLY]);
    assert_eq!(column(&results, "verdict"), serde_json::json!(["pass", "wrong"]));
}

#[test]
fn files_give_the_same_draft_however_they_were_saved() {
    let draft = |save: fn(&str) -> Vec<u8>| {
        let place = Place::new();
        place.write("plain.py", save(REFERENCE)).write("cases.txt", save(CASES));
        place.run(&["init", "plain.py", "--case", "cases.txt"]).exits(0).stdout
    };
    fn from_windows(text: &str) -> String {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
    }
    let clean = draft(|text| text.into());
    assert_eq!(draft(|text| from_windows(text).into()), clean);
    assert_eq!(draft(|text| from_windows(text).encode_utf16().flat_map(u16::to_le_bytes).collect()), clean);
}

#[test]
fn bad_input_gives_no_draft() {
    let place = Place::new();
    place.write("plain.py", REFERENCE).write("cases.txt", "[[1]] 0 0\n[[0.5]] 0 0");
    let ran = place.run(&["init", "plain.py", "--case", "cases.txt"]).exits(2);
    assert_eq!(ran.says("cases.txt: line 2, column 1: `maze` has 0.5").stdout, "");
}
