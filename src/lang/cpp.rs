//! C++. LeetCode uses clang; g++ is commoner, and goes first. What either takes is accepted.

use super::c::{self, OUTSIDE, Standalone};
use super::{Job, Language, Recipe, Tool, files};
use crate::solver::Halt;
use crate::source::outline::Grammar;

static COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_CXX",
    programs: &["g++", "c++", "clang++"],
    version: "--version",
    locate: None,
    how_to_get: "apt install g++",
};

static SECOND_COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_CLANGXX",
    programs: &["clang++"],
    version: "--version",
    locate: None,
    how_to_get: "apt install clang",
};

pub static CPP: Language = Language {
    name: "cpp",
    tags: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "h"],
    hints: &["vector"],
    grammar: Grammar {
        language: || tree_sitter_cpp::LANGUAGE.into(),
        role: c::role,
        compiled: true,
        overloads: true,
        implicit_return: false,
    },
    shares_folder: false,
    tools: &[&COMPILER],
    canary: "vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) { return grid; }",
    recipes,
};

fn recipes(job: &Job) -> Result<Vec<Recipe>, Halt> {
    let Standalone { text, headers, lacks } = c::standalone(job);
    let (entry, scope) = (job.unit.entry, job.unit.entry.scope_path("::"));
    let callee = match entry.class() {
        Some(_) => format!("gridfuzz::Fresh<::{scope}>()->{}", entry.name),
        None => format!("{scope}::{}", entry.name),
    };
    let source = format!("{text}{OUTSIDE};GRIDFUZZ_SERVE({}, {callee})\n", job.unit.problem());
    let recipe = |(compiler, imports, headers): (&_, &str, &str)| {
        let sources = files([
            c::CHANNEL,
            ("driver.hpp", include_str!("drivers/driver.hpp")),
            ("project.h", headers),
            (job.file, &source),
        ]);
        let args = [
            "-std=gnu++2b",
            "-fno-access-control",
            imports,
            "-include",
            "driver.hpp",
            "-include",
            "project.h",
            job.file,
        ];
        Recipe { lacks: lacks.clone(), ..c::compile(job, compiler, sources, &args) }
    };
    let (first, second) = (job.kit.tool(&COMPILER)?, job.kit.tool(&SECOND_COMPILER).ok());
    let (common, all) = ("-DGRIDFUZZ_IMPORTS=1", "-DGRIDFUZZ_IMPORTS=2");
    let mut ways = vec![(&first, common, "")];
    // No further header would mend a syntax error.
    let is_sound = !job.unit.outline.parsed.root().has_error();
    ways.extend(second.iter().filter(|second| second.path != first.path).map(|second| (second, common, "")));
    ways.extend((is_sound || !headers.is_empty()).then_some((&first, all, headers.as_str())));
    // A file that has its own includes may use names that LeetCode's would take.
    ways.extend(text.contains("#include").then_some((&first, "-UGRIDFUZZ_IMPORTS", "")));
    Ok(ways.into_iter().map(recipe).collect())
}
