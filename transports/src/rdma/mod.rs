//! Frames over InfiniBand and RoCE, through the plug-in in `transports/verbs`.
//!
//! It stands in front of TCP, which finds each peer, proves the secret, notices a dead host, and carries the frames of
//! a peer that the fabric does not reach. The program's memory is registered for one transfer at a time and never
//! remembered, so no registration can be stale. Whatever cannot be registered or posted is refused, and the layer
//! above then copies.
#![allow(unsafe_code)]

pub mod abi;
mod device;
mod link;
mod meeting;
mod pool;
mod progress;

use std::cell::Cell;
use std::collections::VecDeque;
use std::io;
use std::time::Instant;

use rustc_hash::FxHashMap;
use rustix::process::{Resource, getrlimit};

use self::abi::{Access, Completion, Depths, Verb};
use self::device::{Device, Region};
use self::link::{Counts, DEPTH, Link, Supplies, Transfer};
use self::meeting::Route;
use self::pool::{Geometry, Pool};
use crate::tcp::Tcp;
use crate::{Event, Head, Network, Payload, PeerId, RemoteKey, Traffic};

/// The kernel lists its RDMA devices here.
const DEVICES: &str = "/sys/class/infiniband";
/// Marks the second word of our keys, which in TCP's is zero.
const OUR_KEY: u64 = 1 << 32;

/// An open port with its buffers.
pub struct Fabric(Supplies);

impl Fabric {
    /// `None` if this machine has no device, in which case the plug-in is not even loaded. An error says why the
    /// device cannot be used.
    pub fn open() -> Result<Option<Self>, String> {
        if !std::fs::read_dir(DEVICES).is_ok_and(|mut devices| devices.next().is_some()) {
            return Ok(None);
        }
        let geometry = Geometry::within(getrlimit(Resource::Memlock).current)?;
        let signals = 2 * DEPTH + geometry.sends as usize;
        // A pair that fails completes even the work that was not signalled.
        let completions = geometry.receives + (signals + 4 * DEPTH) as u32;
        let device = Device::open(Depths { receives: geometry.receives, completions })?;
        let pool = Pool::new(device.clone(), geometry).map_err(|error| {
            format!("cannot register buffers with {}: {error}; see ulimit -l", device.name)
        })?;
        Ok(Some(Self(Supplies { pool, signals, counts: Counts::default() })))
    }
}

/// What to do about a peer that the fabric does not reach.
#[derive(Clone, Copy)]
pub struct Policy {
    /// The peers below this may not use TCP.
    pub bound_peers: u32,
    /// Told of the first such peer.
    pub notice: Option<fn(&str)>,
}

impl Policy {
    fn forbids_tcp(&self, peer: PeerId) -> bool {
        peer.0 < self.bound_peers
    }
}

#[derive(Default)]
struct Peer {
    route: Route,
    link: Option<Box<Link>>,
}

pub struct Rdma {
    peers: Vec<Peer>,
    /// By the number of their pair.
    owners: FxHashMap<u32, PeerId>,
    exposed: FxHashMap<RemoteKey, Region>,
    supplies: Supplies,
    /// Taken from the device, and not yet looked at.
    completions: VecDeque<Completion>,
    notes_due: Vec<PeerId>,
    /// Links that have failed. What that means depends on what TCP has yet to tell.
    failures: Vec<(PeerId, &'static str)>,
    /// Somebody waits for all that is posted to complete.
    is_flushing: Cell<bool>,
    policy: Policy,
    tcp: Tcp,
    /// Peers that are meeting or have settled on TCP.
    tcp_users: usize,
    next_tcp_poll: Option<Instant>,
    polls: u32,
}

// SAFETY: a completion points only to text that lasts.
unsafe impl Send for Rdma {}

impl Rdma {
    pub fn new(Fabric(supplies): Fabric, mut tcp: Tcp, policy: Policy) -> io::Result<Self> {
        tcp.serve_another(&supplies.pool.device.descriptors())?;
        Ok(Self {
            peers: Vec::new(),
            owners: FxHashMap::default(),
            exposed: FxHashMap::default(),
            supplies,
            completions: VecDeque::new(),
            notes_due: Vec::new(),
            failures: Vec::new(),
            is_flushing: Cell::new(false),
            policy,
            tcp,
            tcp_users: 0,
            next_tcp_poll: None,
            polls: 0,
        })
    }

    #[inline]
    fn peer(&mut self, peer: PeerId) -> &mut Peer {
        if peer.0 as usize >= self.peers.len() {
            self.peers.resize_with(peer.0 as usize + 1, Peer::default);
        }
        &mut self.peers[peer.0 as usize]
    }

    fn route(&self, peer: PeerId) -> Route {
        self.peers.get(peer.0 as usize).map_or(Route::Unknown, |peer| peer.route)
    }

    fn links(&self) -> impl Iterator<Item = (PeerId, &Link)> {
        (0..).map(PeerId).zip(&self.peers).filter_map(|(id, peer)| Some((id, peer.link.as_deref()?)))
    }

    /// `None` unless the peer's link is open and sound.
    #[inline]
    fn with_link<T>(&mut self, peer: PeerId, task: impl FnOnce(&mut Link, &mut Supplies) -> T) -> Option<T> {
        let Peer { route: Route::Rdma, link: Some(link) } = self.peers.get_mut(peer.0 as usize)? else {
            return None;
        };
        if link.failure.is_some() {
            return None;
        }
        let result = task(link, &mut self.supplies);
        if let Some(cause) = link.failure {
            self.failures.push((peer, cause));
        }
        Some(result)
    }

    /// Where a child of `fork` would lose the pages around a buffer, none is registered.
    fn may_register(&self) -> bool {
        self.supplies.pool.device.facts.is_copied_on_fork
    }

    fn register(&mut self, bytes: *const [u8], access: Access) -> Option<RemoteKey> {
        let device = Some(&self.supplies.pool.device).filter(|_| self.may_register())?;
        let region = device.register(bytes, access).ok()?;
        let key = RemoteKey([bytes.addr() as u64, OUR_KEY | u64::from(region.keys.remote)]);
        self.exposed.insert(key, region);
        Some(key)
    }

    /// # Safety
    /// As for [`Link::transfer`].
    unsafe fn transfer(&mut self, peer: PeerId, transfer: Transfer) -> bool {
        // SAFETY: the caller's promise.
        let start = |link: &mut Link, supplies: &mut Supplies| unsafe { link.transfer(transfer, supplies) };
        self.may_register() && self.with_link(peer, start) == Some(true)
    }
}

impl Network for Rdma {
    fn send(&mut self, to: PeerId, head: Head, payload: &dyn Payload) -> Option<usize> {
        match self.route(to) {
            route if route == Route::Tcp || self.tcp.is_gone(to) => self.tcp.send(to, head, payload),
            Route::Unknown if self.tcp.reach(to) => {
                self.hail(to);
                None
            }
            _ => self.with_link(to, |link, supplies| link.send(head, payload, supplies))?,
        }
    }

    fn poll(&mut self) -> Option<Event> {
        self.next_event()
    }

    fn come_to_rest(&mut self) {
        if self.supplies.pool.device.arm().is_err() {
            self.fail_all("the device refused to announce completions");
        }
        self.next_tcp_poll = None;
        self.tcp.come_to_rest();
    }

    fn is_flushed(&self) -> bool {
        let is_done = |(peer, link): (PeerId, &Link)| {
            link.is_idle() || self.route(peer) != Route::Rdma || self.tcp.is_gone(peer)
        };
        self.is_flushing.set(!self.links().all(is_done));
        !self.is_flushing.get() && self.tcp.is_flushed()
    }

    fn traffic(&self) -> Vec<Traffic> {
        let mut traffic = self.tcp.traffic();
        for it in &mut traffic {
            match self.peers.get(it.peer.0 as usize) {
                // A completion that is still to come makes the two ends disagree, as a meeting does.
                Some(Peer { route: Route::Rdma, link: Some(link) }) => {
                    it.sent += link.sent + link.awaited() as u64;
                    it.received += link.received;
                }
                Some(Peer { route: Route::Meeting { .. }, .. }) => it.sent += u64::from(u32::MAX),
                _ => {}
            }
        }
        traffic
    }

    /// Should a peer that we have yet to meet settle on TCP, it is refused the key, and copies.
    fn expose(&mut self, to: PeerId, bytes: *const [u8]) -> Option<RemoteKey> {
        match self.route(to) {
            Route::Tcp => self.tcp.expose(to, bytes),
            _ => self.register(bytes, Access::RemoteRead),
        }
    }

    fn conceal(&mut self, key: RemoteKey) {
        if self.exposed.remove(&key).is_none() {
            self.tcp.conceal(key);
        }
    }

    unsafe fn read(&mut self, from: PeerId, key: RemoteKey, into: *mut [u8], token: u32) -> bool {
        // SAFETY: our caller's promise.
        unsafe {
            match self.route(from) {
                Route::Tcp => self.tcp.read(from, key, into, token),
                _ => self.transfer(from, Transfer { verb: Verb::Read, remote: key, local: into, token }),
            }
        }
    }

    fn is_direct(&self, peer: PeerId) -> bool {
        self.route(peer) == Route::Rdma && self.may_register()
    }

    fn expose_to_writes(&mut self, _: PeerId, bytes: *mut [u8]) -> Option<RemoteKey> {
        self.register(bytes, Access::RemoteWrite)
    }

    unsafe fn write(&mut self, to: PeerId, key: RemoteKey, from: *const [u8], token: u32) -> bool {
        // SAFETY: our caller's promise.
        unsafe { self.transfer(to, Transfer { verb: Verb::Write, remote: key, local: from, token }) }
    }
}
