//! The control actors: everything a rank does that is not moving messages.
//!
//! They run on a stock actix `System` in one background thread with every signal blocked, and reach the data
//! actors only through [`DataPlane`]. Once [`Control`] is stopped, the thread and all that it opened are gone.

mod abort;
mod assistant;
mod bootstrap;
mod crash;
mod hosts;
mod log;
mod memory;
mod network;
mod pmi;
mod pmi_client;
pub mod stack;
mod supervisor;
#[cfg(test)]
mod tests;
mod thread;
mod uplink;
mod watchdog;

use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
pub use tutti_transports::secret::Secret;
use tutti_transports::tcp::Exchange;
pub use tutti_transports::tcp::{Card, Name, Reach};
use tutti_transports::{Network, PeerId};
use tutti_wire::picture::Picture;
pub use tutti_wire::settings::Settings;

pub use self::abort::{abort, notice};
pub use self::network::{Conversation, Porch, within};
use self::network::{Introduce, Port};
pub use self::supervisor::actor_panicked;
use self::supervisor::{Order, Troupe};
use self::uplink::Uplink;
pub use self::uplink::{ask_launcher, spawner_value};
pub(crate) use self::uplink::{has_own_launcher, tell_launcher};

/// Why a rank could not join its job, or lost touch with it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ControlError(String);

impl ControlError {
    /// The system refused while we were trying to do `what`.
    fn system<E: Into<io::Error>>(what: &str) -> impl FnOnce(E) -> Self {
        move |error| {
            let error = error.into();
            if error.raw_os_error() != Some(libc::EMFILE) {
                return Self(format!("cannot {what}: {error}"));
            }
            let limit = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
            Self(format!(
                "cannot {what}: the limit of {} open files (ulimit -n) is reached",
                limit.unwrap_or(0)
            ))
        }
    }
}

type Result<T, E = ControlError> = std::result::Result<T, E>;

/// Told, on the background thread, that a fence has been passed.
pub type FenceDone = Box<dyn FnOnce(Result<()>) + Send>;

/// This rank's place in its job.
pub struct Job {
    pub rank: u32,
    pub size: u32,
    pub appnum: Option<u32>,
    pub universe_size: Option<u32>,
    /// The host of each world rank, numbered by first appearance. Ranks of one host share `memory`, so with
    /// shared memory switched off each rank is a host of its own.
    pub hosts: Arc<[u32]>,
    /// How many ranks the launcher put on this machine, whether or not they share memory.
    pub ranks_on_machine: u32,
    /// An empty memfd that all ranks of this host hold. `None` for a rank that is alone on its host.
    pub memory: Option<OwnedFd>,
    /// Random, public and the same on all ranks.
    pub id: u128,
    pub secret: Secret,
    /// The way to ranks on other hosts, if there are any.
    pub network: Option<Box<dyn Network>>,
}

/// The data actors, as the background thread sees them. No method may block.
pub trait DataPlane: Send + Sync {
    /// Tries the baton, does a bounded amount of progress, and says when to come back.
    fn assist(&self) -> Duration;
    /// Has sleeping threads look again, and says whether there was one.
    fn wake(&self) -> bool;
    /// A datagram socket. Whenever it is readable it is drained, and `assist` is called.
    fn doorbell(&self) -> Option<BorrowedFd<'_>>;
    /// The activity so far, if a thread has been blocked for a while and nothing has happened since.
    fn standstill(&self) -> Option<u64>;
    /// What the rank is waiting for. `None` while a program thread has the baton.
    fn picture(&self) -> Option<Picture>;
    /// Lets more small sends be buffered, and says whether any was held back.
    fn raise_budget(&self) -> bool;
}

/// The program's handle on the control actors. Dropping it stops them without telling the launcher, which then
/// counts the rank as one that never finalized.
pub struct Control {
    orders: UnboundedSender<Order>,
    thread: Option<JoinHandle<()>>,
    uplink: Option<&'static Uplink>,
    name: Name,
    size: u32,
    secret: Secret,
    port: Option<(Card, Arc<Exchange>)>,
}

impl Control {
    /// Joins the job that this process was launched into, or makes it a job of one rank.
    pub fn start(settings: &Settings) -> Result<(Self, Job)> {
        log::start(settings.log);
        let uplink = Uplink::get()?;
        let (mut job, port) = match uplink {
            Some(uplink) => bootstrap::join(uplink, settings)?,
            None => (bootstrap::alone()?, None),
        };
        tracing::info!(
            rank = job.rank,
            size = job.size,
            host = job.hosts[job.rank as usize],
            "joined the job"
        );
        let troupe = Troupe::new(uplink, settings)?;
        let (orders, inbox) = unbounded_channel();
        let thread = thread::spawn(move || troupe.run(inbox))?;
        let name = Name { job: job.id, rank: job.rank };
        let mut control = Self {
            orders,
            thread: Some(thread),
            uplink,
            name,
            size: job.size,
            secret: job.secret,
            port: None,
        };
        job.network = port.map(|port| control.answer(port)).transpose()?;
        Ok((control, job))
    }

    fn answer(&mut self, mut port: Port) -> Result<Box<dyn Network>> {
        self.port = Some((port.card.clone(), port.exchange.clone()));
        let transport = port.transport()?;
        self.order(Order::Answer(Box::new(port)));
        Ok(transport)
    }

    /// The card by which other jobs can reach this rank. If that takes a new port, the transport for it comes too.
    pub fn listen(&mut self, reach: Reach) -> Result<(Card, Option<Box<dyn Network>>)> {
        if let Some((card, _)) = &self.port {
            return Ok((card.clone(), None));
        }
        let port = Port::open(self.name, self.secret, self.size, reach)?;
        Ok((port.card.clone(), Some(self.answer(port)?)))
    }

    /// Makes `peer`, a number past the world's ranks, stand for a process of another job, whose `secret` this is.
    /// Each of the two needs [`Self::listen`] first, and an introduction to the other before a connection is made.
    pub fn introduce(&self, peer: PeerId, card: Card, secret: Secret) {
        assert!(self.port.is_some(), "a rank listens before it is introduced");
        self.order(Order::Introduce(Introduce(peer, card, secret)));
    }

    /// This job's, for a job that is to connect to it.
    pub fn secret(&self) -> Secret {
        self.secret
    }

    /// Runs `task` among the control actors, until it ends or they stop.
    pub fn run(&self, task: impl AsyncFnOnce() + Send + 'static) {
        self.order(Order::Run(Box::new(|| Box::pin(task()))));
    }

    /// Starts background progress and the watch for hangs. `plane` is let go when the actors stop.
    pub fn attach(&self, plane: Arc<dyn DataPlane>) {
        self.order(Order::Attach(plane));
    }

    /// Enters the last barrier of the whole job and returns at once, so that progress can go on meanwhile.
    pub fn fence(&self, done: FenceDone) {
        let exchange = self.port.as_ref().map(|(_, exchange)| exchange.clone());
        let size = self.size;
        let done: FenceDone = Box::new(move |passed: Result<()>| {
            exchange.inspect(|exchange| exchange.end_job(size));
            done(passed);
        });
        if size > 1 { self.order(Order::Fence(done)) } else { done(Ok(())) }
    }

    /// Stops the actors, joins their thread and says goodbye to the launcher.
    pub fn stop(self) {
        let uplink = self.uplink;
        self.suspend();
        uplink.inspect(|uplink| uplink.goodbye());
    }

    /// Like [`Self::stop`], but the goodbye waits until the process exits, so that MPI can start again.
    pub fn suspend(self) {
        let uplink = self.uplink;
        drop(self);
        uplink.inspect(|uplink| uplink.leave());
        tracing::info!("left the job");
    }

    /// See [`abort`].
    pub fn abort(&self, status: i32, words: &str) -> ! {
        abort(status, words)
    }

    fn order(&self, order: Order) {
        // The inbox closes early only if the supervisor has failed, which is already ending the process.
        let _ = self.orders.send(order);
    }
}

impl Drop for Control {
    fn drop(&mut self) {
        self.order(Order::Stop);
        if let Some(Err(_)) = self.thread.take().map(JoinHandle::join) {
            abort(1, "the control thread panicked");
        }
    }
}
