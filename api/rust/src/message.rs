//! Messages that have been claimed but not yet received, so that no other thread can take them.
#![allow(unsafe_code)]

use std::future::poll_fn;
use std::task::Poll;

use tutti_core::{Completion, MatchedMessage, Result, Span, recording};

use crate::address::settle;
use crate::buffer::filled;
use crate::description::Description;
use crate::waker::{Awaited, Waiting};
use crate::{BufferMut, Communicator, Data, Source, Status, TagFilter};

/// A message that only its holder can receive. Dropping it discards it.
#[must_use = "dropping a message discards it"]
pub struct Message<'a> {
    /// `None` once it has been received.
    matched: Option<MatchedMessage>,
    status: tutti_core::Status,
    communicator: &'a Communicator,
}

impl Communicator {
    /// Waits for a message and claims it.
    pub fn probe(&self, from: impl Source, tag: impl TagFilter) -> Result<Message<'_>> {
        Ok(self.claim(from, tag, true)?.expect("a blocking probe finds a message"))
    }

    /// Claims a message if there is one.
    pub fn try_probe(&self, from: impl Source, tag: impl TagFilter) -> Result<Option<Message<'_>>> {
        self.claim(from, tag, false)
    }

    /// [`probe`](Self::probe) as a future. Dropping it loses no message.
    pub async fn arrival(&self, from: impl Source, tag: impl TagFilter) -> Result<Message<'_>> {
        let mut waiting = Waiting::default();
        let awaited = || Awaited::Message(self.core.channel().clone(), from.source(), tag.tag());
        poll_fn(|task| -> Poll<Result<_>> {
            waiting.poll(self, task, awaited, || self.try_probe(from, tag).transpose())
        })
        .await
    }

    fn claim(&self, from: impl Source, tag: impl TagFilter, block: bool) -> Result<Option<Message<'_>>> {
        let _call = recording::call(if block { "MPI_Mprobe" } else { "MPI_Improbe" }, 0);
        let matched = self.core.matched_probe(from.source(), tag.tag(), block)?;
        Ok(matched.map(|matched| Message {
            status: matched.status(),
            matched: Some(matched),
            communicator: self,
        }))
    }
}

impl Message<'_> {
    /// The sender's rank.
    pub fn source(&self) -> usize {
        Status::of(&self.status, u8::DESCRIPTION).source
    }

    /// The message's tag.
    pub fn tag(&self) -> i32 {
        Status::of(&self.status, u8::DESCRIPTION).tag
    }

    /// How many `T`s the message holds. It is an error if it holds something else.
    pub fn count<T: Data>(&self) -> Result<usize> {
        T::DESCRIPTION.check_message(&self.status).map(|()| T::DESCRIPTION.count_in(self.status.bytes))
    }

    /// Receives the message into a new vector.
    pub fn recv_vec<T: Data>(self) -> Result<(Vec<T>, Status)> {
        let status = Status::of(&self.status, T::DESCRIPTION);
        // SAFETY: `receive` is done with the span, and has validated it, when it returns.
        Ok((
            unsafe { filled(self.count::<T>()?, |span| self.receive(&span, T::DESCRIPTION).map(drop)) }?,
            status,
        ))
    }

    /// Receives the message into the start of the buffer.
    pub fn recv_into<B: BufferMut + ?Sized>(self, buffer: &mut B) -> Result<Status> {
        // SAFETY: as in `recv_vec`.
        self.receive(&unsafe { buffer.span_mut() }, B::Item::DESCRIPTION)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.status.bytes
    }

    pub(crate) fn receive(mut self, span: &Span, item: &Description) -> Result<Status> {
        let request = self.matched.take().expect("it is received once").irecv(span);
        let Completion { status, error, .. } = self.communicator.runtime().wait(request)?;
        settle(&status, error, span, item)
    }
}

impl Drop for Message<'_> {
    fn drop(&mut self) {
        if let Some(matched) = self.matched.take() {
            // The sender may be waiting for a receive.
            self.communicator.runtime().free(matched.irecv(&Span::empty())).expect("a new request");
        }
    }
}
