//! Dynamic processes: ports, spawning and published names. Jobs that meet stay connected, and so wait for each
//! other in finalize, until they disconnect.

mod launcher;
mod port;
mod spawn;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tutti_actors::control::Porch;
use tutti_launcher::Adoption;

pub use self::spawn::Program;
use crate::comm::Ties;
use crate::{Class, Comm, Error, Result, Runtime};

/// A rank's dealings with other jobs.
#[derive(Default)]
pub(crate) struct Outside {
    ports: Mutex<HashMap<String, Arc<Porch>>>,
    pub ties: Ties,
    parent: Mutex<Option<Comm>>,
    /// The launcher of a process that was started without one, once it has needed it.
    adoption: Mutex<Option<Adoption>>,
}

impl Runtime {
    /// The intercommunicator to the ranks that spawned this job, if any did.
    pub fn parent(&self) -> Option<Comm> {
        self.outside.parent.lock().clone()
    }

    /// Before the rank's own shutdown.
    pub(crate) fn leave_other_jobs(&self) -> Result<()> {
        self.outside.ports.lock().clear();
        self.outside.parent.lock().take();
        self.outside.ties.await_all()
    }

    /// After it: waits for the processes that this one launched itself.
    pub(crate) fn end_adoption(&self) -> Result<()> {
        let ended = self.outside.adoption.lock().take().map(Adoption::finish).transpose();
        ended.map(drop).map_err(|cause| Error::new(Class::Spawn, cause))
    }
}
