//! Every process and folder that we make, so that all of them go when we do, even on Ctrl-C.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard};

use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use crate::support::locked;

struct Registry {
    groups: Vec<Pid>,
    folders: Vec<PathBuf>,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { groups: Vec::new(), folders: Vec::new() });

fn registry() -> MutexGuard<'static, Registry> {
    locked(&REGISTRY)
}

/// Removes everything, then runs `exit`, which must end the process.
///
/// The registry stays locked meanwhile. Other threads stop at it, so none of them starts a new
/// child, or reports the death of an old one as a crash.
pub fn clean_up_and(exit: impl FnOnce()) {
    let registry = registry();
    for &group in &registry.groups {
        _ = kill_process_group(group, Signal::KILL);
        _ = waitpid(Some(group), WaitOptions::empty());
    }
    registry.folders.iter().for_each(|folder| remove(folder));
    exit();
}

pub fn clean_up_on_signals() -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            clean_up_and(|| _ = signal_hook::low_level::emulate_default_handler(signal));
        }
    })?;
    Ok(())
}

/// Spawns a command that makes itself the leader of a process group.
pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut registry = registry();
    command.spawn().inspect(|child| registry.groups.push(Pid::from_child(child)))
}

/// Kills a child's whole group. The leader is reaped last, so the group's number is still ours.
pub(super) fn kill(child: &mut Child) -> io::Result<ExitStatus> {
    let group = Pid::from_child(child);
    {
        let mut registry = registry();
        if let Some(index) = registry.groups.iter().position(|&known| known == group) {
            _ = kill_process_group(registry.groups.swap_remove(index), Signal::KILL);
        }
    }
    child.wait()
}

/// A private folder that is removed on drop.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        Self::within(&std::env::temp_dir())
    }

    pub fn within(parent: &Path) -> io::Result<Self> {
        let mut registry = registry();
        let made = tempfile::Builder::new()
            .prefix("gridfuzz-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(parent);
        let path = made
            .map_err(|error| io::Error::new(error.kind(), format!("cannot make a scratch folder: {error}")))?
            .keep();
        registry.folders.push(path.clone());
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.0);
        registry().folders.retain(|folder| *folder != self.0);
    }
}

fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        disk_use(folder);
        _ = fs::remove_dir_all(folder);
    }
}

/// The bytes below `folder`, with a block for each entry. It unlocks any folder that a solution
/// made unreadable.
pub(super) fn disk_use(folder: &Path) -> u64 {
    let (mut bytes, mut folders) = (0, vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(metadata) = entry.metadata() else { continue };
            bytes += metadata.len().max(4096);
            if metadata.is_dir() {
                if metadata.permissions().mode() & 0o700 != 0o700 {
                    _ = unlock(&entry.path());
                }
                folders.push(entry.path());
            }
        }
    }
    bytes
}

/// A live solution could swap the folder for a link, which must not be followed.
fn unlock(folder: &Path) -> io::Result<()> {
    let path = std::ffi::CString::new(folder.as_os_str().as_encoded_bytes())?;
    // SAFETY: `path` is a valid C string for the length of the call.
    unsafe { libc::fchmodat(libc::AT_FDCWD, path.as_ptr(), 0o700, libc::AT_SYMLINK_NOFOLLOW) };
    Ok(())
}
