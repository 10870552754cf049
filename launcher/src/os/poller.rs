//! Many descriptors behind one wake-up, so that an actor can own them all and read them in its own order.
#![allow(unsafe_code)]

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::task::{Context, Poll};

use rustix::event::Timespec;
use rustix::event::epoll::{self, CreateFlags, EventData, EventFlags};
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;

pub struct Poller(AsyncFd<OwnedFd>);

impl Poller {
    pub fn new() -> io::Result<Self> {
        let epoll = epoll::create(CreateFlags::CLOEXEC)?;
        // SAFETY: an `OwnedFd` stays open and the same for as long as it is owned, and we never replace it.
        Ok(Self(unsafe { AsyncFd::register_with_interest(epoll, Interest::READABLE) }?))
    }

    /// `key` is reported for as long as `source` is readable or closed.
    pub fn add(&self, source: impl AsFd, key: u64) -> io::Result<()> {
        Ok(epoll::add(&self.0, source, EventData::new_u64(key), EventFlags::IN)?)
    }

    /// Closing alone is not enough while a starting child still holds a copy of the descriptor.
    pub fn close(&self, source: OwnedFd) {
        let _ = epoll::delete(&self.0, source);
    }

    /// Some of the keys that are ready; the kernel gives each its turn.
    pub fn ready(&self, task: &mut Context) -> Vec<u64> {
        while let Poll::Ready(Ok(mut readiness)) = self.0.poll_read_ready(task) {
            let mut events = [MaybeUninit::uninit(); 32];
            match epoll::wait(&self.0, &mut events, Some(&Timespec::default())) {
                Ok(([], _)) | Err(_) => readiness.clear_ready(),
                Ok((events, _)) => {
                    task.waker().wake_by_ref();
                    return events.iter().map(|event| event.data.u64()).collect();
                }
            }
        }
        Vec::new()
    }
}
