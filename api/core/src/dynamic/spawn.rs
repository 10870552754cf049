//! Spawning: the root opens a port, the launcher starts a new world and tells it the port's name, and that world
//! connects as MPI starts.

use std::sync::Arc;
use std::time::Duration;

use tutti_wire::pmi::{Request, Response};
use tutti_wire::spawn::Spawn;

use crate::{Class, Comm, Errhandler, Error, Info, Result, Runtime, bail, ensure};

/// The PMI key under which a spawned world finds its parent's port.
const PARENT_KEY: &str = "tutti-parent";

/// One of the programs of a new world.
pub struct Program {
    pub command: String,
    pub arguments: Vec<String>,
    pub ranks: i32,
    pub info: Option<Info>,
}

fn requests(mut programs: Vec<Program>, port: &str) -> Result<Vec<Request>> {
    if let Some(program) = programs.iter().find(|program| program.ranks < 0) {
        bail!(Arg, "maxprocs is {} for {:?}, and must not be negative", program.ranks, program.command);
    }
    programs.retain(|program| program.ranks > 0);
    ensure!(!programs.is_empty(), Arg, "there is no process to spawn: count or maxprocs is 0");
    let parts = programs.len() as u32;
    let request = |(Program { command, arguments, ranks, info }, part)| {
        let (preput, info) = (vec![(PARENT_KEY.into(), port.into())], info.unwrap_or_default().entries());
        Request::Spawn(Spawn { part, parts, ranks: ranks as u32, program: command, arguments, preput, info })
    };
    Ok(programs.into_iter().zip(1..).map(request).collect())
}

impl Comm {
    /// Starts all the processes or none. Only the root asks for `programs`.
    pub fn spawn(&self, root: i32, programs: impl FnOnce() -> Result<Vec<Program>>) -> Result<Self> {
        let runtime = self.runtime();
        self.meet(root, || {
            let (programs, porch) = (programs()?, runtime.open_porch()?);
            match runtime.ask_launcher(&requests(programs, porch.name())?, Class::Spawn)? {
                Response::Spawn(Ok(())) => runtime.await_caller(porch, Duration::MAX),
                Response::Spawn(Err(reason)) => bail!(Spawn, "{reason}"),
                other => bail!(Spawn, "the launcher answered `{other}`"),
            }
        })
    }
}

impl Runtime {
    /// If this world was spawned, connects it to its parents.
    pub(crate) fn meet_parent(self: &Arc<Self>) -> Result<()> {
        let port = tutti_actors::control::spawner_value(PARENT_KEY)
            .map_err(|cause| Error::new(Class::Spawn, cause))?;
        let Some(port) = port else { return Ok(()) };
        let world = Comm::meeting(self, &self.world_group(), PARENT_KEY, Errhandler::Fatal)
            .expect("we are in our world");
        let parent = world.meet(0, || self.call(port, Duration::MAX))?;
        parent.set_name("MPI_COMM_PARENT");
        *self.outside.parent.lock() = Some(parent);
        Ok(())
    }
}
