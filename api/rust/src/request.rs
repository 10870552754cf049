//! Operations that own their buffers. Forgetting one leaks its buffers, and dropping one hands them to the
//! runtime until the operation ends, so neither can free memory that is in flight.
#![allow(unsafe_code)]

use std::pin::Pin;
use std::task::{Context, Poll};

use tutti_core::{Completion, Result, Span, ensure, recording};

use crate::address::settle;
use crate::call::{self, Call, Held, Kind};
use crate::description::Description;
use crate::waker::{Awaited, Waiting};
use crate::{Communicator, Destination, Holder, HolderMut, Source, Status, TagFilter};

/// An operation in flight, and what must be checked when it ends.
pub(crate) struct Flight {
    pub request: tutti_core::Request,
    /// What it writes, if that needs validating.
    written: Option<Span>,
    item: &'static Description,
    is_receive: bool,
    is_collective: bool,
}

impl Flight {
    /// # Safety
    /// The buffers are neither touched nor dropped until the flight has landed.
    #[inline(always)]
    pub unsafe fn begin<O>(
        communicator: &Communicator,
        held: &mut Held<O>,
        kind: &Kind,
        sequence: Option<u32>,
    ) -> Result<Self> {
        // SAFETY: the caller's promise, and landing validates.
        let (item, spans) = (held.item, unsafe { held.spans() });
        let written = (!item.is_plain).then(|| spans.1.clone());
        let request = kind.launch(&communicator.core, spans, item, sequence)?;
        Ok(Self {
            request,
            written,
            item,
            is_receive: matches!(kind, Kind::Recv(..)),
            is_collective: kind.is_collective(),
        })
    }

    #[inline(always)]
    fn land(self, completion: Result<Completion>) -> Result<Status> {
        let Completion { status, error, .. } = completion.expect("a flight's request is its own");
        if !self.is_receive && self.written.is_none() {
            return error.map_or(Ok(Status::NONE), Err);
        }
        let status = if self.is_receive { status } else { tutti_core::Status::EMPTY };
        settle(&status, error, &self.written.unwrap_or_default(), self.item)
    }

    #[inline(always)]
    pub fn wait(self, communicator: &Communicator) -> Result<Status> {
        let completion = communicator.runtime().wait(self.request);
        self.land(completion)
    }

    /// Asks a send or a receive to end without its partner.
    pub fn cancel(&self, communicator: &Communicator) {
        if !self.is_collective {
            communicator.runtime().cancel(self.request).expect("a flight's request is its own");
        }
    }

    /// Lets the operation end by itself, and only then drops its buffers.
    fn abandon<O: Send + 'static>(self, communicator: &Communicator, held: Held<O>) {
        if self.is_receive {
            self.cancel(communicator);
        }
        let runtime = communicator.runtime();
        let last_step = runtime.then(self.request, move |result| {
            drop(held);
            result
        });
        runtime.free(last_step).expect("a new request");
    }
}

/// An operation in flight, which gives back its buffers as `O` when it is waited for or awaited.
///
/// As a future it works on any executor. Dropping it cancels a receive, unless a message has already matched,
/// which is then lost; a send or a collective carries on in the background.
#[must_use = "dropping a request cancels a receive and hides any error"]
pub struct Request<'a, O: Send + 'static> {
    communicator: &'a Communicator,
    /// `None` once it has ended.
    live: Option<(Flight, Held<O>)>,
    waiting: Waiting<'a>,
}

impl Communicator {
    /// Makes a call and waits for it.
    #[inline(always)]
    pub fn run<O>(&self, call: Call<O>) -> Result<O> {
        let Call { mut held, kind } = call;
        // SAFETY: either way the operation has ended, and what it wrote is validated, before `held` is used again.
        let status = unsafe {
            if kind.is_collective() {
                let (send, recv) = held.spans();
                kind.run(&self.core, send, recv, held.item).map(|()| Status::NONE)
            } else {
                Flight::begin(self, &mut held, &kind, None)?.wait(self)
            }
        };
        Ok(held.finish(status?))
    }

    /// Starts a call that owns its buffers.
    #[inline(always)]
    pub fn start<O: Send + 'static>(&self, call: Call<O>) -> Result<Request<'_, O>> {
        let Call { mut held, kind } = call;
        // SAFETY: the request keeps the buffers, which borrow from nobody, until the flight lands.
        let flight = unsafe { Flight::begin(self, &mut held, &kind, None) }?;
        Ok(Request { communicator: self, live: Some((flight, held)), waiting: Waiting::default() })
    }

    /// Starts a send, which gives back its buffer when it ends.
    #[inline]
    pub fn start_send<S: Holder + Send + 'static>(
        &self,
        buffer: S,
        to: impl Destination,
        tag: i32,
    ) -> Result<Request<'_, S>> {
        self.start(call::send(buffer, to, tag))
    }

    /// Starts a receive into the start of a buffer, which it gives back with the status.
    #[inline]
    pub fn start_recv<R: HolderMut + Send + 'static>(
        &self,
        buffer: R,
        from: impl Source,
        tag: impl TagFilter,
    ) -> Result<Request<'_, (R, Status)>> {
        self.start(call::recv(buffer, from, tag))
    }

    /// Prepares a call that can be started many times. For a collective this is itself collective, and ranks may
    /// then start their persistent calls in different orders.
    pub fn persistent<O: Send + 'static>(&self, call: Call<O>) -> Persistent<'_, O> {
        let sequence = call.kind.is_collective().then(|| self.core.collective_channel().next_sequence());
        Persistent { communicator: self, kind: call.kind, sequence, held: Some(call.held), flight: None }
    }
}

impl<O: Send + 'static> Request<'_, O> {
    #[inline(always)]
    fn finish(&mut self, completion: Result<Completion>) -> Result<O> {
        let (flight, held) = self.live.take().expect("a request ends once");
        flight.land(completion).map(|status| held.finish(status))
    }

    #[inline(always)]
    fn id(&self) -> tutti_core::Request {
        self.live.as_ref().expect("a request ends once").0.request
    }

    /// Waits for the operation to end.
    #[inline]
    pub fn wait(mut self) -> Result<O> {
        let completion = self.communicator.runtime().wait(self.id());
        self.finish(completion)
    }

    /// Makes progress, and says whether [`wait`](Self::wait) would return at once.
    pub fn is_ready(&self) -> bool {
        let _call = recording::call("MPI_Test", 0);
        self.communicator.runtime().all_ready([Some(self.id())].into_iter()).unwrap_or(true)
    }

    /// Waits until one of the requests is ready, and gives its position. `None` if there are none.
    pub fn wait_any(requests: &[Self]) -> Option<usize> {
        let _call = recording::call("MPI_Waitany", 0);
        let ids = requests.iter().map(|request| Some(request.id()));
        match requests.first()?.communicator.runtime().ready_among(ids, 1, true) {
            Ok(tutti_core::Ready::These(ready)) => ready.first().copied(),
            _ => unreachable!("the requests are active"),
        }
    }
}

impl<O: Send + 'static> Unpin for Request<'_, O> {}

impl<O: Send + 'static> Future for Request<'_, O> {
    type Output = Result<O>;

    #[inline]
    fn poll(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<Result<O>> {
        let (communicator, id) = (self.communicator, self.id());
        let test = || {
            let _call = recording::call("MPI_Test", 0);
            communicator.runtime().test(id).transpose()
        };
        self.waiting
            .poll(communicator, task, || Awaited::Request(id), test)
            .map(|completion| self.finish(completion))
    }
}

impl<O: Send + 'static> Drop for Request<'_, O> {
    #[inline]
    fn drop(&mut self) {
        if let Some((flight, held)) = self.live.take() {
            flight.abandon(self.communicator, held);
        }
    }
}

/// A call that keeps its buffers and can be started again and again. Dropping it while it is active has the
/// effect of dropping a [`Request`].
pub struct Persistent<'a, O: Send + 'static> {
    communicator: &'a Communicator,
    kind: Kind,
    sequence: Option<u32>,
    /// `None` only while it is dropped.
    held: Option<Held<O>>,
    flight: Option<Flight>,
}

impl<O: Send + 'static> Persistent<'_, O> {
    /// Starts the call with what its buffers hold now.
    pub fn start(&mut self) -> Result<()> {
        ensure!(self.flight.is_none(), Request, "the persistent call is already active");
        let held = self.held.as_mut().expect("it is not dropped");
        // SAFETY: the buffers are reached only through `wait`, which lands the flight first.
        self.flight = Some(unsafe { Flight::begin(self.communicator, held, &self.kind, self.sequence) }?);
        Ok(())
    }

    /// Waits for the call if it is active, and lends its buffers.
    pub fn wait(&mut self) -> Result<&mut O> {
        let held = self.held.as_mut().expect("it is not dropped");
        if let Some(flight) = self.flight.take() {
            held.record(flight.wait(self.communicator)?);
        }
        Ok(held.get_mut())
    }
}

impl<O: Send + 'static> Drop for Persistent<'_, O> {
    fn drop(&mut self) {
        if let Some((flight, held)) = self.flight.take().zip(self.held.take()) {
            flight.abandon(self.communicator, held);
        }
    }
}
