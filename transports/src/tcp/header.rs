//! What stands before every payload on a connection.

use bytemuck::{Pod, Zeroable};

use crate::Head;

pub(super) const HEADER_BYTES: usize = size_of::<Header>();
/// The longest payload that is sent, or accepted, as one frame.
pub(super) const MAX_PAYLOAD_BYTES: usize = 256 << 10;

// Hosts of one job share a byte order, as their messages must.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Header {
    pub head: Head,
    pub kind: u32,
    /// Of the payload, which only a [`FRAME`] or an [`ASIDE`] has.
    pub len: u32,
}

/// A frame of the layer above.
pub(super) const FRAME: u32 = 1;
/// Asks for exposed memory. The head holds the key and the number of bytes. Answers come in order.
pub(super) const ASK: u32 = 2;
/// The bytes that were asked for follow.
pub(super) const GRANT: u32 = 3;
pub(super) const REFUSAL: u32 = 4;
/// The sender is leaving on purpose.
pub(super) const GOODBYE: u32 = 5;
/// For a transport that stands in front of TCP. The head starts with its word.
pub(super) const ASIDE: u32 = 6;

impl Header {
    pub fn bare(kind: u32, head: Head) -> Self {
        Self { head, kind, len: 0 }
    }
}
