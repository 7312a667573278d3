//! JUnit XML: a suite for each file, and a test for each solution.

use std::time::Duration;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Judgement, terminal};
use crate::draw::Page;
use crate::solver::Verdict;
use crate::text::{one_line, without_commands};

pub fn render(results: &[Judgement]) -> String {
    let mut report = Report::new("gridfuzz");
    for file in results.chunk_by(|one, next| one.path == next.path) {
        let mut suite = TestSuite::new(one_line(&file[0].path));
        suite.add_test_cases(file.iter().map(test_case));
        report.add_test_suite(suite);
    }
    report.to_string().expect("writing to a string does not fail")
}

fn test_case(result: &Judgement) -> TestCase {
    let mut status = match result.verdict {
        Verdict::Pass => TestCaseStatus::success(),
        Verdict::Skipped if result.machine_lacks => TestCaseStatus::non_success(NonSuccessKind::Error),
        Verdict::Skipped => TestCaseStatus::skipped(),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    let text = without_commands(&terminal::judgement(result, Page::PLAIN));
    status.set_type(result.verdict.to_string()).set_message(result.reason()).set_description(&text);
    let mut case = TestCase::new(one_line(&format!("{} ({})", result.name, result.problem)), status);
    case.set_classname(one_line(&result.path))
        .set_time(Duration::from_secs_f64(result.seconds + result.build_seconds));
    if result.verdict == Verdict::Pass {
        case.set_system_out(text);
    }
    case
}
