//! Return addresses: collecting them, which is safe in a signal handler, and naming the files they point into.
//! Symbols and lines are left to the launcher, so that a rank never reads debug information.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int, c_void};

use tutti_wire::picture::CodeAddress;

pub const MAX_FRAMES: usize = 48;

unsafe extern "C" {
    fn _Unwind_Backtrace(step: extern "C" fn(*mut c_void, *mut c_void) -> c_int, data: *mut c_void) -> c_int;
    fn _Unwind_GetIPInfo(frame: *mut c_void, exact: *mut c_int) -> usize;
}

/// A thread's calls, innermost first. Each address lies within the calling instruction.
#[derive(Clone, Copy, Debug)]
pub struct Stack {
    addresses: [usize; MAX_FRAMES],
    len: usize,
}

impl Stack {
    /// The calling thread's stack. In a signal handler, it starts where the signal struck.
    pub fn capture() -> Self {
        extern "C" fn step(frame: *mut c_void, stack: *mut c_void) -> c_int {
            let mut interrupted = 0;
            // SAFETY: the unwinder passes a live frame, and the pointer that `capture` gave it.
            let (address, stack) =
                unsafe { (_Unwind_GetIPInfo(frame, &mut interrupted), &mut *stack.cast::<Stack>()) };
            if interrupted != 0 {
                stack.len = 0;
            }
            if address != 0 {
                stack.addresses[stack.len] = address - usize::from(interrupted == 0);
                stack.len += 1;
            }
            c_int::from(stack.len == MAX_FRAMES)
        }
        let mut stack = Self { addresses: [0; MAX_FRAMES], len: 0 };
        // SAFETY: `stack` outlives the call, and `step` stops before it is overfull.
        unsafe { _Unwind_Backtrace(step, (&raw mut stack).cast()) };
        stack
    }

    /// The same places, in terms that another process can look up.
    pub fn locate(&self) -> Vec<CodeAddress> {
        self.addresses[..self.len].iter().map(|&address| locate(address)).collect()
    }
}

fn locate(address: usize) -> CodeAddress {
    unsafe extern "C" fn visit(object: *mut libc::dl_phdr_info, _: usize, found: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid description with its program headers and name, and our own pointer.
        let (object, found, headers, name) = unsafe {
            let headers = std::slice::from_raw_parts((*object).dlpi_phdr, (*object).dlpi_phnum.into());
            (&*object, &mut *found.cast::<CodeAddress>(), headers, CStr::from_ptr((*object).dlpi_name))
        };
        let offset = found.offset.wrapping_sub(object.dlpi_addr);
        let mut loaded = headers.iter().filter(|header| header.p_type == libc::PT_LOAD);
        if !loaded.any(|header| (header.p_vaddr..header.p_vaddr + header.p_memsz).contains(&offset)) {
            return 0;
        }
        // The executable alone has no name.
        let name = if name.is_empty() { "/proc/self/exe".into() } else { name.to_string_lossy() };
        let path = std::fs::canonicalize(&*name).map_or(name.into_owned(), |path| path.display().to_string());
        *found = CodeAddress { object: path, offset };
        1
    }
    let mut found = CodeAddress { object: String::new(), offset: address as u64 };
    // SAFETY: `visit` gets the pointer that it expects, which outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut found).cast()) };
    found
}
