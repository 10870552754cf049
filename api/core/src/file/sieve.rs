//! One rank's access to the file. Runs that lie close together share a system call.
//!
//! Writing across a gap means reading it and writing it back, which must not undo another writer's bytes there.
//! So only gaps under [`GAP_BYTES`] are crossed, and every write that either crosses one or is short enough to fit
//! in one holds a lock on its range. Where the file system has no locks, no gap is crossed.
#![allow(unsafe_code)]

use std::ops::Range;

use super::Direction;
use super::storage::{RangeLock, Storage};
use super::view::{Region, Survey};
use crate::{Result, Span};

const GAP_BYTES: usize = 4096;
/// The mask is searched in blocks, two of which side by side cannot hide a longer gap.
const BLOCK_BYTES: usize = GAP_BYTES / 2;
/// Moving this much costs about what a system call does, so runs farther apart get one each.
const CLOSE_BYTES: i64 = 8192;

/// Scratch memory that stands for a range of the file.
#[derive(Default)]
struct Image {
    start: i64,
    bytes: Vec<u8>,
}

impl Image {
    fn cover(&mut self, range: &Range<i64>) {
        self.start = range.start;
        self.bytes.resize((range.end - range.start) as usize, 0);
    }

    /// The caller does not use the image until it is done with the spans.
    fn spans(&mut self, regions: &[Region]) -> Vec<Span> {
        let base = self.bytes.as_mut_ptr().wrapping_offset(-self.start as isize);
        let span = |region: &Region| {
            let origin = base.wrapping_offset(region.origin as isize);
            // SAFETY: the image covers the hull of every region, none of which backtracks.
            unsafe { Span::strided(origin, region.at + region.len, region.layout.clone()) }.after(region.at)
        };
        regions.iter().map(span).collect()
    }
}

pub(super) struct Sieve<'a> {
    storage: &'a Storage,
    stripe_bytes: usize,
    /// The caller has locked the whole access.
    is_locked: bool,
    data: Image,
    /// Not zero where `data` is to be written.
    mask: Image,
    old: Vec<u8>,
}

impl<'a> Sieve<'a> {
    pub fn new(storage: &'a Storage, stripe_bytes: usize, is_locked: bool) -> Self {
        Self {
            storage,
            stripe_bytes,
            is_locked,
            data: Image::default(),
            mask: Image::default(),
            old: Vec::new(),
        }
    }

    /// Moves `data` to or from a region, and gives how many bytes moved.
    pub fn transfer(
        &mut self,
        direction: Direction,
        region: &Region,
        survey: &Survey,
        data: &Span,
    ) -> Result<usize> {
        let is_close =
            survey.runs > 1 && (survey.hull.end - survey.hull.start) / (survey.runs as i64) < CLOSE_BYTES;
        if survey.backtracks || !is_close {
            return self.run_by_run(direction, region, data);
        }
        let mut rest = region.clone();
        while rest.len > 0 {
            let piece = rest.take_before(rest.start().saturating_add(self.stripe_bytes as i64));
            let data = data.slice(piece.at - region.at, piece.len);
            self.stripe(direction, &[piece], |spans| match direction {
                Direction::Read => spans[0].copy_into(&data),
                Direction::Write => data.copy_into(&spans[0]),
            })?;
        }
        Ok(region.len)
    }

    fn run_by_run(&mut self, direction: Direction, region: &Region, data: &Span) -> Result<usize> {
        let (mut done, mut outcome) = (0, Ok(true));
        region.layout.for_each_run(region.at, region.len, |offset, len| {
            if outcome == Ok(true) {
                let moved = self.run(direction, region.origin + offset as i64, &data.slice(done, len));
                outcome = moved.inspect(|moved| done += moved).map(|moved| moved == len);
            }
        });
        outcome.map(|_| done)
    }

    fn run(&mut self, direction: Direction, offset: i64, data: &Span) -> Result<usize> {
        let piece_bytes = if data.as_dense().is_some() { data.len() } else { self.stripe_bytes };
        for at in (0..data.len()).step_by(piece_bytes) {
            let (piece, offset) = (data.slice(at, piece_bytes.min(data.len() - at)), offset + at as i64);
            let dense = piece.as_dense();
            self.old.resize(if dense.is_some() { 0 } else { piece.len() }, 0);
            if direction == Direction::Write {
                piece.read(0, &mut self.old);
                // SAFETY: the span's maker lent these bytes to this call.
                self.write_run(offset, dense.map_or(&self.old, |bytes| unsafe { &*bytes }))?;
                continue;
            }
            // SAFETY: the span's maker lent these bytes to this call, for writing.
            let moved =
                self.storage.read(offset, dense.map_or(&mut self.old, |bytes| unsafe { &mut *bytes }))?;
            piece.write(0, &self.old[..moved.min(self.old.len())]);
            if moved < piece.len() {
                return Ok(at + moved);
            }
        }
        Ok(data.len())
    }

    /// Reads or writes regions that lie within one stripe. `exchange` is given a span for each, to fill before a
    /// write or to empty after a read, and is called even if the file fails.
    pub fn stripe(
        &mut self,
        direction: Direction,
        regions: &[Region],
        exchange: impl FnOnce(&[Span]),
    ) -> Result<()> {
        let hulls = regions.iter().filter(|region| region.len > 0).map(Region::hull);
        let hull = hulls.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or(0..0);
        self.data.cover(&hull);
        if direction == Direction::Read {
            let read = self.storage.read_padded(hull.start, &mut self.data.bytes);
            exchange(&self.data.spans(regions));
            return read;
        }
        exchange(&self.data.spans(regions));
        self.mask.bytes.clear();
        self.mask.cover(&hull);
        const MARKS: &[u8] = &[0xff; 16 << 10];
        for span in self.mask.spans(regions) {
            (0..span.len())
                .step_by(MARKS.len())
                .for_each(|at| span.write(at, &MARKS[..MARKS.len().min(span.len() - at)]));
        }
        let mut from = 0;
        while let Some(cluster) = next_cluster(&self.mask.bytes, from) {
            from = cluster.end;
            self.write_cluster(cluster)?;
        }
        Ok(())
    }

    fn write_cluster(&mut self, cluster: Range<usize>) -> Result<()> {
        let offset = self.data.start + cluster.start as i64;
        let (data, mask) = (&self.data.bytes[cluster.clone()], &self.mask.bytes[cluster]);
        if mask.iter().fold(0xff, |all, mark| all & mark) != 0 {
            return self.write_run(offset, data);
        }
        if let (true, Ok(_lock)) = (self.storage.is_readable, self.lock(offset, data.len())) {
            self.old.resize(data.len(), 0);
            self.storage.read_padded(offset, &mut self.old)?;
            self.old
                .iter_mut()
                .zip(data)
                .zip(mask)
                .for_each(|((old, new), mark)| *old = *old & !mark | new & mark);
            return self.storage.write(offset, &self.old);
        }
        let mut at = 0;
        for run in mask.chunk_by(|one, next| one == next) {
            if run[0] != 0 {
                self.write_run(offset + at as i64, &data[at..at + run.len()])?;
            }
            at += run.len();
        }
        Ok(())
    }

    fn write_run(&self, offset: i64, bytes: &[u8]) -> Result<()> {
        // If it cannot be had, no other rank can cross a gap either.
        let _lock = (bytes.len() < GAP_BYTES).then(|| self.lock(offset, bytes.len()));
        self.storage.write(offset, bytes)
    }

    fn lock(&self, offset: i64, len: usize) -> Result<Option<RangeLock<'a>>> {
        (!self.is_locked)
            .then(|| self.storage.lock(offset..offset + len as i64, Direction::Write))
            .transpose()
    }
}

/// The next range, at or after `from`, that starts and ends with a mark and has only short gaps.
fn next_cluster(mask: &[u8], from: usize) -> Option<Range<usize>> {
    let is_blank = |block: &[u8]| *block == [0; BLOCK_BYTES][..block.len()];
    let marked = from + mask[from..].chunks(BLOCK_BYTES).position(|block| !is_blank(block))? * BLOCK_BYTES;
    let start = marked + mask[marked..].iter().position(|&mark| mark != 0)?;
    let blocks = mask[start..].chunks(BLOCK_BYTES).take_while(|block| !is_blank(block));
    let reach: usize = blocks.map(<[u8]>::len).sum();
    Some(start..start + mask[start..start + reach].iter().rposition(|&mark| mark != 0)? + 1)
}
