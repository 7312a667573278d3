//! Runs a whole Rust program on each case, in a fork that is made before its `main`. The protocol is described in
//! `worker/frames.rs`.

use std::fs::File;
use std::io::{Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;

#[path = "gridfuzz_probes.rs"]
pub mod probes;

const FINE: i32 = 0;
const THROWN: i32 = 2;
const PROBES: i32 = 6;
const ENDED: i32 = 7;

const CHILDREN: i32 = -1;

// SAFETY: these are the C library's signatures on 64-bit Linux, where `struct rusage` is 18 words and starts with
// the seconds and microseconds of two times.
unsafe extern "C" {
    safe fn fork() -> i32;
    safe fn waitpid(child: i32, status: &mut i32, options: i32) -> i32;
    safe fn getrusage(who: i32, usage: &mut [i64; 18]) -> i32;
    safe fn atexit(hook: extern "C" fn()) -> i32;
}

#[used]
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = serve;

fn channel(descriptor: i32) -> ManuallyDrop<File> {
    // SAFETY: the harness has opened it, and it is never closed.
    ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
}

fn send(status: i32, text: &str) {
    let header = [0, status, 0, text.len() as i32].map(i32::to_le_bytes);
    _ = channel(4).write_all(&[header.as_flattened(), text.as_bytes()].concat());
}

extern "C" fn send_report() {
    probes::take_report().iter().for_each(|report| send(PROBES, report));
}

/// Only a child returns from it. No other thread exists yet, so a fork is sound.
extern "C" fn serve() {
    send(FINE, "");
    send(FINE, "");
    loop {
        let (mut choice, mut status, mut usage) = ([[0; 4]; 4], 0, [0; 18]);
        if channel(3).read_exact(choice.as_flattened_mut()).is_err() {
            std::process::exit(0);
        }
        let [_, _, variant, step_limit] = choice.map(|word| u32::from_le_bytes(word) as usize);
        probes::choose(variant, step_limit);
        match fork() {
            0 => break,
            child => assert!(
                child > 0 && waitpid(child, &mut status, 0) == child && getrusage(CHILDREN, &mut usage) == 0
            ),
        }
        send(
            ENDED,
            &format!("{status} {}", (usage[0] + usage[2]) as f64 + (usage[1] + usage[3]) as f64 / 1e6),
        );
    }
    atexit(send_report);
    std::panic::set_hook(Box::new(|panic| send(THROWN, &probes::account(panic))));
}
