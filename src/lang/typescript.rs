//! TypeScript, compiled to JavaScript. Types are not checked: a file's own settings and
//! declarations are not here, and without them right code would fail.

use super::javascript::{self, NODE};
use super::{Job, Language, Recipe, Tool};
use crate::solver::Halt;
use crate::source::outline::Grammar;

static COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_TSC",
    programs: &["tsc"],
    version: "--version",
    oldest: &[5, 6],
    locate: None,
    how_to_get: "npm install --global typescript",
};

pub static TYPESCRIPT: Language = Language {
    name: "typescript",
    tags: &["ts", "typescript", "mts", "cts", "tsx"],
    hints: &["number", "string"],
    grammar: Grammar {
        language: || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
        role: javascript::role,
        compiled: false,
        overloads: false,
        implicit_return: false,
    },
    shares_folder: false,
    tools: &[&COMPILER, &NODE],
    canary: "function colorBorder(grid: number[][], row: number, col: number, color: number) { return grid; }",
    recipes,
};

fn recipes(job: &Job) -> Result<Vec<Recipe>, Halt> {
    let compile = job.kit.tool(&COMPILER)?.launch([
        "--noCheck",
        "--sourceMap",
        "--target",
        "es2022",
        "--lib",
        "es5",
        "--pretty",
        "false",
        job.file,
    ]);
    Ok(vec![Recipe {
        files: javascript::sources(job),
        build: vec![job.kit.tool(&NODE)?.offer_to(compile).with_env(javascript::ENVIRONMENT)],
        run: javascript::run(job, &job.file.replace(".ts", ".js"))?,
        ..Recipe::default()
    }])
}
