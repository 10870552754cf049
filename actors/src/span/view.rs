//! A borrowed span. It has no destructor, so on the path of a small message it stays in registers.
#![allow(unsafe_code)]

use std::sync::Arc;
use std::{ptr, slice};

use tutti_layout::Layout;
use tutti_reduce::Kernel;

use super::Span;
use super::copy::{copy, copy_in};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(super) base: *mut u8,
    pub(super) len: usize,
    pub(super) layout: Option<&'a Arc<Layout>>,
    pub(super) start: usize,
}

impl<'a> View<'a> {
    /// For reading only.
    #[inline(always)]
    pub fn of(bytes: &'a [u8]) -> Self {
        Self { base: bytes.as_ptr().cast_mut(), len: bytes.len(), layout: None, start: 0 }
    }

    #[inline(always)]
    pub fn to_span(self) -> Span {
        Span { base: self.base, len: self.len, layout: self.layout.cloned(), start: self.start }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn as_slice(self) -> Option<&'a [u8]> {
        let start = if self.len == 0 { ptr::dangling() } else { self.base.cast_const() };
        // SAFETY: the bytes are contiguous, and the span's maker promised that nothing else writes to them.
        self.layout.is_none().then(|| unsafe { slice::from_raw_parts(start, self.len) })
    }

    #[inline(always)]
    fn check(self, at: usize, len: usize) {
        assert!(at <= self.len && len <= self.len - at, "a range outside its buffer");
    }

    #[inline(always)]
    pub fn slice(self, at: usize, len: usize) -> Self {
        self.check(at, len);
        let base = if self.layout.is_none() { self.base.wrapping_add(at) } else { self.base };
        Self { base, len, layout: self.layout, start: self.start + at }
    }

    #[inline(always)]
    pub fn read(self, at: usize, out: &mut [u8]) {
        // SAFETY: `out` is ours to write.
        unsafe { self.read_raw(at, out.as_mut_ptr(), out.len()) }
    }

    /// # Safety
    /// `out` is valid for `len` bytes of writing.
    #[inline(always)]
    unsafe fn read_raw(self, at: usize, out: *mut u8, len: usize) {
        self.check(at, len);
        // SAFETY: the range is inside the span, whose maker vouched for it.
        unsafe {
            match self.layout {
                None => copy(self.base.wrapping_add(at), out, len),
                Some(layout) => layout.pack(self.base, self.start + at, out, len),
            }
        }
    }

    #[inline(always)]
    pub fn write(self, at: usize, bytes: &[u8]) {
        self.check(at, bytes.len());
        // SAFETY: the range is inside the span, whose maker vouched for it.
        unsafe {
            match self.layout {
                None => copy_in(bytes.as_ptr(), self.base.wrapping_add(at), bytes.len(), self.len),
                Some(layout) => layout.unpack(self.base, self.start + at, bytes.as_ptr(), bytes.len()),
            }
        }
    }

    pub fn to_vec(self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.len);
        // SAFETY: the vector has room for the bytes, and they are written before it is told so.
        unsafe {
            self.read_raw(0, bytes.as_mut_ptr(), self.len);
            bytes.set_len(self.len);
        }
        bytes
    }

    #[inline(always)]
    pub fn copy_into(self, into: View<'_>) {
        into.check(0, self.len);
        if into.layout.is_none() {
            // SAFETY: `into` is that many contiguous bytes, lent for writing.
            return unsafe { self.read_raw(0, into.base, self.len) };
        }
        match self.as_slice() {
            Some(bytes) => into.write(0, bytes),
            None => self.to_span().copy_staged(&into.to_span()),
        }
    }

    #[inline(always)]
    pub fn combine(self, kernel: &Kernel, left: View<'_>, right: View<'_>) {
        assert!(left.len == self.len && right.len == self.len, "operands of different sizes");
        if self.layout.is_some() || left.layout.is_some() || right.layout.is_some() {
            return self.to_span().combine_staged(kernel, &left.to_span(), &right.to_span());
        }
        // SAFETY: the three are contiguous, equally long, and vouched for by their makers.
        unsafe { kernel.apply(left.base, right.base, self.base, self.len) }
    }
}
