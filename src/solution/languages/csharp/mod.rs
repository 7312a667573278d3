//! C#. The SDK's compiler is run directly, since MSBuild is slow and wants the network.

mod errors;

use std::path::Path;

use tree_sitter::Node;

use super::programs::{Programs, Rerun};
use super::{Language, java};
use crate::judge::solver::Halt;
use crate::solution::build::{Job, Lacks, Recipe, Tool, built, files, tool};
use crate::solution::needs::Import;
use crate::solution::probes::Probing;
use crate::solution::source::outline::{Grammar, Namesakes, Role, ScopeKind};
use crate::solution::source::syntax::{self, Parsed};

static DOTNET: Tool = Tool {
    variable: "GRIDFUZZ_DOTNET",
    programs: &["dotnet"],
    version: "--list-sdks",
    oldest: &[6],
    // Each line is like `8.0.100 [/usr/share/dotnet/sdk]`.
    locate: Some((&["--list-sdks"], |said| {
        let folder = said.lines().find_map(|line| line.split_once(" [")?.1.strip_suffix(']'))?;
        Some(Path::new(folder).with_file_name("dotnet"))
    })),
    how_to_get: "conda install -c conda-forge dotnet-sdk",
};

pub static CSHARP: Language = Language {
    name: "csharp",
    tags: &["cs", "csharp", "c#"],
    hints: java::SIGNS_OF_CSHARP,
    is_heading: |line, code| java::declares_a_grid(line, code) && java::is_csharp(code),
    grammar: Grammar {
        language: || tree_sitter_c_sharp::LANGUAGE.into(),
        role,
        compiled: true,
        namesakes: Namesakes::Overload,
        implicit_return: false,
    },
    shares_folder: true,
    tools: &[&DOTNET],
    optional_tools: &[],
    probing: Probing {
        digit: "(char) ('0' + @value)",
        has_ternary: true,
        ..Probing::new("GridfuzzProbes.", include_str!("shapes.scm"))
    },
    programs: Programs {
        reads: &["Console.ReadLine", "Console.Read", "Console.In", "OpenStandardInput", "ReadLine()"],
        starts: &["Main("],
        runs_top_level_code: true,
        exits: &[],
        rerun: Rerun::Reload {
            unless: &["Thread", "Task.Run", "Environment.Exit", "AppDomain"],
            process_micros: 90_000,
        },
        case_micros: 8_000,
    },
    letter: Some(["'", "'"]),
    canary: "class Solution { int Sample(int[][] grid) => grid.Length; }",
    recipes,
};

pub const ENVIRONMENT: &[(&str, &str)] = &[
    // Each of these needs something that isolation refuses: shared memory, sockets, or ICU's files.
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ("DOTNET_gcServer", "0"),
    ("DOTNET_gcConcurrent", "0"),
    // The default follows the processor's cache, and can be most of the memory limit.
    ("DOTNET_GCgen0size", "1000000"),
];

/// What LeetCode imports.
const IMPORTS: &str = "global using System; global using System.Collections; global using System.Collections.Generic; \
    global using System.Linq; global using System.Text;";

/// What the SDK's template for a program imports.
const IMPORTS_OF_A_PROGRAM: &str = "global using System; global using System.Collections.Generic; global using System.IO; \
    global using System.Linq; global using System.Threading; global using System.Threading.Tasks;";

fn role<'tree>(parsed: &Parsed, node: Node<'tree>) -> Role<'tree> {
    match node.kind() {
        "class_declaration"
            if parsed.text[node.byte_range()]
                .split('{')
                .next()
                .is_some_and(|head| head.contains("partial ")) =>
        {
            Role::scope(ScopeKind::Extension, parsed, node)
        }
        // Its extension methods are called without naming it.
        "class_declaration"
            if parsed.of(node).contains("(this ") && !parsed.sought.is_in(parsed.of(node)) =>
        {
            Role::Other
        }
        "class_declaration" => Role::scope(ScopeKind::Class, parsed, node),
        "namespace_declaration" => Role::scope(ScopeKind::Namespace, parsed, node),
        "method_declaration" | "local_function_statement"
            if parsed.field(node, "name") == Some("Deconstruct") =>
        {
            Role::Other
        }
        "method_declaration" | "local_function_statement" => Role::function(parsed, node),
        "field_declaration" => Role::value(parsed, node, "name"),
        "struct_declaration"
        | "record_declaration"
        | "enum_declaration"
        | "interface_declaration"
        | "property_declaration" => {
            Role::Value(parsed.field(node, "name").into_iter().map(str::to_owned).collect())
        }
        "global_statement" => match node.named_child(0).map(|statement| role(parsed, statement)) {
            Some(function @ Role::Function { .. }) => function,
            _ => Role::Noise,
        },
        "file_scoped_namespace_declaration" | "preproc_if" | "preproc_else" => Role::Transparent,
        _ => Role::Other,
    }
}

fn source(Job { unit, .. }: &Job) -> (String, Vec<Import>) {
    let mut editor = unit.editor();
    let (imports, mut dropped) = java::hoist_imports(unit, &mut editor, &["using_directive"], &["System"]);
    editor.blank_all(unit.find(&["attribute_list", "global_attribute"]).filter(|_| !unit.is_program()));
    for namespace in unit.find(&["file_scoped_namespace_declaration"]) {
        editor.blank(namespace.start_byte()..syntax::child(namespace, ";").unwrap_or(namespace).end_byte());
    }
    let bases = unit.foreign_bases(&["base_list"]);
    dropped.extend(Import::of_base(&dropped, java::base_names(unit, &bases)));
    if !bases.is_empty() {
        editor.blank_all(
            unit.find(&["override", "explicit_interface_specifier"])
                .filter(|part| unit.entry.range.contains(&part.start_byte())),
        );
    }
    editor.blank_all(bases);
    let is_loose = unit.entry.scopes.is_empty() && !unit.is_program();
    let (open, close) = if is_loose { ("class Solution { ", "}") } else { ("", "") };
    let text = editor.finish();
    // A directive must be the first thing on its line.
    let line_break = if text.trim_start_matches(' ').starts_with('#') { "\n#line 1\n" } else { "" };
    (format!("{imports}{open}{line_break}{text}{close}"), dropped)
}

fn recipes(job: &Job) -> Result<Vec<Recipe>, Halt> {
    let dotnet = job.context.tool(&DOTNET)?;
    let newest = |folder: &str| {
        let lacking = || {
            Halt::Machine(format!(
                "{} has no {folder} beside it: {}",
                dotnet.path.display(),
                DOTNET.how_to_get
            ))
        };
        tool::entries(&dotnet.home().join(folder), "").pop().ok_or_else(lacking)
    };
    let (compiler, runtime) =
        (newest("sdk")?.join("Roslyn/bincore/csc.dll"), newest("shared/Microsoft.NETCore.App")?);
    let libraries = tool::entries(&runtime, "System.")
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "dll"));
    let references: String = libraries.map(|path| format!("-r:\"{}\"\n", path.display())).collect();
    let version = runtime.file_name().unwrap_or_default().to_string_lossy();
    let configuration = serde_json::json!({"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": version}}});

    let compile = |args: &[&str]| {
        let options = ["-nologo", "-noconfig", "-warn:0", "-unsafe", "-langversion:latest", "@references"];
        dotnet.launch([&[&*compiler.to_string_lossy()][..], &options, args].concat()).with_env(ENVIRONMENT)
    };
    // The driver is built apart, so that it is optimised while the solution keeps its exact lines.
    let sources = files([
        ("GridfuzzChannel.cs", include_str!("driver/GridfuzzChannel.cs")),
        ("GridfuzzProgram.cs", include_str!("driver/GridfuzzProgram.cs")),
        ("GridfuzzColumns.cs", include_str!("driver/GridfuzzColumns.cs")),
        ("GridfuzzDriver.cs", include_str!("driver/GridfuzzDriver.cs")),
        ("GridfuzzProbes.cs", include_str!("driver/GridfuzzProbes.cs")),
        ("references", &references),
        ("driver.runtimeconfig.json", &configuration.to_string()),
    ]);
    let names = sources.iter().map(|(name, _)| name.as_str()).filter(|name| name.ends_with(".cs"));
    let own = compile(&Vec::from_iter(["-optimize", "-out:driver.dll"].into_iter().chain(names)));
    let folder = job.context.support(sources, vec![own])?;
    let driver = folder.join("driver.dll").display().to_string();
    let library = [
        if job.unit.is_program() { "-target:exe" } else { "-target:library" },
        "-debug:embedded",
        "-out:solution.dll",
        &format!("-r:\"{driver}\""),
        job.file,
        "Imports.cs",
    ];
    let types = job.unit.signature().types_in_one_word();
    let class =
        if job.unit.entry.scopes.is_empty() { "Solution".to_owned() } else { job.unit.entry.scope_path(".") };
    let (text, imports) = source(job);
    let release = version.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(DOTNET.oldest[0]);
    let needs = job.needs().under("dotnet", &[release]).importing(imports);
    let solution = built("solution.dll");
    let (implicit, args) = match job.unit.is_program() {
        true => (IMPORTS_OF_A_PROGRAM, vec![&driver, &solution]),
        false => (IMPORTS, vec![&driver, &types, &solution, &class, &job.unit.entry.name]),
    };
    Ok(vec![Recipe {
        files: files([("Imports.cs", implicit), ("references", &references), (job.file, &text)]),
        build: vec![compile(&library).reading([folder.clone()])],
        run: dotnet.launch(args).with_env(ENVIRONMENT).reading([folder]),
        lacks: Lacks::new(needs, errors::complaints),
        needs: java::unless_callable(job),
        ..Recipe::default()
    }])
}
