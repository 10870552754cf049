//! What the actors need from a transport that reaches other hosts.

use bytes::Bytes;

use crate::{Head, PeerId};

/// Bytes to send, which need not be contiguous in memory.
pub trait Payload {
    fn size(&self) -> usize;

    /// Copies the first `out.len()` bytes.
    fn copy_to(&self, out: &mut [u8]);

    /// The bytes where they lie, if they are contiguous.
    fn as_slice(&self) -> Option<&[u8]>;
}

impl Payload for &[u8] {
    fn size(&self) -> usize {
        self.len()
    }

    #[inline]
    fn copy_to(&self, out: &mut [u8]) {
        out.copy_from_slice(&self[..out.len()]);
    }

    fn as_slice(&self) -> Option<&[u8]> {
        Some(self)
    }
}

/// Names memory that its owner lets a peer read. Only the transport that made it knows what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RemoteKey(pub [u64; 2]);

/// The bytes that a connection has accepted for a peer, and taken from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traffic {
    pub peer: PeerId,
    pub sent: u64,
    pub received: u64,
}

#[derive(Debug)]
pub enum Event {
    Frame {
        from: PeerId,
        head: Head,
        payload: Bytes,
    },
    /// The end of a [`Network::read`] or a [`Network::write`]. After a failure the destination holds anything.
    ReadEnded {
        from: PeerId,
        token: u32,
        succeeded: bool,
    },
    /// Bytes have moved, short of a whole frame or read.
    Moved,
}

/// No call blocks. Connections are made on first use, and until then the link is simply full.
pub trait Network: Send {
    /// Sends one frame with as much of `payload` as fits, and says how much that was: all of it or a
    /// positive multiple of [`GRAIN_BYTES`](crate::GRAIN_BYTES). `None` means full: try again later.
    fn send(&mut self, to: PeerId, head: Head, payload: &dyn Payload) -> Option<usize>;

    /// Moves the transport on and returns the next thing that happened.
    fn poll(&mut self) -> Option<Event>;

    /// Arranges for the rank to be woken when there is next something to poll for. A last poll follows.
    fn come_to_rest(&mut self) {}

    /// Whether every frame that was accepted has left this process.
    fn is_flushed(&self) -> bool;

    /// Every connection that is open or wanted. Nothing is on its way only if both ends of each agree.
    fn traffic(&self) -> Vec<Traffic> {
        Vec::new()
    }

    /// Lets `to` read `bytes` until [`Network::conceal`], if this transport can.
    fn expose(&mut self, _to: PeerId, _bytes: *const [u8]) -> Option<RemoteKey> {
        None
    }

    fn conceal(&mut self, _key: RemoteKey) {}

    /// Starts reading exposed memory and says whether it did; an [`Event::ReadEnded`] then follows.
    ///
    /// # Safety
    /// `into` stays valid for writes, and otherwise unused, until that event.
    #[allow(unsafe_code)]
    unsafe fn read(&mut self, _from: PeerId, _key: RemoteKey, _into: *mut [u8], _token: u32) -> bool {
        false
    }

    /// Whether a device reads and writes the peer's exposed memory, without the peer's processor.
    fn is_direct(&self, _peer: PeerId) -> bool {
        false
    }

    /// Lets `to` write `bytes` until [`Network::conceal`], if this transport can.
    fn expose_to_writes(&mut self, _to: PeerId, _bytes: *mut [u8]) -> Option<RemoteKey> {
        None
    }

    /// Like [`Network::read`]. A frame that is sent after its end finds the bytes in place.
    ///
    /// # Safety
    /// `from` stays valid, and unchanged, until that event.
    #[allow(unsafe_code)]
    unsafe fn write(&mut self, _to: PeerId, _key: RemoteKey, _from: *const [u8], _token: u32) -> bool {
        false
    }
}
