//! One rank's running MPI. It is a value, so a process can end one and start another.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::Mutex;
use rustix::thread::{Pid, gettid};
use tutti_actors::{Collective, ContextId, PeerId, Process, Started, Turn};
pub use tutti_actors::{Farewell, Place};

use crate::buffered::SendBuffer;
use crate::dynamic::Outside;
use crate::memory::PrivateBlocks;
use crate::partitioned::Partitioned;
use crate::request::Request;
use crate::status::failure;
use crate::unfavoured::record_collective;
use crate::{Class, Error, Result, ensure};

/// The contexts of the two predefined communicators, the same on every rank.
pub(crate) const WORLD_CONTEXT: ContextId = ContextId(1);
pub(crate) const SELF_CONTEXT: ContextId = ContextId(2);

/// What the program promises about its threads. Every level is provided, and all cost the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreadLevel {
    Single,
    Funneled,
    Serialized,
    Multiple,
}

impl ThreadLevel {
    /// The standard's name, such as `MPI_THREAD_SINGLE`.
    pub fn name(self) -> String {
        format!("MPI_THREAD_{self:?}").to_ascii_uppercase()
    }
}

pub struct Runtime {
    process: Arc<Process>,
    level: ThreadLevel,
    main_thread: Pid,
    next_context: AtomicU64,
    closed: AtomicBool,
    send_buffer: SendBuffer,
    pub(crate) partitioned: Partitioned,
    pub(crate) private_blocks: PrivateBlocks,
    pub(crate) outside: Outside,
    /// Requests that were freed before their finishing step could run.
    pub(crate) orphans: Mutex<Vec<Request>>,
}

impl Runtime {
    pub fn start(level: ThreadLevel) -> Result<Arc<Self>> {
        let process = Process::start().map_err(|cause| Error::new(Class::Other, cause))?;
        process.lore().any_thread_may_call = level == ThreadLevel::Multiple;
        let runtime = Self::over(process, level);
        runtime.meet_parent().map(|()| runtime)
    }

    /// The runtime of a process that has started, or that is simulated.
    pub fn over(process: Arc<Process>, level: ThreadLevel) -> Arc<Self> {
        Arc::new(Self {
            process,
            level,
            main_thread: gettid(),
            next_context: AtomicU64::new(SELF_CONTEXT.0 + 1),
            closed: AtomicBool::new(false),
            send_buffer: SendBuffer::default(),
            partitioned: Partitioned::default(),
            private_blocks: PrivateBlocks::default(),
            outside: Outside::default(),
            orphans: Mutex::default(),
        })
    }

    /// The caller has deleted the attributes of `MPI_COMM_SELF`. Memory is unmapped when the runtime is dropped.
    pub fn finalize(&self, farewell: Farewell) -> Result<()> {
        self.finish_orphans();
        ensure!(!self.closed.swap(true, Ordering::SeqCst), Other, "MPI has already been finalized");
        let left = self.leave_other_jobs();
        let ended = self.process.finalize(farewell).map_err(|cause| Error::new(Class::Other, cause));
        left.and(ended).and(self.end_adoption())
    }

    pub fn is_finalized(&self) -> bool {
        self.closed.load(Ordering::SeqCst)
    }

    /// Ends the whole job. It needs no runtime.
    pub fn abort(status: i32, words: &str) -> ! {
        tutti_actors::control::abort(status, words)
    }

    #[inline(always)]
    pub fn process(&self) -> &Process {
        &self.process
    }

    #[inline(always)]
    pub fn place(&self) -> &Place {
        self.process.place()
    }

    pub fn me(&self) -> PeerId {
        PeerId(self.place().rank)
    }

    /// Peers with the same host share memory. A peer from another job is a host of its own.
    pub fn host_of(&self, peer: PeerId) -> u32 {
        self.place().hosts.get(peer.0 as usize).copied().unwrap_or(peer.0)
    }

    pub fn send_buffer(&self) -> &SendBuffer {
        &self.send_buffer
    }

    pub fn thread_level(&self) -> ThreadLevel {
        self.level
    }

    pub fn is_main_thread(&self) -> bool {
        gettid() == self.main_thread
    }

    /// A context that this rank has never used.
    pub fn fresh_context(&self) -> ContextId {
        ContextId(self.next_context.fetch_add(1, Ordering::Relaxed))
    }

    /// Runs a collective to its end.
    #[inline]
    pub fn run(&self, collective: Collective<'_>) -> Result<()> {
        match self.process.enter_if_favoured() {
            Some(turn) => Self::run_in(turn, &collective),
            // A copy, so that the usual path need not keep the call in memory.
            None => self.run_unfavoured(&Collective { ..collective }),
        }
    }

    #[inline(always)]
    pub(crate) fn run_in(mut turn: Turn<'_>, collective: &Collective<'_>) -> Result<()> {
        let spins = turn.spins();
        let outcome = match turn.start(collective, spins) {
            Started::Finished(None) => return Ok(()),
            Started::Finished(Some(outcome)) => outcome,
            Started::Running(request) => {
                turn.wait_for(request).requests().collect(request).expect("it has ended")
            }
        };
        failure(&outcome).map_or(Ok(()), Err)
    }

    /// Starts a collective.
    pub fn launch(&self, collective: Collective<'_>) -> Result<Request> {
        let _call = record_collective(&collective, false);
        Ok(Request(self.process.enter().launch(&collective)))
    }
}
