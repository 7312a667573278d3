//! PHP.

use std::path::Path;

use serde_json::json;
use tree_sitter::Node;

use super::programs::{Programs, Rerun};
use super::{Language, is_braced, lists};
use crate::judge::solver::{Halt, Missing};
use crate::solution::build::{Job, Recipe, Tool, built, files, tool};
use crate::solution::needs::{Brings, Import};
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
    probing: Probing {
        digit: "strval(@value)",
        ..Probing::new("\\Gridfuzz\\Probes::", include_str!("shapes.scm")).interpreted()
    },
    programs: Programs {
        reads: &["STDIN", "php://stdin", "/dev/stdin", "readline("],
        starts: &[],
        runs_top_level_code: true,
        exits: &[],
        rerun: Rerun::Fork,
        case_micros: 6_000,
    },
    letter: None,
    canary: "function sample($grid) { return 0; }",
    recipes,
};

const INCLUDES: &[&str] =
    &["require_expression", "require_once_expression", "include_expression", "include_once_expression"];

/// Extensions, each with the start of its functions' names.
const EXTENSIONS: [(&str, &str); 4] =
    [("bcmath", "bc"), ("mbstring", "mb_"), ("ctype", "ctype_"), ("gmp", "gmp_")];
const BCMATH: &str = "bcadd bcsub bcmul bcdiv bcmod bcpow bcpowmod bcsqrt bccomp bcscale";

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

/// The extensions that the code names, and the files that it includes.
fn imports(unit: &Unit) -> Vec<Import> {
    let extension = |name: &str, import: Import| {
        let missing =
            Missing::new(format!("PHP's {name} extension")).with_remedy(format!("apt install php-{name}"));
        import.unless_installed(name).reported_as(missing)
    };
    let names: Vec<_> = unit.find(&["name"]).map(|name| unit.of(name)).collect();
    let mut imports = Vec::from(EXTENSIONS.map(|(name, start)| {
        let is_own =
            |function: &&str| function.starts_with(start) && (start != "bc" || lists(BCMATH, function));
        extension(name, Import::of_names(name, names.iter().copied().filter(is_own)))
    }));
    if names.contains(&"Ds") {
        let types = ["Deque", "Map", "Pair", "PriorityQueue", "Queue", "Set", "Stack", "Vector"];
        imports.push(extension("ds", Import::of_names("ds", types)));
    }
    let files = included_files(unit);
    imports.extend((!files.is_empty()).then(|| Import::absent(&files, Brings::Globals)));
    imports
}

fn recipes(job @ Job { unit, file, context, .. }: &Job) -> Result<Vec<Recipe>, Halt> {
    let settings = [
        "memory_limit=-1",
        "xdebug.mode=off",
        "display_errors=stderr",
        "log_errors=0",
        "zend.exception_ignore_args=1",
    ];
    let (driver, solution) =
        (built(if unit.is_program() { "program.php" } else { "driver.php" }), built(file));
    let interpreter = context.tool(&INTERPRETER)?;
    // The configuration says which extensions to load.
    let launch = |args: &[&str]| {
        let settings = settings.into_iter().flat_map(|setting| ["-d", setting]);
        interpreter
            .launch(settings.chain(args.iter().copied()))
            .reading(tool::entries(Path::new("/etc"), "php"))
    };
    let needs = (job.needs().under("php", &context.version(&INTERPRETER)?.numbers))
        .importing(imports(unit))
        .asking(launch(&["-r", "exit(extension_loaded($argv[1]) ? 0 : 1);", "--"]), context.isolation);
    let arguments = [
        &driver,
        &solution,
        &unit.signature().types_in_one_word(),
        unit.entry.class().unwrap_or_default(),
        &unit.entry.name,
        &json!(needs.doubtful_names()).to_string(),
    ];
    Ok(vec![Recipe {
        files: files([
            ("driver.php", include_str!("driver/driver.php")),
            ("program.php", include_str!("driver/program.php")),
            ("gridfuzz_frames.php", include_str!("driver/gridfuzz_frames.php")),
            ("gridfuzz_columns.php", include_str!("driver/gridfuzz_columns.php")),
            ("gridfuzz_probes.php", include_str!("driver/gridfuzz_probes.php")),
            (file, &source(unit)),
        ]),
        run: launch(&arguments),
        needs: needs.into(),
        ..Recipe::default()
    }])
}
