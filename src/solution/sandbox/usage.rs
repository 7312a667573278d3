//! Measuring a child and the processes that it started.

use std::time::Duration;

#[cfg(target_os = "linux")]
pub use super::meter::Meter;

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    /// The highest resident size of each process, added up.
    pub peak_bytes: u64,
    /// The size of the files that have no name any more, and that only these processes keep alive.
    pub unlinked_bytes: u64,
    pub threads: usize,
    /// Whether any thread wants a processor or the disk. One that only waits its turn on a busy
    /// machine is not idle.
    pub busy: bool,
}

/// Without `/proc`, the clock stands in for processor time and memory is not measured.
#[cfg(not(target_os = "linux"))]
pub struct Meter(std::time::Instant);

#[cfg(not(target_os = "linux"))]
impl Meter {
    pub fn new(_leader: rustix::process::Pid, _may_fork: bool) -> Self {
        Self(std::time::Instant::now())
    }

    pub fn time(&mut self) -> Duration {
        self.0.elapsed()
    }

    pub fn usage(&mut self, _scratch: &std::path::Path) -> Usage {
        Usage { time: self.time(), busy: true, ..Usage::default() }
    }
}
