//! The launcher takes its signals from a descriptor, so it has no handlers and its children inherit none.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};
use std::io;
use std::mem::zeroed;
use std::os::fd::{AsFd, BorrowedFd, FromRawFd, OwnedFd};
use std::ptr::{null, null_mut};

use libc::{SIGALRM, SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGUSR1, SIGUSR2};

const WATCHED: [c_int; 9] = [SIGALRM, SIGCHLD, SIGCONT, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2];

pub struct Signals(OwnedFd);

impl Signals {
    /// Takes over the process's signals. To be called before any other thread exists.
    pub fn watch() -> io::Result<Self> {
        // SAFETY: plain calls on sets and actions of our own; `signalfd` returns a descriptor that nobody owns.
        unsafe {
            let mut set = zeroed();
            for signal in WATCHED {
                libc::sigaddset(&mut set, signal);
            }
            let mut hangup: libc::sigaction = zeroed();
            libc::sigaction(SIGHUP, null(), &mut hangup);
            // Under nohup a hang-up must stay without effect.
            if hangup.sa_sigaction != libc::SIG_IGN {
                libc::sigaddset(&mut set, SIGHUP);
            }
            // An ignored SIGCHLD, inherited from our parent, would discard the ranks' statuses.
            libc::signal(SIGCHLD, libc::SIG_DFL);
            let descriptor = libc::signalfd(-1, &set, libc::SFD_CLOEXEC | libc::SFD_NONBLOCK);
            if descriptor < 0 {
                return Err(io::Error::last_os_error());
            }
            // In the background, reading the terminal then fails instead of stopping the launcher.
            libc::sigaddset(&mut set, SIGTTIN);
            libc::pthread_sigmask(libc::SIG_BLOCK, &set, null_mut());
            Ok(Self(OwnedFd::from_raw_fd(descriptor)))
        }
    }

    /// The signals that have arrived.
    pub fn take(&self) -> Vec<c_int> {
        const RECORD: usize = size_of::<libc::signalfd_siginfo>();
        let mut records = [0; RECORD * 8];
        let read = rustix::io::read(&self.0, &mut records).unwrap_or(0);
        records[..read]
            .chunks(RECORD)
            .filter_map(<[u8]>::first_chunk)
            .map(|number| c_int::from_ne_bytes(*number))
            .collect()
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// Runs `work` with every signal blocked in this thread. Threads and processes that it starts inherit that.
pub fn all_blocked<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: plain calls on sets of our own.
    unsafe {
        let (mut all, mut before) = (zeroed(), zeroed());
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_SETMASK, &all, &mut before);
        let result = work();
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, null_mut());
        result
    }
}

/// Undoes our mask, and the Rust runtime's ignoring of SIGPIPE.
pub(super) fn reset_for_child() {
    // SAFETY: neither call can fail with these arguments, so neither sets `errno`.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::pthread_sigmask(libc::SIG_SETMASK, &zeroed(), null_mut());
    }
}

/// A signal for people: `signal 11 (Segmentation fault)`.
pub fn describe(signal: c_int) -> String {
    // SAFETY: `strsignal` returns a C string that lasts until this thread's next call.
    let name = unsafe { CStr::from_ptr(libc::strsignal(signal)) };
    format!("signal {signal} ({})", name.to_string_lossy())
}
