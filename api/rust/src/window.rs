//! One-sided access to numbers on other ranks. No reference into a window's memory is ever made, since a peer may
//! write there at any time, and every access is done with its buffers when it returns.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use tutti_core::recording;
use tutti_core::window::{LockKind, Shape, Source, Target};
use tutti_core::{Class, Datatype, Dest, Error, Op, Result, Span, ensure};

use crate::{Buffer, BufferMut, Communicator, Destination, Number, Operator};

/// An array of numbers on each rank, which any rank can read and change without that rank's help. On one host,
/// an access is loads, stores and the processor's atomic instructions.
///
/// A window that is dropped without [`free`](Self::free) keeps its memory until MPI is finalized.
pub struct Window<T> {
    core: tutti_core::Window,
    communicator: Communicator,
    element: PhantomData<fn(T) -> T>,
}

/// The right to access one rank's part of a [`Window`], or every rank's. When it is dropped, all its accesses
/// have taken effect.
#[must_use = "dropping it ends the access"]
pub struct Access<'a, T> {
    window: &'a mut Window<T>,
    /// `None` for every rank.
    locked: Option<Dest>,
}

impl<T: Number> Window<T> {
    /// A window in which this rank's part starts as a copy of `initial`. Collective.
    pub fn new(communicator: &Communicator, initial: &[T]) -> Result<Self> {
        let _call = recording::call("MPI_Win_allocate", 0);
        let shape = Shape { bytes: size_of_val(initial) as i64, unit: size_of::<T>().max(1) as i64 };
        let core = tutti_core::Window::allocate(&communicator.core, shape, None)?;
        let mut window = Self { core, communicator: communicator.clone(), element: PhantomData };
        window.lock(communicator.rank())?.put(initial, communicator.rank(), 0)?;
        communicator.barrier().map(|()| window)
    }

    /// Waits for sole access to a rank's part.
    pub fn lock(&mut self, rank: usize) -> Result<Access<'_, T>> {
        let _call = recording::call("MPI_Win_lock", 0);
        self.core
            .lock(rank.dest(), LockKind::Exclusive)
            .map(|()| Access { window: self, locked: Some(rank.dest()) })
    }

    /// Waits for access to every rank's part, which other ranks may have at the same time.
    pub fn share(&mut self) -> Result<Access<'_, T>> {
        let _call = recording::call("MPI_Win_lock_all", 0);
        self.core.lock_all(false).map(|()| Access { window: self, locked: None })
    }

    /// Runs `body` with shared access on every rank, and returns once every rank's accesses have taken effect.
    /// Collective.
    pub fn together<R>(&mut self, body: impl FnOnce(&mut Access<'_, T>) -> Result<R>) -> Result<R> {
        self.communicator.barrier()?;
        let result = body(&mut self.share()?)?;
        self.communicator.barrier().map(|()| result)
    }

    /// A copy of this rank's part.
    pub fn to_vec(&mut self) -> Result<Vec<T>> {
        let (rank, len) = (self.communicator.rank(), T::DESCRIPTION.count_in(self.core.own().bytes));
        let access = self.lock(rank)?;
        // SAFETY: the access is done with the span when it returns, and any bytes are a number.
        unsafe {
            crate::buffer::filled(len, |span| {
                access.make("MPI_Get", &span, rank, 0, |core, target| core.get(&span, target))
            })
        }
    }

    /// Gives the memory back. Collective.
    pub fn free(self) -> Result<()> {
        let _call = recording::call("MPI_Win_free", 0);
        self.core.free()
    }
}

/// `offset` counts elements of the rank's part. Accesses to the same element are not ordered unless both are
/// atomic or a [`flush`](Self::flush) lies between them.
impl<T: Number> Access<'_, T> {
    const DATATYPE: &'static Datatype = &Datatype::named(T::NAMED);

    /// Makes an access to as many numbers as `like` has, and waits until it is done with its buffers.
    #[inline]
    fn make(
        &self,
        name: &'static str,
        like: &Span,
        rank: usize,
        offset: usize,
        access: impl FnOnce(&tutti_core::Window, Target<'_>) -> Result<()>,
    ) -> Result<()> {
        let _call = recording::call(name, like.len());
        let (core, count) = (&self.window.core, (like.len() / T::NAMED.size()) as i64);
        access(
            core,
            Target { rank: rank.dest(), displacement: offset as i64, count, datatype: Self::DATATYPE },
        )?;
        core.flush(rank.dest(), true)
    }

    /// Copies the buffer to a rank's part.
    pub fn put(
        &mut self,
        buffer: &(impl Buffer<Item = T> + ?Sized),
        rank: usize,
        offset: usize,
    ) -> Result<()> {
        // SAFETY: `make` is done with the buffer when it returns.
        let span = unsafe { buffer.span() };
        self.make("MPI_Put", &span, rank, offset, |core, target| core.put(&span, target))
    }

    /// Fills the buffer from a rank's part.
    pub fn get_into(
        &mut self,
        buffer: &mut (impl BufferMut<Item = T> + ?Sized),
        rank: usize,
        offset: usize,
    ) -> Result<()> {
        // SAFETY: as in `put`, and any bytes are a number.
        let span = unsafe { buffer.span_mut() };
        self.make("MPI_Get", &span, rank, offset, |core, target| core.get(&span, target))
    }

    /// Combines the buffer into a rank's part, atomically for each number. The operator cannot be a closure.
    pub fn accumulate(
        &mut self,
        buffer: &(impl Buffer<Item = T> + ?Sized),
        operator: impl Operator<T>,
        rank: usize,
        offset: usize,
    ) -> Result<()> {
        // SAFETY: as in `put`.
        self.combine(&unsafe { buffer.span() }, None, operator, rank, offset)
    }

    /// [`accumulate`](Self::accumulate) for one element, which gives its value before.
    #[inline]
    pub fn fetch_and(
        &mut self,
        operator: impl Operator<T>,
        value: T,
        rank: usize,
        offset: usize,
    ) -> Result<T> {
        // SAFETY: as in `get_into`.
        unsafe {
            value.filled_like(|before| self.combine(&value.span(), Some(&before), operator, rank, offset))
        }
    }

    #[inline]
    fn combine(
        &self,
        span: &Span,
        before: Option<&Span>,
        operator: impl Operator<T>,
        rank: usize,
        offset: usize,
    ) -> Result<()> {
        let operation = operator
            .reduction()
            .operation()
            .ok_or_else(|| Error::new(Class::Op, "a closure cannot run on another rank"))?;
        let source = Source { span, datatype: Self::DATATYPE };
        let name = if before.is_some() { "MPI_Fetch_and_op" } else { "MPI_Accumulate" };
        self.make(name, span, rank, offset, |core, target| {
            core.accumulate(source, before, target, &Op::predefined(operation))
        })
    }

    /// Atomically replaces an integer with `new` if it is `expected`, and gives its value before.
    pub fn compare_and_swap(&mut self, expected: T, new: T, rank: usize, offset: usize) -> Result<T> {
        ensure!(size_of::<T>() == T::NAMED.size(), Type, "an array cannot be swapped atomically");
        // SAFETY: as in `get_into`.
        unsafe {
            new.filled_like(|before| {
                self.make("MPI_Compare_and_swap", &before, rank, offset, |core, target| {
                    core.compare_and_swap(&new.span(), &expected.span(), &before, target)
                })
            })
        }
    }

    /// Returns once the accesses so far have taken effect.
    pub fn flush(&mut self) -> Result<()> {
        let _call = recording::call("MPI_Win_flush_all", 0);
        self.window.core.flush_all(false)
    }
}

impl<T> Drop for Access<'_, T> {
    fn drop(&mut self) {
        let _call =
            recording::call(if self.locked.is_some() { "MPI_Win_unlock" } else { "MPI_Win_unlock_all" }, 0);
        let core = &self.window.core;
        self.locked
            .map_or_else(|| core.unlock_all(), |rank| core.unlock(rank))
            .expect("its accesses were checked");
    }
}
