//! Communicators. Each member picks the context that it receives under, so making one is a single small
//! allgather, maps nothing, and cannot run out of anything. Freeing one is local.

mod create;
mod exchange;
mod hints;
mod inter;
mod locality;
mod roster;
mod ties;
mod topology;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use tutti_actors::{Channel, ContextId, Contexts, Peers};

pub(crate) use self::exchange::lend;
use self::hints::Hints;
pub use self::locality::Locality;
pub(crate) use self::ties::Ties;
use crate::buffered::SendBuffer;
use crate::object::object_name;
use crate::partitioned::Pairings;
use crate::runtime::{SELF_CONTEXT, WORLD_CONTEXT};
use crate::topology::Topology;
use crate::{
    Attributes, Errhandler, Group, Handle, HandlerSlot, Likeness, ObjectKind, Result, Runtime, ensure,
};

/// Clones are the same communicator.
#[derive(Clone)]
pub struct Comm(Arc<Inner>);

struct Inner {
    runtime: Arc<Runtime>,
    channel: Arc<Channel>,
    /// The same as `channel`, except that an intercommunicator's runs over both groups.
    collective: Arc<Channel>,
    group: Group,
    topology: Option<Arc<Topology>>,
    errhandler: HandlerSlot,
    attributes: Attributes,
    name: Mutex<String>,
    hints: Hints,
    send_buffer: SendBuffer,
    pairings: Pairings,
    handle: AtomicUsize,
}

/// Whom a new communicator joins, and under which contexts.
struct Wiring {
    channel: Arc<Channel>,
    collective: Arc<Channel>,
    group: Group,
}

impl Wiring {
    fn intra(channel: Arc<Channel>) -> Self {
        let group = Group::with_rank(channel.peers.clone(), Some(channel.rank));
        Self { collective: channel.clone(), channel, group }
    }
}

impl Comm {
    fn new(
        runtime: &Arc<Runtime>,
        wiring: Wiring,
        errhandler: Errhandler,
        topology: Option<Arc<Topology>>,
    ) -> Self {
        let Wiring { channel, collective, group } = wiring;
        Self(Arc::new(Inner {
            runtime: runtime.clone(),
            channel,
            collective,
            group,
            topology,
            errhandler: HandlerSlot::new(ObjectKind::Comm, errhandler),
            attributes: Attributes::new(),
            name: Mutex::default(),
            hints: Hints::default(),
            send_buffer: SendBuffer::default(),
            pairings: Pairings::default(),
            handle: AtomicUsize::new(0),
        }))
    }

    /// `MPI_COMM_WORLD` and `MPI_COMM_SELF`. They are made once for each runtime.
    pub fn predefined(runtime: &Arc<Runtime>) -> (Self, Self) {
        let comm = |name, rank, context: ContextId, first, len| {
            let channel = Channel::new(rank, context, Peers::Range { first, len }, Contexts::Same(context));
            let comm = Self::new(runtime, Wiring::intra(channel), Errhandler::Fatal, None);
            comm.set_name(name);
            comm
        };
        let place = runtime.place();
        (
            comm("MPI_COMM_WORLD", place.rank, WORLD_CONTEXT, 0, place.size),
            comm("MPI_COMM_SELF", 0, SELF_CONTEXT, place.rank, 1),
        )
    }

    #[inline(always)]
    pub fn runtime(&self) -> &Arc<Runtime> {
        &self.0.runtime
    }

    /// The channel of point-to-point messages. Its context is how a request knows its communicator.
    #[inline(always)]
    pub fn channel(&self) -> &Arc<Channel> {
        &self.0.channel
    }

    #[inline(always)]
    pub fn collective_channel(&self) -> &Arc<Channel> {
        &self.0.collective
    }

    #[inline(always)]
    pub fn rank(&self) -> u32 {
        self.0.channel.rank
    }

    /// Of the local group.
    #[inline(always)]
    pub fn size(&self) -> u32 {
        self.0.group.size()
    }

    #[inline(always)]
    pub fn is_inter(&self) -> bool {
        !Arc::ptr_eq(&self.0.channel, &self.0.collective)
    }

    pub fn group(&self) -> &Group {
        &self.0.group
    }

    pub fn session(&self) -> Option<&crate::Session> {
        self.group().session()
    }

    pub fn remote_group(&self) -> Result<Group> {
        ensure!(self.is_inter(), Comm, "comm is not an intercommunicator");
        Ok(Group::with_rank(self.channel().peers.clone(), None).within(self.session()))
    }

    pub fn compare(&self, other: &Comm) -> Likeness {
        if Arc::ptr_eq(&self.0, &other.0) {
            return Likeness::Identical;
        }
        let remote = match (self.remote_group(), other.remote_group()) {
            (Ok(ours), Ok(theirs)) => ours.compare(&theirs),
            (Err(_), Err(_)) => Likeness::Identical,
            _ => Likeness::Unequal,
        };
        self.group().compare(other.group()).max(remote).max(Likeness::Congruent)
    }

    pub fn errhandler(&self) -> &HandlerSlot {
        &self.0.errhandler
    }

    pub fn send_buffer(&self) -> &SendBuffer {
        &self.0.send_buffer
    }

    pub(crate) fn pairings(&self) -> &Pairings {
        &self.0.pairings
    }

    pub fn attributes(&self) -> &Attributes {
        &self.0.attributes
    }

    /// What the attributes' callbacks are told.
    pub fn handle(&self) -> Handle {
        Handle(self.0.handle.load(Ordering::Relaxed))
    }

    pub fn set_handle(&self, handle: Handle) {
        self.0.handle.store(handle.0, Ordering::Relaxed);
    }

    /// The second half of `MPI_Comm_dup`. After a failure `duplicate` has no attributes.
    pub fn copy_attributes(&self, duplicate: &Comm) -> Result<()> {
        let copied = self.attributes().copy_into(self.handle(), duplicate.attributes());
        copied.inspect_err(|_| _ = duplicate.free())
    }

    /// What `MPI_Comm_free` does beyond dropping the reference. Pending operations carry on.
    pub fn free(&self) -> Result<()> {
        self.attributes().clear(self.handle())?;
        for context in self.contexts() {
            self.runtime().process().lore().names.remove(&context);
        }
        self.send_buffer().abandon(self.runtime())
    }

    pub fn name(&self) -> String {
        self.0.name.lock().clone()
    }

    pub fn set_name(&self, name: &str) {
        *self.0.name.lock() = object_name(name);
        let names = self.contexts().map(|context| (context, object_name(name)));
        self.runtime().process().lore().names.extend(names);
    }

    fn contexts(&self) -> [ContextId; 2] {
        [self.channel().context, self.collective_channel().context]
    }
}
