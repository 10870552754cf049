//! Catching the signals that mean a crash, long enough to say where it happened.
//!
//! Only a signal that nobody handles is taken, and it is given back when MPI stops. The handler allocates nothing:
//! it notes the stack, waits briefly for the watchdog to report it, and then lets the signal kill as it would have.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{mem, ptr};

use rustix::event::{EventfdFlags, eventfd};

use super::stack::Stack;
use super::{ControlError, Result};

const SIGNALS: [c_int; 5] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGABRT];
/// The crashed thread may hold a lock that the watchdog needs, so it waits no longer than this many milliseconds.
const REPORT_LIMIT_MS: u32 = 1000;
const SPARE_STACK_BYTES: usize = 64 << 10;

/// The process that set the trap, and how it wakes its watchdog. Never closed, since a handler may be running.
static ALARM: OnceLock<(u32, OwnedFd)> = OnceLock::new();
static CRASHING: AtomicBool = AtomicBool::new(false);
static CRASH: OnceLock<(c_int, Stack)> = OnceLock::new();
static REPORTED: AtomicBool = AtomicBool::new(false);

/// Our handlers are installed for as long as this lives.
pub(super) struct Trap(BorrowedFd<'static>);

impl Trap {
    pub fn set() -> Result<Self> {
        if ALARM.get().is_none() {
            let alarm =
                eventfd(0, EventfdFlags::CLOEXEC).map_err(ControlError::system("watch for crashes"))?;
            ALARM.get_or_init(|| (std::process::id(), alarm));
            give_spare_stack();
        }
        SIGNALS.into_iter().for_each(|signal| replace_handler(signal, libc::SIG_DFL, ours()));
        Ok(Self(ALARM.wait().1.as_fd()))
    }

    /// Readable once a thread has crashed.
    pub fn alarm(&self) -> BorrowedFd<'static> {
        self.0
    }

    /// Passes the crash to `report`, and then lets the process die.
    pub fn report(&self, report: impl FnOnce(c_int, &Stack)) {
        if let Some((signal, stack)) = CRASH.get() {
            report(*signal, stack);
            REPORTED.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for Trap {
    fn drop(&mut self) {
        SIGNALS.into_iter().for_each(|signal| replace_handler(signal, ours(), libc::SIG_DFL));
    }
}

fn ours() -> libc::sighandler_t {
    on_signal as *const () as libc::sighandler_t
}

extern "C" fn on_signal(signal: c_int) {
    // A forked child has no watchdog.
    if let Some((_, alarm)) = ALARM.get().filter(|(pid, _)| *pid == std::process::id()) {
        if !CRASHING.swap(true, Ordering::Relaxed) {
            let _ = CRASH.set((signal, Stack::capture()));
            let _ = rustix::io::write(alarm, &1u64.to_ne_bytes());
        }
        for _ in (0..REPORT_LIMIT_MS).take_while(|_| !REPORTED.load(Ordering::Relaxed)) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
    // SAFETY: both are safe in a handler. The signal is blocked here, so it strikes as we return, and a core dump
    // shows the original fault.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

/// What happens on `signal`: `SIG_DFL`, `SIG_IGN` or the address of a handler.
pub(super) fn handler_of(signal: c_int) -> libc::sighandler_t {
    // SAFETY: all zeros is a valid `sigaction`, and a null new action only asks.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action.sa_sigaction
    }
}

fn replace_handler(signal: c_int, old: libc::sighandler_t, new: libc::sighandler_t) {
    if handler_of(signal) == old {
        // SAFETY: all zeros is a valid `sigaction`, and `new` is the default or a handler of the plain kind.
        unsafe {
            let action = libc::sigaction { sa_sigaction: new, sa_flags: libc::SA_ONSTACK, ..mem::zeroed() };
            libc::sigaction(signal, &action, ptr::null_mut());
        }
    }
}

/// Lets the handler run when the calling thread has overflowed its stack, unless the thread has provided for that.
fn give_spare_stack() {
    // SAFETY: all zeros is a valid `stack_t`, and the mapping is fresh and never unmapped.
    unsafe {
        let mut present: libc::stack_t = mem::zeroed();
        if libc::sigaltstack(ptr::null(), &mut present) != 0 || present.ss_flags != libc::SS_DISABLE {
            return;
        }
        let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        let memory = libc::mmap(ptr::null_mut(), SPARE_STACK_BYTES, access, kind, -1, 0);
        if memory != libc::MAP_FAILED {
            let spare = libc::stack_t { ss_sp: memory, ss_flags: 0, ss_size: SPARE_STACK_BYTES };
            libc::sigaltstack(&spare, ptr::null_mut());
        }
    }
}
