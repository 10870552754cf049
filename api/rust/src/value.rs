//! Any value that rkyv can serialise, as a message. It is validated on receipt.
//!
//! The bytes are the archive, then the name of its type, then that name's length in two bytes.
#![allow(unsafe_code)]

use rkyv::api::high::{HighDeserializer, HighSerializer, HighValidator};
use rkyv::bytecheck::CheckBytes;
use rkyv::rancor::Error as Failure;
use rkyv::ser::allocator::ArenaHandle;
use rkyv::util::AlignedVec;
use rkyv::{Archive, Deserialize, Serialize};
use tutti_core::{Class, Error, Mode, Result, bail, ensure};

use crate::description::Description;
use crate::{Buffer, BufferMut, Communicator, Destination, Message, Source, Status, TagFilter};

pub(crate) const SERIALISED: Description = Description::number::<u8>("a serialised value");

/// A type with rkyv's `Archive`, `Serialize` and `Deserialize`, such as a `String`, a map or an enum with fields.
pub trait Value: Sized {
    #[doc(hidden)]
    fn serialise(&self) -> Result<AlignedVec, Failure>;
    #[doc(hidden)]
    fn deserialise(archive: &[u8]) -> Result<Self, Failure>;
}

impl<T> Value for T
where
    T: Archive + for<'a> Serialize<HighSerializer<AlignedVec, ArenaHandle<'a>, Failure>>,
    T::Archived: for<'a> CheckBytes<HighValidator<'a, Failure>> + Deserialize<T, HighDeserializer<Failure>>,
{
    fn serialise(&self) -> Result<AlignedVec, Failure> {
        rkyv::to_bytes(self)
    }

    fn deserialise(archive: &[u8]) -> Result<Self, Failure> {
        rkyv::from_bytes(archive)
    }
}

/// A type's name without its paths, so that two programs of one job can share a definition.
fn short_name<T>() -> String {
    let words =
        std::any::type_name::<T>().split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.ends_with(':')).flat_map(str::chars).take(u8::MAX.into()).collect()
}

fn encode<T: Value>(value: &T) -> Result<AlignedVec> {
    let name = short_name::<T>();
    let mut bytes =
        value.serialise().or_else(|cause| bail!(Conversion, "cannot serialise {name}: {cause}"))?;
    bytes.extend_from_slice(name.as_bytes());
    bytes.extend_from_slice(&(name.len() as u16).to_le_bytes());
    Ok(bytes)
}

fn decode<T: Value>(bytes: &[u8]) -> Result<T> {
    let name = short_name::<T>();
    let invalid =
        || Error::new(Class::Conversion, format_args!("the bytes that arrived are not a valid {name}"));
    let (rest, &length) = bytes.split_last_chunk().ok_or_else(invalid)?;
    let (archive, sent) =
        rest.split_at(rest.len().checked_sub(u16::from_le_bytes(length).into()).ok_or_else(invalid)?);
    let sent = String::from_utf8_lossy(sent);
    ensure!(sent == name, Type, "the sender sent {sent}, but the receiver expects {name}");
    let mut aligned = AlignedVec::<16>::with_capacity(archive.len());
    aligned.extend_from_slice(archive);
    T::deserialise(&aligned).map_err(|_| invalid())
}

fn decode_each<T: Value>((bytes, counts): (Vec<u8>, Vec<usize>)) -> Result<Vec<T>> {
    let mut rest = &bytes[..];
    counts.into_iter().map(|count| decode(rest.split_off(..count).expect("the counts add up"))).collect()
}

impl Communicator {
    /// Serialises a value and sends it.
    pub fn send_value<T: Value>(&self, value: &T, to: impl Destination, tag: i32) -> Result<()> {
        let bytes = encode(value)?;
        // SAFETY: the send is done with the bytes when it returns.
        self.core.send(&unsafe { bytes[..].span() }, to.dest(), tag, Mode::Labelled(SERIALISED.label))
    }

    /// Receives what [`send_value`](Self::send_value) sent.
    pub fn recv_value<T: Value>(&self, from: impl Source, tag: impl TagFilter) -> Result<(T, Status)> {
        self.probe(from, tag)?.recv_value()
    }

    /// Gives every rank the root's value. The others' `value` is ignored, and may be `None`. Collective; it
    /// broadcasts the length first.
    pub fn broadcast_value<T: Value>(&self, value: Option<&T>, root: usize) -> Result<T> {
        let mut bytes = Vec::new();
        if self.rank() == root {
            bytes =
                encode(value.ok_or_else(|| Error::new(Class::Arg, "the root has no value to broadcast"))?)?
                    .into_vec();
        }
        let mut len = bytes.len();
        self.broadcast(&mut len, root)?;
        bytes.resize(len, 0);
        self.broadcast(&mut bytes, root)?;
        decode(&bytes)
    }

    /// Gives the root every rank's value. Collective; it gathers the lengths first.
    pub fn gather_values<T: Value>(&self, value: &T, root: usize) -> Result<Option<Vec<T>>> {
        self.gather_counted(&encode(value)?[..], root)?.map(decode_each).transpose()
    }

    /// Gives every rank every rank's value. Collective; it gathers the lengths first.
    pub fn all_gather_values<T: Value>(&self, value: &T) -> Result<Vec<T>> {
        decode_each(self.all_gather_counted(&encode(value)?[..])?)
    }
}

impl Message<'_> {
    /// Receives what [`Communicator::send_value`] sent.
    pub fn recv_value<T: Value>(self) -> Result<(T, Status)> {
        let mut bytes = vec![0u8; self.bytes()];
        // SAFETY: the receive is done with the bytes when it returns, and any bytes are valid.
        let status = self.receive(&unsafe { bytes.span_mut() }, &SERIALISED)?;
        Ok((decode(&bytes)?, Status { count: 1, ..status }))
    }
}
