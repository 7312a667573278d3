//! Kotlin, on the JVM.

mod errors;

use tree_sitter::Node;

use super::java::{self, FRUGAL, JDK, PROBES_CLASS};
use super::programs::Programs;
use super::{Language, is_braced};
use crate::judge::solver::Halt;
use crate::solution::build::{Job, Lacks, Recipe, Tool, files};
use crate::solution::needs::Import;
use crate::solution::probes::Probing;
use crate::solution::source::outline::{Grammar, Namesakes, Role, ScopeKind};
use crate::solution::source::syntax::{self, Parsed};

static COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_KOTLINC",
    programs: &["kotlinc"],
    version: "-version",
    oldest: &[1, 9],
    locate: Some((java::SHOW_SETTINGS, |said| {
        Some(java::property(said, "java.class.path")?.parent()?.with_file_name("bin/kotlinc"))
    })),
    how_to_get: "conda install -c conda-forge kotlin",
};

pub static KOTLIN: Language = Language {
    name: "kotlin",
    tags: &["kt", "kotlin", "kts"],
    hints: &["fun "],
    is_heading: |line, code| ["Array<", "List<"].iter().any(|list| is_braced(line, code, &["fun ", list])),
    grammar: Grammar {
        language: || tree_sitter_kotlin_ng::LANGUAGE.into(),
        role,
        compiled: true,
        namesakes: Namesakes::Overload,
        implicit_return: false,
    },
    shares_folder: true,
    tools: &[&COMPILER, &JDK],
    optional_tools: &[],
    probing: Probing {
        traps: include_str!("traps.scm"),
        build_millis: 4_000,
        ..Probing::new("GridfuzzProbes.", include_str!("shapes.scm"))
    },
    programs: Programs {
        reads: &["readLine", "readln", "readlnOrNull", "System.`in`"],
        starts: &["fun main("],
        runs_top_level_code: false,
        exits: &["exitProcess", "System.exit"],
        rerun: java::RELOAD,
        case_micros: 3_000,
    },
    letter: Some(["'", "'"]),
    canary: "fun sample(grid: Array<IntArray>) = 0",
    recipes,
};

/// What LeetCode imports. All of `java.util` would hide Kotlin's own `ArrayDeque`.
const IMPLICIT: &[(&str, &[&str])] = &[
    (
        "java.util",
        &[
            "LinkedList",
            "Queue",
            "Deque",
            "Stack",
            "PriorityQueue",
            "TreeSet",
            "TreeMap",
            "BitSet",
            "Arrays",
            "Collections",
            "Objects",
        ],
    ),
    ("kotlin.math", &["abs", "min", "max"]),
];

/// Methods that only Java's `ArrayDeque` has.
const JAVA_DEQUE: &[&str] = &[
    "offer",
    "poll",
    "push",
    "pop",
    "peek",
    "offerLast",
    "offerFirst",
    "pollFirst",
    "pollLast",
    "Queue",
    "Deque",
];

fn role<'tree>(parsed: &Parsed, node: Node<'tree>) -> Role<'tree> {
    let name = parsed.field(node, "name").unwrap_or("Companion").to_owned();
    match node.kind() {
        "class_declaration" | "object_declaration" | "companion_object" => {
            let kind =
                if node.kind() == "companion_object" { ScopeKind::Extension } else { ScopeKind::Class };
            Role::Scope { kind, name, body: syntax::child(node, "class_body") }
        }
        "function_declaration" => {
            let is_operator = syntax::child(node, "modifiers")
                .is_some_and(|modifiers| parsed.of(modifiers).contains("operator"));
            let list =
                syntax::child(node, "function_value_parameters").map(syntax::children).unwrap_or_default();
            let parameters = list.into_iter().filter(|parameter| parameter.kind() == "parameter").collect();
            match syntax::child(node, "function_body").and_then(|body| syntax::children(body).pop()) {
                Some(body) if !is_operator => Role::Function { name, owner: None, parameters, body },
                _ => Role::Other,
            }
        }
        "property_declaration" => {
            let name = syntax::child(node, "variable_declaration")
                .and_then(|variable| syntax::words(parsed.of(variable)).next());
            Role::Value(name.into_iter().map(str::to_owned).collect())
        }
        _ => Role::Other,
    }
}

fn source(Job { unit, .. }: &Job) -> (String, Vec<Import>) {
    let mut editor = unit.editor();
    let (mut imports, mut dropped) = java::hoist_imports(
        unit,
        &mut editor,
        &["import"],
        &[
            "java.",
            "javax.",
            "kotlin.math",
            "kotlin.collections",
            "kotlin.random",
            "kotlin.text",
            "kotlin.ranges",
            "kotlin.sequences",
            "kotlin.comparisons",
            "kotlin.system",
            "kotlin.io",
            "kotlin.concurrent",
        ],
    );
    editor.blank_all(unit.find(&["package_header", "file_annotation"]));
    editor.blank_all(unit.find(&["annotation"]).filter(|_| !unit.is_program()));
    for bases in unit.foreign_bases(&["delegation_specifiers"]) {
        dropped.extend(Import::of_base(&dropped, java::base_names(unit, &[bases])));
        editor.blank(bases.prev_sibling().unwrap_or(bases).start_byte()..bases.end_byte());
        let is_own = |keyword: &Node| {
            std::iter::successors(Some(*keyword), Node::parent)
                .nth(5)
                .is_none_or(|holder| Some(holder) == bases.parent())
        };
        editor.blank_all(
            unit.find(&["override"])
                .filter(|keyword| is_own(keyword) || unit.entry.range.contains(&keyword.start_byte())),
        );
    }
    let java_deque = JAVA_DEQUE
        .iter()
        .any(|name| unit.uses(name) && !unit.outline.declares(name))
        .then_some(("java.util", &"ArrayDeque"));
    for (package, name) in IMPLICIT
        .iter()
        .flat_map(|(package, names)| names.iter().map(move |name| (*package, name)))
        .chain(java_deque)
        .filter(|_| !unit.is_program())
        .chain(unit.uses(PROBES_CLASS).then_some(("kotlin", &"Pair")))
    {
        if unit.uses(name) && !unit.outline.declares(name) && !imports.contains(&format!(".{name};")) {
            imports += &format!("import {package}.{name}; ");
        }
    }
    (imports + &editor.finish(), dropped)
}

/// Uses enough of the language to load most of the compiler.
const SAMPLE: &str = "class Sample { fun all(grid: Array<IntArray>): List<Int> {
    val seen = ArrayDeque(listOf(0 to 0))
    fun visit(row: Int) { for (col in 0..row) when { grid[row][col] > 0 -> seen.add(Pair(row, col)) } }
    while (seen.isNotEmpty()) { val (row, _) = seen.removeFirst(); if (row in grid.indices) visit(row) }
    return grid.map { it.size } } }";

fn recipes(job: &Job) -> Result<Vec<Recipe>, Halt> {
    let compiler = job.context.tool(&COMPILER)?;
    let jars = compiler.home().join("lib");
    if !jars.join("kotlin-compiler.jar").is_file() {
        return Err(Halt::Machine(format!(
            "kotlin-compiler.jar is not near {}; set {}",
            compiler.path.display(),
            COMPILER.variable
        )));
    }
    let (compiler_jar, library) = (jars.join("kotlin-compiler.jar"), jars.join("kotlin-stdlib.jar"));
    let runtime = [
        "-Xmx1g",
        "-Xss8m",
        "-XX:TieredStopAtLevel=1",
        "-Djava.io.tmpdir=.",
        "-cp",
        &compiler_jar.to_string_lossy(),
    ];
    // Only a copy with probes sees the driver's classes, since Java's `Pair` is among them.
    let driver = job.unit.uses(PROBES_CLASS).then(|| java::driver(job.context)).transpose()?;
    let quiet = java::without_warnings(job.context)?;
    let compile = |jvm: &[&str], file: &str| {
        let main = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler";
        let options = [main, "-nowarn", "-no-stdlib", "-d", ".", "-cp", &library.to_string_lossy(), file];
        let launch =
            java::jdk_launch(job.context, "java", &[&FRUGAL[..], jvm, quiet, &runtime, &options].concat())?;
        Ok(launch.reading([jars.with_file_name("build.txt"), jars.clone()]))
    };
    let mut compile = java::with_archived_classes(job.context, ("Sample.kt", SAMPLE), compile, job.file)?;
    compile.args.extend(
        driver
            .iter()
            .flat_map(|driver| ["-cp".to_owned(), format!("{}:{}", library.display(), driver.display())]),
    );
    let class = if job.unit.entry.scopes.is_empty() {
        "Gridfuzz_solutionKt".to_owned()
    } else {
        job.unit.entry.scope_path("$")
    };
    let (text, imports) = source(job);
    let needs = (job.needs().importing(imports))
        .under("java", &[java::release(job.context)?])
        .under("kotlin", &job.context.version(&COMPILER)?.numbers);
    Ok(vec![Recipe {
        files: files([(job.file, &text)]),
        build: vec![compile.reading(driver)],
        run: java::run(job, &class, &[library])?,
        lacks: Lacks::new(needs, errors::complaints),
        needs: java::unless_callable(job),
        ..Recipe::default()
    }])
}
