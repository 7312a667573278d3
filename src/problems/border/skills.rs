//! The kinds of border case that earn partial credit.

use super::{Border, Case};
use crate::contract::Skill;
use crate::grid::{Pos, SIDES};

fn has_inside(case: &Case, component: &[Pos]) -> bool {
    let answer = case.expected();
    component.iter().any(|&pos| answer[pos] == case.grid[pos])
}

fn is_thin(case: &Case, component: &[Pos]) -> bool {
    component.len() > 1 && !has_inside(case, component)
}

fn touches_edge(case: &Case, component: &[Pos]) -> bool {
    component.iter().any(|&pos| case.shape().is_on_edge(pos))
}

pub fn all() -> Vec<Skill<Border>> {
    let skill = |name, points, sides, fits| Skill { name, points, sides, fits };
    vec![
        skill("a single cell", 5, 2..=6, |_, component| component.len() == 1),
        skill("a thin component away from the edge", 15, 4..=8, |case, component| {
            is_thin(case, component) && !touches_edge(case, component)
        }),
        skill("a thin component at the edge", 15, 2..=6, |case, component| {
            is_thin(case, component) && touches_edge(case, component)
        }),
        skill("an inside on a square grid", 15, 3..=7, |case, component| {
            has_inside(case, component) && case.rows() == case.cols()
        }),
        skill("an inside on an oblong grid", 15, 4..=7, |case, component| {
            has_inside(case, component) && case.rows() != case.cols()
        }),
        skill("a neighbour's colour as the paint", 10, 2..=7, |case, component| {
            let mut beside = component.iter().flat_map(|&pos| case.shape().neighbours(pos, &SIDES));
            component.len() > 1 && beside.any(|pos| case.grid[pos] == case.play.paint)
        }),
        skill("a large grid", 15, 30..=50, |_, component| component.len() > 200),
    ]
}
