//! Windows. If every rank can map every other's memory, accesses are loads and stores, and locks are words of shared
//! memory. Otherwise they go to the target's window actor. All ranks of a window use the same way, so that its
//! atomic operations exclude each other.

mod access;
mod active;
mod create;
mod epochs;
mod hints;
mod passive;
mod word;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};

use parking_lot::Mutex;
use tutti_actors::window::{Gate, RemoteMemory};
use tutti_actors::{ContextId, Turn};

pub use self::access::{Source, Target};
use self::create::Holdings;
pub use self::create::Shape;
use self::epochs::Epochs;
pub use self::passive::LockKind;
use crate::object::object_name;
use crate::{Attributes, Comm, Dest, Group, Handle, HandlerSlot, Info, Result, bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavor {
    Create,
    Allocate,
    Shared,
    Dynamic,
}

/// Clones are the same window. One that is never freed keeps its memory.
#[derive(Clone)]
pub struct Window(Arc<Inner>);

struct Inner {
    /// The window's own, which keeps its messages apart.
    comm: Comm,
    flavor: Flavor,
    /// By rank.
    parts: Box<[Part]>,
    holdings: Mutex<Holdings>,
    epochs: Epochs,
    /// Counts the calls on a mapped window that a program might spin on.
    spins: AtomicU32,
    hints: Info,
    name: Mutex<String>,
    errhandler: HandlerSlot,
    attributes: Attributes,
    handle: AtomicUsize,
    /// The predefined attributes, of which C is given the addresses.
    size: Arc<isize>,
    unit: Arc<i32>,
}

/// One rank's memory.
#[derive(Clone, Copy)]
pub struct Part {
    /// In this process if the window is mapped, and otherwise in its owner's.
    pub address: usize,
    pub bytes: usize,
    /// What displacements count in.
    pub unit: i64,
    /// Present if the window is mapped.
    gate: Option<Gate>,
    /// Present if it is not, but the kernel will copy to and from the owner.
    remote: Option<RemoteMemory>,
}

impl Window {
    pub fn flavor(&self) -> Flavor {
        self.0.flavor
    }

    pub fn group(&self) -> &Group {
        self.0.comm.group()
    }

    /// The context by which its requests know it.
    #[inline(always)]
    pub fn context(&self) -> ContextId {
        self.0.comm.channel().context
    }

    /// This rank's memory. A dynamic window's is empty, at address zero.
    pub fn own(&self) -> &Part {
        &self.0.parts[self.0.comm.rank() as usize]
    }

    /// The values of `MPI_WIN_SIZE` and `MPI_WIN_DISP_UNIT`.
    pub fn size_and_unit(&self) -> (&Arc<isize>, &Arc<i32>) {
        (&self.0.size, &self.0.unit)
    }

    /// `MPI_Win_shared_query`. Memory that this process cannot load from is reported as empty.
    pub fn shared(&self, rank: Dest) -> Result<Part> {
        ensure!(self.flavor() != Flavor::Dynamic, RmaFlavor, "a dynamic window has no memory to share");
        let rank = match rank {
            Dest::Rank(rank) => self.checked("rank", rank)?,
            Dest::Null => self.0.parts.iter().position(|part| part.bytes > 0).unwrap_or(0) as u32,
        };
        let part = self.0.parts[rank as usize];
        // An empty part has an address only as a place among parts that lie end to end.
        let is_nowhere = part.bytes == 0 && self.0.hints.flag("alloc_shared_noncontig") == Some(true);
        Ok(if !is_nowhere && (self.is_mapped() || rank == self.0.comm.rank()) {
            part
        } else {
            Part { address: 0, bytes: 0, ..part }
        })
    }

    pub fn errhandler(&self) -> &HandlerSlot {
        &self.0.errhandler
    }

    pub fn attributes(&self) -> &Attributes {
        &self.0.attributes
    }

    /// What the attributes' callbacks are told.
    pub fn set_handle(&self, handle: Handle) {
        self.0.handle.store(handle.0, Ordering::Relaxed);
    }

    pub fn name(&self) -> String {
        self.0.name.lock().clone()
    }

    pub fn set_name(&self, name: &str) {
        *self.0.name.lock() = object_name(name);
        // What a hang report calls it.
        self.0.comm.set_name(&if name.is_empty() { "a window".into() } else { format!("window {name}") });
    }

    #[inline(always)]
    fn is_mapped(&self) -> bool {
        self.0.parts[0].gate.is_some()
    }

    #[inline(always)]
    fn enter(&self) -> Turn<'_> {
        self.0.comm.runtime().process().enter()
    }

    fn ranks(&self) -> std::ops::Range<u32> {
        0..self.0.comm.size()
    }

    #[inline(always)]
    fn checked(&self, argument: &str, rank: i32) -> Result<u32> {
        let size = self.0.parts.len();
        if rank as usize >= size {
            bail!(Rank, "{argument} is {rank}, but the window has {size} ranks");
        }
        Ok(rank as u32)
    }
}
