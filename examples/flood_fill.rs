//! Flood fill: a problem with a start cell, whose answer is a grid.
//!
//! `cargo run --example flood_fill` finds the fault that is planted below.

use gridfuzz::Harness;

const PAINT: u8 = 9;

/// The reference: one cell at a time.
fn by_cells(image: &[Vec<u8>], row: usize, col: usize) -> Vec<Vec<u8>> {
    let (mut filled, old, mut waiting) = (image.to_vec(), image[row][col], vec![(row, col)]);
    while let Some((row, col)) = waiting.pop() {
        if filled.get(row).and_then(|cells| cells.get(col)) == Some(&old) {
            filled[row][col] = PAINT;
            waiting.extend([
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ]);
        }
    }
    filled
}

/// The candidate: a run at a time. It looks above and below only at the two ends of each run.
fn by_runs(image: &[Vec<u8>], row: usize, col: usize) -> Vec<Vec<u8>> {
    let (mut filled, old, mut waiting) = (image.to_vec(), image[row][col], vec![(row, col)]);
    while let Some((row, col)) = waiting.pop() {
        let Some(cells) = filled.get_mut(row).filter(|cells| cells[col] == old) else { continue };
        let first = cells[..col].iter().rposition(|&cell| cell != old).map_or(0, |wall| wall + 1);
        let last = col + cells[col..].iter().take_while(|&&cell| cell == old).count() - 1;
        cells[first..=last].fill(PAINT);
        waiting
            .extend([first, last].into_iter().flat_map(|col| [(row.wrapping_sub(1), col), (row + 1, col)]));
    }
    filled
}

fn main() {
    println!("{}", Harness::grid_at(&[1, 2], by_cells, by_runs).check().expect_err("the fault is found"));
}

#[test]
fn the_smallest_failing_board_has_a_gap_in_the_middle_of_a_run() {
    let failure = Harness::grid_at(&[1, 2], by_cells, by_runs).check().unwrap_err();
    assert_eq!((failure.case().rows(), failure.case().cols()), (2, 3));
    assert!(failure.to_string().contains("[9]"), "{failure}");
}
