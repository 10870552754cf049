//! The writing ends of one rank's rings.
//!
//! A short payload goes in the pair's own area, which is filled and consumed in order and so is a ring of bytes.
//! A long one goes in blocks from the pool, and in the area too when others have taken them all.
#![allow(unsafe_code)]

use std::slice;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::distance::Distance;
use super::pool::Pool;
use super::ring::{Contents, Count, INLINE_BYTES, NO_BLOCK, Outside, Ring, SHORT_BYTES};
use super::{Local, Presence, prefetch};
use crate::sync::AtomicU64;
use crate::{GRAIN_BYTES, Head, Payload, barrier};

/// A stream's stores would otherwise wait for their lines one by one. Further ahead is no quicker (`stream:8`).
const CELLS_AHEAD: u32 = 3;

/// A burst this short does best in frames that fit in the nearest cache (`pingpong:65536`).
const SHORT_BURST_CHUNKS: usize = 4;

const AMPLE_BYTES: usize = 1 << 20;

struct Outlet {
    ring: Ring,
    sent: Count,
    /// The reader's count when we last looked.
    consumed: Count,
    /// The word of the reader's watched set that has our bit.
    watched: *const AtomicU64,
    area_at: usize,
    area_bytes: usize,
    /// The frame that was last expected to be a reply. Any other is taken for part of a stream.
    replying_at: u32,
    /// The length of the last payload in the area, if it was short.
    short_bytes: usize,
    is_two_way: bool,
    distance: Distance,
    /// Sent since the last reply.
    burst_bytes: usize,
}

pub struct Outlets {
    presence: Arc<Presence>,
    base: *mut u8,
    my_bit: u64,
    outlets: Box<[Outlet]>,
    pool: Arc<Pool>,
    /// Claimed for the rest of a payload.
    next_block: Option<u32>,
}

// SAFETY: the pointers lead into the segment, which `presence` keeps mapped and any thread may use.
unsafe impl Send for Outlets {}

impl Outlet {
    #[inline(always)]
    fn has_cell(&mut self) -> bool {
        self.ring.has_room(self.sent.frames, self.consumed.frames) || {
            std::hint::cold_path();
            self.consumed = self.ring.consumed();
            self.ring.has_room(self.sent.frames, self.consumed.frames)
        }
    }

    /// Returns the word of the reader's watched set that has our bit.
    ///
    /// # Safety
    /// The ring has a free cell.
    #[inline(always)]
    unsafe fn publish(&mut self, head: Head, len: usize, fill_body: impl FnOnce(&mut Contents)) -> u64 {
        // SAFETY: we are the only writer, and the caller found room.
        unsafe {
            self.ring.write(
                self.sent.frames,
                len,
                #[inline(always)]
                |contents| {
                    fill_body(contents);
                    // Word by word. A wide load of words that were just stored waits for every earlier store,
                    // and among those is the last frame's, which takes a trip to another core.
                    contents.head[0] = head[0];
                    contents.head[1] = head[1];
                    contents.head[2] = head[2];
                },
            );
        }
        if self.sent.frames != self.replying_at {
            self.ring.prepare(self.sent.frames.wrapping_add(CELLS_AHEAD));
        }
        self.sent.frames = self.sent.frames.wrapping_add(1);
        // Pairs with the heavy fence in `Inlets::unwatch`: the reader sees the frame, or we see it look away.
        barrier::light();
        // SAFETY: the word is an atomic inside the segment.
        unsafe { &*self.watched }.load(Ordering::Relaxed)
    }

    #[inline]
    fn area_has(&mut self, bytes: usize) -> bool {
        let fits = |outlet: &Self| {
            outlet.sent.area_bytes.wrapping_sub(outlet.consumed.area_bytes) as usize + bytes
                <= outlet.area_bytes
        };
        fits(self) || {
            self.consumed = self.ring.consumed();
            fits(self)
        }
    }

    /// The reader copies one frame while we fill the next, so the first is wasted time for it and the last for
    /// us, and each costs both a trip between the cores. So near cores do best with small frames, and far
    /// ones with frames that grow as a burst goes on (`pingpong:65536`, `halo:262144`).
    #[inline]
    fn frame_bytes(&self, wanted: usize, chunk_bytes: usize) -> usize {
        let preferred = match (self.distance.is_far(), self.burst_bytes) {
            _ if self.is_two_way => wanted,
            (true, _) if wanted <= chunk_bytes * 5 / 2 => wanted,
            (true, sent) => (sent * 3).clamp(chunk_bytes / 2, chunk_bytes * 8),
            (false, sent) if sent + wanted < 2 * SHORT_BURST_CHUNKS * chunk_bytes => chunk_bytes,
            (false, sent) if sent > AMPLE_BYTES => chunk_bytes * 4,
            (false, _) => chunk_bytes * 2,
        };
        let preferred = if wanted < preferred + preferred / 4 { wanted } else { preferred };
        preferred.next_multiple_of(GRAIN_BYTES).min(wanted)
    }

    /// Takes contiguous room in the area for up to `wanted` bytes: its offset in the segment and its length.
    #[inline]
    fn reserve(&mut self, wanted: usize, base: *const u8) -> Option<(usize, usize)> {
        let len = wanted.min(self.area_bytes / 2);
        let position = self.sent.area_bytes as usize & (self.area_bytes - 1);
        let skipped = if position + len > self.area_bytes { self.area_bytes - position } else { 0 };
        let taken = skipped + len.next_multiple_of(GRAIN_BYTES);
        if !self.area_has(taken) {
            return None;
        }
        self.sent.area_bytes = self.sent.area_bytes.wrapping_add(taken as u32);
        self.short_bytes = if len <= SHORT_BYTES { len } else { 0 };
        if self.sent.frames != self.replying_at {
            self.prepare_area(base, 1);
        }
        Some((self.area_at + if skipped == 0 { position } else { 0 }, len))
    }

    fn has_fewer_in_flight_than(&mut self, frames: usize) -> bool {
        let is_fewer =
            |outlet: &Self| (outlet.sent.frames.wrapping_sub(outlet.consumed.frames) as usize) < frames;
        is_fewer(self) || {
            self.consumed = self.ring.consumed();
            is_fewer(self)
        }
    }

    /// Starts taking the lines of a payload like the last, `ahead` payloads from now.
    #[inline(always)]
    fn prepare_area(&self, base: *const u8, ahead: usize) {
        let position = (self.sent.area_bytes as usize + ahead * self.short_bytes) & (self.area_bytes - 1);
        prefetch::for_writing(base.wrapping_add(self.area_at + position), self.short_bytes);
    }
}

impl Outlets {
    pub(super) fn new(presence: Arc<Presence>, pool: Arc<Pool>) -> Self {
        let segment = &presence.segment;
        let geometry = segment.geometry();
        let (word, my_bit) = presence.me.in_set();
        let outlet = |to| Outlet {
            ring: segment.ring(presence.me, to),
            sent: Count::default(),
            consumed: Count::default(),
            watched: &segment.desk(to).watched.0[word],
            area_at: geometry.own_area_at(presence.me, to),
            area_bytes: geometry.own_bytes,
            replying_at: 0,
            short_bytes: 0,
            is_two_way: false,
            distance: Distance::default(),
            burst_bytes: 0,
        };
        Self {
            base: segment.base(),
            my_bit,
            outlets: (0..geometry.ranks as u32).map(Local).map(outlet).collect(),
            pool,
            next_block: None,
            presence,
        }
    }

    /// Sends one frame with as much of `payload` as fits, and says how much that was: all of it or a positive
    /// multiple of [`GRAIN_BYTES`]. `None` means that the ring is full.
    #[inline(always)]
    pub fn send(&mut self, to: Local, head: Head, payload: &impl Payload) -> Option<usize> {
        match payload.size() {
            len @ 0..=INLINE_BYTES => {
                self.send_inline(to, head, len, |out| payload.copy_to(out)).then_some(len)
            }
            _ => self.send_outside(to, head, payload),
        }
    }

    /// Sends a frame of at most [`INLINE_BYTES`], which `fill` writes in place, unless the ring is full.
    #[inline(always)]
    pub fn send_inline(&mut self, to: Local, head: Head, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        let outlet = &mut self.outlets[to.index()];
        if !outlet.has_cell() {
            return false;
        }
        // SAFETY: there is a cell, and every bit pattern is a valid `inline`.
        let watchers = unsafe {
            outlet.publish(
                head,
                len,
                #[inline(always)]
                |contents| fill(&mut contents.body.inline[..len]),
            )
        };
        self.announce(to, watchers);
        true
    }

    #[inline(always)]
    fn announce(&self, to: Local, watchers: u64) {
        if watchers & self.my_bit == 0 {
            self.presence.ring_bell(to);
        }
    }

    #[inline(always)]
    fn send_outside(&mut self, to: Local, head: Head, payload: &impl Payload) -> Option<usize> {
        let (offset, len, block) = self.reserve(to, payload.size())?;
        if len < payload.size() {
            let outlet = &self.outlets[to.index()];
            outlet.ring.prepare(outlet.sent.frames.wrapping_add(1));
        }
        // SAFETY: `reserve` gave us these bytes of the segment, and their last reader has finished with them.
        payload.copy_to(unsafe { slice::from_raw_parts_mut(self.base.add(offset), len) });
        let has_more = payload.size() - len > SHORT_BYTES;
        if block != NO_BLOCK && has_more && self.next_block.is_none() {
            // Claiming waits for every earlier store, so after the stamp it would wait for the other core.
            self.next_block = self.pool.claim();
        }
        self.outlets[to.index()].burst_bytes += len;
        let area_bytes_after = self.outlets[to.index()].sent.area_bytes;
        let outside = Outside { offset: offset as u64, area_bytes_after, block };
        // SAFETY: `reserve` found a cell.
        let watchers = unsafe {
            self.outlets[to.index()].publish(head, len, |contents| contents.body.outside = outside)
        };
        self.announce(to, watchers);
        if !has_more && let Some(unused) = self.next_block.take() {
            self.pool.release(unused);
        }
        Some(len)
    }

    /// Takes room for up to `wanted` bytes, if there is also a cell: its offset, its length and its block.
    #[inline]
    fn reserve(&mut self, to: Local, wanted: usize) -> Option<(usize, usize, u32)> {
        let (outlet, geometry) = (&mut self.outlets[to.index()], self.presence.segment.geometry());
        if !outlet.has_cell() {
            return None;
        }
        let mut len = wanted;
        if wanted > SHORT_BYTES.min(geometry.chunk_bytes) {
            len = outlet.frame_bytes(wanted, geometry.chunk_bytes).min(geometry.block_bytes);
            if geometry.adapts && outlet.distance.is_due() {
                let (ring, before) = (outlet.ring, outlet.consumed);
                outlet.consumed = outlet.distance.time(|| ring.consumed(), |now| *now != before);
            }
            let is_long = wanted.max(outlet.burst_bytes) > SHORT_BURST_CHUNKS * geometry.chunk_bytes;
            // Between near cores, a long one-way burst is quicker through an area so large that its lines have left
            // both cores' own caches when they are next written (`relay:1048576`).
            if is_long && !outlet.is_two_way && outlet.area_bytes >= AMPLE_BYTES && !outlet.distance.is_far()
            {
                return outlet.reserve(len, self.base).map(|(offset, len)| (offset, len, NO_BLOCK));
            }
            // A reader that has stopped must not hold every block.
            let is_within_share = outlet.has_fewer_in_flight_than((geometry.blocks * 3 / 4).max(1));
            if is_within_share && let Some(block) = self.next_block.take().or_else(|| self.pool.claim()) {
                outlet.short_bytes = 0;
                return Some((geometry.block_at(block as usize), len, block));
            }
            // Blocks will soon be free, unless it is others who have them.
            if wanted > outlet.area_bytes / 4 && !outlet.has_fewer_in_flight_than(2) {
                return None;
            }
        }
        outlet.reserve(len, self.base).map(|(offset, len)| (offset, len, NO_BLOCK))
    }

    /// Says that a frame for `to` probably follows. The line's trip from the other core, half of a message's
    /// latency, then overlaps with the work of getting there (`pingpong:8`).
    #[inline(always)]
    pub fn expect_reply(&mut self, to: Local) {
        let outlet = &mut self.outlets[to.index()];
        (outlet.replying_at, outlet.burst_bytes) = (outlet.sent.frames, 0);
        outlet.ring.prepare(outlet.sent.frames);
        outlet.prepare_area(self.base, 0);
    }

    /// Whether the host has so few ranks that one frame can be most of a core's cache.
    pub fn has_large_frames(&self) -> bool {
        self.presence.segment.geometry().own_bytes >= AMPLE_BYTES
    }

    /// Says whether `to` is sending much to us too. Neither then waits for the other, so frames can be large
    /// (`halo:262144`).
    pub fn set_two_way(&mut self, to: Local, is_two_way: bool) {
        self.outlets[to.index()].is_two_way = is_two_way;
    }

    /// Asks `to` to ring our bell when it makes room. Takes effect at [`Inlets::rest`](super::Inlets::rest).
    pub fn starve(&self, to: Local) {
        self.outlets[to.index()].ring.starved().store(true, Ordering::Relaxed);
    }

    /// Whether every frame that we sent has been consumed, and our part of the pool is free.
    pub fn is_drained(&self) -> bool {
        self.pool.is_full()
            && self
                .outlets
                .iter()
                .all(|outlet| outlet.sent == outlet.consumed || outlet.sent == outlet.ring.consumed())
    }
}
