//! The sweep of 4x5 reveal, against the loop that a user would write.

mod common;
#[path = "common/rate.rs"]
mod rate;

use std::hint::black_box;
use std::time::Instant;

const ROWS: usize = 4;
const COLS: usize = 5;

/// One thread, nested vectors, a clone for each click, and two textbook solutions compared.
fn baseline() -> f64 {
    let start = Instant::now();
    for mines in 0..1u32 << (ROWS * COLS) {
        let cell = |row, col| if mines >> (row * COLS + col) & 1 == 1 { 'M' } else { 'E' };
        let board: Vec<Vec<char>> =
            (0..ROWS).map(|row| (0..COLS).map(|col| cell(row, col)).collect()).collect();
        for click in 0..ROWS * COLS {
            let [one, other] = [(); 2].map(|()| {
                let mut answer = board.clone();
                common::update_board(black_box(&mut answer), (click / COLS) as i32, (click % COLS) as i32);
                answer
            });
            assert_eq!(one, other);
        }
    }
    ((ROWS * COLS) << (ROWS * COLS)) as f64 / start.elapsed().as_secs_f64()
}

fn main() {
    let sweep = |jobs| move || rate::of_sweep("reveal", &["--size", "4x5", "--jobs", jobs]);
    let [baseline, one, two] = rate::best([&baseline, &sweep("1"), &sweep("2")]);
    println!(
        "million cases a second: baseline {:.1}, one thread {:.1}, two threads {:.1}",
        baseline / 1e6,
        one / 1e6,
        two / 1e6
    );
    println!("against the baseline: one thread {:.1}x, two threads {:.1}x", one / baseline, two / baseline);
}
