//! `ndarray`'s arrays and views as buffers. Elements travel in logical order, whatever the strides.
#![allow(unsafe_code)]

use ndarray::{Array, ArrayBase, DataMut, Dimension};
use tutti_core::{Result, Span};

use crate::buffer::{filled, holders};
use crate::view::span_of_axes;
use crate::{Buffer, BufferMut, Data};

fn axes<'a>(
    shape: &'a [usize],
    strides: &'a [isize],
) -> impl DoubleEndedIterator<Item = (usize, isize)> + 'a {
    shape.iter().copied().zip(strides.iter().copied())
}

// SAFETY: the shape and the strides lead to the array's own elements.
unsafe impl<T: Data, S: ndarray::Data<Elem = T>, D: Dimension> Buffer for ArrayBase<S, D, T> {
    type Item = T;
    type Owned = Array<T, D>;

    unsafe fn span(&self) -> Span {
        // SAFETY: the caller's promise.
        unsafe { span_of_axes(self.as_ptr(), axes(self.shape(), self.strides())) }
    }

    unsafe fn filled_like(&self, fill: impl FnOnce(Span) -> Result<()>) -> Result<Array<T, D>> {
        // SAFETY: the caller's promise.
        let elements = unsafe { filled(self.len(), fill) }?;
        Ok(Array::from_shape_vec(self.raw_dim(), elements).expect("as many elements as the shape has"))
    }
}

// SAFETY: as above.
unsafe impl<T: Data, S: DataMut<Elem = T>, D: Dimension> BufferMut for ArrayBase<S, D, T> {
    unsafe fn span_mut(&mut self) -> Span {
        // First, since it unshares a shared array, which may change the strides.
        let first = self.as_mut_ptr();
        // SAFETY: the caller's promise.
        unsafe { span_of_axes(first, axes(self.shape(), self.strides())) }
    }
}

holders! { [T: Data, D: Dimension] Array<T, D> => Self, mutable; }
