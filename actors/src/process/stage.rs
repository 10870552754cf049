//! A whole job in one process, for replaying a program's own orderings. Each rank is a thread with a real engine
//! on a simulated network, and only one runs at a time. The seed chooses who runs next whenever a rank waits, and
//! how long each frame takes.
//!
//! When the job fails, its threads never run again, since their buffers may still be in flight.

use std::sync::Arc;

use parking_lot::{Condvar, Mutex, MutexGuard};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use tutti_transports::PeerId;
use tutti_transports::shm::{Endpoint, Geometry, Local, Segment};
use tutti_transports::sim::{Conditions, Fabric};
use tutti_wire::picture::Operation;

use super::wait::Blocked;
use super::{Cause, Place, Process, Turn, picture};
use crate::{Engine, Limits};

/// Turns for each rank in which nothing happens, after which nothing ever will. A frame is held back for one with a
/// chance of at most `MOST_DELAY`.
const QUIET_TURNS: usize = 400;
const MOST_DELAY: f64 = 0.8;

pub struct Stage {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    random: SmallRng,
    /// `None` before the start and after the end.
    running: Option<u32>,
    unfinished: Vec<u32>,
    fenced: usize,
    quiet_turns: usize,
    /// By rank: its engine's activity, and what it waits for once the job has been quiet for long.
    seen: Vec<(u64, String)>,
    failure: Option<String>,
}

impl State {
    fn choose(&mut self) {
        let count = self.unfinished.len();
        self.running = (count > 0).then(|| self.unfinished[self.random.random_range(0..count)]);
    }
}

impl Stage {
    /// Each process is for a thread of its own, which calls [`Stage::play`].
    pub fn new(ranks: u32, seed: u64) -> std::io::Result<(Arc<Self>, Vec<Process>)> {
        let mut random = SmallRng::seed_from_u64(seed);
        let conditions = Conditions { delay: random.random_range(0.0..MOST_DELAY), ..Conditions::IDEAL };
        let (size, hosts) = (ranks as usize, Arc::<[u32]>::from_iter(0..ranks));
        let (unfinished, seen) = (hosts.to_vec(), vec![(0, String::new()); size]);
        let state =
            State { random, running: None, unfinished, fenced: 0, quiet_turns: 0, seen, failure: None };
        let (stage, fabric) = (
            Arc::new(Self { state: state.into(), changed: Condvar::new() }),
            Fabric::new(seed, size, conditions),
        );
        let process = |rank| {
            let segment = Arc::new(Segment::private(Geometry::for_ranks(1))?);
            let endpoint = Endpoint::open(segment.clone(), Local(0), None);
            let (me, presence) = (PeerId(rank), endpoint.presence.clone());
            let engine = Engine::new(endpoint, [me].into(), Some(fabric.link(me)), Limits::for_ranks(size));
            let place = Place {
                rank,
                size: ranks,
                appnum: None,
                universe_size: None,
                hosts: hosts.clone(),
                is_one_host: ranks == 1,
                is_crowded: true,
                job: seed.into(),
            };
            Ok(Process { stage: Some(stage.clone()), ..Process::assemble(engine, presence, segment, place) })
        };
        Ok((stage.clone(), (0..ranks).map(process).collect::<std::io::Result<_>>()?))
    }

    /// Starts the ranks, and returns when all have finished or with the words of the first failure.
    pub fn run(&self) -> Result<(), String> {
        let mut state = self.state.lock();
        state.choose();
        self.changed.notify_all();
        self.changed.wait_while(&mut state, |state| state.running.is_some());
        state.failure.take().map_or(Ok(()), Err)
    }

    /// Runs a rank's whole life.
    pub fn play(&self, rank: u32, life: impl FnOnce()) {
        self.await_turn(self.state.lock(), rank);
        life();
        let mut state = self.state.lock();
        state.unfinished.retain(|&other| other != rank);
        state.quiet_turns = 0;
        state.choose();
        self.changed.notify_all();
    }

    /// Ends the job, from the rank that is running.
    pub fn fail(&self, words: String) -> ! {
        let mut state = self.state.lock();
        (state.failure, state.running) = (Some(words), None);
        self.changed.notify_all();
        loop {
            self.changed.wait(&mut state);
        }
    }

    fn await_turn(&self, mut state: MutexGuard<'_, State>, rank: u32) {
        self.changed.wait_while(&mut state, |state| state.running != Some(rank));
    }

    pub(super) fn fence(&self, turn: Turn<'_>) {
        let (size, mut state) = (turn.process.place.size as usize, self.state.lock());
        (state.fenced, state.quiet_turns) = (state.fenced + 1, 0);
        drop(state);
        turn.wait_until(Cause::Outside(picture::FINALIZE), |_| self.state.lock().fenced == size);
    }

    /// Lets the seed choose who runs next. Without a `cause` the rank only tests, and so is not stuck.
    #[cold]
    pub(super) fn give_way<'a>(&self, mut turn: Turn<'a>, cause: Option<Cause<'_>>) -> Turn<'a> {
        let (rank, mut state) = (turn.process.place.rank, self.state.lock());
        let patience = QUIET_TURNS * state.unfinished.len();
        if let Some(Cause::Send(request)) = cause {
            turn.detach(request, false);
        }
        let is_raised = state.quiet_turns > patience / 2 && turn.raise_budget();
        let has_moved =
            std::mem::replace(&mut state.seen[rank as usize].0, turn.activity()) != turn.activity();
        match cause.filter(|_| !has_moved && !is_raised) {
            None => state.quiet_turns = 0,
            Some(cause) => {
                state.quiet_turns += 1;
                if state.quiet_turns > patience / 2 {
                    state.seen[rank as usize].1 = describe(&turn, cause);
                }
            }
        }
        if state.quiet_turns > patience {
            let line = |&rank: &u32| format!("\n  rank {rank} waits for {}", state.seen[rank as usize].1);
            let words = format!("deadlock:{}", state.unfinished.iter().map(line).collect::<String>());
            drop(state);
            self.fail(words);
        }
        turn.released(|| {
            state.choose();
            self.changed.notify_all();
            self.await_turn(state, rank);
        })
    }
}

fn describe(engine: &Engine, cause: Cause<'_>) -> String {
    let or_any = |number: Option<u32>| number.map_or("any".to_owned(), |number| number.to_string());
    let words = |operation| match operation {
        Operation::Receive { from, tag, .. } => {
            format!("a message from {} with tag {}", or_any(from), or_any(tag))
        }
        Operation::Send { to, tag, .. } => format!("rank {to} to receive its message with tag {tag}"),
        Operation::Collective { call, .. } => call,
        Operation::Finalize => picture::FINALIZE.to_owned(),
        Operation::Other(words) => words,
    };
    let operations = picture::wait(engine, &Blocked::new(cause, None)).operations;
    operations.into_iter().map(words).collect::<Vec<_>>().join(", or ")
}
