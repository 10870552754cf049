//! Compiled datatype layouts that pack and unpack from any byte.
//!
//! A [`Shape`] says where bytes lie, in the order in which they travel. A [`Layout`] adds an extent, and so
//! describes any number of elements. Both take memory in proportion to their description, never to a count.

mod copy;
mod shape;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::Range;

pub use shape::Shape;
use walk::Visitor;

/// The byte runs of one element in type-map order, and its extent. Element `i` is at `base + i * extent`.
///
/// A position, `at`, counts bytes in the packed stream of repeated elements.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The elements without end: its count is never read.
    stream: Shape,
    size: usize,
    extent: isize,
    /// Where an element starts, if it is one run.
    run_offset: Option<isize>,
}

impl Layout {
    pub fn new(element: Shape, extent: isize) -> Self {
        Self {
            size: element.size(),
            extent,
            run_offset: element.run_offset(),
            stream: element.endless(extent),
        }
    }

    /// The packed bytes of one element.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn extent(&self) -> isize {
        self.extent
    }

    /// Where `count` elements start, if they are one ascending run of bytes.
    #[inline]
    pub fn dense_offset(&self, count: usize) -> Option<isize> {
        if count == 0 || self.size == 0 {
            return Some(0);
        }
        self.run_offset.filter(|_| count == 1 || self.extent == self.size as isize)
    }

    /// Copies `len` bytes of the packed stream, from position `at`, to `out`.
    ///
    /// # Safety
    /// Those bytes of the elements at `base` are readable, and `out` has room for `len` other bytes.
    #[allow(unsafe_code)]
    pub unsafe fn pack(&self, base: *const u8, at: usize, out: *mut u8, len: usize) {
        // SAFETY: the caller vouches for exactly the runs that the walk visits; packing only reads them.
        self.walk(at, len, &mut unsafe { copy::Copier::<true>::new(base.cast_mut(), out) });
    }

    /// Copies `len` bytes from `input` into the elements, from position `at` of the packed stream.
    ///
    /// # Safety
    /// Those bytes of the elements at `base` are writable, and `input` holds `len` other bytes.
    #[allow(unsafe_code)]
    pub unsafe fn unpack(&self, base: *mut u8, at: usize, input: *const u8, len: usize) {
        // SAFETY: the caller vouches for exactly the runs that the walk visits; unpacking only reads `input`.
        self.walk(at, len, &mut unsafe { copy::Copier::<false>::new(base, input.cast_mut()) });
    }

    /// Calls `visit(offset, bytes)` for the runs that hold `len` bytes of the packed stream from position
    /// `at`, in order. Runs that touch are joined.
    pub fn for_each_run(&self, at: usize, len: usize, mut visit: impl FnMut(isize, usize)) {
        let mut joiner = Joiner { open: 0..0, visit: &mut visit };
        self.walk(at, len, &mut joiner);
        joiner.close();
    }

    /// The same runs, unjoined, with evenly spaced ones of one length given all at once.
    pub fn for_each_stride(&self, at: usize, len: usize, mut visit: impl FnMut(Stride)) {
        self.walk(at, len, &mut Strides(&mut visit));
    }

    /// The offset from `base` of the byte at position `at` of the packed stream.
    pub fn offset_of(&self, at: usize) -> isize {
        let mut found = 0;
        self.for_each_run(at, 1, |offset, _| found = offset);
        found
    }

    fn walk(&self, at: usize, len: usize, visitor: &mut impl Visitor) {
        if len > 0 && self.size > 0 {
            walk::walk(&self.stream, 0, at, len, visitor);
        }
    }
}

/// `count` runs of `len` bytes, `step` bytes apart, from `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub offset: isize,
    pub step: isize,
    pub count: usize,
    pub len: usize,
}

struct Strides<'a>(&'a mut dyn FnMut(Stride));

impl Visitor for Strides<'_> {
    fn run(&mut self, offset: isize, len: usize) {
        self.strided(offset, 0, 1, len);
    }

    fn strided(&mut self, offset: isize, step: isize, count: usize, len: usize) {
        (self.0)(Stride { offset, step, count, len });
    }
}

struct Joiner<'a> {
    open: Range<isize>,
    visit: &'a mut dyn FnMut(isize, usize),
}

impl Joiner<'_> {
    fn close(&mut self) {
        if !self.open.is_empty() {
            (self.visit)(self.open.start, self.open.len());
        }
    }
}

impl Visitor for Joiner<'_> {
    fn run(&mut self, offset: isize, len: usize) {
        if offset != self.open.end {
            self.close();
            self.open.start = offset;
        }
        self.open.end = offset.wrapping_add_unsigned(len);
    }
}
