//! Serves cases to a Rust solution. The protocol is described in `worker/frames.rs`.

use std::any::Any;
use std::fmt::Debug;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

#[path = "gridfuzz_probes.rs"]
pub mod probes;
#[path = "gridfuzz_values.rs"]
mod values;

use values::{Answer, Argument, Word};

/// Names that solutions use without importing them.
pub mod prelude {
    pub use std::cmp::{self, Ordering, Reverse, max, min};
}

/// A line after the solution implements this for [`Glue`]. An `impl` is seen from everywhere, even
/// from inside a private module.
pub trait Solution {
    fn serve(batch: &mut Batch);
}

pub struct Glue;

const FINE: usize = 0;
const MALFORMED: usize = 1;
const THROWN: usize = 2;
const PROBES: usize = 6;

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub fn main() {
    panic::set_hook(Box::new(|panic| *LAST_PANIC.lock().unwrap() = probes::account(panic)));
    // An error means that the harness has gone.
    _ = serve();
}

#[derive(Default)]
pub struct Batch<'a> {
    count: usize,
    done: usize,
    /// What is yet to be read of each section of the request.
    arguments: Vec<&'a [Word]>,
    answers: &'a mut [Vec<Word>],
    stop: Option<(usize, String)>,
}

impl Batch<'_> {
    pub fn has_more(&self) -> bool {
        self.done < self.count && self.stop.is_none()
    }

    /// Reads the next argument in the column that starts at this section.
    pub fn read<Usual, T: Argument<Usual>>(&mut self, section: usize, value: &mut T) {
        T::read(std::slice::from_mut(value), &mut self.arguments[section..]);
    }

    pub fn write<Usual, T: Answer<Usual> + Debug>(&mut self, answer: &T) {
        if T::write(std::iter::once(answer), self.answers) {
            self.done += 1;
        } else {
            self.refuse(answer);
        }
    }

    /// Only integers can fail to fit, and lists of those print as JSON but for their brackets.
    #[cold]
    fn refuse(&mut self, answer: &dyn Debug) {
        let square = |letter| match letter {
            '(' | '{' => '[',
            ')' | '}' => ']',
            _ => letter,
        };
        self.stop = Some((MALFORMED, format!("{answer:?}").chars().map(square).collect()));
    }
}

/// An answer is ours alone, so if it is of the grid's type, its vectors carry the next one.
pub fn recycle<Grid: Any>(mut answer: impl Any, grid: &mut Grid) {
    if let Some(spare) = (&mut answer as &mut dyn Any).downcast_mut() {
        std::mem::swap(grid, spare);
    }
}

fn reply(
    replies: &mut File,
    done: usize,
    sections: &[Vec<Word>],
    status: usize,
    text: &str,
) -> io::Result<()> {
    if let Some(report) = probes::take_report() {
        reply(replies, 0, &[], PROBES, &report)?;
    }
    _ = io::stdout().flush();
    let size = sections.iter().map(|section| 1 + section.len()).sum();
    replies.write_all([done, status, size, text.len()].map(values::word).as_flattened())?;
    for section in sections {
        replies.write_all(&values::word(section.len()))?;
        replies.write_all(section.as_flattened())?;
    }
    replies.write_all(text.as_bytes())
}

fn serve() -> io::Result<()> {
    // SAFETY: the harness opened these two descriptors, and nothing else in the process uses them.
    let (mut requests, mut replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    probes::read_step_limit();
    for _greeting in 0..2 {
        reply(&mut replies, 0, &[], FINE, "")?;
    }
    let (mut header, mut request) = ([Word::default(); 2], Vec::new());
    let mut answers: [Vec<Word>; 4] = Default::default();
    loop {
        requests.read_exact(header.as_flattened_mut())?;
        let [count, size] = header.map(values::length);
        request.resize(size, Word::default());
        requests.read_exact(request.as_flattened_mut())?;
        if count == 0 {
            probes::choose(values::length(request[0]), values::length(request[1]));
            continue;
        }
        let mut batch = Batch { count, answers: &mut answers, ..Batch::default() };
        let mut rest = &request[..];
        while !rest.is_empty() {
            batch.arguments.push(values::take_list(&mut rest));
        }
        if panic::catch_unwind(AssertUnwindSafe(|| Glue::serve(&mut batch))).is_err() {
            batch.stop = Some((THROWN, LAST_PANIC.lock().unwrap().clone()));
        }
        let (status, text) = batch.stop.unwrap_or((FINE, String::new()));
        let used = batch.answers.iter().take_while(|section| !section.is_empty()).count();
        reply(&mut replies, batch.done, &answers[..used], status, &text)?;
        answers.iter_mut().for_each(Vec::clear);
    }
}
