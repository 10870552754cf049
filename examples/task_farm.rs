//! Counts primes with a farm of workers. The farmer has one future for each worker, on an ordinary executor.

use std::cell::RefCell;
use std::ops::Range;

use futures_util::future::try_join_all;
use tutti::{Communicator, Result};

const LIMIT: u32 = 100_000;
const BATCH: u32 = 2_000;
const TASK: i32 = 0;
const ANSWER: i32 = 1;

type Task = Option<Range<u32>>;

async fn keep_busy(
    world: &Communicator,
    worker: usize,
    tasks: &RefCell<Vec<Range<u32>>>,
) -> Result<Vec<u32>> {
    let mut primes = Vec::new();
    loop {
        let task: Task = tasks.borrow_mut().pop();
        world.send_value(&task, worker, TASK)?;
        if task.is_none() {
            return Ok(primes);
        }
        primes.extend(world.arrival(worker, ANSWER).await?.recv_vec::<u32>()?.0);
    }
}

#[tutti::main(ranks = 4)]
fn main(world: &Communicator) -> Result<()> {
    assert!(world.size() > 1, "a farm needs a worker");
    if world.rank() > 0 {
        while let (Some(numbers), _) = world.recv_value::<Task>(0, TASK)? {
            let is_prime = |n: &u32| *n > 1 && (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
            world.send(&Vec::from_iter(numbers.filter(is_prime)), 0, ANSWER)?;
        }
        return Ok(());
    }
    let tasks = RefCell::new((0..LIMIT / BATCH).map(|batch| batch * BATCH..(batch + 1) * BATCH).collect());
    let workers = (1..world.size()).map(|worker| keep_busy(world, worker, &tasks));
    let primes = pollster::block_on(try_join_all(workers))?.concat();
    assert_eq!(primes.len(), 9592);
    println!("{} primes below {LIMIT}, and the answer is right", primes.len());
    Ok(())
}
