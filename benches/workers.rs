//! `sweep FILE` against a bare loop in the solution's own language.
//!
//! Each file in `solutions/` is a textbook solution with such a loop as its `main`, which prints its
//! own rate. gridfuzz sweeps the same file, and passes over that `main`.

#[path = "common/rate.rs"]
mod rate;

use std::process::Command;

/// The number that a shell command prints.
fn printed(command: &str) -> f64 {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/solutions"));
    let output = shell.env("OUT", concat!(env!("CARGO_TARGET_TMPDIR"), "/bare")).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().parse().unwrap()
}

fn main() {
    let languages = [
        ("reveal.py", "4x4", "python3 reveal.py 4 4"),
        ("reveal.js", "4x5", "node reveal.js 4 5"),
        ("reveal.cpp", "4x5", "g++ -O2 -o \"$OUT\" reveal.cpp && \"$OUT\" 4 5"),
        ("reveal.rs", "4x5", "rustc -Copt-level=2 --edition 2024 -o \"$OUT\" reveal.rs && \"$OUT\" 4 5"),
    ];
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    for (file, size, bare) in languages.into_iter().filter(|(file, ..)| file.contains(&wanted)) {
        let path = &format!("{}/benches/solutions/{file}", env!("CARGO_MANIFEST_DIR"));
        let sweep = |jobs| move || rate::of_sweep("reveal", &[path, "--size", size, "--jobs", jobs]);
        let [bare, one, two] = rate::best([&|| printed(bare), &sweep("1"), &sweep("2")]);
        println!(
            "{file} at {size}: bare loop {bare:.0} cases/s; one job {:.2}x that; two jobs {:.2}x one",
            one / bare,
            two / one
        );
    }
    if wanted.is_empty() {
        println!("reveal.py under Hypothesis: {:.0} cases/s", printed("python3 -B with_hypothesis.py"));
        println!(
            "reveal.py with a process for each case: {:.0} cases/s",
            printed("bash process_per_case.sh")
        );
    }
}
