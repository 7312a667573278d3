//! Rust, optimised and without overflow checks, as on LeetCode.

mod adapt;

use super::{EXECUTABLE, Job, Lacks, Language, Recipe, Tool, c, files, run_executable};
use crate::solver::Halt;

static COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_RUSTC",
    programs: &["rustc"],
    version: "--version",
    oldest: &[1, 85],
    locate: Some((&["--print", "sysroot"], |said| {
        Some(format!("{}/bin/rustc", said.lines().next()?).into())
    })),
    how_to_get: "get it from rustup.rs",
};

pub static RUST: Language = Language {
    name: "rust",
    tags: &["rs", "rust"],
    hints: &["fn "],
    grammar: adapt::GRAMMAR,
    shares_folder: false,
    tools: &[&COMPILER],
    canary: "fn color_border(grid: Vec<Vec<i32>>, row: i32, col: i32, color: i32) -> Vec<Vec<i32>> { grid }",
    recipes,
};

fn recipes(Job { unit, file, kit, .. }: &Job) -> Result<Vec<Recipe>, Halt> {
    let (compiler, linker) = (kit.tool(&COMPILER)?, kit.tool(&c::COMPILER));
    let (text, lacks) = adapt::source(unit);
    let source = text + "\nmod gridfuzz_driver; fn main() { gridfuzz_driver::main() }\n";
    let recipe = |edition: &str| {
        let options = [
            "--edition",
            edition,
            "-Copt-level=2",
            "-Cstrip=debuginfo",
            "--cap-lints=allow",
            "-o",
            EXECUTABLE,
            file,
        ];
        Recipe {
            files: files([
                ("gridfuzz_driver.rs", include_str!("../drivers/gridfuzz_driver.rs")),
                (file, &source),
            ]),
            build: vec![
                linker.iter().fold(compiler.launch(options), |compile, linker| linker.offer_to(compile)),
            ],
            run: run_executable(),
            lacks: Lacks::always(lacks.clone()),
            ..Recipe::default()
        }
    };
    // Solutions from before the 2024 edition may hold references to `static mut`, or say `gen`.
    Ok(["2024", "2021"].map(recipe).into())
}
