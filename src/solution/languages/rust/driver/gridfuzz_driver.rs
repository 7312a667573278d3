//! Serves cases to a Rust solution. The protocol is described in `worker/frames.rs`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

#[path = "gridfuzz_probes.rs"]
pub mod probes;

/// Names that solutions use without importing them.
pub mod prelude {
    pub use std::cmp::{self, Ordering, Reverse, max, min};
}

type Grid<Cell> = Vec<Vec<Cell>>;

pub enum Entry {
    Reveal(fn(Grid<char>, Vec<i32>) -> Grid<char>),
    Border(fn(Grid<i32>, i32, i32, i32) -> Grid<i32>),
}

/// A line after the solution implements this for [`Glue`]. An `impl` is seen from everywhere, even
/// from inside a private module.
pub trait Solution {
    const ENTRY: Entry;
}

pub struct Glue;

const FINE: u16 = 0;
const PROBES: u16 = 7;
const THROWN: u16 = 2;
const MALFORMED_CODES: u16 = 6;

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub fn main() {
    panic::set_hook(Box::new(|info| {
        let report = info.to_string();
        let (place, message) = report.split_once(":\n").unwrap_or(("", &report));
        *LAST_PANIC.lock().unwrap() =
            format!("panics: {}\n{}", message.replace('\n', " "), place.trim_start_matches("panicked "));
    }));
    // An error means that the harness has gone.
    _ = match Glue::ENTRY {
        Entry::Reveal(entry) => serve(
            |word| char::from(word as u8),
            |cell| cell as i32,
            |grid, [row, col, _]| entry(grid, vec![row, col]),
        ),
        Entry::Border(entry) => {
            serve(i32::from, |cell| cell, |grid, [row, col, paint]| entry(grid, row, col, paint))
        }
    };
}

/// A number as it travels.
type Word = [u8; 2];

fn number(word: Word) -> u16 {
    u16::from_le_bytes(word)
}

fn read(requests: &mut File, words: &mut Vec<Word>, count: usize) -> io::Result<()> {
    words.resize(count, [0; 2]);
    requests.read_exact(words.as_flattened_mut())
}

fn reply(replies: &mut File, done: usize, cells: &[Word], (status, text): (u16, String)) -> io::Result<()> {
    if let Some(report) = probes::take_report() {
        reply(replies, 0, &[], (PROBES, report))?;
    }
    let text = &text.as_bytes()[..text.len().min(0xffff)];
    let header = [done as u16, status, text.len() as u16].map(u16::to_le_bytes);
    _ = io::stdout().flush();
    replies.write_all(&[header.as_flattened(), cells.as_flattened(), text].concat())
}

fn serve<Cell: Copy>(
    to_cell: impl Fn(u16) -> Cell,
    to_code: impl Fn(Cell) -> i32,
    entry: impl Fn(Grid<Cell>, [i32; 3]) -> Grid<Cell>,
) -> io::Result<()> {
    // SAFETY: the harness opened these two descriptors, and nothing else in the process uses them.
    let (mut requests, mut replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    probes::read_step_limit();
    for _greeting in 0..2 {
        reply(&mut replies, 0, &[], (FINE, String::new()))?;
    }
    let (mut header, mut moves, mut cells) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        read(&mut requests, &mut header, 3)?;
        let [count, rows, cols] = [0, 1, 2].map(|index| usize::from(number(header[index])));
        if count == 0 {
            probes::choose(rows, cols);
            continue;
        }
        read(&mut requests, &mut moves, 3 * count)?;
        read(&mut requests, &mut cells, count * rows * cols)?;
        let mut done = 0;
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            // An answer is ours alone, so its vectors carry the next input. Its cells overwrite its input's.
            let mut grid = vec![vec![to_cell(0); cols]; rows];
            for (words, play) in cells.chunks_exact_mut(rows * cols).zip(moves.chunks_exact(3)) {
                for (row, line) in grid.iter_mut().enumerate() {
                    line.iter_mut()
                        .zip(&words[row * cols..])
                        .for_each(|(cell, &word)| *cell = to_cell(number(word)));
                }
                grid = entry(grid, [0, 1, 2].map(|index| number(play[index]).into()));
                let mut fits = grid.len() == rows && grid.iter().all(|line| line.len() == cols);
                for (row, line) in grid.iter().enumerate().take(if fits { rows } else { 0 }) {
                    for (&cell, word) in line.iter().zip(&mut words[row * cols..]) {
                        *word = (to_code(cell) as u16).to_le_bytes();
                        fits &= to_code(cell) >> 16 == 0;
                    }
                }
                if !fits {
                    let codes: Grid<i32> =
                        grid.into_iter().map(|line| line.into_iter().map(&to_code).collect()).collect();
                    return (MALFORMED_CODES, format!("{codes:?}"));
                }
                done += 1;
            }
            (FINE, String::new())
        }));
        let outcome = outcome.unwrap_or_else(|_| (THROWN, LAST_PANIC.lock().unwrap().clone()));
        reply(&mut replies, done, &cells[..done * rows * cols], outcome)?;
    }
}
