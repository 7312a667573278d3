//! Python 3, and the Python 2 that older solutions are written in.

use tree_sitter::Node;

use super::{Job, Language, Recipe, Tool, built, files};
use crate::solver::Halt;
use crate::source::outline::{Grammar, Role, ScopeKind};
use crate::source::syntax::{self, Parsed};
use crate::source::unit::Unit;

static INTERPRETER: Tool = Tool {
    variable: "GRIDFUZZ_PYTHON",
    programs: &["python3", "python"],
    version: "--version",
    locate: Some((&["-I", "-c", "import sys; print(sys.executable)"], "")),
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

/// LeetCode runs Python 2 too, and what is right there must not fail here.
fn modernise(unit: &Unit) -> String {
    let mut editor = unit.editor();
    let prints: Vec<_> = unit.find(&["print_statement"]).collect();
    for print in &prints {
        editor.wrap(print.start_byte() + "print".len()..print.end_byte(), "(", ")");
    }
    let is_old = !prints.is_empty() || unit.uses("xrange") || unit.text().contains("(object)");
    let needs_true_division = unit
        .find(&["type", "float", "nonlocal_statement", "interpolation", "future_import_statement"])
        .next()
        .is_some();
    if is_old && !needs_true_division && !unit.uses("ceil") && !unit.uses("float") {
        unit.find(&["/", "/="]).for_each(|operator| editor.insert(operator.start_byte(), "/"));
    }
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
