//! Processes that share the launcher's memory, and what they may call.
//!
//! Such a process also shares its creator's thread-local storage, so it must not allocate, panic or set
//! `errno`. It uses rustix, whose calls go straight to the kernel, and [`syscall`] for the rest.
#![allow(unsafe_code)]

use std::arch::asm;
use std::ffi::{c_int, c_long, c_void};
use std::io;
use std::mem::MaybeUninit;

use rustix::process::Pid;

/// Room for the few frames of a borrowed-memory process. Only the pages that it touches cost anything.
pub struct Stack(Box<[MaybeUninit<u128>]>);

impl Stack {
    pub fn new(bytes: usize) -> Self {
        Self(Box::new_uninit_slice(bytes / size_of::<u128>()))
    }
}

/// Starts a child that runs `body` in our address space, beside us. No page table is copied, and unlike
/// with `vfork` we do not wait for it.
///
/// # Safety
/// `stack` and `argument` stay alive and unchanged until the child has died or called `execve`, and `body`
/// keeps the rules at the head of this module.
pub unsafe fn clone_vm<T>(
    body: extern "C" fn(*mut c_void) -> c_int,
    stack: &mut Stack,
    argument: *const T,
) -> io::Result<Pid> {
    let top = stack.0.as_mut_ptr_range().end;
    // SAFETY: the caller keeps the stack and the argument alive.
    let pid =
        unsafe { libc::clone(body, top.cast(), libc::CLONE_VM | libc::SIGCHLD, argument.cast_mut().cast()) };
    Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)
}

/// A system call that leaves `errno` alone. A failure is the negated error number.
///
/// # Safety
/// The arguments are valid for that call.
pub unsafe fn syscall(number: c_long, [first, second, third]: [usize; 3]) -> isize {
    let result;
    // SAFETY: this is the kernel's calling convention; the caller vouches for the arguments.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        asm!("syscall", inlateout("rax") number as isize => result, in("rdi") first, in("rsi") second,
            in("rdx") third, lateout("rcx") _, lateout("r11") _, options(nostack));
    }
    // SAFETY: as above.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        asm!("svc 0", in("x8") number, inlateout("x0") first as isize => result, in("x1") second,
            in("x2") third, options(nostack));
    }
    result
}
