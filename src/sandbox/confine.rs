//! Confinement on Linux: Landlock for files and signals, seccomp for the rest, and no privileges.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::Launch;
use super::syscalls::Filters;

/// The version from which Landlock itself keeps signals inside the sandbox.
const SCOPES_SIGNALS: i32 = 6;

/// Programs, libraries, and what runtimes read about the machine. No user's files, and not all of `/etc`.
const SYSTEM: &[&str] = &[
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/libexec",
    "/usr/local/include",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/etc/localtime",
    "/etc/os-release",
    "/etc/debian_version",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
];

/// Landlock's version, or why nothing can be confined.
pub fn detect() -> Result<i32, String> {
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the call reads no memory, and only returns a number.
    let version = unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, std::ptr::null::<u8>(), 0usize, ASK_VERSION)
    };
    if version < 1 {
        return Err(format!(
            "Landlock is not available ({}); it needs Linux 5.13 or later, with Landlock enabled",
            io::Error::last_os_error()
        ));
    }
    // SAFETY: this call takes no pointers.
    if unsafe { libc::prctl(libc::PR_GET_SECCOMP) } < 0 {
        return Err("this kernel has no seccomp".to_owned());
    }
    Filters::new(false, false)
        .map_err(|error| format!("no system-call filter for this processor: {error}"))?;
    Ok(version as i32)
}

/// Everything is prepared before the fork, because nothing may allocate after it.
pub struct Confinement {
    ruleset: OwnedFd,
    filters: Filters,
}

impl Confinement {
    pub fn new(version: i32, launch: &Launch, scratch: &Path) -> io::Result<Self> {
        let ruleset = ruleset(launch, scratch).map_err(io::Error::other)?;
        Ok(Self {
            // The library falls back in silence to no ruleset at all, which must not pass for one.
            ruleset: ruleset.ok_or_else(|| io::Error::other("Landlock made no ruleset"))?,
            filters: Filters::new(launch.may_fork, version < SCOPES_SIGNALS).map_err(io::Error::other)?,
        })
    }

    /// Confines the calling process. It only makes system calls, so it is safe after a fork.
    pub fn enter(&mut self) -> io::Result<()> {
        rustix::thread::set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        rustix::thread::set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // SAFETY: the call takes a descriptor that we own, and no pointers.
        if unsafe { libc::syscall(libc::SYS_landlock_restrict_self, self.ruleset.as_raw_fd(), 0) } != 0 {
            return Err(io::Error::last_os_error());
        }
        self.filters.install()
    }
}

fn ruleset(launch: &Launch, scratch: &Path) -> Result<Option<OwnedFd>, RulesetError> {
    let (all, read) = (AccessFs::from_all(ABI::V6), AccessFs::from_read(ABI::V6));
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&launch.read, read))?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], all))?
        .add_rules(path_beneath_rules(&launch.write, all))?;
    Ok(ruleset.into())
}
