//! C++. LeetCode uses clang; g++ is commoner, and goes first. What either takes is accepted.

mod newer;

use super::Language;
use super::c::{self, Compiler, OUTSIDE, Standalone};
use crate::judge::solver::{Halt, Missing};
use crate::solution::build::{Installed, Job, Lacks, Recipe, Tool, diagnostics, files};
use crate::solution::probes::Probing;
use crate::solution::source::outline::Grammar;
use crate::solution::source::syntax::Parsed;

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
    probing: Probing::new("gridfuzz_", &["compound_statement", "case_statement"]),
    canary: "vector<vector<int>> colorBorder(vector<vector<int>>& grid, int row, int col, int color) { return grid; }",
    recipes,
};

const COMMON_HEADERS: &str = "-DGRIDFUZZ_IMPORTS=1";
const ALL_HEADERS: &str = "-DGRIDFUZZ_IMPORTS=2";
const NO_HEADERS: &str = "-UGRIDFUZZ_IMPORTS";

const REWRITTEN: &str = "this compiler lacks `this auto`, so such lambdas were rewritten to pass themselves";

/// Rewrites `auto dfs = [&](this auto&& dfs, ...)`, which needs g++ 14, to pass itself by hand.
fn without_deducing_this(parsed: &Parsed) -> String {
    let tokens: Vec<_> = parsed.tokens().collect();
    let words: Vec<_> = tokens.iter().map(|&token| parsed.of(token)).collect();
    let mut editor = parsed.editor();
    for this in (2..words.len().saturating_sub(2))
        .filter(|&at| words[at - 1..=at] == ["(", "this"] && ["auto", "const"].contains(&words[at + 1]))
        .filter(|&at| words[at - 2] == "]")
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

/// The solution as one compiler gets it.
struct Translation<'a> {
    job: &'a Job<'a>,
    compiler: Compiler<'a>,
    standalone: Standalone,
    is_rewritten: bool,
}

impl<'a> Translation<'a> {
    fn new(job: &'a Job<'a>, installed: Installed) -> Result<Self, Halt> {
        let compiler = Compiler::for_cpp(job, installed);
        let mut standalone = Standalone::new(job, &compiler)?;
        let rewritten = without_deducing_this(&CPP.grammar.parse(standalone.text.clone()));
        let is_rewritten = rewritten != standalone.text && !compiler.accepts("auto f = [](this auto) {};");
        if is_rewritten {
            standalone.text = rewritten;
        }
        Ok(Self { job, compiler, standalone, is_rewritten })
    }

    fn recipe(&self, imports: &str, project_headers: &str) -> Recipe {
        let Job { unit, file, .. } = self.job;
        let (entry, scope) = (unit.entry, unit.entry.scope_path("::"));
        let callee = match entry.class() {
            Some(_) => format!("gridfuzz::Fresh<::{scope}>()->{}", entry.name),
            None => format!("{scope}::{}", entry.name),
        };
        let source =
            format!("{}{OUTSIDE};GRIDFUZZ_SERVE({}, {callee})\n", self.standalone.text, unit.problem());
        let sources = files([
            c::CHANNEL,
            c::PROBES,
            ("driver.hpp", include_str!("driver/driver.hpp")),
            ("project.h", project_headers),
            (file, &source),
        ]);
        let args = ["-fno-access-control", imports, "-include", "driver.hpp", "-include", "project.h", file];
        let recipe = self.compiler.recipe(sources, &args, &[]);
        let (standalone, is_rewritten) = (self.standalone.clone(), self.is_rewritten);
        Recipe {
            lacks: Lacks::new(move |message| missing(message, &standalone, is_rewritten)),
            note: recipe.note.or(is_rewritten.then_some(REWRITTEN)),
            ..recipe
        }
    }
}

fn missing(message: &str, standalone: &Standalone, is_rewritten: bool) -> Option<Missing> {
    let errors = diagnostics::errors(message);
    // The rewrite only adds arguments, so it cannot cause a syntax error or an unknown name.
    let is_authors_own = |error| c::undeclared_name(error).is_some() || error.says_any(&["error: expected"]);
    let may_be_the_rewrite = is_rewritten && !errors.iter().any(is_authors_own);
    newer::missing(&errors, &standalone.text)
        .or_else(|| standalone.absent_header(&errors))
        .or_else(|| may_be_the_rewrite.then(|| newer::compiler_with(newer::DEDUCING_THIS)))
}

fn recipes(job: &Job) -> Result<Vec<Recipe>, Halt> {
    let installed = job.context.tool(&COMPILER)?;
    let second = job.context.tool(&SECOND_COMPILER).ok().filter(|second| second.path != installed.path);
    let first = Translation::new(job, installed)?;
    let Standalone { text, headers, .. } = &first.standalone;
    let usual = if job.unit.uses("views") { ALL_HEADERS } else { COMMON_HEADERS };

    let mut recipes = vec![first.recipe(usual, headers)];
    if usual != ALL_HEADERS {
        recipes.push(Recipe { explains_failure: true, ..first.recipe(ALL_HEADERS, headers) });
    }
    if let Some(second) = second.and_then(|second| Translation::new(job, second).ok()) {
        let headers = &second.standalone.headers;
        recipes.push(second.recipe(usual, headers));
    }
    recipes.extend((!headers.is_empty()).then(|| first.recipe(ALL_HEADERS, "")));
    // A file that has its own includes may use names that LeetCode's would take.
    recipes.extend(text.contains("#include").then(|| first.recipe(NO_HEADERS, headers)));
    Ok(recipes)
}
