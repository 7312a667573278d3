//! `check --each`, its gradebook and its pages.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::support::{Place, fixture, has, python_running, text_of};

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
        "--max-side=2",
        "--csv=g.csv",
        "--feedback=pages",
    ]);
    let slips_score = results[7]["score"].as_f64().unwrap();
    assert!((25.0..=90.0).contains(&slips_score), "{slips_score}");
    let expected = json!([
        ["=cmd|x", "wrong", 0.0],
        ["ann", "pass", 100.0],
        ["bob.zip", "pass", 100.0],
        ["cy", "skipped", null],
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
            json!([["ann.py", "skipped", null], ["bob.py", "skipped", null]])
        );
    }
}

#[test]
fn the_exports_of_course_systems_give_a_row_for_each_student() {
    if !has(&["python"]) {
        return;
    }
    let passing =
        |names: &[&str]| -> Vec<_> { names.iter().map(|name| json!([name, "pass", 100.0])).collect() };
    let mut canvas = passing(&["LATE_anon_k9ZpT", "againbo_12003", "anon_aB3xQ", "group1_12002"]);
    canvas.push(json!(["linked_12005", "skipped", null]));
    canvas.extend(passing(&["plainann_12001", "smallcy_42", "typeddi_12004"]));
    let empty = ["Lefèvre Zoé", "Müller Jürgen", "Peña José"].map(|name| json!([name, "skipped", null]));
    for (export, expected) in [
        ("canvas", canvas),
        ("blackboard", passing(&["HW3_fay"])),
        ("brightspace", passing(&["Ana Ash", "Ben Birch"])),
        ("gradescope", vec![json!(["Ana Ash", "pass", 100.0]), json!(["Ben Birch", "wrong", 84.9])]),
        ("cp437", empty.to_vec()),
    ] {
        let results =
            Place::new().check(&["--each", &fixture(&format!("classes/{export}.zip")), "--max-side=3"]);
        assert_eq!(rows(&results), Value::from(expected), "{results:#?}");
    }
}

#[test]
fn an_index_is_no_student_and_no_two_students_share_a_row() {
    if !has(&["python"]) {
        return;
    }
    let stub = python_running("pass");
    let names = |files: &[(&str, &str)]| -> Value {
        let place = Place::new();
        files.iter().for_each(|(name, text)| _ = place.write(&format!("class/{name}"), text));
        place.check(&["--each", "class"]).iter().map(|result| result["submission"].clone()).collect()
    };
    let quoting = format!("<html><body><pre><code>{stub}</code></pre></body></html>");
    let namesakes = [
        ("1-9 - Ana Ash - Mar 4, 2026 900 AM/a.py", &*stub),
        ("2-9 - Ana Ash - Mar 4, 2026 901 AM - a.py", &stub),
        ("index.html", &quoting),
        ("grades.csv", "name,grade"),
    ];
    assert_eq!(names(&namesakes), json!(["Ana Ash (1-9)", "Ana Ash (2-9)"]));
    let group = "submission_1:\n  :submitters:\n  - :name: Ana Ash\n  - :name: 'Ben O''Birch'";
    let gradescope = [("export/submission_1/a.py", &*stub), ("export/submission_metadata.yml", group)];
    assert_eq!(names(&gradescope), json!(["Ana Ash, Ben O'Birch"]));
    let numbered = ["lab_1_70012_ann.py", "lab_1_70013_bob.py"];
    assert_eq!(names(&numbered.map(|name| (name, &*stub))), json!(numbered));
    let canvas = ["doejane_12345_70012_a.py", "doejane_12345_70013_b.py"].map(|name| (name, &*stub));
    assert_eq!([names(&canvas[..1]), names(&canvas)], [json!(["doejane_12345"]), json!(["doejane_12345"])]);
}

#[test]
fn a_helper_that_was_handed_in_once_serves_every_attempt() {
    if has(&["python"]) {
        let place = Place::new();
        place
            .write(
                "class/1-9 - Ana - Mar 4, 2026 900 AM - a.py",
                format!("import b\n{}", python_running("b.ONE")),
            )
            .write("class/1-9 - Ana - Mar 4, 2026 901 AM - b.py", "ONE = 1");
        assert_eq!(rows(&place.check(&["--each", "class"])), json!([["Ana", "wrong", 0.0]]));
    }
}

#[test]
fn names_in_the_code_page_of_another_script_stay_readable() {
    if !has(&["python"]) {
        return;
    }
    let names = ["张伟的作业", "王芳的作业"];
    let mut class = zipped(&[("aaaaaaaaaa/a.txt", b""), ("bbbbbbbbbb/a.txt", b"")]);
    for (stand_in, name) in [b"aaaaaaaaaa", b"bbbbbbbbbb"].into_iter().zip(names) {
        while let Some(at) = class.windows(stand_in.len()).position(|bytes| bytes == stand_in) {
            class[at..at + stand_in.len()].copy_from_slice(&encoding_rs::GBK.encode(name).0);
        }
    }
    let results = Place::new().write("class.zip", class).check(&["--each", "class.zip"]);
    assert_eq!(rows(&results), json!(names.map(|name| json!([name, "skipped", null]))));
}

#[test]
fn the_gradebook_has_what_the_export_tells_of_each_student() {
    if !has(&["python"]) {
        return;
    }
    let place = Place::new();
    place
        .write("class/doejane_LATE_12345_70012_a.py", "")
        .write("class/roerich_12346_70013_a.py", "")
        .write("class/HW_j_x_attempt_2026-01-31-23-59-00.txt", "Name: Jo X (j_x)\r\nAssignment: HW\r\n")
        .write("class/submission_1/a.py", "")
        .write(
            "class/submission_metadata.yml",
            "submission_1:\n  :submitters:\n  - :name: Ana\n    :sid: 77",
        );
    place.run(&["check", "--each", "class", "--csv=g.csv"]);
    let gradebook = place.read("g.csv");
    let endings =
        ["notes,student,id,late", ",Jo X,j_x,", ",doejane,12345,yes", ",roerich,12346,no", ",Ana,77,"];
    assert!(
        gradebook.lines().zip(endings).filter(|(line, end)| line.ends_with(end)).count() == 5,
        "{gradebook}"
    );
}

#[test]
fn entry_adds_a_name() {
    if has(&["python"]) {
        let (place, right) = (Place::new(), text_of("conformance/python/border.py"));
        place.write("class/ann.py", &right).write("class/bob.py", right.replace("colorBorder", "paint"));
        let results = place.check(&["--each", "class", "--problem=border", "--entry=paint", "--max-side=2"]);
        assert_eq!(rows(&results), json!([["ann.py", "pass", 100.0], ["bob.py", "pass", 100.0]]));
    }
}
