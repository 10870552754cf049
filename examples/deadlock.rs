//! A mistake on purpose: each rank sends with one tag and waits for another. The job ends with a report of who
//! waits for whom, and of the messages that nearly match.

use tutti::Communicator;

#[tutti::main(ranks = 2)]
fn main(world: &Communicator) -> tutti::Result<()> {
    let (rank, size) = (world.rank(), world.size());
    world.send(&rank, (rank + 1) % size, 7)?;
    world.recv::<usize>((rank + size - 1) % size, 8)?;
    Ok(())
}
