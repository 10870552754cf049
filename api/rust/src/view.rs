//! Regularly spaced parts of a slice, which are sent and received in place.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;

use tutti_core::{Result, Span, ensure};
use tutti_layout::Layout;

use crate::buffer::filled;
use crate::{Buffer, BufferMut, Data};

/// Some of a slice's elements, to send. Making one allocates once; it can be used many times.
pub struct View<'a, T>(Span, PhantomData<&'a [T]>);

/// Some of a slice's elements, to send or to receive into.
pub struct ViewMut<'a, T>(Span, PhantomData<&'a mut [T]>);

/// The elements of a nest of axes, each a length and a stride in elements, with the fastest last.
///
/// # Safety
/// All those elements are valid, on the terms of [`Span::dense`].
pub(crate) unsafe fn span_of_axes<T: Data>(
    first: *const T,
    axes: impl DoubleEndedIterator<Item = (usize, isize)>,
) -> Span {
    let size = size_of::<T>() as isize;
    let shape = axes
        .rfold(T::DESCRIPTION.shape(), |inner, (len, stride)| inner.repeated(len, stride.wrapping_mul(size)));
    let (first, bytes) = (first.cast::<u8>(), shape.size());
    // SAFETY: the caller's promise.
    unsafe {
        match shape.run_offset() {
            Some(offset) => Span::dense(first.wrapping_offset(offset), bytes),
            None => Span::strided(first, bytes, Arc::new(Layout::new(shape, 0))),
        }
    }
}

/// # Safety
/// `data` is valid on the terms of [`Span::dense`].
unsafe fn strided<T: Data>(data: *const [T], block: usize, stride: usize) -> Result<Span> {
    ensure!(
        (1..=stride).contains(&block),
        Arg,
        "block is {block}, and must be from 1 to the stride, {stride}"
    );
    let blocks = data.len().checked_sub(block).map_or(0, |spare| spare / stride + 1);
    // SAFETY: the last block ends within the slice.
    Ok(unsafe { span_of_axes(data.cast::<T>(), [(blocks, stride as isize), (block, 1)].into_iter()) })
}

/// # Safety
/// As for [`strided`].
unsafe fn subarray<T: Data>(data: *const [T], shape: &[usize], ranges: &[Range<usize>]) -> Result<Span> {
    let total = shape.iter().try_fold(1usize, |total, &extent| total.checked_mul(extent));
    ensure!(total == Some(data.len()), Arg, "the shape {shape:?} is not that of {} elements", data.len());
    let fits =
        shape.iter().zip(ranges).all(|(&extent, range)| range.start <= range.end && range.end <= extent);
    ensure!(fits, Arg, "the ranges {ranges:?} do not lie within the shape {shape:?}");
    if data.is_empty() {
        return Ok(Span::empty());
    }
    let stride = |axis: usize| shape[axis + 1..].iter().product::<usize>();
    let start = ranges.iter().enumerate().map(|(axis, range)| range.start * stride(axis)).sum();
    let axes = ranges.iter().enumerate().map(|(axis, range)| (range.len(), stride(axis) as isize));
    // SAFETY: every index is within the shape, which is the slice's.
    Ok(unsafe { span_of_axes(data.cast::<T>().wrapping_add(start), axes) })
}

macro_rules! view {
    ($view:ident, $slice:ty) => {
        impl<'a, T: Data> $view<'a, T> {
            /// The first `block` of every `stride` elements. Column `j` of a row-major matrix is
            /// `strided(&matrix[j..], 1, width)`.
            pub fn strided(data: $slice, block: usize, stride: usize) -> Result<Self> {
                // SAFETY: the view borrows the slice.
                unsafe { strided(data, block, stride) }.map(|span| Self(span, PhantomData))
            }

            /// A box within a row-major array of this shape.
            pub fn subarray<const N: usize>(
                data: $slice,
                shape: [usize; N],
                ranges: [Range<usize>; N],
            ) -> Result<Self> {
                // SAFETY: the view borrows the slice.
                unsafe { subarray(data, &shape, &ranges) }.map(|span| Self(span, PhantomData))
            }
        }

        // SAFETY: the span is elements of the borrowed slice.
        unsafe impl<T: Data> Buffer for $view<'_, T> {
            type Item = T;
            type Owned = Vec<T>;

            unsafe fn span(&self) -> Span {
                self.0.clone()
            }

            unsafe fn filled_like(&self, fill: impl FnOnce(Span) -> Result<()>) -> Result<Vec<T>> {
                // SAFETY: the caller's promise.
                unsafe { filled(T::DESCRIPTION.count_in(self.0.len()), fill) }
            }
        }
    };
}

view!(View, &'a [T]);
view!(ViewMut, &'a mut [T]);

// SAFETY: the slice is borrowed mutably.
unsafe impl<T: Data> BufferMut for ViewMut<'_, T> {
    unsafe fn span_mut(&mut self) -> Span {
        self.0.clone()
    }
}
