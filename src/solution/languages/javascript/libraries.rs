//! Finding the packages that LeetCode provides, where this machine has them.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::solution::build::script;
use crate::solution::sandbox::Launch;

const PACKAGES: [&str; 3] = ["lodash", "@datastructures-js", "datastructures-js"];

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
