//! A program on the `mpi` crate, whose build script asks `mpicc` for its flags.

use mpi::collective::SystemOperation;
use mpi::traits::*;

fn main() {
    let universe = mpi::initialize().expect("MPI starts once");
    let (world, mut ranks) = (universe.world(), 0);
    world.all_reduce_into(&1, &mut ranks, SystemOperation::sum());
    println!("all counted: {}", ranks == world.size());
}
