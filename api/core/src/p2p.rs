//! Point-to-point communication. Each call checks its arguments before anything is sent or posted.

use tutti_actors::{Arrival, Cause, Engine, Outbound, Outcome, Pattern, RequestId, Span, Turn, recording};

use crate::request::Request;
use crate::status::{Dest, Source, Status, TAG_UB, Tag, failure};
use crate::{Class, Comm, Error, Result, Runtime};

/// When a send completes. A ready send is a standard one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Standard,
    /// Only once a receive has matched it.
    Synchronous,
    /// A standard send that tells the receiver, in [`Status::label`], what its elements are.
    Labelled(u32),
    SynchronousLabelled(u32),
}

/// A message that a matched probe has taken out of matching.
pub struct MatchedMessage {
    comm: Comm,
    /// `None` for a probe of `MPI_PROC_NULL`.
    arrival: Option<Arrival>,
}

#[cold]
fn bad_rank(argument: &str, rank: i32, size: u32) -> Error {
    Error::new(
        Class::Rank,
        format_args!("{argument} is {rank}, but the ranks are 0 to {}", i64::from(size) - 1),
    )
}

#[cold]
fn bad_tag(tag: i32) -> Error {
    Error::new(Class::Tag, format_args!("tag is {tag}, and must not be negative"))
}

#[inline(always)]
fn checked_tag(tag: i32) -> Result<u32> {
    u32::try_from(tag).map_err(|_| bad_tag(tag))
}

#[inline(always)]
fn received(outcome: &Outcome) -> Result<Status> {
    failure(outcome).map_or(Ok(Status::of(outcome)), Err)
}

#[inline(never)]
fn finish(turn: Turn<'_>, request: RequestId) -> Outcome {
    turn.wait_for(request).requests().collect(request).expect("it has ended")
}

/// A small send must not wait for a receiver that is busy elsewhere.
#[inline(never)]
pub(crate) fn finish_send(mut turn: Turn<'_>, request: RequestId) {
    turn.detach(request, true);
    turn.wait_until(Cause::Send(request), |engine| engine.requests().collect(request).is_some());
}

impl Comm {
    #[inline(always)]
    fn checked_rank(&self, argument: &str, rank: i32) -> Result<u32> {
        let size = self.channel().peers.len();
        if (rank as u32) < size { Ok(rank as u32) } else { Err(bad_rank(argument, rank, size)) }
    }

    /// `None` for a send to nobody.
    #[inline(always)]
    pub(crate) fn outbound<'a>(
        &'a self,
        span: &'a Span,
        dest: Dest,
        tag: i32,
        mode: Mode,
    ) -> Result<Option<Outbound<'a>>> {
        let tag = checked_tag(tag)?;
        let Dest::Rank(rank) = dest else { return Ok(None) };
        let (synchronous, label) = match mode {
            Mode::Standard => (false, 0),
            Mode::Synchronous => (true, 0),
            Mode::Labelled(label) => (false, label),
            Mode::SynchronousLabelled(label) => (true, label),
        };
        Ok(Some(Outbound {
            channel: self.channel(),
            to: self.checked_rank("dest", rank)?,
            tag,
            label,
            span,
            synchronous,
        }))
    }

    /// `None` for a receive from nobody.
    #[inline(always)]
    pub(crate) fn pattern(&self, source: Source, tag: Tag) -> Result<Option<Pattern<'_>>> {
        let tag = match tag {
            Tag::Any => None,
            Tag::Is(tag) => Some(checked_tag(tag)?),
        };
        let from = match source {
            Source::Null => return Ok(None),
            Source::Any => None,
            Source::Rank(rank) => Some(self.checked_rank("source", rank)?),
        };
        Ok(Some(Pattern { channel: self.channel(), from, tag }))
    }

    #[inline(always)]
    fn enter(&self) -> Turn<'_> {
        self.runtime().process().enter()
    }

    #[inline(always)]
    fn enter_if_favoured(&self) -> Option<Turn<'_>> {
        self.runtime().process().enter_if_favoured()
    }

    #[inline(always)]
    fn receive(&self, pattern: Pattern<'_>, span: &Span) -> Outcome {
        match self.enter_if_favoured() {
            Some(turn) => receive(turn, pattern, span),
            None => self.runtime().recv_unfavoured(pattern, span),
        }
    }

    /// The short cut for a tiny standard send to a neighbour. It says whether the message has gone; if not,
    /// for whatever reason, nothing has happened.
    #[inline(always)]
    pub fn send_quickly(&self, span: &Span, dest: i32, tag: i32, label: u32) -> bool {
        let (channel, to, tag) = (&**self.channel(), dest as u32, tag as u32);
        let outbound = Outbound { channel, to, tag, label, span, synchronous: false };
        span.len() <= Engine::TINY_BYTES
            && to < channel.peers.len()
            && tag <= TAG_UB as u32
            && self
                .runtime()
                .process()
                .quickly(
                    #[inline(always)]
                    |engine| engine.send_tiny(outbound).then_some(()),
                )
                .is_some()
    }

    /// The same for posting a receive with no wildcard, while no message waits.
    #[inline(always)]
    pub fn irecv_quickly(&self, span: &Span, source: i32, tag: i32) -> Option<Request> {
        let (channel, from, tag) = (&**self.channel(), source as u32, tag as u32);
        if from >= channel.peers.len() || tag > TAG_UB as u32 {
            return None;
        }
        let pattern = Pattern { channel, from: Some(from), tag: Some(tag) };
        self.runtime()
            .process()
            .quickly(
                #[inline(always)]
                |engine| engine.receive_simply(pattern, span),
            )
            .map(Request)
    }

    #[inline(always)]
    pub fn send(&self, span: &Span, dest: Dest, tag: i32, mode: Mode) -> Result<()> {
        let Some(outbound) = self.outbound(span, dest, tag, mode)? else { return Ok(()) };
        let Some(mut turn) = self.enter_if_favoured() else {
            return self.send_unfavoured(span, dest, tag, mode, true).map(drop);
        };
        let request = turn.send(outbound);
        if request != RequestId::SENT {
            finish_send(turn, request);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn isend(&self, span: &Span, dest: Dest, tag: i32, mode: Mode) -> Result<Request> {
        let Some(outbound) = self.outbound(span, dest, tag, mode)? else { return Ok(Request::DONE) };
        match self.enter_if_favoured() {
            Some(mut turn) => Ok(Request(turn.send(outbound))),
            None => self.send_unfavoured(span, dest, tag, mode, false),
        }
    }

    #[inline(always)]
    pub fn recv(&self, span: &Span, source: Source, tag: Tag) -> Result<Status> {
        let Some(pattern) = self.pattern(source, tag)? else { return Ok(Status::FROM_NOBODY) };
        received(&self.receive(pattern, span))
    }

    /// As [`Comm::recv`], but a truncated message still has its status.
    #[inline(always)]
    pub fn recv_with_status(&self, span: &Span, source: Source, tag: Tag) -> Result<(Status, Option<Error>)> {
        let Some(pattern) = self.pattern(source, tag)? else { return Ok((Status::FROM_NOBODY, None)) };
        let outcome = self.receive(pattern, span);
        Ok((Status::of(&outcome), failure(&outcome)))
    }

    #[inline(always)]
    pub fn irecv(&self, span: &Span, source: Source, tag: Tag) -> Result<Request> {
        let Some(pattern) = self.pattern(source, tag)? else { return Ok(Request::FROM_NOBODY) };
        Ok(match self.enter_if_favoured() {
            Some(mut turn) => Request(turn.receive(pattern, span)),
            None => self.runtime().irecv_unfavoured(pattern, span),
        })
    }

    pub fn send_init(&self, span: &Span, dest: Dest, tag: i32, mode: Mode) -> Result<Request> {
        self.outbound(span, dest, tag, mode)?;
        let (comm, span) = (self.clone(), span.clone());
        Ok(self.runtime().persistent(self.channel().context, move || comm.isend(&span, dest, tag, mode)))
    }

    pub fn recv_init(&self, span: &Span, source: Source, tag: Tag) -> Result<Request> {
        self.pattern(source, tag)?;
        let (comm, span) = (self.clone(), span.clone());
        Ok(self.runtime().persistent(self.channel().context, move || comm.irecv(&span, source, tag)))
    }

    #[inline]
    pub fn sendrecv(
        &self,
        send: &Span,
        dest: Dest,
        send_tag: i32,
        recv: &Span,
        source: Source,
        tag: Tag,
    ) -> Result<Status> {
        self.exchange(self.outbound(send, dest, send_tag, Mode::Standard)?, recv, self.pattern(source, tag)?)
    }

    pub(crate) fn exchange(
        &self,
        outbound: Option<Outbound<'_>>,
        into: &Span,
        pattern: Option<Pattern<'_>>,
    ) -> Result<Status> {
        // Another thread may free the communicator while we wait.
        let runtime: &Runtime = self.runtime();
        let mut turn = match self.enter_if_favoured() {
            Some(turn) => turn,
            None if recording::is_on() => return self.exchange_recorded(outbound, into, pattern),
            None => self.enter(),
        };
        let sent = outbound.map_or(RequestId::SENT, |outbound| turn.send(outbound));
        let outcome = pattern.map(move |pattern| receive(turn, pattern, into));
        runtime.end_exchange(sent, outcome)
    }

    pub fn sendrecv_replace(
        &self,
        span: &Span,
        dest: Dest,
        send_tag: i32,
        source: Source,
        tag: Tag,
    ) -> Result<Status> {
        let copy = Snapshot::of(span);
        self.sendrecv(&copy.span, dest, send_tag, span, source, tag)
    }

    pub fn isendrecv(
        &self,
        send: &Span,
        dest: Dest,
        send_tag: i32,
        recv: &Span,
        source: Source,
        tag: Tag,
    ) -> Result<Request> {
        self.pattern(source, tag)?;
        let sent = self.isend(send, dest, send_tag, Mode::Standard)?;
        Ok(self.runtime().both(self.irecv(recv, source, tag)?, sent))
    }

    pub fn isendrecv_replace(
        &self,
        span: &Span,
        dest: Dest,
        send_tag: i32,
        source: Source,
        tag: Tag,
    ) -> Result<Request> {
        let copy = Snapshot::of(span);
        let request = self.isendrecv(&copy.span, dest, send_tag, span, source, tag)?;
        Ok(copy.keep_until(self.runtime(), request))
    }

    /// Looks for a message with `look`: once, or if `block`, until there is one.
    fn search<T>(
        &self,
        pattern: Pattern<'_>,
        block: bool,
        mut look: impl FnMut(&mut Engine) -> Option<T>,
    ) -> Option<T> {
        let mut turn = self.enter();
        if !block {
            return look(&mut turn).or_else(|| look(&mut turn.look()));
        }
        let mut found = None;
        turn.wait_until(Cause::Probe(pattern.key(), pattern.peer()), |engine| {
            found = found.take().or_else(|| look(engine));
            found.is_some()
        });
        found
    }

    /// `None` only if not `block`.
    pub fn probe(&self, source: Source, tag: Tag, block: bool) -> Result<Option<Status>> {
        let Some(pattern) = self.pattern(source, tag)? else { return Ok(Some(Status::FROM_NOBODY)) };
        Ok(self.search(pattern, block, |engine| engine.probe(pattern)).map(Status::of_message))
    }

    /// `None` only if not `block`.
    pub fn matched_probe(&self, source: Source, tag: Tag, block: bool) -> Result<Option<MatchedMessage>> {
        let message = |arrival| MatchedMessage { comm: self.clone(), arrival };
        let Some(pattern) = self.pattern(source, tag)? else { return Ok(Some(message(None))) };
        Ok(self.search(pattern, block, |engine| engine.claim(pattern)).map(|arrival| message(Some(arrival))))
    }
}

#[inline(always)]
pub(crate) fn receive(mut turn: Turn<'_>, pattern: Pattern<'_>, span: &Span) -> Outcome {
    let spins = turn.spins();
    match turn.receive_now(pattern, span, spins) {
        Some(outcome) => outcome,
        None => receive_posted(turn, pattern, span),
    }
}

#[inline(never)]
pub(crate) fn receive_posted(mut turn: Turn<'_>, pattern: Pattern<'_>, span: &Span) -> Outcome {
    let request = turn.receive(pattern, span);
    finish(turn, request)
}

impl Runtime {
    #[inline(always)]
    pub(crate) fn end_exchange(&self, sent: RequestId, outcome: Option<Outcome>) -> Result<Status> {
        if sent != RequestId::SENT {
            finish_send(self.process().enter(), sent);
        }
        outcome.as_ref().map_or(Ok(Status::FROM_NOBODY), received)
    }
}

impl MatchedMessage {
    pub fn comm(&self) -> &Comm {
        &self.comm
    }

    pub fn status(&self) -> Status {
        self.arrival.as_ref().map_or(Status::FROM_NOBODY, |arrival| Status::of_message(arrival.envelope))
    }

    pub fn irecv(self, span: &Span) -> Request {
        let Self { comm, arrival } = self;
        let _call = recording::call("MPI_Imrecv", span.len());
        arrival.map_or(Request::FROM_NOBODY, |arrival| Request(comm.enter().receive_claimed(arrival, span)))
    }

    pub fn recv(self, span: &Span) -> Result<Status> {
        let comm = self.comm.clone();
        comm.runtime().wait(self.irecv(span))?.into_result()
    }
}

/// A span's bytes as they were, to send while the program or a receive changes them.
pub(crate) struct Snapshot {
    pub span: Span,
    _bytes: Vec<u8>,
}

impl Snapshot {
    #[allow(unsafe_code)]
    pub fn of(span: &Span) -> Self {
        let bytes = span.to_vec();
        // SAFETY: the bytes stay put, and each user keeps the copy until its send has ended.
        Self { span: unsafe { Span::dense(bytes.as_ptr(), bytes.len()) }, _bytes: bytes }
    }

    /// A request that takes over `request`, and keeps the bytes until it has ended.
    pub fn keep_until(self, runtime: &Runtime, request: Request) -> Request {
        runtime.then(request, move |status| {
            drop(self);
            status
        })
    }
}
