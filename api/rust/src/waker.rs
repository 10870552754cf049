//! How a future waits. For a short while it asks to be polled again, which is as quick as a blocking call. Then
//! it leaves its waker with a thread that blocks in MPI, and that lives only while some future is parked.

use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tutti_actors::{Cause, Channel, ContextId, Engine, Pattern, RequestId};
use tutti_core::{Request, Runtime, Source, Tag};

use crate::Communicator;

/// Tests in the first poll: about the time that a reply takes between two cores.
const FIRST_TESTS: usize = 32;
/// Several times what starting a thread and waking another cost.
const POLLING_TIME: Duration = Duration::from_micros(200);

#[derive(Clone)]
pub(crate) enum Awaited {
    Request(Request),
    Message(Arc<Channel>, Source, Tag),
}

fn id_of(request: Request) -> RequestId {
    RequestId::from_bits(request.to_bits())
}

impl Awaited {
    fn has_come(&self, engine: &mut Engine) -> bool {
        match self {
            Self::Request(request) => !engine.requests().is_pending(id_of(*request)),
            Self::Message(channel, source, tag) => {
                let from = if let Source::Rank(rank) = *source { Some(rank as u32) } else { None };
                let tag = if let Tag::Is(tag) = *tag { Some(tag as u32) } else { None };
                engine.probe(Pattern { channel, from, tag }).is_some()
            }
        }
    }
}

/// One future's wait.
#[derive(Default)]
pub(crate) struct Waiting<'a> {
    since: Option<Instant>,
    parked: Option<(&'a Wakers, u64)>,
}

impl<'a> Waiting<'a> {
    #[inline]
    pub fn poll<T>(
        &mut self,
        communicator: &'a Communicator,
        task: &Context<'_>,
        awaited: impl FnOnce() -> Awaited,
        mut test: impl FnMut() -> Option<T>,
    ) -> Poll<T> {
        self.unpark();
        let tests = if self.since.is_none() { FIRST_TESTS } else { 1 };
        if let Some(result) = (0..tests).find_map(|_| test()) {
            return Poll::Ready(result);
        }
        // A simulated rank has one thread, and no clock.
        if self.since.get_or_insert_with(Instant::now).elapsed() < POLLING_TIME
            || communicator.runtime().process().is_simulated()
        {
            task.waker().wake_by_ref();
        } else {
            let wakers = &communicator.job.wakers;
            self.parked = Some((wakers, wakers.park(awaited(), task.waker().clone())));
        }
        Poll::Pending
    }

    #[inline(always)]
    fn unpark(&mut self) {
        if let Some((wakers, key)) = self.parked.take() {
            wakers.remove(key);
        }
    }
}

impl Drop for Waiting<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.unpark();
    }
}

/// The parked futures of a rank. A waker is never dropped or called with the lock held, since either may run a
/// future's destructor.
pub(crate) struct Wakers {
    runtime: Arc<Runtime>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    parked: FxHashMap<u64, (Awaited, Waker)>,
    next_key: u64,
    /// A request that the thread waits for too. Completing it makes the thread look at `parked` again.
    bell: Option<Request>,
    is_watching: bool,
    thread: Option<JoinHandle<()>>,
}

impl Wakers {
    pub fn new(runtime: Arc<Runtime>) -> Arc<Self> {
        Arc::new(Self { runtime, state: Mutex::default() })
    }

    fn park(self: &Arc<Self>, awaited: Awaited, waker: Waker) -> u64 {
        let state = &mut *self.state.lock();
        state.next_key += 1;
        state.parked.insert(state.next_key, (awaited, waker));
        self.ring(state);
        if !std::mem::replace(&mut state.is_watching, true) {
            let (wakers, builder) = (self.clone(), thread::Builder::new().name("tutti-waker".into()));
            let previous = state.thread.take();
            let watch = move || {
                previous.map(JoinHandle::join);
                while wakers.watch() {}
            };
            state.thread = Some(builder.spawn(watch).expect("a thread to wake futures"));
        }
        state.next_key
    }

    fn remove(&self, key: u64) {
        let mut state = self.state.lock();
        let entry = state.parked.remove(&key);
        if entry.is_some() {
            self.ring(&mut state);
        }
        drop(state);
    }

    fn ring(&self, state: &mut State) {
        if let Some(bell) = state.bell.take() {
            self.runtime.complete_manual(bell).expect("the bell is pending");
        }
    }

    /// Waits for one change, and says whether there is still something to wait for.
    fn watch(&self) -> bool {
        let mut state = self.state.lock();
        if state.parked.is_empty() {
            state.is_watching = false;
            return false;
        }
        let bell = *state.bell.insert(self.runtime.manual(ContextId(0)));
        let mut all: Vec<_> = state.parked.iter().map(|(&key, entry)| (key, entry.0.clone())).collect();
        drop(state);
        all.push((0, Awaited::Request(bell)));

        let request = |entry: &(u64, Awaited)| {
            if let Awaited::Request(request) = entry.1 { Some(id_of(request)) } else { None }
        };
        let requests: Option<Vec<_>> = all.iter().map(request).collect();
        let cause =
            requests.as_deref().map_or(Cause::Other("a message that a future awaits"), Cause::Requests);
        let mut come = Vec::new();
        drop(self.runtime.process().enter().wait_until(cause, |engine| {
            come.extend(all.iter().filter(|entry| entry.1.has_come(engine)).map(|entry| entry.0));
            !come.is_empty()
        }));

        let mut state = self.state.lock();
        self.ring(&mut state);
        let due: Vec<_> = come.iter().filter_map(|key| state.parked.remove(key)).collect();
        drop(state);
        self.runtime.wait(bell).expect("the bell has rung");
        due.into_iter().for_each(|(_, waker)| waker.wake());
        true
    }

    /// Ends the thread. Whatever is still parked belongs to futures that were forgotten.
    pub fn stop(&self) {
        let mut state = self.state.lock();
        let (forgotten, watcher) = (std::mem::take(&mut state.parked), state.thread.take());
        self.ring(&mut state);
        drop(state);
        drop(forgotten);
        // The last communicator may go with a task that this very thread has just woken.
        if let Some(watcher) = watcher.filter(|watcher| watcher.thread().id() != thread::current().id()) {
            watcher.join().expect("the thread does not panic");
        }
    }
}
