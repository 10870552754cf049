//! What guards one rank's part of a window that every rank has mapped: a latch that makes accumulations atomic,
//! and the lock of passive access. Both are words of shared memory, so the owner takes no part.
//!
//! The lock is the fair reader-writer ticket lock of Mellor-Crummey and Scott (PPoPP 1991).
#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::access::{Update, WHOLE_ELEMENTS_BYTES, piece};
use crate::Span;

/// How much is accumulated before others get the latch.
const LATCHED_BYTES: usize = 16 * WHOLE_ELEMENTS_BYTES;
/// A holder that takes longer than this has lost its core.
const LATCH_SPINS: u32 = 200;

/// Exclusive holders are counted in the low half of a word, and shared ones in the high half.
const EXCLUSIVE: u64 = 1;
const SHARED: u64 = 1 << 32;

/// A bit for each rank that waits for the lock follows these.
#[repr(C, align(64))]
struct Words {
    latch: AtomicBool,
    requests: AtomicU64,
    releases: AtomicU64,
}

#[derive(Clone, Copy)]
pub struct Gate {
    words: NonNull<Words>,
    ranks: u32,
}

// SAFETY: a gate leads only to atomics.
unsafe impl Send for Gate {}
// SAFETY: as above.
unsafe impl Sync for Gate {}

impl Gate {
    pub const ALIGNMENT: usize = align_of::<Words>();

    pub fn bytes(ranks: u32) -> usize {
        size_of::<Words>() + ranks.div_ceil(u64::BITS) as usize * size_of::<u64>()
    }

    /// # Safety
    /// `memory` is aligned, has [`Gate::bytes`] that were zeroed before any rank used them, and outlives every use.
    pub unsafe fn at(memory: NonNull<u8>, ranks: u32) -> Self {
        Self { words: memory.cast(), ranks }
    }

    #[inline(always)]
    fn words(&self) -> &Words {
        // SAFETY: see `at`.
        unsafe { self.words.as_ref() }
    }

    #[inline]
    fn waiters(&self) -> &[AtomicU64] {
        // SAFETY: see `at`.
        unsafe {
            NonNull::slice_from_raw_parts(self.words.add(1).cast(), self.ranks.div_ceil(u64::BITS) as usize)
                .as_ref()
        }
    }

    /// As [`Update::apply`], and atomic for each element against every other such call.
    #[inline(always)]
    pub fn apply(&self, update: Update, target: &Span, operand: &Span, result: &Span) {
        if target.len() > LATCHED_BYTES {
            return self.apply_in_pieces(update, target, operand, result);
        }
        self.latched(|| update.apply(target, operand, result));
    }

    /// Runs a short `task` while no other rank accumulates.
    #[inline(always)]
    pub fn latched<T>(&self, task: impl FnOnce() -> T) -> T {
        let latch = &self.words().latch;
        // Pairs with the last holder's Release below, and keeps the task behind our own earlier accesses.
        while latch.swap(true, SeqCst) {
            await_release(latch);
        }
        let result = task();
        latch.store(false, Release);
        result
    }

    #[inline(never)]
    fn apply_in_pieces(&self, update: Update, target: &Span, operand: &Span, result: &Span) {
        for at in (0..target.len()).step_by(LATCHED_BYTES) {
            let [target, operand, result] =
                [target, operand, result].map(|span| piece(span, at, LATCHED_BYTES.min(target.len() - at)));
            self.apply(update, &target, &operand, &result);
        }
    }

    /// Joins the queue for the lock. The result says whether it is now held.
    #[inline]
    pub fn request(&self, exclusive: bool) -> impl Fn() -> bool {
        let before = self.words().requests.fetch_add(if exclusive { EXCLUSIVE } else { SHARED }, SeqCst);
        let counted = if exclusive { u64::MAX } else { SHARED - 1 };
        move || (self.words().releases.load(SeqCst) ^ before) & counted == 0
    }

    /// A waiter announces itself and then looks; a holder releases and then looks. One of them sees the other.
    pub fn announce(&self, rank: u32, waiting: bool) {
        let (word, bit) = (&self.waiters()[(rank / u64::BITS) as usize], 1 << (rank % u64::BITS));
        if waiting {
            word.fetch_or(bit, SeqCst)
        } else {
            word.fetch_and(!bit, SeqCst)
        };
    }

    /// Calls `wake` for each rank that waits.
    #[inline]
    pub fn release(&self, exclusive: bool, mut wake: impl FnMut(u32)) {
        self.words().releases.fetch_add(if exclusive { EXCLUSIVE } else { SHARED }, SeqCst);
        for (word, first) in self.waiters().iter().zip((0..).step_by(u64::BITS as usize)) {
            let mut waiting = word.load(SeqCst);
            while waiting != 0 {
                wake(first + waiting.trailing_zeros());
                waiting &= waiting - 1;
            }
        }
    }
}

#[cold]
fn await_release(latch: &AtomicBool) {
    for spun in 0.. {
        match spun {
            _ if !latch.load(Relaxed) => return,
            ..LATCH_SPINS => std::hint::spin_loop(),
            _ => std::thread::yield_now(),
        }
    }
}
