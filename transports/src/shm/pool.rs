//! Blocks for long payloads. Each rank has a few, but any rank may claim any block that is free.
//!
//! A sender prefers the blocks that it has just read. Their lines are in its own cache, so filling them takes
//! nothing from another core, which saves a quarter of the time whenever data flows both ways (`pingpong:65536`,
//! `halo:262144`).

use std::sync::Arc;
use std::sync::atomic::{self, Ordering};

use super::{Local, Segment, prefetch};

/// A block's place among all of the host's.
pub(super) type Block = u32;

const REMEMBERED: usize = 16;

/// One rank's view of the blocks. Only the baton's holder uses it; the atomics let its two ends share it.
pub(super) struct Pool {
    segment: Arc<Segment>,
    first_own: Block,
    next_own: atomic::AtomicU32,
    /// A stack of the blocks read last, which forgets its bottom.
    recent: [atomic::AtomicU32; REMEMBERED],
    top: atomic::AtomicUsize,
}

const FORGOTTEN: Block = Block::MAX;

impl Pool {
    pub fn new(segment: Arc<Segment>, me: Local) -> Self {
        let first_own = me.0 * segment.geometry().blocks as Block;
        Self {
            segment,
            first_own,
            next_own: 0.into(),
            recent: [FORGOTTEN; REMEMBERED].map(Into::into),
            top: 0.into(),
        }
    }

    fn try_claim(&self, block: Block) -> bool {
        // Pairs with the Release store in `release`.
        self.segment.block_is_taken(block).swap(1, Ordering::Acquire) == 0
    }

    pub fn claim(&self) -> Option<Block> {
        loop {
            let top = self.top.load(Ordering::Relaxed);
            let block = self.recent[top].load(Ordering::Relaxed);
            if block == FORGOTTEN {
                return self.claim_own();
            }
            self.recent[top].store(FORGOTTEN, Ordering::Relaxed);
            self.top.store((top + REMEMBERED - 1) % REMEMBERED, Ordering::Relaxed);
            if self.try_claim(block) {
                return Some(block);
            }
        }
    }

    fn claim_own(&self) -> Option<Block> {
        let (blocks, next) = (self.segment.geometry().blocks as Block, self.next_own.load(Ordering::Relaxed));
        let own = |nth: Block| self.first_own + nth % blocks;
        let is_free = |&nth: &Block| self.segment.block_is_taken(own(nth)).load(Ordering::Relaxed) == 0;
        let nth = (next..next + blocks).filter(is_free).find(|&nth| self.try_claim(own(nth)))?;
        self.next_own.store((nth + 1) % blocks, Ordering::Relaxed);
        prefetch::for_writing(std::ptr::from_ref(self.segment.block_is_taken(own(nth + 1))).cast(), 1);
        Some(own(nth))
    }

    /// Starts taking the flag of a block that is about to be read and then released.
    #[inline]
    pub fn prepare_release(&self, block: Block) {
        prefetch::for_writing(std::ptr::from_ref(self.segment.block_is_taken(block)).cast(), 1);
    }

    /// Frees a block that this rank has read.
    #[inline(never)]
    pub fn release(&self, block: Block) {
        self.segment.block_is_taken(block).store(0, Ordering::Release);
        let top = (self.top.load(Ordering::Relaxed) + 1) % REMEMBERED;
        self.recent[top].store(block, Ordering::Relaxed);
        self.top.store(top, Ordering::Relaxed);
    }

    /// Whether none of this rank's own blocks is in use.
    pub fn is_full(&self) -> bool {
        let own = self.first_own..self.first_own + self.segment.geometry().blocks as Block;
        own.into_iter().all(|block| self.segment.block_is_taken(block).load(Ordering::Relaxed) == 0)
    }
}
