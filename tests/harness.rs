//! `Harness`, as a user's tests call it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gridfuzz::{Domain, GridCase, GridSpec, Harness, Verdict, color_border, update_board};

type Rows<Cell> = Vec<Vec<Cell>>;

fn blind_past_column_64(grid: Rows<i32>, row: i32, col: i32, color: i32) -> Rows<i32> {
    let mut answer = color_border(grid.clone(), row, col, color);
    for (new, old) in answer.iter_mut().zip(&grid).filter(|(_, old)| old.len() > 64) {
        new[64..].copy_from_slice(&old[64..]);
    }
    answer
}

fn land(grid: &[Vec<char>]) -> usize {
    grid.iter().flatten().filter(|&&cell| cell == '1').count()
}

fn land_of_three_rows(grid: &[Vec<char>]) -> usize {
    land(&grid[..grid.len().min(3)])
}

fn panic_of(work: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(work)).unwrap_err().downcast().unwrap()
}

#[test]
fn a_fault_past_column_64_needs_a_larger_side_and_is_then_guarded_by_the_corpus() {
    let corpus = tempfile::tempdir().unwrap();
    let harness = Harness::border(blind_past_column_64).corpus(corpus.path().join("new"));
    assert!(harness.check().unwrap().cases() > 10_000);
    let failure = harness.clone().max_side(130).check().unwrap_err();
    assert_eq!((failure.case().rows(), failure.case().cols()), (1, 65));
    assert_eq!(harness.check().unwrap_err().case(), failure.case());
    assert_eq!(harness.sweep(1, 1).unwrap_err().case(), failure.case());
    assert!(panic_of(|| harness.fuzz(&[])).contains("1x65"));
    assert_eq!(corpus.path().join("new").read_dir().unwrap().count(), 1);
}

#[test]
fn no_board_is_larger_than_the_largest_side() {
    for side in [1, 2, 7] {
        let checked = move |board: Rows<char>, click| {
            assert!(board.len().max(board[0].len()) <= side);
            update_board(board, click)
        };
        let harness = Harness::reveal(checked).max_side(side);
        harness.check().unwrap();
        harness.fuzz(&[255; 12]);
    }
}

#[test]
fn sweeps_count_every_case() {
    let reveal = Harness::reveal(update_board);
    assert_eq!(reveal.sweep(3, 3).unwrap().cases(), 512 * 9);
    assert_eq!(reveal.domain(Domain::Played).sweep(3, 3).unwrap().cases(), 86_867);
    assert_eq!(Harness::border(color_border).sweep(2, 3).unwrap().cases(), 64 * 6 * 3);
    assert_eq!(Harness::grid(&['1', '0'], land, land).sweep(3, 4).unwrap().cases(), 4096);
    let at = |grid: &[Vec<u8>], row: usize, col: usize| grid[row][col];
    assert_eq!(Harness::grid_at(&[1, 2, 3], at, at).sweep(2, 2).unwrap().cases(), 81 * 4);
    assert!(panic_of(|| drop(Harness::border(color_border).sweep(9, 9))).contains("too large to sweep"));
}

#[test]
fn an_own_problem_is_found_shrunk_and_kept_by_every_search() {
    let corpus = tempfile::tempdir().unwrap();
    let harness = Harness::grid(&['1', '0'], land, land_of_three_rows);
    for failure in [harness.check(), harness.sweep(4, 3), harness.clone().corpus(corpus.path()).check()] {
        assert_eq!(failure.unwrap_err().case().grid(), [['1']; 4]);
    }
    assert!(panic_of(|| harness.fuzz(&[180, 180])).starts_with("wrong: gives 3, not 4"));
    // Nothing that small fails, so only the corpus can find it, whatever the order of the values.
    let reordered = Harness::grid(&['0', '1'], land, land_of_three_rows).max_side(3);
    assert!(reordered.check().is_ok() && reordered.corpus(corpus.path()).check().is_err());
    let other_values = Harness::grid(&['a', 'b'], land, land).corpus(corpus.path());
    assert!(panic_of(|| drop(other_values.check())).contains("is not among"));
    Harness::border(color_border).corpus(corpus.path()).sweep(1, 1).unwrap();
}

#[test]
fn every_value_is_tried() {
    let values: Vec<u32> = (0..300).collect();
    let sum = |grid: &[Vec<u32>]| grid.iter().flatten().sum::<u32>();
    let without_277 = |grid: &[Vec<u32>]| grid.iter().flatten().filter(|&&cell| cell != 277).sum::<u32>();
    assert_eq!(
        Harness::grid(&values, sum, without_277).max_side(4).check().unwrap_err().case().grid(),
        [[277]]
    );
}

#[test]
fn a_panic_is_a_failure_and_says_whose_it_is() {
    let third = |grid: &[Vec<u8>], _, _| grid[0][2];
    let failure = Harness::grid_at(&[1, 2], |_, _, _| 1, third).sweep(1, 2).unwrap_err();
    assert_eq!((failure.verdict(), failure.case().start()), (Verdict::Crash, Some((0, 0))));
    assert!(failure.diagnosis().starts_with("panicked at"), "{failure}");
    let failure = Harness::grid_at(&[1, 2], third, |_, _, _| 1).check().unwrap_err();
    assert!(failure.diagnosis().starts_with("the reference panicked"), "{failure}");
}

#[test]
fn a_hang_is_a_failure() {
    let sleeps = |_: &[Vec<char>]| loop {
        std::thread::park();
    };
    assert_eq!(Harness::grid(&['1', '0'], land, sleeps).sweep(2, 2).unwrap_err().verdict(), Verdict::Timeout);
}

#[test]
fn the_seed_fixes_the_boards() {
    let total = |seed| {
        static LAND: AtomicU64 = AtomicU64::new(0);
        let counting = |grid: &[Vec<char>]| _ = LAND.fetch_add(land(grid) as u64, Relaxed);
        Harness::grid(&['1', '0'], |_| (), counting).max_side(9).seed(seed).check().unwrap();
        LAND.swap(0, Relaxed)
    };
    assert!(total(1) == total(1) && total(1) != total(2));
}

#[cfg(feature = "proptest")]
#[test]
fn the_strategy_shrinks_on_the_grid() {
    use proptest::test_runner::{TestError, TestRunner};

    let strategy = Harness::grid(&['1', '0'], land, land_of_three_rows).strategy();
    let outcome = TestRunner::deterministic().run(&strategy, |case| {
        proptest::prop_assert_eq!(land(case.grid()), land_of_three_rows(case.grid()));
        Ok(())
    });
    let Err(TestError::Fail(_, case)) = outcome else { panic!("the fault was missed") };
    assert_eq!(case.grid(), [['1']; 4]);
}

#[test]
fn a_range_of_heights_has_long_rising_paths() {
    let longest_run = |most: usize| {
        move |case: &GridCase<i32>| {
            let runs = case.grid().iter().flat_map(|row| row.chunk_by(|left, right| left < right));
            runs.map(<[i32]>::len).max().unwrap().min(most)
        }
    };
    let failure = Harness::with_reference(GridSpec::range(0..=1000), longest_run(50), longest_run(29))
        .check()
        .unwrap_err();
    assert_eq!(failure.case().grid(), [Vec::from_iter(0..30)]);
}

#[test]
fn arguments_are_generated_shrunk_shown_and_stored() {
    let spec = GridSpec::values(&['a', 'b', 'c'])
        .number("k", 0..=1 << 40)
        .cell("c")
        .position("at")
        .word("w", 1..=9)
        .second_grid("other");
    let is_special = |case: &GridCase<char>| {
        let (row, col) = case.position("at");
        case.number("k") > 6
            && *case.cell("c") == 'b'
            && case.word("w").len() > 1
            && col > 0
            && case.second_grid("other")[row][col] == 'c'
    };
    let corpus = tempfile::tempdir().unwrap();
    let harness = Harness::with_reference(spec, |_| false, is_special).corpus(corpus.path());
    let caption = "1x2, k = 7, c = 'b', at at row 0, column 1, w = ['a', 'a'], other = [['a', 'c']]";
    let failure = harness.check().unwrap_err();
    assert!(failure.to_string().contains(caption), "{failure}");
    assert_eq!(harness.sweep(1, 1).unwrap_err().case(), failure.case());
    assert!(Harness::grid(&['1', '0'], land, land).corpus(corpus.path()).sweep(1, 1).is_ok());
}

#[test]
fn a_checker_takes_any_right_answer() {
    let is_a_peak = |case: &GridCase<i32>, &peak: &i32| case.grid().concat().iter().all(|&cell| cell <= peak);
    let harness = |candidate: fn(&GridCase<i32>) -> i32| {
        Harness::with_checker(GridSpec::range(-5..=5), is_a_peak, candidate).max_side(4)
    };
    assert!(harness(|_| 5).check().is_ok());
    let failure = harness(|case| case.grid()[0][0]).check().unwrap_err();
    assert!(
        failure.to_string().ends_with("refused 0") && failure.case().grid().concat() == [0, 1],
        "{failure}"
    );
}

#[test]
fn a_sweep_that_cannot_finish_says_so_before_it_starts() {
    let (digits, never) = (Vec::from_iter(0..10), |_: &[Vec<u8>]| -> u8 { unreachable!() });
    let said = panic_of(|| drop(Harness::grid(&digits, never, never).sweep(3, 4)));
    assert!(said.contains("its 1,000,000,000,000 cases would not finish"), "{said}");
}
