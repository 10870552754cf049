//! What ties this process to its launcher. It is claimed once, from the environment, and lasts until exit.
//!
//! Claiming makes the sockets close on exec and marks the environment, so a child of the rank is a job of its own.
#![allow(unsafe_code)]

use std::env;
use std::os::fd::{AsFd, BorrowedFd, RawFd};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use rustix::io::{Errno, FdFlags};
use rustix::net::{RecvFlags, SendFlags};
use tutti_wire::control::ToLauncher;
use tutti_wire::pmi::{Request, Response};
use tutti_wire::{frame, variables};

use super::abort::{flush_streams, say};
use super::pmi::{self, Pmi};
use super::{ControlError, Result};

/// Starts the new value of the variable by which we found the launcher.
const CLAIMED: &str = "claimed-by-";
const PMIX_RANK: &str = "PMIX_RANK";

static UPLINK: OnceLock<Result<Option<Uplink>>> = OnceLock::new();

pub(super) struct Uplink {
    pub rank: u32,
    pub size: u32,
    /// Only our own launcher gives one.
    pub control: Option<Inherited>,
    pid: u32,
    pmi: Mutex<Box<dyn Pmi>>,
    /// Keeps the frames of two threads apart.
    telling: Mutex<()>,
    inside: AtomicBool,
    entries: AtomicU32,
}

impl Uplink {
    /// `None` for a process that no launcher started as a rank.
    pub fn get() -> Result<Option<&'static Self>> {
        let uplink = UPLINK.get_or_init(Self::claim).as_ref().map_err(Clone::clone)?;
        Ok(uplink.as_ref().filter(|uplink| uplink.pid == std::process::id()))
    }

    fn claim() -> Result<Option<Self>> {
        let [pmi, pmix] = [variables::PMI_FD, PMIX_RANK].map(|variable| env::var(variable).ok());
        if [&pmi, &pmix].contains(&&Some(own_claim())) {
            return Err(ControlError(
                "another copy of Tutti already runs MPI in this process; link it all to one library".into(),
            ));
        }
        let is_claimed = |value: &Option<String>| value.as_ref().is_some_and(|it| it.starts_with(CLAIMED));
        if pmi.is_some() && !is_claimed(&pmi) {
            return Self::claim_sockets();
        }
        if pmix.is_some() && !is_claimed(&pmix) {
            let (pmix, rank, size) = pmi::Pmix::connect()?;
            mark_claimed(PMIX_RANK);
            return Ok(Some(Self::new(rank, size, None, Box::new(pmix))));
        }
        match number("SLURM_STEP_NUM_TASKS").or(number(variables::PMI_SIZE)) {
            Some(tasks @ 2..) if pmi.or(pmix).is_none() => Err(ControlError(format!(
                "this is one of {tasks} tasks that were started with no way to find each other; \
                 use `srun --mpi=pmi2`, `srun --mpi=pmix` or Tutti's mpiexec"
            ))),
            _ => Ok(None),
        }
    }

    fn claim_sockets() -> Result<Option<Self>> {
        let (rank, size) = (number(variables::PMI_RANK), number(variables::PMI_SIZE));
        let Some(socket) = Inherited::claim(variables::PMI_FD) else {
            // Either a rank gave its child an old copy of the environment, or a wrapper closed the socket.
            if let (Some(rank), Some(2..)) = (rank, size) {
                say(rank, "the launcher's socket (PMI_FD) is closed, so this process is a job of one rank");
            }
            return Ok(None);
        };
        let Some((rank, size)) = rank.zip(size).filter(|(rank, size)| rank < size) else {
            return Err(ControlError("the launcher set PMI_FD, but no valid PMI_RANK and PMI_SIZE".into()));
        };
        mark_claimed(variables::PMI_FD);
        let control = Inherited::claim(variables::CONTROL_FD);
        Ok(Some(Self::new(rank, size, control, Box::new(pmi::Line::new(socket, control.is_some())))))
    }

    fn new(rank: u32, size: u32, control: Option<Inherited>, pmi: Box<dyn Pmi>) -> Self {
        Self {
            rank,
            size,
            control,
            pid: std::process::id(),
            pmi: Mutex::new(pmi),
            telling: Mutex::new(()),
            inside: AtomicBool::new(false),
            entries: AtomicU32::new(0),
        }
    }

    pub fn pmi(&self) -> MutexGuard<'_, Box<dyn Pmi>> {
        self.pmi.lock()
    }

    /// Tells our own launcher something, and says whether it could be told.
    pub fn tell(&self, message: &ToLauncher) -> bool {
        let _telling = self.telling.lock();
        self.control.is_some_and(|socket| socket.send(&frame::encode(message)).is_ok())
    }

    /// Notes that MPI is starting, and returns how often it has started before.
    pub fn enter(&self) -> Result<u32> {
        if self.inside.swap(true, Ordering::Relaxed) {
            return Err(ControlError("this process has already joined its job".into()));
        }
        self.tell(&ToLauncher::Hello { version: tutti_wire::VERSION.into() });
        Ok(self.entries.fetch_add(1, Ordering::Relaxed))
    }

    pub fn leave(&self) {
        self.inside.store(false, Ordering::Relaxed);
        self.tell(&ToLauncher::Finalized);
    }

    pub fn goodbye(&self) {
        // The rank's work is complete, so a launcher that has gone is no reason to fail.
        if let Err(error) = self.pmi().goodbye() {
            tracing::info!(%error, "the launcher missed our goodbye");
        }
    }

    /// Has the launcher end the job.
    pub fn abort(&self, status: i32, words: &str) {
        if self.tell(&ToLauncher::Abort { status, words: words.into() }) {
            return;
        }
        say(self.rank, words);
        // The holder may be this very thread, or one that waits for a launcher that will never answer.
        if let Some(mut pmi) = self.pmi.try_lock_for(Duration::from_millis(500)) {
            pmi.abort(status);
        }
    }
}

/// Sends PMI requests that have one answer between them. `None` if no launcher started this process.
pub fn ask_launcher(requests: &[Request]) -> Option<Result<Response>> {
    Uplink::get().transpose().map(|uplink| uplink?.pmi().converse(requests))
}

pub(crate) fn has_own_launcher() -> bool {
    matches!(Uplink::get(), Ok(Some(Uplink { control: Some(_), .. })))
}

/// Says whether it could be told.
pub(crate) fn tell_launcher(message: &ToLauncher) -> bool {
    matches!(Uplink::get(), Ok(Some(uplink)) if uplink.tell(message))
}

/// What the ranks that spawned this world left for it under `key`. It is given only when MPI first starts.
pub fn spawner_value(key: &str) -> Result<Option<String>> {
    let is_first = |uplink: &&Uplink| uplink.entries.load(Ordering::Relaxed) == 1;
    let spawned = Uplink::get()?.filter(is_first).filter(|_| number(variables::PMI_SPAWNED) == Some(1));
    spawned.map_or(Ok(None), |uplink| uplink.pmi().get(None, key))
}

/// Runs after the program's own exit handlers and destructors, which may still finalize.
#[used]
#[unsafe(link_section = ".fini_array")]
static AT_EXIT: extern "C" fn() = at_exit;

extern "C" fn at_exit() {
    let Some(Ok(Some(uplink))) = UPLINK.get() else { return };
    if uplink.pid != std::process::id() || uplink.control.is_some() {
        return;
    }
    if !uplink.inside.load(Ordering::Relaxed) {
        uplink.goodbye();
    } else if env::var_os("SLURM_STEP_ID").is_some() {
        // Other launchers notice by themselves, but Slurm would leave the remaining ranks waiting.
        flush_streams();
        uplink.abort(1, "exited without calling MPI_Finalize");
    }
}

fn number<T: std::str::FromStr>(variable: &str) -> Option<T> {
    env::var(variable).ok()?.parse().ok()
}

/// Tells a second copy of us in this process from a child, and from a program that `exec` has put in our place.
fn own_claim() -> String {
    // SAFETY: it has no preconditions. The answer is an address that the kernel draws anew for each program.
    let image = unsafe { libc::getauxval(libc::AT_RANDOM) } % (1 << 24);
    format!("{CLAIMED}{}-{image:x}", std::process::id())
}

fn mark_claimed(variable: &str) {
    // SAFETY: the variable exists, so the C library swaps one pointer and frees nothing that another thread
    // could be reading.
    unsafe { env::set_var(variable, own_claim()) };
}

/// A stream socket from the launcher. Wrappers of the program share its flags, so it is left blocking, and it is
/// never closed.
#[derive(Clone, Copy)]
pub(super) struct Inherited(BorrowedFd<'static>);

impl Inherited {
    fn claim(variable: &str) -> Option<Self> {
        let number: RawFd = number(variable).filter(|&number| number >= 0)?;
        // SAFETY: the launcher gave this descriptor to the MPI library, which never closes it. If it is stale,
        // the check below only reads, and we let go of it.
        let socket = unsafe { BorrowedFd::borrow_raw(number) };
        // A program may have reused the number of a socket that it did not inherit, but not with these traits.
        let inherited = rustix::io::fcntl_getfd(socket).ok()?.is_empty()
            && rustix::net::sockopt::socket_type(socket).ok()? == rustix::net::SocketType::STREAM
            && rustix::net::sockopt::socket_domain(socket).ok()? == rustix::net::AddressFamily::UNIX;
        (inherited && rustix::io::fcntl_setfd(socket, FdFlags::CLOEXEC).is_ok()).then_some(Self(socket))
    }

    pub fn fd(self) -> BorrowedFd<'static> {
        self.0
    }

    pub fn send(self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            match rustix::net::send(self.0, bytes, SendFlags::NOSIGNAL) {
                Ok(sent) => bytes = &bytes[sent..],
                Err(Errno::INTR) => {}
                Err(Errno::AGAIN) => pmi::await_ready(&[self.0], rustix::event::PollFlags::OUT),
                Err(_) => return Err(launcher_gone()),
            }
        }
        Ok(())
    }

    /// Hands what has arrived to `feed`, and says whether there was anything. It does not wait.
    pub fn receive(self, feed: impl FnOnce(&[u8])) -> Result<bool> {
        let mut buffer = [0; 2048];
        match rustix::net::recv(self.0.as_fd(), &mut buffer, RecvFlags::DONTWAIT) {
            Ok((count @ 1.., _)) => feed(&buffer[..count]),
            Err(Errno::AGAIN) => return Ok(false),
            _ => return Err(launcher_gone()),
        }
        Ok(true)
    }
}

fn launcher_gone() -> ControlError {
    ControlError("the launcher has gone".into())
}
