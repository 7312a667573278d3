//! Sets up the linking of the targets.

use std::env;

/// libFuzzer records every comparison, to learn the magic values of a format. Boards have none, and
/// the recording is three quarters of the run time, so these targets link a stub in its place.
fn ignore_comparisons(target: &str) {
    for hook in ["cmp1", "cmp2", "cmp4", "cmp8", "const_cmp1", "const_cmp2", "const_cmp4", "const_cmp8"] {
        let symbol = format!("__sanitizer_cov_trace_{hook}");
        println!(
            "cargo::rustc-link-arg-bin={target}=-Wl,--wrap={symbol},--defsym=__wrap_{symbol}=gridfuzz_ignore_comparison"
        );
    }
}

fn main() {
    if ["x86_64-unknown-linux", "aarch64-unknown-linux"]
        .iter()
        .any(|start| env::var("TARGET").is_ok_and(|target| target.starts_with(start)))
    {
        ["reveal", "border", "catalogue", "solution"].into_iter().for_each(ignore_comparisons);
    }
}
