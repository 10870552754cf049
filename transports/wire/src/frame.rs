//! Length-limited, validated rkyv messages on a stream.
//!
//! A frame is the format's number and the body's length, each a little-endian `u32`, and then the body. Both are
//! checked before the body is waited for.

use rkyv::api::high::{HighDeserializer, HighSerializer, HighValidator};
use rkyv::bytecheck::CheckBytes;
use rkyv::rancor::Error;
use rkyv::ser::allocator::ArenaHandle;
use rkyv::util::AlignedVec;
use rkyv::{Archive, Deserialize, Serialize};

/// Changes whenever a message does, so that two releases never misread each other.
const FORMAT: u32 = 0x7475_0001;
const HEADER_BYTES: usize = 8;
/// The longest body that a receiver accepts.
pub const MAX_BODY_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FrameError {
    #[error(
        "the other side is not Tutti {}: use one version for mpiexec and the program, on every host",
        crate::VERSION
    )]
    OtherVersion,
    #[error("a control message claims {0} bytes, over the limit of {MAX_BODY_BYTES}")]
    TooLong(usize),
    #[error("a control message is malformed: {0}")]
    Malformed(String),
}

/// The frame that carries `message`.
pub fn encode<T>(message: &T) -> Vec<u8>
where
    T: for<'a> Serialize<HighSerializer<AlignedVec, ArenaHandle<'a>, Error>>,
{
    let body = rkyv::to_bytes::<Error>(message).expect("plain data serialises");
    [&FORMAT.to_le_bytes()[..], &(body.len() as u32).to_le_bytes(), &body].concat()
}

/// Cuts a stream of bytes into frames and validates them. After an error the stream is of no further use.
#[derive(Debug, Default)]
pub struct Frames {
    buffered: Vec<u8>,
}

impl Frames {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.buffered.extend_from_slice(bytes);
    }

    /// The next message, or `None` until its frame is whole.
    pub fn pop<T>(&mut self) -> Result<Option<T>, FrameError>
    where
        T: Archive,
        T::Archived: for<'a> CheckBytes<HighValidator<'a, Error>> + Deserialize<T, HighDeserializer<Error>>,
    {
        let [format, length, ..] = *self.buffered.as_chunks().0 else { return Ok(None) };
        let length = u32::from_le_bytes(length) as usize;
        if u32::from_le_bytes(format) != FORMAT {
            return Err(FrameError::OtherVersion);
        }
        if length > MAX_BODY_BYTES {
            return Err(FrameError::TooLong(length));
        }
        let Some(body) = self.buffered.get(HEADER_BYTES..HEADER_BYTES + length) else { return Ok(None) };
        let mut aligned: AlignedVec = AlignedVec::with_capacity(length);
        aligned.extend_from_slice(body);
        self.buffered.drain(..HEADER_BYTES + length);
        rkyv::from_bytes::<T, Error>(&aligned)
            .map(Some)
            .map_err(|error| FrameError::Malformed(error.to_string()))
    }
}
