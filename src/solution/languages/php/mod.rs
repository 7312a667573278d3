//! PHP.

use std::path::Path;

use serde_json::json;
use tree_sitter::Node;

use super::{Language, is_braced};
use crate::judge::solver::Halt;
use crate::solution::build::script;
use crate::solution::build::{Job, Recipe, Tool, built, files, tool};
use crate::solution::probes::Probing;
use crate::solution::source::outline::{Grammar, Namesakes, Role, ScopeKind};
use crate::solution::source::syntax::{self, Parsed};
use crate::solution::source::unit::Unit;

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
    is_heading: |line, code| is_braced(line, code, &["function ", "($"]),
    grammar: Grammar {
        language: || tree_sitter_php::LANGUAGE_PHP_ONLY.into(),
        role,
        compiled: false,
        namesakes: Namesakes::Replace,
        implicit_return: false,
    },
    shares_folder: false,
    tools: &[&INTERPRETER],
    optional_tools: &[],
    probing: Probing::new(
        "\\Gridfuzz\\Probes::",
        &["compound_statement", "colon_block", "case_statement", "default_statement"],
    )
    .interpreted(),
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
            Role::Other
        }
        kind if kind.ends_with("_statement") => Role::Statement,
        _ => Role::Other,
    }
}

fn introduced<'tree>(parsed: &Parsed, node: Node<'tree>) -> Option<(&'static str, Node<'tree>)> {
    match node.kind() {
        "enum_declaration" => Some(("8.1", node.child_by_field_name("name")?)),
        "variadic_placeholder" | "intersection_type" => Some(("8.1", node)),
        "readonly_modifier" => {
            Some((if node.parent()?.kind() == "class_declaration" { "8.2" } else { "8.1" }, node))
        }
        "disjunctive_normal_form_type" => Some(("8.2", node)),
        "const_declaration" => Some(("8.3", node.child_by_field_name("type")?)),
        "property_hook_list" => Some(("8.4", node.child(0)?)),
        "visibility_modifier" if parsed.of(node).contains('(') => Some(("8.4", node)),
        "member_call_expression" | "member_access_expression" => {
            let is_on_new = node.child_by_field_name("object")?.kind() == "object_creation_expression";
            Some(("8.4", syntax::child(node, "->").filter(|_| is_on_new)?))
        }
        "|>" => Some(("8.5", node)),
        _ => None,
    }
}

fn source(unit: &Unit) -> String {
    let mut editor = unit.editor();
    editor.blank_all(unit.find(&["php_tag", "php_end_tag", "?>"]));
    let is_outermost = |statement: &Node| {
        let block = statement.parent().filter(|parent| parent.kind() == "compound_statement");
        let holder = block.unwrap_or(*statement).parent();
        holder.is_some_and(|holder| ["program", "namespace_definition"].contains(&holder.kind()))
    };
    let includes = unit.find(INCLUDES).filter_map(|include| include.parent());
    editor.blank_all(includes.filter(|outer| outer.kind() == "expression_statement").filter(is_outermost));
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
        editor.wrap(
            statement.byte_range(),
            "try { ",
            " } catch (\\Throwable $gridfuzzError) { $gridfuzzDriver->tolerate($gridfuzzError); }",
        );
    }
    format!("<?php {}", editor.finish())
}

/// The files that the text includes, which are not loaded, as a list for a message.
fn included_files(unit: &Unit) -> String {
    let parsed = unit.outline.parsed;
    let is_included = |string: &Node| {
        std::iter::successors(string.parent(), Node::parent).any(|outer| INCLUDES.contains(&outer.kind()))
    };
    let names = unit
        .find(&["string_content"])
        .filter(is_included)
        .map(|name| parsed.of(name).trim_start_matches('/'));
    names.collect::<Vec<_>>().join(" or ")
}

fn recipes(Job { unit, file, context, .. }: &Job) -> Result<Vec<Recipe>, Halt> {
    let settings = [
        "memory_limit=-1",
        "xdebug.mode=off",
        "display_errors=stderr",
        "log_errors=0",
        "zend.exception_ignore_args=1",
    ];
    let (driver, solution) = (built("driver.php"), built(file));
    let newer = json!(script::newer_syntax(unit.outline.parsed, introduced)).to_string();
    let arguments = [
        &driver,
        &solution,
        unit.problem(),
        unit.entry.class().unwrap_or_default(),
        &unit.entry.name,
        &newer,
        &included_files(unit),
    ];
    let run = context
        .tool(&INTERPRETER)?
        .launch(settings.into_iter().flat_map(|setting| ["-d", setting]).chain(arguments));
    Ok(vec![Recipe {
        files: files([
            ("driver.php", include_str!("driver/driver.php")),
            ("gridfuzz_needs.php", include_str!("driver/gridfuzz_needs.php")),
            ("gridfuzz_probes.php", include_str!("driver/gridfuzz_probes.php")),
            (file, &source(unit)),
        ]),
        // The configuration says which extensions to load.
        run: run.reading(tool::entries(Path::new("/etc"), "php")),
        ..Recipe::default()
    }])
}
