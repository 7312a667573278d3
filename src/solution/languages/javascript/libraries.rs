//! Finding the packages that LeetCode provides, where this machine has them.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tree_sitter::Node;

use crate::judge::solver::Missing;
use crate::solution::build::script;
use crate::solution::languages::lists;
use crate::solution::needs::{Brings, Import};
use crate::solution::sandbox::Launch;
use crate::solution::source::syntax::Parsed;

const PACKAGES: [&str; 3] = ["lodash", "@datastructures-js", "datastructures-js"];

/// The names that LeetCode makes global, by their packages.
pub const GLOBALS: [(&str, &str); 8] = [
    ("lodash", "_"),
    ("@datastructures-js/queue", "Queue"),
    ("@datastructures-js/deque", "Deque"),
    ("@datastructures-js/stack", "Stack"),
    ("@datastructures-js/heap", "Heap MinHeap MaxHeap"),
    ("@datastructures-js/priority-queue", "PriorityQueue MinPriorityQueue MaxPriorityQueue"),
    ("@datastructures-js/linked-list", "LinkedList LinkedListNode DoublyLinkedList DoublyLinkedListNode"),
    ("@datastructures-js/set", "EnhancedSet"),
];

/// Code that uses one of the packages holds one of these.
const SIGNS: &[&str] = &[
    "lodash",
    "_.",
    "_(",
    "datastructures-js",
    "Queue",
    "Deque",
    "Stack",
    "Heap",
    "LinkedList",
    "EnhancedSet",
];

/// The modules that a file asks for or names, any of which may be absent.
pub fn imports(parsed: &Parsed) -> Vec<Import> {
    let declarations = parsed.find(&["variable_declarator", "class_declaration", "function_declaration"]);
    let own: HashSet<_> = declarations.filter_map(|declaration| parsed.field(declaration, "name")).collect();
    // A file may well use lodash, and also call a value that it ignores `_`.
    let is_foreign = |name: &Node| match parsed.of(*name) {
        "_" => name
            .parent()
            .is_some_and(|outer| ["member_expression", "call_expression"].contains(&outer.kind())),
        other => !own.contains(other),
    };
    let names: Vec<_> = parsed.find(&["identifier"]).filter(is_foreign).map(|name| parsed.of(name)).collect();
    let named = GLOBALS.iter().filter(|(_, globals)| names.iter().any(|name| lists(globals, name)));
    let import = |path: &str| {
        let package =
            path.split('/').take(if path.starts_with('@') { 2 } else { 1 }).collect::<Vec<_>>().join("/");
        let is_provided = PACKAGES.iter().any(|name| path.split('/').next() == Some(name));
        let remedy = is_provided.then(|| format!("npm install --global {package}"));
        let import =
            Import::absent(path, Brings::Nothing).reported_as(Missing { remedy, ..Missing::new(path) });
        if path.starts_with(['.', '/']) { import } else { import.unless_installed(path) }
    };
    // Node has all of its own modules, so an unknown one is invented.
    let asked = specifiers(parsed).filter(|path| !path.starts_with("node:"));
    asked.chain(named.map(|(package, _)| *package)).map(import).collect()
}

/// Lets `launch` load the packages, if `files` may use them: the project's own first, and then the machine's.
pub fn offer_to(launch: Launch, files: &[(String, String)], folder: &Path) -> Launch {
    if !files.iter().any(|(_, text)| SIGNS.iter().any(|sign| text.contains(sign))) {
        return launch;
    }
    let folder = folder.canonicalize().unwrap_or_default();
    let (mut roots, mut readable) = (Vec::new(), Vec::new());
    let own = folder.ancestors().map(|folder| folder.join("node_modules"));
    for root in own.chain(installed().iter().cloned()) {
        // A link in a stranger's project could name any of the user's folders.
        let packages = PACKAGES.iter().filter_map(|package| root.join(package).canonicalize().ok());
        let packages: Vec<_> = packages.filter(|package| package.starts_with(&root)).collect();
        if !packages.is_empty() {
            readable.extend(packages);
            roots.extend([root.clone(), root.join("datastructures-js/node_modules")]);
        }
    }
    let search_path = env::join_paths(roots).unwrap_or_default();
    launch.with_env(&[("NODE_PATH", &search_path.to_string_lossy())]).reading(readable)
}

/// The folders of `NODE_PATH`, and that of `npm install --global`.
fn installed() -> &'static [PathBuf] {
    static FOLDERS: OnceLock<Vec<PathBuf>> = OnceLock::new();
    FOLDERS.get_or_init(|| {
        let listed = env::var_os("NODE_PATH").unwrap_or_default();
        let global =
            script::ask(Path::new("npm"), &["root", "--global", "--no-update-notifier", "--logs-max=0"]);
        env::split_paths(&listed).chain(global).filter_map(|folder| folder.canonicalize().ok()).collect()
    })
}

pub fn specifiers(parsed: &Parsed) -> impl Iterator<Item = &str> {
    let literal = |node| match parsed.field(node, "function") {
        Some("require" | "import") => node.child_by_field_name("arguments")?.named_child(0),
        _ => node.child_by_field_name("source"),
    };
    parsed
        .find(&["import_statement", "import_require_clause", "export_statement", "call_expression"])
        .filter_map(literal)
        .map(|literal| parsed.of(literal).trim_matches(['"', '\'', '`']))
}
