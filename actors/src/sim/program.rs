//! Random legal programs.
//!
//! A program is one list of events that every rank goes through in order, doing its own part of each. No rank
//! ever waits for a later event, so a correct MPI finishes the program under any timing.

use rand::Rng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use tutti_schedule::Kind;
use tutti_schedule::oracle::{Case, Ranks};

use super::Machine;

#[derive(Debug)]
pub enum Event {
    Batch(Batch),
    /// `members` are world ranks. If they are `None`, it runs on the world's own channel.
    Collective {
        members: Option<Vec<u32>>,
        case: Case,
    },
    /// A send that nobody receives and a receive that nobody sends to, both cancelled.
    Unwanted {
        message: Message,
        to: u32,
    },
    /// A rank completes all that it has started.
    Settle(u32),
    /// The whole life of a window over all ranks.
    Window,
}

/// Messages from any ranks to one, and the receives that take them, in the order in which they are posted.
#[derive(Debug)]
pub struct Batch {
    pub to: u32,
    pub messages: Vec<Message>,
    pub receives: Vec<Receive>,
}

#[derive(Clone, Copy, Debug)]
pub struct Message {
    /// Different for each message of a program, and what its bytes follow from.
    pub id: u32,
    pub from: u32,
    pub tag: u32,
    pub bytes: usize,
    pub synchronous: bool,
    pub sending: Sending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sending {
    /// Relies on a small message being buffered.
    Blocking,
    Nonblocking,
    Freed,
    /// Cancelled at once, and sent again if that succeeds.
    Regretted,
}

#[derive(Clone, Copy, Debug)]
pub struct Receive {
    pub from: Option<u32>,
    pub tag: Option<u32>,
    pub room_bytes: usize,
    pub receiving: Receiving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receiving {
    Blocking,
    Nonblocking,
    Probed,
    Claimed,
    /// Cancelled at once, and posted again if that succeeds.
    Regretted,
}

impl Message {
    pub fn contents(&self) -> Vec<u8> {
        let period: Vec<u8> = (0..251.min(self.bytes as u32)).map(|at| (at + 37 * self.id) as u8).collect();
        let mut bytes = period.repeat(self.bytes.div_ceil(251));
        bytes.truncate(self.bytes);
        bytes
    }
}

impl Receive {
    /// Takes the message that MPI's order gives this receive, if it comes from `source`.
    pub fn take(&self, source: u32, unmatched: &mut Vec<Message>) -> Option<Message> {
        let fits =
            |message: &Message| message.from == source && self.tag.is_none_or(|tag| tag == message.tag);
        let position =
            unmatched.iter().position(fits).filter(|_| self.from.is_none_or(|from| from == source))?;
        Some(unmatched.remove(position))
    }
}

impl Batch {
    /// An open source could take another batch's message, so such a batch needs a context of its own.
    pub fn is_private(&self) -> bool {
        self.receives.iter().any(|receive| receive.from.is_none())
    }
}

pub struct Author<'a> {
    pub random: &'a mut SmallRng,
    pub machine: &'a Machine,
    pub messages: u32,
}

impl Author<'_> {
    pub fn program(&mut self) -> Vec<Event> {
        let event = |_| match self.random.random_range(0..10) {
            0..5 => Event::Batch(self.batch()),
            5..8 => self.collective(),
            8 => Event::Unwanted { message: self.message(), to: self.rank() },
            _ if self.random.random_bool(0.1) => Event::Window,
            _ => Event::Settle(self.rank()),
        };
        (0..12).map(event).collect()
    }

    fn rank(&mut self) -> u32 {
        self.random.random_range(0..self.machine.hosts.len() as u32)
    }

    /// Often at the edge between two ways of sending.
    fn bytes(&mut self) -> usize {
        let eager_bytes = self.machine.limits.eager_bytes;
        match self.random.random_range(0..4) {
            0 => self.random.random_range(0..40),
            1 => eager_bytes + self.random.random_range(0..3) - 1,
            _ => self.random.random_range(0..3 * eager_bytes),
        }
    }

    fn message(&mut self) -> Message {
        use Sending::*;
        let (bytes, synchronous) = (self.bytes(), self.random.random_bool(0.25));
        let is_buffered = !synchronous && bytes <= self.machine.limits.eager_bytes;
        let ways = [Nonblocking, Freed, Regretted, if is_buffered { Blocking } else { Nonblocking }];
        let sending = ways[self.random.random_range(0..6).min(3)];
        self.messages += 1;
        Message {
            id: self.messages,
            from: self.rank(),
            tag: self.random.random_range(0..3),
            bytes,
            synchronous,
            sending,
        }
    }

    fn batch(&mut self) -> Batch {
        use Receiving::*;
        let count = if self.random.random_bool(0.1) { 24 } else { self.random.random_range(1..5) };
        let messages: Vec<_> = (0..count).map(|_| self.message()).collect();
        let longest = messages.iter().map(|message| message.bytes).max().unwrap_or(0);
        // Open sources come last and are all of one kind, so that whatever each takes, the rest can be matched.
        let (named, any_tag) = (self.random.random_range(0..=2 * count), self.random.random_bool(0.5));
        let (mut unmatched, mut receives) = (messages.clone(), Vec::new());
        while let Some(&Message { from, tag, .. }) = unmatched.choose(self.random) {
            let is_named = receives.len() < named;
            let is_tagged = if is_named { self.random.random_bool(0.7) } else { !any_tag };
            let receive = Receive {
                from: is_named.then_some(from),
                tag: is_tagged.then_some(tag),
                room_bytes: if self.random.random_bool(0.1) { self.bytes() } else { longest },
                receiving: [Blocking, Probed, Claimed, Regretted, Nonblocking]
                    [self.random.random_range(0..7).min(4)],
            };
            receive.take(from, &mut unmatched);
            receives.push(receive);
        }
        Batch { to: self.rank(), messages, receives }
    }

    fn collective(&mut self) -> Event {
        let hosts = &self.machine.hosts;
        let members = self.random.random_bool(0.4).then(|| {
            let mut members: Vec<u32> = (0..hosts.len() as u32).collect();
            members.shuffle(self.random);
            members.truncate(self.random.random_range(1..=hosts.len()));
            members
        });
        let hosts = members
            .as_ref()
            .map_or(hosts.clone(), |members| members.iter().map(|&rank| hosts[rank as usize]).collect());
        let kind = *Kind::ALL.choose(self.random).unwrap();
        let splits = hosts.len() > 1 && Case::crosses_groups(kind) && self.random.random_bool(0.2);
        let split = splits.then(|| self.random.random_range(1..hosts.len()));
        let bytes = self.bytes() / if splits { hosts.len() } else { 1 };
        let ranks = Ranks { hosts, crowded: self.random.random(), split };
        Event::Collective { members, case: Case::random(self.random, &ranks, kind, bytes) }
    }
}
