//! What TCP does for a transport that stands in front of it: it carries that transport's own words, which are called
//! asides, and wakes the rank for its descriptors. Without such a transport, every aside is declined.

use std::collections::VecDeque;
use std::io;
use std::os::fd::BorrowedFd;

use bytes::Bytes;
use rustix::event::epoll::{self, EventData, EventFlags};

use super::header::{ASIDE, Header};
use super::{Loss, Need, Peer, Tcp};
use crate::PeerId;

/// The word of a process that will use TCP.
pub(crate) const DECLINE: u64 = 0;
/// Stands among the sockets for the other transport's descriptors.
pub(super) const BELL: PeerId = PeerId(u32::MAX);

#[derive(Default)]
pub(super) struct Asides {
    is_wanted: bool,
    heard: VecDeque<(PeerId, u64, Bytes)>,
    pub has_rung: bool,
}

impl Tcp {
    pub(crate) fn serve_another(&mut self, descriptors: &[BorrowedFd<'_>]) -> io::Result<()> {
        self.asides.is_wanted = true;
        let (sockets, bell) = (&self.exchange.sockets, EventData::new_u64(BELL.0.into()));
        Ok(descriptors
            .iter()
            .try_for_each(|descriptor| epoll::add(sockets, descriptor, bell, EventFlags::IN))?)
    }

    /// Whether a poll has found one of those descriptors readable, since this was last asked.
    pub(crate) fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.asides.has_rung)
    }

    /// Has the next poll look at every socket.
    pub(crate) fn widen_next_poll(&mut self) {
        self.forget_speaker();
    }

    /// Says whether the connection is open, and if not asks for it.
    pub(crate) fn reach(&mut self, peer: PeerId) -> bool {
        self.send_unconnected(peer, 0);
        self.open(peer).is_some()
    }

    #[inline]
    pub(crate) fn is_gone(&self, peer: PeerId) -> bool {
        matches!(self.peers.get(peer.0 as usize), Some(Peer::Gone))
    }

    /// Ends the job.
    pub(crate) fn report(&self, peer: PeerId, loss: Loss) {
        (self.exchange.ask)(Need::Lost(peer, loss));
    }

    pub(crate) fn say_aside(&mut self, to: PeerId, word: u64, bytes: &[u8]) {
        let Some(connection) = self.open(to) else { return };
        connection.outbound.push_header(Header { head: [word, 0, 0], kind: ASIDE, len: bytes.len() as u32 });
        connection.outbound.push_payload(&bytes, bytes.len());
        self.flush(to);
    }

    pub(crate) fn next_aside(&mut self) -> Option<(PeerId, u64, Bytes)> {
        self.asides.heard.pop_front()
    }

    #[cold]
    pub(super) fn aside_arrived(&mut self, from: PeerId, word: u64, bytes: Bytes) {
        if self.asides.is_wanted {
            self.asides.heard.push_back((from, word, bytes));
        } else if word != DECLINE {
            self.say_aside(from, DECLINE, &[]);
        }
    }
}
