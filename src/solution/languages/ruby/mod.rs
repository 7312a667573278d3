//! Ruby.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde_json::json;
use tree_sitter::Node;

use super::Language;
use crate::judge::solver::Halt;
use crate::solution::build::script;
use crate::solution::build::{Job, Recipe, Tool, built, files};
use crate::solution::probes::{Blocks, Probing};
use crate::solution::source::outline::{Grammar, Namesakes, Role, ScopeKind};
use crate::solution::source::syntax::{self, Parsed};

static INTERPRETER: Tool = Tool {
    variable: "GRIDFUZZ_RUBY",
    programs: &["ruby"],
    version: "--version",
    oldest: &[2, 7],
    locate: Some((&["--disable-gems", "-rrbconfig", "-e", "puts RbConfig.ruby"], |said| {
        Some(said.lines().next()?.into())
    })),
    how_to_get: "apt install ruby",
};

pub static RUBY: Language = Language {
    name: "ruby",
    tags: &["rb", "ruby"],
    hints: &["end\n"],
    is_heading: |line, code| {
        line.starts_with("def ") && !line.ends_with(':') && code.lines().any(|line| line.trim() == "end")
    },
    grammar: Grammar {
        language: || tree_sitter_ruby::LANGUAGE.into(),
        role,
        compiled: false,
        namesakes: Namesakes::Replace,
        implicit_return: true,
    },
    shares_folder: false,
    tools: &[&INTERPRETER],
    optional_tools: &[],
    probing: Probing {
        group: ["(", ")"],
        style: Blocks::Keywords,
        ..Probing::new("::Gridfuzz::Probes.", &["body_statement", "then", "else", "do", "block_body"])
            .interpreted()
    },
    canary: "def color_border(grid, row, col, color)\n  grid\nend",
    recipes,
};

fn role<'tree>(parsed: &Parsed, node: Node<'tree>) -> Role<'tree> {
    match node.kind() {
        "method" | "singleton_method" => Role::function(parsed, node),
        "class" | "module" => Role::scope(ScopeKind::Extension, parsed, node),
        "singleton_class" | "body_statement" => Role::Transparent,
        "assignment" => Role::Value(
            parsed.field(node, "left").into_iter().flat_map(syntax::words).map(str::to_owned).collect(),
        ),
        "call" if parsed.field(node, "method").is_some_and(|method| method.starts_with("require")) => {
            Role::Other
        }
        "ERROR" | "uninterpreted" | "heredoc_body" | "self" => Role::Other,
        _ => Role::Statement,
    }
}

fn introduced<'tree>(_: &Parsed, node: Node<'tree>) -> Option<(&'static str, Node<'tree>)> {
    let is_anonymous = node.named_child_count() == 0;
    match node.kind() {
        "match_pattern" | "find_pattern" => Some(("3.0", node)),
        "method" | "singleton_method" => Some(("3.0", syntax::child(node, "=")?)),
        "pair" if node.child_by_field_name("value").is_none() => Some(("3.1", node.parent()?)),
        "block_argument" | "block_parameter" if is_anonymous => Some(("3.1", node)),
        "expression_reference_pattern" => Some(("3.1", node)),
        "splat_argument" | "hash_splat_argument" if is_anonymous => Some(("3.2", node)),
        _ => None,
    }
}

/// Where gems are installed. The solution has another home, so it must be told.
fn gem_folders(interpreter: &Path) -> &'static [PathBuf] {
    static FOLDERS: OnceLock<Vec<PathBuf>> = OnceLock::new();
    FOLDERS.get_or_init(|| script::ask(interpreter, &["-e", "puts Gem.path"]))
}

fn recipes(Job { unit, file, context, .. }: &Job) -> Result<Vec<Recipe>, Halt> {
    let mut editor = unit.editor();
    // The file's own tests may well fail, or want input.
    let declarations = unit
        .find(&["assignment", "class"])
        .filter(|node| !node.byte_range().contains(&unit.entry.range.start))
        .filter(|node| node.parent().is_some_and(|parent| parent.parent().is_none()));
    for statement in unit
        .statements()
        .chain(declarations)
        .filter(|&statement| !statement.has_error() && !unit.of(statement).contains("<<"))
    {
        editor.wrap(
            statement.byte_range(),
            "begin; ",
            "; rescue Exception; ::Gridfuzz::Needs.remember($!); end",
        );
    }
    let args = [
        "--disable-gems",
        "-W0",
        &built("driver.rb"),
        &built(file),
        unit.problem(),
        &unit.entry.scope_path("::"),
        &unit.entry.name,
        &json!(script::newer_syntax(unit.outline.parsed, introduced)).to_string(),
    ];
    let interpreter = context.tool(&INTERPRETER)?;
    let may_use_gems = ["require", "Containers", "Algorithms"].iter().any(|sign| unit.text().contains(sign));
    let gems = if may_use_gems { gem_folders(&interpreter.path) } else { &[] };
    let gem_path = std::env::join_paths(gems).unwrap_or_default();
    let environment = [("RUBY_THREAD_VM_STACK_SIZE", "16000000"), ("GEM_PATH", &gem_path.to_string_lossy())];
    // A gem home may also hold the user's credentials.
    let readable =
        gems.iter().flat_map(|folder| ["gems", "specifications", "extensions"].map(|part| folder.join(part)));
    Ok(vec![Recipe {
        files: files([
            ("driver.rb", include_str!("driver/driver.rb")),
            ("gridfuzz_needs.rb", include_str!("driver/gridfuzz_needs.rb")),
            ("gridfuzz_probes.rb", include_str!("driver/gridfuzz_probes.rb")),
            (file, &editor.finish()),
        ]),
        run: interpreter.launch(args).with_env(&environment).reading(readable),
        ..Recipe::default()
    }])
}
