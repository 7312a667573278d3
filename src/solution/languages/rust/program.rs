//! A whole Rust program, with the files of its modules.

use crate::solution::build::script::{self, OWN_FOLDER};
use crate::solution::build::{Job, files};
use crate::solution::languages::lists;
use crate::solution::source::syntax::{self, Parsed};

/// The files that its `mod` lines may mean.
fn modules(parsed: &Parsed) -> Vec<String> {
    let outside = parsed.find(&["mod_item"]).filter(|module| module.child_by_field_name("body").is_none());
    let names = outside.filter_map(|module| parsed.field(module, "name"));
    names.flat_map(|name| [format!("{name}.rs"), format!("{name}/mod.rs")]).collect()
}

/// Its files, the main one first, and the paths of its imports from other crates than those that are `linked`.
pub fn sources(
    Job { unit, file, project, .. }: &Job,
    linked: &[&str],
) -> (Vec<(String, String)>, Vec<String>) {
    let (parsed, mut editor) = (unit.outline.parsed, unit.editor());
    let is_here = |name: &str| {
        lists("std core alloc self super crate", name)
            || name.starts_with(char::is_uppercase)
            || linked.contains(&name)
            || unit.find(&["mod_item"]).any(|module| parsed.field(module, "name") == Some(name))
    };
    let mut absent = Vec::new();
    for import in unit.find(&["use_declaration", "extern_crate_declaration"]) {
        let path = parsed.field(import, "argument").or(parsed.field(import, "name")).unwrap_or_default();
        if syntax::words(path).next().is_some_and(|root| !is_here(root)) {
            editor.blank(import.byte_range());
            absent.push(path.to_owned());
        }
    }
    let own = files([
        (file, &format!("{}\n#[path = \"gridfuzz_program.rs\"] mod gridfuzz_driver;", editor.finish())),
        ("gridfuzz_program.rs", include_str!("driver/gridfuzz_program.rs")),
        super::PROBES,
    ]);
    let own = own.into_iter().map(|(name, text)| (format!("{OWN_FOLDER}/{name}"), text));
    (own.chain(script::imported_files(unit.outline, project, modules)).collect(), absent)
}
