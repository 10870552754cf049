use std::collections::VecDeque;
use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use rustix::fs::{MemfdFlags, memfd_create};

use super::*;

fn endpoints(geometry: Geometry) -> Vec<Endpoint> {
    let segment = Arc::new(Segment::private(geometry).unwrap());
    (0..geometry.ranks as u32).map(|rank| Endpoint::open(segment.clone(), Local(rank), None)).collect()
}

#[test]
fn frames_arrive_whole_and_in_order_while_blocks_change_hands() {
    for (seed, ranks) in [1, 2, 3, 5, 20, 70].into_iter().enumerate() {
        let geometry = Geometry {
            ranks,
            cells: 4,
            own_bytes: 256,
            blocks: 2,
            block_bytes: 1024,
            chunk_bytes: 512,
            adapts: true,
        };
        let mut ends = endpoints(geometry);
        let mut random = SmallRng::seed_from_u64(seed as u64);
        let mut in_flight = vec![VecDeque::new(); ranks * ranks];
        for step in 0..4000 + ranks as u64 * 8 {
            let rank = if step < 4000 { random.random_range(0..ranks) } else { step as usize % ranks };
            if step < 4000 && random.random_bool(0.7) {
                let to = random.random_range(0..ranks);
                let bytes: Vec<u8> =
                    (0..random.random_range(0..40usize).pow(2)).map(|i| i as u8 ^ step as u8).collect();
                if let Some(len) = ends[rank].outlets.send(Local(to as u32), [step; 3], &&bytes[..]) {
                    assert!(len == bytes.len() || len > 0 && len % crate::GRAIN_BYTES == 0);
                    in_flight[rank * ranks + to].push_back((step, bytes[..len].to_vec()));
                }
                continue;
            }
            let inlets = &mut ends[rank].inlets;
            for position in 0..inlets.survey() {
                let from = inlets.listed(position);
                let mut reader = inlets.reader(from);
                reader.next_if(|frame| {
                    let (step, bytes) = in_flight[from.index() * ranks + rank].pop_front().unwrap();
                    assert_eq!((*frame.head, frame.payload), ([step; 3], &bytes[..]), "seed {seed}");
                    Some(())
                });
                reader.hand_back();
            }
        }
        assert!(in_flight.iter().all(VecDeque::is_empty), "seed {seed}: a frame was never announced");
        assert!(ends.iter().all(|end| end.outlets.is_drained()));
    }
}

#[test]
fn a_frame_or_new_room_ends_a_rest() {
    let mut ends = endpoints(Geometry { cells: 1, ..Geometry::for_ranks(2) });
    ends[1].inlets.rest(Rest::Asleep, false);
    assert_eq!(ends[0].outlets.send(Local(1), [0; 3], &&[][..]), Some(0));
    assert!(!ends[1].presence.rests(Rest::Asleep));

    assert_eq!(ends[0].outlets.send(Local(1), [0; 3], &&[][..]), None);
    ends[0].outlets.starve(Local(1));
    ends[0].inlets.rest(Rest::Asleep, true);
    assert!(ends[0].presence.rests(Rest::Asleep));
    ends[1].inlets.reader(Local(0)).next_if(|_| Some(()));
    ends[1].inlets.reader(Local(0)).hand_back();
    assert!(!ends[0].presence.rests(Rest::Asleep));
}

#[test]
#[allow(unsafe_code)]
fn a_neighbour_maps_heap_memory_and_freed_memory_is_reused() {
    let memory = memfd_create("test", MemfdFlags::CLOEXEC).unwrap();
    let heap = |memory| Heap::new(Arc::new(Segment::shared(memory, Geometry::for_ranks(2)).unwrap()));
    let (mine, theirs) = (heap(memory.try_clone().unwrap()), heap(memory));
    let blocks = [8, 100_000, 8, 100 << 20].map(|bytes| mine.allocate(bytes).unwrap());
    for (value, block) in blocks.iter().enumerate() {
        let seen = theirs.map(mine.locate(block.as_ptr(), 8).unwrap(), 8).unwrap();
        // SAFETY: both pointers lead to the same live allocation.
        unsafe {
            block.write(value as u8);
            assert_eq!(seen.read(), value as u8);
        }
    }
    assert!(blocks.iter().all(|block| mine.free(block.as_ptr())));
    assert!(!mine.free(blocks[0].as_ptr()));
    assert_eq!(mine.allocate(64 << 20), Some(blocks[0]));
    assert_eq!(mine.allocate(usize::MAX / 2), None);
}
