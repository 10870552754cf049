//! Partitioned communication. The whole buffer goes as one message once its last partition is ready, which the
//! standard allows: a partition need only arrive after all have been marked.
//!
//! Operations pair up in the order in which they were made, not started. So the nth with a given peer and tag
//! gets a context of its own, which also keeps it from the communicator's other messages.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tutti_actors::{Channel, ContextId, Contexts, Outbound, Pattern, Phase};

use crate::{Comm, Dest, Mode, Request, Result, Runtime, Source, Span, Tag, bail, ensure};

/// Contexts count up from zero and never reach these bits.
const PAIRING_SHIFT: u32 = 40;
const PAIRINGS: u64 = 1 << 20;

/// How many operations a communicator has made, by whether they send, their peer and their tag.
#[derive(Default)]
pub(crate) struct Pairings(Mutex<HashMap<(bool, u32, u32), u64>>);

/// A runtime's partitioned requests.
#[derive(Default)]
pub(crate) struct Partitioned(Mutex<HashMap<Request, Arc<Operation>>>);

struct Operation {
    partitions: usize,
    span: Span,
    /// `None` for `MPI_PROC_NULL`.
    route: Option<Route>,
    /// `None` for a receive.
    sending: Option<Mutex<Round>>,
}

struct Route {
    channel: Arc<Channel>,
    peer: u32,
    tag: u32,
}

/// One start of a send.
#[derive(Default)]
struct Round {
    is_ready: Vec<bool>,
    unready: usize,
    /// While partitions are awaited: a manual request, and the one that joins it to the send.
    gate: Option<(Request, Request)>,
}

/// Belongs to the persistent request, and so goes when that is freed.
struct Registration {
    runtime: Arc<Runtime>,
    operation: Arc<Operation>,
    request: Arc<Mutex<Option<Request>>>,
}

impl Drop for Registration {
    fn drop(&mut self) {
        let mut all = self.runtime.partitioned.0.lock();
        // Another thread may already have been given the freed request's id.
        let is_ours =
            |request: &Request| all.get(request).is_some_and(|each| Arc::ptr_eq(each, &self.operation));
        if let Some(request) = self.request.lock().filter(is_ours) {
            all.remove(&request);
        }
    }
}

impl Operation {
    fn start(&self, runtime: &Runtime, owner: ContextId) -> Result<Request> {
        let Some(round) = &self.sending else {
            return Ok(self.route.as_ref().map_or(Request::FROM_NOBODY, |Route { channel, peer, tag }| {
                let pattern = Pattern { channel, from: Some(*peer), tag: Some(*tag) };
                Request(runtime.process().enter().receive(pattern, &self.span))
            }));
        };
        let gate = runtime.manual(owner);
        let joined = runtime.both(gate, Request::DONE);
        let mut round = round.lock();
        *round = Round {
            is_ready: vec![false; self.partitions],
            unready: self.partitions,
            gate: Some((gate, joined)),
        };
        self.send_if_ready(runtime, &mut round).map(|()| joined)
    }

    fn send_if_ready(&self, runtime: &Runtime, round: &mut Round) -> Result<()> {
        let Some((gate, joined)) = round.gate.take_if(|_| round.unready == 0) else { return Ok(()) };
        if let Some(Route { channel, peer, tag }) = &self.route {
            let mut turn = runtime.process().enter();
            let outbound =
                Outbound { channel, to: *peer, tag: *tag, label: 0, span: &self.span, synchronous: false };
            crate::recording::sending(&outbound);
            let sent = turn.send(outbound);
            turn.requests().set_phase(joined.0, Phase::Joins(gate.0, sent));
        }
        runtime.complete_manual(gate)
    }

    fn checked(&self, partition: i32) -> Result<usize> {
        let partitions = self.partitions;
        match usize::try_from(partition) {
            Ok(index) if index < partitions => Ok(index),
            _ => bail!(Arg, "partition is {partition}, but the request has {partitions} partitions"),
        }
    }
}

/// How many elements all the partitions have.
pub fn total_count(partitions: i32, count: i64) -> Result<i64> {
    ensure!(partitions >= 0, Arg, "partitions is {partitions}, and must not be negative");
    ensure!(count >= 0, Count, "count is {count}, and must not be negative");
    Ok(count.saturating_mul(partitions.into()))
}

impl Comm {
    fn route(&self, sends: bool, peer: u32, tag: u32) -> Route {
        let mut made = self.pairings().0.lock();
        let nth = made.entry((sends, peer, tag)).or_default();
        *nth = *nth % PAIRINGS + 1;
        let (whole, apart) =
            (self.channel(), |context: ContextId| ContextId(context.0 | *nth << PAIRING_SHIFT));
        let theirs = Contexts::Same(apart(whole.contexts.get(peer)));
        Route {
            channel: Channel::new(whole.rank, apart(whole.context), whole.peers.clone(), theirs),
            peer,
            tag,
        }
    }

    fn register(&self, operation: Operation) -> Request {
        let (runtime, owner, operation) = (self.runtime(), self.channel().context, Arc::new(operation));
        let id = Arc::new(Mutex::new(None));
        let registration =
            Registration { runtime: runtime.clone(), operation: operation.clone(), request: id.clone() };
        let request = runtime.persistent(owner, move || {
            let Registration { runtime, operation, .. } = &registration;
            operation.start(runtime, owner)
        });
        *id.lock() = Some(request);
        runtime.partitioned.0.lock().insert(request, operation);
        request
    }

    /// `span` is all the partitions.
    pub fn psend_init(&self, span: &Span, partitions: usize, dest: Dest, tag: i32) -> Result<Request> {
        let route =
            self.outbound(span, dest, tag, Mode::Standard)?.map(|out| self.route(true, out.to, out.tag));
        Ok(self.register(Operation {
            partitions,
            span: span.clone(),
            route,
            sending: Some(Mutex::default()),
        }))
    }

    /// `span` is all the partitions.
    pub fn precv_init(&self, span: &Span, partitions: usize, source: Source, tag: Tag) -> Result<Request> {
        let route = match self.pattern(source, tag)? {
            None => None,
            Some(Pattern { from: None, .. }) => bail!(Rank, "source cannot be MPI_ANY_SOURCE here"),
            Some(Pattern { tag: None, .. }) => bail!(Tag, "tag cannot be MPI_ANY_TAG here"),
            Some(Pattern { from: Some(peer), tag: Some(tag), .. }) => Some(self.route(false, peer, tag)),
        };
        Ok(self.register(Operation { partitions, span: span.clone(), route, sending: None }))
    }
}

impl Runtime {
    fn partitioned(&self, request: Request) -> Result<Arc<Operation>> {
        let found = self.partitioned.0.lock().get(&request).cloned();
        found.map_or_else(|| bail!(Request, "the request is not a partitioned one"), Ok)
    }

    /// `MPI_Pready` and its kin.
    pub fn mark_ready(&self, request: Request, partitions: &mut dyn Iterator<Item = i32>) -> Result<()> {
        let operation = self.partitioned(request)?;
        let Some(round) = &operation.sending else { bail!(Request, "the request is a receive, not a send") };
        let mut round = round.lock();
        for partition in partitions {
            let index = operation.checked(partition)?;
            ensure!(round.gate.is_some(), Request, "the request has not been started");
            ensure!(!round.is_ready[index], Arg, "partition {partition} is already marked as ready");
            round.is_ready[index] = true;
            round.unready -= 1;
        }
        operation.send_if_ready(self, &mut round)
    }

    /// `MPI_Parrived`.
    pub fn has_arrived(&self, request: Request, partition: i32) -> Result<bool> {
        let operation = self.partitioned(request)?;
        ensure!(operation.sending.is_none(), Request, "the request is a send, not a receive");
        operation.checked(partition)?;
        self.all_ready([Some(request)].into_iter())
    }
}
