//! Memory that transfers can use without a copy.
#![allow(unsafe_code)]

use tutti_core::Info;

use crate::prelude::*;
use crate::process::runtime;

pub fn alloc_mem(size: i64, info: Option<&Info>, baseptr: Out<usize>) -> Result<()> {
    let alignment = info.and_then(|info| info.get("mpi_minimum_memory_alignment")?.trim().parse().ok());
    baseptr.give(runtime()?.allocate(size, alignment)?.expose_provenance())
}

pub fn free_mem(base: Buffer) -> Result<()> {
    // SAFETY: the program promises not to use the block again.
    unsafe { runtime()?.deallocate(base.base()?) }
}
