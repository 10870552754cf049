//! The loops that move bytes between a program's elements and a packed stream.
//!
//! A short run is one or two moves of a fixed width, chosen once for a whole column of runs. No byte
//! outside a run is read or written.

#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use crate::shape::{List, Run, step};
use crate::walk::{Visitor, run_by_run};

/// Records are copied a column at a time, in tiles that span this much memory and so stay in the first cache.
const TILE_BYTES: usize = 4096;
/// With fewer records than this in a tile, choosing a loop for each column costs more than it saves.
const MIN_TILE_RECORDS: usize = 4;

/// Packs (or else unpacks) the runs that it visits.
pub(crate) struct Copier<const PACK: bool> {
    base: *mut u8,
    packed: *mut u8,
}

impl<const PACK: bool> Copier<PACK> {
    /// # Safety
    /// Every run that is visited must be valid at `base`, and their total at `packed`, for this direction.
    pub(crate) unsafe fn new(base: *mut u8, packed: *mut u8) -> Self {
        Self { base, packed }
    }

    /// Copies `count` runs, which lie `pitch` apart in the packed stream from `skip` bytes ahead.
    #[inline(always)]
    fn column(&self, offset: isize, stride: isize, skip: usize, pitch: usize, count: usize, len: usize) {
        let spread = Lane { start: self.base.wrapping_offset(offset), stride };
        let packed = Lane { start: self.packed.wrapping_add(skip), stride: pitch as isize };
        let (from, to) = if PACK { (spread, packed) } else { (packed, spread) };
        // SAFETY: these are visited runs and their places in the stream, which `new`'s caller vouched for.
        unsafe { copy_column(from, to, count, len) }
    }
}

impl<const PACK: bool> Visitor for Copier<PACK> {
    #[inline(always)]
    fn run(&mut self, offset: isize, len: usize) {
        let spread = self.base.wrapping_offset(offset);
        let (from, to) = if PACK { (spread, self.packed) } else { (self.packed, spread) };
        // SAFETY: a visited run and its place in the stream; each arm's width is at most `len`.
        unsafe {
            match len {
                4..=7 => copy_ends::<4>(from, to, len),
                8..=16 => copy_ends::<8>(from, to, len),
                17..=32 => copy_ends::<16>(from, to, len),
                _ => to.copy_from_nonoverlapping(from, len),
            }
        }
        self.packed = self.packed.wrapping_add(len);
    }

    fn strided(&mut self, offset: isize, stride: isize, count: usize, len: usize) {
        self.column(offset, stride, 0, len, count, len);
        self.packed = self.packed.wrapping_add(count * len);
    }

    fn records(&mut self, offset: isize, stride: isize, count: usize, runs: &List<Run>) {
        let tile = TILE_BYTES / stride.unsigned_abs().max(runs.size);
        if tile.min(count) < MIN_TILE_RECORDS {
            return run_by_run(self, offset, stride, count, runs);
        }
        for first in (0..count).step_by(tile) {
            let (start, records) = (step(offset, first, stride), tile.min(count - first));
            for (run, end) in runs.items.iter().zip(&runs.ends) {
                self.column(
                    start.wrapping_add(run.offset),
                    stride,
                    end - run.len,
                    runs.size,
                    records,
                    run.len,
                );
            }
            self.packed = self.packed.wrapping_add(records * runs.size);
        }
    }
}

#[derive(Clone, Copy)]
struct Lane {
    start: *mut u8,
    stride: isize,
}

/// # Safety
/// Both lanes hold `count` runs of `len` bytes, and do not overlap each other.
unsafe fn copy_column(from: Lane, to: Lane, count: usize, len: usize) {
    #[cfg(target_arch = "x86_64")]
    if len >= 32 && is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2(from: Lane, to: Lane, count: usize, len: usize) {
            // SAFETY: the caller's promise.
            unsafe { copy_wide_column(from, to, count, len) }
        }
        // SAFETY: the caller's promise, and the processor has the feature.
        return unsafe { with_avx2(from, to, count, len) };
    }
    // SAFETY: the caller's promise; each arm's width is at most `len`, and at least half of it.
    unsafe {
        match len {
            1 => each(from, to, count, |from, to| copy_exactly::<1>(from, to)),
            2..=3 => each(from, to, count, |from, to| copy_ends::<2>(from, to, len)),
            4 => each(from, to, count, |from, to| copy_exactly::<4>(from, to)),
            5..=7 => each(from, to, count, |from, to| copy_ends::<4>(from, to, len)),
            8 => each(from, to, count, |from, to| copy_exactly::<8>(from, to)),
            9..=15 => each(from, to, count, |from, to| copy_ends::<8>(from, to, len)),
            16 => each(from, to, count, |from, to| copy_exactly::<16>(from, to)),
            17..=31 => each(from, to, count, |from, to| copy_ends::<16>(from, to, len)),
            _ => copy_wide_column(from, to, count, len),
        }
    }
}

/// # Safety
/// As for [`copy_column`], with `len` at least 32.
#[inline(always)]
unsafe fn copy_wide_column(from: Lane, to: Lane, count: usize, len: usize) {
    // SAFETY: the caller's promise; each arm's width is at most `len`, and at least half of it.
    unsafe {
        match len {
            32..=64 => each(from, to, count, |from, to| copy_ends::<32>(from, to, len)),
            65..=128 => each(from, to, count, |from, to| copy_ends::<64>(from, to, len)),
            129..=256 => each(from, to, count, |from, to| copy_ends::<128>(from, to, len)),
            _ => each(from, to, count, |from, to| to.copy_from_nonoverlapping(from, len)),
        }
    }
}

#[inline(always)]
fn each(mut from: Lane, mut to: Lane, count: usize, copy: impl Fn(*const u8, *mut u8)) {
    for _ in 0..count {
        copy(from.start, to.start);
        from.start = from.start.wrapping_offset(from.stride);
        to.start = to.start.wrapping_offset(to.stride);
    }
}

/// # Safety
/// Both pointers are valid for `WIDTH` bytes.
#[inline(always)]
unsafe fn copy_exactly<const WIDTH: usize>(from: *const u8, to: *mut u8) {
    // SAFETY: the caller's promise; the type has no alignment and no invalid value.
    unsafe { to.cast::<MaybeUninit<[u8; WIDTH]>>().write(from.cast::<MaybeUninit<[u8; WIDTH]>>().read()) }
}

/// Copies `len` bytes as their first and last `WIDTH`, which may overlap.
///
/// # Safety
/// Both pointers are valid for `len` bytes, and `WIDTH <= len <= 2 * WIDTH`.
#[inline(always)]
unsafe fn copy_ends<const WIDTH: usize>(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: both moves lie within the `len` bytes.
    unsafe {
        copy_exactly::<WIDTH>(from, to);
        copy_exactly::<WIDTH>(from.add(len - WIDTH), to.add(len - WIDTH));
    }
}
