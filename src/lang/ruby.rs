//! Ruby.

use tree_sitter::Node;

use super::{Job, Language, Recipe, Tool, built, files};
use crate::solver::Halt;
use crate::source::outline::{Grammar, Role, ScopeKind};
use crate::source::syntax::{self, Parsed};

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
    grammar: Grammar {
        language: || tree_sitter_ruby::LANGUAGE.into(),
        role,
        compiled: false,
        overloads: false,
        implicit_return: true,
    },
    shares_folder: false,
    tools: &[&INTERPRETER],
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

fn recipes(Job { unit, file, kit, .. }: &Job) -> Result<Vec<Recipe>, Halt> {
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
        editor.wrap(statement.byte_range(), "begin; ", "; rescue Exception; end");
    }
    let args = [
        "--disable-gems",
        "-W0",
        &built("driver.rb"),
        &built(file),
        unit.problem(),
        &unit.entry.scope_path("::"),
        &unit.entry.name,
    ];
    Ok(vec![Recipe {
        files: files([("driver.rb", include_str!("drivers/driver.rb")), (file, &editor.finish())]),
        run: kit.tool(&INTERPRETER)?.launch(args).with_env(&[("RUBY_THREAD_VM_STACK_SIZE", "16000000")]),
        ..Recipe::default()
    }])
}
