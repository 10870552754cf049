//! The mapping that a host's ranks share. It has no name, so nothing can collide with it or outlive it.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::sync::atomic::{AtomicU64, Ordering};

use memmap2::{Advice, MmapOptions, MmapRaw};
use rustix::fs::{FallocateFlags, fallocate};
use rustix::process::{Resource, getrlimit};

use super::desk::Desk;
use super::ring::Ring;
use super::{Geometry, Local, MAX_LOCAL_RANKS};

pub struct Segment {
    map: MmapRaw,
    geometry: Geometry,
    file: Option<File>,
}

impl Segment {
    /// Maps the memory file that the host's ranks share, growing it if this rank is the first.
    pub fn shared(memory: OwnedFd, geometry: Geometry) -> io::Result<Self> {
        let file = File::from(memory);
        grow(&file, geometry.total_bytes() as u64)?;
        let map = MmapOptions::new().len(geometry.total_bytes()).map_raw(&file)?;
        // A forked child must not write to the rings, and a core dump would touch every page.
        map.advise(Advice::DontFork)?;
        map.advise(Advice::DontDump)?;
        Self::new(map, geometry, Some(file))
    }

    /// A segment for ranks that all live in this process: a lone rank, or simulated ones.
    pub fn private(geometry: Geometry) -> io::Result<Self> {
        Self::new(MmapOptions::new().len(geometry.total_bytes()).map_anon()?.into(), geometry, None)
    }

    fn new(map: MmapRaw, geometry: Geometry, file: Option<File>) -> io::Result<Self> {
        let ranks = geometry.ranks;
        if ranks > MAX_LOCAL_RANKS {
            let cause = format!("{ranks} ranks on one host, where the limit is {MAX_LOCAL_RANKS}");
            return Err(io::Error::other(cause));
        }
        Ok(Self { map, geometry, file })
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(super) fn base(&self) -> *mut u8 {
        self.map.as_mut_ptr()
    }

    pub(super) fn file(&self) -> Option<&File> {
        self.file.as_ref()
    }

    pub(super) fn desk(&self, rank: Local) -> &Desk {
        assert!(rank.index() < self.geometry.ranks);
        // SAFETY: the desk lies inside the mapping, aligned, and is all atomics, for which zero is valid.
        unsafe { &*self.base().add(self.geometry.desk_at(rank)).cast() }
    }

    #[inline]
    pub(super) fn block_is_taken(&self, block: u32) -> &crate::sync::AtomicU32 {
        assert!((block as usize) < self.geometry.ranks * self.geometry.blocks);
        // SAFETY: the flag lies inside the mapping, aligned, and is only ever used atomically.
        unsafe { &*self.base().add(self.geometry.flag_at(block as usize)).cast() }
    }

    pub(super) fn ring(&self, from: Local, to: Local) -> Ring {
        assert!(from.index().max(to.index()) < self.geometry.ranks);
        // SAFETY: the pair lies inside the mapping, which the ring's holders keep alive through `Presence`.
        unsafe { Ring::at(self.base().add(self.geometry.pair_at(from, to)), self.geometry.cells) }
    }

    /// Reserves a stretch of the file beyond the rings for this rank alone, and returns where it starts.
    pub(super) fn reserve(&self, bytes: u64) -> io::Result<u64> {
        let file = self.file().ok_or(io::ErrorKind::Unsupported)?;
        // SAFETY: the segment's first word is this counter, which is only ever used atomically.
        let reserved = unsafe { AtomicU64::from_ptr(self.base().cast()) };
        let start = self.geometry.total_bytes() as u64 + reserved.fetch_add(bytes, Ordering::Relaxed);
        grow(file, start + bytes)?;
        Ok(start)
    }
}

/// Unlike truncation, allocating the last byte can never shrink what another rank has grown.
fn grow(file: &File, bytes: u64) -> io::Result<()> {
    // Past this limit the kernel would answer with a fatal signal.
    if let Some(limit) = getrlimit(Resource::Fsize).current.filter(|&limit| limit < bytes) {
        let cause = format!("it needs {bytes} bytes, and the file size limit (ulimit -f) is {limit}");
        return Err(io::Error::other(cause));
    }
    Ok(rustix::io::retry_on_intr(|| fallocate(file, FallocateFlags::empty(), bytes - 1, 1))?)
}
