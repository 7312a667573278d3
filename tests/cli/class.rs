//! `check --each`, its gradebook and its pages.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::support::{BRIEFLY, Place, has, python_running, text_of};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn rows(results: &[Value]) -> Value {
    results.iter().map(|result| json!([result["submission"], result["verdict"], result["score"]])).collect()
}

#[test]
fn each_submission_gets_one_row_one_score_and_one_page() {
    if !has(&["python"]) {
        return;
    }
    let (right, stub) = (text_of("conformance/python/border.py"), python_running("pass"));
    let slip = right.replace("grid[row][col]", "grid[0][col]");
    let nested = zipped(&[("inner.zip", &zipped(&[("a.py", right.as_bytes())]))]);
    let class = zipped(&[
        ("export/=cmd|x/a.py", stub.as_bytes()),
        ("export/ann/draft.py", stub.as_bytes()),
        ("export/ann/final.py", right.as_bytes()),
        ("export/bob.zip", &nested),
        ("export/cy/.DS_Store", b""),
        ("export/dee.pdf", b"%PDF"),
        ("export/eve_123_456_a.py", format!("from helper import ONE\n{right}\nassert ONE").as_bytes()),
        ("export/eve_123_457_helper.py", b"ONE = 1"),
        ("export/fay.zip", b"no zip"),
        ("export/李雷\\a.py", slip.as_bytes()),
        ("__MACOSX/export/._ann", b""),
    ]);
    let place = Place::new();
    let results = place.write("class.zip", class).check(&[
        "--each",
        "class.zip",
        BRIEFLY,
        "--csv=g.csv",
        "--feedback=pages",
    ]);
    let slips_score = results[7]["score"].as_f64().unwrap();
    assert!((25.0..90.0).contains(&slips_score), "{slips_score}");
    let expected = json!([
        ["=cmd|x", "wrong", 0.0],
        ["ann", "pass", 100.0],
        ["bob.zip", "pass", 100.0],
        ["cy", "skipped", 0.0],
        ["dee.pdf", "skipped", null],
        ["eve_123", "pass", 100.0],
        ["fay.zip", "skipped", null],
        ["李雷", "wrong", slips_score]
    ]);
    assert_eq!(rows(&results), expected, "{results:#?}");
    assert_eq!(results[2]["path"], "class.zip/export/bob.zip/inner.zip/a.py");
    assert!(results[1]["notes"].to_string().contains("ann/draft.py: colorBorder (wrong)"));

    let gradebook = place.read("g.csv");
    assert!(
        gradebook.starts_with("\u{feff}submission,verdict,score,")
            && gradebook.contains("\r\n'=cmd|x,wrong,0,")
    );
    assert_eq!(gradebook.lines().count(), 1 + results.len());
    assert_eq!(std::fs::read_dir(place.path("pages")).unwrap().count(), results.len());
    let page = place.read("pages/李雷.html");
    assert!(page.contains("a single cell") && !page.contains("export/ann") && !page.contains("=cmd"));
    assert_eq!(std::fs::read_dir(place.temporary()).unwrap().count(), 0);
}

#[test]
fn a_zip_stays_in_its_folder_and_within_its_limits() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    let outside = place.path("outside.py").display().to_string();
    let deep = (0..4).fold(zipped(&[("a.py", b"")]), |inner, _| zipped(&[("a.zip", &inner)]));
    place.write(
        "class.zip",
        zipped(&[(&outside, b"x"), ("../../../../../../work/outside.py", b"x"), ("ann.zip", &deep)]),
    );
    place
        .run(&["check", "--each", "class.zip"])
        .exits(2)
        .says("would lie outside it")
        .says("deeper than the limit of 3");
    assert!(!place.path("outside.py").exists());

    // The size in the central directory's record, which is 24 bytes into it.
    let mut large = zipped(&[("ann/a.py", b"")]);
    let at = large.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    large[at..at + 4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    place
        .write("large.zip", large)
        .run(&["check", "--each", "large.zip"])
        .exits(2)
        .says("the limit of 512 MiB");
}

#[test]
fn files_side_by_side_lend_each_other_nothing() {
    if has(&["python"]) {
        let place = Place::new();
        place
            .write("class/ann.py", format!("import bob\n{}", python_running("bob.one()")))
            .write("class/bob.py", "def one(): return 1");
        assert_eq!(
            rows(&place.check(&["--each", "class"])),
            json!([["ann.py", "skipped", null], ["bob.py", "skipped", 0.0]])
        );
    }
}
