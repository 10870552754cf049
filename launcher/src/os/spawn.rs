//! Starts a program without copying the launcher and without waiting for it to load.
//!
//! The child prepares itself in our memory while we go on to the next one, so a job's ranks load on all
//! cores at once. What the child reads therefore stays allocated until it has been reaped.
#![allow(unsafe_code)]

use std::ffi::{CString, OsStr, c_char, c_int, c_void};
use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicI32, Ordering};

use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use rustix::thread::{CpuSet, sched_setaffinity};

use super::raw::{self, Stack};
use super::signals;

const STACK_BYTES: usize = 32 << 10;

/// A program as `execve` takes it. The ranks that run it share one.
pub struct Image {
    pub path: CString,
    pub arguments: Vec<CString>,
    /// `NAME=value` entries.
    pub environment: Vec<CString>,
    pub directory: Option<CString>,
}

/// What differs between the children that run one [`Image`].
pub struct Setup {
    /// More `NAME=value` entries, whose names the image's do not have.
    pub environment: Vec<CString>,
    pub cpus: Option<CpuSet>,
    /// The process group to join; `None` makes a new one.
    pub group: Option<Pid>,
    pub open_files: Option<Rlimit>,
    /// What the child gets when the thread that started it dies.
    pub death_signal: Signal,
}

/// Everything that the child reads before `execve`.
struct Briefing {
    image: Rc<Image>,
    setup: Setup,
    descriptors: Vec<(RawFd, RawFd)>,
    argv: Vec<*const c_char>,
    envp: Vec<*const c_char>,
    parent: Pid,
    failure: AtomicI32,
}

/// A started process. Dropping it without [`Child::reaped`] leaks the memory that it may be running on.
pub struct Child {
    pid: Pid,
    memory: ManuallyDrop<(Rc<Briefing>, Stack)>,
}

impl Child {
    /// Starts `image`, with each of `descriptors` copied to the number beside it. No source may also be a target.
    pub fn start(image: &Rc<Image>, setup: Setup, descriptors: &[(BorrowedFd, RawFd)]) -> io::Result<Self> {
        let briefing = Rc::new(Briefing {
            argv: pointers(&image.arguments),
            envp: pointers(image.environment.iter().chain(&setup.environment)),
            image: Rc::clone(image),
            setup,
            descriptors: descriptors.iter().map(|(from, to)| (from.as_raw_fd(), *to)).collect(),
            parent: process::getpid(),
            failure: AtomicI32::new(0),
        });
        let mut stack = Stack::new(STACK_BYTES);
        // SAFETY: both live on the heap until `reaped`, and `child` makes only direct system calls.
        let pid = unsafe { raw::clone_vm(child, &mut stack, Rc::as_ptr(&briefing)) }?;
        Ok(Self { pid, memory: ManuallyDrop::new((briefing, stack)) })
    }

    pub fn pid(&self) -> Pid {
        self.pid
    }

    /// To be called once `wait` has reported this process. Fails, with the program's name, if it never became that.
    pub fn reaped(self) -> Result<(), (CString, io::Error)> {
        let (briefing, _stack) = ManuallyDrop::into_inner(self.memory);
        // The child's death orders its store before this load.
        match briefing.failure.load(Ordering::Relaxed) {
            0 => Ok(()),
            number => Err((briefing.image.arguments[0].clone(), io::Error::from_raw_os_error(number))),
        }
    }
}

fn pointers<'a>(strings: impl IntoIterator<Item = &'a CString>) -> Vec<*const c_char> {
    strings.into_iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect()
}

extern "C" fn child(briefing: *mut c_void) -> c_int {
    // SAFETY: `Child::start` passed a `Briefing` that outlives us.
    let briefing = unsafe { &*briefing.cast::<Briefing>() };
    let Err(error) = become_program(briefing);
    briefing.failure.store(error.raw_os_error(), Ordering::Relaxed);
    127
}

fn become_program(briefing: &Briefing) -> Result<std::convert::Infallible, Errno> {
    let Briefing { image, setup, .. } = briefing;
    if let Some(cpus) = &setup.cpus {
        // First, so that the rest runs on the child's own core. A refusal costs only speed.
        let _ = sched_setaffinity(None, cpus);
    }
    process::set_parent_process_death_signal(Some(setup.death_signal))?;
    if process::getppid() != Some(briefing.parent) {
        return Err(Errno::SRCH);
    }
    process::setpgid(None, setup.group)?;
    for &(from, to) in &briefing.descriptors {
        // SAFETY: this changes only the child's own table of descriptors.
        checked(unsafe { raw::syscall(libc::SYS_dup3, [from as usize, to as usize, 0]) })?;
    }
    if let Some(directory) = &image.directory {
        process::chdir(directory.as_c_str())?;
    }
    if let Some(limit) = setup.open_files {
        process::setrlimit(Resource::Nofile, limit)?;
    }
    signals::reset_for_child();
    let arguments =
        [image.path.as_ptr() as usize, briefing.argv.as_ptr() as usize, briefing.envp.as_ptr() as usize];
    // SAFETY: a C string and two null-ended arrays of them, all owned by the briefing.
    checked(unsafe { raw::syscall(libc::SYS_execve, arguments) })?;
    Err(Errno::NOEXEC)
}

fn checked(result: isize) -> Result<(), Errno> {
    if result < 0 { Err(Errno::from_raw_os_error(-result as i32)) } else { Ok(()) }
}

/// Finds `name` as a shell in `directory` would, and failing that in `directory` itself, where other
/// launchers look too.
pub fn find_program(name: &OsStr, search_path: &OsStr, directory: &Path) -> Option<PathBuf> {
    if name.as_bytes().contains(&b'/') {
        return Some(directory.join(name));
    }
    let folders = std::env::split_paths(search_path).chain([PathBuf::new()]);
    folders
        .map(|folder| directory.join(folder).join(name))
        .find(|path| rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok() && path.is_file())
}
