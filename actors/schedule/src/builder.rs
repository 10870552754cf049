//! Writes a schedule step by step, hands out its scratch memory, and leaves out steps that would do nothing.

use std::ops::Range;

use crate::{Operand, Operator, Place, Region, Schedule, Step};

/// Keeps vectors in scratch memory from straddling more cache lines than they must.
const SCRATCH_ALIGNMENT_BYTES: usize = 16;

pub(crate) struct Builder {
    pub rank: u32,
    pub operator: Operator,
    /// Whether empty transfers are left out, which both ends must agree on.
    skips_empty: bool,
    schedule: Schedule,
    scratch_used_bytes: usize,
    in_flight: bool,
    scratch_in_flight: bool,
}

impl Builder {
    pub fn new(rank: u32, operator: Operator) -> Self {
        Self {
            rank,
            operator,
            skips_empty: false,
            schedule: Schedule::default(),
            scratch_used_bytes: 0,
            in_flight: false,
            scratch_in_flight: false,
        }
    }

    pub fn finish(mut self) -> Schedule {
        self.schedule.steps.pop_if(|step| *step == Step::Wait);
        self.schedule
    }

    /// Runs `write`, leaving out its empty transfers if `skip` is set.
    pub fn skipping_empty(&mut self, skip: bool, write: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.skips_empty, skip);
        write(self);
        self.skips_empty = before;
    }

    pub fn scratch(&mut self, len: usize) -> Region {
        let offset = self.scratch_used_bytes.next_multiple_of(SCRATCH_ALIGNMENT_BYTES);
        self.scratch_used_bytes = offset + len;
        self.schedule.scratch_bytes = self.schedule.scratch_bytes.max(self.scratch_used_bytes);
        Region { place: Place::Scratch, offset, len }
    }

    /// A copy of `from` in scratch memory.
    pub fn saved(&mut self, from: Region) -> Region {
        let copy = self.scratch(from.len);
        self.copy(from, copy);
        copy
    }

    /// Runs `write` and takes back the scratch memory that it used.
    pub fn scoped(&mut self, write: impl FnOnce(&mut Self)) {
        let mark = self.scratch_used_bytes;
        write(self);
        if self.scratch_in_flight && self.scratch_used_bytes > mark {
            self.wait();
        }
        self.scratch_used_bytes = mark;
    }

    /// Runs `write` on successive pieces of `len` bytes, whole elements of about `segment_bytes` each.
    pub fn in_segments(
        &mut self,
        len: usize,
        segment_bytes: usize,
        mut write: impl FnMut(&mut Self, Range<usize>),
    ) {
        for segment in self.cut(len, len.div_ceil(segment_bytes)).windows(2) {
            if segment[0] < segment[1] {
                self.scoped(|b| write(b, segment[0]..segment[1]));
            }
        }
    }

    /// The `parts + 1` offsets that cut `len` bytes into nearly equal runs of whole elements.
    pub fn cut(&self, len: usize, parts: usize) -> Vec<usize> {
        let element_bytes = self.operator.element_bytes;
        let (elements, parts) = (len / element_bytes, parts.max(1));
        (0..=parts)
            .map(|part| (elements / parts * part + part.min(elements % parts)) * element_bytes)
            .collect()
    }

    fn start(&mut self, step: Step, region: Region) {
        if region.len > 0 || !self.skips_empty {
            self.in_flight = true;
            self.scratch_in_flight |= region.place == Place::Scratch;
            self.schedule.steps.push(step);
        }
    }

    pub fn send(&mut self, to: u32, from: Region) {
        self.start(Step::Send { to, from }, from);
    }

    pub fn forward(&mut self, to: u32, from: Region) {
        self.start(Step::Forward { to, from }, from);
    }

    pub fn recv(&mut self, from: u32, into: Region) {
        self.start(Step::Recv { from, into }, into);
    }

    /// Only for an operator that streams.
    pub fn recv_combine(&mut self, from: u32, arrived: Operand, with: Region, into: Region) {
        self.start(Step::RecvCombine { from, arrived, with, into }, into);
        self.scratch_in_flight |= with.place == Place::Scratch;
    }

    /// Combines a message with `with` under any operator, and waits. No send in flight may be reading `into`.
    pub fn absorb(&mut self, from: u32, arrived: Operand, with: Region, into: Region) {
        if self.operator.streams {
            self.recv_combine(from, arrived, with, into);
            self.wait();
        } else {
            self.absorb_after_sends(from, arrived, with, into);
        }
    }

    /// Like [`Self::absorb`], but writes `into` only once every transfer has ended.
    pub fn absorb_after_sends(&mut self, from: u32, arrived: Operand, with: Region, into: Region) {
        self.scoped(|b| {
            let message = b.scratch(into.len);
            b.recv(from, message);
            b.wait();
            match arrived {
                Operand::Left => b.combine(message, with, into),
                Operand::Right => b.combine(with, message, into),
            }
        });
    }

    /// Moves this rank's own block. One that does not fit goes as a message, and so is reported as truncated.
    pub fn copy(&mut self, from: Region, into: Region) {
        if from.len > into.len {
            self.skipping_empty(false, |b| {
                b.recv(b.rank, into);
                b.send(b.rank, from);
                b.wait();
            });
        } else if from.len > 0 && from != into.first(from.len) {
            self.schedule.steps.push(Step::Copy { from, into: into.first(from.len) });
        }
    }

    pub fn combine(&mut self, left: Region, right: Region, into: Region) {
        if into.len > 0 {
            self.schedule.steps.push(Step::Combine { left, right, into });
        }
    }

    pub fn wait(&mut self) {
        if self.in_flight {
            self.schedule.steps.push(Step::Wait);
        }
        (self.in_flight, self.scratch_in_flight) = (false, false);
    }

    pub fn end_if_short(&mut self) {
        self.schedule.steps.push(Step::EndIfShort);
    }
}
