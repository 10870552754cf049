//! The program's memory, seen as a stream of packed bytes.
//!
//! Making a span is the one unsafe step of a transfer: everything that moves bytes through it is safe.
#![allow(unsafe_code)]

mod copy;
mod view;

use std::sync::Arc;
use std::{ptr, slice};

use tutti_layout::Layout;
use tutti_reduce::Kernel;
use tutti_transports::Payload;

pub(crate) use self::view::View;

#[derive(Clone)]
pub struct Span {
    /// The first byte if there is no layout, and otherwise the origin of the first element.
    base: *mut u8,
    len: usize,
    layout: Option<Arc<Layout>>,
    /// Where in the layout's packed stream the span starts.
    start: usize,
}

// SAFETY: whoever makes a span lends the memory to the transfer, on whichever thread that runs.
unsafe impl Send for Span {}
// SAFETY: as above.
unsafe impl Sync for Span {}

impl Default for Span {
    fn default() -> Self {
        Self::empty()
    }
}

impl Span {
    #[inline(always)]
    pub const fn empty() -> Self {
        Self { base: ptr::dangling_mut(), len: 0, layout: None, start: 0 }
    }

    /// # Safety
    /// Until the last operation on this span or a clone of it completes, the bytes stay valid, nothing else
    /// writes to them, and if the operation writes, nothing else reads them. An empty span may be null.
    #[inline(always)]
    pub unsafe fn dense(start: *const u8, bytes: usize) -> Self {
        Self { base: start.cast_mut(), len: bytes, layout: None, start: 0 }
    }

    /// # Safety
    /// As for [`Span::dense`], for the first `bytes` that `layout` selects from elements starting at `base`.
    #[inline]
    pub unsafe fn strided(base: *const u8, bytes: usize, layout: Arc<Layout>) -> Self {
        Self { base: base.cast_mut(), len: bytes, layout: Some(layout), start: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Where the bytes lie, if they are contiguous.
    #[inline(always)]
    pub fn as_dense(&self) -> Option<*mut [u8]> {
        self.layout.is_none().then(|| ptr::slice_from_raw_parts_mut(self.base, self.len))
    }

    /// Lets go of the layout, after which the span must not be used.
    #[inline(always)]
    pub(crate) fn release(&mut self) {
        if self.layout.is_some() {
            *self = Self::empty();
        }
    }

    #[inline(always)]
    pub(crate) fn view(&self) -> View<'_> {
        View { base: self.base, len: self.len, layout: self.layout.as_ref(), start: self.start }
    }

    /// Points a span that is empty or released at the same bytes as `view`.
    #[inline(always)]
    pub(crate) fn set(&mut self, view: View<'_>) {
        (self.base, self.len) = (view.base, view.len);
        if let Some(layout) = view.layout {
            (self.layout, self.start) = (Some(layout.clone()), view.start);
        }
    }

    #[inline(always)]
    pub fn slice(&self, at: usize, len: usize) -> Self {
        self.view().slice(at, len).to_span()
    }

    /// Everything from `at` on.
    #[inline(always)]
    pub fn after(&self, at: usize) -> Self {
        self.slice(at, self.len - at)
    }

    #[inline(always)]
    pub fn read(&self, at: usize, out: &mut [u8]) {
        self.view().read(at, out);
    }

    #[inline(always)]
    pub fn write(&self, at: usize, bytes: &[u8]) {
        self.view().write(at, bytes);
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.view().to_vec()
    }

    /// Copies all of this span to the start of `into`.
    #[inline]
    pub fn copy_into(&self, into: &Span) {
        self.view().copy_into(into.view());
    }

    /// Sets this span to `left` combined with `right`. It may be one of them.
    #[inline]
    pub fn combine(&self, kernel: Kernel, left: &Span, right: &Span) {
        self.view().combine(&kernel, left.view(), right.view());
    }

    /// Cuts the span into whole elements that fit in the nearest cache.
    fn in_pieces(&self, element_bytes: usize, mut each: impl FnMut(usize, usize)) {
        let piece = (16usize << 10).next_multiple_of(element_bytes);
        (0..self.len).step_by(piece).for_each(|at| each(at, piece.min(self.len - at)));
    }

    #[inline(never)]
    fn copy_staged(&self, into: &Span) {
        self.in_pieces(1, |at, len| into.write(at, &self.slice(at, len).to_vec()));
    }

    #[inline(never)]
    fn combine_staged(&self, kernel: &Kernel, left: &Span, right: &Span) {
        self.in_pieces(kernel.element_bytes(), |at, len| {
            let mut result = right.slice(at, len).to_vec();
            kernel.accumulate(&left.slice(at, len).to_vec(), &mut result);
            self.write(at, &result);
        });
    }

    /// As [`Span::combine`], by a function that replaces its right operand with the result.
    pub fn combine_by(&self, function: &dyn Fn(&[u8], &mut [u8]), left: &Span, right: &Span) {
        let copy;
        let left_bytes = match left.as_slice() {
            Some(bytes) if left.base != self.base => bytes,
            _ => {
                copy = left.to_vec();
                &copy
            }
        };
        if self.layout.is_some() || self.len == 0 {
            let mut result = right.to_vec();
            function(left_bytes, &mut result);
            return self.write(0, &result);
        }
        if right.base != self.base {
            right.copy_into(self);
        }
        // SAFETY: the span is contiguous and lent for writing, and `left_bytes` lies elsewhere.
        function(left_bytes, unsafe { slice::from_raw_parts_mut(self.base, self.len) });
    }
}

impl Payload for Span {
    #[inline(always)]
    fn size(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn copy_to(&self, out: &mut [u8]) {
        self.read(0, out);
    }

    #[inline]
    fn as_slice(&self) -> Option<&[u8]> {
        self.view().as_slice()
    }
}

/// Memory of ours that spans can lead to. It stays put when its owner moves.
#[derive(Default)]
pub(crate) struct Storage(Vec<u8>);

const LINE_BYTES: usize = 64;

impl Storage {
    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    /// Room for `bytes` that starts on a cache line, with no particular contents. The owner keeps the storage,
    /// and does not ask again, while the span is in use.
    #[inline]
    pub fn span(&mut self, bytes: usize) -> Span {
        if self.0.capacity() < bytes + LINE_BYTES {
            self.0 = Vec::with_capacity(bytes + LINE_BYTES);
        }
        let start = self.0.as_mut_ptr();
        // SAFETY: the aligned range is inside the allocation, which the owner keeps as said above.
        unsafe { Span::dense(start.wrapping_add(start.addr().wrapping_neg() % LINE_BYTES), bytes) }
    }

    /// Moves the bytes of `span` into new storage, and points `span` there.
    pub fn take_over(span: &mut Span) -> Self {
        let bytes = span.to_vec();
        // SAFETY: the vector's bytes stay put, and the owner keeps them while the span is in use.
        *span = unsafe { Span::dense(bytes.as_ptr(), bytes.len()) };
        Self(bytes)
    }
}
