use std::io::{self, Read};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

static TOTAL: AtomicU32 = AtomicU32::new(0);

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    for row in input.lines().skip(1).map(str::as_bytes) {
        for c in 0..row.len() {
            if row[c] == b'#' && (c < 1 || row[c - 1] != b'#') {
                TOTAL.fetch_add(1, Relaxed);
            }
        }
    }
    println!("{}", TOTAL.load(Relaxed));
    std::process::exit(0);
}
