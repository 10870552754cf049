//! Small messages and small collectives allocate nothing.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use tutti::{Communicator, Result, Sum};

use crate::TAG;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it is the system's allocator, and the counter needs no allocation of its own.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// One of each kind of call. A message comes before its receive in some, and after it in others.
fn round(world: &Communicator, owned: Vec<f64>) -> Result<Vec<f64>> {
    let (other, mut got) = (1 - world.rank(), 0.0);
    world.send(&1.0, other, TAG)?;
    world.recv::<f64>(other, TAG)?;
    let arriving = world.start_recv(owned, other, TAG)?;
    world.barrier()?;
    world.send(&2.0, other, TAG)?;
    let owned = arriving.wait()?.0;
    let owned = world.start_send(owned, other, TAG)?.wait()?;
    world.barrier()?;
    world.recv_into(&mut got, other, TAG)?;
    world.send_recv(&owned, other, &mut got, other, TAG)?;
    assert_eq!(world.all_reduce(&got, Sum)?, 4.0);
    Ok(owned)
}

#[tutti::test]
fn small_messages_allocate_nothing(world: &Communicator) -> Result<()> {
    // Tables reach their working size first, with more messages waiting than a round ever has.
    (0..8).try_for_each(|tag| world.send(&0.0, 1 - world.rank(), tag))?;
    world.barrier()?;
    (0..8).rev().try_for_each(|tag| world.recv::<f64>(1 - world.rank(), tag).map(drop))?;
    // Each rank's first long wait reads the CPU quota and makes room for a sleeper.
    for late in 0..2 {
        std::thread::sleep(std::time::Duration::from_millis(if world.rank() == late { 100 } else { 0 }));
        world.barrier()?;
    }
    let owned = (0..100).try_fold(vec![0.0], |owned, _| round(world, owned))?;
    let before = ALLOCATIONS.get();
    assert!(before > 0, "the counter counts");
    (0..100).try_fold(owned, |owned, _| round(world, owned))?;
    assert_eq!(ALLOCATIONS.get() - before, 0);
    Ok(())
}
