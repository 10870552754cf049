//! Records this process's calls and messages for `mpiexec --profile` and `--trace`.
//!
//! While it is on, no thread has the baton's favour. So the small-message paths never ask about it: they record
//! only where they would have taken the lock anyway. A call made inside another counts as part of that one.

mod journal;

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::{Condvar, Mutex, MutexGuard};
use tutti_wire::control::ToLauncher;
use tutti_wire::record::{self, Route, What, now_ns};

use self::journal::Journal;
use crate::{Envelope, Outbound, PeerId, Place, control};

/// A rank that is this many reports ahead of the launcher waits, so that nobody's queue grows.
const MOST_UNREAD_REPORTS: u32 = 4;

static ON: AtomicBool = AtomicBool::new(false);
/// It outlives a runtime, so that sessions add up.
static RECORDER: Mutex<Option<Recorder>> = Mutex::new(None);
static REPORT_READ: Condvar = Condvar::new();

struct Recorder {
    journal: Journal,
    rank: u32,
    size: u32,
    unread_reports: u32,
}

#[derive(Clone, Copy)]
struct Open {
    name: &'static str,
    since_ns: u64,
    bytes: u64,
}

thread_local! {
    static OPEN: Cell<Option<Open>> = const { Cell::new(None) };
    static THREAD: u32 = rustix::thread::gettid().as_raw_pid() as u32;
}

#[inline(always)]
pub fn is_on() -> bool {
    ON.load(Ordering::Relaxed)
}

/// A thread's outermost call, which ends when this is dropped.
#[must_use]
pub struct Call(PhantomData<*const ()>);

/// Counts `bytes` for the call that this thread is in, and if there is none, begins one.
#[inline(always)]
pub fn call(name: &'static str, bytes: usize) -> Option<Call> {
    if is_on() { begin(name, bytes) } else { None }
}

#[cold]
#[inline(never)]
fn begin(name: &'static str, bytes: usize) -> Option<Call> {
    let outer = OPEN.get();
    let open = outer.unwrap_or_else(|| Open { name, since_ns: now_ns(), bytes: 0 });
    OPEN.set(Some(Open { bytes: open.bytes.saturating_add(bytes as u64), ..open }));
    outer.is_none().then(|| Call(PhantomData))
}

impl Drop for Call {
    #[cold]
    #[inline(never)]
    fn drop(&mut self) {
        let (Some(open), now) = (OPEN.take(), now_ns()) else { return };
        let Ok(mut recorder) = MutexGuard::try_map(RECORDER.lock(), Option::as_mut) else { return };
        recorder.journal.called(open.name, thread(), open.since_ns..now, open.bytes);
        // The call that ends MPI is the last chance.
        if recorder.journal.is_due(now) || !is_on() {
            recorder.report();
            drop(recorder);
            let is_ahead = |recorder: &Recorder| recorder.unread_reports >= MOST_UNREAD_REPORTS && is_on();
            REPORT_READ.wait_while(&mut RECORDER.lock(), |recorder| recorder.as_ref().is_some_and(is_ahead));
        }
    }
}

impl Recorder {
    fn report(&mut self) {
        for report in self.journal.take_reports(now_ns()) {
            self.unread_reports += u32::from(control::tell_launcher(&ToLauncher::Recorded(report)));
        }
    }

    /// Processes of other jobs have no place in our world, and their messages are left out.
    fn message(&mut self, route: Route, end: fn(Route) -> What, bytes: usize) {
        if route.from.max(route.to) < self.size {
            self.journal.message(end(route), thread(), bytes as u64);
        }
    }
}

fn thread() -> u32 {
    THREAD.with(|thread| *thread)
}

fn with_recorder(task: impl FnOnce(&mut Recorder)) {
    RECORDER.lock().as_mut().map(task);
}

/// Starts recording if the launcher has asked for it. The rank began to start at `since_ns`.
pub(crate) fn start(place: &Place, since_ns: u64) {
    let Some(wish) = std::env::var_os(record::VARIABLE).filter(|_| control::has_own_launcher()) else {
        return;
    };
    let mut recorder = RECORDER.lock();
    let recorder = recorder.get_or_insert_with(|| Recorder {
        journal: Journal::new(since_ns, wish == record::EVENTS),
        rank: place.rank,
        size: place.size,
        unread_reports: 0,
    });
    recorder.journal.called("MPI_Init", thread(), since_ns..now_ns(), 0);
    ON.store(true, Ordering::Relaxed);
}

/// The call that this is made in sends the last report.
pub(crate) fn stop() {
    if is_on() {
        with_recorder(|_| ON.store(false, Ordering::Relaxed));
        REPORT_READ.notify_all();
    }
}

/// Hands over what there is, since the process may be about to end. The caller may be the one who holds the lock.
pub(crate) fn save() {
    if is_on() {
        RECORDER
            .try_lock_for(Duration::from_millis(100))
            .as_deref_mut()
            .and_then(Option::as_mut)
            .map(Recorder::report);
    }
}

pub(crate) fn report_was_read() {
    with_recorder(|recorder| recorder.unread_reports = recorder.unread_reports.saturating_sub(1));
    REPORT_READ.notify_all();
}

/// The caller holds the baton, and sends the message next.
#[inline(always)]
pub fn sending(&Outbound { channel, to, tag, span, .. }: &Outbound<'_>) {
    if is_on() {
        let (context, to) = (channel.contexts.get(to).0, channel.peers.get(to).0);
        with_recorder(|us| us.message(Route { from: us.rank, to, context, tag }, What::Sent, span.len()));
    }
}

#[inline(always)]
pub(crate) fn matched(from: PeerId, envelope: Envelope) {
    #[cold]
    #[inline(never)]
    fn note(from: u32, key: crate::Key, bytes: usize) {
        if let (Some(tag), false) = (key.tag(), key.is_collective()) {
            let context = key.context().0;
            with_recorder(|us| us.message(Route { from, to: us.rank, context, tag }, What::Matched, bytes));
        }
    }
    if is_on() {
        note(from.0, envelope.key, envelope.bytes);
    }
}

pub(crate) fn waited(PeerId(peer): PeerId, time: Duration) {
    with_recorder(|us| {
        if peer < us.size && peer != us.rank {
            us.journal.waited(peer, time.as_nanos() as u64);
        }
    });
}
