//! Whole programs under gridfuzz, against a loop that starts the program for each case.
//!
//! gridfuzz sweeps every 3x4 grid on one core, and compares each answer. The loop has no isolation, starts no shell,
//! makes no input and checks no output.

#[path = "common/rate.rs"]
mod rate;

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/solutions/programs");
const BUILT: &str = env!("CARGO_TARGET_TMPDIR");
const LOOP_TIME: Duration = Duration::from_secs(2);

fn run(words: &[&str], input: Stdio) -> Vec<u8> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(FOLDER).env("ASAN_OPTIONS", "detect_leaks=0");
    let output = command.stdin(input).output().unwrap();
    assert!(output.status.success(), "{words:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn rate_of_loop(words: &[&str]) -> f64 {
    let input = format!("{BUILT}/islands.in");
    std::fs::write(&input, "3 4\n1101\n0100\n1011\n").unwrap();
    let start = Instant::now();
    let runs = std::iter::repeat_with(|| run(words, File::open(&input).unwrap().into()));
    runs.take_while(|_| start.elapsed() < LOOP_TIME).count() as f64 / start.elapsed().as_secs_f64()
}

fn main() {
    let [plain, sanitized] = ["islands", "islands-sanitized"].map(|name| format!("{BUILT}/{name}"));
    run(&["g++", "-O2", "-o", &plain, "islands.cpp"], Stdio::null());
    run(&["g++", "-O2", "-fsanitize=address,undefined", "-o", &sanitized, "islands.cpp"], Stdio::null());
    run(&["javac", "-d", BUILT, "Islands.java"], Stdio::null());
    // The name on the path may be a version manager's script, which would slow the loop down.
    let python =
        String::from_utf8(run(&["python3", "-c", "import sys; print(sys.executable)"], Stdio::null()))
            .unwrap();
    let loops: [(_, _, &[&str]); 4] = [
        ("islands.py", "", &[python.trim(), "islands.py"]),
        ("Islands.java", "", &["java", "-cp", BUILT, "Islands"]),
        ("islands.cpp", " with sanitizers", &[&sanitized]),
        ("islands.cpp", " without sanitizers", &[&plain]),
    ];
    for (file, how, command) in loops {
        let [problem, path] = ["islands.toml", file].map(|name| format!("{FOLDER}/{name}"));
        let sweep = || rate::of_sweep(&problem, &[&path, "--size", "3x4", "--jobs", "1", "--sanitize"]);
        let [looped, swept] = rate::best([&|| rate_of_loop(command), &sweep]);
        println!("{file}: gridfuzz {swept:.0} cases/s; a loop{how} {looped:.0}; {:.1}x", swept / looped);
    }
}
