//! One pair's ring of cache lines, with one writer and one reader.
//!
//! A cell's stamp is the number of frames sent up to and including it, so the reader needs no other line
//! to see that a frame is there, and nobody ever clears a cell.
#![allow(unsafe_code)]

use std::cell::UnsafeCell;
use std::ptr;
use std::sync::atomic::Ordering;

use super::prefetch;
use crate::Head;
use crate::sync::{AtomicBool, AtomicU32};

/// The payload that fits in a cell beside the head.
pub const INLINE_BYTES: usize = 32;

/// Payloads up to this are expected to repeat, and their lines are fetched beside the cell's instead of after it
/// (`pingpong:256`, `stream:1024`).
pub(super) const SHORT_BYTES: usize = 1024;

#[repr(C, align(64))]
pub(super) struct Cell {
    stamp: AtomicU32,
    len: UnsafeCell<u32>,
    contents: UnsafeCell<Contents>,
}

#[repr(C)]
pub(super) struct Contents {
    pub head: Head,
    pub body: Body,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub(super) union Body {
    pub inline: [u8; INLINE_BYTES],
    pub outside: Outside,
}

/// Where a larger payload lies.
#[repr(C)]
#[derive(Clone, Copy)]
pub(super) struct Outside {
    /// From the start of the segment.
    pub offset: u64,
    /// The pair's count of area bytes once this payload is consumed.
    pub area_bytes_after: u32,
    /// The block that the reader then frees, or [`NO_BLOCK`].
    pub block: u32,
}

pub(super) const NO_BLOCK: u32 = u32::MAX;

const _: () = assert!(size_of::<Cell>() == 64);

/// Cores fetch lines in aligned pairs, so words with different writers stand 128 bytes apart.
#[repr(C, align(128))]
pub(super) struct Apart<T>(pub T);

#[repr(C)]
pub(super) struct Tally {
    consumed: Apart<[AtomicU32; 2]>,
    /// The writer sleeps until there is room.
    starved: Apart<AtomicBool>,
}

/// How far one end has come. Both counts wrap.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Count {
    pub frames: u32,
    pub area_bytes: u32,
}

/// A frame that still lies in shared memory.
pub struct Frame<'a> {
    pub head: &'a Head,
    pub payload: &'a [u8],
}

#[derive(Clone, Copy)]
pub(super) struct Ring {
    tally: *const Tally,
    mask: u32,
}

// SAFETY: a ring is only a view of shared memory, whose protocol does not depend on the thread.
unsafe impl Send for Ring {}

impl Ring {
    /// # Safety
    /// `start` is a tally followed by `cells` cells, zeroed at first, which outlive the ring.
    pub unsafe fn at(start: *mut u8, cells: usize) -> Self {
        assert!(cells.is_power_of_two());
        Self { tally: start.cast(), mask: cells as u32 - 1 }
    }

    #[inline(always)]
    fn tally(&self) -> &Tally {
        // SAFETY: promised to `at`; a tally is all atomics.
        unsafe { &*self.tally }
    }

    #[inline(always)]
    fn cell(&self, frame: u32) -> &Cell {
        // SAFETY: promised to `at`, and the mask keeps the index among the cells.
        unsafe { &*self.tally.add(1).cast::<Cell>().add((frame & self.mask) as usize) }
    }

    #[inline(always)]
    pub fn has_room(&self, sent: u32, consumed: u32) -> bool {
        sent.wrapping_sub(consumed) <= self.mask
    }

    /// # Safety
    /// The caller is the ring's only writer, `frame` is its next, and there is room for it.
    #[inline(always)]
    pub unsafe fn write(&self, frame: u32, len: usize, fill: impl FnOnce(&mut Contents)) {
        let cell = self.cell(frame);
        // SAFETY: there is room, so the reader has handed this cell back and looks only at its stamp.
        unsafe {
            fill(&mut *cell.contents.get());
            *cell.len.get() = len as u32;
        }
        // Pairs with the Acquire load in `read`.
        cell.stamp.store(frame.wrapping_add(1), Ordering::Release);
    }

    /// Starts taking the line of a frame that is likely to be written soon.
    #[inline(always)]
    pub fn prepare(&self, frame: u32) {
        prefetch::for_writing(ptr::from_ref(self.cell(frame)).cast(), 1);
    }

    /// Starts fetching the line of a frame that may be there.
    #[inline(always)]
    pub fn foresee(&self, frame: u32) {
        prefetch::for_reading(ptr::from_ref(self.cell(frame)).cast(), 1);
    }

    /// # Safety
    /// The caller is the ring's only reader, and drops the result before it hands `frame` back.
    #[inline(always)]
    pub unsafe fn read(&self, frame: u32) -> Option<(usize, &Contents)> {
        let cell = self.cell(frame);
        if cell.stamp.load(Ordering::Acquire) != frame.wrapping_add(1) {
            return None;
        }
        // SAFETY: the stamp shows that the writer has finished, and it waits for `hand_back` to write again.
        Some(unsafe { (*cell.len.get() as usize, &*cell.contents.get()) })
    }

    #[inline(always)]
    pub fn hand_back(&self, consumed: Count) {
        let [frames, area_bytes] = &self.tally().consumed.0;
        // Pairs with the Acquire load in `consumed`.
        frames.store(consumed.frames, Ordering::Release);
        area_bytes.store(consumed.area_bytes, Ordering::Release);
    }

    #[inline]
    pub fn consumed(&self) -> Count {
        // Each count frees its own kind of room, so the two need not be of the same moment.
        let [frames, area_bytes] = &self.tally().consumed.0;
        Count { frames: frames.load(Ordering::Acquire), area_bytes: area_bytes.load(Ordering::Acquire) }
    }

    #[inline(always)]
    pub fn starved(&self) -> &AtomicBool {
        &self.tally().starved.0
    }
}
