//! Background progress: what the control thread does with the baton while the program computes.
//!
//! It visits on a slow timer, and at once when a waiting neighbour calls. If the program has left operations
//! unfinished and stays away, it listens for frames, so that each is dealt with as it comes.

use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

use tutti_transports::barrier;
use tutti_transports::shm::Rest;
use tutti_wire::picture::Picture;

use super::stalls::Stalls;
use super::{Process, Turn};
use crate::control::DataPlane;

/// A visit interrupts the program for some 10 µs, which at this pace is under a thousandth of its time.
const VISIT_INTERVAL: Duration = Duration::from_millis(20);
/// The baton was taken although a neighbour needs us.
const RETRY_INTERVAL: Duration = Duration::from_millis(1);
/// The longest that one visit keeps the control thread.
const VISIT_TIME: Duration = Duration::from_millis(1);
/// A transfer's next frame comes within this, if its other end is running.
const LINGER_TIME: Duration = Duration::from_micros(20);

pub(super) struct Visits {
    /// Registering for heavy fences would have delayed start-up.
    must_register: bool,
    /// The program's looks and the engine's activity as the last visit left them.
    seen: (u64, u64),
    was_called_in_vain: bool,
    stalls: Stalls,
}

impl Visits {
    pub fn new(must_register: bool) -> Self {
        Self { must_register, seen: (0, 0), was_called_in_vain: false, stalls: Stalls::default() }
    }
}

impl Process {
    /// The baton, unless a program thread has it.
    pub(super) fn borrow(&self) -> Option<Turn<'_>> {
        Some(Turn { held: self.baton.borrow()?, process: self }).filter(|turn| turn.is_running())
    }
}

/// Polls while that finds work, and says whether there may be more.
fn work(turn: &mut Turn<'_>) -> bool {
    if !turn.poll() {
        return false;
    }
    let began = Instant::now();
    let mut last_moved = began;
    while !turn.held.is_wanted_back() {
        let (moved, now) = (turn.poll(), Instant::now());
        if moved {
            last_moved = now;
        }
        if now - last_moved > LINGER_TIME || now - began > VISIT_TIME {
            return now - last_moved <= LINGER_TIME;
        }
    }
    false
}

impl DataPlane for Process {
    fn assist(&self) -> Duration {
        let visits = &mut *self.visits.lock();
        if std::mem::take(&mut visits.must_register) {
            barrier::register();
        }
        let nudged = self.presence.is_nudged();
        let Some(mut turn) = self.borrow() else {
            self.presence.accept_nudges();
            return if nudged { RETRY_INTERVAL } else { VISIT_INTERVAL };
        };
        let (looks, is_blocked) = (turn.held.waiters.looks, !turn.held.waiters.blocked.is_empty());
        visits.stalls.watch(&mut turn, is_blocked || looks != visits.seen.0);
        let activity = turn.activity();
        let is_absent = visits.seen == (looks, activity);
        let mut again = !is_blocked && work(&mut turn);
        let listens = !is_blocked && (is_absent || nudged) && turn.has_unfinished_work();
        if listens && !again {
            again = !turn.come_to_rest(Rest::Listening);
        }
        // A call that was of no use is left standing until the next visit, so that there is no other meanwhile.
        visits.was_called_in_vain = nudged && !visits.was_called_in_vain && activity == turn.activity();
        if !visits.was_called_in_vain {
            self.presence.accept_nudges();
        }
        visits.seen = (looks, turn.activity());
        if again { Duration::ZERO } else { VISIT_INTERVAL }
    }

    fn wake(&self) -> bool {
        let is_asleep = self.presence.rests(Rest::Asleep);
        if is_asleep {
            self.presence.wake();
        }
        is_asleep
    }

    fn doorbell(&self) -> Option<BorrowedFd<'_>> {
        self.presence.doorbell().map(AsFd::as_fd)
    }

    fn standstill(&self) -> Option<u64> {
        Process::standstill(self)
    }

    fn picture(&self) -> Option<Picture> {
        self.take_picture()
    }

    fn raise_budget(&self) -> bool {
        self.borrow().is_some_and(|mut turn| turn.raise_budget())
    }
}
