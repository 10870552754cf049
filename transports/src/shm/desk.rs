//! How a rank gets a peer's attention, and how it sleeps without missing a frame.
//!
//! A rank polls only the few rings that it *watches*. A sender that is watched does nothing more; any other
//! rings the rank's bell, and wakes it if it rests. So a rank that stops watching all its rings and then
//! finds them and its bells quiet can sleep.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::ring::Apart;
use super::{Doorbell, Local, MAX_LOCAL_RANKS, Segment};
use crate::sync::{AtomicBool, AtomicU32, AtomicU64, futex};

type RankSet = [AtomicU64; MAX_LOCAL_RANKS / 64];

#[repr(C)]
pub(super) struct Desk {
    pub watched: Apart<RankSet>,
    pub bells: Apart<RankSet>,
    /// `AWAKE`, or the bits of those who rest. Sleepers wait on this word.
    rest: Apart<AtomicU32>,
    /// One more than the core that the rank last waited on; zero before that.
    core: Apart<AtomicU32>,
    conduct: Apart<Conduct>,
}

/// Hints for peers. They affect only speed.
#[repr(C)]
struct Conduct {
    /// The rank is inside a blocking call and has given its core away.
    waiting: AtomicBool,
    nudged: AtomicBool,
}

const AWAKE: u32 = 0;

/// Who waits to hear of the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// Threads in [`Presence::sleep`].
    Asleep = 1,
    /// A thread that watches the doorbell.
    Listening = 2,
}

/// One rank's standing among its neighbours. Any of its threads may use it.
pub struct Presence {
    pub(super) segment: Arc<Segment>,
    pub(super) me: Local,
    doorbell: Option<Doorbell>,
}

impl Presence {
    pub(super) fn new(segment: Arc<Segment>, me: Local, doorbell: Option<Doorbell>) -> Self {
        Self { segment, me, doorbell }
    }

    pub fn segment(&self) -> &Arc<Segment> {
        &self.segment
    }

    pub fn doorbell(&self) -> Option<&Doorbell> {
        self.doorbell.as_ref()
    }

    #[inline]
    pub(super) fn desk(&self) -> &Desk {
        self.segment.desk(self.me)
    }

    fn neighbours(&self) -> impl Iterator<Item = (Local, &Desk)> {
        let ranks = (0..self.segment.geometry().ranks as u32).map(Local);
        ranks.filter(|&rank| rank != self.me).map(|rank| (rank, self.segment.desk(rank)))
    }

    #[cold]
    pub(super) fn ring_bell(&self, peer: Local) {
        let (word, bit) = self.me.in_set();
        // Sequentially consistent with `announce` and the look at the bells that follows it: either the
        // peer sees this bell, or we see that it rests.
        self.segment.desk(peer).bells.0[word].fetch_or(bit, Ordering::SeqCst);
        self.rouse(peer);
    }

    fn rouse(&self, rank: Local) {
        let rest = &self.segment.desk(rank).rest.0;
        if rest.load(Ordering::SeqCst) == AWAKE {
            return;
        }
        let resting = rest.swap(AWAKE, Ordering::SeqCst);
        if resting & Rest::Asleep as u32 != 0 {
            futex::wake(rest, futex::Flags::empty(), i32::MAX as u32).expect("the word is mapped");
        }
        if let (true, Some(doorbell)) = (resting & Rest::Listening as u32 != 0, &self.doorbell) {
            doorbell.ring(rank);
        }
    }

    /// Wakes this rank's own sleepers, for news that did not come as a frame.
    pub fn wake(&self) {
        self.rouse(self.me);
    }

    /// Asks to hear of the next bell. The caller looks at the bells afterwards.
    pub(super) fn announce(&self, rest: Rest) {
        self.desk().rest.0.fetch_or(rest as u32, Ordering::SeqCst);
    }

    /// Whether nothing has happened since the rank came to rest in this way.
    pub fn rests(&self, rest: Rest) -> bool {
        self.desk().rest.0.load(Ordering::SeqCst) & rest as u32 != 0
    }

    /// Sleeps until a bell rings, a signal arrives or the time is up. Follows [`Inlets::rest`](super::Inlets::rest).
    pub fn sleep(&self, timeout: Duration) {
        let rest = &self.desk().rest.0;
        let resting = rest.load(Ordering::SeqCst);
        if resting & Rest::Asleep as u32 != 0 {
            let timeout = timeout.try_into().expect("timeouts are short");
            // However it ends, the caller looks again.
            let _ = futex::wait(rest, futex::Flags::empty(), resting, Some(&timeout));
        }
    }

    #[inline]
    pub fn set_waiting(&self, waiting: bool) {
        self.desk().conduct.0.waiting.store(waiting, Ordering::Relaxed);
    }

    /// Calls the background thread of every neighbour that is not waiting, and so may be computing while an
    /// operation needs it. A neighbour is not called again until it [accepts](Presence::accept_nudges) that.
    pub fn nudge_absent(&self) {
        let Some(doorbell) = &self.doorbell else { return };
        for (rank, desk) in self.neighbours() {
            let Conduct { waiting, nudged } = &desk.conduct.0;
            let is_needless = waiting.load(Ordering::Relaxed) || nudged.load(Ordering::Relaxed);
            if !is_needless && !nudged.swap(true, Ordering::Relaxed) {
                doorbell.ring(rank);
            }
        }
    }

    pub fn is_nudged(&self) -> bool {
        self.desk().conduct.0.nudged.load(Ordering::Relaxed)
    }

    pub fn accept_nudges(&self) {
        self.desk().conduct.0.nudged.store(false, Ordering::Relaxed);
    }

    /// Publishes the core that this thread is on, and says whether a neighbour was last seen there too.
    pub fn shares_core(&self) -> bool {
        let core = rustix::thread::sched_getcpu() as u32 + 1;
        let mine = &self.desk().core.0;
        // Storing the same value again would take the line from those who read it.
        if mine.load(Ordering::Relaxed) != core {
            mine.store(core, Ordering::Relaxed);
        }
        self.neighbours().any(|(_, desk)| desk.core.0.load(Ordering::Relaxed) == core)
    }

    /// Whether `peer` was last seen on this rank's core, and so cannot run while this rank does.
    #[inline]
    pub fn is_beside(&self, peer: Local) -> bool {
        self.segment.desk(peer).core.0.load(Ordering::Relaxed) == self.desk().core.0.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn is_waiting(&self, peer: Local) -> bool {
        self.segment.desk(peer).conduct.0.waiting.load(Ordering::Relaxed)
    }
}
