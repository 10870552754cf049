//! File pointers. The shared one is a counter in a window, so it needs no second file and no lock.

use super::{File, check_same, on_first};
use crate::comm::lend;
use crate::window::{Shape, Source, Target, Window};
use crate::{Comm, Datatype, Dest, Op, Operation, Result, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whence {
    Start,
    Current,
    End,
}

pub(super) struct SharedPointer(Window);

impl SharedPointer {
    pub fn new(comm: &Comm, position: i64) -> Result<Self> {
        let bytes = if comm.rank() == 0 { size_of::<i64>() as i64 } else { 0 };
        let pointer = Self(Window::allocate(comm, Shape { bytes, unit: 1 }, None)?);
        pointer.0.set_name("a shared file pointer");
        pointer.0.lock_all(true)?;
        on_first(comm, || pointer.set(position))?;
        Ok(pointer)
    }

    pub fn free(&self) -> Result<()> {
        self.0.unlock_all()?;
        self.0.free()
    }

    /// Gives the position before.
    pub fn set(&self, position: i64) -> Result<i64> {
        self.update(Operation::Replace, position)
    }

    /// Gives the position before.
    pub fn advance(&self, by: i64) -> Result<i64> {
        self.update(Operation::Sum, by)
    }

    fn update(&self, operation: Operation, operand: i64) -> Result<i64> {
        let (mut before, datatype) = ([0], &Datatype::INT64);
        let target = Target { rank: Dest::Rank(0), displacement: 0, count: 1, datatype };
        lend(&mut [operand], |span| {
            lend(&mut before, |result| {
                self.0.accumulate(
                    Source { span: &span, datatype },
                    Some(&result),
                    target,
                    &Op::predefined(operation),
                )?;
                self.0.flush(target.rank, false)
            })
        })?;
        Ok(before[0])
    }
}

impl File {
    pub fn position(&self) -> Result<i64> {
        self.mode.check_random_access().map(|()| self.state.lock().position)
    }

    pub fn shared_position(&self) -> Result<i64> {
        self.shared.advance(0)
    }

    pub fn seek(&self, offset: i64, whence: Whence) -> Result<()> {
        let position = self.destination(self.position()?, offset, whence)?;
        self.state.lock().position = position;
        Ok(())
    }

    pub fn seek_shared(&self, offset: i64, whence: Whence) -> Result<()> {
        check_same(&self.comm, "offset", offset)?;
        self.mode.check_random_access()?;
        on_first(&self.comm, || self.shared.set(self.destination(self.shared_position()?, offset, whence)?))
            .map(drop)
    }

    fn destination(&self, current: i64, offset: i64, whence: Whence) -> Result<i64> {
        let from = match whence {
            Whence::Start => 0,
            Whence::Current => current,
            Whence::End => self.view().end(self.size()?),
        };
        let Some(position @ 0..) = from.checked_add(offset) else {
            bail!(Arg, "offset is {offset}, which from position {from} leads outside the view")
        };
        Ok(position)
    }
}
