//! A test suite's grade, in words.

use super::draw::{BOLD, TextLayout};
use super::terminal;
use crate::judge::grade::{Flag, Grade, Miss, Score};
use crate::support::text::{counted, one_line};

/// A longer case is left to `--json`.
const SHOWN_CHARS: usize = 400;

pub fn in_words(grade: &Grade, layout: TextLayout) -> String {
    let mut text = String::new();
    for Score { problem, cases, caught, missed } in &grade.problems {
        let heading = format!(
            "{problem}: {} of {} known faults caught, by {}",
            caught.len(),
            caught.len() + missed.len(),
            counted(*cases as u64, "case")
        );
        text += &(layout.styled(BOLD, &heading) + "\n");
        text += &terminal::paragraph(
            "Caught: ",
            &layout.faint(&if caught.is_empty() { "none".to_owned() } else { caught.join(", ") }),
            layout,
        );
        for Miss { fault, summary, input, shape } in missed {
            text += &terminal::paragraph("Missed: ", &format!("{summary} ({fault})"), layout);
            let case = Some(input.to_string()).filter(|case| case.len() <= SHOWN_CHARS || !layout.is_screen);
            text += &format!(
                "          {}\n",
                layout.faint(&case.unwrap_or_else(|| format!("a {shape} case, which --json has")))
            );
        }
    }
    for (label, flags) in [("Illegal: ", &grade.illegal), ("Wrong answer: ", &grade.wrong_expected)] {
        for Flag { line, column, name, cause } in flags {
            let name = name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
            text += &terminal::paragraph(
                label,
                &one_line(&format!("line {line}, column {column}{name}: {cause}")),
                layout,
            );
        }
    }
    text
}
