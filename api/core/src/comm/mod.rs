//! Communicators.

use std::sync::Arc;

use tutti_actors::{Channel, ContextId, Contexts, Peers};

use crate::Runtime;
use crate::runtime::{SELF_CONTEXT, WORLD_CONTEXT};

/// Clones are the same communicator.
#[derive(Clone)]
pub struct Comm(Arc<Inner>);

struct Inner {
    runtime: Arc<Runtime>,
    channel: Arc<Channel>,
    /// An intercommunicator's channel over both groups, the lower first.
    both_groups: Option<Arc<Channel>>,
}

impl Comm {
    /// `MPI_COMM_WORLD` and `MPI_COMM_SELF`. They are made once for each runtime.
    pub fn predefined(runtime: &Arc<Runtime>) -> (Self, Self) {
        let comm = |rank, context: ContextId, first, len| {
            let channel = Channel::new(rank, context, Peers::Range { first, len }, Contexts::Same(context));
            Self(Arc::new(Inner { runtime: runtime.clone(), channel, both_groups: None }))
        };
        let place = runtime.place();
        (comm(place.rank, WORLD_CONTEXT, 0, place.size), comm(0, SELF_CONTEXT, place.rank, 1))
    }

    #[inline(always)]
    pub fn runtime(&self) -> &Arc<Runtime> {
        &self.0.runtime
    }

    /// The channel of point-to-point messages.
    #[inline(always)]
    pub fn channel(&self) -> &Arc<Channel> {
        &self.0.channel
    }

    #[inline(always)]
    pub fn collective_channel(&self) -> &Arc<Channel> {
        self.0.both_groups.as_ref().unwrap_or(&self.0.channel)
    }

    #[inline(always)]
    pub fn is_inter(&self) -> bool {
        self.0.both_groups.is_some()
    }

    #[inline(always)]
    pub fn rank(&self) -> u32 {
        self.0.channel.rank
    }

    #[inline(always)]
    pub fn size(&self) -> u32 {
        self.0.channel.peers.len()
    }
}
