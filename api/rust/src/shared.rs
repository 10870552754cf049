//! Buffers in memory that the ranks of a host can map.
#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::sync::Arc;

use tutti_core::Runtime;

use crate::{Communicator, Data, Result};

/// A slice in memory that the other ranks of this host can map, so that a large message is copied once and not
/// twice. It falls back to the ordinary heap when it is small, or when there is no such memory.
pub struct SharedBuffer<T> {
    elements: NonNull<[T]>,
    runtime: Arc<Runtime>,
}

// SAFETY: it owns its elements, as a `Box<[T]>` does.
unsafe impl<T: Send> Send for SharedBuffer<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for SharedBuffer<T> {}

impl Communicator {
    /// A [`SharedBuffer`] of `len` copies of `value`. Local.
    pub fn allocate<T: Data>(&self, value: T, len: usize) -> Result<SharedBuffer<T>> {
        let bytes = i64::try_from(size_of::<T>().saturating_mul(len)).unwrap_or(i64::MAX);
        let first = self.runtime().allocate(bytes, Some(align_of::<T>()))?.cast::<T>();
        // SAFETY: the block is aligned and has room for `len` elements.
        (0..len).for_each(|index| unsafe { first.add(index).write(value) });
        Ok(SharedBuffer {
            elements: NonNull::slice_from_raw_parts(first, len),
            runtime: self.core.runtime().clone(),
        })
    }
}

impl<T> Deref for SharedBuffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the elements are ours and initialised, and the runtime keeps them mapped.
        unsafe { self.elements.as_ref() }
    }
}

impl<T> DerefMut for SharedBuffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`.
        unsafe { self.elements.as_mut() }
    }
}

impl<T> Drop for SharedBuffer<T> {
    fn drop(&mut self) {
        // SAFETY: an operation in flight would own or borrow this buffer.
        unsafe { self.runtime.deallocate(self.elements.as_ptr().cast()) }.expect("the runtime allocated it");
    }
}
