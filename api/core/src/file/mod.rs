//! MPI-IO. Every rank has the file open, and nothing is cached between calls, so what a call has written is in
//! the file system when it returns. A collective call that fails on one rank fails on all.

mod access;
mod aggregate;
mod hints;
mod mode;
mod pointer;
mod representation;
mod sieve;
mod storage;
mod view;

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;

pub use self::access::{Memory, Position, Transfer};
use self::hints::Hints;
pub use self::mode::AccessMode;
use self::pointer::SharedPointer;
pub use self::pointer::Whence;
pub use self::representation::{Conversion, Converter, Datarep};
use self::storage::Storage;
pub use self::view::View;
use crate::{
    Comm, ContextId, Datatype, Errhandler, Group, HandlerSlot, Info, ObjectKind, Result, Status, ensure,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Read,
    Write,
}

pub struct File {
    /// The file's own, which keeps its collectives apart.
    comm: Comm,
    storage: Storage,
    mode: AccessMode,
    shared: SharedPointer,
    state: Mutex<State>,
    errhandler: HandlerSlot,
}

struct State {
    view: Arc<View>,
    /// The individual file pointer, in elementary types.
    position: i64,
    atomic: bool,
    hints: Hints,
    /// A split collective that has been begun, and what its end will report.
    split: Option<(Direction, Position, Status)>,
}

/// Gives every rank an error if any has one: its own, or else the first rank's.
fn agree<T>(comm: &Comm, result: Result<T>) -> Result<T> {
    let Some(rank) = comm.gather_values(u8::from(result.is_err()))?.iter().position(|&failed| failed == 1)
    else {
        return result;
    };
    let theirs = comm.on_root(rank as i32, || result.as_ref().map(|_| Vec::new()).map_err(Clone::clone));
    let theirs = theirs.expect_err("that rank failed");
    result.and(Err(crate::Error::new(theirs.class(), format_args!("on rank {rank}, {}", theirs.message()))))
}

/// Checks that every rank passed the same value. No rank returns before all have called it.
fn check_same(comm: &Comm, name: &str, value: i64) -> Result<()> {
    let values = comm.gather_values(value)?;
    let odd = values.iter().position(|&other| other != values[0]).unwrap_or(0);
    ensure!(odd == 0, NotSame, "{name} is {} on rank 0, but {} on rank {odd}", values[0], values[odd]);
    Ok(())
}

/// Runs `task` on the first rank, and gives all its number.
fn on_first(comm: &Comm, task: impl FnOnce() -> Result<i64>) -> Result<i64> {
    let bytes = comm.on_root(0, || Ok(task()?.to_ne_bytes().into()))?;
    Ok(bytemuck::pod_read_unaligned(&bytes))
}

impl File {
    pub fn open(
        parent: &Comm,
        path: &Path,
        mode: AccessMode,
        info: Option<&Info>,
        handler: Errhandler,
    ) -> Result<Self> {
        parent.check_intra()?;
        check_same(parent, "amode", mode.bits().into())?;
        mode.check()?;
        let comm = parent.duplicate()?;
        comm.set_name(&format!("file {}", path.display()));
        let hints = Hints::default().with(info);
        // The first rank creates the file, so that an exclusive open has one winner.
        let mut first = None;
        let size = on_first(&comm, || first.insert(Storage::open(path, mode, hints.permissions)?).size())?;
        let existing = mode - AccessMode::CREATE - AccessMode::EXCLUSIVE;
        let storage = agree(&comm, first.map_or_else(|| Storage::open(path, existing, 0), Ok))?;
        let position = if mode.contains(AccessMode::APPEND) { size } else { 0 };
        Ok(Self {
            shared: SharedPointer::new(&comm, position)?,
            comm,
            storage,
            mode,
            state: Mutex::new(State { view: Arc::default(), position, atomic: false, hints, split: None }),
            errhandler: HandlerSlot::new(ObjectKind::File, handler),
        })
    }

    /// The file is closed, even if this fails, and must then only be dropped.
    pub fn close(&self) -> Result<()> {
        let flushed = agree(&self.comm, self.storage.flush());
        self.shared.free()?;
        if self.mode.contains(AccessMode::DELETE_ON_CLOSE) {
            on_first(&self.comm, || self.storage.delete().map(|()| 0))?;
        }
        flushed.and(self.comm.free())
    }

    pub fn delete(path: &Path) -> Result<()> {
        storage::delete(path)
    }

    pub fn mode(&self) -> AccessMode {
        self.mode
    }

    pub fn group(&self) -> &Group {
        self.comm.group()
    }

    /// The context by which its requests know it.
    pub fn context(&self) -> ContextId {
        self.comm.channel().context
    }

    pub fn errhandler(&self) -> &HandlerSlot {
        &self.errhandler
    }

    pub fn size(&self) -> Result<i64> {
        self.storage.size()
    }

    pub fn set_size(&self, size: i64) -> Result<()> {
        self.resize(size, Storage::set_size)
    }

    /// Reserves room for the first `size` bytes, and never shortens the file.
    pub fn preallocate(&self, size: i64) -> Result<()> {
        self.resize(size, Storage::preallocate)
    }

    fn resize(&self, size: i64, change: fn(&Storage, i64) -> Result<()>) -> Result<()> {
        check_same(&self.comm, "size", size)?;
        ensure!(size >= 0, Arg, "size is {size}, and must not be negative");
        self.mode.check_allows(Direction::Write)?;
        self.mode.check_random_access()?;
        on_first(&self.comm, || change(&self.storage, size).map(|()| 0)).map(drop)
    }

    /// Returns once every rank's writes are on the device.
    pub fn sync(&self) -> Result<()> {
        agree(&self.comm, self.check_no_split().and_then(|()| self.storage.sync()))
    }

    pub fn is_atomic(&self) -> bool {
        self.state.lock().atomic
    }

    pub fn set_atomic(&self, atomic: bool) -> Result<()> {
        check_same(&self.comm, "flag", atomic.into())?;
        self.state.lock().atomic = atomic;
        Ok(())
    }

    pub fn set_hints(&self, info: Option<&Info>) {
        let hints = &mut self.state.lock().hints;
        *hints = hints.with(info);
    }

    pub fn hints(&self) -> Info {
        self.state.lock().hints.report(self.storage.name())
    }

    pub fn view(&self) -> Arc<View> {
        self.state.lock().view.clone()
    }

    /// A `displacement` of `None` is `MPI_DISPLACEMENT_CURRENT`. Both file pointers go back to zero.
    pub fn set_view(
        &self,
        displacement: Option<i64>,
        etype: &Datatype,
        filetype: &Datatype,
        datarep: &str,
        info: Option<&Info>,
    ) -> Result<()> {
        let made = self.check_no_split().and_then(|()| {
            let sequential = self.mode.contains(AccessMode::SEQUENTIAL);
            let wanted = if sequential { "must be" } else { "can only in MPI_MODE_SEQUENTIAL be" };
            ensure!(displacement.is_none() == sequential, Arg, "disp {wanted} MPI_DISPLACEMENT_CURRENT");
            let view = View::new(displacement.unwrap_or(0), etype, filetype, Datarep::named(datarep)?)?;
            view.check_order(!self.mode.contains(AccessMode::READ_ONLY)).map(|()| view)
        });
        let mut view = agree(&self.comm, made)?;
        let current = on_first(&self.comm, || {
            let position = self.shared.set(0)?;
            displacement.map_or_else(|| self.view().byte_offset(position), Ok)
        })?;
        view.displacement = displacement.unwrap_or(current);
        self.set_hints(info);
        let state = &mut *self.state.lock();
        (state.view, state.position) = (Arc::new(view), 0);
        Ok(())
    }

    fn check_no_split(&self) -> Result<()> {
        ensure!(self.state.lock().split.is_none(), Io, "a split collective on this file has not been ended");
        Ok(())
    }
}
