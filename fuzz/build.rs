//! Sets up the linking of the targets, and turns the file that `GRIDFUZZ_SOLUTION` names into a
//! module of the `solution` target, with the same code that `gridfuzz check` uses.

#![allow(dead_code)]

#[path = "../src/solution/languages/rust/adapt.rs"]
mod adapt;

#[path = "../src/solution"]
mod solution {
    pub mod source {
        pub mod entry;
        pub mod isolate;
        pub mod outline;
        pub mod syntax;
        pub mod unit;
    }
}

#[path = "../src/support/decode.rs"]
mod decode;

use std::path::{Path, PathBuf};
use std::{env, fs};

use solution::source::outline::Outline;
use solution::source::{entry, isolate, unit};

fn module(name: &Path) -> Result<String, String> {
    // A build script runs in `fuzz/`, but the user means the folder of their shell.
    let places =
        [env::var_os("PWD").map(PathBuf::from).unwrap_or_default().join(name), Path::new("..").join(name)];
    let path = places.iter().find(|path| path.exists()).ok_or("there is no such file")?;
    println!("cargo::rerun-if-changed={}", path.display());
    let parsed = adapt::GRAMMAR.parse(decode::decode(&fs::read(path).map_err(|error| error.to_string())?));
    let outline = Outline::new(&adapt::GRAMMAR, &parsed);
    let entries = entry::find(&outline);
    let entry = entries.first().ok_or("it has no Rust function called update_board or color_border")?;
    if entries.len() > 1 {
        println!("cargo::warning={} holds {} solutions; the first is fuzzed", name.display(), entries.len());
    }
    let parsed = adapt::GRAMMAR.parse(isolate::isolate(
        &outline,
        &entries,
        entry,
        &(0..parsed.text.len()),
        isolate::Keep::Effects,
    ));
    Ok(adapt::source(&unit::Unit { outline: &Outline::new(&adapt::GRAMMAR, &parsed), entry }).0)
}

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

fn main() -> std::io::Result<()> {
    if ["x86_64-unknown-linux", "aarch64-unknown-linux"]
        .iter()
        .any(|start| env::var("TARGET").is_ok_and(|target| target.starts_with(start)))
    {
        ["reveal", "border", "catalogue"].into_iter().for_each(ignore_comparisons);
    }
    println!("cargo::rerun-if-env-changed=GRIDFUZZ_SOLUTION");
    let module = match env::var_os("GRIDFUZZ_SOLUTION").filter(|name| !name.is_empty()).map(PathBuf::from) {
        Some(name) => module(&name).unwrap_or_else(|why| {
            println!("cargo::error=GRIDFUZZ_SOLUTION names {}, but {why}", name.display());
            String::new()
        }),
        None => {
            "use crate::gridfuzz_driver::*; impl Solution for Glue { const ENTRY: Entry = Entry::Unset; }"
                .to_owned()
        }
    };
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("solution.rs"), module)
}
