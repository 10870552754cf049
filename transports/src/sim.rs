//! A simulated network for ranks that live in one thread.
//!
//! It keeps what a real link promises, order within each pair, and lets a seed choose everything else.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::{Event, GRAIN_BYTES, Head, Network, Payload, PeerId, RemoteKey};

/// Which remote reads fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reads {
    Unsupported,
    Succeed,
    /// Only this one, counting from zero over the whole network.
    FailNth(u64),
    /// Each with this chance.
    Fail(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// Frames that one pair can have in flight.
    pub capacity: usize,
    /// The largest payload of a frame, in grains.
    pub frame_grains: usize,
    /// The chance that a poll shows nothing although something is there.
    pub delay: f64,
    pub reads: Reads,
}

impl Conditions {
    pub const IDEAL: Self =
        Self { capacity: 1024, frame_grains: 1024, delay: 0.0, reads: Reads::Unsupported };

    pub fn random(random: &mut impl Rng) -> Self {
        Self {
            capacity: 1 << random.random_range(0..6),
            frame_grains: 1 << random.random_range(0..8),
            delay: [0.0, 0.3, 0.8][random.random_range(0..3)],
            reads: match random.random_range(0..6) {
                0 | 1 => Reads::Unsupported,
                2 => Reads::Succeed,
                3 => Reads::FailNth(random.random_range(0..4)),
                4 => Reads::Fail(0.5),
                _ => Reads::Fail(1.0),
            },
        }
    }
}

/// What one rank has put on the network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    pub connections: usize,
    pub frames: u64,
    pub reads: u64,
}

/// The whole network.
#[derive(Clone)]
pub struct Fabric(Arc<Mutex<State>>);

struct State {
    conditions: Conditions,
    random: SmallRng,
    queues: HashMap<(PeerId, PeerId), VecDeque<Event>>,
    ranks: Vec<Port>,
    /// Addresses and lengths by key.
    exposed: HashMap<u64, (usize, usize)>,
    keys: u64,
    reads: u64,
}

#[derive(Default)]
struct Port {
    /// The senders whose queue to this rank is not empty.
    senders: Vec<PeerId>,
    reads: Vec<Read>,
    traffic: Traffic,
}

struct Read {
    from: PeerId,
    key: RemoteKey,
    into: (usize, usize),
    token: u32,
    fails: bool,
}

impl Fabric {
    pub fn new(seed: u64, ranks: usize, conditions: Conditions) -> Self {
        Self(Arc::new(Mutex::new(State {
            conditions,
            random: SmallRng::seed_from_u64(seed),
            queues: HashMap::new(),
            ranks: (0..ranks).map(|_| Port::default()).collect(),
            exposed: HashMap::new(),
            keys: 0,
            reads: 0,
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("the simulation stops at the first panic")
    }

    pub fn link(&self, me: PeerId) -> Box<dyn Network> {
        Box::new(Link { fabric: self.clone(), me })
    }

    pub fn traffic(&self, rank: PeerId) -> Traffic {
        self.state().ranks[rank.0 as usize].traffic
    }

    /// Whether a frame or a read is still on its way.
    pub fn is_busy(&self) -> bool {
        self.state().ranks.iter().any(|port| !port.senders.is_empty() || !port.reads.is_empty())
    }

    /// Stretches of memory that are exposed and not yet concealed.
    pub fn exposed(&self) -> usize {
        self.state().exposed.len()
    }
}

struct Link {
    fabric: Fabric,
    me: PeerId,
}

#[allow(unsafe_code)]
impl State {
    fn finish(&mut self, read: Read) -> Event {
        let (source, exposed_len) = self.exposed[&read.key.0[0]];
        let (into, len) = (std::ptr::with_exposed_provenance_mut::<u8>(read.into.0), read.into.1);
        assert!(len <= exposed_len, "a read past the exposed memory");
        // SAFETY: the source is still exposed, and the reader keeps the destination valid until this event.
        unsafe {
            if read.fails {
                into.write_bytes(0xEE, self.random.random_range(0..=len));
            } else {
                into.copy_from(std::ptr::with_exposed_provenance(source), len);
            }
        }
        Event::ReadEnded { from: read.from, token: read.token, succeeded: !read.fails }
    }
}

impl Network for Link {
    fn send(&mut self, to: PeerId, head: Head, payload: &dyn Payload) -> Option<usize> {
        let State { conditions, queues, ranks, .. } = &mut *self.fabric.state();
        let traffic = &mut ranks[self.me.0 as usize].traffic;
        let queue = queues.entry((self.me, to)).or_insert_with(|| {
            traffic.connections += 1;
            VecDeque::new()
        });
        if queue.len() >= conditions.capacity {
            return None;
        }
        traffic.frames += 1;
        if queue.is_empty() {
            ranks[to.0 as usize].senders.push(self.me);
        }
        let len = payload.size().min(conditions.frame_grains * GRAIN_BYTES);
        let mut bytes = vec![0; len];
        payload.copy_to(&mut bytes);
        queue.push_back(Event::Frame { from: self.me, head, payload: bytes.into() });
        Some(len)
    }

    fn poll(&mut self) -> Option<Event> {
        let state = &mut *self.fabric.state();
        let port = &mut state.ranks[self.me.0 as usize];
        let choices = port.senders.len() + port.reads.len();
        if choices == 0 || state.random.random_bool(state.conditions.delay) {
            return None;
        }
        let choice = state.random.random_range(0..choices);
        if let Some(read) = choice.checked_sub(port.senders.len()) {
            let read = port.reads.swap_remove(read);
            return Some(state.finish(read));
        }
        let queue = state.queues.get_mut(&(port.senders[choice], self.me))?;
        if queue.len() == 1 {
            port.senders.swap_remove(choice);
        }
        queue.pop_front()
    }

    fn is_flushed(&self) -> bool {
        true
    }

    fn expose(&mut self, _to: PeerId, bytes: *const [u8]) -> Option<RemoteKey> {
        let mut state = self.fabric.state();
        if state.conditions.reads == Reads::Unsupported {
            return None;
        }
        state.keys += 1;
        let key = state.keys;
        state.exposed.insert(key, (bytes.expose_provenance(), bytes.len()));
        Some(RemoteKey([key, 0]))
    }

    fn conceal(&mut self, key: RemoteKey) {
        self.fabric.state().exposed.remove(&key.0[0]).expect("a key is concealed once");
    }

    #[allow(unsafe_code)]
    unsafe fn read(&mut self, from: PeerId, key: RemoteKey, into: *mut [u8], token: u32) -> bool {
        let state = &mut *self.fabric.state();
        let fails = match state.conditions.reads {
            Reads::Unsupported | Reads::Succeed => false,
            Reads::FailNth(nth) => state.reads == nth,
            Reads::Fail(chance) => state.random.random_bool(chance),
        };
        state.reads += 1;
        // Real reads fail both ways: refused at once, or with an error completion later.
        if fails && state.random.random_bool(0.5) {
            return false;
        }
        let port = &mut state.ranks[self.me.0 as usize];
        port.traffic.reads += 1;
        port.reads.push(Read { from, key, into: (into.expose_provenance(), into.len()), token, fails });
        true
    }
}
