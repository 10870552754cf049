//! The bytes that a connection has accepted and the kernel has not yet taken, in order.
#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::io::IoSlice;
use std::net::TcpStream;

use bytes::{Buf, BytesMut};
use rustix::io::Errno;
use rustix::net::{SendAncillaryBuffer, SendFlags};

use super::header::{GRANT, Header};
use crate::{Payload, RemoteKey};

#[derive(Default)]
pub(super) struct Outbound {
    loans: VecDeque<Loan>,
    /// What follows the last loan.
    tail: BytesMut,
    /// Every byte so far, written or not.
    pub accepted: u64,
}

/// Exposed memory, which is written from where it lies.
struct Loan {
    before: BytesMut,
    key: RemoteKey,
    bytes: *const [u8],
}

impl Outbound {
    pub fn is_empty(&self) -> bool {
        self.tail.is_empty() && self.loans.is_empty()
    }

    /// How much waits behind the last loan.
    pub fn copied_bytes(&self) -> usize {
        self.tail.len()
    }

    pub fn push_header(&mut self, header: Header) {
        self.tail.extend_from_slice(bytemuck::bytes_of(&header));
        self.accepted += size_of::<Header>() as u64;
    }

    /// Copies the first `len` bytes.
    pub fn push_payload(&mut self, payload: &dyn Payload, len: usize) {
        match payload.as_slice() {
            Some(bytes) => self.tail.extend_from_slice(&bytes[..len]),
            None => {
                let start = self.tail.len();
                self.tail.resize(start + len, 0);
                payload.copy_to(&mut self.tail[start..]);
            }
        }
        self.accepted += len as u64;
    }

    /// Writes what waits and then `bytes`, and copies only what the kernel does not take.
    pub fn write_through(&mut self, socket: &TcpStream, bytes: &[u8]) -> Result<(), Errno> {
        let taken = if self.loans.is_empty() { write(socket, &mut self.tail, bytes)? } else { 0 };
        self.tail.extend_from_slice(&bytes[taken..]);
        self.accepted += bytes.len() as u64;
        Ok(())
    }

    /// # Safety
    /// `bytes` stays readable until [`Self::recall`] is called with `key`.
    pub unsafe fn lend(&mut self, key: RemoteKey, bytes: *const [u8]) {
        self.push_header(Header::bare(GRANT, [0; 3]));
        self.loans.push_back(Loan { before: std::mem::take(&mut self.tail), key, bytes });
        self.accepted += bytes.len() as u64;
    }

    /// Copies whatever is still to be written of a loan, since it has been promised.
    pub fn recall(&mut self, key: RemoteKey) {
        for loan in self.loans.iter_mut().filter(|loan| loan.key == key) {
            // SAFETY: the promise made to `lend` holds until we return.
            loan.before.extend_from_slice(unsafe { &*loan.bytes });
            loan.bytes = &[];
        }
    }

    /// Writes until nothing is left or the kernel is full.
    pub fn flush(&mut self, socket: &TcpStream) -> Result<(), Errno> {
        while let Some(loan) = self.loans.front_mut() {
            // SAFETY: the promise made to `lend`.
            let bytes = unsafe { &*loan.bytes };
            loan.bytes = &bytes[write(socket, &mut loan.before, bytes)?..];
            if !loan.before.is_empty() || !loan.bytes.is_empty() {
                return Ok(());
            }
            self.loans.pop_front();
        }
        write(socket, &mut self.tail, &[]).map(drop)
    }
}

/// One system call for `first` and then `second`. Consumes what it wrote of the first, and counts the second's.
fn write(socket: &TcpStream, first: &mut BytesMut, second: &[u8]) -> Result<usize, Errno> {
    let flags = SendFlags::DONTWAIT | SendFlags::NOSIGNAL;
    let written = match (first.is_empty(), second.is_empty()) {
        (true, true) => Ok(0),
        (false, true) => rustix::net::send(socket, first, flags),
        _ => {
            let parts = [IoSlice::new(first), IoSlice::new(second)];
            rustix::net::sendmsg(socket, &parts, &mut SendAncillaryBuffer::default(), flags)
        }
    };
    let written = written.or_else(|error| if error == Errno::AGAIN { Ok(0) } else { Err(error) })?;
    let of_first = written.min(first.len());
    first.advance(of_first);
    Ok(written - of_first)
}
