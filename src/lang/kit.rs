//! What all builds of one run share: the toolchains, the cache and the limits.

use std::collections::HashMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::{EXECUTABLE, Installed, Recipe, Tool};
use crate::cache::Cache;
use crate::sandbox::{Channel, Child, End, Isolation, Launch, Limits};
use crate::solver::Halt;
use crate::text::span;
use crate::worker::{Names, Program, Protocol};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(90), memory_bytes: 2 << 30, disk_bytes: 512 << 20 };

pub struct Kit {
    pub isolation: Isolation,
    /// For one case.
    pub time_limit: Duration,
    pub memory_bytes: u64,
    /// Whether C and C++ are built with AddressSanitizer.
    pub sanitize: bool,
    pub cache: Cache,
    tools: Mutex<HashMap<&'static str, Result<Installed, String>>>,
}

impl Kit {
    pub fn new(isolation: Isolation, time_limit: Duration, memory_bytes: u64) -> std::io::Result<Self> {
        Ok(Self {
            isolation,
            time_limit,
            memory_bytes,
            sanitize: true,
            cache: Cache::open()?,
            tools: Mutex::default(),
        })
    }

    pub fn tool(&self, tool: &Tool) -> Result<Installed, Halt> {
        let mut tools = self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        tools.entry(tool.variable).or_insert_with(|| tool.find()).clone().map_err(Halt::Machine)
    }

    pub fn program(&self, launch: Launch, protocol: Protocol, names: Names) -> Program {
        Program {
            launch,
            protocol,
            names,
            isolation: self.isolation,
            time_limit: self.time_limit,
            memory_bytes: self.memory_bytes,
        }
    }

    /// Builds code of our own, such as a driver.
    pub(super) fn support(&self, files: Vec<(String, String)>, build: Vec<Launch>) -> Result<PathBuf, Halt> {
        self.build(&Recipe { files, build, ..Recipe::default() }).map_err(|halt| match halt {
            Halt::Compile(message) => {
                Halt::Machine(format!("the toolchain cannot build gridfuzz's driver: {message}"))
            }
            other => other,
        })
    }

    /// The folder that holds the recipe's files and what its commands made of them.
    pub(super) fn build(&self, recipe: &Recipe) -> Result<PathBuf, Halt> {
        // A compiler that is upgraded in place has a new date.
        let dates: Vec<_> = recipe
            .build
            .iter()
            .map(|step| fs::metadata(&step.program).and_then(|file| file.modified()).ok())
            .collect();
        self.cache.get(&format!("{:?}", (&recipe.files, &recipe.build, dates)), |folder| {
            recipe.write_files(folder)?;
            recipe.build.iter().try_for_each(|step| self.run_step(step, folder))
        })
    }

    fn run_step(&self, step: &Launch, folder: &Path) -> Result<(), Halt> {
        let step = Launch { may_fork: true, ..step.in_folder(folder) };
        let mut child = Child::spawn(&step, Channel::None, folder, self.isolation)?;
        let message = match child.wait(BUILD_LIMITS, |_| false)? {
            Some(End::Exited(status)) if status.success() => {
                // An isolated linker may not set permissions itself.
                _ = fs::set_permissions(folder.join(EXECUTABLE), Permissions::from_mode(0o755));
                return Ok(());
            }
            Some(End::Exited(status)) if status.code().is_none() => {
                return Err(Halt::Machine(format!(
                    "{} died ({status}): {}",
                    step.program.display(),
                    child.stderr.text()
                )));
            }
            Some(End::Exited(_)) => child.stderr.text() + &child.stdout.text(),
            Some(End::Time | End::Idle) => {
                format!("the build does not finish within {}", span(BUILD_LIMITS.time))
            }
            Some(End::Memory) => format!("the build needs more than {} GiB", BUILD_LIMITS.memory_bytes >> 30),
            _ => "the build needs too much disk space, or too many processes".to_owned(),
        };
        Err(Halt::Compile(message))
    }
}

impl Recipe {
    pub(super) fn write_files(&self, folder: &Path) -> std::io::Result<()> {
        self.files.iter().try_for_each(|(name, text)| {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)
        })
    }
}

impl Launch {
    /// With `folder` in the place of [`super::BUILT`], and readable.
    pub(super) fn in_folder(&self, folder: &Path) -> Self {
        let fill = |text: &str| text.replace(super::BUILT, &folder.to_string_lossy());
        Self {
            program: self
                .program
                .strip_prefix(super::BUILT)
                .map_or_else(|_| self.program.clone(), |file| folder.join(file)),
            args: self.args.iter().map(|arg| fill(arg)).collect(),
            read: [self.read.as_slice(), &[folder.to_owned()]].concat(),
            ..self.clone()
        }
    }

    pub(super) fn with_env(mut self, variables: &[(&str, &str)]) -> Self {
        self.env.extend(variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())));
        self
    }

    pub(super) fn reading(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        self.read.extend(paths);
        self
    }
}
