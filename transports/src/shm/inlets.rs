//! The reading ends of one rank's rings, and the choice of which to watch.
#![allow(unsafe_code)]

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::{ptr, slice};

use super::pool::Pool;
use super::ring::{Count, Frame, INLINE_BYTES, NO_BLOCK, Outside, Ring, SHORT_BYTES};
use super::{Local, Presence, Rest, prefetch};
use crate::sync::AtomicU64;
use crate::{GRAIN_BYTES, barrier};

/// Polling this many quiet rings takes about as long as one bell.
const MOST_WATCHED: usize = 16;
/// Bells from unwatched rings that pay for the heavy fence of choosing afresh.
const BELLS_PER_CHOICE: u32 = 4096;

/// Polling more lines than this slows their writer by as much as it gains.
const POLLED_BYTES: usize = SHORT_BYTES / 2;
/// How far a run of tiny frames is fetched ahead (`stream:8`).
const CELLS_AHEAD: u32 = 3;
const NOTHING: *const [u8] = &[];

struct Inlet {
    ring: Ring,
    consumed: Count,
    listed: bool,
    /// Where the next payload will lie, if it is as short as the last.
    expected: *const [u8],
}

pub struct Inlets {
    presence: Arc<Presence>,
    pool: Arc<Pool>,
    base: *const u8,
    bells: *const [AtomicU64],
    inlets: Box<[Inlet]>,
    /// The rings to poll: first the watched ones, then those whose bell rang and that are not yet empty.
    listed: Vec<Local>,
    watched: usize,
    unwatched_bells: u32,
}

// SAFETY: the pointers lead into the segment, which `presence` keeps mapped and any thread may use.
unsafe impl Send for Inlets {}

/// Takes frames from one ring. The writer can use their room again after [`Reader::hand_back`].
pub struct Reader<'a> {
    ring: Ring,
    consumed: &'a mut Count,
    expected: &'a mut *const [u8],
    base: *const u8,
    presence: &'a Arc<Presence>,
    pool: &'a Arc<Pool>,
    from: Local,
}

impl Reader<'_> {
    /// Shows the next frame to `take`, which consumes it by returning something.
    #[inline(always)]
    pub fn next_if<T>(&mut self, take: impl FnOnce(Frame<'_>) -> Option<T>) -> Option<T> {
        // SAFETY: we are the only reader, and the frame is gone before it can be handed back.
        let (len, contents) = unsafe { self.ring.read(self.consumed.frames) }?;
        // SAFETY: the length says which part of the body the writer filled. It put the payload inside the
        // segment before the stamp, and leaves it alone until we hand it back.
        let (payload, area_bytes, block) = unsafe {
            let (start, area_bytes, block) = match len {
                0..=INLINE_BYTES => ((&raw const contents.body).cast(), self.consumed.area_bytes, NO_BLOCK),
                _ => {
                    let Outside { offset, area_bytes_after, block } = contents.body.outside;
                    (self.base.add(offset as usize), area_bytes_after, block)
                }
            };
            (slice::from_raw_parts(start, len), area_bytes, block)
        };
        *self.expected = NOTHING;
        if block != NO_BLOCK {
            self.pool.prepare_release(block);
            self.ring.foresee(self.consumed.frames.wrapping_add(1));
        } else if (INLINE_BYTES + 1..=POLLED_BYTES).contains(&len) {
            let next = payload.as_ptr().wrapping_add(len.next_multiple_of(GRAIN_BYTES));
            *self.expected = ptr::slice_from_raw_parts(next, len);
        }
        let taken = take(Frame { head: &contents.head, payload })?;
        self.consumed.frames = self.consumed.frames.wrapping_add(1);
        self.consumed.area_bytes = area_bytes;
        if block != NO_BLOCK {
            self.pool.release(block);
        }
        Some(taken)
    }

    /// Shows frames to `take` for as long as they lie within their cells and it consumes them.
    #[inline(always)]
    pub fn take_tiny_while(&mut self, mut take: impl FnMut(Frame<'_>) -> bool) {
        let (ring, mut next) = (self.ring, self.consumed.frames);
        // SAFETY: as in `next_if`.
        while let Some((len @ 0..=INLINE_BYTES, contents)) = unsafe { ring.read(next) } {
            // SAFETY: a payload of this length lies in the cell.
            if !take(Frame { head: &contents.head, payload: unsafe { &contents.body.inline[..len] } }) {
                break;
            }
            next = next.wrapping_add(1);
            ring.foresee(next.wrapping_add(CELLS_AHEAD));
        }
        self.consumed.frames = next;
    }

    #[inline(always)]
    pub fn hand_back(&mut self) {
        self.ring.hand_back(*self.consumed);
        // Pairs with the heavy fence in the writer's `rest`: it sees the room, or we see it starve.
        barrier::light();
        if self.ring.starved().load(Ordering::Relaxed) {
            self.ring.starved().store(false, Ordering::Relaxed);
            self.presence.ring_bell(self.from);
        }
    }
}

impl Inlets {
    pub(super) fn new(presence: Arc<Presence>, pool: Arc<Pool>) -> Self {
        let segment = &presence.segment;
        let ranks = segment.geometry().ranks;
        let inlet = |from| Inlet {
            ring: segment.ring(Local(from), presence.me),
            consumed: Count::default(),
            listed: false,
            expected: NOTHING,
        };
        Self {
            base: segment.base(),
            bells: &presence.desk().bells.0[..ranks.div_ceil(64)],
            inlets: (0..ranks as u32).map(inlet).collect(),
            listed: Vec::with_capacity(ranks),
            watched: 0,
            unwatched_bells: 0,
            presence,
            pool,
        }
    }

    #[inline(always)]
    pub fn reader(&mut self, from: Local) -> Reader<'_> {
        let inlet = &mut self.inlets[from.index()];
        Reader {
            ring: inlet.ring,
            consumed: &mut inlet.consumed,
            expected: &mut inlet.expected,
            base: self.base,
            presence: &self.presence,
            pool: &self.pool,
            from,
        }
    }

    #[inline(always)]
    pub fn has_frame(&self, from: Local) -> bool {
        let inlet = &self.inlets[from.index()];
        // SAFETY: we are the only reader, and keep nothing.
        unsafe { inlet.ring.read(inlet.consumed.frames) }.is_some()
    }

    #[inline(always)]
    fn bell_rang(&self) -> bool {
        // SAFETY: the bells are atomics inside the segment.
        unsafe { &*self.bells }.iter().any(|word| word.load(Ordering::SeqCst) != 0)
    }

    /// Brings the list of rings to poll up to date, and returns its length.
    #[inline(always)]
    pub fn survey(&mut self) -> usize {
        if self.listed.len() > self.watched || self.bell_rang() {
            self.answer_bells();
        }
        self.listed.len()
    }

    #[inline(always)]
    pub fn listed(&self, position: usize) -> Local {
        self.listed[position]
    }

    /// Polls the lines where the next payload is likely to lie, so that they come together with its cell.
    #[inline(always)]
    pub fn anticipate(&self, from: Local) {
        let expected = self.inlets[from.index()].expected;
        prefetch::for_reading(expected.cast(), expected.len());
    }

    /// Whether a poll of any ring but `from` would be in vain.
    #[inline(always)]
    pub fn is_quiet_but_for(&self, from: Local) -> bool {
        !self.bell_rang() && self.listed.iter().all(|&other| other == from || !self.has_frame(other))
    }

    /// Whether some sender would not announce its next frame.
    pub fn is_watching(&self) -> bool {
        self.watched > 0
    }

    #[inline(never)]
    fn answer_bells(&mut self) {
        if self.unwatched_bells >= BELLS_PER_CHOICE {
            self.unwatch();
        }
        // A frame that comes after this look rings a bell, since nobody watches these rings.
        for position in (self.watched..self.listed.len()).rev() {
            if !self.has_frame(self.listed[position]) {
                self.inlets[self.listed.swap_remove(position).index()].listed = false;
            }
        }
        // SAFETY: the bells are atomics inside the segment, which outlives this call.
        for (word, bells) in unsafe { &*self.bells }.iter().enumerate() {
            let mut rung =
                if bells.load(Ordering::Relaxed) == 0 { 0 } else { bells.swap(0, Ordering::SeqCst) };
            while rung != 0 {
                self.list(Local(word as u32 * 64 + rung.trailing_zeros()));
                rung &= rung - 1;
            }
        }
    }

    fn list(&mut self, from: Local) {
        if !std::mem::replace(&mut self.inlets[from.index()].listed, true) {
            self.listed.push(from);
        }
        if self.watched == MOST_WATCHED {
            self.unwatched_bells += 1;
            return;
        }
        let position = self.listed.iter().rposition(|&listed| listed == from).expect("it is listed");
        if position < self.watched {
            return;
        }
        self.listed.swap(self.watched, position);
        self.watched += 1;
        let (word, bit) = from.in_set();
        self.presence.desk().watched.0[word].fetch_or(bit, Ordering::Relaxed);
    }

    #[cold]
    fn unwatch(&mut self) {
        for from in &self.listed[..self.watched] {
            self.presence.desk().watched.0[from.in_set().0].store(0, Ordering::Relaxed);
        }
        self.watched = 0;
        self.unwatched_bells = 0;
        // Pairs with the light fences in `Outlets::send` and `hand_back`: a sender that thought itself watched has
        // its frame seen by our next look at these rings, which stay listed until then.
        barrier::heavy_on_host();
    }

    /// Arranges to be told of the next frame, and if `starving`, of room in the rings marked by
    /// [`Outlets::starve`](super::Outlets::starve). The caller then polls once more, and may wait if that
    /// finds nothing and leaves it not [watching](Inlets::is_watching).
    pub fn rest(&mut self, rest: Rest, starving: bool) {
        self.presence.announce(rest);
        if self.watched > 0 || starving {
            self.unwatch();
        }
    }
}
