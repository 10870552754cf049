//! The registered buffers through which frames are copied. All peers share them, so they do not grow with the job.
//!
//! A send slot is free, or belongs to one work request. A receive slot is posted, or holds one frame.

use std::sync::{Arc, Mutex};
use std::{io, ptr};

use bytes::{Bytes, BytesMut};
use memmap2::{Advice, MmapOptions, MmapRaw};

use super::abi::{Access, Segment};
use super::device::{Device, Region};
use crate::Head;

pub(super) const HEAD_BYTES: usize = size_of::<Head>();
/// The head's room in a slot, which keeps slots on cache lines.
const MARGIN_BYTES: usize = 64;
/// The least limit on locked memory under which the device is used.
const LEAST_LOCKED_BYTES: u64 = 64 << 10;
const MOST_POOL_BYTES: usize = 4 << 20;
/// A payload up to this is copied out of its slot, which costs less than lending the slot.
const COPIED_BYTES: usize = 1 << 10;
/// Marks the id of a receive, whose other bits are its slot.
pub(super) const RECEIVE: u64 = 1 << 63;

#[derive(Clone, Copy, Debug)]
pub(super) struct Geometry {
    pub payload_bytes: usize,
    pub receives: u32,
    pub sends: u32,
}

impl Geometry {
    /// Takes at most half of the limit, and leaves the rest to the queues and the program's own buffers.
    pub fn within(locked_bytes: Option<u64>) -> Result<Self, String> {
        let limit = locked_bytes.unwrap_or(u64::MAX);
        if limit < LEAST_LOCKED_BYTES {
            return Err(format!(
                "locked memory (ulimit -l) is limited to {} KiB, and RDMA needs {} KiB",
                limit >> 10,
                LEAST_LOCKED_BYTES >> 10
            ));
        }
        let bytes = (limit / 2).min(MOST_POOL_BYTES as u64) as usize;
        let payload_bytes = (1 << (bytes / 64).ilog2()).clamp(1 << 10, 16 << 10);
        let slots = (bytes / (payload_bytes + MARGIN_BYTES)) as u32;
        Ok(Self { payload_bytes, receives: slots - slots / 3, sends: slots / 3 })
    }

    fn slot_bytes(self) -> usize {
        self.payload_bytes + MARGIN_BYTES
    }
}

/// Outlives the pool if a frame does.
struct Memory {
    map: MmapRaw,
    /// Receive slots whose frames have been dropped.
    returned: Mutex<Vec<u32>>,
}

pub(super) struct Pool {
    region: Region,
    memory: Arc<Memory>,
    pub device: Arc<Device>,
    pub geometry: Geometry,
    pub free_sends: Vec<u32>,
    /// Receive slots that frames hold.
    pub lent: usize,
    copies: BytesMut,
}

/// The payload of a frame, where the device put it.
struct Loan {
    memory: Arc<Memory>,
    slot: u32,
    payload: (usize, usize),
}

impl AsRef<[u8]> for Loan {
    fn as_ref(&self) -> &[u8] {
        let (offset, bytes) = self.payload;
        // SAFETY: the slot lies in the map, and is not posted again until this is dropped.
        unsafe { std::slice::from_raw_parts(self.memory.map.as_ptr().add(offset), bytes) }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.memory.returned.lock().expect("no holder panics").push(self.slot);
    }
}

impl Pool {
    pub fn new(device: Arc<Device>, geometry: Geometry) -> io::Result<Self> {
        let slots = geometry.receives + geometry.sends;
        let map = MmapRaw::from(MmapOptions::new().len(slots as usize * geometry.slot_bytes()).map_anon()?);
        map.advise(Advice::DontFork)?;
        let pool = Self {
            region: device.register(ptr::slice_from_raw_parts(map.as_ptr(), map.len()), Access::Local)?,
            memory: Arc::new(Memory { map, returned: Mutex::default() }),
            device,
            geometry,
            free_sends: (geometry.receives..slots).collect(),
            lent: 0,
            copies: BytesMut::new(),
        };
        (0..geometry.receives).try_for_each(|slot| pool.post(slot))?;
        Ok(pool)
    }

    fn offset(&self, slot: u32) -> usize {
        slot as usize * self.geometry.slot_bytes()
    }

    fn segment(&self, slot: u32, bytes: usize) -> Segment {
        let address = (self.memory.map.as_ptr().addr() + self.offset(slot)) as u64;
        Segment { address, bytes: bytes as u32, key: self.region.keys.local }
    }

    /// Gives a receive slot to the device.
    pub fn post(&self, slot: u32) -> io::Result<()> {
        let segment = self.segment(slot, HEAD_BYTES + self.geometry.payload_bytes);
        // SAFETY: nothing looks at the slot until it completes, and pairs go before the pool.
        unsafe { self.device.receive(RECEIVE | u64::from(slot), segment) }
    }

    /// Takes a send slot, and has `bytes` of it filled.
    pub fn fill(&mut self, bytes: usize, fill: impl FnOnce(&mut [u8])) -> Option<(u32, Segment)> {
        assert!(bytes <= self.geometry.slot_bytes());
        let slot = self.free_sends.pop()?;
        // SAFETY: the slot lies in the map, and was free.
        fill(unsafe {
            std::slice::from_raw_parts_mut(self.memory.map.as_mut_ptr().add(self.offset(slot)), bytes)
        });
        Some((slot, self.segment(slot, bytes)))
    }

    /// The frame of `bytes` that has completed in a receive slot.
    pub fn take(&mut self, slot: u32, bytes: usize) -> io::Result<(Head, Bytes)> {
        assert!((HEAD_BYTES..=self.geometry.slot_bytes()).contains(&bytes), "a frame has a head, and fits");
        let offset = self.offset(slot);
        // SAFETY: the slot lies in the map, and the device has finished with it.
        let frame = unsafe { std::slice::from_raw_parts(self.memory.map.as_ptr().add(offset), bytes) };
        let (head, payload) = (bytemuck::pod_read_unaligned(&frame[..HEAD_BYTES]), &frame[HEAD_BYTES..]);
        if payload.len() > COPIED_BYTES {
            self.lent += 1;
            let payload = (offset + HEAD_BYTES, payload.len());
            return Ok((head, Bytes::from_owner(Loan { memory: self.memory.clone(), slot, payload })));
        }
        self.copies.extend_from_slice(payload);
        self.post(slot)?;
        Ok((head, self.copies.split().freeze()))
    }

    /// Posts the slots of frames that have been dropped.
    pub fn collect(&mut self) -> io::Result<()> {
        while self.lent > 0 {
            let Some(slot) = self.memory.returned.lock().expect("no holder panics").pop() else { break };
            self.lent -= 1;
            self.post(slot)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_pool_takes_half_the_limit_at_most_and_has_room_for_credits(kib in 0..20_000_u64) {
            let Ok(geometry) = Geometry::within(Some(kib << 10)) else {
                prop_assert!(kib < 64);
                return Ok(());
            };
            let bytes = (geometry.receives + geometry.sends) as usize * geometry.slot_bytes();
            prop_assert!(bytes as u64 <= kib << 9 && geometry.sends >= 8);
            prop_assert!(geometry.payload_bytes.is_multiple_of(crate::GRAIN_BYTES));
        }
    }
}
