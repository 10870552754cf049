//! The calls of the small-message path, for a thread that has to take the baton's lock.
//!
//! Every thread has to while the job is profiled or traced, so this is where those calls are recorded, at no cost
//! to the usual path. The names count only for Rust programs: a C function has begun its own call already.

use tutti_actors::{Collective, Outbound, Outcome, Pattern, Span, recording};

use crate::collective::Kind;
use crate::p2p::{finish_send, receive, receive_posted};
use crate::{Comm, Completion, Dest, Mode, Request, Result, Runtime, Status};

impl Comm {
    /// With `block`, the send is complete when this returns.
    #[inline(never)]
    pub(crate) fn send_unfavoured(
        &self,
        span: &Span,
        dest: Dest,
        tag: i32,
        mode: Mode,
        block: bool,
    ) -> Result<Request> {
        let Some(outbound) = self.outbound(span, dest, tag, mode)? else { return Ok(Request::DONE) };
        let name = match (block, outbound.synchronous) {
            (true, false) => "MPI_Send",
            (true, true) => "MPI_Ssend",
            (false, false) => "MPI_Isend",
            (false, true) => "MPI_Issend",
        };
        let _call = recording::call(name, span.len());
        let mut turn = self.runtime().process().enter();
        recording::sending(&outbound);
        let request = Request(turn.send(outbound));
        if block && request != Request::DONE {
            finish_send(turn, request.0);
        }
        Ok(request)
    }

    #[cold]
    pub(crate) fn exchange_recorded(
        &self,
        outbound: Option<Outbound<'_>>,
        into: &Span,
        pattern: Option<Pattern<'_>>,
    ) -> Result<Status> {
        let _call = recording::call("MPI_Sendrecv", outbound.map_or(0, |outbound| outbound.span.len()));
        let runtime: &Runtime = self.runtime();
        let mut turn = runtime.process().enter();
        let sent =
            outbound.inspect(recording::sending).map_or(Request::DONE.0, |outbound| turn.send(outbound));
        drop(turn);
        runtime.end_exchange(sent, pattern.map(|pattern| runtime.recv_unfavoured(pattern, into)))
    }
}

impl Runtime {
    #[inline(never)]
    pub(crate) fn recv_unfavoured(&self, pattern: Pattern<'_>, span: &Span) -> Outcome {
        let _call = recording::call("MPI_Recv", span.len());
        // A receive that is never posted would not be seen to match.
        let receive = if recording::is_on() { receive_posted } else { receive };
        receive(self.process().enter(), pattern, span)
    }

    #[inline(never)]
    pub(crate) fn irecv_unfavoured(&self, pattern: Pattern<'_>, span: &Span) -> Request {
        let _call = recording::call("MPI_Irecv", span.len());
        Request(self.process().enter().receive(pattern, span))
    }

    #[inline(never)]
    pub(crate) fn wait_unfavoured(&self, Request(request): Request) -> Result<Completion> {
        let _call = recording::call("MPI_Wait", 0);
        self.wait_longer(self.process().enter(), request)
    }

    #[inline(never)]
    pub(crate) fn run_unfavoured(&self, collective: &Collective<'_>) -> Result<()> {
        let _call = record_collective(collective, true);
        Self::run_in(self.process().enter(), collective)
    }
}

#[inline(always)]
pub(crate) fn record_collective(collective: &Collective<'_>, block: bool) -> Option<recording::Call> {
    /// The names of the nonblocking forms, by kind.
    static NONBLOCKING: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
        Kind::ALL.iter().map(|kind| kind.name().to_lowercase().replacen("mpi_", "MPI_I", 1)).collect()
    });
    if !recording::is_on() {
        return None;
    }
    let kind = usize::from(collective.signature.kind);
    let name = if block { Kind::ALL.get(kind)?.name() } else { NONBLOCKING.get(kind)? };
    recording::call(name, collective.buffers.iter().map(Span::len).sum())
}
