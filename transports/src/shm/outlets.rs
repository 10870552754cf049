//! The writing ends of one rank's rings, and its pool of lanes.
//!
//! Payloads fill a pair's area in order and are consumed in order, so an area is a ring of bytes. A pair
//! changes area only while it is empty.
#![allow(unsafe_code)]

use std::slice;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::ring::{Contents, Count, INLINE_BYTES, Outside, Ring};
use super::{Local, Presence};
use crate::sync::AtomicU64;
use crate::{GRAIN_BYTES, Head, Payload, barrier};

/// A stream's stores would otherwise wait for their lines one by one. Further ahead is no quicker (`stream:8`).
const CELLS_AHEAD: u32 = 3;

struct Outlet {
    ring: Ring,
    sent: Count,
    /// The reader's count when we last looked.
    consumed: Count,
    /// The word of the reader's watched set that has our bit.
    watched: *const AtomicU64,
    area: Area,
    /// The frame that was last expected to be a reply. Any other is taken for part of a stream.
    replying_at: u32,
}

#[derive(Clone, Copy)]
struct Area {
    at: usize,
    bytes: usize,
    is_lane: bool,
}

pub struct Outlets {
    presence: Arc<Presence>,
    base: *mut u8,
    my_bit: u64,
    chunk_bytes: usize,
    outlets: Box<[Outlet]>,
    /// Who has each lane.
    lanes: Box<[Option<Local>]>,
}

// SAFETY: the pointers lead into the segment, which `presence` keeps mapped and any thread may use.
unsafe impl Send for Outlets {}

impl Outlet {
    #[inline(always)]
    fn has_cell(&mut self) -> bool {
        self.ring.has_room(self.sent.frames, self.consumed.frames) || {
            self.consumed = self.ring.consumed();
            self.ring.has_room(self.sent.frames, self.consumed.frames)
        }
    }

    #[inline]
    fn area_has(&mut self, bytes: usize) -> bool {
        let fits = |outlet: &Self| {
            outlet.sent.area_bytes.wrapping_sub(outlet.consumed.area_bytes) as usize + bytes
                <= outlet.area.bytes
        };
        fits(self) || {
            self.consumed = self.ring.consumed();
            fits(self)
        }
    }

    fn area_is_empty(&mut self) -> bool {
        self.area_has(self.area.bytes)
    }
}

impl Outlets {
    pub(super) fn new(presence: Arc<Presence>) -> Self {
        let segment = &presence.segment;
        let geometry = segment.geometry();
        let (word, my_bit) = presence.me.in_set();
        let outlet = |to| Outlet {
            ring: segment.ring(presence.me, to),
            sent: Count::default(),
            consumed: Count::default(),
            watched: &segment.desk(to).watched.0[word],
            area: own_area(&presence, to),
            replying_at: 0,
        };
        Self {
            base: segment.base(),
            my_bit,
            chunk_bytes: geometry.chunk_bytes,
            outlets: (0..geometry.ranks as u32).map(Local).map(outlet).collect(),
            lanes: vec![None; geometry.lanes].into(),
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
        if !self.outlets[to.index()].has_cell() {
            return false;
        }
        // SAFETY: there is a cell, and every bit pattern is a valid `inline`.
        unsafe {
            self.publish(
                to,
                head,
                len,
                #[inline(always)]
                |contents| fill(&mut contents.body.inline[..len]),
            );
        }
        true
    }

    #[inline(always)]
    fn send_outside(&mut self, to: Local, head: Head, payload: &impl Payload) -> Option<usize> {
        let (offset, len) = self.reserve(to, payload.size())?;
        // SAFETY: `reserve` gave us these bytes of the segment, and the reader has finished with them.
        payload.copy_to(unsafe { slice::from_raw_parts_mut(self.base.add(offset), len) });
        let area_bytes_after = self.outlets[to.index()].sent.area_bytes;
        let outside = Outside { offset: offset as u64, area_bytes_after };
        // SAFETY: `reserve` found a cell.
        unsafe { self.publish(to, head, len, |contents| contents.body.outside = outside) };
        Some(len)
    }

    /// # Safety
    /// The ring has a free cell.
    #[inline(always)]
    unsafe fn publish(&mut self, to: Local, head: Head, len: usize, fill_body: impl FnOnce(&mut Contents)) {
        let outlet = &mut self.outlets[to.index()];
        // SAFETY: we are the only writer, and the caller found room.
        unsafe {
            outlet.ring.write(
                outlet.sent.frames,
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
        if outlet.sent.frames != outlet.replying_at {
            outlet.ring.prepare(outlet.sent.frames.wrapping_add(CELLS_AHEAD));
        }
        outlet.sent.frames = outlet.sent.frames.wrapping_add(1);
        // Pairs with the heavy fence in `Inlets::unwatch`: the reader sees the frame, or we see it look away.
        barrier::light();
        // SAFETY: the word is an atomic inside the segment.
        if unsafe { &*outlet.watched }.load(Ordering::Relaxed) & self.my_bit == 0 {
            self.presence.ring_bell(to);
        }
    }

    /// Takes contiguous room for up to `wanted` bytes, if there is also a cell: its offset and its length.
    #[inline]
    fn reserve(&mut self, to: Local, wanted: usize) -> Option<(usize, usize)> {
        let area = self.outlets[to.index()].area;
        if !area.is_lane && wanted > area.bytes / 16 {
            self.borrow_lane(to);
        }
        let outlet = &mut self.outlets[to.index()];
        // A lone payload of about one chunk goes in halves, so that its two copies overlap (`relay:16384`).
        let is_halved = wanted.abs_diff(self.chunk_bytes) < self.chunk_bytes / 2
            && outlet.sent.frames == outlet.replying_at;
        let len = if is_halved { (wanted / 2).next_multiple_of(GRAIN_BYTES) } else { self.chunk_bytes };
        let len = len.min(wanted).min(outlet.area.bytes / 2);
        let position = outlet.sent.area_bytes as usize & (outlet.area.bytes - 1);
        let skipped = if position + len > outlet.area.bytes { outlet.area.bytes - position } else { 0 };
        let taken = skipped + len.next_multiple_of(GRAIN_BYTES);
        if !outlet.has_cell() || !outlet.area_has(taken) {
            return None;
        }
        outlet.sent.area_bytes = outlet.sent.area_bytes.wrapping_add(taken as u32);
        Some((outlet.area.at + if skipped == 0 { position } else { 0 }, len))
    }

    /// Gives `to` a lane that is free or empty, if there is one.
    #[inline(never)]
    fn borrow_lane(&mut self, to: Local) {
        if !self.outlets[to.index()].area_is_empty() {
            return;
        }
        let mut idle = |holder: &Option<Local>| {
            holder.is_some_and(|holder| self.outlets[holder.index()].area_is_empty())
        };
        let free = self.lanes.iter().position(Option::is_none);
        let Some(lane) = free.or_else(|| self.lanes.iter().position(&mut idle)) else { return };
        if let Some(holder) = self.lanes[lane].replace(to) {
            self.outlets[holder.index()].area = own_area(&self.presence, holder);
        }
        let geometry = self.presence.segment.geometry();
        self.outlets[to.index()].area =
            Area { at: geometry.lane_at(self.presence.me, lane), bytes: geometry.lane_bytes, is_lane: true };
    }

    /// Says that a frame for `to` probably follows. The line's trip from the other core, half of a message's
    /// latency, then overlaps with the work of getting there (`pingpong:8`).
    #[inline(always)]
    pub fn expect_reply(&mut self, to: Local) {
        let outlet = &mut self.outlets[to.index()];
        outlet.replying_at = outlet.sent.frames;
        outlet.ring.prepare(outlet.sent.frames);
    }

    /// Asks `to` to ring our bell when it makes room. Takes effect at [`Inlets::rest`](super::Inlets::rest).
    pub fn starve(&self, to: Local) {
        self.outlets[to.index()].ring.starved().store(true, Ordering::Relaxed);
    }

    /// Whether every frame that we sent has been consumed, so that the whole pool is free.
    pub fn is_drained(&self) -> bool {
        self.outlets
            .iter()
            .all(|outlet| outlet.sent == outlet.consumed || outlet.sent == outlet.ring.consumed())
    }
}

fn own_area(presence: &Presence, to: Local) -> Area {
    let geometry = presence.segment.geometry();
    Area { at: geometry.own_area_at(presence.me, to), bytes: geometry.own_bytes, is_lane: false }
}
