//! The seccomp filters, which close what Landlock leaves open.

use std::collections::BTreeMap;
use std::io;

use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Stands for the child's process number, which is known only after the fork.
const OWN_PID: u32 = 0x7fff_fe1d;

/// Newer than some versions of `libc`, and the same on every architecture.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;

const REFUSED: &[i64] = &[
    // The network, and the ring that can open sockets unseen.
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    libc::SYS_io_uring_setup,
    // Leaving the process group by which everything is killed.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_unshare,
    libc::SYS_setns,
    // Other processes.
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setattr,
    // Files' metadata, which Landlock does not guard.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_truncate,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
    // Memory that is not measured, or that outlives the process.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_bpf,
    libc::SYS_perf_event_open,
    libc::SYS_userfaultfd,
];

#[cfg(target_arch = "x86_64")]
const REFUSED_LEGACY: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_LEGACY: &[i64] = &[];

/// Calls whose arguments a filter cannot see. Libraries fall back to older calls when these seem
/// not to exist.
const ABSENT: &[i64] = &[libc::SYS_clone3, libc::SYS_openat2];

/// This would fill a disk at once. Programs do without it where the file system seems to lack it.
const UNSUPPORTED: &[i64] = &[libc::SYS_fallocate];

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

fn when(argument: u8, comparison: SeccompCmpOp, value: u32) -> Result<SeccompRule, BackendError> {
    SeccompRule::new(vec![SeccompCondition::new(
        argument,
        SeccompCmpArgLen::Dword,
        comparison,
        value.into(),
    )?])
}

fn always(calls: &[i64]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn refused(may_fork: bool, guard_signals: bool) -> Result<Rules, BackendError> {
    let mut rules = always(&[REFUSED, REFUSED_LEGACY].concat());
    // Older Landlock lets a file be truncated by opening it for reading.
    let truncating_read =
        |flags| when(flags, MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64), libc::O_TRUNC as u32);
    rules.insert(libc::SYS_openat, vec![truncating_read(2)?]);
    rules.insert(libc::SYS_prctl, vec![when(0, Eq, libc::PR_SET_PDEATHSIG as u32)?]);
    rules.insert(libc::SYS_prlimit64, vec![when(0, Ne, 0)?]);
    // A datagram pair could send to any named socket without connecting.
    rules.insert(libc::SYS_socketpair, vec![when(1, MaskedEq(0x2), 0x2)?]);
    #[cfg(target_arch = "x86_64")]
    rules.insert(libc::SYS_open, vec![truncating_read(1)?]);
    if !may_fork {
        rules.insert(libc::SYS_clone, vec![when(0, MaskedEq(libc::CLONE_THREAD as u64), 0)?]);
        #[cfg(target_arch = "x86_64")]
        rules.extend(always(&[libc::SYS_fork, libc::SYS_vfork]));
    }
    if guard_signals {
        for call in [
            libc::SYS_kill,
            libc::SYS_tkill,
            libc::SYS_tgkill,
            libc::SYS_rt_sigqueueinfo,
            libc::SYS_rt_tgsigqueueinfo,
        ] {
            rules.insert(call, vec![when(0, Ne, OWN_PID)?]);
        }
        rules.insert(libc::SYS_pidfd_send_signal, Vec::new());
        // Each of these names a process for the kernel to signal: F_SETOWN(_EX), FIOSETOWN, SIOCSPGRP.
        rules.insert(libc::SYS_fcntl, vec![when(1, Eq, 8)?, when(1, Eq, 15)?]);
        rules.insert(libc::SYS_ioctl, vec![when(1, Eq, 0x8901)?, when(1, Eq, 0x8902)?]);
    }
    Ok(rules)
}

/// x86-64 has a second set of numbers for the same calls, which would pass every other rule.
fn without_x32() -> BpfProgram {
    const X32: u32 = 0x4000_0000;
    let instruction = |code: u32, k, jf| seccompiler::sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, X32, 1),
        instruction(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
        instruction(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ALLOW, 0),
    ]
}

pub struct Filters([BpfProgram; 4]);

impl Filters {
    /// `guard_signals` is for kernels whose Landlock cannot do that.
    pub fn new(may_fork: bool, guard_signals: bool) -> Result<Self, BackendError> {
        let failing_with = |errno: i32, rules| {
            SeccompFilter::new(
                rules,
                SeccompAction::Allow,
                SeccompAction::Errno(errno as u32),
                std::env::consts::ARCH.try_into()?,
            )?
            .try_into()
        };
        Ok(Self([
            failing_with(libc::EPERM, refused(may_fork, guard_signals)?)?,
            failing_with(libc::ENOSYS, always(ABSENT))?,
            failing_with(libc::EOPNOTSUPP, always(UNSUPPORTED))?,
            without_x32(),
        ]))
    }

    /// Filters the calling process. It does not allocate.
    pub fn install(&mut self) -> io::Result<()> {
        for program in &mut self.0 {
            program
                .iter_mut()
                .filter(|instruction| instruction.k == OWN_PID)
                .for_each(|instruction| instruction.k = std::process::id());
            seccompiler::apply_filter(program).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;

    #[test]
    fn without_landlock_scopes_a_process_can_signal_only_itself() {
        let can_signal = |target: &str| {
            let mut filters = Filters::new(false, true).unwrap();
            let mut shell = Command::new("/bin/sh");
            // SAFETY: `install` only makes system calls.
            unsafe { shell.pre_exec(move || filters.install()) };
            shell.args(["-c", &format!("kill -0 {target}")]).output().unwrap().status.success()
        };
        assert!(can_signal("$$"));
        assert!(!can_signal(&std::process::id().to_string()));
    }
}
