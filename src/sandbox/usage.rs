//! Measuring a child and the processes that it started.

use std::time::Duration;

pub use platform::Meter;

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    /// The highest resident size of each process, added up.
    pub peak_bytes: u64,
    pub threads: usize,
    /// Whether any thread wants a processor or the disk. One that only waits its turn on a busy
    /// machine is not idle.
    pub busy: bool,
}

#[cfg(target_os = "linux")]
mod platform {
    use std::collections::HashMap;
    use std::fs;

    use super::{Duration, Usage};

    pub struct Meter {
        leader: u32,
        may_fork: bool,
        /// The last known time of each live process of the group, and the sum for those that ended.
        live: HashMap<u32, Duration>,
        ended: Duration,
    }

    impl Meter {
        pub fn new(leader: u32, may_fork: bool) -> Self {
            Self { leader, may_fork, live: [(leader, Duration::ZERO)].into(), ended: Duration::ZERO }
        }

        /// The processor time of the processes known so far. Cheap enough for every batch.
        pub fn time(&mut self) -> Duration {
            self.live.retain(|&pid, time| match processor_time(pid) {
                Some(now) => {
                    *time = now;
                    true
                }
                None => {
                    self.ended += *time;
                    false
                }
            });
            self.ended + self.live.values().sum::<Duration>()
        }

        pub fn usage(&mut self) -> Usage {
            if self.may_fork {
                let group = self.leader.to_string();
                for pid in numbered_entries("/proc")
                    .filter(|pid| stat_field(&format!("/proc/{pid}"), 2).as_ref() == Some(&group))
                {
                    self.live.entry(pid).or_default();
                }
            }
            let mut usage = Usage { time: self.time(), ..Usage::default() };
            for pid in self.live.keys() {
                let mut peak_bytes = 0;
                // Any thread will do for the memory, and the first one may have exited.
                for thread in numbered_entries(&format!("/proc/{pid}/task"))
                    .map(|thread| format!("/proc/{pid}/task/{thread}"))
                {
                    usage.threads += 1;
                    usage.busy = usage.busy || matches!(stat_field(&thread, 0).as_deref(), Some("R" | "D"));
                    if peak_bytes == 0 {
                        peak_bytes = peak_resident_bytes(&thread).unwrap_or(0);
                    }
                }
                usage.peak_bytes += peak_bytes;
            }
            usage
        }
    }

    fn numbered_entries(folder: &str) -> impl Iterator<Item = u32> + use<> {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }

    /// A field of `stat`, counted from the state. The name before that may hold anything.
    fn stat_field(task: &str, index: usize) -> Option<String> {
        let stat = fs::read(format!("{task}/stat")).ok()?;
        String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(index).map(str::to_owned)
    }

    fn peak_resident_bytes(task: &str) -> Option<u64> {
        let status = fs::read(format!("{task}/status")).ok()?;
        let kibibytes: u64 = String::from_utf8_lossy(&status)
            .split_once("\nVmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()?;
        Some(kibibytes << 10)
    }

    fn processor_time(pid: u32) -> Option<Duration> {
        let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
        // SAFETY: both calls only write to the locals that they are given.
        let known = unsafe {
            libc::clock_getcpuclockid(pid as i32, &mut clock) == 0
                && libc::clock_gettime(clock, &mut time) == 0
        };
        known.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }
}

/// Without `/proc`, the clock stands in for processor time and memory is not measured.
#[cfg(not(target_os = "linux"))]
mod platform {
    use std::time::Instant;

    use super::{Duration, Usage};

    pub struct Meter(Instant);

    impl Meter {
        pub fn new(_leader: u32, _may_fork: bool) -> Self {
            Self(Instant::now())
        }

        pub fn time(&mut self) -> Duration {
            self.0.elapsed()
        }

        pub fn usage(&mut self) -> Usage {
            Usage { time: self.time(), busy: true, ..Usage::default() }
        }
    }
}
