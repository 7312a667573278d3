//! C, and what C++ shares with it: optimised, and under AddressSanitizer where that works.

use std::path::Path;

use tree_sitter::Node;

use super::{
    EXECUTABLE, Installed, Job, Lacks, Language, MAX_SOURCE_BYTES, Recipe, Tool, files, run_executable,
};
use crate::sandbox::Launch;
use crate::solver::Halt;
use crate::source::decode::{decode, read_file};
use crate::source::outline::{Grammar, Role, ScopeKind};
use crate::source::syntax::{self, Parsed};
use crate::source::unit::Unit;

pub static COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_CC",
    programs: &["gcc", "cc", "clang"],
    version: "--version",
    oldest: &[8],
    locate: None,
    how_to_get: "apt install gcc",
};

pub static C: Language = Language {
    name: "c",
    tags: &["c"],
    hints: &["returnSize", "return_size"],
    grammar: Grammar { language: || tree_sitter_c::LANGUAGE.into(), role, compiled: true, overloads: false, implicit_return: false },
    shares_folder: false,
    tools: &[&COMPILER],
    canary: "int** colorBorder(int** grid, int rows, int* cols, int row, int col, int color, int* returnSize, int** sizes) {
        *returnSize = rows; *sizes = cols; return grid; }",
    recipes,
};

pub const CHANNEL: (&str, &str) = ("gridfuzz_channel.h", include_str!("drivers/gridfuzz_channel.h"));

/// Keeps the lines that we add out of the solution's stack traces.
pub const OUTSIDE: &str = "\n\n#line 1 \"the call from gridfuzz\"\n";

const SANITIZER: &[(&str, &str)] = &[(
    "ASAN_OPTIONS",
    "detect_leaks=0:quarantine_size_mb=16:malloc_context_size=0:handle_abort=1:handle_sigill=1:detect_stack_use_after_return=0",
)];

pub fn role<'tree>(parsed: &Parsed, node: Node<'tree>) -> Role<'tree> {
    let declarators = |node: Node<'tree>| {
        std::iter::successors(Some(node), |outer| match outer.kind() {
            "reference_declarator" | "parenthesized_declarator" => outer.named_child(0),
            _ => outer.child_by_field_name("declarator"),
        })
    };
    let is_type = |node: &Node| {
        matches!(node.kind(), "class_specifier" | "struct_specifier")
            && node.child_by_field_name("body").is_some()
    };
    let is_disabled = |branch: Node| {
        parsed.field(branch, "condition") == Some("0")
            && branch.child_by_field_name("alternative") != Some(node)
    };
    match node.kind() {
        _ if node.parent().is_some_and(|parent| parent.kind() == "preproc_if" && is_disabled(parent)) => {
            Role::Other
        }
        "function_definition" => {
            let signature = declarators(node).find(|declarator| declarator.kind() == "function_declarator");
            let (Some(signature), Some(body)) = (signature, node.child_by_field_name("body")) else {
                return Role::Other;
            };
            let path = parsed.field(signature, "declarator").unwrap_or_default();
            let (owner, name) =
                path.rsplit_once("::").map_or((None, path), |(owner, name)| (Some(owner.to_owned()), name));
            // Nothing calls an operator or a destructor by name.
            if name.starts_with("operator") || name.starts_with('~') {
                return Role::Other;
            }
            let parameters =
                signature.child_by_field_name("parameters").map(syntax::children).unwrap_or_default();
            Role::Function { name: name.to_owned(), owner, parameters, body }
        }
        _ if is_type(&node) => Role::scope(ScopeKind::Class, parsed, node),
        "namespace_definition" => Role::scope(ScopeKind::Namespace, parsed, node),
        "declaration" | "field_declaration" | "type_definition" => match node
            .child_by_field_name("type")
            .filter(is_type)
        {
            Some(class) if node.kind() != "type_definition" => Role::scope(ScopeKind::Class, parsed, class),
            _ if declarators(node).any(|declarator| declarator.kind() == "function_declarator") => {
                Role::Other
            }
            _ => {
                let names = node
                    .children_by_field_name("declarator", &mut node.walk())
                    .filter_map(|outer| declarators(outer).last())
                    .collect::<Vec<_>>();
                Role::Value(names.into_iter().map(|name| parsed.of(name).to_owned()).collect())
            }
        },
        "alias_declaration" => Role::value(parsed, node, "name"),
        "preproc_if"
        | "preproc_ifdef"
        | "preproc_else"
        | "preproc_elif"
        | "linkage_specification"
        | "declaration_list" => Role::Transparent,
        // A test framework's macro, such as `TEST_CASE("name") { ... }`.
        "compound_statement" => Role::Noise,
        "expression_statement" if syntax::child(node, "call_expression").is_some() => Role::Noise,
        _ => Role::Other,
    }
}

/// The solution without the headers of its project, and what may stand in for them.
pub struct Standalone {
    pub text: String,
    /// The contents of those headers that lie where the solution says.
    pub headers: String,
    pub lacks: Option<String>,
}

/// Makes the same edits to a header as to the solution, so that neither includes a missing file.
fn without_includes(parsed: &Parsed) -> (String, Vec<String>) {
    let (mut editor, mut dropped) = (parsed.editor(), Vec::new());
    for include in parsed.find(&["preproc_include"]) {
        let path = parsed.field(include, "path").unwrap_or_default();
        let name = path.trim_matches(['"', '<', '>']);
        let is_standard = path.starts_with('<')
            && (!name.contains(['.', '/']) || Path::new("/usr/include").join(name).exists());
        if !is_standard
            || ["gtest", "gmock", "catch", "doctest", "benchmark"]
                .iter()
                .any(|framework| name.starts_with(framework))
        {
            editor.blank(include.byte_range());
            dropped.extend((!name.ends_with("stdc++.h")).then(|| name.to_owned()));
        }
    }
    // The namespace of a header that was dropped.
    let is_unknown = |name: &str| {
        !["std", "views", "ranges"].contains(&name) && !parsed.text.contains(&format!("namespace {name} {{"))
    };
    let directives = parsed
        .find(&["using_declaration"])
        .filter(|using| !dropped.is_empty() && syntax::child(*using, "namespace").is_some());
    editor.blank_all(
        directives.filter(|&using| syntax::words(parsed.of(using)).nth(2).is_some_and(is_unknown)),
    );
    (editor.finish(), dropped)
}

/// Frees the entry from its project's base class, and from conditionals that would leave it out.
fn with_entry_enabled(unit: &Unit) -> String {
    let (mut editor, at) = (unit.editor(), unit.entry.range.start);
    // A base class from the project goes the way of its header.
    let bases = if unit.text().contains("#include \"") {
        unit.foreign_bases(&["base_class_clause"])
    } else {
        Vec::new()
    };
    for class in bases.iter().filter_map(Node::parent) {
        editor.blank_all(syntax::descendants(class).filter(|node| node.kind() == "virtual_specifier"));
    }
    editor.blank_all(bases);
    for branch in unit
        .find(&["preproc_if", "preproc_ifdef", "preproc_elif", "preproc_else"])
        .filter(|branch| branch.byte_range().contains(&at))
    {
        let directive = unit.of(branch).lines().next().unwrap_or_default();
        editor.blank(branch.start_byte()..branch.start_byte() + directive.len());
        editor.blank_all(syntax::child(branch, "#endif"));
        match branch.child_by_field_name("alternative") {
            Some(other) if other.byte_range().contains(&at) => {
                editor.blank(branch.start_byte()..other.start_byte())
            }
            other => editor.blank_all(other),
        }
    }
    editor.finish()
}

pub fn standalone(job: &Job) -> Standalone {
    let (text, dropped) = without_includes(&job.unit.outline.grammar.parse(with_entry_enabled(&job.unit)));
    let read = |name: &String| {
        let path = job.folder.join(name);
        let is_header = path
            .extension()
            .is_some_and(|extension| ["h", "hh", "hpp", "hxx"].iter().any(|known| extension == *known));
        let bytes = (is_header && path.is_file() && !path.is_symlink())
            .then(|| read_file(&path, MAX_SOURCE_BYTES).ok())??;
        Some(without_includes(&job.unit.outline.grammar.parse(decode(&bytes))).0 + "\n")
    };
    Standalone {
        text,
        headers: dropped.iter().filter_map(read).collect(),
        lacks: dropped.iter().find(|name| read(name).is_none()).cloned(),
    }
}

/// A recipe that compiles with `args`, sanitized if this compiler and this kernel can do that.
pub fn compile(job: &Job, compiler: &Installed, sources: Vec<(String, String)>, args: &[&str]) -> Recipe {
    const SANITIZE: &[&str] =
        &["-fsanitize=address,return", "-fsanitize-undefined-trap-on-error", "-fno-omit-frame-pointer"];
    let command = |flags: &[&str], args: &[&str]| {
        compiler.launch([&["-w", "-O2", "-g1", "-o", EXECUTABLE], flags, args].concat())
    };
    let run = Launch { read: command(&[], &[]).read, ..run_executable().with_env(SANITIZER) };
    let probe = vec![command(SANITIZE, &["-x", "c", "probe.c"]), run.clone()];
    let can_sanitize = job.kit.sanitize
        && job.kit.support(files([("probe.c", "int main(void) { return 0; }")]), probe).is_ok();
    Recipe {
        files: sources,
        build: vec![command(if can_sanitize { SANITIZE } else { &[] }, args)],
        run,
        note: (!can_sanitize).then_some(match job.kit.sanitize {
            true => "AddressSanitizer does not work here, so memory errors may go unseen",
            false => "built without AddressSanitizer, for speed; --sanitize finds memory errors too",
        }),
        ..Recipe::default()
    }
}

/// The call of the entry. LeetCode once passed the width by value, and the last two in the other order.
fn call(job: &Job) -> String {
    let entry = job.unit.entry;
    let stars =
        |index: usize| entry.parameters.get(index).map(|parameter| parameter.matches(['*', '[']).count());
    let widths = if stars(2) == Some(0) { "*call->gf_widths" } else { "call->gf_widths" };
    let (play, count) = if entry.is_reveal {
        ("call->gf_move, 2", 7)
    } else {
        ("call->gf_move[0], call->gf_move[1], call->gf_paint", 8)
    };
    let mut returned = ["&call->gf_return_rows", "&call->gf_return_widths"];
    if stars(count - 2) == Some(2) && stars(count - 1) == Some(1) {
        returned.reverse();
    }
    format!("{}(call->gf_grid, call->gf_rows, {widths}, {play}, {})", entry.name, returned.join(", "))
}

fn recipes(job: &Job) -> Result<Vec<Recipe>, Halt> {
    let compiler = job.kit.tool(&COMPILER)?;
    let Standalone { text, headers, lacks } = standalone(job);
    let lacks = lacks.or_else(|| job.unit.uses("UT_hash_handle").then(|| "uthash.h".to_owned()));
    let source = format!(
        "{text}{OUTSIDE}void *gridfuzz_solve(struct gridfuzz_call *call) {{ return {}; }}\n",
        call(job)
    );
    let problem = format!("-DGRIDFUZZ_REVEAL={}", u8::from(job.unit.entry.is_reveal));
    let recipe = |(imports, headers): (&str, &str)| {
        let sources = files([
            CHANNEL,
            ("gridfuzz_prelude.h", include_str!("drivers/gridfuzz_prelude.h")),
            ("driver.c", include_str!("drivers/driver.c")),
            ("project.h", headers),
            (job.file, &source),
        ]);
        let args = [
            "-std=gnu11",
            if text.contains("} bool;") || text.contains(" int bool;") {
                "-DGRIDFUZZ_OWN_BOOL"
            } else {
                "-UGRIDFUZZ_OWN_BOOL"
            },
            "-fcommon",
            "-fgnu89-inline",
            &problem,
            imports,
            "-include",
            "gridfuzz_prelude.h",
            "-include",
            "project.h",
            job.file,
            "driver.c",
            "-lm",
        ];
        Recipe { lacks: Lacks::always(lacks.clone()), ..compile(job, &compiler, sources, &args) }
    };
    // A file that has its own includes may use names that LeetCode's would take.
    let mut ways = vec![("-DGRIDFUZZ_IMPORTS", "")];
    ways.extend((!headers.is_empty()).then_some(("-DGRIDFUZZ_IMPORTS", headers.as_str())));
    ways.extend(text.contains("#include").then_some(("-UGRIDFUZZ_IMPORTS", "")));
    Ok(ways.into_iter().map(recipe).collect())
}
