//! Who must be waited for before a session or a process leaves: the members of the communicators that had no
//! parent, until those are disconnected. Every other communicator lies within these.

use parking_lot::Mutex;

use crate::collective::Ready;
use crate::{Comm, Result};

#[derive(Default)]
pub(crate) struct Ties(Mutex<Vec<Comm>>);

impl Ties {
    pub fn add(&self, comm: &Comm) {
        self.0.lock().push(comm.clone());
    }

    fn remove(&self, comm: &Comm) {
        self.0.lock().retain(|tied| tied.channel().context != comm.channel().context);
    }

    /// The members may come in any order.
    pub fn await_all(&self) -> Result<()> {
        let tied = std::mem::take(&mut *self.0.lock());
        let barriers: Vec<_> = tied.iter().map(|comm| comm.barrier(Ready::launch)).collect::<Result<_>>()?;
        let wait = |(comm, barrier): (&Comm, _)| comm.runtime().wait(barrier)?.into_result().map(drop);
        tied.iter().zip(barriers).try_for_each(wait)
    }
}

impl Comm {
    /// Has its session, or else finalize, wait for this communicator's members.
    #[must_use]
    pub fn tied(self) -> Self {
        self.ties().add(&self);
        self
    }

    fn ties(&self) -> &Ties {
        self.session().map_or(&self.runtime().outside.ties, |session| session.ties())
    }

    /// Frees it once all its members have come, after which none of them waits for the others on its account.
    pub fn disconnect(&self) -> Result<()> {
        self.free()?;
        // Nonblocking, so that it also meets members that finalize without disconnecting.
        self.runtime().wait(self.barrier(Ready::launch)?)?.into_result()?;
        self.ties().remove(self);
        Ok(())
    }
}
