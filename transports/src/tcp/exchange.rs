//! All that the transport shares with the control thread, which makes its connections and wakes it.

use std::io;
use std::net::TcpStream;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use rustix::event::Timespec;
use rustix::event::epoll::{self, CreateFlags, EventData, EventFlags};

use super::Loss;
use crate::PeerId;

/// What the transport asks of the control thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Asked once for each peer. [`Exchange::hand_over`] answers it.
    Connection(PeerId),
    /// Frames are waiting for company. Poll soon whenever [`Exchange::is_holding`], until [`Exchange::stop_minding`].
    Minding,
    Lost(PeerId, Loss),
}

pub struct Exchange {
    /// Every connection.
    pub(super) sockets: OwnedFd,
    /// Holds only `sockets`, and only while it is armed, so that the control thread sleeps through a busy exchange.
    alarm: OwnedFd,
    arrivals: Mutex<Vec<(PeerId, TcpStream)>>,
    holding: AtomicBool,
    minded: AtomicBool,
    /// The peers below this have passed the last fence.
    finished: AtomicU32,
    pub(super) ask: Box<dyn Fn(Need) + Send + Sync>,
}

pub(super) const NO_WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 0 };

impl Exchange {
    /// `ask` must not block.
    pub fn new(ask: impl Fn(Need) + Send + Sync + 'static) -> io::Result<Self> {
        let (sockets, alarm) = (epoll::create(CreateFlags::CLOEXEC)?, epoll::create(CreateFlags::CLOEXEC)?);
        epoll::add(&alarm, &sockets, EventData::new_u64(0), EventFlags::ONESHOT)?;
        Ok(Self {
            sockets,
            alarm,
            arrivals: Mutex::default(),
            holding: AtomicBool::new(false),
            minded: AtomicBool::new(false),
            finished: AtomicU32::new(0),
            ask: Box::new(ask),
        })
    }

    /// Gives the transport the one connection to `peer`, whichever side asked for it.
    pub fn hand_over(&self, peer: PeerId, socket: TcpStream) -> io::Result<()> {
        let mut arrivals = self.arrivals.lock().expect("no holder panics");
        // It is writable at once, which is how the transport learns of it.
        epoll::add(
            &self.sockets,
            &socket,
            EventData::new_u64(peer.0.into()),
            EventFlags::IN | EventFlags::OUT,
        )?;
        arrivals.push((peer, socket));
        Ok(())
    }

    pub(super) fn watch_for_room(&self, peer: PeerId, socket: &TcpStream, wanted: bool) {
        let events = if wanted { EventFlags::IN | EventFlags::OUT } else { EventFlags::IN };
        epoll::modify(&self.sockets, socket, EventData::new_u64(peer.0.into()), events)
            .expect("it is watched");
    }

    pub(super) fn ignore(&self, socket: &TcpStream) {
        epoll::delete(&self.sockets, socket).expect("it is watched");
    }

    /// Undoes [`Self::ignore`].
    pub(super) fn watch_again(&self, peer: PeerId, socket: &TcpStream) {
        if let Err(error) =
            epoll::add(&self.sockets, socket, EventData::new_u64(peer.0.into()), EventFlags::IN)
        {
            (self.ask)(Need::Lost(peer, Loss::Failed(error)));
        }
    }

    pub(super) fn take_arrivals(&self) -> Vec<(PeerId, TcpStream)> {
        std::mem::take(&mut self.arrivals.lock().expect("no holder panics"))
    }

    /// Readable when the transport has come to rest and then has something to do.
    pub fn alarm(&self) -> BorrowedFd<'_> {
        self.alarm.as_fd()
    }

    pub(super) fn arm(&self) {
        epoll::modify(
            &self.alarm,
            &self.sockets,
            EventData::new_u64(0),
            EventFlags::IN | EventFlags::ONESHOT,
        )
        .expect("it was added at the start");
    }

    /// Silences the alarm until the transport next comes to rest, and says whether it was ringing.
    pub fn take_alarm(&self) -> bool {
        let mut event = [std::mem::MaybeUninit::uninit()];
        epoll::wait(&self.alarm, &mut event, Some(&NO_WAIT)).is_ok_and(|(events, _)| !events.is_empty())
    }

    /// Sequentially consistent with `stop_minding`: either it sees the frames, or we see that it has stopped.
    pub(super) fn begin_holding(&self) {
        self.holding.store(true, Ordering::SeqCst);
        if !self.minded.load(Ordering::SeqCst) && !self.minded.swap(true, Ordering::SeqCst) {
            (self.ask)(Need::Minding);
        }
    }

    pub(super) fn end_holding(&self) {
        self.holding.store(false, Ordering::Relaxed);
    }

    pub fn is_holding(&self) -> bool {
        self.holding.load(Ordering::SeqCst)
    }

    /// If frames are waiting after all, [`Need::Minding`] is asked again.
    pub fn stop_minding(&self) {
        self.minded.store(false, Ordering::SeqCst);
        if self.is_holding() && !self.minded.swap(true, Ordering::SeqCst) {
            (self.ask)(Need::Minding);
        }
    }

    /// All `size` ranks of the job have passed its last fence, so none wants another byte.
    pub fn end_job(&self, size: u32) {
        self.finished.store(size, Ordering::Relaxed);
    }

    pub(super) fn has_finished(&self, peer: PeerId) -> bool {
        peer.0 < self.finished.load(Ordering::Relaxed)
    }
}
