//! Sessions, and the process sets that they offer. All of a process's sessions share one runtime.

use std::sync::Arc;

use tutti_actors::Peers;

use crate::buffered::SendBuffer;
use crate::comm::Ties;
use crate::info::MEMORY_KINDS;
use crate::{Errhandler, Group, HandlerSlot, Info, ObjectKind, Result, Runtime, ThreadLevel, bail};

/// The names of the process sets, in the order in which they are numbered.
pub const PROCESS_SETS: [&str; 2] = ["mpi://WORLD", "mpi://SELF"];

const LEVEL_KEY: &str = "thread_level";

/// Clones are the same session.
#[derive(Clone)]
pub struct Session(Arc<Inner>);

struct Inner {
    level: ThreadLevel,
    errhandler: HandlerSlot,
    send_buffer: SendBuffer,
    ties: Ties,
}

impl Session {
    /// Its thread level is the one that `info` asks for, and otherwise the highest.
    pub fn new(info: Option<&Info>, errhandler: Errhandler) -> Result<Self> {
        use ThreadLevel::*;
        errhandler.check_kind(ObjectKind::Session)?;
        let asked = info.and_then(|info| info.get(LEVEL_KEY)).unwrap_or_else(|| Multiple.name());
        let is_asked = |level: &ThreadLevel| level.name().eq_ignore_ascii_case(asked.trim());
        let Some(level) = [Single, Funneled, Serialized, Multiple].into_iter().find(is_asked) else {
            bail!(Arg, "{LEVEL_KEY} is {asked:?}, and should be a name such as MPI_THREAD_MULTIPLE");
        };
        let errhandler = HandlerSlot::new(ObjectKind::Session, errhandler);
        Ok(Self(Arc::new(Inner {
            level,
            errhandler,
            send_buffer: SendBuffer::default(),
            ties: Ties::default(),
        })))
    }

    pub fn thread_level(&self) -> ThreadLevel {
        self.0.level
    }

    pub fn errhandler(&self) -> &HandlerSlot {
        &self.0.errhandler
    }

    pub fn send_buffer(&self) -> &SendBuffer {
        &self.0.send_buffer
    }

    pub fn hints(&self) -> Info {
        [(LEVEL_KEY, self.0.level.name().as_str()), MEMORY_KINDS].into_iter().collect()
    }

    pub fn group(&self, runtime: &Runtime, process_set: &str) -> Result<Group> {
        Ok(runtime.process_set(process_set)?.within(Some(self)))
    }

    /// Waits for the members of its communicators, in whatever order they come, and for no one else.
    pub fn finalize(&self) -> Result<()> {
        self.0.ties.await_all()
    }

    pub(crate) fn ties(&self) -> &Ties {
        &self.0.ties
    }
}

impl Runtime {
    pub(crate) fn world_group(&self) -> Group {
        Group::new(Peers::Range { first: 0, len: self.place().size }, self.me())
    }

    pub(crate) fn own_group(&self) -> Group {
        Group::new(Peers::Range { first: self.place().rank, len: 1 }, self.me())
    }

    pub fn process_set(&self, name: &str) -> Result<Group> {
        match PROCESS_SETS.iter().position(|known| known.eq_ignore_ascii_case(name)) {
            Some(0) => Ok(self.world_group()),
            Some(_) => Ok(self.own_group()),
            None => {
                bail!(Arg, "pset_name is {name:?}, and the process sets are {}", PROCESS_SETS.join(" and "))
            }
        }
    }
}
