//! Times small messages between two ranks through the Rust API. `latency.c` does the same through the C library,
//! and `run` compares them. Prints nanoseconds for each message, the best of several batches.

use std::time::Instant;

use tutti::{Communicator, Result};

const WINDOW: usize = 64;
const BATCHES: usize = 25;

fn measure(
    world: &Communicator,
    name: &str,
    turns: usize,
    messages: usize,
    mut batch: impl FnMut(usize) -> Result<()>,
) -> Result<()> {
    let mut best = f64::MAX;
    for _ in 0..BATCHES {
        world.barrier()?;
        let start = Instant::now();
        batch(turns)?;
        best = best.min(start.elapsed().as_secs_f64());
    }
    if world.rank() == 0 {
        println!("{name} {:.1}", best * 1e9 / (turns * messages) as f64);
    }
    Ok(())
}

#[tutti::main(ranks = 2)]
fn main(world: &Communicator) -> Result<()> {
    let (leads, peer, mut value) = (world.rank() == 0, 1 - world.rank(), 0.0f64);
    measure(world, "pingpong", 5000, 2, |turns| {
        for _ in 0..turns {
            if leads {
                world.send(&value, peer, 0)?;
            }
            world.recv_into(&mut value, peer, 0)?;
            if !leads {
                world.send(&value, peer, 0)?;
            }
        }
        Ok(())
    })?;

    let mut values = [0.0f64; WINDOW];
    measure(world, "stream", 500, WINDOW, |turns| {
        for _ in 0..turns {
            world.scope(|scope| {
                let mut each = values.iter_mut();
                if leads {
                    each.try_for_each(|value| scope.send(value, peer, 0).map(drop))
                } else {
                    each.try_for_each(|value| scope.recv_into(value, peer, 0).map(drop))
                }
            })?;
            if leads { world.recv_into(&mut value, peer, 1).map(drop) } else { world.send(&value, peer, 1) }?;
        }
        Ok(())
    })?;

    measure(world, "allreduce", 5000, 1, |turns| {
        (0..turns).try_for_each(|_| world.all_reduce(&value, tutti::Max).map(|most| value = most))
    })?;

    measure(world, "pingpong_awaited", 5000, 2, |turns| {
        pollster::block_on(async {
            let mut buffer = vec![0.0f64];
            for half in usize::from(!leads)..2 * turns + usize::from(!leads) {
                buffer = if half % 2 == 0 {
                    world.start_send(buffer, peer, 0)?.await?
                } else {
                    world.start_recv(buffer, peer, 0)?.await?.0
                };
            }
            Ok(())
        })
    })
}
