//! Turns a connection's bytes into frames. A length is checked before any room is made for it, and memory that was
//! asked for goes from the kernel straight to where it is wanted.
#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::mem::MaybeUninit;
use std::net::TcpStream;

use bytes::{Buf, BufMut, Bytes, BytesMut};
use rustix::io::Errno;
use rustix::net::RecvFlags;

use super::Loss;
use super::header::{ASIDE, ASK, FRAME, GOODBYE, GRANT, HEADER_BYTES, Header, MAX_PAYLOAD_BYTES, REFUSAL};
use crate::{Head, RemoteKey};

/// One read takes this much of a stream of small frames.
const READ_BYTES: usize = 64 << 10;
/// While an answer is due, whatever a read takes of it is copied twice.
const CAUTIOUS_READ_BYTES: usize = 2 << 10;

#[derive(Default)]
pub(super) struct Inbound {
    buffered: BytesMut,
    /// What we have asked for, oldest first.
    asked: VecDeque<Asked>,
    /// The oldest has been granted, and its bytes are arriving.
    filling: bool,
    pub received: u64,
}

struct Asked {
    token: u32,
    /// What is still to be filled.
    into: *mut [u8],
}

#[derive(Debug)]
pub(super) enum Item {
    Frame(Head, Bytes),
    Ask(RemoteKey, usize),
    Answer { token: u32, granted: bool },
    Goodbye,
    Aside(u64, Bytes),
}

impl Asked {
    fn room(&mut self) -> &mut [MaybeUninit<u8>] {
        // SAFETY: the promise made to `Inbound::expect`.
        unsafe { &mut *(self.into as *mut [MaybeUninit<u8>]) }
    }

    fn advance(&mut self, bytes: usize) {
        self.into = &raw mut self.room()[bytes..] as *mut [u8];
    }
}

impl Inbound {
    /// # Safety
    /// `into` stays writable, and otherwise unused, until the answer with `token` or until this is dropped.
    pub unsafe fn expect(&mut self, token: u32, into: *mut [u8]) {
        self.asked.push_back(Asked { token, into });
    }

    fn header(&self) -> Option<Header> {
        self.buffered.get(..HEADER_BYTES).map(bytemuck::pod_read_unaligned)
    }

    /// Reads once, and says whether anything came. Call it only when [`Self::next`] has nothing.
    #[inline]
    pub fn read(&mut self, socket: &TcpStream) -> Result<bool, Loss> {
        let count = match self.asked.front_mut().filter(|_| self.filling) {
            Some(asked) => receive(socket, asked.room()).inspect(|&count| asked.advance(count))?,
            None => {
                let frame_bytes = self.header().map_or(0, |header| HEADER_BYTES + header.len as usize);
                let missing = frame_bytes.saturating_sub(self.buffered.len());
                // Stopping near the end of a large frame saves moving the start of the next to the front.
                let is_cautious = frame_bytes > READ_BYTES / 2 || !self.asked.is_empty();
                let wanted = if is_cautious { missing + CAUTIOUS_READ_BYTES } else { READ_BYTES };
                self.buffered.reserve(wanted);
                let count = receive(socket, &mut self.buffered.spare_capacity_mut()[..wanted])?;
                // SAFETY: the kernel has written that many bytes.
                unsafe { self.buffered.advance_mut(count) };
                count
            }
        };
        self.received += count as u64;
        Ok(count > 0)
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<Item>, Loss> {
        if self.filling {
            return Ok(self.fill());
        }
        let Some(Header { head, kind, len }) = self.header() else { return Ok(None) };
        let len = len as usize;
        if len > if matches!(kind, FRAME | ASIDE) { MAX_PAYLOAD_BYTES } else { 0 } {
            return Err(Loss::Garbled("a frame is longer than any that is sent"));
        }
        if self.buffered.len() < HEADER_BYTES + len {
            return Ok(None);
        }
        self.buffered.advance(HEADER_BYTES);
        match kind {
            FRAME => Ok(Some(Item::Frame(head, self.buffered.split_to(len).freeze()))),
            ASK => Ok(Some(Item::Ask(RemoteKey([head[0], head[1]]), head[2] as usize))),
            GRANT | REFUSAL if self.asked.is_empty() => {
                Err(Loss::Garbled("an answer came without a question"))
            }
            GRANT => Ok(self.fill()),
            REFUSAL => {
                Ok(self.asked.pop_front().map(|asked| Item::Answer { token: asked.token, granted: false }))
            }
            ASIDE => Ok(Some(Item::Aside(head[0], self.buffered.split_to(len).freeze()))),
            GOODBYE => Ok(Some(Item::Goodbye)),
            _ => Err(Loss::Garbled("a frame is of no known kind")),
        }
    }

    /// Moves what has been read of a granted answer to its place.
    fn fill(&mut self) -> Option<Item> {
        let asked = self.asked.front_mut()?;
        let count = self.buffered.len().min(asked.into.len());
        asked.room()[..count].write_copy_of_slice(&self.buffered[..count]);
        asked.advance(count);
        self.buffered.advance(count);
        self.filling = !asked.into.is_empty();
        let asked = self.asked.pop_front_if(|asked| asked.into.is_empty())?;
        Some(Item::Answer { token: asked.token, granted: true })
    }
}

/// Zero means that nothing has arrived.
#[inline]
fn receive(socket: &TcpStream, room: &mut [MaybeUninit<u8>]) -> Result<usize, Loss> {
    match rustix::net::recv(socket, room, RecvFlags::DONTWAIT) {
        Ok((_, 0)) => Err(Loss::Closed),
        Ok((_, count)) => Ok(count),
        Err(Errno::AGAIN) => Ok(0),
        Err(error) => Err(error.into()),
    }
}
