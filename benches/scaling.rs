//! Time and peak heap for each cell, from 50x50 to 500x500. Flat rows mean linear growth.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use gridfuzz::Implementation;
use gridfuzz::internals::{self, Border, Grid, Pattern, Pos, Problem, Reveal, Shape};

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn measure<P: Problem>(pattern: Pattern, implementation: Implementation, side: usize) -> String {
    let case = internals::plain::<P>(pattern, Shape::new(side, side), Pos::default());
    let (before, cells) = (IN_USE.load(Relaxed), (side * side) as f64);
    PEAK.store(before, Relaxed);
    let (mut kernel, mut answer) = (P::kernel(implementation), Grid::default());
    let once = |_| {
        let start = Instant::now();
        kernel.solve(black_box(&case), black_box(&mut answer));
        start.elapsed()
    };
    let best = (0..100).map(once).min().unwrap_or_default();
    format!(
        "{:6.2} ns {:5.1} B",
        best.as_nanos() as f64 / cells,
        (PEAK.load(Relaxed) - before) as f64 / cells
    )
}

fn table<P: Problem>() {
    for (board, pattern) in [("empty", Pattern::Open), ("serpentine", Pattern::Serpentine)] {
        for &implementation in Implementation::ALL {
            let row = [50, 100, 200, 500].map(|side| measure::<P>(pattern, implementation, side));
            println!(
                "{:30} {}",
                format!("{}/{board}/{implementation}", P::signature().problem),
                row.join(" | ")
            );
        }
    }
}

fn main() {
    println!("for each cell, at 50x50, 100x100, 200x200 and 500x500");
    table::<Reveal>();
    table::<Border>();
}
