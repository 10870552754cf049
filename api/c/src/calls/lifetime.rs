//! The world model's beginning and end.

use std::ffi::c_char;

use tutti_core::{Comm, Farewell, ThreadLevel};

use crate::prelude::*;
use crate::process::{self, WORLD, World};

pub(crate) const LEVELS: [(Constant, ThreadLevel); 4] = [
    (MPI_THREAD_SINGLE, ThreadLevel::Single),
    (MPI_THREAD_FUNNELED, ThreadLevel::Funneled),
    (MPI_THREAD_SERIALIZED, ThreadLevel::Serialized),
    (MPI_THREAD_MULTIPLE, ThreadLevel::Multiple),
];

type Argv = *mut *mut *mut c_char;

fn start(level: ThreadLevel) -> Result<()> {
    match *WORLD.lock() {
        World::Uninitialized => {}
        World::Running { .. } => bail!(Other, "MPI has already been initialized"),
        World::Finalized => bail!(Other, "MPI has been finalized, and only a session can start it again"),
    }
    let (world, own) = Comm::predefined(&process::acquire(level)?);
    for (comm, constant) in [(&world, MPI_COMM_WORLD), (&own, MPI_COMM_SELF)] {
        comm.set_handle(tutti_core::Handle(constant.address()));
    }
    *WORLD.lock() = World::Running { world, own, level };
    Ok(())
}

fn running() -> Result<(Comm, Comm, ThreadLevel)> {
    let world = WORLD.lock().clone();
    if let World::Running { world, own, level } = world {
        Ok((world, own, level))
    } else {
        Err(process::not_running())
    }
}

/// `MPI_COMM_WORLD` or `MPI_COMM_SELF`.
pub(crate) fn predefined_comm(name: &str) -> Result<Comm> {
    match running() {
        Ok((world, own, _)) => Ok(if name == MPI_COMM_WORLD.name() { world } else { own }),
        Err(error) => bail!(Comm, "{name} cannot be used: {}", error.message()),
    }
}

pub fn init(_argc: *mut i32, _argv: Argv) -> Result<()> {
    start(ThreadLevel::Single)
}

pub fn init_thread(_argc: *mut i32, _argv: Argv, required: i32, provided: Option<Out<i32>>) -> Result<()> {
    start(choose("required", required, Class::Arg, &LEVELS)?)?;
    provided.map_or(Ok(()), |provided| provided.give(required))
}

pub fn finalize() -> Result<()> {
    let (world, own, _) = running()?;
    // The callbacks of MPI_COMM_SELF may still use all of MPI. Libraries expect the world's to run too.
    own.free()?;
    world.free()?;
    if process::is_shared() {
        world.barrier(tutti_core::collective::Ready::run)?;
    }
    *WORLD.lock() = World::Finalized;
    Comm::table().forget_predefined();
    process::release(Farewell::Job)
}

pub fn initialized(flag: Out<i32>) -> Result<()> {
    flag.give(!matches!(*WORLD.lock(), World::Uninitialized))
}

pub fn finalized(flag: Out<i32>) -> Result<()> {
    flag.give(matches!(*WORLD.lock(), World::Finalized))
}

pub fn query_thread(provided: Out<i32>) -> Result<()> {
    let level =
        running().map(|(_, _, level)| level).or_else(|_| process::runtime().map(|r| r.thread_level()))?;
    provided.give(LEVELS[level as usize].0)
}

pub fn is_thread_main(flag: Out<i32>) -> Result<()> {
    flag.give(process::runtime()?.is_main_thread())
}

/// It ends the whole job, whatever the communicator.
pub fn abort(_comm: Handle<Comm>, errorcode: i32) -> Result<()> {
    process::fail(errorcode, &format!("MPI_Abort was called with error code {errorcode}"))
}

pub fn comm_rank(comm: &Comm, rank: Out<i32>) -> Result<()> {
    rank.give(comm.rank() as i32)
}

pub fn comm_size(comm: &Comm, size: Out<i32>) -> Result<()> {
    size.give(comm.size() as i32)
}
