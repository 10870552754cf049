//! The language of schedules: what one rank does for one collective call.
//!
//! A schedule names no address and no datatype, only ranges of packed bytes, so it can be kept and run
//! again on other buffers.

use std::ops::Range;

/// A run of packed bytes that a schedule can address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// The call's nth buffer.
    Buffer(u32),
    /// Memory that lives as long as the call.
    Scratch,
}

/// A range of the packed bytes of a [`Place`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub place: Place,
    pub offset: usize,
    pub len: usize,
}

impl Region {
    /// What stands for a buffer that this rank does not use, and for the payload of a signal.
    pub(crate) const EMPTY: Self = Self { place: Place::Scratch, offset: 0, len: 0 };

    pub(crate) fn slice(self, range: Range<usize>) -> Self {
        debug_assert!(range.end <= self.len, "{range:?} is outside {self:?}");
        Self { place: self.place, offset: self.offset + range.start, len: range.len() }
    }

    /// At most the first `len` bytes.
    pub(crate) fn first(self, len: usize) -> Self {
        self.slice(0..len.min(self.len))
    }

    /// The `index`th of the blocks of `len` bytes that fill the region.
    pub(crate) fn block(self, index: usize, len: usize) -> Self {
        self.slice(index * len..(index + 1) * len)
    }
}

/// Which side of a reduction operator something stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Left,
    Right,
}

/// Steps start in order. Transfers run on until the next [`Step::Wait`] or the end of the schedule;
/// local steps finish before the next step starts. Messages between two ranks match in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Send {
        to: u32,
        from: Region,
    },
    /// A send cut to the length of the last message received, so that a broadcast passes on what the root
    /// sent even where this rank's count is larger.
    Forward {
        to: u32,
        from: Region,
    },
    /// A shorter message is accepted; a longer one is a truncation error.
    Recv {
        from: u32,
        into: Region,
    },
    /// Combines a message with `with` as it arrives. `into` is `with` or does not overlap it.
    /// Only for built-in kernels whose element size is a power of two.
    RecvCombine {
        from: u32,
        arrived: Operand,
        with: Region,
        into: Region,
    },
    Copy {
        from: Region,
        into: Region,
    },
    /// `into` is one of the operands or overlaps neither.
    Combine {
        left: Region,
        right: Region,
        into: Region,
    },
    /// Waits for every transfer started so far.
    Wait,
    /// Skips the remaining steps if the last message received was shorter than its region, which is how a
    /// pipelined broadcast learns where the root's data ends.
    EndIfShort,
}

/// One rank's part in one collective call.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    pub steps: Vec<Step>,
    pub scratch_bytes: usize,
}
