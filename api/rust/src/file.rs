//! Files of elements that the ranks read and write together.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::Range;
use std::path::Path;

use tutti_core::datatype::{Order, Recipe, Slice, Subarray};
use tutti_core::file::{AccessMode, Direction, Memory, Position, Transfer};
use tutti_core::recording;
use tutti_core::{Datatype, Errhandler, Result, Span};

use crate::{Buffer, BufferMut, Communicator, Data};

/// A file of `T`s, without their padding and in this machine's byte order. Offsets count elements of the view,
/// which at first is the whole file.
///
/// A collective call that fails on one rank fails on all. Dropping a file closes it on this rank alone, and hides
/// the errors that [`close`](Self::close) would report.
pub struct File<T> {
    core: tutti_core::File,
    /// Keeps MPI alive.
    _communicator: Communicator,
    element: PhantomData<fn(T) -> T>,
}

fn wide(number: usize) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

impl<T: Data> File<T> {
    const ELEMENT_BYTES: usize = T::DESCRIPTION.packed_bytes;

    /// Opens a file for reading. Collective.
    pub fn open(communicator: &Communicator, path: impl AsRef<Path>) -> Result<Self> {
        Self::with_mode(communicator, path.as_ref(), AccessMode::READ_ONLY)
    }

    /// Opens a file for reading and writing, and creates it if it is missing. Collective.
    pub fn update(communicator: &Communicator, path: impl AsRef<Path>) -> Result<Self> {
        Self::with_mode(communicator, path.as_ref(), AccessMode::READ_WRITE | AccessMode::CREATE)
    }

    /// As [`update`](Self::update), and empties the file. Collective.
    pub fn create(communicator: &Communicator, path: impl AsRef<Path>) -> Result<Self> {
        let file = Self::update(communicator, path)?;
        file.core.set_size(0).map(|()| file)
    }

    fn with_mode(communicator: &Communicator, path: &Path, mode: AccessMode) -> Result<Self> {
        let _call = recording::call("MPI_File_open", 0);
        let core = tutti_core::File::open(&communicator.core, path, mode, None, Errhandler::Return)?;
        let file = Self { core, _communicator: communicator.clone(), element: PhantomData };
        file.set_view(0, Recipe::Dup).map(|()| file)
    }

    fn set_view(&self, start: usize, filetype: impl FnOnce(Datatype) -> Recipe) -> Result<()> {
        let _call = recording::call("MPI_File_set_view", 0);
        let element =
            Datatype::new(Recipe::Contiguous { count: wide(Self::ELEMENT_BYTES), old: Datatype::BYTE })?
                .committed();
        let filetype = Datatype::new(filetype(element.clone()))?.committed();
        self.core.set_view(
            Some(wide(start.saturating_mul(Self::ELEMENT_BYTES))),
            &element,
            &filetype,
            "native",
            None,
        )
    }

    /// Makes this rank see only a box within a row-major array, which starts `start` elements into the file. If
    /// more such arrays follow, the view goes on through the same box of each. Collective.
    pub fn view_subarray<const N: usize>(
        &mut self,
        start: usize,
        shape: [usize; N],
        ranges: [Range<usize>; N],
    ) -> Result<()> {
        let slice = |(size, range): (usize, Range<usize>)| Slice {
            size: wide(size),
            subsize: wide(range.end) - wide(range.start),
            start: wide(range.start),
        };
        let dimensions = shape.into_iter().zip(ranges).map(slice).collect();
        self.set_view(start, |element| Recipe::Subarray(Subarray { dimensions, order: Order::C }, element))
    }

    /// Makes this rank see everything from `start` elements into the file. Collective.
    pub fn view_from(&mut self, start: usize) -> Result<()> {
        self.set_view(start, Recipe::Dup)
    }

    /// How many whole elements the file has, whatever the view.
    pub fn count(&self) -> Result<usize> {
        Ok(T::DESCRIPTION.count_in(self.core.size()? as usize))
    }

    fn transfer(
        &self,
        direction: Direction,
        position: Position,
        span: Span,
        is_collective: bool,
    ) -> Result<usize> {
        let name = match (direction, &position, is_collective) {
            (Direction::Read, _, false) => "MPI_File_read_at",
            (Direction::Read, _, true) => "MPI_File_read_at_all",
            (_, Position::Shared, _) => "MPI_File_write_ordered",
            (_, _, false) => "MPI_File_write_at",
            (_, _, true) => "MPI_File_write_at_all",
        };
        let _call = recording::call(name, span.len());
        let transfer = Transfer {
            direction,
            position,
            memory: Memory { span, base: std::ptr::null_mut(), datatype: &Datatype::BYTE },
        };
        let status =
            if is_collective { self.core.transfer_all(&transfer) } else { self.core.transfer(&transfer) };
        let validity = if direction == Direction::Read {
            T::DESCRIPTION.validate(&transfer.memory.span)
        } else {
            Ok(())
        };
        status.and_then(|status| validity.map(|()| T::DESCRIPTION.count_in(status.bytes)))
    }

    fn read(
        &self,
        offset: usize,
        buffer: &mut (impl BufferMut<Item = T> + ?Sized),
        is_collective: bool,
    ) -> Result<usize> {
        // SAFETY: the transfer is done with the buffer, and has validated it, when it returns.
        self.transfer(
            Direction::Read,
            Position::At(wide(offset)),
            unsafe { buffer.span_mut() },
            is_collective,
        )
    }

    fn write(
        &self,
        position: Position,
        buffer: &(impl Buffer<Item = T> + ?Sized),
        is_collective: bool,
    ) -> Result<()> {
        // SAFETY: the transfer is done with the buffer when it returns.
        self.transfer(Direction::Write, position, unsafe { buffer.span() }, is_collective).map(drop)
    }

    /// Reads from an offset, and gives how many elements there were before the end of the file.
    pub fn read_at(&self, offset: usize, buffer: &mut (impl BufferMut<Item = T> + ?Sized)) -> Result<usize> {
        self.read(offset, buffer, false)
    }

    /// The same on every rank at once, which is quicker when their views interleave. Collective.
    pub fn read_at_all(
        &self,
        offset: usize,
        buffer: &mut (impl BufferMut<Item = T> + ?Sized),
    ) -> Result<usize> {
        self.read(offset, buffer, true)
    }

    /// Writes the whole buffer at an offset.
    pub fn write_at(&self, offset: usize, buffer: &(impl Buffer<Item = T> + ?Sized)) -> Result<()> {
        self.write(Position::At(wide(offset)), buffer, false)
    }

    /// The same on every rank at once, which is quicker when their views interleave. Collective.
    pub fn write_at_all(&self, offset: usize, buffer: &(impl Buffer<Item = T> + ?Sized)) -> Result<()> {
        self.write(Position::At(wide(offset)), buffer, true)
    }

    /// Writes every rank's elements in rank order, after those of the last such call or else at the start of the
    /// view, which must be the same on every rank. Collective.
    pub fn write_ordered(&self, buffer: &(impl Buffer<Item = T> + ?Sized)) -> Result<()> {
        self.write(Position::Shared, buffer, true)
    }

    /// Returns once what every rank has written is on the device. Collective.
    pub fn sync(&self) -> Result<()> {
        let _call = recording::call("MPI_File_sync", 0);
        self.core.sync()
    }

    /// Closes the file. Collective.
    pub fn close(self) -> Result<()> {
        let _call = recording::call("MPI_File_close", 0);
        self.core.close()
    }
}
