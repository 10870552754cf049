//! Makes sure that no process of a job outlives its launcher, even one that was killed outright.
//!
//! The keeper is a sleeping process that leads the job's process group and waits for the launcher's end of
//! a pipe to close. Descendants that left the group still carry the job's mark in their environment.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_int, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::rc::Rc;

use rustix::fs::{Mode, OFlags, RawDir, openat};
use rustix::io::Errno;
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{self, Pid, Signal, WaitOptions};
use rustix::rand::{GetRandomFlags, getrandom};

use super::raw::{self, Stack};
use super::signals;

const STACK_BYTES: usize = 64 << 10;
/// A sweep repeats until it finds nobody, since its prey may be forking; a process that cannot die ends it.
const MOST_SWEEPS: usize = 50;

/// Under this name it survives `killall mpiexec`, and the sweep of a job that ours is nested in.
const NAME: &CStr = c"tutti-keeper";

struct Briefing {
    mark: CString,
    watched: RawFd,
    lifeline: RawFd,
}

pub struct Keeper {
    pid: Pid,
    briefing: Rc<Briefing>,
    _stack: Stack,
    _lifeline: OwnedFd,
}

impl Keeper {
    pub fn start() -> io::Result<Self> {
        let mut job = [0; 8];
        getrandom(&mut job, GetRandomFlags::empty())?;
        // The job is in the name, so that a nested job's processes carry both marks.
        let mark = CString::new(format!("_TUTTI_JOB_{:016x}=1", u64::from_ne_bytes(job)))?;
        let (watched, lifeline) = pipe_with(PipeFlags::CLOEXEC)?;
        let briefing =
            Rc::new(Briefing { mark, watched: watched.as_raw_fd(), lifeline: lifeline.as_raw_fd() });
        let mut stack = Stack::new(STACK_BYTES);
        // It must outlive whatever the group is sent.
        // SAFETY: `drop` reaps the keeper before it frees either, and `keep` makes only direct system calls.
        let pid = signals::all_blocked(|| unsafe { raw::clone_vm(keep, &mut stack, Rc::as_ptr(&briefing)) })?;
        let keeper = Self { pid, briefing, _stack: stack, _lifeline: lifeline };
        process::setpgid(Some(pid), Some(pid))?;
        Ok(keeper)
    }

    /// The process group that ranks join.
    pub fn group(&self) -> Pid {
        self.pid
    }

    /// The environment entry that ranks carry.
    pub fn mark(&self) -> &CStr {
        &self.briefing.mark
    }
}

impl Drop for Keeper {
    /// Kills the group, and waits for those of it that are our children.
    fn drop(&mut self) {
        if process::kill_process_group(self.pid, Signal::KILL).is_err() {
            let _ = process::kill_process(self.pid, Signal::KILL);
            let _ = process::waitpid(Some(self.pid), WaitOptions::empty());
        }
        while matches!(process::waitpgid(self.pid, WaitOptions::empty()), Ok(_) | Err(Errno::INTR)) {}
    }
}

extern "C" fn keep(briefing: *mut c_void) -> c_int {
    // SAFETY: `Keeper::start` passed a `Briefing` that outlives us.
    let Briefing { mark, watched, lifeline } = unsafe { &*briefing.cast::<Briefing>() };
    let _ = rustix::thread::set_name(NAME);
    // SAFETY: this changes only the keeper's own table, in which `watched` stays open.
    let watched = unsafe {
        raw::syscall(libc::SYS_close, [*lifeline as usize, 0, 0]);
        raw::syscall(libc::SYS_close_range, [0, *watched as usize - 1, 0]);
        raw::syscall(libc::SYS_close_range, [*watched as usize + 1, u32::MAX as usize, 0]);
        BorrowedFd::borrow_raw(*watched)
    };
    while rustix::io::read(watched, &mut [0]) == Err(Errno::INTR) {}
    kill_marked(mark);
    let _ = process::kill_process_group(process::getpid(), Signal::KILL);
    0
}

/// Kills every process whose environment holds `mark`. Allocates nothing.
pub fn kill_marked(mark: &CStr) {
    for _ in 0..MOST_SWEEPS {
        if sweep(mark.to_bytes()) != Ok(true) {
            return;
        }
        rustix::thread::sched_yield();
    }
}

/// Returns whether it found anyone.
fn sweep(mark: &[u8]) -> Result<bool, Errno> {
    let processes = open(rustix::fs::CWD, c"/proc")?;
    let mut buffer = [MaybeUninit::uninit(); 4096];
    let mut entries = RawDir::new(&processes, &mut buffer);
    let mut found = false;
    while let Some(Ok(entry)) = entries.next() {
        if entry.file_name().to_bytes().first().is_some_and(u8::is_ascii_digit)
            && let Ok(process) = open(processes.as_fd(), entry.file_name())
            && let Ok(environment) = open(process.as_fd(), c"environ")
            && contains(&environment, mark, 0)
            && !open(process.as_fd(), c"comm").is_ok_and(|name| contains(&name, NAME.to_bytes(), b'\n'))
        {
            // The folder is a handle on that very process, so a recycled pid cannot be hit.
            found |= process::pidfd_send_signal(&process, Signal::KILL).is_ok();
        }
    }
    Ok(found)
}

fn open(folder: BorrowedFd, name: &CStr) -> Result<OwnedFd, Errno> {
    openat(folder, name, OFlags::RDONLY | OFlags::CLOEXEC, Mode::empty())
}

/// Whether one of the file's entries, each closed by `end`, is `wanted`.
fn contains(file: &OwnedFd, wanted: &[u8], end: u8) -> bool {
    let mut buffer = [0; 4096];
    let mut unmatched = Some(wanted);
    while let Ok(read @ 1..) = rustix::io::read(file, &mut buffer) {
        for byte in buffer.iter().take(read) {
            unmatched = match (*byte == end, unmatched) {
                (true, Some([])) => return true,
                (true, _) => Some(wanted),
                (_, Some([next, rest @ ..])) if next == byte => Some(rest),
                _ => None,
            };
        }
    }
    false
}
