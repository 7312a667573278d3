//! Putting a wrong Minesweeper answer into words.

use super::boards::{is_revealed, truth, unplayed};
use super::{BLANK, CELLS, Case, EXPLODED, HIDDEN, MINE, Reveal, faults};
use crate::contract::{Condition, Domain, Fault, Faults, Skill};
use crate::grid::{AROUND, Grid, Pos};

/// The highest digit that the click uncovers, or 0.
fn highest_digit(case: &Case) -> u8 {
    let answer = case.expected();
    let uncovered =
        answer.cells().iter().zip(case.grid.cells()).filter(|(new, old)| new != old && new.is_ascii_digit());
    uncovered.map(|(new, _)| new - b'0').max().unwrap_or(0)
}

fn with_cell(case: &Case, pos: Pos, cell: u8) -> Case {
    let mut changed = unplayed(case);
    changed.grid[pos] = cell;
    changed
}

impl Faults for Reveal {
    fn catalogue() -> Vec<Fault<Self>> {
        faults::catalogue()
    }

    fn skills() -> Vec<Skill<Self>> {
        super::skills::all()
    }

    fn reached(case: &Case) -> Grid<bool> {
        let answer = case.expected();
        Grid::from_fn(case.shape(), |pos| answer[pos] != case.grid[pos])
    }

    fn symptom(case: &Case, answer: &Grid<u8>, pos: Pos, actual: Option<i32>) -> &'static str {
        let actual = actual
            .and_then(|word| u8::try_from(word).ok())
            .filter(|cell| CELLS.contains(cell) || *cell == EXPLODED);
        match (case.grid[pos], answer[pos], actual) {
            (_, _, None) => "leaves values that no board may hold",
            (_, EXPLODED, _) => "does not turn the clicked mine into X",
            (MINE, ..) => "changes mines that were not clicked",
            (before, ..) if is_revealed(before) => "changes cells that were already revealed",
            (_, HIDDEN, _) => "reveals cells that should stay hidden",
            (_, _, Some(HIDDEN)) => "leaves cells hidden that should be revealed",
            _ => "shows the wrong count of mines",
        }
    }
}

/// What a failure on `case` might depend on.
pub fn conditions(case: &Case) -> Vec<Condition<Reveal>> {
    let (shape, at, digit) = (case.shape(), case.play.at, highest_digit(case));
    let mines_beside = shape.neighbours(at, &AROUND).filter(|&pos| case.grid[pos] == MINE);
    let mut conditions = vec![
        Condition::new(
            "on mid-game boards",
            |case: &Case| case.domain() > Domain::Fresh,
            vec![unplayed(case)],
        ),
        Condition::new(
            "when the click is on a mine",
            |case: &Case| case.start_cell() == MINE,
            vec![with_cell(case, at, HIDDEN)],
        )
        .shown_by_answers(),
    ];
    if digit > 1 && truth(&case.grid, at) != BLANK {
        let one_mine_fewer = mines_beside.map(|pos| with_cell(case, pos, HIDDEN)).collect();
        let phrase = format!("when a revealed cell has {digit} or more mines around it");
        conditions.push(Condition::new(phrase, move |case| highest_digit(case) >= digit, one_mine_fewer));
    }
    conditions
}
