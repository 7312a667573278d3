//! Python 3, and the Python 2 that older solutions are written in.

use tree_sitter::Node;

use super::{Job, Language, Recipe, Tool, built, files};
use crate::solver::Halt;
use crate::source::entry;
use crate::source::outline::{Grammar, Role, ScopeKind};
use crate::source::syntax::{self, Editor, Parsed};
use crate::source::unit::Unit;

static INTERPRETER: Tool = Tool {
    variable: "GRIDFUZZ_PYTHON",
    programs: &["python3", "python"],
    version: "--version",
    oldest: &[3, 8],
    locate: Some((&["-I", "-c", "import sys; print(sys.executable)"], |said| {
        Some(said.lines().next()?.into())
    })),
    how_to_get: "apt install python3",
};

pub static PYTHON: Language = Language {
    name: "python",
    tags: &["py", "python", "python3", "py3", "python2", "py2"],
    hints: &["def "],
    grammar: Grammar {
        language: || tree_sitter_python::LANGUAGE.into(),
        role,
        compiled: false,
        overloads: false,
        implicit_return: false,
    },
    shares_folder: false,
    tools: &[&INTERPRETER],
    canary: "def colorBorder(grid, row, col, color):\n    return grid",
    recipes,
};

fn role<'tree>(parsed: &Parsed, node: Node<'tree>) -> Role<'tree> {
    match node.kind() {
        "decorated_definition" => {
            node.child_by_field_name("definition").map_or(Role::Other, |inner| role(parsed, inner))
        }
        "if_statement" | "block" if is_guarded_entry(parsed, node) => Role::Transparent,
        _ if node.parent().is_some_and(|parent| parent.kind() == "if_statement") => Role::Other,
        "class_definition" => Role::scope(ScopeKind::Class, parsed, node),
        "function_definition" => {
            let mut function = Role::function(parsed, node);
            if let Role::Function { parameters, .. } = &mut function {
                let first = parameters.first().and_then(|&first| syntax::words(parsed.of(first)).next());
                // Both entries take an even number, so an odd one out is a receiver by another name.
                let required =
                    parameters.iter().filter(|&&parameter| !parsed.of(parameter).contains('=')).count();
                if matches!(first, Some("self" | "cls"))
                    || (required % 2 == 1 && node.start_position().column > 0)
                {
                    parameters.remove(0);
                }
            }
            function
        }
        "expression_statement" => match syntax::child(node, "assignment")
            .and_then(|assignment| assignment.child_by_field_name("left"))
        {
            Some(left) if left.kind() == "identifier" => Role::Value(vec![parsed.of(left).to_owned()]),
            _ => Role::Statement,
        },
        "import_statement" | "import_from_statement" | "future_import_statement" | "ERROR" => Role::Other,
        _ => Role::Statement,
    }
}

/// Whether this is a `__main__` guard, or its block, with the entry defined inside.
fn is_guarded_entry(parsed: &Parsed, node: Node) -> bool {
    let guard = if node.kind() == "block" { node.parent().unwrap_or(node) } else { node };
    let defines_entry = |inner: Node| {
        inner.kind() == "function_definition" && parsed.field(inner, "name").is_some_and(entry::is_mentioned)
    };
    parsed.field(guard, "condition").is_some_and(|condition| condition.contains("__main__"))
        && syntax::descendants(node).any(defines_entry)
}

/// LeetCode runs Python 2 too, and what is right there must not fail here.
fn modernise(unit: &Unit) -> String {
    let mut editor = unit.editor();
    let prints: Vec<_> = unit.find(&["print_statement"]).collect();
    for print in &prints {
        editor.wrap(print.start_byte() + "print".len()..print.end_byte(), "(", ")");
    }
    let is_old = !prints.is_empty()
        || unit.uses("xrange")
        || ["(object)", ":type "].iter().any(|sign| unit.text().contains(sign));
    let is_new = unit
        .find(&["type", "float", "nonlocal_statement", "interpolation", "future_import_statement"])
        .next()
        .is_some();
    if is_old && !is_new && !unit.uses("ceil") && !unit.uses("float") {
        unit.find(&["/", "/="]).for_each(|operator| editor.insert(operator.start_byte(), "/"));
    }
    let called = |call: Node| call.child_by_field_name("function").map(|function| unit.of(function));
    let is_lazy = |call: &Node| matches!(called(*call), Some(name @ ("map" | "filter" | "zip")) if !unit.outline.declares(name));
    for call in unit.find(&["call"]).filter(is_lazy).filter(|_| is_old && !is_new && !unit.uses("next")) {
        editor.wrap(call.byte_range(), "[*", "]");
    }
    unpack_tuple_parameters(unit, &mut editor);
    // Annotations are never evaluated, so an alias for them is not needed.
    editor.blank_all(unit.find(&["type_alias_statement"]).filter(|alias| alias.start_position().column == 0));
    for name in unit.find(&["attribute"]).filter_map(|attribute| attribute.child_by_field_name("attribute")) {
        match unit.of(name) {
            old if !is_old || unit.outline.declares(old) => {}
            "iteritems" | "iterkeys" | "itervalues" => {
                editor.replace(name.byte_range(), &unit.of(name)["iter".len()..])
            }
            "has_key" => editor.replace(name.byte_range(), "__contains__"),
            "maxint" => editor.replace(name.byte_range(), "maxsize"),
            _ => {}
        }
    }
    editor.finish()
}

/// Python 2's `lambda (row, col): ...` and `def visit((row, col)): ...`.
fn unpack_tuple_parameters(unit: &Unit, editor: &mut Editor) {
    for pattern in unit.find(&["tuple_pattern"]) {
        let function = pattern
            .parent()
            .filter(|list| list.kind().ends_with("parameters"))
            .and_then(|list| list.parent());
        let Some((function, body)) =
            function.and_then(|function| Some((function, function.child_by_field_name("body")?)))
        else {
            continue;
        };
        let (name, names) = (format!("gridfuzz_{}", pattern.start_byte()), unit.of(pattern));
        editor.replace(pattern.byte_range(), &name);
        match (function.kind(), syntax::children(body).first()) {
            ("lambda", _) => editor.wrap(body.byte_range(), "[", &format!(" for {names} in [{name}]][0]")),
            // No statement can go before a compound one on its line, but a test can bind names.
            (_, Some(first)) if first.kind() == "if_statement" || first.kind() == "for_statement" => {
                let bound: Vec<_> = syntax::words(names)
                    .enumerate()
                    .map(|(index, word)| format!("({word} := {name}[{index}])"))
                    .collect();
                let part = first
                    .child_by_field_name("condition")
                    .or(first.child_by_field_name("right"))
                    .unwrap_or(*first);
                editor.wrap(part.byte_range(), &format!("([{}] and (", bound.join(", ")), "))");
            }
            (_, first) => editor.insert(first.unwrap_or(&body).start_byte(), format!("{names} = {name}; ")),
        }
    }
}

fn recipes(Job { unit, file, kit, .. }: &Job) -> Result<Vec<Recipe>, Halt> {
    let (driver, solution, class) = (built("driver.py"), built(file), unit.entry.scope_path("."));
    let run = kit.tool(&INTERPRETER)?.launch([
        "-s",
        "-B",
        &driver,
        &solution,
        unit.problem(),
        &class,
        &unit.entry.name,
    ]);
    Ok(vec![Recipe {
        files: files([("driver.py", include_str!("drivers/driver.py")), (file, &modernise(unit))]),
        run: run.with_env(&[("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("OPENBLAS_NUM_THREADS", "1")]),
        ..Recipe::default()
    }])
}
