//! Whether a case is within its constraints, and if not, why. It shares no step with `repair`, whose work it checks.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Case, Given};
use crate::contract::CaseError;
use crate::contract::constraints::{Argument, Constraints, Order, Repeats, Values};
use crate::grid::search::distances;
use crate::grid::{Grid, Pos, SIDES};
use crate::support::text::abridge;

const LISTED_CHARS: usize = 60;

pub fn check(case: &Case) -> Result<(), CaseError> {
    let constraints = case.constraints();
    let arguments = constraints.signature.names().skip(1).zip(&constraints.arguments).zip(case.given());
    let mut faults = arguments.filter_map(|((name, argument), given)| {
        Some(format!("`{name}` must {}", unmet_by_argument(case, argument, given)?))
    });
    unmet_by_grid(case)
        .or_else(|| unmet_by_regions(case))
        .or_else(|| faults.next())
        .map_or(Ok(()), |rule| Err(CaseError::Constraint { rule }))
}

fn span<T: PartialEq + std::fmt::Display>(range: &RangeInclusive<T>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{} to {}", range.start(), range.end())
    }
}

fn one_of(case: &Case, values: &[i32]) -> String {
    let labels: Vec<_> = values.iter().map(|&value| case.label_of(value)).collect();
    format!("one of {}", abridge(&labels.join(" "), LISTED_CHARS))
}

fn in_words(case: &Case, values: &Values) -> String {
    match values {
        Values::Range(range) => span(range),
        Values::Listed { simplest_first, .. } => one_of(case, simplest_first),
    }
}

fn foreign_cell(grid: &Grid<i32>, values: &Values) -> Option<Pos> {
    grid.cells().iter().position(|&cell| !values.contains(cell.into())).map(|index| grid.shape().pos(index))
}

fn unmet_by_grid(case: &Case) -> Option<String> {
    let (Constraints { shapes, values, repeats, order, counts, fixed, .. }, grid) =
        (case.constraints(), &case.grid);
    let shape = grid.shape();
    let cell = |pos: Pos| format!("the cell at {pos} is {}", case.label_of(grid[pos]));
    if !shapes.holds(shape) {
        return Some(format!("the grid is {shape}, but must have {}", shapes.in_words()));
    } else if let Some(pos) = foreign_cell(grid, values) {
        return Some(format!("{}, but must be {}", cell(pos), in_words(case, values)));
    }
    let mut seen = HashSet::new();
    let is_repeated = |&pos: &Pos| !seen.insert(grid[pos]);
    if let Some(pos) = (*repeats != Repeats::Allowed).then(|| shape.positions().find(is_repeated)).flatten() {
        return Some(format!("{}, which an earlier cell is too", cell(pos)));
    }
    let highest = values.at(shape.cells() as i64 - 1);
    if let Some(pos) = shape.positions().find(|&pos| *repeats == Repeats::Permutation && grid[pos] > highest)
    {
        return Some(format!(
            "{}, but a permutation of {shape} ends at {}",
            cell(pos),
            case.label_of(highest)
        ));
    }
    let falls = |&pos: &Pos| {
        let is_below = |step| shape.step(pos, step).is_some_and(|before| grid[pos] < grid[before]);
        let starts_too_low =
            pos.col == 0 && pos.row > 0 && grid[pos] <= grid[Pos::new(pos.row - 1, shape.cols - 1)];
        is_below((0, -1)) || is_below((-1, 0)) || (*order == Some(Order::RowMajor) && starts_too_low)
    };
    if let Some((order, pos)) = order.and_then(|order| Some((order, shape.positions().find(falls)?))) {
        return Some(format!("{}, which is too low for a grid that is sorted {order}", cell(pos)));
    }
    for (value, allowed) in counts {
        let count = grid.cells().iter().filter(|&cell| cell == value).count();
        if !allowed.contains(&count) {
            return Some(format!(
                "{count} cells are {}, but {} must be",
                case.label_of(*value),
                span(allowed)
            ));
        }
    }
    let moved = fixed.iter().find(|fixed| grid[fixed.place(shape)] != fixed.value)?;
    Some(format!("{}, but must be {}", cell(moved.place(shape)), case.label_of(moved.value)))
}

fn unmet_by_regions(case: &Case) -> Option<String> {
    let (Constraints { connected, reach_edge, .. }, grid) = (case.constraints(), &case.grid);
    let unreached = |values: &[i32], starts: &mut dyn Iterator<Item = Pos>, most_starts| {
        let is_in = |pos: &Pos| values.contains(&grid[*pos]);
        values.first()?;
        let steps =
            distances(grid.shape(), starts.filter(is_in).take(most_starts), &SIDES, |_, next| is_in(&next));
        let pos = steps.places_of(None).find(is_in)?;
        Some(format!("the cell at {pos} is {}, but has no way over such cells to", case.label_of(grid[pos])))
    };
    let apart =
        unreached(connected, &mut grid.shape().positions(), 1).map(|cell| cell + " the first of them");
    apart.or_else(|| Some(unreached(reach_edge, &mut grid.shape().edge(), usize::MAX)? + " the edge"))
}

/// Completes "it must ...".
fn unmet_by_argument(case: &Case, argument: &Argument, given: &Given) -> Option<String> {
    let (values, shape) = (&case.constraints().values, case.shape());
    match (argument, given) {
        (Argument::Number(range), Given::Number(number)) => {
            (!range.contains(number)).then(|| format!("be {}", span(range)))
        }
        (Argument::Cell, Given::Number(cell)) => {
            (!values.contains(*cell)).then(|| format!("be {}", in_words(case, values)))
        }
        (Argument::Place { .. }, Given::Place(place)) if !shape.contains(*place) => {
            Some(format!("point at a cell of the {shape} grid"))
        }
        (Argument::Place { on, .. }, Given::Place(place)) => (!on.is_empty()
            && !on.contains(&case.grid[*place]))
        .then(|| format!("point at {}", one_of(case, on))),
        (Argument::Words { letters, length, items, .. }, Given::Words(words)) => {
            let items = items.clone().unwrap_or(1..=1);
            if !items.contains(&words.len()) || HashSet::<_>::from_iter(words).len() < words.len() {
                Some(format!("have {} words, all different", span(&items)))
            } else if words.iter().any(|word| !length.contains(&word.len())) {
                Some(format!("have {} letters in a word", span(length)))
            } else {
                let foreign = words.iter().flatten().find(|&&letter| !letters.contains(letter.into()))?;
                Some(format!("not have the letter {}", crate::contract::letter(*foreign)))
            }
        }
        (Argument::Grid, Given::Grid(other)) if other.shape() != shape => Some(format!("be {shape} too")),
        (Argument::Grid, Given::Grid(other)) => {
            foreign_cell(other, values).map(|pos| format!("have {} at {pos}", in_words(case, values)))
        }
        _ => None,
    }
}
