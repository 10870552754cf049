//! Versions, names and timers.

use rustix::time::{ClockId, Timespec, clock_getres, clock_gettime};

use crate::prelude::*;

pub fn get_version(version: Out<i32>, subversion: Out<i32>) -> Result<()> {
    version.set(MPI_VERSION);
    subversion.give(MPI_SUBVERSION)
}

pub fn get_library_version(version: TextOut, resultlen: Out<i32>) -> Result<()> {
    let abi = if is_standard_abi() { "standard" } else { "MPICH" };
    let text = format!("Tutti {} ({abi} ABI)", env!("CARGO_PKG_VERSION"));
    resultlen.give(version.set(&text, MPI_MAX_LIBRARY_VERSION_STRING))
}

pub fn get_processor_name(name: TextOut, resultlen: Out<i32>) -> Result<()> {
    resultlen.give(name.set(&rustix::system::uname().nodename().to_string_lossy(), MPI_MAX_PROCESSOR_NAME))
}

fn seconds(time: Timespec) -> f64 {
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

pub fn wtime() -> f64 {
    seconds(clock_gettime(ClockId::Monotonic))
}

pub fn wtick() -> f64 {
    seconds(clock_getres(ClockId::Monotonic))
}

/// The one resource that `MPI_Comm_split_type` tells apart, to which every process is restricted.
pub fn get_hw_resource_info(hw_info: HandleOut<tutti_core::Info>) -> Result<()> {
    hw_info.set([("mpi_shared_memory", "true")].into_iter().collect())
}

/// For extensions of MPICH that libraries import but need not call.
pub fn refuse() -> Result<()> {
    bail!(UnsupportedOperation, "Tutti does not have this extension of MPICH")
}

/// It exists for profilers to replace.
pub fn pcontrol(_level: i32) -> Result<()> {
    Ok(())
}
