//! The ways into the launcher, each of which assembles its actors and runs them to the end.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};

use actix::prelude::*;
use tokio::sync::oneshot;

use crate::cli::{self, CommandLine};
use crate::os::signals::Signals;
use crate::plan::Plan;
use crate::protocol::HostId;
use crate::relay::{self, Relay};
use crate::root::{Outlets, Root};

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
    if let Some(notice) = line.job.notice() {
        let _ = writeln!(io::stderr(), "mpiexec: {notice}");
    }
    let plan = Plan::new(&line)?;
    if line.job.dry_run {
        io::stdout().write_all(plan.describe().as_bytes())?;
        return Ok(0);
    }
    let signals = Signals::watch()?;
    run(|finished| {
        let root = Context::<Root>::new();
        let relay = Relay::under_root(root.address().recipient(), Some(signals))?;
        root.run(Root::new(plan, relay.recipient(), Outlets::inherited(), finished));
        Ok(())
    })
}

/// Is the agent of a remote host, whose link is standard input and output.
fn serve_host(host: &OsString) -> Result<i32, Box<dyn Error>> {
    let host = HostId(host.to_string_lossy().parse()?);
    let signals = Signals::watch()?;
    run(|finished| Relay::under_link(host, signals, finished))
}

fn run(assemble: impl FnOnce(oneshot::Sender<i32>) -> io::Result<()>) -> Result<i32, Box<dyn Error>> {
    let (finished, status) = oneshot::channel();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    System::with_tokio_rt(|| runtime).block_on(async {
        assemble(finished)?;
        Ok(status.await.map_err(|_| "one of the launcher's actors failed")?)
    })
}
