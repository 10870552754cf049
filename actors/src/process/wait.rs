//! Waiting: spin while the awaited rank can be running, then yield, then sleep.
//!
//! A waiting thread makes the progress itself. It lets go of the baton whenever it gives up its core, and
//! whoever holds the baton meanwhile wakes it if its wait may be over.

use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use slab::Slab;
use smallvec::SmallVec;
use tutti_transports::shm::{Presence, Rest};

use super::hogs::Hogs;
use super::picture::Stall;
use super::{State, Turn, quota};
use crate::{Engine, Key, PeerId, RequestId, Role, recording};

/// About two context switches' worth, after which a yield costs little in comparison.
const SPINS: u32 = 128;
/// Between yields, so that most frames are seen without the delay of a system call.
const SPINS_AFTER_YIELD: u32 = 32;
/// Waking takes up to 50 µs on a virtual machine, a few percent of this.
const YIELD_TIME: Duration = Duration::from_millis(2);
/// Under a CPU quota, time spent yielding is taken from the ranks that have work.
const YIELD_TIME_UNDER_QUOTA: Duration = Duration::from_micros(20);
/// How long a small blocking send waits for room before it completes into the heap.
const DETACH_TIME: Duration = Duration::from_micros(50);
/// How long we wait before calling on the background threads of neighbours that compute.
const NUDGE_TIME: Duration = Duration::from_micros(300);
pub(super) const SLEEP_TIME: Duration = Duration::from_millis(250);
/// A thread that leaves progress to another takes it over this soon after the other has left MPI.
const FOLLOW_TIME: Duration = Duration::from_micros(500);
/// A thread that has waited this long with nothing happening takes part in the diagnosis of hangs.
const STALL_TIME: Duration = Duration::from_millis(400);
const YIELDS_PER_CORE_CHECK: u32 = 64;

/// What a thread waits for.
#[derive(Clone, Copy, Debug)]
pub enum Cause<'a> {
    /// Any of these.
    Requests(&'a [RequestId]),
    /// A blocking send in standard mode, which may complete into the heap.
    Send(RequestId),
    /// With the peer, unless the source is open.
    Probe(Key, Option<PeerId>),
    /// Something outside the engine, which is never quick and is announced by [`Process::wake`](super::Process::wake).
    Outside(&'static str),
    /// Any change in the engine may end the wait.
    Other(&'static str),
}

/// A thread that has stopped spinning and yielding.
pub(super) struct Blocked {
    pub requests: SmallVec<[RequestId; 2]>,
    pub probe: Option<(Key, Option<PeerId>)>,
    pub what: Option<&'static str>,
    /// Set once it has slept for long.
    pub stall: Option<Stall>,
    /// Set if it leaves progress to another thread, and so is woken by name and not by frames.
    follower: Option<Thread>,
}

pub(super) struct Waiters {
    /// Zero while a neighbour shares our core.
    pub spins: u32,
    pub blocked: Slab<Blocked>,
    /// Waits and tests so far, which show that the program is inside MPI.
    pub looks: u64,
    yields: u32,
    hogs: Hogs,
    fruitless_tests: u32,
    /// The news when the blocked threads were last considered.
    considered: (u64, usize),
}

impl Blocked {
    pub fn new(cause: Cause<'_>, follower: Option<Thread>) -> Self {
        let mut blocked = Self { requests: SmallVec::new(), probe: None, what: None, stall: None, follower };
        match cause {
            Cause::Requests(requests) => blocked.requests.extend_from_slice(requests),
            Cause::Send(request) => blocked.requests.push(request),
            Cause::Probe(pattern, peer) => blocked.probe = Some((pattern, peer)),
            Cause::Outside(what) | Cause::Other(what) => blocked.what = Some(what),
        }
        blocked
    }

    fn may_be_over(&self, engine: &mut Engine) -> bool {
        self.what.is_some()
            || !engine.cx.effects.is_empty()
            || self.requests.iter().any(|&request| !engine.requests().is_pending(request))
            || self.probe.is_some_and(|(pattern, _)| engine.probe_key(pattern).is_some())
    }
}

impl Waiters {
    pub fn new(is_crowded: bool) -> Self {
        let spins = if is_crowded { 0 } else { SPINS };
        Self {
            spins,
            blocked: Slab::new(),
            looks: 0,
            yields: 0,
            hogs: Hogs::default(),
            fruitless_tests: 0,
            considered: (0, 0),
        }
    }

    pub fn wake_those_concerned(&mut self, engine: &mut Engine, presence: &Presence) {
        if self.blocked.is_empty() || std::mem::replace(&mut self.considered, news(engine)) == news(engine) {
            return;
        }
        for (_, blocked) in self.blocked.iter().filter(|(_, blocked)| blocked.may_be_over(engine)) {
            blocked.follower.as_ref().map_or_else(|| presence.wake(), Thread::unpark);
        }
        // A sleeper has not asked to hear of room in a ring that filled since.
        if !engine.cx.congested.is_empty() {
            presence.wake();
        }
    }

    /// Whether a thread has been woken but may not have reached its futex yet. Coming to rest now would set the
    /// word again, and that thread would sleep through its own news.
    fn is_one_due(&self, engine: &mut Engine) -> bool {
        self.blocked.iter().any(|(_, blocked)| blocked.what.is_none() && blocked.may_be_over(engine))
    }
}

/// Changes with anything that a blocked thread may need to know.
fn news(engine: &Engine) -> (u64, usize) {
    (engine.activity(), engine.cx.congested.len())
}

/// A peer without which the request cannot complete, if one is known.
fn awaited_by(engine: &Engine, request: RequestId) -> Option<PeerId> {
    let requests = &engine.cx.requests;
    let request = Some(requests.leader(request)).filter(|&leader| requests.is_pending(leader))?;
    match requests.role(request) {
        Role::Send(peer) | Role::Window(peer, _) => Some(peer),
        Role::Receive(peer) => peer,
        Role::Collective => {
            let mut steps = requests.steps_of(engine.collectives.find(request)?.1);
            steps.find_map(|step| match requests.role(step) {
                Role::Send(peer) | Role::Receive(Some(peer)) => Some(peer),
                _ => None,
            })
        }
        Role::Other => None,
    }
}

/// One stretch of a wait in which nothing happened.
#[derive(Default)]
struct Lull {
    spun: u32,
    began: Option<Instant>,
    after_yield: Option<Instant>,
    nudged: bool,
    /// How much of it the profile knows of.
    recorded: Duration,
    /// Another thread made progress while this one was away.
    overtaken: bool,
}

impl<'a> Turn<'a> {
    /// Lets other threads in while `task` runs.
    #[inline]
    pub fn released(self, task: impl FnOnce()) -> Self {
        let process = self.process;
        drop(self);
        task();
        process.enter()
    }

    #[inline]
    pub fn wait_for(self, request: RequestId) -> Self {
        self.wait_until(Cause::Requests(&[request]), |engine| !engine.requests().is_pending(request))
    }

    /// Makes progress until `ready`, which is asked again whenever something may have changed.
    #[inline]
    pub fn wait_until(mut self, cause: Cause<'_>, mut ready: impl FnMut(&mut Engine) -> bool) -> Self {
        if ready(&mut self) { self } else { self.block(cause, &mut ready) }
    }

    #[inline(never)]
    fn block(mut self, cause: Cause<'_>, ready: &mut dyn FnMut(&mut Engine) -> bool) -> Self {
        let mut lull = Lull::default();
        // A `ready` that takes what it waited for says yes only once.
        let mut is_ready = false;
        let ready = &mut |engine: &mut Engine| {
            is_ready = is_ready || ready(engine);
            is_ready
        };
        self.held.waiters.looks += 1;
        loop {
            if !self.cx.effects.is_empty() {
                self = self.run_effects();
                lull = Lull::default();
            } else if self.poll() {
                lull = Lull::default();
            } else if lull.spun < self.spins() && !matches!(cause, Cause::Outside(_)) {
                lull.spun += 1;
                std::hint::spin_loop();
                continue;
            } else if recording::is_on() {
                self = self.give_way_recorded(cause, &mut lull, ready);
            } else {
                self = self.give_way(cause, &mut lull, ready);
            }
            if ready(&mut self) {
                return self;
            }
            if lull.began.is_none() && self.held.may_be_wanted() {
                self = self.released(|| {});
                if ready(&mut self) {
                    return self;
                }
            }
        }
    }

    /// Runs the program's own operations that schedulers are waiting for.
    #[inline(never)]
    fn run_effects(mut self) -> Self {
        while let Some(effect) = self.take_effect() {
            self = self.released(|| effect.run());
            self.effect_ended(&effect);
        }
        self
    }

    #[inline(never)]
    fn give_way(
        mut self,
        cause: Cause<'_>,
        lull: &mut Lull,
        ready: &mut dyn FnMut(&mut Engine) -> bool,
    ) -> Self {
        if let Some(stage) = &self.process.stage {
            return stage.give_way(self, Some(cause));
        }
        let now = lull.after_yield.take().unwrap_or_else(Instant::now);
        let idle = now - *lull.began.get_or_insert(now);
        let is_over = matches!(cause, Cause::Outside(_))
            || self.held.waiters.hogs.are_about(now)
            || idle >= YIELD_TIME
            || idle >= YIELD_TIME_UNDER_QUOTA
                && quota::is_short_of(self.process.presence.segment().geometry().ranks);
        if let (Cause::Send(request), true) = (cause, is_over || idle >= DETACH_TIME) {
            self.detach(request, false);
            if ready(&mut self) {
                return self;
            }
        }
        if idle >= YIELD_TIME || idle >= NUDGE_TIME && !lull.nudged {
            lull.nudged = true;
            self.process.presence.nudge_absent();
        }
        if is_over {
            return self.sleep(cause, lull, ready);
        }
        lull.spun = SPINS - SPINS_AFTER_YIELD;
        self = self.yield_core();
        self.held.waiters.hogs.note_yield(now, *lull.after_yield.insert(Instant::now()));
        self
    }

    /// Gives way, and puts the time down to the peer that is awaited.
    #[cold]
    fn give_way_recorded(
        mut self,
        cause: Cause<'_>,
        lull: &mut Lull,
        ready: &mut dyn FnMut(&mut Engine) -> bool,
    ) -> Self {
        let awaited = match cause {
            Cause::Requests(requests) => requests.iter().find_map(|&request| awaited_by(&self, request)),
            Cause::Send(request) => awaited_by(&self, request),
            Cause::Probe(_, peer) => peer,
            Cause::Outside(_) | Cause::Other(_) => None,
        };
        self = self.give_way(cause, lull, ready);
        if let Some((peer, began)) = awaited.zip(lull.began) {
            let idle = began.elapsed();
            recording::waited(peer, idle - std::mem::replace(&mut lull.recorded, idle));
        }
        self
    }

    fn yield_core(mut self) -> Self {
        if let Some(stage) = &self.process.stage {
            return stage.give_way(self, None);
        }
        let (presence, waiters) = (&self.process.presence, &mut self.held.waiters);
        if waiters.yields % YIELDS_PER_CORE_CHECK == 0 {
            waiters.spins = if presence.shares_core() { 0 } else { SPINS };
        }
        waiters.yields = waiters.yields.wrapping_add(1);
        self.away(thread::yield_now)
    }

    fn away(self, task: impl FnOnce()) -> Self {
        let presence = &self.process.presence;
        presence.set_waiting(true);
        let turn = self.released(task);
        presence.set_waiting(false);
        turn
    }

    fn sleep(
        mut self,
        cause: Cause<'_>,
        lull: &mut Lull,
        ready: &mut dyn FnMut(&mut Engine) -> bool,
    ) -> Self {
        let State { engine, waiters } = &mut *self.held;
        if waiters.is_one_due(engine) {
            return self.yield_core();
        }
        let follows = lull.overtaken && !matches!(cause, Cause::Outside(_));
        // `ready` is asked after the announcement, so that a wake-up cannot fall between the two.
        if !follows && (!self.come_to_rest(Rest::Asleep) || ready(&mut self)) {
            return self;
        }
        let (process, activity, news) = (self.process, self.activity(), news(&self));
        let waiters = &mut self.held.waiters;
        if waiters.blocked.is_empty() {
            waiters.considered = news;
        }
        let entry = waiters.blocked.insert(Blocked::new(cause, follows.then(thread::current)));
        if !follows && lull.began.is_some_and(|began| began.elapsed() >= STALL_TIME) {
            waiters.blocked[entry].stall = Some(Stall::now(activity));
        }
        self = self.away(|| {
            if follows { thread::park_timeout(FOLLOW_TIME) } else { process.presence.sleep(SLEEP_TIME) }
        });
        self.held.waiters.blocked.remove(entry);
        lull.overtaken = self.activity() != activity;
        self
    }

    /// The progress of one test call. A thread that keeps testing in vain gives its core to others.
    #[inline]
    pub fn look(mut self) -> Self {
        self.held.waiters.looks += 1;
        let moved = self.poll();
        if !self.cx.effects.is_empty() {
            return self.run_effects();
        }
        let waiters = &mut self.held.waiters;
        waiters.fruitless_tests = if moved { 0 } else { waiters.fruitless_tests + 1 };
        if waiters.fruitless_tests <= waiters.spins.max(2) {
            return self;
        }
        waiters.fruitless_tests = 0;
        if waiters.yields % YIELDS_PER_CORE_CHECK == YIELDS_PER_CORE_CHECK - 1 {
            self.process.presence.nudge_absent();
        }
        self.yield_core()
    }
}
