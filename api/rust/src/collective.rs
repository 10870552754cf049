//! Blocking collectives that work out their counts and return their result.
#![allow(unsafe_code)]

use tutti_core::{Result, Span};

use crate::buffer::filled;
use crate::call::{self, Blocks, Kind, total};
use crate::{Buffer, BufferMut, Communicator, Data, Operator};

type Counted<T> = (Vec<T>, Vec<usize>);

fn len<B: Buffer + ?Sized>(buffer: &B) -> usize {
    // SAFETY: the span is only measured.
    B::Item::DESCRIPTION.count_in(unsafe { buffer.span() }.len())
}

/// Every rank makes these calls in the same order, with the same type of element and the same root. Each has an
/// `_into` twin that fills the caller's buffer and needs no extra communication.
impl Communicator {
    #[inline(always)]
    fn fill<B: Buffer + ?Sized>(&self, send: &B, kind: Kind) -> impl FnOnce(Span) -> Result<()> {
        // SAFETY: the closure borrows the buffer, and the collective is done with it when it returns.
        move |recv| kind.run(&self.core, Some(unsafe { send.span() }), recv, B::Item::DESCRIPTION)
    }

    /// The `len` elements that a collective gives this rank.
    fn collect<B: Buffer + ?Sized>(&self, send: &B, len: usize, kind: Kind) -> Result<Vec<B::Item>> {
        // SAFETY: a blocking collective validates what it wrote.
        unsafe { filled(len, self.fill(send, kind)) }
    }

    /// The result of a collective that gives as many elements as it takes.
    #[inline(always)]
    fn combine<B: Buffer + ?Sized>(&self, send: &B, kind: Kind) -> Result<B::Owned> {
        // SAFETY: a blocking collective validates what it wrote.
        unsafe { send.filled_like(self.fill(send, kind)) }
    }

    /// The same where only some ranks get it.
    fn combine_if<B: Buffer + ?Sized>(&self, gets: bool, send: &B, kind: Kind) -> Result<Option<B::Owned>> {
        if gets { self.combine(send, kind).map(Some) } else { self.collect(send, 0, kind).map(|_| None) }
    }

    /// The length of each of the equal blocks of a buffer.
    fn share<B: Buffer + ?Sized>(&self, whole: &B) -> Result<usize> {
        let item = B::Item::DESCRIPTION;
        // SAFETY: the span is only measured.
        Ok(item.count_in(Blocks(item).share(&unsafe { whole.span() }, self.size())?))
    }

    /// Returns once every rank has called it.
    #[inline]
    pub fn barrier(&self) -> Result<()> {
        self.core.barrier(tutti_core::collective::Ready::run)
    }

    /// Copies the root's buffer into every other rank's.
    #[inline]
    pub fn broadcast(&self, buffer: &mut (impl BufferMut + ?Sized), root: usize) -> Result<()> {
        self.run(call::broadcast(buffer, root)).map(drop)
    }

    /// Gives the root every rank's elements, of which each has equally many.
    pub fn gather<B: Buffer + ?Sized>(&self, send: &B, root: usize) -> Result<Option<Vec<B::Item>>> {
        let blocks = if self.rank() == root { self.size() } else { 0 };
        self.collect(send, blocks * len(send), Kind::Gather(root)).map(|all| (blocks > 0).then_some(all))
    }

    /// Gives the root every rank's elements, however many each has. It gathers the counts first.
    pub fn gather_varying<B: Buffer + ?Sized>(&self, send: &B, root: usize) -> Result<Option<Vec<B::Item>>> {
        Ok(self.gather_counted(send, root)?.map(|(all, _)| all))
    }

    pub(crate) fn gather_counted<B: Buffer + ?Sized>(
        &self,
        send: &B,
        root: usize,
    ) -> Result<Option<Counted<B::Item>>> {
        let counts = self.gather(&len(send), root)?;
        let known = counts.as_deref().unwrap_or_default();
        let all = self.collect(send, total(known), Kind::GatherVarying(known.into(), root))?;
        Ok(counts.map(|counts| (all, counts)))
    }

    /// Gives every rank every rank's elements, of which each has equally many.
    pub fn all_gather<B: Buffer + ?Sized>(&self, send: &B) -> Result<Vec<B::Item>> {
        self.collect(send, self.size() * len(send), Kind::AllGather)
    }

    /// Gives every rank every rank's elements, however many each has. It gathers the counts first.
    pub fn all_gather_varying<B: Buffer + ?Sized>(&self, send: &B) -> Result<Vec<B::Item>> {
        Ok(self.all_gather_counted(send)?.0)
    }

    pub(crate) fn all_gather_counted<B: Buffer + ?Sized>(&self, send: &B) -> Result<Counted<B::Item>> {
        let counts = self.all_gather(&len(send))?;
        Ok((self.collect(send, total(&counts), Kind::AllGatherVarying(counts[..].into()))?, counts))
    }

    /// Gives each rank an equal block of the root's elements. The others' `send` is ignored, and may be empty.
    /// It broadcasts the count first.
    pub fn scatter<B: Buffer + ?Sized>(&self, send: &B, root: usize) -> Result<Vec<B::Item>> {
        let mut count = if self.rank() == root { self.share(send)? } else { 0 };
        self.broadcast(&mut count, root)?;
        self.collect(send, count, Kind::Scatter(root))
    }

    /// Gives each rank `r` the next `counts[r]` of the root's elements. The others' `send` and `counts` are
    /// ignored. It scatters the counts first.
    pub fn scatter_varying<B: Buffer + ?Sized>(
        &self,
        send: &B,
        counts: &[usize],
        root: usize,
    ) -> Result<Vec<B::Item>> {
        let mut count = 0;
        self.scatter_into(counts, &mut count, root)?;
        self.collect(send, count, Kind::ScatterVarying(counts.into(), root))
    }

    /// Gives each rank an equal block from every rank.
    pub fn all_to_all<B: Buffer + ?Sized>(&self, send: &B) -> Result<Vec<B::Item>> {
        self.collect(send, len(send), Kind::AllToAll)
    }

    /// Sends the next `counts[r]` elements to each rank `r`. Returns what arrived, and how much of it each rank
    /// sent. It exchanges the counts first.
    pub fn all_to_all_varying<B: Buffer + ?Sized>(
        &self,
        send: &B,
        counts: &[usize],
    ) -> Result<(Vec<B::Item>, Vec<usize>)> {
        let incoming = self.all_to_all(counts)?;
        Ok((
            self.collect(send, total(&incoming), Kind::AllToAllVarying(counts.into(), incoming[..].into()))?,
            incoming,
        ))
    }

    /// Gives the root the combination of every rank's elements, element by element.
    pub fn reduce<B: Buffer + ?Sized>(
        &self,
        send: &B,
        operator: impl Operator<B::Item>,
        root: usize,
    ) -> Result<Option<B::Owned>> {
        self.combine_if(self.rank() == root, send, Kind::Reduce(operator.reduction().0, root))
    }

    /// Gives every rank the combination of every rank's elements, element by element, with the same bits.
    #[inline]
    pub fn all_reduce<B: Buffer + ?Sized>(
        &self,
        send: &B,
        operator: impl Operator<B::Item>,
    ) -> Result<B::Owned> {
        self.combine(send, Kind::AllReduce(operator.reduction().0))
    }

    /// Replaces each element with the combination of that element on every rank.
    #[inline]
    pub fn all_reduce_in_place<B: BufferMut + ?Sized>(
        &self,
        buffer: &mut B,
        operator: impl Operator<B::Item>,
    ) -> Result<()> {
        self.run(call::all_reduce_in_place(buffer, operator)).map(drop)
    }

    /// Gives each rank an equal block of the combination of every rank's elements.
    pub fn reduce_scatter<B: Buffer + ?Sized>(
        &self,
        send: &B,
        operator: impl Operator<B::Item>,
    ) -> Result<Vec<B::Item>> {
        self.collect(send, self.share(send)?, Kind::ReduceScatter(operator.reduction().0))
    }

    /// Gives each rank the combination of its own elements and those of the ranks before it.
    pub fn scan<B: Buffer + ?Sized>(&self, send: &B, operator: impl Operator<B::Item>) -> Result<B::Owned> {
        self.combine(send, Kind::Scan(operator.reduction().0))
    }

    /// Gives each rank but the first the combination of the elements of the ranks before it.
    pub fn exclusive_scan<B: Buffer + ?Sized>(
        &self,
        send: &B,
        operator: impl Operator<B::Item>,
    ) -> Result<Option<B::Owned>> {
        self.combine_if(self.rank() > 0, send, Kind::ExclusiveScan(operator.reduction().0))
    }

    /// Gives each rank the elements of each of its neighbours in a grid or a graph, of which each has equally
    /// many. A missing neighbour gives `None`.
    pub fn neighbor_all_gather<B: Buffer + ?Sized>(&self, send: &B) -> Result<Vec<Option<Vec<B::Item>>>> {
        let (sources, count) = (self.core.neighbours()?.sources, len(send));
        // A missing neighbour's block must hold valid values, so every block starts as this rank's own.
        let copy = |span: Span| {
            // SAFETY: the span is read at once.
            unsafe { send.span() }.copy_into(&span);
            Ok(())
        };
        // SAFETY: the copies are of valid values.
        let mut all = unsafe { filled::<B::Item>(count, copy) }?.repeat(sources.len());
        self.neighbor_all_gather_into(send, &mut all)?;
        Ok(sources
            .iter()
            .enumerate()
            .map(|(n, source)| source.map(|_| all[n * count..][..count].to_vec()))
            .collect())
    }
}
