//! Go. An import that is missing or unused is an error there, so the imports are written anew.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use tree_sitter::Node;

use super::{EXECUTABLE, Job, Lacks, Language, Recipe, Tool, files, run_executable};
use crate::sandbox::Launch;
use crate::solver::Halt;
use crate::source::entry;
use crate::source::outline::{Grammar, Role, ScopeKind};
use crate::source::syntax::{self, Parsed};
use crate::source::unit::Unit;

static TOOLCHAIN: Tool = Tool {
    variable: "GRIDFUZZ_GO",
    programs: &["go"],
    version: "version",
    oldest: &[1, 21],
    locate: Some((&["env", "GOROOT"], |said| Some(format!("{}/bin/go", said.lines().next()?).into()))),
    how_to_get: "conda install -c conda-forge go-nocgo (1.21 or later)",
};

pub static GO: Language = Language {
    name: "go",
    tags: &["go", "golang"],
    hints: &["func "],
    grammar: Grammar {
        language: || tree_sitter_go::LANGUAGE.into(),
        role,
        compiled: true,
        overloads: false,
        implicit_return: false,
    },
    shares_folder: true,
    tools: &[&TOOLCHAIN],
    // LeetCode's Go has `min`, and so must ours.
    canary: "func colorBorder(grid [][]int, row int, col int, color int) [][]int { return grid[min(0, 1):] }",
    recipes,
};

/// Packages that need no import, each with a name that keeps it in use if a variable hides it.
const IMPLICIT: &[(&str, &str)] = &[
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("reflect", "DeepEqual"),
    ("slices", "Max[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsDigit"),
];

fn role<'tree>(parsed: &Parsed, node: Node<'tree>) -> Role<'tree> {
    match node.kind() {
        "function_declaration" | "method_declaration" => {
            let receiver = node
                .child_by_field_name("receiver")
                .and_then(|list| syntax::descendants(list).find(|part| part.kind() == "type_identifier"));
            match (Role::function(parsed, node), receiver.map(|receiver| parsed.of(receiver).to_owned())) {
                (Role::Function { name, parameters, body, .. }, owner)
                    if owner.is_none() || entry::is_mentioned(&name) =>
                {
                    Role::Function {
                        name,
                        owner,
                        parameters: parameters.into_iter().flat_map(each_name).collect(),
                        body,
                    }
                }
                // A method may be called only through an interface, so it stays with its type.
                (_, Some(name)) => Role::Scope { kind: ScopeKind::Extension, name, body: None },
                (other, None) => other,
            }
        }
        "type_declaration" | "var_declaration" | "const_declaration" => {
            assigned_function(parsed, node).unwrap_or_else(|| Role::value(parsed, node, "name"))
        }
        _ => Role::Other,
    }
}

/// `row, col, color int` is one node, and three parameters.
fn each_name(group: Node<'_>) -> Vec<Node<'_>> {
    vec![group; group.children_by_field_name("name", &mut group.walk()).count().max(1)]
}

/// An entry of the form `var updateBoard = func(...)`.
fn assigned_function<'tree>(parsed: &Parsed, declaration: Node<'tree>) -> Option<Role<'tree>> {
    let spec = syntax::child(declaration, "var_spec")?;
    let name = parsed.field(spec, "name").filter(|name| entry::is_mentioned(name))?.to_owned();
    let function = syntax::child(spec.child_by_field_name("value")?, "func_literal")?;
    let parameters = syntax::children(function.child_by_field_name("parameters")?)
        .into_iter()
        .flat_map(each_name)
        .collect();
    Some(Role::Function { name, owner: None, parameters, body: function.child_by_field_name("body")? })
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').find(|part| *part != "v2").unwrap_or(path)
}

/// The declarations for the first line, and an import that is used but not of the standard library.
fn imports(unit: &Unit, root: &Path) -> (String, Option<String>) {
    let qualifiers =
        unit.find(&["selector_expression", "qualified_type"]).filter_map(|node| node.named_child(0));
    let mut wanted: HashSet<_> = qualifiers.map(|node| unit.of(node)).collect();
    unit.outline.top_level_names().for_each(|name| _ = wanted.remove(name));
    let (mut imports, mut uses, mut lacks) = (BTreeSet::new(), String::new(), None);
    for spec in unit.find(&["import_spec"]) {
        let path = unit.outline.parsed.field(spec, "path").unwrap_or_default().trim_matches(['"', '`']);
        let name = unit.outline.parsed.field(spec, "name").unwrap_or(last_part(path));
        let is_implicit = name == last_part(path) && IMPLICIT.iter().any(|&(known, _)| known == path);
        if !is_implicit && (name == "." || wanted.remove(name)) {
            if root.join("src").join(path).is_dir() {
                imports.insert(format!("import {name} {path:?}; "));
            } else {
                lacks.get_or_insert(path.to_owned());
            }
        }
    }
    for (path, symbol) in IMPLICIT.iter().filter(|(path, _)| wanted.contains(last_part(path))) {
        imports.insert(format!("import {path:?}; "));
        uses += &format!("var _ = {}.{symbol}; ", last_part(path));
    }
    (imports.into_iter().collect::<String>() + &uses, lacks)
}

fn recipes(Job { unit, file, kit, .. }: &Job) -> Result<Vec<Recipe>, Halt> {
    let go = kit.tool(&TOOLCHAIN)?;
    let (imports, lacks) = imports(unit, go.home());
    let mut editor = unit.editor();
    editor.blank_all(unit.find(&["package_clause", "import_declaration"]));
    editor.blank_all(unit.find(&["comment"]).filter(|&comment| unit.of(comment).starts_with("//go:")));
    editor.blank_all(
        unit.find(&["function_declaration"])
            .filter(|&function| unit.outline.parsed.field(function, "name") == Some("main")),
    );
    let callee =
        unit.entry.class().map(|class| format!("new({class}).")).unwrap_or_default() + &unit.entry.name;
    let serve = match unit.entry.is_reveal {
        true => format!(
            "gridfuzzServe(func(grid [][]byte, row, col, _ int) [][]byte {{ return {callee}(grid, []int{{row, col}}) }})"
        ),
        false => format!(
            "gridfuzzServe(func(grid [][]int, row, col, paint int) [][]int {{ return {callee}(grid, row, col, paint) }})"
        ),
    };

    // Only the compiler ever writes to this cache: no code of the solution runs in a build.
    let cache = kit.cache.folder("go")?;
    let settings = [
        ("GOCACHE", &*cache.to_string_lossy()),
        ("CGO_ENABLED", "0"),
        ("GOTOOLCHAIN", "local"),
        ("GOPROXY", "off"),
        ("GO111MODULE", "off"),
        ("GOGC", "400"),
        // Go starts no telemetry process where it takes itself for the child of one.
        ("GO_TELEMETRY_CHILD", "2"),
    ];
    let compile = go
        .launch([
            "build",
            "-buildvcs=false",
            "-gcflags=all=-dwarf=false",
            "-ldflags=-s -w",
            "-o",
            EXECUTABLE,
            "driver.go",
            "main.go",
            file,
        ])
        .with_env(&settings);
    Ok(vec![Recipe {
        files: files([
            ("driver.go", include_str!("drivers/driver.go")),
            ("main.go", &format!("package main\nfunc main() {{ {serve} }}\n")),
            (file, &format!("package main; {imports}{}", editor.finish())),
        ]),
        build: vec![Launch { write: vec![cache.clone()], ..compile }],
        run: run_executable().with_env(&[("GOMAXPROCS", "1")]),
        lacks: Lacks::always(lacks),
        ..Recipe::default()
    }])
}
