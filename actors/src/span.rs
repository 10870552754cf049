//! The program's memory, seen as a stream of packed bytes.
//!
//! Making a span is the one unsafe step of a transfer: everything that moves bytes through it is safe.
#![allow(unsafe_code)]

use std::sync::Arc;
use std::{ptr, slice};

use tutti_layout::Layout;
use tutti_reduce::Kernel;
use tutti_transports::Payload;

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
    fn check(&self, at: usize, len: usize) {
        assert!(at <= self.len && len <= self.len - at, "a range outside its buffer");
    }

    #[inline(always)]
    pub fn slice(&self, at: usize, len: usize) -> Self {
        self.check(at, len);
        match &self.layout {
            None => Self { base: self.base.wrapping_add(at), len, layout: None, start: 0 },
            Some(layout) => {
                Self { base: self.base, len, layout: Some(layout.clone()), start: self.start + at }
            }
        }
    }

    /// Everything from `at` on.
    #[inline(always)]
    pub fn after(&self, at: usize) -> Self {
        self.slice(at, self.len - at)
    }

    #[inline(always)]
    pub fn read(&self, at: usize, out: &mut [u8]) {
        // SAFETY: `out` is ours to write.
        unsafe { self.read_raw(at, out.as_mut_ptr(), out.len()) }
    }

    /// # Safety
    /// `out` is valid for `len` bytes of writing.
    #[inline(always)]
    unsafe fn read_raw(&self, at: usize, out: *mut u8, len: usize) {
        self.check(at, len);
        // SAFETY: the range is inside the span, whose maker vouched for it.
        unsafe {
            match &self.layout {
                None => copy(self.base.wrapping_add(at), out, len),
                Some(layout) => layout.pack(self.base, self.start + at, out, len),
            }
        }
    }

    #[inline(always)]
    pub fn write(&self, at: usize, bytes: &[u8]) {
        self.check(at, bytes.len());
        // SAFETY: the range is inside the span, whose maker vouched for it.
        unsafe {
            match &self.layout {
                None => copy(bytes.as_ptr(), self.base.wrapping_add(at), bytes.len()),
                Some(layout) => layout.unpack(self.base, self.start + at, bytes.as_ptr(), bytes.len()),
            }
        }
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.len);
        // SAFETY: the vector has room for the bytes, and they are written before it is told so.
        unsafe {
            self.read_raw(0, bytes.as_mut_ptr(), self.len);
            bytes.set_len(self.len);
        }
        bytes
    }

    /// Copies all of this span to the start of `into`.
    #[inline]
    pub fn copy_into(&self, into: &Span) {
        into.check(0, self.len);
        if into.layout.is_none() {
            // SAFETY: `into` is that many contiguous bytes, lent for writing.
            return unsafe { self.read_raw(0, into.base, self.len) };
        }
        match self.as_slice() {
            Some(bytes) => into.write(0, bytes),
            None => self.in_pieces(1, |at, len| into.write(at, &self.slice(at, len).to_vec())),
        }
    }

    /// Cuts the span into whole elements that fit in the nearest cache.
    fn in_pieces(&self, element_bytes: usize, mut each: impl FnMut(usize, usize)) {
        let piece = (16usize << 10).next_multiple_of(element_bytes);
        (0..self.len).step_by(piece).for_each(|at| each(at, piece.min(self.len - at)));
    }

    /// Sets this span to `left` combined with `right`. It may be one of them.
    #[inline(always)]
    pub fn combine(&self, kernel: Kernel, left: &Span, right: &Span) {
        assert!(left.len == self.len && right.len == self.len, "operands of different sizes");
        if self.layout.is_some() || left.layout.is_some() || right.layout.is_some() {
            return self.combine_staged(kernel, left, right);
        }
        // SAFETY: the three are contiguous, equally long, and vouched for by their makers.
        unsafe { kernel.apply(left.base, right.base, self.base, self.len) }
    }

    #[inline(never)]
    fn combine_staged(&self, kernel: Kernel, left: &Span, right: &Span) {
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

    /// Lends `bytes` to `task` as a span that is only read.
    #[inline(always)]
    pub(crate) fn lending<T>(bytes: &[u8], task: impl FnOnce(&Span) -> T) -> T {
        // SAFETY: callers in this crate neither write through the span nor keep it.
        task(&unsafe { Span::dense(bytes.as_ptr(), bytes.len()) })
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
        let start = if self.len == 0 { ptr::dangling() } else { self.base.cast_const() };
        // SAFETY: the span is contiguous, and its maker promised that nothing else writes to it.
        self.layout.is_none().then(|| unsafe { slice::from_raw_parts(start, self.len) })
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

/// A call to `memmove` costs more than the rest of a small message's copy.
///
/// # Safety
/// As for [`ptr::copy`], except that both may be null if `len` is zero.
#[inline(always)]
unsafe fn copy(from: *const u8, to: *mut u8, len: usize) {
    /// Copies between one and two `T`s as two that may overlap.
    #[inline(always)]
    unsafe fn ends<T>(from: *const u8, to: *mut u8, len: usize) {
        type Bits<T> = std::mem::MaybeUninit<T>;
        let last = len - size_of::<T>();
        // SAFETY: both `T`s lie within the `len` bytes.
        unsafe {
            let (head, tail) =
                (from.cast::<Bits<T>>().read_unaligned(), from.add(last).cast::<Bits<T>>().read_unaligned());
            to.cast::<Bits<T>>().write_unaligned(head);
            to.add(last).cast::<Bits<T>>().write_unaligned(tail);
        }
    }
    // SAFETY: each arm touches only the `len` bytes.
    unsafe {
        match len {
            8..=16 => ends::<u64>(from, to, len),
            33.. => ptr::copy(from, to, len),
            17..=32 => ends::<u128>(from, to, len),
            4..=7 => ends::<u32>(from, to, len),
            2..=3 => ends::<u16>(from, to, len),
            1 => ends::<u8>(from, to, len),
            0 => {}
        }
    }
}
