//! PHP.

use std::path::Path;

use tree_sitter::Node;

use super::{Job, Language, Recipe, Tool, built, files, tool};
use crate::solver::Halt;
use crate::source::outline::{Grammar, Role, ScopeKind};
use crate::source::syntax::{self, Parsed};
use crate::source::unit::Unit;

static INTERPRETER: Tool = Tool {
    variable: "GRIDFUZZ_PHP",
    programs: &["php"],
    version: "--version",
    oldest: &[8, 0],
    locate: Some((&["-n", "-r", "echo PHP_BINARY;"], |said| Some(said.lines().next()?.into()))),
    how_to_get: "apt install php-cli",
};

pub static PHP: Language = Language {
    name: "php",
    tags: &["php"],
    hints: &["($"],
    grammar: Grammar {
        language: || tree_sitter_php::LANGUAGE_PHP_ONLY.into(),
        role,
        compiled: false,
        overloads: false,
        implicit_return: false,
    },
    shares_folder: false,
    tools: &[&INTERPRETER],
    canary: "function colorBorder($grid, $row, $col, $color) { return $grid; }",
    recipes,
};

const INCLUDES: &[&str] =
    &["require_expression", "require_once_expression", "include_expression", "include_once_expression"];

fn role<'tree>(parsed: &Parsed, node: Node<'tree>) -> Role<'tree> {
    match node.kind() {
        "class_declaration" => Role::scope(ScopeKind::Class, parsed, node),
        "namespace_definition" if node.child_by_field_name("body").is_some() => {
            Role::scope(ScopeKind::Namespace, parsed, node)
        }
        "function_definition" | "method_declaration" => Role::function(parsed, node),
        "declare_statement" | "empty_statement" => Role::Other,
        "expression_statement" if INCLUDES.iter().any(|kind| syntax::child(node, kind).is_some()) => {
            Role::Noise
        }
        kind if kind.ends_with("_statement") => Role::Statement,
        _ => Role::Other,
    }
}

fn source(unit: &Unit) -> String {
    let mut editor = unit.editor();
    editor.blank_all(unit.find(&["php_tag", "php_end_tag", "?>"]));
    editor.blank_all(unit.foreign_bases(&["base_clause", "class_interface_clause"]));
    // A class that cannot be declared is a fatal error, and a test's base class is never here.
    let is_test = |class: &Node| {
        syntax::child(*class, "base_clause").is_some_and(|base| unit.of(base).contains("TestCase"))
    };
    editor.blank_all(
        unit.find(&["class_declaration"])
            .filter(|class| is_test(class) && !class.byte_range().contains(&unit.entry.range.start)),
    );
    for statement in unit.statements().filter(|statement| !statement.has_error()) {
        editor.wrap(statement.byte_range(), "try { ", " } catch (\\Throwable $gridfuzzIgnored) {}");
    }
    format!("<?php {}", editor.finish())
}

fn recipes(Job { unit, file, kit, .. }: &Job) -> Result<Vec<Recipe>, Halt> {
    let settings = [
        "memory_limit=-1",
        "xdebug.mode=off",
        "display_errors=stderr",
        "log_errors=0",
        "zend.exception_ignore_args=1",
    ];
    let (driver, solution) = (built("driver.php"), built(file));
    let arguments =
        [&driver, &solution, unit.problem(), unit.entry.class().unwrap_or_default(), &unit.entry.name];
    let run = kit
        .tool(&INTERPRETER)?
        .launch(settings.into_iter().flat_map(|setting| ["-d", setting]).chain(arguments));
    Ok(vec![Recipe {
        files: files([("driver.php", include_str!("drivers/driver.php")), (file, &source(unit))]),
        // The configuration says which extensions to load.
        run: run.reading(tool::entries(Path::new("/etc"), "php")),
        ..Recipe::default()
    }])
}
