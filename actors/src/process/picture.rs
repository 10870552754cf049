//! What this rank is waiting for, for the diagnosis of hangs.
//!
//! A thread counts as stalled only if it has lately found its wait unfinished, at the engine's present activity, and
//! the picture is taken after a poll. So a stalled thread has nothing to wake up to that this rank could know of.

use std::time::Instant;

use rustc_hash::FxHashMap;
use tutti_wire::picture::{Communicator, FRESHNESS, Link, Message, Operation, Picture, Purpose, Wait};

use super::wait::{Blocked, SLEEP_TIME};
use super::{Process, Turn};
use crate::control::stack::Stack;
use crate::window::Milestone;
use crate::{ContextId, Engine, Key, PeerId, RequestId, Role, Signature};

/// The words of the wait in the job's last fence.
pub(super) const FINALIZE: &str = "the other ranks to finalize";
const _: () =
    assert!(2 * SLEEP_TIME.as_millis() < FRESHNESS.as_millis(), "a sleeper must look again in time");

const MOST_OPERATIONS: usize = 4;
const MOST_MESSAGES: usize = 64;

/// What only the layer above can know.
#[derive(Default)]
pub struct Lore {
    /// The communicators that have names.
    pub names: FxHashMap<ContextId, String>,
    /// The program has asked for `MPI_THREAD_MULTIPLE`.
    pub any_thread_may_call: bool,
    /// Threads that will never call MPI, such as those of a test harness.
    pub bystanders: usize,
    /// Open ports and connections to other jobs, through which a wait could end.
    pub ties: usize,
}

/// A thread's word that its wait is not over.
#[derive(Clone)]
pub(super) struct Stall {
    activity: u64,
    given: Instant,
    stack: Stack,
}

impl Stall {
    pub fn now(activity: u64) -> Self {
        Self { activity, given: Instant::now(), stack: Stack::capture() }
    }
}

impl Blocked {
    fn is_stalled(&self, engine: &Engine) -> bool {
        self.stall
            .as_ref()
            .is_some_and(|stall| stall.activity == engine.activity() && stall.given.elapsed() < FRESHNESS)
    }
}

impl Turn<'_> {
    fn stalled(&self) -> impl Iterator<Item = &Blocked> {
        self.held
            .waiters
            .blocked
            .iter()
            .map(|(_, blocked)| blocked)
            .filter(|blocked| blocked.is_stalled(self))
    }
}

impl Process {
    pub fn lore(&self) -> parking_lot::MutexGuard<'_, Lore> {
        self.lore.lock()
    }

    pub(super) fn standstill(&self) -> Option<u64> {
        let turn = self.borrow()?;
        turn.stalled().next().map(|_| turn.activity())
    }

    pub(super) fn take_picture(&self) -> Option<Picture> {
        let mut turn = self.borrow()?;
        let moved = turn.poll();
        let traffic = turn.cx.links.network.as_ref().map(|network| network.traffic()).unwrap_or_default();
        let mut picture = Picture {
            // A wait that a neighbour ends without a frame, as by unlocking a window, shows as a new look.
            activity: turn.activity()
                + turn.held.waiters.looks
                + traffic.iter().map(|link| link.sent + link.received).sum::<u64>(),
            links: traffic
                .iter()
                .map(|it| Link { peer: it.peer.0, sent: it.sent, received: it.received })
                .collect(),
            unmatched: turn.router.matcher.messages().take(MOST_MESSAGES).map(unmatched).collect(),
            over_budget: turn.router.connections().any(|(_, connection)| connection.sends_over_budget() > 0),
            ..Picture::default()
        };
        let stalled = turn.stalled().filter(|_| !moved && turn.cx.effects.is_empty());
        let drafts: Vec<_> = stalled.map(|blocked| (wait(&turn, blocked), blocked.stall.clone())).collect();
        picture.busy = drafts.len() < turn.held.waiters.blocked.len();
        drop(turn);

        // Locating takes the loader's lock, which a thread that wants the baton may hold.
        let lore = self.lore();
        for (mut wait, stall) in drafts {
            wait.stack = stall.map(|stall| stall.stack.locate()).unwrap_or_default();
            picture.waits.push(wait);
        }
        let waited_on =
            picture.waits.iter_mut().flat_map(|wait| &mut wait.operations).filter_map(Operation::comm_mut);
        for comm in waited_on.chain(picture.unmatched.iter_mut().map(|message| &mut message.comm)) {
            let name = lore.names.get(&ContextId(comm.context)).filter(|name| !name.is_empty());
            comm.name = name.cloned().unwrap_or_else(|| format!("unnamed communicator {}", comm.context));
        }
        picture.doubts = lore.doubts(picture.waits.len());
        Some(picture)
    }
}

impl Lore {
    fn doubts(&self, stalled_threads: usize) -> Vec<String> {
        // Ours is the one that is looking.
        let accounted = 1 + stalled_threads + self.bystanders;
        let has_more_threads =
            || !std::fs::read_dir("/proc/self/task").is_ok_and(|all| all.count() <= accounted);
        let threads = self.any_thread_may_call && has_more_threads();
        let doubts = [
            (threads, "another thread may yet call MPI"),
            (self.ties > 0, "another job may yet be heard from"),
        ];
        doubts.into_iter().filter(|(holds, _)| *holds).map(|(_, words)| words.into()).collect()
    }
}

fn unnamed(key: Key) -> Communicator {
    Communicator { context: key.context().0, name: String::new() }
}

fn unmatched(arrival: &crate::Arrival) -> Message {
    let key = arrival.envelope.key;
    let purpose = match key.is_collective() {
        true => Purpose::Collective(Signature::from_label(arrival.envelope.label).to_string()),
        false => Purpose::Tagged(key.tag().unwrap_or_default()),
    };
    Message { from: arrival.from.0, comm: unnamed(key), purpose }
}

pub(super) fn wait(engine: &Engine, blocked: &Blocked) -> Wait {
    let requests = &engine.cx.requests;
    let mut pending = blocked.requests.iter().filter(|&&request| requests.is_pending(request));
    let listed =
        pending.by_ref().take(MOST_OPERATIONS).map(|&request| operation(engine, requests.leader(request)));
    let probe = blocked.probe.map(|(pattern, from)| receive(pattern, from));
    let other = blocked
        .what
        .map(|what| if what == FINALIZE { Operation::Finalize } else { Operation::Other(what.into()) });
    Wait {
        operations: listed.chain(probe).chain(other).collect(),
        unlisted: pending.count() as u32,
        stack: Vec::new(),
    }
}

fn receive(pattern: Key, from: Option<PeerId>) -> Operation {
    Operation::Receive { from: from.map(|peer| peer.0), tag: pattern.tag(), comm: unnamed(pattern) }
}

fn operation(engine: &Engine, request: RequestId) -> Operation {
    let requests = &engine.cx.requests;
    let key = requests.outcome(request).envelope.key;
    match (requests.role(request), engine.collectives.find(request)) {
        (Role::Send(to), _) => {
            Operation::Send { to: to.0, tag: key.tag().unwrap_or_default(), comm: unnamed(key) }
        }
        (Role::Receive(from), _) => receive(key, from),
        (Role::Collective, Some((label, scheduler))) => {
            let peers = requests.steps_of(scheduler).filter_map(|step| match requests.role(step) {
                Role::Send(peer) | Role::Receive(Some(peer)) => Some(peer.0),
                _ => None,
            });
            let awaited = peers.take(MOST_MESSAGES).collect();
            Operation::Collective {
                call: Signature::from_label(label).to_string(),
                comm: unnamed(key),
                awaited,
            }
        }
        (Role::Window(peer, Milestone::Locked { .. }), _) => {
            Operation::Other(format!("the lock of rank {}'s window", peer.0))
        }
        (Role::Window(peer, _), _) => Operation::Other(format!("rank {} to serve its window", peer.0)),
        _ => Operation::Other("a generalized or compound request to complete".into()),
    }
}
