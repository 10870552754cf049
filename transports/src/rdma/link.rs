//! One reliable connection: what is posted on it, and the credits of both directions.
//!
//! A frame costs a credit, so no sender takes more than its window of the receiver's shared queue. Credits return
//! with frames, or in a note, which is a send of no bytes. Most requests ask for no completion, and the next that
//! does retires them. A request asks whenever its pool runs low, so half of each pool is always free or coming back.

use std::collections::VecDeque;

use bytemuck::{Pod, Zeroable};

use super::abi::{Access, Address, Completion, Segment, Verb, Work};
use super::device::{Pair, Region};
use super::pool::{Geometry, HEAD_BYTES, Pool};
use crate::{Head, Payload, RemoteKey};

/// Of a send queue. Devices round it up to 64.
pub(super) const DEPTH: usize = 60;
const MOST_UNSIGNALLED: usize = 15;
const MOST_CREDITS: u32 = 32;
const MOST_INLINE_BYTES: usize = 128;

/// What each end tells the other.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Terms {
    pub address: Address,
    payload_bytes: u32,
    credits: u32,
    largest_message_bytes: u32,
}

/// What all links draw on.
pub(super) struct Supplies {
    pub pool: Pool,
    /// Room in the completion queue.
    pub signals: usize,
    pub counts: Counts,
}

/// Work requests so far.
#[derive(Debug, Default)]
pub(super) struct Counts {
    pub frames: u64,
    pub notes: u64,
    pub reads: u64,
    pub writes: u64,
    pub signalled: u64,
    pub bytes: u64,
}

/// What a request keeps until it is retired.
pub(super) enum Burden {
    Nothing,
    Slot(u32),
    Probe,
    Transfer { token: u32, _region: Region },
}

/// A remote read or write.
pub(super) struct Transfer {
    pub verb: Verb,
    pub remote: RemoteKey,
    pub local: *const [u8],
    pub token: u32,
}

pub(super) struct Link {
    pub pair: Pair,
    /// Ours until the other end's are known, and then the lesser of each.
    pub terms: Terms,
    /// Oldest first, with whether each is signalled. The newest has `next_id - 1`.
    posted: VecDeque<(Burden, bool)>,
    next_id: u64,
    unsignalled: usize,
    credits: u32,
    owed: u32,
    pub is_probe_due: bool,
    /// Once it is set, nothing more is posted.
    pub failure: Option<&'static str>,
    /// Frames and notes.
    pub sent: u64,
    pub received: u64,
}

impl Link {
    pub fn new(pair: Pair, geometry: Geometry, largest_message_bytes: u32) -> Self {
        let terms = Terms {
            address: pair.address,
            payload_bytes: geometry.payload_bytes as u32,
            credits: (geometry.receives / 4).min(MOST_CREDITS),
            largest_message_bytes,
        };
        Self {
            pair,
            terms,
            posted: VecDeque::new(),
            next_id: 0,
            unsignalled: 0,
            credits: 0,
            owed: 0,
            is_probe_due: false,
            failure: None,
            sent: 0,
            received: 0,
        }
    }

    pub fn connect(&mut self, theirs: &Terms) -> Result<(), String> {
        let ours = &mut self.terms;
        if ours.address.link_layer != theirs.address.link_layer {
            return Err("one end has InfiniBand and the other RoCE".into());
        }
        ours.payload_bytes = ours.payload_bytes.min(theirs.payload_bytes);
        ours.credits = ours.credits.min(theirs.credits);
        ours.largest_message_bytes = ours.largest_message_bytes.min(theirs.largest_message_bytes);
        self.credits = ours.credits;
        self.pair.connect(&theirs.address).map_err(|error| format!("cannot connect a queue pair: {error}"))
    }

    /// Completions that are still to come.
    pub fn awaited(&self) -> usize {
        self.posted.iter().filter(|(_, is_signalled)| *is_signalled).count()
    }

    pub fn is_idle(&self) -> bool {
        self.posted.is_empty()
    }

    /// Whether the newest request will be retired only by a later one.
    pub fn has_silent_tail(&self) -> bool {
        self.unsignalled > 0
    }

    pub fn is_note_due(&self) -> bool {
        self.failure.is_none() && (self.is_probe_due || self.owed > self.terms.credits / 2)
    }

    fn has_room(&self, requests: usize, supplies: &Supplies) -> bool {
        self.failure.is_none() && self.posted.len() + requests <= DEPTH && supplies.signals > 0
    }

    /// # Safety
    /// The local bytes are inline, or `burden` or a later request's keeps them.
    unsafe fn post(&mut self, work: Work, burden: Burden, supplies: &mut Supplies) {
        // SAFETY: the caller's promise.
        if unsafe { self.pair.post(&Work { id: self.next_id, ..work }) }.is_err() {
            self.failure = Some("the device refused a work request");
            return burden.give_back(supplies);
        }
        self.next_id += 1;
        self.posted.push_back((burden, work.is_signalled));
        self.unsignalled = if work.is_signalled { 0 } else { self.unsignalled + 1 };
        supplies.signals -= usize::from(work.is_signalled);
        supplies.counts.signalled += u64::from(work.is_signalled);
        supplies.counts.bytes += u64::from(work.local.bytes);
    }

    /// As [`Network::send`](crate::Network::send).
    #[inline]
    pub fn send(&mut self, head: Head, payload: &dyn Payload, supplies: &mut Supplies) -> Option<usize> {
        if self.credits == 0 || !self.has_room(1, supplies) {
            return None;
        }
        let taken = payload.size().min(self.terms.payload_bytes as usize);
        let fill = |frame: &mut [u8]| {
            frame[..HEAD_BYTES].copy_from_slice(bytemuck::bytes_of(&head));
            payload.copy_to(&mut frame[HEAD_BYTES..]);
        };
        let (bytes, mut inline) = (HEAD_BYTES + taken, [0; MOST_INLINE_BYTES]);
        let mut is_signalled = self.unsignalled >= MOST_UNSIGNALLED;
        let (verb, local, burden) = if bytes <= MOST_INLINE_BYTES.min(self.terms.address.inline_bytes.into())
        {
            fill(&mut inline[..bytes]);
            let address = inline.as_ptr().expose_provenance() as u64;
            (Verb::SendInline, Segment { address, bytes: bytes as u32, key: 0 }, Burden::Nothing)
        } else {
            let pool = &mut supplies.pool;
            let (slot, segment) = pool.fill(bytes, fill)?;
            is_signalled |= pool.free_sends.len() < pool.geometry.sends as usize / 2;
            (Verb::Send, segment, Burden::Slot(slot))
        };
        let immediate = std::mem::take(&mut self.owed);
        // SAFETY: the bytes are inline, or in the slot.
        unsafe {
            self.post(Work { verb, is_signalled, local, immediate, ..Work::default() }, burden, supplies)
        };
        self.credits -= 1;
        self.sent += 1;
        supplies.counts.frames += 1;
        Some(taken)
    }

    /// Sends a note if there is room. It returns the credits that we owe, and its completion retires all before it.
    pub fn send_note(&mut self, supplies: &mut Supplies) {
        if self.has_room(1, supplies) {
            let burden = if std::mem::take(&mut self.is_probe_due) { Burden::Probe } else { Burden::Nothing };
            let work =
                Work { is_signalled: true, immediate: std::mem::take(&mut self.owed), ..Work::default() };
            // SAFETY: it has no bytes.
            unsafe { self.post(work, burden, supplies) };
            self.sent += 1;
            supplies.counts.notes += 1;
        }
    }

    /// Starts a transfer, in pieces that both devices can carry, and says whether it did.
    ///
    /// # Safety
    /// The local bytes are left to it until it is retired.
    pub unsafe fn transfer(&mut self, transfer: Transfer, supplies: &mut Supplies) -> bool {
        let Transfer { verb, remote: RemoteKey([remote_start, remote_key]), local, token } = transfer;
        let piece_bytes = self.terms.largest_message_bytes as usize;
        if local.is_empty() || !self.has_room(local.len().div_ceil(piece_bytes), supplies) {
            return false;
        }
        let access = if verb == Verb::Read { Access::Local } else { Access::Source };
        let Ok(region) = supplies.pool.device.register(local, access) else { return false };
        let (key, mut burden) = (region.keys.local, Some(Burden::Transfer { token, _region: region }));
        for at in (0..local.len()).step_by(piece_bytes) {
            let bytes = piece_bytes.min(local.len() - at);
            let is_last = at + bytes == local.len();
            let work = Work {
                verb,
                is_signalled: is_last,
                local: Segment { address: (local.addr() + at) as u64, bytes: bytes as u32, key },
                remote_address: remote_start + at as u64,
                remote_key: remote_key as u32,
                ..Work::default()
            };
            // SAFETY: the caller's promise. Should the last piece not be posted, its region goes and the rest fail.
            unsafe { self.post(work, burden.take_if(|_| is_last).unwrap_or(Burden::Nothing), supplies) };
            if self.failure.is_some() {
                return false;
            }
            *if verb == Verb::Read { &mut supplies.counts.reads } else { &mut supplies.counts.writes } += 1;
        }
        true
    }

    /// A frame or a note has come.
    pub fn heard(&mut self, completion: &Completion) {
        self.credits += completion.immediate;
        self.owed += u32::from(completion.bytes > 0);
        self.received += 1;
    }

    /// Retires the request with this id and all before it, and gives its burden, unless that was a slot.
    pub fn retire(&mut self, id: u64, supplies: &mut Supplies) -> Option<Burden> {
        let newer = (self.next_id - 1 - id) as usize;
        let mut last = None;
        for (burden, is_signalled) in self.posted.drain(..self.posted.len().saturating_sub(newer)) {
            supplies.signals += usize::from(is_signalled);
            match burden {
                Burden::Nothing | Burden::Slot(_) => burden.give_back(supplies),
                Burden::Probe | Burden::Transfer { .. } => last = Some(burden),
            }
        }
        last
    }

    /// Destroys the pair, after which the device touches nothing that is still posted.
    pub fn close(self, supplies: &mut Supplies) {
        drop(self.pair);
        self.posted.into_iter().for_each(|(burden, _)| burden.give_back(supplies));
    }
}

impl Burden {
    fn give_back(self, supplies: &mut Supplies) {
        if let Self::Slot(slot) = self {
            supplies.pool.free_sends.push(slot);
        }
    }
}
