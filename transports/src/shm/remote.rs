//! Copies to and from a neighbour's private memory, done by the kernel. It may refuse at any moment, so every
//! caller has another way.
#![allow(unsafe_code)]

use std::ptr;

/// A process that has been shown to be the one meant, since a number may name another in another pid namespace.
#[derive(Clone, Copy, Debug)]
pub struct RemoteMemory(libc::pid_t);

impl RemoteMemory {
    /// `pid` is the peer's own idea of its number, and `token` is what only that peer has at `address`.
    pub fn prove(pid: u32, address: usize, token: &[u8]) -> Option<Self> {
        let (process, mut found) = (Self(pid as libc::pid_t), vec![0; token.len()]);
        // SAFETY: the buffer is ours.
        (unsafe { process.read(address, &raw mut *found) } && found == token).then_some(process)
    }

    /// Says whether all the bytes were copied.
    ///
    /// # Safety
    /// `into` is valid for writes.
    pub unsafe fn read(self, address: usize, into: *mut [u8]) -> bool {
        let [ours, theirs] = vectors(into, address);
        // SAFETY: the caller's promise; the kernel checks the other side.
        unsafe { libc::process_vm_readv(self.0, &ours, 1, &theirs, 1, 0) == into.len() as isize }
    }

    /// Says whether all the bytes were copied.
    ///
    /// # Safety
    /// `from` is valid for reads, and the peer allows writes to as many bytes at `address`.
    pub unsafe fn write(self, address: usize, from: *mut [u8]) -> bool {
        let [ours, theirs] = vectors(from, address);
        // SAFETY: the caller's promise.
        unsafe { libc::process_vm_writev(self.0, &ours, 1, &theirs, 1, 0) == from.len() as isize }
    }
}

fn vectors(ours: *mut [u8], theirs: usize) -> [libc::iovec; 2] {
    [ours.cast(), ptr::without_provenance_mut(theirs)]
        .map(|iov_base| libc::iovec { iov_base, iov_len: ours.len() })
}
