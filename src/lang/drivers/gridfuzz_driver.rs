//! Serves cases to a Rust solution. The protocol is described in `worker/frames.rs`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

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
const THROWN: u16 = 2;
const MALFORMED_CODES: u16 = 6;

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub fn main() {
    panic::set_hook(Box::new(|info| {
        let report = info.to_string();
        let (place, message) = report.split_once(":\n").unwrap_or(("", &report));
        *LAST_PANIC.lock().unwrap() = format!("panics: {}\n{}", message.replace('\n', " "), place.trim_start_matches("panicked "));
    }));
    // An error means that the harness has gone.
    _ = match Glue::ENTRY {
        Entry::Reveal(entry) => serve(|word| char::from(word as u8), |cell| cell as i32, |grid, [row, col, _]| entry(grid, vec![row, col])),
        Entry::Border(entry) => serve(i32::from, |cell| cell, |grid, [row, col, paint]| entry(grid, row, col, paint)),
    };
}

fn read_words(requests: &mut File, count: usize) -> io::Result<Vec<u16>> {
    let mut bytes = vec![0; 2 * count];
    requests.read_exact(&mut bytes)?;
    Ok(bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect())
}

fn reply(replies: &mut File, done: usize, cells: &[u16], (status, text): (u16, String)) -> io::Result<()> {
    let text = &text.as_bytes()[..text.len().min(0xffff)];
    let mut frame: Vec<u8> = [done as u16, status, text.len() as u16].iter().flat_map(|word| word.to_le_bytes()).collect();
    frame.extend(cells.iter().flat_map(|word| word.to_le_bytes()));
    frame.extend(text);
    _ = io::stdout().flush();
    replies.write_all(&frame)
}

fn serve<Cell: Copy>(to_cell: impl Fn(u16) -> Cell, to_code: impl Fn(Cell) -> i32, entry: impl Fn(Grid<Cell>, [i32; 3]) -> Grid<Cell>) -> io::Result<()> {
    // SAFETY: the harness opened these two descriptors, and nothing else in the process uses them.
    let (mut requests, mut replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    for _greeting in 0..2 {
        reply(&mut replies, 0, &[], (FINE, String::new()))?;
    }
    loop {
        let header = read_words(&mut requests, 3)?;
        let [count, rows, cols] = [0, 1, 2].map(|index| usize::from(header[index]));
        let moves = read_words(&mut requests, 3 * count)?;
        // Each answer overwrites its own input.
        let mut cells = read_words(&mut requests, count * rows * cols)?;
        let mut done = 0;
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            for (words, play) in cells.chunks_exact_mut(rows * cols).zip(moves.chunks_exact(3)) {
                let grid = words.chunks_exact(cols).map(|line| line.iter().map(|&word| to_cell(word)).collect()).collect();
                let answer = entry(grid, [0, 1, 2].map(|index| play[index].into()));
                let mut fits = answer.len() == rows;
                for (words, line) in words.chunks_exact_mut(cols).zip(&answer) {
                    fits &= line.len() == cols;
                    for (word, &cell) in words.iter_mut().zip(line) {
                        *word = to_code(cell) as u16;
                        fits &= to_code(cell) >> 16 == 0;
                    }
                }
                if !fits {
                    let codes: Grid<i32> = answer.into_iter().map(|line| line.into_iter().map(&to_code).collect()).collect();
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
