//! Finding a compiler or a runtime, and the folders that it must read.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::sandbox::Launch;

/// Arguments that make a tool say where it is, and the way from what it says to the real program.
type Locate = (&'static [&'static str], fn(&str) -> Option<PathBuf>);

pub struct Tool {
    /// The environment variable that overrides the search.
    pub variable: &'static str,
    /// Its names on `PATH`, the best first.
    pub programs: &'static [&'static str],
    pub version: &'static str,
    /// The oldest version that can run the driver, such as `[3, 8]`.
    pub oldest: &'static [u32],
    /// How to see through a version manager's shim, which could not run in isolation.
    pub locate: Option<Locate>,
    pub how_to_get: &'static str,
}

#[derive(Clone, Debug)]
pub struct Installed {
    /// Links are left as they are, since some programs act on the name that they are called by.
    pub path: PathBuf,
    real: PathBuf,
}

impl Tool {
    /// The program, or why there is none and what to do about it.
    pub fn find(&self) -> Result<Installed, String> {
        let Self { variable, programs, how_to_get, .. } = self;
        let mut path = match env::var_os(variable).filter(|value| !value.is_empty()) {
            Some(value) => which::which(&value)
                .map_err(|_| format!("{variable} names {}, which is not a program", value.display()))?,
            None => programs.iter().find_map(|program| which::which(program).ok()).ok_or_else(|| {
                format!("{} is not installed: {how_to_get}, or set {variable}", programs[0])
            })?,
        };
        path = std::path::absolute(&path).unwrap_or(path);
        if let Some((args, program_in)) = self.locate {
            let said = ask(&path, args)
                .ok_or_else(|| format!("{} does not run: {how_to_get}, or set {variable}", path.display()))?;
            path = program_in(&said).filter(|located| located.is_file()).unwrap_or(path);
        }
        Ok(Installed::at(path))
    }
}

/// The first line of what a tool says. It runs far from any project whose files could steer a shim.
fn ask(program: &Path, args: &[&str]) -> Option<String> {
    let output = Command::new(program).args(args).current_dir("/").stdin(Stdio::null()).output().ok()?;
    let said =
        String::from_utf8_lossy(if output.stdout.is_empty() { &output.stderr } else { &output.stdout });
    output.status.success().then(|| said.lines().next().unwrap_or_default().trim().to_owned())
}

impl Installed {
    pub fn at(path: PathBuf) -> Self {
        Self { real: fs::canonicalize(&path).unwrap_or_else(|_| path.clone()), path }
    }

    pub fn version(&self, tool: &Tool) -> Option<String> {
        ask(&self.path, &[tool.version])
    }

    /// The folder that it was installed to.
    pub fn home(&self) -> &Path {
        prefix(&self.real)
    }

    pub fn launch(&self, args: impl IntoIterator<Item = impl Into<String>>) -> Launch {
        let args = args.into_iter().map(Into::into).collect();
        let mut launch = Launch { program: self.path.clone(), args, ..Launch::default() };
        launch.env.push(("PATH".to_owned(), "/usr/local/bin:/usr/bin:/bin".to_owned()));
        self.offer_to(launch)
    }

    /// Lets `launch` find and run this program.
    pub fn offer_to(&self, mut launch: Launch) -> Launch {
        for (_, path) in launch.env.iter_mut().filter(|(name, _)| name == "PATH") {
            *path = format!("{}:{path}", self.path.parent().unwrap_or(&self.path).display());
        }
        launch.read.extend([&self.path, &self.real].into_iter().flat_map(|program| installation(program)));
        launch
    }
}

fn prefix(program: &Path) -> &Path {
    let folder = program.parent().unwrap_or(program);
    folder.parent().filter(|_| folder.ends_with("bin")).unwrap_or(folder)
}

/// What belongs to a program, and none of the user's files that may lie near it.
fn installation(program: &Path) -> Vec<PathBuf> {
    let is_package_root = |folder: &&Path| {
        folder.ends_with("node_modules") || folder.ends_with("Cellar") || folder.join("conda-meta").is_dir()
    };
    if let Some(root) = program.ancestors().filter(is_package_root).last() {
        return vec![root.to_owned()];
    }
    let parts = ["bin", "lib", "lib64", "libexec", "include", "conf", "release", "pyvenv.cfg"];
    let go =
        ["src", "pkg", "go.env", "VERSION"].into_iter().filter(|_| prefix(program).join("pkg/tool").is_dir());
    let dotnet = ["host", "sdk", "shared"].into_iter().filter(|_| prefix(program).join("host/fxr").is_dir());
    parts
        .into_iter()
        .chain(go)
        .chain(dotnet)
        .map(|part| prefix(program).join(part))
        .chain([program.to_owned()])
        .collect()
}

/// The entries of `folder` whose names start with `start`, oldest version first.
pub fn entries(folder: &Path, start: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = all
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(start))
        .map(|entry| entry.path())
        .collect();
    paths.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (name.split('.').map_while(|number| number.parse().ok()).collect::<Vec<u32>>(), name)
    });
    paths
}
