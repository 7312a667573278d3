//! The implementations agree, and obey laws that do not lean on the reference.

use gridfuzz::internals::{self, Border, Grid, Kernel, Pattern, Pos, Problem, Reveal, Shape, Symmetry};
use gridfuzz::{CaseError, Domain, Implementation, border, reveal, strategy};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

fn config() -> Config {
    Config { cases: 400, rng_seed: RngSeed::Fixed(529), failure_persistence: None, ..Config::default() }
}

fn answer<P: Problem>(kernel: &mut dyn Kernel<P>, case: &internals::Case<P>) -> Grid<P::Cell> {
    let mut answer = Grid::default();
    kernel.solve(case, &mut answer);
    answer
}

fn implementation() -> impl Strategy<Value = Implementation> {
    prop::sample::select(Implementation::ALL)
}

/// Every implementation, and the bitset on every back end. They are reused from case to case, as
/// in a sweep, so that stale scratch space shows.
fn assert_agreement<P: Problem>(
    cases: &[internals::Case<P>],
    bitsets: impl Iterator<Item = (&'static str, Box<dyn Kernel<P>>)>,
) {
    let mut rivals: Vec<_> =
        Implementation::ALL.iter().map(|&which| (which.to_string(), P::kernel(which))).collect();
    rivals.extend(bitsets.map(|(name, kernel)| (name.to_owned(), kernel)));
    for case in cases {
        let expected = answer(&mut *P::kernel(Implementation::Recursive), case);
        for (name, rival) in &mut rivals {
            assert!(
                answer(&mut **rival, case) == expected,
                "{name} differs on {}x{}",
                case.rows(),
                case.cols()
            );
        }
    }
}

fn assert_turning_commutes<P: Problem>(case: &internals::Case<P>, implementation: Implementation) {
    let kernel = &mut *P::kernel(implementation);
    for symmetry in Symmetry::all() {
        assert_eq!(answer(kernel, &internals::turned(case, symmetry)), symmetry.grid(&answer(kernel, case)));
    }
}

/// The board after a click, which does nothing if its cell is revealed by now.
fn click(board: Vec<Vec<char>>, at: [i32; 2], implementation: Implementation) -> Vec<Vec<char>> {
    reveal::Case::new(&board, at).map_or(board, |case| case.solve(implementation))
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn reveal_implementations_agree(cases in prop::collection::vec(strategy::reveal(Domain::Any, 129), 3)) {
        assert_agreement(&cases, internals::bitsets::<Reveal>());
    }

    #[test]
    fn border_implementations_agree(cases in prop::collection::vec(strategy::border(129), 3)) {
        assert_agreement(&cases, internals::bitsets::<Border>());
    }

    #[test]
    fn turning_commutes_with_solving(reveal in strategy::reveal(Domain::Any, 70), border in strategy::border(70), which in implementation()) {
        assert_turning_commutes(&reveal, which);
        assert_turning_commutes(&border, which);
    }

    #[test]
    fn renaming_colours_commutes_with_solving(case in strategy::border(70), shift in 0..1000, which in implementation()) {
        // 7 and 1000 share no factor, so this is a permutation.
        let rename = |colour: i32| (colour * 7 + shift) % 1000 + 1;
        let rename_all = |grid: Vec<Vec<i32>>| grid.into_iter().map(|row| row.into_iter().map(rename).collect()).collect::<Vec<Vec<_>>>();
        let renamed = border::Case::new(&rename_all(case.grid()), case.row(), case.col(), rename(case.color())).unwrap();
        prop_assert_eq!(renamed.solve(which), rename_all(case.solve(which)));
    }

    #[test]
    fn the_order_of_safe_clicks_does_not_matter(case in strategy::reveal(Domain::Played, 20), picks in any::<[(u8, u8); 5]>(), which in implementation()) {
        let board = case.board();
        let places = picks.map(|(row, col)| [row as usize % case.rows(), col as usize % case.cols()]);
        let safe = places.into_iter().filter(|&[row, col]| board[row][col] == 'E').map(|at| at.map(|index| index as i32));
        let play = |board, at| click(board, at, which);
        prop_assert_eq!(safe.clone().fold(case.board(), play), safe.rev().fold(case.board(), play));
    }

    #[test]
    fn only_hidden_cells_change_and_digits_are_true(case in strategy::reveal(Domain::Any, 70), which in implementation()) {
        let (before, after) = (case.board(), case.solve(which));
        for Pos { row, col } in Shape::new(case.rows(), case.cols()).positions() {
            let clicked = case.click() == [row as i32, col as i32];
            let around = before[row.saturating_sub(1)..].iter().take(if row == 0 { 2 } else { 3 });
            let mines = around.flat_map(|line| &line[col.saturating_sub(1)..(col + 2).min(line.len())]).filter(|&&cell| cell == 'M').count();
            match (before[row][col], after[row][col]) {
                ('M', 'X') => prop_assert!(clicked),
                ('E', 'B') => prop_assert_eq!(mines, 0),
                ('E', digit @ '1'..='8') => prop_assert_eq!(digit.to_string(), mines.to_string()),
                (old, new) => prop_assert!(old == new && !clicked),
            }
        }
    }
}

#[test]
fn the_largest_boards_fit_a_small_stack() {
    fn boards<P: Problem>() -> Vec<internals::Case<P>> {
        let patterns =
            [Pattern::Open, Pattern::Serpentine, Pattern::Spiral, Pattern::Maze, Pattern::Scatter(8)];
        patterns.map(|pattern| internals::plain(pattern, Shape::new(1000, 1000), Pos::new(500, 999))).into()
    }
    let agree = || {
        assert_agreement(&boards(), internals::bitsets::<Reveal>());
        assert_agreement(&boards(), internals::bitsets::<Border>());
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(agree).unwrap().join().unwrap();
}

#[test]
fn strategies_shrink_dimensions_within_the_default_budget() {
    let property = |case: border::Case| {
        if case.rows() >= 3 && case.cols() > 32 { Err(TestCaseError::fail("too large")) } else { Ok(()) }
    };
    let Err(TestError::Fail(_, case)) = TestRunner::new(config()).run(&strategy::border(129), property)
    else {
        panic!("no failure")
    };
    assert_eq!(case, border::Case::new(&[[1; 33]; 3], 0, 0, 1).unwrap());

    let property = |case: reveal::Case| {
        if case.domain() == Domain::Played { Err(TestCaseError::fail("mid-game")) } else { Ok(()) }
    };
    let Err(TestError::Fail(_, case)) =
        TestRunner::new(config()).run(&strategy::reveal(Domain::Played, 50), property)
    else {
        panic!("no failure")
    };
    assert_eq!(case.rows() * case.cols(), 2);
}

#[test]
fn illegal_input_gets_a_typed_error() {
    let reveal = |rows: &[&str], click| {
        reveal::Case::new(&rows.iter().map(|row| row.chars().collect()).collect::<Vec<Vec<_>>>(), click)
            .unwrap_err()
    };
    assert_eq!(reveal(&[], [0, 0]), CaseError::Empty);
    assert_eq!(reveal(&["EE", "E"], [0, 0]), CaseError::Ragged { row: 1, found: 1, expected: 2 });
    assert_eq!(reveal(&["E"; 1001], [0, 0]), CaseError::TooLarge { rows: 1001, cols: 1 });
    assert_eq!(reveal(&["EE"], [-1, 0]), CaseError::Outside { row: -1, col: 0, rows: 1, cols: 2 });
    assert_eq!(reveal(&["E1"], [0, 1]), CaseError::Revealed { row: 0, col: 1, cell: '1' });
    assert_eq!(
        reveal(&["EX"], [0, 0]).to_string(),
        "the cell at row 0, column 1 is X, but must be M, E, B or a digit from 1 to 8"
    );
    assert_eq!(
        border::Case::new(&[[1]], 0, 0, 1001).unwrap_err().to_string(),
        "`color` is 1001, but must be a colour from 1 to 1000"
    );
}

#[cfg(feature = "classics")]
proptest! {
    #![proptest_config(Config { cases: 3000, ..config() })]

    #[test]
    fn the_two_implementations_of_each_classic_problem_agree(bytes in prop::collection::vec(any::<u8>(), 0..80)) {
        internals::assert_classic_agrees(&bytes);
    }
}
