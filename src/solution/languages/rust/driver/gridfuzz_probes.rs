//! What an instrumented copy of the solution calls. The report is described in `judge/guided/report.rs`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const FAR: u64 = 1 << 30;
const MOST_EVENTS: usize = 1500;

// Loads and stores are enough, and cost no more than plain ones. Threads can only lose counts.
static TABLE: [AtomicU64; 2048] = [const { AtomicU64::new(0) }; 2048];
static STEPS: AtomicU64 = AtomicU64::new(0);
static STEP_LIMIT: AtomicU64 = AtomicU64::new(0);
static VARIANT: AtomicU64 = AtomicU64::new(0);
static EVENTS: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn count(counter: &AtomicU64) -> u64 {
    counter.store(counter.load(Relaxed) + 1, Relaxed);
    counter.load(Relaxed)
}

pub fn step(slot: usize) -> bool {
    count(&TABLE[slot]);
    assert!(count(&STEPS) <= STEP_LIMIT.load(Relaxed), "too many steps");
    true
}

/// An operand may be of any type, and need not be `'static`, so only the type's name tells.
fn number<T: ?Sized>(value: &T) -> Option<i64> {
    let value: *const T = value;
    // SAFETY: each read is of the primitive type that `T` is named as. A user's type has its path in its name.
    unsafe {
        Some(match std::any::type_name::<T>() {
            "i64" | "u64" | "isize" | "usize" if size_of::<usize>() == 8 => *value.cast::<i64>(),
            "i32" | "u32" | "char" => (*value.cast::<i32>()).into(),
            "i16" | "u16" => (*value.cast::<i16>()).into(),
            "u8" | "bool" => (*value.cast::<u8>()).into(),
            _ => return None,
        })
    }
}

pub fn compare<L: ?Sized, R: ?Sized>(slot: usize, left: &L, right: &R) -> bool {
    if let (Some(left), Some(right)) = (number(left), number(right)) {
        let closest = &TABLE[(slot + 1).wrapping_add_signed(left.cmp(&right) as isize)];
        closest.store(closest.load(Relaxed).max(FAR.saturating_sub(left.abs_diff(right))).max(1), Relaxed);
    }
    true
}

pub fn cell<R, C, V: ?Sized>(site: usize, row: &R, col: &C, value: &V) -> bool {
    let [row, col, value] = [number(row), number(col), number(value)].map(|part| part.unwrap_or(-1) as i32);
    let mut events = EVENTS.lock().unwrap();
    if events.len() < MOST_EVENTS {
        events.push(format!("{site} {row} {col} {value}"));
    }
    true
}

pub fn choose(number: usize, step_limit: usize) {
    VARIANT.store(number as u64, Relaxed);
    STEP_LIMIT.store(step_limit as u64, Relaxed);
}

pub fn within(first: u64, last: u64) -> bool {
    (first..=last).contains(&VARIANT.load(Relaxed))
}

pub fn read_step_limit() {
    STEP_LIMIT
        .store(std::env::var("GRIDFUZZ_STEPS").ok().and_then(|text| text.parse().ok()).unwrap_or(0), Relaxed);
}

pub fn take_report() -> Option<String> {
    (STEPS.swap(0, Relaxed) > 0).then(|| {
        let used = TABLE.iter().enumerate().filter(|(_, value)| value.load(Relaxed) > 0);
        let slots: String = used.map(|(slot, value)| format!("{slot} {} ", value.swap(0, Relaxed))).collect();
        format!("{slots};{}", std::mem::take(&mut *EVENTS.lock().unwrap()).join(" "))
    })
}

/// A panic's message on one line, and its place on the next.
pub fn account(panic: &std::panic::PanicHookInfo) -> String {
    let report = panic.to_string();
    let (place, message) = report.split_once(":\n").unwrap_or(("", &report));
    format!("panics: {}\n{}", message.replace('\n', " "), place.trim_start_matches("panicked "))
}
