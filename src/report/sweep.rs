//! A sweep's record, in words.

use serde_json::Value;

use super::draw::TextLayout;
use super::failure::FailureReport;
use super::{seconds, terminal};
use crate::contract::ProblemId;
use crate::judge::solver::Verdict;
use crate::problems::Flagship;
use crate::support::text::{counted, grouped, one_line};
use crate::sweep::{Mismatch, Part, Record, Scope, Shard};

/// Fails if the record's failing case is not a legal one.
pub fn in_words(record: &Record, layout: TextLayout) -> Result<String, String> {
    let first = record.parts.iter().find_map(|part| Some((&part.problem, part.first_mismatch.as_ref()?)));
    let verdict = terminal::verdict(first.map_or(Verdict::Pass, |(_, mismatch)| mismatch.verdict), layout);
    let mismatches = if record.mismatches == 1 {
        "1 mismatch".to_owned()
    } else {
        format!("{} mismatches", grouped(record.mismatches))
    };
    let mut text = format!(
        "{verdict} {}, {mismatches}, in {}\n",
        counted(record.cases, "case"),
        seconds(record.seconds)
    );
    for parts in record.parts.chunk_by(|one, next| one.problem == next.problem) {
        text += &terminal::paragraph("", &scope(record, parts), layout);
    }
    if let Some(floods) = record.floods {
        let share = 100.0 * floods as f64 / record.cases.max(1) as f64;
        text += &terminal::paragraph(
            "Floods: ",
            &format!("{} ({share:.1}%) go beyond their start", grouped(floods)),
            layout,
        );
    }
    text += &terminal::paragraph("Compared: ", &one_line(&record.implementations.join(", ")), layout);
    if record.stopped_early {
        text += &terminal::paragraph(
            "Note: ",
            "the sweep stopped at a failure, so the counts are not complete",
            layout,
        );
    }
    if let Some((problem, mismatch)) = first {
        text += &terminal::paragraph(
            "Lowest failing case: ",
            &one_line(&format!("board {}, by {}", mismatch.index, mismatch.implementation)),
            layout,
        );
        text.extend(mismatch.details.iter().map(|details| terminal::quoted(details, layout)));
        text += &terminal::evidence(&evidence(problem, mismatch)?, layout);
    }
    Ok(text)
}

fn scope(record: &Record, parts: &[Part]) -> String {
    let (problem, Scope { domain, colours, .. }) = (&parts[0].problem, &record.scope);
    let kind = Flagship::of(problem)
        .map_or_else(|| counted((*colours).into(), "value"), |it| it.swept_in_words(*domain, *colours));
    let boards = one_line(&format!("{problem}, {kind}"));
    let shapes = match parts {
        [Part { seams: Some(seams), .. }, ..] => {
            let shapes: Vec<_> = parts.iter().map(|part| part.shape.to_string()).collect();
            let places = if Flagship::of(problem).is_some() { "across the seams" } else { "at each place" };
            format!("every {} pattern {places} of {}", seams.window, shapes.join(", "))
        }
        [.., _, last] => {
            format!("every shape up to {} cells", last.shape.rows.saturating_mul(last.shape.cols))
        }
        _ => parts[0].shape.to_string(),
    };
    let shard =
        if record.shard == Shard::WHOLE { String::new() } else { format!(", shard {}", record.shard) };
    format!("{boards}, {shapes}{shard}: {}", counted(parts.iter().map(|part| part.cases).sum(), "case"))
}

fn evidence(
    problem: &ProblemId,
    Mismatch { input, expected, actual, details, .. }: &Mismatch,
) -> Result<FailureReport, String> {
    let arguments = input.as_object().into_iter().flatten().map(|(_, argument)| argument);
    let test_box = Vec::from_iter(arguments.map(Value::to_string)).join("\n");
    let mut report = FailureReport {
        input: input.clone(),
        expected: expected.clone(),
        actual: actual.clone(),
        test_box,
        ..Default::default()
    };
    report.draw(problem, details.is_none()).map(|()| report)
}
