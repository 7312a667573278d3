//! Finished builds, kept by the hash of all that went into them.
//!
//! A build happens in a private folder, which is then renamed into place. So parallel runs need no
//! lock, and none of them ever sees half a build.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, io};

use sha2::{Digest, Sha256};

use crate::sandbox::leftovers::Scratch;

const KEPT_BUILDS: usize = 500;

/// A build that was used this recently may still be running.
const GRACE: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Cache {
    root: PathBuf,
    /// Stands in where the user's cache cannot be written.
    _temporary: Option<Scratch>,
}

impl Cache {
    pub fn open() -> io::Result<Self> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let shared = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        let root = variable("GRIDFUZZ_CACHE").or_else(|| Some(shared()?.join("gridfuzz")));
        let is_usable = |root: &PathBuf| {
            fs::create_dir_all(root.join("builds")).is_ok() && Scratch::within(&root.join("builds")).is_ok()
        };
        if let Some(root) = root.filter(is_usable) {
            return Ok(Self { root: std::path::absolute(root)?, _temporary: None });
        }
        let scratch = Scratch::new()?;
        Ok(Self { root: scratch.path().to_owned(), _temporary: Some(scratch) })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn folder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.root.join(name);
        fs::create_dir_all(&folder).map(|()| folder)
    }

    /// The folder of the build with these inputs. `build` fills it if it is not there yet.
    pub fn get<E: From<io::Error>>(
        &self,
        inputs: &str,
        build: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        let builds = self.folder("builds")?;
        let place = builds.join(digest(inputs.as_bytes()));
        if let Ok(folder) = File::open(&place) {
            _ = folder.set_modified(SystemTime::now());
            return Ok(place);
        }
        prune(&builds);
        let scratch = Scratch::within(&builds)?;
        build(scratch.path())?;
        match fs::rename(scratch.path(), &place) {
            // Another run may have finished the same build first.
            Err(error) if !place.is_dir() => Err(error.into()),
            _ => Ok(place),
        }
    }
}

/// A hash that is short enough for a file name.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn prune(builds: &Path) {
    let age =
        |entry: fs::DirEntry| Some((entry.metadata().ok()?.modified().ok()?.elapsed().ok()?, entry.path()));
    let mut by_age: Vec<_> = fs::read_dir(builds).into_iter().flatten().flatten().filter_map(age).collect();
    by_age.sort();
    for (_, path) in by_age.iter().skip(KEPT_BUILDS).filter(|(age, _)| *age > GRACE) {
        // Moved away first, so that an interrupted removal leaves no damaged build.
        if let Ok(bin) = Scratch::within(builds) {
            _ = fs::rename(path, bin.path());
        }
    }
}
