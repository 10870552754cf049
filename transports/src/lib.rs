//! Moves bytes between the processes of a Tutti job.
//!
//! Every transport carries frames, a fixed [`Head`] and a payload, reliably and in order for each pair of
//! processes. None looks inside a head: tags and communicators belong to the layer above.

pub mod barrier;
mod network;
pub mod rdma;
pub mod shm;
pub mod sim;
pub mod sync;
pub mod tcp;

pub use network::{Event, Network, Payload, RemoteKey, Traffic};

/// A process, whichever communicator names it. The ranks of the job's world are its first peers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PeerId(pub u32);

/// The part of a frame that the layer above fills with its header.
pub type Head = [u64; 3];

/// A transport that takes only part of a payload takes a multiple of this, so that it splits no element.
pub const GRAIN_BYTES: usize = 64;

pub mod secret;
