//! The Rust API between real processes.

#[cfg(feature = "ndarray")]
mod arrays;
mod collectives;
mod futures;
mod messages;
mod simulation;
mod soundness;
mod storage;
mod thrift;

use tutti::Communicator;

const TAG: i32 = 7;

/// The ranks before and after this one in a ring.
fn ring(world: &Communicator) -> (usize, usize) {
    ((world.rank() + world.size() - 1) % world.size(), (world.rank() + 1) % world.size())
}

#[derive(Clone, Copy, Debug, PartialEq, tutti::Data)]
#[repr(i8)]
enum Charge {
    Negative = -1,
    Positive = 1,
}

/// It has padding, and fields that need checking.
#[derive(Clone, Copy, Debug, PartialEq, tutti::Data)]
struct Particle {
    charge: Charge,
    position: [f64; 2],
    flags: [bool; 2],
}

fn particle(number: usize) -> Particle {
    Particle {
        charge: Charge::Negative,
        position: [number as f64, 0.5],
        flags: [number.is_multiple_of(2), true],
    }
}
