//! The memory that calls read and fill, and the ways to hold it while an operation is in flight.
#![allow(unsafe_code)]

use std::sync::Arc;

use tutti_core::{Result, Span};

use crate::{Data, Status};

/// Elements that can be sent: one [`Data`] value, a slice, a `Vec`, a [`View`](crate::View), a
/// [`SharedBuffer`](crate::SharedBuffer) or, with the `ndarray` feature, an array.
///
/// # Safety
/// Only this crate implements this.
pub unsafe trait Buffer {
    /// The type of the elements.
    type Item: Data;
    /// What a reduction of this buffer returns: a value for a value, and a `Vec` for a slice.
    type Owned;

    /// # Safety
    /// The span is only read, and only while `self` could still be borrowed.
    #[doc(hidden)]
    unsafe fn span(&self) -> Span;

    /// As many elements, as `fill` writes them.
    ///
    /// # Safety
    /// `fill` is done with the span when it returns, and if it succeeds leaves valid values there.
    #[doc(hidden)]
    unsafe fn filled_like(&self, fill: impl FnOnce(Span) -> Result<()>) -> Result<Self::Owned>;
}

/// Elements that can be received into.
///
/// # Safety
/// Only this crate implements this.
pub unsafe trait BufferMut: Buffer {
    /// # Safety
    /// The span is used only while `self` could still be borrowed, and is validated before that ends.
    #[doc(hidden)]
    unsafe fn span_mut(&mut self) -> Span;
}

/// `len` elements, as `fill` writes them. Bytes that it leaves alone are zero.
///
/// # Safety
/// As for [`Buffer::filled_like`].
pub(crate) unsafe fn filled<T: Data>(len: usize, fill: impl FnOnce(Span) -> Result<()>) -> Result<Vec<T>> {
    let mut elements = Box::<[T]>::new_zeroed_slice(len);
    // SAFETY: the box holds `len` elements, which `fill` has left valid if it succeeds.
    unsafe {
        fill(T::DESCRIPTION.span(elements.as_mut_ptr().cast(), len))?;
        Ok(elements.assume_init().into_vec())
    }
}

// SAFETY: a value is a whole number of its items.
unsafe impl<T: Data> Buffer for T {
    type Item = T::Item;
    type Owned = T;

    #[inline(always)]
    unsafe fn span(&self) -> Span {
        // SAFETY: the caller's promise.
        unsafe { T::DESCRIPTION.span(std::ptr::from_ref(self).cast(), 1) }
    }

    #[inline(always)]
    unsafe fn filled_like(&self, fill: impl FnOnce(Span) -> Result<()>) -> Result<T> {
        let mut value = std::mem::MaybeUninit::new(*self);
        // SAFETY: the caller's promise.
        unsafe { fill(T::DESCRIPTION.span(value.as_mut_ptr().cast(), 1)).map(|()| value.assume_init()) }
    }
}

// SAFETY: as above.
unsafe impl<T: Data> BufferMut for T {
    #[inline(always)]
    unsafe fn span_mut(&mut self) -> Span {
        // SAFETY: the caller's promise.
        unsafe { T::DESCRIPTION.span(std::ptr::from_mut(self).cast(), 1) }
    }
}

/// For types that give the address and the number of their contiguous elements.
macro_rules! contiguous {
    ($($container:ty),*) => {$(
        // SAFETY: the span is the container's elements.
        unsafe impl<T: Data> Buffer for $container {
            type Item = T;
            type Owned = Vec<T>;

            #[inline(always)]
            unsafe fn span(&self) -> Span {
                // SAFETY: the caller's promise.
                unsafe { T::DESCRIPTION.span(self.as_ptr().cast(), self.len()) }
            }

            unsafe fn filled_like(&self, fill: impl FnOnce(Span) -> Result<()>) -> Result<Vec<T>> {
                // SAFETY: the caller's promise.
                unsafe { filled(self.len(), fill) }
            }
        }

        // SAFETY: as above.
        unsafe impl<T: Data> BufferMut for $container {
            #[inline(always)]
            unsafe fn span_mut(&mut self) -> Span {
                let len = self.len();
                // SAFETY: the caller's promise.
                unsafe { T::DESCRIPTION.span(self.as_mut_ptr().cast(), len) }
            }
        }
    )*};
}
contiguous!([T], Vec<T>, crate::SharedBuffer<T>);

/// A buffer's owner, or a reference to it: a `Vec`, an `Arc<[T]>`, a [`SharedBuffer`](crate::SharedBuffer), an
/// `ndarray::Array`, `&B` or `&mut B`.
///
/// # Safety
/// The elements stay where they are when the holder moves or is forgotten.
pub unsafe trait Holder {
    /// What it holds.
    type Buffer: Buffer + ?Sized;

    #[doc(hidden)]
    fn buffer(&self) -> &Self::Buffer;
}

/// A [`Holder`] that can be received into.
pub trait HolderMut: Holder<Buffer: BufferMut> {
    #[doc(hidden)]
    fn buffer_mut(&mut self) -> &mut Self::Buffer;
}

macro_rules! holders {
    ($([$($parameters:tt)*] $holder:ty => $buffer:ty $(, $mutable:ident)?;)*) => {$(
        // SAFETY: the elements are behind a pointer.
        unsafe impl<$($parameters)*> $crate::Holder for $holder {
            type Buffer = $buffer;

            #[inline(always)]
            fn buffer(&self) -> &$buffer {
                self
            }
        }
        $crate::buffer::holders!(@[$($parameters)*] $holder => $buffer $(, $mutable)?);
    )*};
    (@[$($parameters:tt)*] $holder:ty => $buffer:ty) => {};
    (@[$($parameters:tt)*] $holder:ty => $buffer:ty, mutable) => {
        impl<$($parameters)*> $crate::HolderMut for $holder {
            #[inline(always)]
            fn buffer_mut(&mut self) -> &mut $buffer {
                self
            }
        }
    };
}
pub(crate) use holders;

holders! {
    [B: Buffer + ?Sized] &B => B;
    [B: BufferMut + ?Sized] &mut B => B, mutable;
    [T: Data] Arc<[T]> => [T];
    [T: Data] Vec<T> => Self, mutable;
    [T: Data] crate::SharedBuffer<T> => Self, mutable;
}

/// The buffers of a call that only borrows them, which is what a [`Scope`](crate::Scope) can start.
///
/// # Safety
/// The type owns no buffer.
pub unsafe trait Borrowed {}

// SAFETY: it is a reference.
unsafe impl<B: ?Sized> Borrowed for &B {}
// SAFETY: it is a reference.
unsafe impl<B: ?Sized> Borrowed for &mut B {}
// SAFETY: it is no buffer.
unsafe impl Borrowed for () {}
// SAFETY: it is no buffer.
unsafe impl Borrowed for Status {}
// SAFETY: neither part owns one.
unsafe impl<A: Borrowed, B: Borrowed> Borrowed for (A, B) {}
