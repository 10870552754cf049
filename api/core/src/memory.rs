//! `MPI_Alloc_mem`: large blocks come from memory that neighbours can map, and the rest from the C heap.
#![allow(unsafe_code)]

use std::alloc::{Layout, alloc, dealloc};
use std::collections::HashMap;
use std::ptr::NonNull;

use parking_lot::Mutex;

use crate::{Class, Error, Result, Runtime, bail, ensure};

/// Smaller transfers gain nothing from being mapped.
const LEAST_SHARED_BYTES: usize = 16 << 10;
const LEAST_ALIGNMENT: usize = 64;
const PAGE_BYTES: usize = 4096;

/// The layouts of the blocks that are not in the shared heap, by address.
#[derive(Default)]
pub(crate) struct PrivateBlocks(Mutex<HashMap<usize, Layout>>);

impl Runtime {
    /// `alignment` is the program's hint, and is ignored unless it is a power of two.
    pub fn allocate(&self, bytes: i64, alignment: Option<usize>) -> Result<NonNull<u8>> {
        ensure!(bytes >= 0, Arg, "size is {bytes}, and must not be negative");
        let alignment = alignment.filter(|hint| hint.is_power_of_two()).unwrap_or(1).max(LEAST_ALIGNMENT);
        let shareable = bytes as usize >= LEAST_SHARED_BYTES && alignment <= PAGE_BYTES;
        let shared = shareable.then(|| self.process().heap().allocate(bytes as usize)).flatten();
        let private = || {
            let layout = Layout::from_size_align((bytes as usize).max(1), alignment).ok()?;
            // SAFETY: the layout is not empty.
            let block = NonNull::new(unsafe { alloc(layout) })?;
            self.private_blocks.0.lock().insert(block.addr().get(), layout);
            Some(block)
        };
        shared
            .or_else(private)
            .ok_or_else(|| Error::new(Class::NoMem, format_args!("cannot allocate {bytes} bytes")))
    }

    /// # Safety
    /// Nothing uses the block afterwards.
    pub unsafe fn deallocate(&self, block: *mut u8) -> Result<()> {
        let private = self.private_blocks.0.lock().remove(&block.addr());
        match private {
            // SAFETY: `allocate` made this block with this layout, and it was still listed.
            Some(layout) => unsafe { dealloc(block, layout) },
            None if block.is_null() || self.process().heap().free(block) => {}
            None => {
                bail!(Base, "base is {block:p}, which MPI_Alloc_mem did not return or which is already freed")
            }
        }
        Ok(())
    }
}
