//! Taking completions, hearing of failures, and the teardown that drains the queues.

use std::time::{Duration, Instant};

use bytemuck::Zeroable;

use super::abi::Completion;
use super::link::Burden;
use super::meeting::Route;
use super::pool::RECEIVE;
use super::{Peer, Rdma};
use crate::{Event, Network, PeerId};

/// While no peer uses TCP, its sockets only bring new peers and news of lost ones, which can wait this long.
const TCP_INTERVAL: Duration = Duration::from_micros(100);
/// A busy fabric leaves TCP one poll in so many.
const POLLS_PER_TCP_TURN: u32 = 16;
/// Halted pairs complete their work by themselves. A device that has failed may not.
const DRAIN_LIMIT: Duration = Duration::from_secs(1);
const RECEIVE_REFUSED: &str = "the device refused a receive buffer";

impl Rdma {
    pub(super) fn next_event(&mut self) -> Option<Event> {
        if self.supplies.pool.collect().is_err() {
            self.fail_all(RECEIVE_REFUSED);
        }
        self.polls = self.polls.wrapping_add(1);
        let event = match self.polls.is_multiple_of(POLLS_PER_TCP_TURN) {
            true => self.poll_tcp().or_else(|| self.poll_device()),
            false => self.poll_device().or_else(|| self.poll_tcp()),
        };
        if !self.notes_due.is_empty() || self.is_flushing.get() {
            self.send_notes();
        }
        event
    }

    fn send_notes(&mut self) {
        let Self { notes_due, peers, supplies, failures, .. } = self;
        notes_due.retain(|&peer| {
            let Some(link) = &mut peers[peer.0 as usize].link else { return false };
            if link.is_note_due() {
                link.send_note(supplies);
                failures.extend(link.failure.map(|cause| (peer, cause)));
            }
            link.is_note_due()
        });
        if self.is_flushing.get() {
            for (peer, Peer { link, .. }) in (0..).map(PeerId).zip(peers) {
                if let Some(link) =
                    link.as_mut().filter(|link| link.has_silent_tail() && link.failure.is_none())
                {
                    link.send_note(supplies);
                    failures.extend(link.failure.map(|cause| (peer, cause)));
                }
            }
        }
    }

    fn next_completion(&mut self) -> Option<Completion> {
        if self.completions.is_empty() {
            self.completions.extend(self.supplies.pool.device.poll(&mut [Completion::zeroed(); 16]));
        }
        self.completions.pop_front()
    }

    fn poll_device(&mut self) -> Option<Event> {
        let mut moved = None;
        while let Some(completion) = self.next_completion() {
            match self.complete(&completion) {
                Some(event) => return Some(event),
                None => moved = Some(Event::Moved),
            }
        }
        moved
    }

    fn complete(&mut self, completion: &Completion) -> Option<Event> {
        let (from, cause) = (*self.owners.get(&completion.pair)?, completion.cause());
        if let Some(cause) = cause {
            self.fail(from, cause);
        }
        let Peer { route, link } = &mut self.peers[from.0 as usize];
        let link = link.as_mut()?;
        if completion.id & RECEIVE == 0 {
            return match link.retire(completion.id, &mut self.supplies)? {
                Burden::Transfer { token, .. } => {
                    Some(Event::ReadEnded { from, token, succeeded: cause.is_none() })
                }
                Burden::Probe if cause.is_none() => {
                    self.probe_arrived(from);
                    None
                }
                _ => None,
            };
        }
        if cause.is_none() {
            let was_due = link.is_note_due();
            link.heard(completion);
            if link.is_note_due() && !was_due {
                self.notes_due.push(from);
            }
        }
        let (slot, is_meeting) = (completion.id as u32, matches!(route, Route::Meeting { .. }));
        let frame = match cause.is_none() && completion.bytes > 0 {
            true => self.supplies.pool.take(slot, completion.bytes as usize).map(Some),
            false => self.supplies.pool.post(slot).map(|()| None),
        };
        let (head, payload) = frame.inspect_err(|_| self.fail_all(RECEIVE_REFUSED)).ok()??;
        if is_meeting {
            self.settle_on_rdma(from);
        }
        Some(Event::Frame { from, head, payload })
    }

    fn poll_tcp(&mut self) -> Option<Event> {
        if self.tcp_users == 0 || !self.failures.is_empty() {
            let now = Instant::now();
            if self.failures.is_empty() && self.next_tcp_poll.is_some_and(|due| now < due) {
                return None;
            }
            self.next_tcp_poll = Some(now + TCP_INTERVAL);
            self.tcp.widen_next_poll();
        }
        let event = self.tcp.poll();
        while let Some((peer, word, terms)) = self.tcp.next_aside() {
            self.hear_aside(peer, word, terms);
        }
        if self.tcp.take_bell() {
            self.hear_alarms();
        }
        match event {
            // A process without a device does not meet first.
            Some(Event::Frame { from, .. }) => self.settle_on_tcp(from),
            Some(_) => self.next_tcp_poll = None,
            None if self.failures.is_empty() => {}
            None => {
                std::mem::take(&mut self.failures)
                    .into_iter()
                    .for_each(|(peer, cause)| self.judge(peer, cause));
                return Some(Event::Moved);
            }
        }
        event
    }

    fn hear_alarms(&mut self) {
        while let Some((pair, cause)) = self.supplies.pool.device.next_alarm() {
            match pair.map(|pair| self.owners.get(&pair)) {
                Some(Some(&peer)) => self.fail(peer, cause),
                Some(None) => {}
                None => self.fail_all(cause),
            }
        }
    }

    /// Only a link's first failure has a cause: the rest of its work is then flushed.
    fn fail(&mut self, peer: PeerId, cause: &'static str) {
        if let Some(link) = self.peer(peer).link.as_mut().filter(|link| link.failure.is_none()) {
            link.failure = Some(cause);
            self.failures.push((peer, cause));
        }
    }

    pub(super) fn fail_all(&mut self, cause: &'static str) {
        (0..self.peers.len() as u32).for_each(|peer| self.fail(PeerId(peer), cause));
    }

    /// Waits for the completions of halted pairs, which need no peer.
    fn drain(&mut self) {
        let deadline = Instant::now() + DRAIN_LIMIT;
        loop {
            if let Some(completion) = self.next_completion() {
                let owner = self.owners.get(&completion.pair).filter(|_| completion.id & RECEIVE == 0);
                if let Some(link) = owner.and_then(|peer| self.peers[peer.0 as usize].link.as_mut()) {
                    link.retire(completion.id, &mut self.supplies);
                }
            } else if self.links().all(|(_, link)| link.awaited() == 0) || Instant::now() > deadline {
                return;
            } else {
                std::thread::yield_now();
            }
        }
    }
}

impl Drop for Rdma {
    fn drop(&mut self) {
        // Destroying a pair that would not halt stops it just as well.
        self.links().for_each(|(_, link)| _ = link.pair.halt());
        self.drain();
        let peers = self.peers.iter().filter(|peer| peer.route == Route::Rdma).count();
        self.peers.drain(..).filter_map(|peer| peer.link).for_each(|link| link.close(&mut self.supplies));
        let (pool, counts) = (&mut self.supplies.pool, &self.supplies.counts);
        let _ = pool.collect();
        let unreturned =
            pool.geometry.sends as usize - pool.free_sends.len() + pool.lent + self.exposed.len();
        tracing::info!(
            port = pool.device.name,
            peers,
            frames = counts.frames,
            notes = counts.notes,
            reads = counts.reads,
            writes = counts.writes,
            signalled = counts.signalled,
            bytes = counts.bytes,
            unreturned,
            "closed RDMA"
        );
    }
}
