//! The launcher's store of keys and its barrier, whichever protocol offers them.

mod line;
mod pmix;

use std::os::fd::BorrowedFd;

use rustix::event::{PollFd, PollFlags};
use smallvec::SmallVec;
use tutti_wire::pmi::{Request, Response};

pub(super) use self::line::Line;
pub(super) use self::pmix::Pmix;
use super::{ControlError, Result};

/// What a launcher says about the job.
pub(super) struct Facts {
    pub appnum: Option<u32>,
    pub universe_size: Option<u32>,
    /// A number for the machine of each rank.
    pub machines: Option<Vec<u32>>,
}

pub(super) trait Pmi: Send {
    /// Opens the conversation.
    fn greet(&mut self, size: u32) -> Result<Facts>;
    /// Others can read the value after the next fence.
    fn put(&mut self, key: &str, value: &str) -> Result<()>;
    /// Reads what `owner`, or any rank, put before the last fence.
    fn get(&mut self, owner: Option<u32>, key: &str) -> Result<Option<String>>;
    fn enter_fence(&mut self) -> Result<()>;
    /// True once for each fence. It does not wait, and leaves nothing unread on [`Self::news`].
    fn fence_passed(&mut self) -> Result<bool>;
    /// Becomes readable when [`Self::fence_passed`] is worth asking.
    fn news(&self) -> BorrowedFd<'static>;
    /// Closes the conversation, if it is open.
    fn goodbye(&mut self) -> Result<()>;
    fn abort(&mut self, status: i32);

    /// Sends PMI-1 requests that have one answer between them.
    fn converse(&mut self, _requests: &[Request]) -> Result<Response> {
        Err(ControlError("this launcher cannot spawn processes or publish names; use Tutti's mpiexec".into()))
    }

    /// Reads a value that `owner` is known to have put.
    fn require(&mut self, owner: u32, key: &str) -> Result<String> {
        self.get(Some(owner), key)?.ok_or_else(|| {
            ControlError(format!("rank {owner} has not published `{key}`: do all ranks use this Tutti?"))
        })
    }
}

/// Waits until one of the descriptors is ready or a signal arrives. The caller looks, and asks again.
pub(super) fn await_ready(descriptors: &[BorrowedFd<'_>], events: PollFlags) {
    let mut polled: SmallVec<[_; 2]> = descriptors.iter().map(|fd| PollFd::new(fd, events)).collect();
    let _ = rustix::event::poll(&mut polled, None);
}
