//! The objects of one kind, by handle. Looking one up takes no lock and writes nothing; adding and removing
//! take a lock. A slot never moves, and remembers its whole handle, so garbage and freed handles find nothing.
//!
//! A handle that we hand out has the top two bits set, then 4 bits of kind, 4 of generation and 22 of index.
#![allow(unsafe_code)]

use std::cell::UnsafeCell;
use std::collections::{BTreeMap, VecDeque};
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU32};

use parking_lot::Mutex;

use crate::handle::Kind;

const FIRST_DYNAMIC: u32 = 0xc000_0000;
const KIND_SHIFT: u32 = 26;
const GENERATIONS: u32 = 0xf << INDEX_BITS;
const INDEX_BITS: u32 = 22;
const INDICES: u32 = (1 << INDEX_BITS) - 1;
const CHUNK_SLOTS: usize = 256;
const CHUNKS: usize = (1 << INDEX_BITS) / CHUNK_SLOTS;
/// A freed slot waits behind this many others, so that a stale handle stays detectable for long.
const RESTING_SLOTS: usize = 64;

struct Slot<T> {
    /// The complement of the handle, so that zero means empty.
    key: AtomicU32,
    object: UnsafeCell<MaybeUninit<T>>,
}

impl<T> Slot<T> {
    const fn empty() -> Self {
        Self { key: AtomicU32::new(0), object: UnsafeCell::new(MaybeUninit::uninit()) }
    }

    #[inline(always)]
    fn object_of(&self, handle: u32) -> Option<&T> {
        let is_its = self.key.load(Acquire) == !handle && handle != u32::MAX;
        // SAFETY: the key is not zero, so the slot is full, and this Acquire pairs with the Release in `fill`.
        // The program may not free an object that one of its calls is using.
        is_its.then(|| unsafe { (*self.object.get()).assume_init_ref() })
    }

    /// Called with the table's lock held.
    fn fill(&self, handle: u32, object: T) {
        assert_eq!(self.key.load(Relaxed), 0, "two handles share a slot");
        // SAFETY: nobody reads an empty slot, and the lock keeps other writers out.
        unsafe { (*self.object.get()).write(object) };
        self.key.store(!handle, Release);
    }

    /// Called with the table's lock held.
    fn take(&self) -> Option<T> {
        // SAFETY: a slot with a key is full, and the swap makes this the only call that empties it.
        (self.key.swap(0, Relaxed) != 0).then(|| unsafe { (*self.object.get()).assume_init_read() })
    }
}

#[derive(Default)]
struct Ledger {
    /// One for each index that has been used.
    entries: Vec<Entry>,
    /// The handles that freed slots last had, oldest first.
    freed: VecDeque<u32>,
    by_identity: BTreeMap<usize, u32>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    references: usize,
    identity: Option<usize>,
}

/// All zeros at first, so it takes no room in the library's file and no memory until it is used.
#[repr(C)]
pub struct Table<T> {
    predefined: [Slot<T>; 256],
    ledger: Mutex<Option<Box<Ledger>>>,
    chunks: [AtomicPtr<[Slot<T>; CHUNK_SLOTS]>; CHUNKS],
}

// SAFETY: a slot's object is written only while its key says that it is empty, under the lock.
unsafe impl<T: Send + Sync> Sync for Table<T> {}

impl<T> Table<T> {
    pub const fn new() -> Self {
        Self {
            predefined: [const { Slot::empty() }; 256],
            ledger: Mutex::new(None),
            chunks: [const { AtomicPtr::new(ptr::null_mut()) }; CHUNKS],
        }
    }

    #[inline(always)]
    fn slot(&self, handle: u32) -> Option<&Slot<T>> {
        if is_predefined(handle) {
            // In both ABIs the low byte tells a kind's handles apart, but for MPICH's pairs, 0x8c0000xx.
            return Some(&self.predefined[usize::from((handle ^ (handle >> 24 & 0x80)) as u8)]);
        }
        let index = (handle & INDICES) as usize;
        // SAFETY: chunks are never freed, and this Acquire pairs with the Release in `vacant_handle`.
        let chunk = unsafe { self.chunks[index / CHUNK_SLOTS].load(Acquire).as_ref() }?;
        Some(&chunk[index % CHUNK_SLOTS])
    }

    #[inline(always)]
    pub fn get(&self, handle: u32) -> Option<&T> {
        // Most handles are predefined ones that their low byte alone finds.
        let slot = &self.predefined[usize::from(handle as u8)];
        if let Some(object) = slot.object_of(handle) {
            return Some(object);
        }
        std::hint::cold_path();
        self.slot(handle)?.object_of(handle)
    }

    pub fn define(&self, handle: u32, object: T) {
        let _ledger = self.ledger.lock();
        if let (None, Some(slot)) = (self.get(handle), self.slot(handle)) {
            slot.fill(handle, object);
        }
    }

    pub fn forget_predefined(&self) {
        let ledger = self.ledger.lock();
        let objects: Vec<T> = self.predefined.iter().filter_map(Slot::take).collect();
        drop(ledger);
        drop(objects);
    }

    /// Makes every handle stale.
    pub fn clear(&self) {
        self.forget_predefined();
        let used = self.ledger.lock().as_ref().map_or(0, |ledger| ledger.entries.len() as u32);
        for slot in (0..used).filter_map(|index| self.slot(FIRST_DYNAMIC | index)) {
            while let key @ 1.. = slot.key.load(Relaxed) {
                self.remove(!key);
            }
        }
    }

    /// An object that has a handle already gets the same one again, and must be removed once more.
    /// `None` if the table is full.
    pub fn insert(&self, kind: Kind, identity: Option<usize>, object: T) -> Option<u32> {
        let mut ledger = self.ledger.lock();
        let ledger = ledger.get_or_insert_default();
        if let Some(&handle) = identity.and_then(|identity| ledger.by_identity.get(&identity)) {
            ledger.entries[(handle & INDICES) as usize].references += 1;
            return Some(handle);
        }
        let handle = self.vacant_handle(ledger, kind)?;
        ledger.entries[(handle & INDICES) as usize] = Entry { references: 1, identity };
        ledger.by_identity.extend(identity.map(|identity| (identity, handle)));
        self.slot(handle)?.fill(handle, object);
        Some(handle)
    }

    fn vacant_handle(&self, ledger: &mut Ledger, kind: Kind) -> Option<u32> {
        if ledger.freed.len() > RESTING_SLOTS {
            let last = ledger.freed.pop_front()?;
            return Some(last & !GENERATIONS | (last + (1 << INDEX_BITS)) & GENERATIONS);
        }
        let index = ledger.entries.len();
        if index.is_multiple_of(CHUNK_SLOTS) {
            let chunk = self.chunks[..CHUNKS - 1].get(index / CHUNK_SLOTS)?;
            chunk.store(Box::into_raw(Box::new([const { Slot::empty() }; CHUNK_SLOTS])), Release);
        }
        ledger.entries.push(Entry::default());
        Some(FIRST_DYNAMIC | (kind as u32 + 1) << KIND_SHIFT | index as u32)
    }

    /// Returns the object if this was its last handle.
    pub fn remove(&self, handle: u32) -> Option<T> {
        let mut ledger = self.ledger.lock();
        let ledger = ledger.as_mut().filter(|_| !is_predefined(handle) && self.get(handle).is_some())?;
        let entry = &mut ledger.entries[(handle & INDICES) as usize];
        entry.references -= 1;
        if entry.references > 0 {
            return None;
        }
        if let Some(identity) = entry.identity {
            ledger.by_identity.remove(&identity);
        }
        ledger.freed.push_back(handle);
        self.slot(handle)?.take()
    }

    pub fn handle_of(&self, identity: usize) -> Option<u32> {
        self.ledger.lock().as_ref()?.by_identity.get(&identity).copied()
    }

    /// The first handle whose object passes the test. It visits every slot, so it is for error paths.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<u32> {
        let ledger = self.ledger.lock();
        let used = ledger.as_ref().map_or(0, |ledger| ledger.entries.len() as u32);
        let slots =
            self.predefined.iter().chain((0..used).filter_map(|index| self.slot(FIRST_DYNAMIC | index)));
        slots.map(|slot| !slot.key.load(Relaxed)).find(|&handle| self.get(handle).is_some_and(&test))
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[inline(always)]
pub fn is_predefined(handle: u32) -> bool {
    handle < FIRST_DYNAMIC
}
