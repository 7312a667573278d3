//! A Rust function as a [`Solver`], on a thread with a deep stack.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::solver::{Actual, Halt, Reply, Solver};
use crate::problem::{Case, Rules};
use crate::support::text::format_duration;

const STACK_BYTES: usize = 256 << 20;

/// Calls the user's function, and adds its answer to the reply.
type Call<P> = Arc<dyn Fn(&Case<P>, &Mutex<Reply>) + Send + Sync>;

struct Job<P: Rules> {
    cases: Vec<Case<P>>,
    reply: Arc<Mutex<Reply>>,
    done: Sender<()>,
}

pub struct Function<P: Rules> {
    call: Call<P>,
    jobs: Option<Sender<Job<P>>>,
}

thread_local! {
    /// `Some` on our threads, where a panic is recorded here and not printed.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Shrinking provokes hundreds of panics. Other threads keep the hook that they had.
fn silence_our_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let ours = PANIC.try_with(|panic| {
                panic
                    .borrow_mut()
                    .as_mut()
                    .map(|message| *message = info.to_string().replacen(":\n", ": ", 1))
            });
            if !matches!(ours, Ok(Some(()))) {
                previous(info);
            }
        }));
    });
}

fn lock(reply: &Mutex<Reply>) -> std::sync::MutexGuard<'_, Reply> {
    reply.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<P: Rules> Function<P> {
    pub fn new<T>(function: impl Fn(&Case<P>) -> Vec<Vec<T>> + Send + Sync + 'static) -> Self
    where
        T: Copy + TryInto<u16> + serde::Serialize,
    {
        let call = move |case: &Case<P>, reply: &Mutex<Reply>| {
            let answer = function(case);
            let fits =
                |row: &Vec<T>| row.len() == case.cols() && row.iter().all(|&cell| cell.try_into().is_ok());
            if answer.len() == case.rows() && answer.iter().all(fits) {
                lock(reply).cells.extend(answer.iter().flatten().filter_map(|&cell| cell.try_into().ok()));
            } else {
                lock(reply).stop = Some(Actual::Malformed(serde_json::json!(answer)));
            }
        };
        Self { call: Arc::new(call), jobs: None }
    }

    fn spawn(&self) -> std::io::Result<Sender<Job<P>>> {
        silence_our_panics();
        let (call, (jobs, inbox)) = (self.call.clone(), mpsc::channel::<Job<P>>());
        thread::Builder::new().name("solution".to_owned()).stack_size(STACK_BYTES).spawn(move || {
            PANIC.set(Some("panicked".to_owned()));
            for Job { cases, reply, done } in inbox {
                let start = Instant::now();
                for case in cases.iter().take_while(|_| lock(&reply).stop.is_none()) {
                    if panic::catch_unwind(AssertUnwindSafe(|| call(case, &reply))).is_err() {
                        lock(&reply).stop = PANIC.with_borrow(Clone::clone).map(Actual::Crash);
                    }
                }
                lock(&reply).time = start.elapsed();
                _ = done.send(());
            }
        })?;
        Ok(jobs)
    }
}

impl<P: Rules> Solver<P> for Function<P> {
    fn collect(&mut self, cases: &[Case<P>], limit: Duration, reply: &mut Reply) -> Result<(), Halt> {
        let jobs = match self.jobs.take() {
            Some(jobs) => jobs,
            None => self.spawn()?,
        };
        let (shared, (done, finished)) = (Arc::new(Mutex::new(Reply::default())), mpsc::channel());
        _ = jobs.send(Job { cases: cases.to_vec(), reply: shared.clone(), done });
        let mut answered = 0;
        loop {
            match finished.recv_timeout(limit) {
                Ok(()) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Halt::Machine("the solution's thread died".to_owned()));
                }
                Err(RecvTimeoutError::Timeout) => {
                    let mut so_far = lock(&shared);
                    if std::mem::replace(&mut answered, so_far.cells.len()) == answered {
                        // A thread cannot be killed. It is left behind, and ends if the call does.
                        let stop = Some(Actual::Timeout(format!(
                            "does not finish within {}",
                            format_duration(limit)
                        )));
                        so_far.stop.clone_from(&stop);
                        *reply = Reply { cells: so_far.cells.clone(), stop, time: limit, ..Reply::default() };
                        return Ok(());
                    }
                }
            }
        }
        self.jobs = Some(jobs);
        *reply = std::mem::take(&mut lock(&shared));
        Ok(())
    }

    /// A new thread has new thread-locals. Statics stay as they are.
    fn restart(&mut self) {
        self.jobs = None;
    }

    fn can_interrupt(&self) -> bool {
        false
    }
}
