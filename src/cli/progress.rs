//! A running sweep's bar and checkpoint.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar};

use super::checkpoint::Checkpoint;
use super::console;
use crate::support::text::grouped;
use crate::sweep::Record;

const CHECKPOINT_EVERY: Duration = Duration::from_secs(1);
const BAR_LEN: u64 = 100_000;

/// Keeps the bar and the checkpoint up to date.
pub struct Progress<'a> {
    bar: ProgressBar,
    checkpoint: &'a Checkpoint,
    start: Instant,
    /// The seconds and the fraction that earlier runs did.
    before: (f64, f64),
    /// When the bar and the checkpoint are next due.
    due: Mutex<[Instant; 2]>,
}

impl<'a> Progress<'a> {
    pub fn new(record: &Record, checkpoint: &'a Checkpoint) -> Self {
        let (bar, start) =
            (console::progress_bar(BAR_LEN, "[{bar:30}] {percent}% {wide_msg}"), Instant::now());
        Self {
            bar,
            checkpoint,
            start,
            before: (record.seconds, record.fraction_done()),
            due: Mutex::new([start, start + CHECKPOINT_EVERY]),
        }
    }

    pub fn seconds(&self) -> f64 {
        self.before.0 + self.start.elapsed().as_secs_f64()
    }

    pub fn update(&self, record: &mut Record) {
        let (now, Ok(mut due)) = (Instant::now(), self.due.lock()) else { return };
        if now < due[0] {
            return;
        }
        due[0] = now + Duration::from_millis(100);
        record.seconds = self.seconds();
        let done = record.fraction_done();
        let left = Duration::try_from_secs_f64(
            self.start.elapsed().as_secs_f64() * (1.0 - done) / (done - self.before.1),
        )
        .unwrap_or_default();
        self.bar.set_position((done * BAR_LEN as f64) as u64);
        self.bar.set_message(format!(
            "{} cases/s, {} left",
            grouped((record.cases as f64 / record.seconds) as u64),
            HumanDuration(left)
        ));
        if now >= due[1] {
            let saved = self.checkpoint.save(record);
            // On a slow disk, saving must not become the work.
            due[1] = Instant::now() + CHECKPOINT_EVERY.max(200 * now.elapsed());
            if let Err(error) = saved {
                due[1] += 60 * CHECKPOINT_EVERY;
                self.bar.suspend(|| console::complain("warning", &format!("{error:#}")));
            }
        }
    }
}
