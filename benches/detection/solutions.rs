//! The solutions in a folder, and the problem of each.

use std::fs;
use std::path::{Path, PathBuf};

use gridfuzz::internals::Flagship;
use gridfuzz::internals::judging::{self, Candidate, Classic, Found, Sought};

/// Evaluates an expression with the oracle of a solution's problem, whose type depends on that problem.
macro_rules! with_oracle {
    ($candidate:expr, $oracle:ident => $body:expr) => {{
        use gridfuzz::internals::Flagship;
        use gridfuzz::internals::judging::{Classic, Described, Kernels, Oracle};

        let problem = &$candidate.signature().problem;
        match Flagship::of(problem) {
            Some(flagship) => gridfuzz::with_flagship!(flagship, P => {
                let $oracle: &dyn Oracle<P> = &Kernels;
                $body
            }),
            None => {
                let $oracle: &dyn Oracle<Described> = Classic::of(problem).expect("no other problem is sought");
                $body
            }
        }
    }};
}
pub(crate) use with_oracle;

/// The first solution of each file. The name of a file for a classic problem starts with its number, as in `200_dfs.py`.
pub fn in_folder(folder: impl AsRef<Path>) -> Vec<Candidate> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut files: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    files.sort();
    let solution =
        |path: &PathBuf| match judging::find(path, &fs::read_to_string(path).unwrap(), sought_in(path)) {
            Found::Solutions(mut found) => found.swap_remove(0),
            _ => panic!("{} holds no solution", path.display()),
        };
    files.iter().map(solution).collect()
}

fn sought_in(path: &Path) -> Sought {
    let name = path.file_name().unwrap().to_string_lossy();
    let is_named = |classic: &&Classic| name.split('_').next() == Some(&classic.signature().titles[0]);
    match Classic::all().iter().find(is_named) {
        Some(classic) => Sought::new([classic.signature()]),
        None => Sought::new(Flagship::ALL.map(Flagship::signature)),
    }
}

pub fn file_name(candidate: &Candidate) -> String {
    candidate.path.file_name().unwrap().to_string_lossy().into_owned()
}
