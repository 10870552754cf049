//! A real rank: its engine behind the baton, and the control actors beside it.

mod assist;
mod baton;
mod guests;
mod hogs;
mod lifecycle;
mod picture;
mod quota;
mod stage;
mod stalls;
mod wait;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use parking_lot::Mutex;
use tutti_transports::shm::{Heap, Presence};

use self::baton::{Baton, Held};
pub use self::lifecycle::{Farewell, StartError};
pub use self::picture::Lore;
pub use self::stage::Stage;
pub use self::wait::Cause;
use self::wait::Waiters;
use crate::Engine;
use crate::control::Control;

pub struct Process {
    baton: Baton<State>,
    presence: Arc<Presence>,
    heap: Heap,
    place: Place,
    control: Mutex<Option<Control>>,
    /// Takes the place of `control` in a simulated job.
    stage: Option<Arc<Stage>>,
    lore: Mutex<Lore>,
    guests: Mutex<guests::Guests>,
    visits: Mutex<assist::Visits>,
}

/// Where this rank stands in its job.
#[derive(Clone, Debug)]
pub struct Place {
    pub rank: u32,
    pub size: u32,
    pub appnum: Option<u32>,
    pub universe_size: Option<u32>,
    /// For each rank of the world. Ranks of one host share memory.
    pub hosts: Arc<[u32]>,
    pub is_one_host: bool,
    /// This machine has more ranks than cores. All its ranks agree on that.
    pub is_crowded: bool,
    pub job: u128,
}

struct State {
    engine: Engine,
    waiters: Waiters,
}

/// A thread's time with the baton. It must not call the program's code, or enter again.
pub struct Turn<'a> {
    held: Held<'a, State>,
    process: &'a Process,
}

impl Process {
    #[inline(always)]
    pub fn enter(&self) -> Turn<'_> {
        Turn { held: self.baton.take(), process: self }
    }

    /// `None` if entering would take the lock, as it always does while the job is recorded.
    #[inline(always)]
    pub fn enter_if_favoured(&self) -> Option<Turn<'_>> {
        Some(Turn { held: self.baton.take_by_favour()?, process: self })
    }

    /// Runs `task` if this thread can have the baton for nothing. The task completes no request, so that no
    /// other thread needs waking.
    #[inline(always)]
    pub fn quickly<T>(&self, task: impl FnOnce(&mut Engine) -> Option<T>) -> Option<T> {
        let mut held = self.baton.take_by_favour()?;
        task(&mut held.engine)
    }

    #[inline(always)]
    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn is_simulated(&self) -> bool {
        self.stage.is_some()
    }

    pub fn heap(&self) -> &Heap {
        &self.heap
    }

    /// Has blocked threads look again, for news that does not pass through the engine.
    pub fn wake(&self) {
        self.presence.wake();
    }
}

impl Turn<'_> {
    /// How long a blocking call may linger for its message before it posts a receive.
    #[inline(always)]
    pub fn spins(&self) -> u32 {
        self.held.waiters.spins
    }

    #[inline(never)]
    fn wake_others(&mut self) {
        let State { engine, waiters } = &mut *self.held;
        waiters.wake_those_concerned(engine, &self.process.presence);
    }
}

impl Deref for Turn<'_> {
    type Target = Engine;

    #[inline(always)]
    fn deref(&self) -> &Engine {
        &self.held.engine
    }
}

impl DerefMut for Turn<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Engine {
        &mut self.held.engine
    }
}

impl Drop for Turn<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if !self.held.waiters.blocked.is_empty() {
            self.wake_others();
        }
    }
}
