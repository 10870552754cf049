//! Tutti's mpiexec, its per-host agent and the compiler wrappers.
//!
//! ```text
//!            Down               Order
//!   Root  ---------->  Relay  --------->  Agent  -- pipes and sockets --  ranks
//!         <----------    |    <---------
//!            Event      Link  == ssh or srun ==  Link -- Relay -- Agent, and more links
//! ```
//!
//! The root decides and never touches a rank; an agent touches ranks and never decides. A job on one host is one
//! of each in one thread, with no link.

mod agent;
mod cli;
mod diagnosis;
mod entry;
mod insight;
mod os;
mod plan;
mod protocol;
mod relay;
mod root;
#[cfg(test)]
mod tests;
mod tripwire;
mod wrapper;

pub use entry::{Adoption, job, mpiexec};
pub use wrapper::compile;
