//! The ways into the launcher, each of which assembles its actors and runs them to the end.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use actix::prelude::*;
use tokio::sync::oneshot;

use crate::agent::Setting;
use crate::cli::{self, CommandLine};
use crate::os::signals::{self, Signals};
use crate::plan::Plan;
use crate::protocol::HostId;
use crate::relay::{self, Relay};
use crate::root::{Outlets, Root};
use crate::tripwire;

/// The status when the job could not even be tried.
const USAGE: i32 = 2;

/// Is mpiexec, given the arguments after its name, and returns its exit status. It takes over the process's
/// signals and children, so it must be called before any other thread exists.
pub fn mpiexec(arguments: Vec<OsString>) -> i32 {
    let outcome = match arguments.as_slice() {
        [flag, host] if flag == relay::AGENT_FLAG => serve_host(host),
        _ => launch(arguments),
    };
    outcome.unwrap_or_else(|error| match error.downcast::<clap::Error>() {
        Ok(error) => {
            let _ = error.print();
            error.exit_code()
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "mpiexec: {error}");
            USAGE
        }
    })
}

fn launch(arguments: Vec<OsString>) -> Result<i32, Box<dyn Error>> {
    let line: CommandLine = cli::parse(arguments)?;
    if let Some(answer) = line.answer()? {
        io::stdout().write_all(&answer)?;
        return Ok(0);
    }
    if let Some(notice) = line.job.notice() {
        let _ = writeln!(io::stderr(), "mpiexec: {notice}");
    }
    let plan = Plan::new(&line)?;
    if line.job.dry_run {
        io::stdout().write_all(plan.describe().as_bytes())?;
        return Ok(0);
    }
    if line.job.display_map {
        io::stderr().write_all(plan.describe().as_bytes())?;
    }
    Ok(run_job(plan, Setting::OwnProcess(Signals::watch()?), Outlets::inherited())?)
}

/// Is the agent of a remote host, whose link is standard input and output.
fn serve_host(host: &OsString) -> Result<i32, Box<dyn Error>> {
    let host = HostId(host.to_string_lossy().parse()?);
    let signals = Signals::watch()?;
    Ok(run(|finished| Relay::under_link(host, signals, finished))?)
}

/// Runs the job that mpiexec would run for `arguments`, from inside any program, and returns its exit status.
/// The program's signals and its other children are left alone, and several jobs may run at once.
pub fn job(arguments: Vec<OsString>, stdout: OwnedFd, stderr: OwnedFd) -> io::Result<i32> {
    let line = cli::parse(arguments).map_err(io::Error::other)?;
    let plan = Plan::new(&line).map_err(io::Error::other)?.inside_a_program();
    let outlets = Outlets::new([Arc::new(stdout), Arc::new(stderr)]);
    join(in_background(|| run_job(plan, Setting::Library { guest: None }, outlets))?)
}

/// A launcher on a thread of a process that had none, so that the process can spawn and publish names.
pub struct Adoption {
    socket: UnixStream,
    thread: JoinHandle<io::Result<i32>>,
}

impl Adoption {
    /// If a spawned rank fails, the launcher says why, kills the others and calls `on_failure` with the job's status,
    /// on its own thread.
    pub fn start(on_failure: impl FnOnce(i32) + Send + 'static) -> io::Result<Self> {
        let plan = Plan::for_guest().map_err(io::Error::other)?;
        let (socket, served) = UnixStream::pair()?;
        let guest = Some(served.try_clone()?.into());
        let thread = in_background(move || {
            let status = run_job(plan, Setting::Library { guest }, Outlets::inherited())?;
            if status != 0 {
                on_failure(status);
            }
            // Only now, or the process would report a vanished launcher instead of the cause.
            drop(served);
            Ok(status)
        })?;
        Ok(Self { socket, thread })
    }

    /// Speaks PMI-1, with the process as rank 0 of a world of one. It needs no `init`.
    pub fn socket(&self) -> &UnixStream {
        &self.socket
    }

    /// Waits for every spawned rank to exit, ends the launcher and returns the job's status.
    pub fn finish(self) -> io::Result<i32> {
        self.socket.shutdown(Shutdown::Both)?;
        join(self.thread)
    }
}

/// The thread takes none of the program's signals. Ranks die with it.
fn in_background(
    work: impl FnOnce() -> io::Result<i32> + Send + 'static,
) -> io::Result<JoinHandle<io::Result<i32>>> {
    signals::all_blocked(|| thread::Builder::new().name("tutti-launcher".into()).spawn(work))
}

fn join(thread: JoinHandle<io::Result<i32>>) -> io::Result<i32> {
    thread.join().map_err(|_| actor_failed())?
}

fn run_job(plan: Plan, setting: Setting, outlets: Outlets) -> io::Result<i32> {
    run(|finished| {
        let root = Context::<Root>::new();
        let relay = Relay::under_root(root.address().recipient(), setting)?;
        root.run(Root::new(plan, relay.recipient(), outlets, finished));
        Ok(())
    })
}

fn run(assemble: impl FnOnce(oneshot::Sender<i32>) -> io::Result<()>) -> io::Result<i32> {
    let (finished, status) = oneshot::channel();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    System::with_tokio_rt(|| runtime).block_on(async {
        assemble(finished)?;
        tokio::select! {
            biased;
            actor = tripwire::tripped() => Err(io::Error::other(format!("the launcher's {actor} has failed, which is a bug in Tutti"))),
            status = status => status.map_err(|_| actor_failed()),
        }
    })
}

fn actor_failed() -> io::Error {
    io::Error::other("one of the launcher's actors failed")
}
