//! Operations as values, so that each is written once and can be made in any of four ways:
//!
//! | Way | Buffers | Ends |
//! |---|---|---|
//! | [`Communicator::run`] | owned or borrowed | before it returns |
//! | [`Communicator::start`] | owned | when its [`Request`](crate::Request) is waited for or awaited |
//! | [`Scope::start`](crate::Scope::start) | borrowed | by the end of the scope |
//! | [`Communicator::persistent`] | owned | each time that it is started and waited for |
//!
//! ```
//! # tutti::run(|world| -> tutti::Result<()> {
//! use tutti::{Sum, call};
//!
//! let request = world.start(call::all_reduce(vec![1.0; 8], vec![0.0; 8], Sum))?;
//! let (_mine, totals) = request.wait()?;
//! assert_eq!(totals[0], world.size() as f64);
//! # Ok(()) });
//! ```
//!
//! A buffer that holds a block for each rank has them in rank order. `counts` are in elements. A buffer that a
//! rank has no use for, such as the result of a gather away from the root, may be empty.
#![allow(unsafe_code)]

mod kind;

use std::mem::MaybeUninit;

pub(crate) use kind::{Blocks, Kind, total};
use tutti_core::{Result, Span};

use crate::description::Description;
use crate::{
    Buffer, BufferMut, Communicator, Data, Destination, Holder, HolderMut, Operator, Source, Status,
    TagFilter,
};

/// The type of the elements that `H` holds.
pub type ItemOf<H> = <<H as Holder>::Buffer as Buffer>::Item;

/// An operation and its buffers, which it gives back as `O` when it ends.
#[must_use = "a call does nothing until it is run or started"]
pub struct Call<O> {
    pub(crate) held: Held<O>,
    pub(crate) kind: Kind,
}

/// A call's buffers. References among them make no claim on their memory while they are in here.
pub(crate) struct Held<O> {
    output: MaybeUninit<O>,
    /// What the operation reads, unless that is in place, and what it writes.
    spans: unsafe fn(&mut O) -> (Option<Span>, Span),
    /// Puts a receive's status in the output.
    record: fn(&mut O, Status),
    pub item: &'static Description,
}

impl<O> Held<O> {
    #[inline(always)]
    pub fn get_mut(&mut self) -> &mut O {
        // SAFETY: it is initialised until `self` goes.
        unsafe { self.output.assume_init_mut() }
    }

    /// # Safety
    /// The buffers are neither touched nor dropped while the spans are in use, and then the second is validated.
    #[inline(always)]
    pub unsafe fn spans(&mut self) -> (Option<Span>, Span) {
        // SAFETY: the caller's promise.
        unsafe { (self.spans)(self.get_mut()) }
    }

    #[inline(always)]
    pub fn record(&mut self, status: Status) {
        (self.record)(self.get_mut(), status);
    }

    #[inline(always)]
    pub fn finish(mut self, status: Status) -> O {
        self.record(status);
        // SAFETY: it is initialised, and is not dropped here again.
        unsafe { std::mem::ManuallyDrop::new(self).output.assume_init_read() }
    }
}

impl<O> Drop for Held<O> {
    fn drop(&mut self) {
        // SAFETY: it is initialised.
        unsafe { self.output.assume_init_drop() }
    }
}

impl<O> Call<O> {
    #[inline(always)]
    fn new<T: Data>(output: O, kind: Kind, spans: unsafe fn(&mut O) -> (Option<Span>, Span)) -> Self {
        Self {
            held: Held { output: MaybeUninit::new(output), spans, record: |_, _| (), item: T::DESCRIPTION },
            kind,
        }
    }
}

#[inline(always)]
fn in_place<R: HolderMut>(buffer: R, kind: Kind) -> Call<R> {
    // SAFETY: this runs under the promise of `Held::spans`.
    Call::new::<ItemOf<R>>(buffer, kind, |buffer| (None, unsafe { buffer.buffer_mut().span_mut() }))
}

/// A send, which gives back its buffer.
#[inline(always)]
pub fn send<S: Holder>(buffer: S, to: impl Destination, tag: i32) -> Call<S> {
    Call::new::<ItemOf<S>>(buffer, Kind::Send(to.dest(), tag), |buffer| {
        // SAFETY: this runs under the promise of `Held::spans`.
        (Some(unsafe { buffer.buffer().span() }), Span::empty())
    })
}

/// A receive into the start of a buffer, which it gives back with the status.
#[inline(always)]
pub fn recv<R: HolderMut>(buffer: R, from: impl Source, tag: impl TagFilter) -> Call<(R, Status)> {
    let kind = Kind::Recv(from.source(), tag.tag());
    let mut call = Call::new::<ItemOf<R>>((buffer, Status::NONE), kind, |(buffer, _)| {
        // SAFETY: this runs under the promise of `Held::spans`.
        (None, unsafe { buffer.buffer_mut().span_mut() })
    });
    call.held.record = |output, status| output.1 = status;
    call
}

/// Ends on each rank only once every rank has begun it.
#[inline]
pub fn barrier() -> Call<()> {
    Call::new::<u8>((), Kind::Barrier, |()| (None, Span::empty()))
}

/// Copies the root's buffer into every other rank's.
#[inline]
pub fn broadcast<R: HolderMut>(buffer: R, root: usize) -> Call<R> {
    in_place(buffer, Kind::Broadcast(root))
}

/// Replaces each element with the combination of that element on every rank.
#[inline]
pub fn all_reduce_in_place<R: HolderMut>(buffer: R, operator: impl Operator<ItemOf<R>>) -> Call<R> {
    in_place(buffer, Kind::AllReduce(operator.reduction().0))
}

/// The collectives from one buffer to another, each with the blocking method that borrows both.
macro_rules! collectives {
    ($($(#[$doc:meta])* $name:ident $into:ident($($argument:ident: $type:ty),*) $kind:expr;)*) => {
        $(
            $(#[$doc])*
            #[inline]
            pub fn $name<T: Data, S, R>(send: S, recv: R, $($argument: $type),*) -> Call<(S, R)>
            where
                S: Holder<Buffer: Buffer<Item = T>>,
                R: HolderMut<Buffer: Buffer<Item = T>>,
            {
                // SAFETY: this runs under the promise of `Held::spans`.
                Call::new::<T>((send, recv), $kind, |(send, recv)| unsafe {
                    (Some(send.buffer().span()), recv.buffer_mut().span_mut())
                })
            }
        )*

        /// Blocking collectives that fill the caller's buffer.
        impl Communicator {$(
            $(#[$doc])*
            #[inline]
            pub fn $into<T: Data>(
                &self,
                send: &(impl Buffer<Item = T> + ?Sized),
                recv: &mut (impl BufferMut<Item = T> + ?Sized),
                $($argument: $type),*
            ) -> Result<()> {
                self.run($name(send, recv, $($argument),*)).map(drop)
            }
        )*}
    };
}

collectives! {
    /// Gives the root every rank's elements.
    gather gather_into(root: usize) Kind::Gather(root);
    /// Gives the root `counts[r]` elements from each rank `r`.
    gather_varying gather_varying_into(counts: &[usize], root: usize) Kind::GatherVarying(counts.into(), root);
    /// Gives each rank an equal block of the root's elements.
    scatter scatter_into(root: usize) Kind::Scatter(root);
    /// Gives each rank `r` the next `counts[r]` of the root's elements.
    scatter_varying scatter_varying_into(counts: &[usize], root: usize) Kind::ScatterVarying(counts.into(), root);
    /// Gives every rank every rank's elements.
    all_gather all_gather_into() Kind::AllGather;
    /// Gives every rank `counts[r]` elements from each rank `r`.
    all_gather_varying all_gather_varying_into(counts: &[usize]) Kind::AllGatherVarying(counts.into());
    /// Gives each rank an equal block from every rank.
    all_to_all all_to_all_into() Kind::AllToAll;
    /// Sends `send_counts[r]` elements to each rank `r`, and receives `recv_counts[r]` from it.
    all_to_all_varying all_to_all_varying_into(send_counts: &[usize], recv_counts: &[usize])
        Kind::AllToAllVarying(send_counts.into(), recv_counts.into());
    /// Gives the root the combination of every rank's elements, element by element.
    reduce reduce_into(operator: impl Operator<T>, root: usize) Kind::Reduce(operator.reduction().0, root);
    /// Gives every rank the combination of every rank's elements, element by element.
    all_reduce all_reduce_into(operator: impl Operator<T>) Kind::AllReduce(operator.reduction().0);
    /// Gives each rank an equal block of the combination of every rank's elements.
    reduce_scatter reduce_scatter_into(operator: impl Operator<T>) Kind::ReduceScatter(operator.reduction().0);
    /// Gives each rank `r` the next `counts[r]` elements of the combination of every rank's elements.
    reduce_scatter_varying reduce_scatter_varying_into(counts: &[usize], operator: impl Operator<T>)
        Kind::ReduceScatterVarying(operator.reduction().0, counts.into());
    /// Gives each rank the combination of its own elements and those of the ranks before it.
    scan scan_into(operator: impl Operator<T>) Kind::Scan(operator.reduction().0);
    /// Gives each rank but the first the combination of the elements of the ranks before it.
    exclusive_scan exclusive_scan_into(operator: impl Operator<T>) Kind::ExclusiveScan(operator.reduction().0);
    /// Gives each rank the elements of each of its neighbours. A missing neighbour's block is left as it is.
    neighbor_all_gather neighbor_all_gather_into() Kind::NeighborAllGather;
    /// Gives each rank `counts[n]` elements from its neighbour number `n`.
    neighbor_all_gather_varying neighbor_all_gather_varying_into(counts: &[usize])
        Kind::NeighborAllGatherVarying(counts.into());
    /// Exchanges an equal block with each neighbour.
    neighbor_all_to_all neighbor_all_to_all_into() Kind::NeighborAllToAll;
    /// Sends `send_counts[n]` elements to neighbour number `n`, and receives `recv_counts[n]` from it.
    neighbor_all_to_all_varying neighbor_all_to_all_varying_into(send_counts: &[usize], recv_counts: &[usize])
        Kind::NeighborAllToAllVarying(send_counts.into(), recv_counts.into());
}
