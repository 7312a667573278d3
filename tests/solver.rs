//! The reusable solvers: right answers, no allocation, and clear errors.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use fastrand::Rng;
use gridfuzz::{CaseError, Implementation, border, reveal};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

/// One word, one strip of words, and several strips.
const SHAPES: [(usize, usize); 6] = [(1, 1), (8, 8), (1, 300), (300, 1), (50, 50), (33, 130)];

/// Walls that ask most of a search's scratch space, each with a start. The first asks least.
fn layouts(rows: usize, cols: usize) -> Vec<(Vec<bool>, [usize; 2])> {
    let patterns: [fn(usize, usize) -> bool; 7] = [
        |_, _| true,
        |_, _| false,
        |row, col| (row + col) % 2 == 1,
        |row, col| row > 0 && col % 2 == 1,
        |row, col| row % 2 == 1 && col % 2 == 1,
        |row, col| row % 4 == 3 && col % 4 == 3,
        |row, col| row > 2 && col % 4 == 3,
    ];
    let drawn = |is_wall: fn(usize, usize) -> bool| {
        ((0..rows * cols).map(|index| is_wall(index / cols, index % cols)).collect(), [0, 0])
    };
    let mut rng = Rng::with_seed(1);
    let scattered = |percent| {
        let walls = (0..rows * cols).map(|_| rng.u8(..100) < percent).collect();
        (walls, [rng.usize(..rows), rng.usize(..cols)])
    };
    patterns.map(drawn).into_iter().chain([2, 5, 8, 20, 35].map(scattered)).collect()
}

fn nested<T: Copy, U: From<T>>(cells: &[T], cols: usize) -> Vec<Vec<U>> {
    cells.chunks(cols).map(|row| row.iter().map(|&cell| cell.into()).collect()).collect()
}

#[test]
fn reveal_is_right_and_allocates_only_at_first() {
    for (&implementation, (rows, cols)) in
        Implementation::ALL.iter().flat_map(|one| SHAPES.map(|shape| (one, shape)))
    {
        let mut solver = reveal::Solver::new(implementation);
        for (turn, (walls, click)) in layouts(rows, cols).into_iter().enumerate() {
            let mut board: Vec<u8> = walls.iter().map(|&wall| if wall { b'M' } else { b'E' }).collect();
            let case = reveal::Case::new(&nested(&board, cols), click.map(|index| index as i32)).unwrap();
            let count = allocations(|| solver.solve(&mut board, cols, click).unwrap());
            assert!(turn == 0 || count == 0, "{implementation} allocated {count} times on {case:?}");
            assert_eq!(nested::<_, char>(&board, cols), case.solve(Implementation::Recursive));
        }
    }
}

#[test]
fn border_is_right_and_allocates_only_at_first() {
    for (&implementation, (rows, cols)) in
        Implementation::ALL.iter().flat_map(|one| SHAPES.map(|shape| (one, shape)))
    {
        let mut solver = border::Solver::new(implementation);
        let mut lone_cell = vec![2; rows * cols];
        lone_cell[0] = 1;
        assert!(allocations(|| solver.solve(&mut lone_cell, cols, [0, 0], 3).unwrap()) > 0);
        for (walls, start @ [row, col]) in layouts(rows, cols) {
            let mut grid: Vec<u16> = walls.iter().map(|&wall| 1 + u16::from(wall)).collect();
            let case = border::Case::new(&nested(&grid, cols), row as i32, col as i32, 3).unwrap();
            let count = allocations(|| solver.solve(&mut grid, cols, start, 3).unwrap());
            assert_eq!(count, 0, "{implementation} allocated on {case:?}");
            assert_eq!(nested::<_, i32>(&grid, cols), case.solve(Implementation::Recursive));
        }
    }
}

/// One solver serves every shape in turn, so nothing of an earlier shape may linger either.
#[test]
fn illegal_cells_away_from_the_start_act_as_walls() {
    for &implementation in Implementation::ALL {
        let (mut reveal, mut border) =
            (reveal::Solver::new(implementation), border::Solver::new(implementation));
        let mut rng = Rng::with_seed(2);
        for (rows, cols) in SHAPES.repeat(4) {
            let start @ [row, col] = [rng.usize(..rows), rng.usize(..cols)];
            let cell = |index| if index == row * cols + col || rng.u8(..4) > 0 { b'E' } else { rng.u8(..) };
            let mut board: Vec<u8> = (0..rows * cols).map(cell).collect();
            let colour =
                |&cell: &u8| if cell == b'E' { 1 } else { [0, 1001, u16::MAX][usize::from(cell % 3)] };
            let mut grid: Vec<u16> = board.iter().map(colour).collect();

            let mut expected = board.clone();
            reveal::Solver::new(Implementation::Recursive).solve(&mut expected, cols, start).unwrap();
            reveal.solve(&mut board, cols, start).unwrap();
            assert_eq!(board, expected, "{implementation}");

            let mut expected = grid.clone();
            border::Solver::new(Implementation::Recursive).solve(&mut expected, cols, start, 3).unwrap();
            border.solve(&mut grid, cols, start, 3).unwrap();
            assert_eq!(grid, expected, "{implementation}");
        }
    }
}

#[test]
fn a_bad_click_or_shape_is_an_error_that_changes_nothing() {
    let error = |board: &[u8], cols, click| {
        let mut copy = board.to_vec();
        let error = reveal::Solver::default().solve(&mut copy, cols, click).unwrap_err();
        assert_eq!(copy, board);
        error
    };
    assert_eq!(error(b"", 0, [0, 0]), CaseError::Empty);
    assert!(matches!(error(b"EEE", 0, [0, 0]), CaseError::Argument { name: "cols", .. }));
    assert!(matches!(error(b"EEE", 2, [0, 0]), CaseError::Argument { name: "cols", .. }));
    assert_eq!(error(&[b'E'; 1001], 1, [0, 0]), CaseError::TooLarge { rows: 1001, cols: 1 });
    assert_eq!(error(b"EEEE", 2, [0, 2]), CaseError::Outside { row: 0, col: 2, rows: 2, cols: 2 });
    assert!(matches!(error(b"EEEE", 2, [usize::MAX; 2]), CaseError::Outside { .. }));
    assert_eq!(error(b"M1", 2, [0, 1]), CaseError::Revealed { row: 0, col: 1, cell: '1' });
    assert!(error(b"\xff", 1, [0, 0]).to_string().contains(r"column 0 is \xff, but must be M, E"));
}

#[test]
fn a_bad_colour_at_the_start_or_as_paint_is_an_error() {
    let mut solver = border::Solver::default();
    for bad in [0, 1001, u16::MAX] {
        let mut grid = [1, bad];
        assert!(matches!(
            solver.solve(&mut grid, 2, [0, 0], bad),
            Err(CaseError::Argument { name: "color", .. })
        ));
        assert!(matches!(solver.solve(&mut grid, 2, [0, 1], 3), Err(CaseError::UnknownCell { col: 1, .. })));
        assert_eq!(grid, [1, bad]);
    }
}
