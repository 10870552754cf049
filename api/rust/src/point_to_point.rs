//! Blocking sends and receives. None of them allocates for a small message of plain elements.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use tutti_core::{Mode, Result, Span, ensure};

use crate::address::settle;
use crate::description::Description;
use crate::{Buffer, BufferMut, Communicator, Data, Destination, Source, Status, TagFilter};

impl Communicator {
    /// Sends the elements, and returns when the buffer is free again. Up to 64 KiB go without waiting for a
    /// receive.
    #[inline]
    pub fn send<B: Buffer + ?Sized>(&self, buffer: &B, to: impl Destination, tag: i32) -> Result<()> {
        // SAFETY: the send is done with the buffer when it returns.
        self.core.send(&unsafe { buffer.span() }, to.dest(), tag, Mode::Labelled(B::Item::DESCRIPTION.label))
    }

    /// Sends the elements, and returns only once a receive has matched them.
    pub fn send_synchronous<B: Buffer + ?Sized>(
        &self,
        buffer: &B,
        to: impl Destination,
        tag: i32,
    ) -> Result<()> {
        let mode = Mode::SynchronousLabelled(B::Item::DESCRIPTION.label);
        // SAFETY: as in `send`.
        self.core.send(&unsafe { buffer.span() }, to.dest(), tag, mode)
    }

    /// Receives exactly one `T`.
    #[inline]
    pub fn recv<T: Data>(&self, from: impl Source, tag: impl TagFilter) -> Result<(T, Status)> {
        let (mut value, item) = (MaybeUninit::<T>::zeroed(), T::Item::DESCRIPTION);
        // SAFETY: the receive is done with the value when it returns.
        let span = unsafe { T::DESCRIPTION.span(value.as_mut_ptr().cast(), 1) };
        let status = self.receive(&span, item, from, tag)?;
        let (count, wanted) = (status.count, item.count_in(span.len()));
        ensure!(
            count == wanted,
            Count,
            "the message has {count} of {}, but the receiver expects {wanted}",
            item.name
        );
        // SAFETY: it has been filled and validated.
        Ok((unsafe { value.assume_init() }, status))
    }

    /// Receives into the start of the buffer. A longer message is an error.
    #[inline]
    pub fn recv_into<B: BufferMut + ?Sized>(
        &self,
        buffer: &mut B,
        from: impl Source,
        tag: impl TagFilter,
    ) -> Result<Status> {
        // SAFETY: `receive` is done with the buffer, and has validated it, when it returns.
        self.receive(&unsafe { buffer.span_mut() }, B::Item::DESCRIPTION, from, tag)
    }

    #[inline(always)]
    fn receive(
        &self,
        span: &Span,
        item: &Description,
        from: impl Source,
        tag: impl TagFilter,
    ) -> Result<Status> {
        let (status, failure) = self.core.recv_with_status(span, from.source(), tag.tag())?;
        settle(&status, failure, span, item)
    }

    /// Receives a message of any length.
    pub fn recv_vec<T: Data>(&self, from: impl Source, tag: impl TagFilter) -> Result<(Vec<T>, Status)> {
        self.probe(from, tag)?.recv_vec()
    }

    /// Sends and receives at once, so that a ring of ranks cannot deadlock.
    #[inline]
    pub fn send_recv<S: Buffer + ?Sized, R: BufferMut + ?Sized>(
        &self,
        send: &S,
        to: impl Destination,
        recv: &mut R,
        from: impl Source,
        tag: i32,
    ) -> Result<Status> {
        self.scope(|scope| {
            let arriving = scope.recv_into(recv, from, tag)?;
            scope.send(send, to, tag)?;
            Ok(arriving.wait()?.1)
        })
    }
}
