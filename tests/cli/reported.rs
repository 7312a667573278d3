//! Files that once got a false verdict, or none. Their right verdicts are model-labelled.

use serde_json::Value;

use crate::support::{Place, fixture, has};

#[test]
fn every_reported_file_gets_its_verdict() {
    if !has(&[]) {
        return;
    }
    let report = Place::new().run(&["check", "--json", &fixture("reported")]).json();
    assert_eq!(report["unjudged"], serde_json::json!([]));
    let results_of = |name: &str| -> Vec<&Value> {
        let is_of = |result: &&Value| {
            result["path"].as_str().unwrap().starts_with(&fixture(&format!("reported/{name}")))
        };
        report["results"].as_array().unwrap().iter().filter(is_of).collect()
    };
    for row in std::fs::read_to_string(fixture("reported.tsv")).unwrap().lines() {
        let (name, verdicts) = row.split_once('\t').unwrap();
        let (results, verdicts) = (results_of(name), verdicts.split(' '));
        let fits =
            |(result, allowed): (&&Value, &str)| allowed.split('|').any(|one| result["verdict"] == one);
        assert!(
            results.len() == verdicts.clone().count() && results.iter().zip(verdicts).all(fits),
            "{row}: {results:#?}"
        );
    }

    let said = |name: &str, key: &str| results_of(name)[0][key].to_string();
    assert!(said("cut_off.cpp", "details").starts_with(&format!("\"{}", fixture("reported/cut_off.cpp"))));
    assert!(said("FourWayPrinting.java", "diagnosis").contains("floods in 4 directions"));
    assert!(said("hang_reached_by_own_demo.js", "counterexample").contains("board"));
    assert!(!said("mark_times_100.py", "diagnosis").contains("102 occurs"));
    assert!(!said("missing_colon.py", "diagnosis").contains("cut off"));
    assert!(said("py2_range.py", "notes").contains("Python 2"));
    assert!(said("UnmarkingOnePause.java", "diagnosis").contains("exponential"));
}
