//! Threads of ours. They block every signal from their first instruction, so the program's handlers run only on
//! the program's threads.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;
use std::thread::{Builder, JoinHandle};

use super::{ControlError, Result};

pub(super) fn spawn(body: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    let thread = with_signals_blocked(|| Builder::new().name("tutti-control".into()).spawn(body));
    thread.map_err(ControlError::system("start a thread"))
}

/// Threads that `task` starts inherit the mask.
pub(super) fn with_signals_blocked<T>(task: impl FnOnce() -> T) -> T {
    let (mut all, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: `sigfillset` initialises `all`, and `pthread_sigmask` initialises `before`.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, all.as_ptr(), before.as_mut_ptr());
    }
    let result = task();
    // SAFETY: `before` was initialised above.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), std::ptr::null_mut()) };
    result
}
