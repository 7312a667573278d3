//! Every case of some shapes, on every core.
//!
//! Threads take blocks of boards in order, and their tallies are added up in order. So the counts,
//! the first mismatch and every checkpoint are the same whatever the number of threads.

mod counts;
mod examine;
mod record;
mod shard;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

pub use examine::{BuiltInExaminer, Examiner, SolutionExaminer};
pub use record::{Limits, Mismatch, Part, Record, Scope, merge};
pub use shard::Shard;

use crate::judge::solver::{Halt, Verdict};
use crate::problem::{Rules, Space};

/// What one block of boards gave.
#[derive(Default)]
pub struct Tally {
    cases: u64,
    mismatches: u64,
    first: Option<Mismatch>,
    /// A crash or a hang. Counting those one by one would take far too long.
    fatal: bool,
}

impl Tally {
    fn count_mismatch(&mut self, verdict: Verdict, describe: impl FnOnce() -> Mismatch) {
        self.mismatches += 1;
        self.fatal |= verdict != Verdict::Wrong;
        self.first.get_or_insert_with(describe);
    }
}

/// Tallies wait here until those of all earlier rounds have come in.
struct Ledger<'a> {
    record: &'a mut Record,
    early: BTreeMap<u64, Tally>,
}

/// Sweeps what is left of `record.parts[part]`, whose space this is. `watch` sees every step.
pub fn run<P: Rules, E: Examiner<P>>(
    pool: &rayon::ThreadPool,
    (record, part): (&mut Record, usize),
    space: &Space<P>,
    examiner: impl Fn() -> E + Sync,
    fail_fast: bool,
    watch: impl Fn(&mut Record) + Sync,
) -> Result<(), Halt> {
    let shard = record.shard;
    let rounds = if record.stopped_early { 0 } else { shard.rounds(space.len) };
    let next = AtomicU64::new(record.parts[part].rounds_done);
    let ledger = Mutex::new(Ledger { record, early: BTreeMap::new() });
    let work = || {
        let mut examiner = examiner();
        while let Some(round) = Some(next.fetch_add(1, Relaxed)).filter(|&round| round < rounds) {
            let tally = examiner
                .examine(space, shard.boards(space.len, round))
                .inspect_err(|_| next.store(rounds, Relaxed))?;
            let Ledger { record, early } = &mut *ledger.lock().unwrap_or_else(PoisonError::into_inner);
            early.insert(round, tally);
            while let Some(tally) =
                early.remove(&record.parts[part].rounds_done).filter(|_| !record.stopped_early)
            {
                record.stopped_early = tally.fatal || (fail_fast && tally.mismatches > 0);
                record.add(part, tally);
            }
            if record.stopped_early {
                next.store(rounds, Relaxed);
            }
            watch(record);
        }
        Ok(())
    };
    pool.broadcast(|_| work()).into_iter().collect()
}
