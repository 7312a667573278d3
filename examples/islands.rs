//! Counting islands: a problem without a start cell, whose answer is a number.
//!
//! `cargo run --example islands` finds the fault that is planted below.

use gridfuzz::Harness;

/// The reference: sinks each island that it meets.
fn by_sinking(grid: &[Vec<char>]) -> usize {
    fn sink(grid: &mut [Vec<char>], row: usize, col: usize) -> bool {
        let Some(cell @ '1') = grid.get_mut(row).and_then(|cells| cells.get_mut(col)) else { return false };
        *cell = '0';
        for (row, col) in
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        {
            sink(grid, row, col);
        }
        true
    }
    let (mut left, cols) = (grid.to_vec(), grid[0].len());
    (0..grid.len() * cols).filter(|index| sink(&mut left, index / cols, index % cols)).count()
}

/// The candidate: cells, less the sides that they share, plus the 2x2 blocks. A lake fools it.
fn by_euler_number(grid: &[Vec<char>]) -> usize {
    let count = |shape: &[(usize, usize)]| {
        let is_land = |row: usize, col: usize| grid.get(row).and_then(|cells| cells.get(col)) == Some(&'1');
        let places = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
        places.filter(|(row, col)| shape.iter().all(|(down, right)| is_land(row + down, col + right))).count()
    };
    let sides = count(&[(0, 0), (0, 1)]) + count(&[(0, 0), (1, 0)]);
    (count(&[(0, 0)]) + count(&[(0, 0), (0, 1), (1, 0), (1, 1)])).saturating_sub(sides)
}

fn main() {
    println!(
        "{}",
        Harness::grid(&['1', '0'], by_sinking, by_euler_number).check().expect_err("the fault is found")
    );
}

#[test]
fn the_smallest_failing_board_is_a_lake() {
    let failure = Harness::grid(&['1', '0'], by_sinking, by_euler_number).check().unwrap_err();
    assert_eq!(failure.case().grid(), [['1', '1', '1'], ['1', '0', '1'], ['1', '1', '1']]);
    assert_eq!(failure.diagnosis(), "gives 0, not 1");
}
