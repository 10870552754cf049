use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use tutti::{Any, Communicator, Result, Sum, Window, simulate};

use crate::{TAG, ring};

/// The order in which rank 0 hears from the others.
fn arrivals(seed: u64) -> Vec<usize> {
    let order = Arc::new(Mutex::new(Vec::new()));
    let heard = order.clone();
    let program = move |world: &Communicator| -> Result<()> {
        world.barrier()?;
        world.send(&world.rank(), 0, TAG)?;
        for _ in 0..if world.rank() == 0 { world.size() } else { 0 } {
            let (rank, _) = pollster::block_on(world.start_recv(vec![0], Any, TAG)?)?;
            heard.lock().unwrap().extend(rank);
        }
        Ok(())
    };
    simulate(4, seed, program).unwrap();
    order.lock().unwrap().clone()
}

#[test]
fn a_seed_replays_and_seeds_differ() {
    let orders = Vec::from_iter((0..20).map(arrivals));
    assert!((0..20).map(arrivals).eq(orders.iter().cloned()));
    assert!(HashSet::<_>::from_iter(orders).len() > 4);
}

#[test]
fn a_right_program_passes_on_any_seed() {
    let program = |world: &Communicator| -> Result<()> {
        let ((left, right), mut got) = (ring(world), vec![0; 40_000]);
        world.send_recv(&vec![world.rank(); 40_000], right, &mut got, left, TAG)?;
        assert_eq!(world.split(0)?.all_reduce(&got[39_999], Sum)?, (0..world.size()).sum::<usize>());
        let mut window = Window::new(world, &[0])?;
        window.together(|access| access.put(&world.rank(), right, 0))?;
        assert_eq!(window.to_vec()?, [left]);
        window.free()
    };
    (0..10).for_each(|seed| simulate(1 + seed as usize % 5, seed, program).unwrap());
}

#[test]
fn failures_name_the_seed_and_the_cause() {
    let stuck =
        simulate(2, 5, |world| if world.rank() == 0 { world.recv::<u8>(1, 3).map(drop) } else { Ok(()) });
    let report = "with seed 5, deadlock:\n  rank 0 waits for a message from 1 with tag 3\n  rank 1 waits for the other ranks to finalize";
    assert_eq!(stuck.unwrap_err().message(), report);
    let panicked = simulate(2, 6, |world| assert_eq!(world.rank(), 0));
    assert_eq!(panicked.unwrap_err().message(), "with seed 6, rank 1: panicked");
}
