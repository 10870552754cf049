//! Frames over TCP, with one connection for each pair of processes that talk.
//!
//! The baton's holder reads and writes the sockets directly. Making them is the control thread's work, asked for
//! through the [`Exchange`]. Large messages go as remote reads, which here means that the kernel copies from the
//! sender's buffer and into the receiver's, and nothing else copies at all.
#![allow(unsafe_code)]

mod aside;
mod card;
mod connection;
mod exchange;
mod header;
mod inbound;
mod outbound;
mod pacer;
mod speaker;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem::MaybeUninit;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use rustix::event::epoll::{self, EventFlags};
use rustix::io::Errno;

pub(crate) use self::aside::DECLINE;
use self::aside::{Asides, BELL};
pub use self::card::{Card, Name, Reach, socket_for};
use self::connection::Connection;
pub use self::connection::{Loss, tune};
use self::exchange::NO_WAIT;
pub use self::exchange::{Exchange, Need};
use self::header::{ASK, FRAME, GOODBYE, Header, MAX_PAYLOAD_BYTES, REFUSAL};
use self::inbound::Item;
use self::speaker::Speaker;
use crate::{Event, Head, Network, Payload, PeerId, RemoteKey, Traffic};

/// Frames wait for company only while they and those before them come to less than this.
const COALESCED_BYTES: usize = 48 << 10;
/// A larger payload is written from where it lies.
const COPIED_BYTES: usize = 16 << 10;
/// A connection whose socket is full takes frames until this much waits.
const BACKLOG_BYTES: usize = 64 << 10;
const HEALTH_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
enum Peer {
    #[default]
    Unknown,
    Wanted,
    Open(Box<Connection>),
    /// Whatever is sent to it is dropped: it has left on purpose, or the job is about to end.
    Gone,
}

pub struct Tcp {
    exchange: Arc<Exchange>,
    peers: Vec<Peer>,
    /// Connections that have read bytes which may hold a frame.
    unparsed: VecDeque<PeerId>,
    /// Connections whose frames wait for company.
    held: Vec<PeerId>,
    speaker: Speaker,
    asides: Asides,
    exposed: FxHashMap<RemoteKey, (PeerId, *const [u8])>,
    keys_made: u64,
    polls: u64,
    next_health_check: Instant,
}

// SAFETY: the pointers lead to buffers that are lent to the transport, not to a thread.
unsafe impl Send for Tcp {}

impl Tcp {
    pub fn new(exchange: Arc<Exchange>) -> Self {
        Self {
            exchange,
            peers: Vec::new(),
            unparsed: VecDeque::new(),
            held: Vec::new(),
            speaker: Speaker::default(),
            asides: Asides::default(),
            exposed: FxHashMap::default(),
            keys_made: 0,
            polls: 0,
            next_health_check: Instant::now() + HEALTH_INTERVAL,
        }
    }

    fn peer(&mut self, peer: PeerId) -> &mut Peer {
        if peer.0 as usize >= self.peers.len() {
            self.peers.resize_with(peer.0 as usize + 1, Peer::default);
        }
        &mut self.peers[peer.0 as usize]
    }

    #[inline]
    fn open(&mut self, peer: PeerId) -> Option<&mut Connection> {
        match self.peers.get_mut(peer.0 as usize)? {
            Peer::Open(connection) => Some(connection),
            _ => None,
        }
    }

    fn known(&self) -> impl Iterator<Item = (PeerId, &Peer)> {
        (0..).map(PeerId).zip(&self.peers)
    }

    fn close(&mut self, peer: PeerId, loss: Option<Loss>) {
        self.forget_speaker();
        if let Peer::Open(connection) = std::mem::replace(self.peer(peer), Peer::Gone) {
            // A forked child may keep the socket open, and with it the registration.
            self.exchange.ignore(&connection.socket);
            loss.inspect(|&loss| (self.exchange.ask)(Need::Lost(peer, loss)));
        }
    }

    /// Writes what waits for `peer`.
    fn flush(&mut self, peer: PeerId) {
        if let Some(connection) = self.open(peer) {
            let written = connection.outbound.flush(&connection.socket);
            self.after_write(peer, written);
        }
    }

    /// Asks to hear of room exactly while something is left to write.
    fn after_write(&mut self, peer: PeerId, written: Result<(), Errno>) {
        let Peer::Open(connection) = &mut self.peers[peer.0 as usize] else { return };
        match written.map_err(Loss::from) {
            Ok(()) => {}
            // What the peer sent before it closed is still to be read, and reading then finds the end.
            Err(Loss::Closed) => connection.outbound = outbound::Outbound::default(),
            Err(loss) => return self.close(peer, Some(loss)),
        }
        let is_blocked = !connection.outbound.is_empty();
        if std::mem::replace(&mut connection.is_blocked, is_blocked) != is_blocked {
            // Only a survey finds room, and only for a socket that is watched.
            self.forget_speaker();
            let Peer::Open(connection) = &self.peers[peer.0 as usize] else { return };
            self.exchange.watch_for_room(peer, &connection.socket, is_blocked);
        }
    }

    fn release_held(&mut self) {
        while let Some(peer) = self.held.pop() {
            let Some(connection) = self.open(peer) else { continue };
            connection.is_held = false;
            if !connection.outbound.is_empty() && !connection.is_blocked {
                connection.pacer.overtaken(Instant::now());
                self.flush(peer);
            }
        }
        self.exchange.end_holding();
    }

    /// Reads once, and says whether anything came.
    #[inline]
    fn hear(&mut self, peer: PeerId) -> bool {
        let Some(connection) = self.open(peer) else { return false };
        match connection.inbound.read(&connection.socket) {
            Ok(false) => return false,
            Ok(true) => {
                self.unparsed.push_back(peer);
                self.note_speaker(peer);
            }
            Err(loss) => self.close(peer, Some(loss)),
        }
        true
    }

    /// Attends to every socket that is ready, and says whether there was one.
    fn survey(&mut self) -> bool {
        let mut events = [MaybeUninit::uninit(); 32];
        let Ok((events, _)) = epoll::wait(&self.exchange.sockets, &mut events, Some(&NO_WAIT)) else {
            return false;
        };
        for event in &*events {
            let (peer, flags) = (PeerId(event.data.u64() as u32), event.flags);
            if peer == BELL {
                self.asides.has_rung = true;
            } else if self.open(peer).is_none() {
                self.adopt_arrivals();
            }
            if flags.contains(EventFlags::OUT) {
                self.flush(peer);
            }
            if flags != EventFlags::OUT {
                self.hear(peer);
            }
        }
        self.check_health();
        !events.is_empty()
    }

    fn adopt_arrivals(&mut self) {
        for (peer, socket) in self.exchange.take_arrivals() {
            // It was registered as wanting room.
            *self.peer(peer) =
                Peer::Open(Box::new(Connection { is_blocked: true, ..Connection::new(socket) }));
        }
    }

    fn check_health(&mut self) {
        let now = Instant::now();
        if now >= self.next_health_check {
            self.next_health_check = now + HEALTH_INTERVAL;
            for peer in (0..self.peers.len() as u32).map(PeerId) {
                if self.open(peer).is_some_and(Connection::has_gone_silent) {
                    self.close(peer, Some(Loss::Silent));
                }
            }
        }
    }

    /// The next event among the bytes that have been read.
    #[inline]
    fn parse(&mut self) -> Option<Event> {
        while let Some(&from) = self.unparsed.front() {
            match self.open(from).map_or(Ok(None), |connection| connection.inbound.next()) {
                Ok(Some(Item::Frame(head, payload))) => return Some(Event::Frame { from, head, payload }),
                Ok(Some(Item::Answer { token, granted })) => {
                    return Some(Event::ReadEnded { from, token, succeeded: granted });
                }
                Ok(Some(Item::Ask(key, bytes))) => self.answer(from, key, bytes),
                Ok(Some(Item::Aside(word, bytes))) => self.aside_arrived(from, word, bytes),
                Ok(Some(Item::Goodbye)) => self.close(from, None),
                Ok(None) => drop(self.unparsed.pop_front()),
                Err(loss) => self.close(from, Some(loss)),
            }
        }
        None
    }

    fn answer(&mut self, asker: PeerId, key: RemoteKey, wanted: usize) {
        let exposed =
            self.exposed.get(&key).copied().filter(|(to, bytes)| *to == asker && wanted <= bytes.len());
        let Some(connection) = self.open(asker) else { return };
        match exposed.map(|(_, bytes)| std::ptr::slice_from_raw_parts(bytes.cast::<u8>(), wanted)) {
            // SAFETY: exposed memory stays readable until `conceal`, which recalls the loan.
            Some(bytes) => unsafe { connection.outbound.lend(key, bytes) },
            None => connection.outbound.push_header(Header::bare(REFUSAL, [0; 3])),
        }
        self.flush(asker);
    }

    #[cold]
    fn send_unconnected(&mut self, to: PeerId, len: usize) -> Option<usize> {
        if let peer @ Peer::Unknown = self.peer(to) {
            *peer = Peer::Wanted;
            (self.exchange.ask)(Need::Connection(to));
        }
        matches!(self.peer(to), Peer::Gone).then_some(len)
    }
}

impl Network for Tcp {
    fn send(&mut self, to: PeerId, head: Head, payload: &dyn Payload) -> Option<usize> {
        let (len, polls) = (payload.size().min(MAX_PAYLOAD_BYTES), self.polls);
        let Some(connection) = self.open(to) else { return self.send_unconnected(to, len) };
        let Connection { socket, outbound, pacer, is_blocked, is_held, .. } = connection;
        if *is_blocked && outbound.copied_bytes() + len > BACKLOG_BYTES {
            return None;
        }
        outbound.push_header(Header { head, kind: FRAME, len: len as u32 });
        let written = match payload.as_slice().filter(|_| len > COPIED_BYTES && !*is_blocked) {
            Some(bytes) => outbound.write_through(socket, &bytes[..len]),
            None => {
                outbound.push_payload(payload, len);
                if *is_blocked {
                    return Some(len);
                }
                if pacer.should_hold(Instant::now(), polls) && outbound.copied_bytes() < COALESCED_BYTES {
                    if !std::mem::replace(is_held, true) {
                        self.held.push(to);
                        self.exchange.begin_holding();
                    }
                    return Some(len);
                }
                outbound.flush(socket)
            }
        };
        pacer.wrote(Instant::now());
        self.after_write(to, written);
        Some(len)
    }

    fn poll(&mut self) -> Option<Event> {
        self.polls += 1;
        if !self.held.is_empty() {
            self.release_held();
        }
        self.parse().or_else(|| {
            let moved = self.listen();
            moved.then(|| self.parse().unwrap_or(Event::Moved))
        })
    }

    fn come_to_rest(&mut self) {
        // So that the poll that follows looks at every socket.
        self.forget_speaker();
        self.exchange.arm();
    }

    fn is_flushed(&self) -> bool {
        self.known()
            .all(|(_, peer)| !matches!(peer, Peer::Open(connection) if !connection.outbound.is_empty()))
    }

    fn traffic(&self) -> Vec<Traffic> {
        let traffic = self.known().filter_map(|(peer, state)| match state {
            Peer::Open(it) => {
                Some(Traffic { peer, sent: it.outbound.accepted, received: it.inbound.received })
            }
            // No connection ever carries a single byte, so the other end cannot agree with this.
            Peer::Wanted => Some(Traffic { peer, sent: 1, received: 0 }),
            Peer::Unknown | Peer::Gone => None,
        });
        traffic.collect()
    }

    fn expose(&mut self, to: PeerId, bytes: *const [u8]) -> Option<RemoteKey> {
        self.keys_made += 1;
        let key = RemoteKey([self.keys_made, 0]);
        self.exposed.insert(key, (to, bytes));
        Some(key)
    }

    fn conceal(&mut self, key: RemoteKey) {
        if let Some(connection) = self.exposed.remove(&key).and_then(|(to, _)| self.open(to)) {
            connection.outbound.recall(key);
        }
    }

    unsafe fn read(&mut self, from: PeerId, key: RemoteKey, into: *mut [u8], token: u32) -> bool {
        let Some(connection) = self.open(from) else { return false };
        // SAFETY: our caller's promise.
        unsafe { connection.inbound.expect(token, into) };
        connection.outbound.push_header(Header::bare(ASK, [key.0[0], key.0[1], into.len() as u64]));
        self.flush(from);
        true
    }
}

impl Drop for Tcp {
    /// Closing waits for nobody, so a socket that fails now is simply closed.
    fn drop(&mut self) {
        self.adopt_arrivals();
        for (peer, state) in (0..).map(PeerId).zip(&mut self.peers) {
            let Peer::Open(connection) = state else { continue };
            if self.exchange.has_finished(peer) {
                // A reset leaves no port waiting out its time, of which a run of large jobs would run short.
                let _ = rustix::net::sockopt::set_socket_linger(&connection.socket, Some(Duration::ZERO));
            } else if connection.outbound.is_empty() {
                connection.outbound.push_header(Header::bare(GOODBYE, [0; 3]));
                let _ = connection.outbound.flush(&connection.socket);
            }
        }
    }
}
