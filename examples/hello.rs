//! Passes a greeting round a ring of ranks, and computes π together.
//!
//!     cargo run --bin hello

use tutti::{Communicator, Sum};

const STRIPS: usize = 1_000_000;

#[tutti::main(ranks = 4)]
fn main(world: &Communicator) -> tutti::Result<()> {
    let (rank, size) = (world.rank(), world.size());
    world.send_value(&format!("hello from rank {rank}"), (rank + 1) % size, 0)?;
    let (greeting, _) = world.recv_value::<String>((rank + size - 1) % size, 0)?;
    println!("rank {rank} of {size} heard: {greeting}");

    let height = |strip| 4.0 / (1.0 + ((strip as f64 + 0.5) / STRIPS as f64).powi(2));
    let mine: f64 = (rank..STRIPS).step_by(size).map(height).sum();
    if let Some(total) = world.reduce(&mine, Sum, 0)? {
        let pi = total / STRIPS as f64;
        assert!((pi - std::f64::consts::PI).abs() < 1e-9);
        println!("pi is {pi:.9}");
    }
    Ok(())
}
