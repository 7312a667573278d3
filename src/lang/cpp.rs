//! C++. LeetCode uses clang; g++ is commoner, and goes first. What either takes is accepted.

use super::c::{self, OUTSIDE, Standalone};
use super::{Job, Lacks, Language, Recipe, Tool, files};
use crate::solver::Halt;
use crate::source::outline::Grammar;
use crate::source::syntax::Parsed;

static COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_CXX",
    programs: &["g++", "c++", "clang++"],
    version: "--version",
    oldest: &[10],
    locate: None,
    how_to_get: "apt install g++",
};

static SECOND_COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_CLANGXX",
    programs: &["clang++"],
    version: "--version",
    oldest: &[11],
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

/// Parts of the library that LeetCode has and older compilers lack.
const RECENT: &[&str] = &[
    "ranges::to",
    "ranges::contains",
    "ranges::fold",
    "ranges::iota",
    "views::zip",
    "views::enumerate",
    "views::pairwise",
    "views::adjacent",
    "views::cartesian",
    "views::chunk",
    "views::slide",
    "views::repeat",
    "<format>",
    "<print>",
    "<mdspan>",
];

/// Rewrites `auto dfs = [&](this auto&& dfs, ...)`, which needs g++ 14, to pass itself by hand.
fn without_deducing_this(parsed: &Parsed) -> String {
    let tokens: Vec<_> = parsed.tokens().collect();
    let words: Vec<_> = tokens.iter().map(|&token| parsed.of(token)).collect();
    let mut editor = parsed.editor();
    for this in (1..words.len().saturating_sub(2))
        .filter(|&at| words[at - 1..=at] == ["(", "this"] && ["auto", "const"].contains(&words[at + 1]))
    {
        let variable = words[..this].windows(3).rfind(|three| three[1..] == ["=", "["]).map(|three| three[0]);
        let parameter = words[this..].windows(2).find(|two| [",", ")"].contains(&two[1])).map(|two| two[0]);
        editor.blank(tokens[this].byte_range());
        let (mut depth, mut has_ended) = (0, false);
        for at in this..words.len() - 2 {
            depth += i32::from(words[at] == "{") - i32::from(words[at] == "}");
            has_ended |= depth == 0 && words[at] == "}";
            let is_own = variable == Some(words[at]) || (parameter == Some(words[at]) && !has_ended);
            if depth < 0 {
                break;
            } else if is_own && words[at + 1] == "(" && ![".", "->"].contains(&words[at - 1]) {
                editor.insert(
                    tokens[at + 1].end_byte(),
                    format!("{}{}", words[at], if words[at + 2] == ")" { "" } else { ", " }),
                );
            }
        }
    }
    editor.finish()
}

fn recipes(job: &Job) -> Result<Vec<Recipe>, Halt> {
    let Standalone { text, headers, lacks } = c::standalone(job);
    let text = without_deducing_this(&CPP.grammar.parse(text));
    let recent = RECENT.iter().find(|name| text.contains(*name));
    let lacks = lacks.or(recent.map(|name| format!("a compiler whose library has {name}")));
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
        Recipe { lacks: Lacks::always(lacks.clone()), ..c::compile(job, compiler, sources, &args) }
    };
    let (first, second) = (job.kit.tool(&COMPILER)?, job.kit.tool(&SECOND_COMPILER).ok());
    let all = "-DGRIDFUZZ_IMPORTS=2";
    let common = if job.unit.uses("views") { all } else { "-DGRIDFUZZ_IMPORTS=1" };
    let mut ways = vec![(&first, common, "")];
    // No further header would mend a syntax error.
    let is_sound = !job.unit.outline.parsed.root().has_error();
    ways.extend(second.iter().filter(|second| second.path != first.path).map(|second| (second, common, "")));
    ways.extend((is_sound || !headers.is_empty()).then_some((&first, all, headers.as_str())));
    // A file that has its own includes may use names that LeetCode's would take.
    ways.extend(text.contains("#include").then_some((&first, "-UGRIDFUZZ_IMPORTS", "")));
    Ok(ways.into_iter().map(recipe).collect())
}
