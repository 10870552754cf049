//! Starting and ending this rank. MPI is finalized when the last thing that could use it is dropped, and a rank
//! that fails ends the job instead, so that nobody waits for it.

use std::fmt::Display;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tutti_core::{Class, Comm, Error, Farewell, Result, Runtime, ThreadLevel};

use crate::Communicator;
use crate::simulation::abort;
use crate::waker::Wakers;

/// The exit status of a Rust program that panics.
const PANICKED: i32 = 101;

pub(crate) struct Job {
    world: Comm,
    pub wakers: Arc<Wakers>,
}

impl Job {
    pub fn world(self: Arc<Self>) -> Communicator {
        Communicator { core: self.world.clone(), job: self }
    }

    pub fn run<R: Outcome>(self: Arc<Self>, program: impl FnOnce(&Communicator) -> R) {
        let (world, _guard) = (self.world(), AbortOnPanic);
        if let Some(words) = program(&world).failure() {
            abort(1, &words);
        }
    }

    pub fn new(runtime: &Arc<Runtime>) -> Arc<Self> {
        Arc::new(Self { world: Comm::predefined(runtime).0, wakers: Wakers::new(runtime.clone()) })
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        drop(AbortOnPanic);
        self.wakers.stop();
        if let Err(error) = self.world.runtime().finalize(Farewell::Job) {
            abort(1, &error.to_string());
        }
    }
}

/// Ends the job if a panic unwinds past it.
pub(crate) struct AbortOnPanic;

impl Drop for AbortOnPanic {
    #[inline]
    fn drop(&mut self) {
        if std::thread::panicking() {
            abort(PANICKED, "panicked");
        }
    }
}

/// Joins the job and gives its world, or gives the world again if it is still in use. A program that no launcher
/// started is a job of one rank.
///
/// MPI is finalized when the last communicator is dropped, which waits for the other ranks. So prefer
/// [`main`](crate::main) or [`run`], which end the job if this rank returns an error.
pub fn init() -> Result<Communicator> {
    static JOB: Mutex<Option<Weak<Job>>> = Mutex::new(None);
    let mut current = JOB.lock();
    let job = match &*current {
        Some(job) => {
            job.upgrade().ok_or_else(|| Error::new(Class::Other, "MPI has already been finalized"))?
        }
        None => Job::new(&Runtime::start(ThreadLevel::Multiple)?),
    };
    *current = Some(Arc::downgrade(&job));
    Ok(job.world())
}

/// What a rank's program may return: `()`, or a `Result` of it.
pub trait Outcome {
    /// The words of its error, if it is one.
    fn failure(self) -> Option<String>;
}

impl Outcome for () {
    fn failure(self) -> Option<String> {
        None
    }
}

impl<E: Display> Outcome for Result<(), E> {
    fn failure(self) -> Option<String> {
        self.err().map(|error| format!("{error:#}"))
    }
}

/// Runs `program` with the world and then finalizes. If it fails or panics, the whole job ends with its words.
pub fn run<R: Outcome>(program: impl FnOnce(&Communicator) -> R) {
    init().unwrap_or_else(|error| abort(1, &error.to_string())).job.run(program);
}
