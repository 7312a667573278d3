//! The kinds of Minesweeper case that earn partial credit.

use super::{Case, MINE, Reveal};
use crate::contract::{Domain, Inputs, Skill};
use crate::grid::Pos;

fn is_fresh(case: &Case) -> bool {
    Reveal::domain(&case.grid) == Domain::Fresh
}

fn is_digit(case: &Case, revealed: &[Pos]) -> bool {
    revealed.len() == 1 && case.start_cell() != MINE && is_fresh(case)
}

fn is_flood(case: &Case, revealed: &[Pos]) -> bool {
    revealed.len() > 1 && is_fresh(case)
}

pub fn all() -> Vec<Skill<Reveal>> {
    let skill = |name, points, sides, fits| Skill { name, points, sides, fits };
    vec![
        skill("a click on a mine", 5, 2..=6, |case, _| case.start_cell() == MINE),
        skill("a digit away from the edge", 10, 3..=6, |case, revealed| {
            is_digit(case, revealed) && !case.shape().is_on_edge(case.play.at)
        }),
        skill("a digit at the edge", 10, 2..=6, |case, revealed| {
            is_digit(case, revealed) && case.shape().is_on_edge(case.play.at)
        }),
        skill("a flood along one line", 10, 2..=8, |case, revealed| {
            is_flood(case, revealed) && case.rows().min(case.cols()) == 1
        }),
        skill("a flood on a square board", 15, 2..=7, |case, revealed| {
            is_flood(case, revealed) && case.rows() == case.cols()
        }),
        skill("a flood on an oblong board", 15, 3..=7, |case, revealed| {
            is_flood(case, revealed) && case.rows() != case.cols() && case.rows().min(case.cols()) > 1
        }),
        skill("a game under way", 10, 3..=7, |case, _| !is_fresh(case) && case.start_cell() != MINE),
        skill("a large board", 15, 30..=50, |_, revealed| revealed.len() > 200),
    ]
}
