//! The rate of a real `gridfuzz sweep`.

use std::process::Command;

/// Cases per second by the sweep's own report, which leaves out only the build.
pub fn of_sweep(problem: &str, args: &[&str]) -> f64 {
    let output = Command::new(env!("CARGO_BIN_EXE_gridfuzz"))
        .args(["sweep", "--json", "--problem", problem])
        .args(args)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    report["cases"].as_f64().unwrap() / report["seconds"].as_f64().unwrap()
}

/// The best of three rounds of each. Rounds alternate, so that a busy spell hits all alike.
pub fn best<const N: usize>(rates: [&dyn Fn() -> f64; N]) -> [f64; N] {
    (0..3).fold([0.0; N], |best, _| std::array::from_fn(|index| rates[index]().max(best[index])))
}
