//! A communicator as the actors see it: whom its ranks stand for, and under which contexts they listen.

use std::hint::cold_path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use tutti_transports::PeerId;

/// What keeps one communicator's messages from another's. Each receiver picks its own and never reuses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ContextId(pub u64);

/// The processes of a group, by rank.
#[derive(Clone, Debug)]
pub enum Peers {
    Range { first: u32, len: u32 },
    List(Arc<[PeerId]>),
}

impl Peers {
    #[inline(always)]
    pub fn len(&self) -> u32 {
        match self {
            Self::Range { len, .. } => *len,
            Self::List(peers) => {
                cold_path();
                peers.len() as u32
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn get(&self, rank: u32) -> PeerId {
        match self {
            Self::Range { first, .. } => PeerId(first + rank),
            Self::List(peers) => {
                cold_path();
                peers[rank as usize]
            }
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = PeerId> + DoubleEndedIterator + Clone + '_ {
        (0..self.len()).map(|rank| self.get(rank))
    }
}

impl FromIterator<PeerId> for Peers {
    /// Consecutive peers take no memory.
    fn from_iter<I: IntoIterator<Item = PeerId>>(peers: I) -> Self {
        let peers: Vec<PeerId> = peers.into_iter().collect();
        if peers.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0) {
            Self::Range { first: peers.first().map_or(0, |peer| peer.0), len: peers.len() as u32 }
        } else {
            Self::List(peers.into())
        }
    }
}

/// The context that each rank of a group picked.
#[derive(Clone, Debug)]
pub enum Contexts {
    Same(ContextId),
    Each(Arc<[ContextId]>),
}

impl Contexts {
    #[inline(always)]
    pub fn get(&self, rank: u32) -> ContextId {
        match self {
            Self::Same(context) => *context,
            Self::Each(contexts) => {
                cold_path();
                contexts[rank as usize]
            }
        }
    }
}

impl FromIterator<ContextId> for Contexts {
    /// Ranks that have made the same communicators pick the same context, which takes no memory.
    fn from_iter<I: IntoIterator<Item = ContextId>>(contexts: I) -> Self {
        let contexts: Vec<ContextId> = contexts.into_iter().collect();
        match contexts.first() {
            Some(&first) if contexts.iter().all(|&context| context == first) => Self::Same(first),
            _ => Self::Each(contexts.into()),
        }
    }
}

#[derive(Debug)]
pub struct Channel {
    /// What our messages give as their source.
    pub rank: u32,
    /// The context that we receive under.
    pub context: ContextId,
    pub peers: Peers,
    pub contexts: Contexts,
    /// Blocking collectives have even identities and the others odd ones. The two kinds never match each other,
    /// and programs rely on other MPIs letting ranks interleave them differently.
    blocking: AtomicU32,
    nonblocking: AtomicU32,
}

impl Channel {
    pub fn new(rank: u32, context: ContextId, peers: Peers, contexts: Contexts) -> Arc<Self> {
        let (blocking, nonblocking) = (AtomicU32::new(0), AtomicU32::new(1));
        Arc::new(Self { rank, context, peers, contexts, blocking, nonblocking })
    }

    /// The identity of the next nonblocking or persistent collective.
    #[inline(always)]
    pub fn next_sequence(&self) -> u32 {
        advance(&self.nonblocking)
    }

    #[inline(always)]
    pub(crate) fn next_blocking_sequence(&self) -> u32 {
        advance(&self.blocking)
    }
}

/// The standard has the program order a communicator's collectives, so this needs no read-modify-write.
#[inline(always)]
fn advance(counter: &AtomicU32) -> u32 {
    let sequence = counter.load(Ordering::Relaxed);
    counter.store(sequence.wrapping_add(2) & i32::MAX as u32, Ordering::Relaxed);
    sequence
}
