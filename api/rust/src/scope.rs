//! Operations that borrow their buffers. The scope, not the handle, ends each one, so forgetting a handle is safe.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::marker::PhantomData;

use smallvec::SmallVec;
use tutti_core::Error;

use crate::call::{self, Call, Held};
use crate::job::AbortOnPanic;
use crate::request::Flight;
use crate::{Borrowed, Buffer, BufferMut, Communicator, Destination, Result, Source, Status, TagFilter};

/// Starts operations on borrowed buffers, all of which end before [`Communicator::scope`] returns.
pub struct Scope<'scope, 'env: 'scope> {
    communicator: &'env Communicator,
    /// `None` for one that has been waited for.
    flights: RefCell<SmallVec<[Option<Flight>; 16]>>,
    /// Where those are, for use again.
    vacant: RefCell<SmallVec<[usize; 16]>>,
    invariant: PhantomData<(&'scope mut &'scope (), &'env mut &'env ())>,
}

/// An operation of a [`Scope`]. Waiting for it is optional, and gives its buffers back early.
pub struct Pending<'scope, 'env, O> {
    scope: &'scope Scope<'scope, 'env>,
    /// `None` for a send that ended as it started.
    index: Option<usize>,
    held: Held<O>,
}

impl Communicator {
    /// Runs `body`, and then waits for every operation that it started.
    ///
    /// If `body` returns an error, its sends and receives are cancelled first. If it panics, the job ends.
    #[inline]
    pub fn scope<'env, T>(
        &'env self,
        body: impl for<'scope> FnOnce(&'scope Scope<'scope, 'env>) -> Result<T>,
    ) -> Result<T> {
        let scope = Scope {
            communicator: self,
            flights: RefCell::default(),
            vacant: RefCell::default(),
            invariant: PhantomData,
        };
        let _guard = AbortOnPanic;
        let result = body(&scope);
        let failure = scope.finish(result.is_err());
        result.and_then(|value| failure.map_or(Ok(value), Err))
    }
}

impl<'scope, 'env> Scope<'scope, 'env> {
    /// Starts any call whose buffers are references.
    #[inline(always)]
    pub fn start<O: Borrowed + 'scope>(&'scope self, call: Call<O>) -> Result<Pending<'scope, 'env, O>> {
        let Call { mut held, kind } = call;
        // SAFETY: the buffers stay borrowed until the scope has landed the flight, or `Pending::wait` has.
        let flight = unsafe { Flight::begin(self.communicator, &mut held, &kind, None) }?;
        let index = (flight.request != tutti_core::Request::DONE || kind.is_collective()).then(|| {
            let mut flights = self.flights.borrow_mut();
            let index = self.vacant.borrow_mut().pop().unwrap_or_else(|| {
                flights.push(None);
                flights.len() - 1
            });
            flights[index] = Some(flight);
            index
        });
        Ok(Pending { scope: self, index, held })
    }

    /// Starts a send.
    #[inline]
    pub fn send<B: Buffer + ?Sized>(
        &'scope self,
        buffer: &'scope B,
        to: impl Destination,
        tag: i32,
    ) -> Result<Pending<'scope, 'env, &'scope B>> {
        self.start(call::send(buffer, to, tag))
    }

    /// Starts a receive into the start of a buffer.
    #[inline]
    pub fn recv_into<B: BufferMut + ?Sized>(
        &'scope self,
        buffer: &'scope mut B,
        from: impl Source,
        tag: impl TagFilter,
    ) -> Result<Pending<'scope, 'env, (&'scope mut B, Status)>> {
        self.start(call::recv(buffer, from, tag))
    }

    /// Lands every flight, and gives the first error.
    fn finish(&self, cancel: bool) -> Option<Error> {
        let mut flights = self.flights.borrow_mut();
        if cancel {
            flights.iter().flatten().for_each(|flight| flight.cancel(self.communicator));
        }
        let failures = flights.iter_mut().filter_map(|flight| flight.take()?.wait(self.communicator).err());
        failures.reduce(|first, _| first)
    }
}

impl<O> Pending<'_, '_, O> {
    /// Waits for this operation alone.
    #[inline]
    pub fn wait(self) -> Result<O> {
        let Some(index) = self.index else { return Ok(self.held.finish(Status::NONE)) };
        let flight =
            self.scope.flights.borrow_mut()[index].take().expect("only its own handle takes a flight");
        self.scope.vacant.borrow_mut().push(index);
        Ok(self.held.finish(flight.wait(self.scope.communicator)?))
    }
}
