//! Memory for the program that the host's other ranks can map.
//!
//! It comes from a few arenas, each a stretch of the segment's file, so a peer needs only an offset to
//! find it. In a forked child the arenas become private: it can read them but not change them for us.
#![allow(unsafe_code)]

use std::collections::{BTreeMap, HashMap};
use std::os::fd::{AsRawFd, RawFd};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicI32, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once};

use memmap2::{Advice, MmapOptions, MmapRaw, UncheckedAdvice};

use super::Segment;
use crate::RemoteKey;

const FIRST_ARENA_BYTES: usize = 64 << 20;
/// Allocations start on their own pair of cache lines, and those of a page or more on their own page.
const SMALL_ALIGN_BYTES: usize = 128;
/// Freeing this much returns the pages to the kernel; less is kept for the next allocation.
const RELEASE_BYTES: usize = 32 << 20;

pub struct Heap {
    segment: Arc<Segment>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    arenas: Vec<Arena>,
    /// Peers' arenas, by name.
    mapped: HashMap<u64, MmapRaw>,
}

struct Arena {
    map: MmapRaw,
    /// Its offset in the file, with the logarithm of its size in the low bits.
    name: u64,
    /// Lengths by offset.
    free: BTreeMap<usize, usize>,
    used: HashMap<usize, usize>,
    record: &'static ForkRecord,
}

impl Heap {
    pub fn new(segment: Arc<Segment>) -> Self {
        Self { segment, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("nothing panics while it holds the heap")
    }

    /// `None` if the rank has no neighbours or the kernel refuses.
    pub fn allocate(&self, bytes: usize) -> Option<NonNull<u8>> {
        let system = rustix::system::sysinfo();
        if bytes as u64 > (system.totalram + system.totalswap) * u64::from(system.mem_unit) {
            return None;
        }
        let page = rustix::param::page_size();
        let align = if bytes < page { SMALL_ALIGN_BYTES } else { page };
        let bytes = bytes.max(1).next_multiple_of(align);
        let arenas = &mut self.state().arenas;
        arenas.iter_mut().find_map(|arena| arena.allocate(bytes, align)).or_else(|| {
            let size = bytes.next_power_of_two().max(FIRST_ARENA_BYTES << arenas.len());
            arenas.push(Arena::new(&self.segment, size)?);
            arenas.last_mut()?.allocate(bytes, align)
        })
    }

    /// Says whether `address` was an allocation of this heap.
    pub fn free(&self, address: *mut u8) -> bool {
        self.state()
            .arenas
            .iter_mut()
            .any(|arena| arena.offset_of(address, 0).is_some_and(|at| arena.free(at)))
    }

    /// The key by which a neighbour can [`Heap::map`] these bytes, if they lie in this heap.
    pub fn locate(&self, address: *const u8, bytes: usize) -> Option<RemoteKey> {
        let key = |arena: &Arena| Some(RemoteKey([arena.name, arena.offset_of(address, bytes)? as u64]));
        self.state().arenas.iter().find_map(key)
    }

    /// Where `bytes` of a neighbour's memory appear in this process, until the heap is dropped.
    pub fn map(&self, RemoteKey([name, offset]): RemoteKey, bytes: usize) -> Option<NonNull<u8>> {
        let mut state = self.state();
        let State { arenas, mapped } = &mut *state;
        let map = match arenas.iter().find(|arena| arena.name == name) {
            Some(own) => &own.map,
            None if mapped.contains_key(&name) => &mapped[&name],
            None => {
                let map = map_arena(&self.segment, name)?;
                map.advise(Advice::DontFork).ok()?;
                mapped.entry(name).or_insert(map)
            }
        };
        let inside = (offset as usize).checked_add(bytes)? <= map.len();
        NonNull::new(map.as_mut_ptr().wrapping_add(offset as usize)).filter(|_| inside)
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        for arena in self.state().arenas.drain(..) {
            arena.record.address.store(0, Ordering::SeqCst);
            if !arena.used.is_empty() {
                // Programs do read such memory after finalize. It is theirs until they exit.
                std::mem::forget(arena.map);
            }
        }
    }
}

const LOG_BITS: u64 = 63;

fn map_arena(segment: &Segment, name: u64) -> Option<MmapRaw> {
    let map =
        MmapOptions::new().offset(name & !LOG_BITS).len(1 << (name & LOG_BITS)).map_raw(segment.file()?);
    map.ok().filter(|map| map.advise(Advice::DontDump).is_ok())
}

impl Arena {
    fn new(segment: &Segment, size: usize) -> Option<Self> {
        let start = segment.reserve(size as u64).ok()?;
        let name = start | u64::from(size.ilog2());
        let map = map_arena(segment, name)?;
        let record = ForkRecord::claim(&map, segment.file()?.as_raw_fd(), start)?;
        Some(Self { map, name, free: BTreeMap::from([(0, size)]), used: HashMap::new(), record })
    }

    fn offset_of(&self, address: *const u8, bytes: usize) -> Option<usize> {
        let offset = address.addr().checked_sub(self.map.as_ptr().addr())?;
        (offset < self.map.len() && bytes <= self.map.len() - offset).then_some(offset)
    }

    fn allocate(&mut self, bytes: usize, align: usize) -> Option<NonNull<u8>> {
        let (&start, &len) =
            self.free.iter().find(|&(&start, &len)| start.next_multiple_of(align) + bytes <= start + len)?;
        let at = start.next_multiple_of(align);
        self.free.remove(&start);
        let rests = [(start, at - start), (at + bytes, start + len - at - bytes)];
        self.free.extend(rests.into_iter().filter(|&(_, len)| len > 0));
        self.used.insert(at, bytes);
        NonNull::new(self.map.as_mut_ptr().wrapping_add(at))
    }

    fn free(&mut self, mut at: usize) -> bool {
        let Some(mut len) = self.used.remove(&at) else { return false };
        if len >= RELEASE_BYTES {
            // SAFETY: the program has given these pages up. If the kernel declines, they are merely kept.
            let _ = unsafe { self.map.unchecked_advise_range(UncheckedAdvice::Remove, at, len) };
        }
        len += self.free.remove(&(at + len)).unwrap_or(0);
        if let Some((&before, &before_len)) =
            self.free.range(..at).next_back().filter(|&(&start, &len)| start + len == at)
        {
            (at, len) = (before, before_len + len);
        }
        self.free.insert(at, len);
        true
    }
}

/// An arena as the fork handler sees it, which may take no lock. A zero address marks a free record.
struct ForkRecord {
    address: AtomicUsize,
    bytes: AtomicUsize,
    file: AtomicI32,
    start: AtomicU64,
}

static FORK_RECORDS: [ForkRecord; 32] = [const {
    ForkRecord {
        address: AtomicUsize::new(0),
        bytes: AtomicUsize::new(0),
        file: AtomicI32::new(-1),
        start: AtomicU64::new(0),
    }
}; 32];

impl ForkRecord {
    fn claim(map: &MmapRaw, file: RawFd, start: u64) -> Option<&'static Self> {
        static HANDLER: Once = Once::new();
        static CLAIMING: Mutex<()> = Mutex::new(());
        // SAFETY: the handler only reads atomics and calls `mmap`, both of which a forked child may do.
        HANDLER.call_once(|| _ = unsafe { libc::pthread_atfork(None, None, Some(make_arenas_private)) });
        let _claiming = CLAIMING.lock();
        let record = FORK_RECORDS.iter().find(|record| record.address.load(Ordering::SeqCst) == 0)?;
        record.bytes.store(map.len(), Ordering::SeqCst);
        record.file.store(file, Ordering::SeqCst);
        record.start.store(start, Ordering::SeqCst);
        record.address.store(map.as_ptr().expose_provenance(), Ordering::SeqCst);
        Some(record)
    }
}

extern "C" fn make_arenas_private() {
    for record in &FORK_RECORDS {
        let address = record.address.swap(0, Ordering::SeqCst);
        if address != 0 {
            // SAFETY: this replaces the child's view of an arena with a copy-on-write view of the same bytes.
            unsafe {
                libc::mmap(
                    ptr::with_exposed_provenance_mut(address),
                    record.bytes.load(Ordering::SeqCst),
                    libc::PROT_READ | libc::PROT_WRITE,
                    libc::MAP_PRIVATE | libc::MAP_FIXED | libc::MAP_NORESERVE,
                    record.file.load(Ordering::SeqCst),
                    record.start.load(Ordering::SeqCst) as libc::off_t,
                );
            }
        }
    }
}
