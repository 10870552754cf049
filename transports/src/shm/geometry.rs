//! The sizes of a segment's parts and where each lies. Every rank of a host derives the same from its count.

use super::Local;
use super::desk::Desk;
use super::ring::{Cell, Tally};

pub const MAX_LOCAL_RANKS: usize = 2048;

/// A multiple of every page size that Linux uses on our platforms.
pub(super) const ALIGN_BYTES: usize = 64 << 10;
const HEADER_BYTES: usize = 128;
const SMALL_PAGE_BYTES: usize = 4096;

/// Every size is a power of two, and areas hold at least two grains.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub ranks: usize,
    /// Frames in one ring.
    pub cells: usize,
    /// The payload area that each pair can always use.
    pub own_bytes: usize,
    /// Blocks that each rank adds to the pool.
    pub blocks: usize,
    pub block_bytes: usize,
    /// The usual payload of one frame of a long message.
    pub chunk_bytes: usize,
    /// Whether frame sizes follow the measured distance between cores. A run that must replay has this off.
    pub adapts: bool,
}

impl Geometry {
    /// Pairs grow with the square of `ranks`, so they shrink as it rises.
    pub fn for_ranks(ranks: usize) -> Self {
        let (cells, own_bytes, block_bytes) = match ranks {
            0..=4 => (1024, 1 << 20, 256 << 10),
            5..=16 => (256, 32 << 10, 64 << 10),
            _ => (64, 8 << 10, 32 << 10),
        };
        Self { ranks, cells, own_bytes, blocks: 32, block_bytes, chunk_bytes: 16 << 10, adapts: true }
    }

    pub(super) fn desk_at(&self, rank: Local) -> usize {
        HEADER_BYTES + rank.index() * size_of::<Desk>()
    }

    fn pairs_at(&self) -> usize {
        self.desk_at(Local(self.ranks as u32)).next_multiple_of(SMALL_PAGE_BYTES)
    }

    fn ring_bytes(&self) -> usize {
        size_of::<Tally>() + self.cells * size_of::<Cell>()
    }

    fn pair_bytes(&self) -> usize {
        (self.ring_bytes() + self.own_bytes).next_multiple_of(SMALL_PAGE_BYTES)
    }

    /// A pair is its tally, its cells and its own area, in that order.
    pub(super) fn pair_at(&self, from: Local, to: Local) -> usize {
        self.pairs_at() + (to.index() * self.ranks + from.index()) * self.pair_bytes()
    }

    pub(super) fn own_area_at(&self, from: Local, to: Local) -> usize {
        self.pair_at(from, to) + self.ring_bytes()
    }

    /// A block's flag comes before its bytes.
    #[inline]
    pub(super) fn flag_at(&self, block: usize) -> usize {
        let pool_at = self.pairs_at() + self.ranks * self.ranks * self.pair_bytes();
        pool_at + block * (HEADER_BYTES + self.block_bytes)
    }

    #[inline]
    pub(super) fn block_at(&self, block: usize) -> usize {
        self.flag_at(block) + HEADER_BYTES
    }

    pub(super) fn total_bytes(&self) -> usize {
        self.flag_at(self.ranks * self.blocks).next_multiple_of(ALIGN_BYTES)
    }
}
