//! Putting one wrong outcome into words.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::contract::{Case, Problem, code_of_letter};
use crate::grid::{Pos, Shape};
use crate::judge::solver::Actual;
use crate::support::text::abridge;

/// What is wrong with the outcome of one case.
pub fn symptom<P: Problem>(case: &Case<P>, actual: &Actual) -> String {
    let word_at: Box<dyn Fn(Pos) -> Option<i32>> = match actual {
        Actual::Grid(grid) => Box::new(|pos| Some(grid[pos])),
        Actual::Malformed(value) => match malformation::<P>(value, case.shape()) {
            Some(fault) => return fault.to_owned(),
            None => Box::new(|pos| code_of(&value[pos.row][pos.col])),
        },
        _ => return abridge(actual.headline().unwrap_or_default(), 120),
    };
    let expected = case.expected();
    let differing = case.shape().positions().filter(|&pos| word_at(pos) != Some(expected[pos].into()));
    let symptoms: BTreeSet<_> =
        differing.take(50).map(|pos| P::symptom(case, &expected, pos, word_at(pos))).collect();
    symptoms.into_iter().take(2).collect::<Vec<_>>().join(" and ")
}

fn code_of(cell: &Value) -> Option<i32> {
    code_of_letter(cell).or_else(|| cell.as_i64()?.try_into().ok())
}

/// What is wrong with the shape or the types of a returned value, if anything.
fn malformation<P: Problem>(value: &Value, shape: Shape) -> Option<&'static str> {
    let Some(rows) = value.as_array() else {
        return Some(if value.is_null() {
            "returns nothing"
        } else {
            "returns something that is not a grid"
        });
    };
    let Some(rows) = rows.iter().map(Value::as_array).collect::<Option<Vec<_>>>() else {
        return Some("returns rows that are not arrays");
    };
    if rows.len() != shape.rows || rows.iter().any(|row| row.len() != shape.cols) {
        return Some("returns a grid of the wrong shape");
    }
    let wants_strings = P::signature().answer.has_letters();
    rows.into_iter().flatten().find_map(|cell| match cell {
        Value::Number(_) if wants_strings => Some("returns a number where a string belongs"),
        Value::String(_) if !wants_strings => Some("returns a string where a number belongs"),
        Value::Number(_) | Value::String(_) => None,
        _ => Some("returns cells of the wrong type"),
    })
}
