//! Frames between the ranks of one host, through one nameless shared segment.
//!
//! Each ordered pair of ranks, a rank and itself included, has a ring of cache lines. A payload too large
//! for its line lies in the pair's own small area, or in a block from the pool. Each rank
//! has a desk, through which its peers get its attention. Zeroed memory is the initial state of all these,
//! and pages that are never used are never touched.

mod desk;
mod distance;
mod doorbell;
mod geometry;
mod heap;
mod inlets;
mod outlets;
mod pool;
mod prefetch;
mod remote;
mod ring;
mod segment;

use std::sync::Arc;

pub use desk::{Presence, Rest};
pub use doorbell::Doorbell;
pub use geometry::{Geometry, MAX_LOCAL_RANKS};
pub use heap::Heap;
pub use inlets::{Inlets, Reader};
pub use outlets::Outlets;
pub use remote::RemoteMemory;
pub use ring::{Frame, INLINE_BYTES};
pub use segment::Segment;

/// A rank's position among the ranks of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Local(pub u32);

impl Local {
    #[inline(always)]
    fn index(self) -> usize {
        self.0 as usize
    }

    /// The word and the bit that stand for this rank in a set of ranks.
    #[inline(always)]
    fn in_set(self) -> (usize, u64) {
        (self.index() / 64, 1 << (self.0 % 64))
    }
}

/// One rank's access to a segment.
pub struct Endpoint {
    pub inlets: Inlets,
    pub outlets: Outlets,
    pub presence: Arc<Presence>,
}

impl Endpoint {
    /// Each position may be opened once per segment.
    pub fn open(segment: Arc<Segment>, me: Local, doorbell: Option<Doorbell>) -> Self {
        let presence = Arc::new(Presence::new(segment, me, doorbell));
        let pool = Arc::new(pool::Pool::new(presence.segment.clone(), me));
        Self {
            inlets: Inlets::new(presence.clone(), pool.clone()),
            outlets: Outlets::new(presence.clone(), pool),
            presence,
        }
    }
}

#[cfg(all(test, feature = "loom"))]
mod model;
#[cfg(test)]
mod tests;
