//! Communicators, and the calls that make more of them.

use std::fmt;
use std::sync::Arc;

use tutti_core::comm::Locality;
use tutti_core::recording;
use tutti_core::{Comm, Result, Runtime};

use crate::address::narrow;
use crate::job::Job;
use crate::simulation::abort;

/// A group of ranks and a space of messages of their own.
///
/// Clones are the same communicator, and any thread may use one. Every rank must make a communicator's
/// collective calls in the same order, so threads that make them at once each need a [`duplicate`](Self::duplicate).
#[derive(Clone)]
pub struct Communicator {
    pub(crate) core: Comm,
    pub(crate) job: Arc<Job>,
}

impl Communicator {
    /// This process's position, from 0 to `size() - 1`.
    #[inline]
    pub fn rank(&self) -> usize {
        self.core.rank() as usize
    }

    /// The number of ranks.
    #[inline]
    pub fn size(&self) -> usize {
        self.core.size() as usize
    }

    /// Ends every rank of the job with an exit status, and prints `reason`.
    pub fn abort(&self, status: i32, reason: &str) -> ! {
        abort(status, reason)
    }

    /// Sets what deadlock reports call this communicator.
    pub fn set_name(&self, name: &str) {
        self.core.set_name(name);
    }

    /// The same ranks with a new space of messages. Collective.
    pub fn duplicate(&self) -> Result<Self> {
        let _call = recording::call("MPI_Comm_dup", 0);
        Ok(self.child(self.core.duplicate()?))
    }

    /// The ranks that give the same `color`, in their present order. Collective.
    pub fn split(&self, color: usize) -> Result<Self> {
        self.split_ordered(Some(color), 0).map(|part| part.expect("a rank with a colour has a part"))
    }

    /// The ranks that give the same `color`, ordered by `key`. A rank that gives `None` joins none. Collective.
    pub fn split_ordered(&self, color: Option<usize>, key: i32) -> Result<Option<Self>> {
        // A colour past the range must not fall together with another, so it is refused as a negative one is.
        let color = color.map(|color| i32::try_from(color).unwrap_or(narrow(usize::MAX)));
        let _call = recording::call("MPI_Comm_split", 0);
        Ok(self.core.split(color, key)?.map(|core| self.child(core)))
    }

    /// The ranks that share memory with this one. Collective.
    pub fn split_by_host(&self) -> Result<Self> {
        let _call = recording::call("MPI_Comm_split_type", 0);
        let core = self.core.split_by(Some(Locality::SharedMemory), 0, None)?;
        Ok(self.child(core.expect("every rank has a host")))
    }

    pub(crate) fn child(&self, core: Comm) -> Self {
        Self { core, job: self.job.clone() }
    }

    #[inline(always)]
    pub(crate) fn runtime(&self) -> &Runtime {
        self.core.runtime()
    }
}

impl fmt::Debug for Communicator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Communicator").field("rank", &self.rank()).field("size", &self.size()).finish()
    }
}
