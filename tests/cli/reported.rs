//! Files that once got a false verdict, or none. Their right verdicts are model-labelled.

use crate::support::{as_listed, fixture, has, text_of};

#[test]
#[ignore = "in the language matrix"]
fn every_reported_file_gets_its_verdict() {
    if !has(&[]) {
        return;
    }
    let table = text_of("reported.tsv");
    let rows = table.lines().map(|row| row.split_once('\t').unwrap());
    let rows: Vec<_> = rows
        .map(|(name, verdicts)| (fixture(&format!("reported/{name}")), verdicts.split(' ').collect()))
        .collect();
    let results = as_listed(&rows);

    let said = |name: &str, key: &str| {
        results.iter().find(|result| result["path"] == fixture(&format!("reported/{name}"))).unwrap()[key]
            .to_string()
    };
    assert!(said("cut_off.cpp", "details").starts_with(&format!("\"{}", fixture("reported/cut_off.cpp"))));
    assert!(said("FourWayPrinting.java", "diagnosis").contains("floods in 4 directions"));
    assert!(said("hang_reached_by_own_demo.js", "counterexample").contains("board"));
    assert!(!said("mark_times_100.py", "diagnosis").contains("102 occurs"));
    assert!(!said("missing_colon.py", "diagnosis").contains("cut off"));
    assert!(said("py2_range.py", "notes").contains("Python 2"));
    assert!(said("UnmarkingOnePause.java", "diagnosis").contains("exponential"));
}
