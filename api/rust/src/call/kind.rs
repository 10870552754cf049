//! Hands a call to the untyped layer, having checked that its buffers hold the blocks that it needs.

use tutti_core::collective::{How, Ready, Root};
use tutti_core::{Comm, Dest, Mode, Reduction, Request, Result, Source, Span, Tag, ensure};

use crate::address::narrow;
use crate::description::Description;

type Counts = Box<[usize]>;

/// An operation's arguments, apart from its buffers. A lone `usize` is the root.
pub(crate) enum Kind {
    Send(Dest, i32),
    Recv(Source, Tag),
    Barrier,
    Broadcast(usize),
    Gather(usize),
    GatherVarying(Counts, usize),
    Scatter(usize),
    ScatterVarying(Counts, usize),
    AllGather,
    AllGatherVarying(Counts),
    AllToAll,
    AllToAllVarying(Counts, Counts),
    Reduce(Reduction, usize),
    AllReduce(Reduction),
    ReduceScatter(Reduction),
    ReduceScatterVarying(Reduction, Counts),
    Scan(Reduction),
    ExclusiveScan(Reduction),
    NeighborAllGather,
    NeighborAllGatherVarying(Counts),
    NeighborAllToAll,
    NeighborAllToAllVarying(Counts, Counts),
}

impl Kind {
    #[inline(always)]
    pub fn is_collective(&self) -> bool {
        !matches!(self, Self::Send(..) | Self::Recv(..))
    }

    /// `sequence` is a persistent collective's identity.
    #[inline(always)]
    pub fn launch(
        &self,
        comm: &Comm,
        (send, recv): (Option<Span>, Span),
        item: &Description,
        sequence: Option<u32>,
    ) -> Result<Request> {
        match *self {
            Self::Send(dest, tag) => {
                comm.isend(&send.unwrap_or_default(), dest, tag, Mode::Labelled(item.label))
            }
            Self::Recv(source, tag) => comm.irecv(&recv, source, tag),
            _ => self.launch_collective(comm, send, recv, item, sequence),
        }
    }

    fn launch_collective(
        &self,
        comm: &Comm,
        send: Option<Span>,
        recv: Span,
        item: &Description,
        sequence: Option<u32>,
    ) -> Result<Request> {
        self.submit(comm, send, recv, item, |ready: Ready<'_>| {
            Ready::launch(if let Some(sequence) = sequence { ready.numbered(sequence) } else { ready })
        })
    }

    /// Runs a collective to its end, and validates what it wrote.
    #[inline(always)]
    pub fn run(&self, comm: &Comm, send: Option<Span>, recv: Span, item: &Description) -> Result<()> {
        let written = (!item.is_plain).then(|| recv.clone());
        let result = match self {
            // The collective that programs make most, with the least data.
            Self::AllReduce(reduction) => comm.allreduce(send, recv, reduction, Ready::run),
            _ => self.run_any(comm, send, recv, item),
        };
        result.and(written.map_or(Ok(()), |span| item.validate(&span)))
    }

    fn run_any(&self, comm: &Comm, send: Option<Span>, recv: Span, item: &Description) -> Result<()> {
        self.submit(comm, send, recv, item, Ready::run)
    }

    #[inline(always)]
    fn submit<T>(
        &self,
        comm: &Comm,
        own: Option<Span>,
        recv: Span,
        item: &Description,
        how: impl How<T>,
    ) -> Result<T> {
        let (ranks, send) = (comm.blocks(), own.clone().unwrap_or_default());
        let role = |root: &usize| comm.role(Root::Rank(narrow(*root)));
        let is_root = |root: &usize| *root == comm.rank() as usize;
        let at_root = |root, span: Span| if is_root(root) { span } else { Span::empty() };
        let blocks = Blocks(item);
        match self {
            Self::Send(..) | Self::Recv(..) => unreachable!("it is not a collective"),
            Self::Barrier => comm.barrier(how),
            Self::Broadcast(root) => comm.bcast(recv, role(root)?, how),
            Self::Gather(root) => {
                blocks.check(&recv, ranks, send.len(), is_root(root))?;
                comm.gather(own, at_root(root, recv), role(root)?, how)
            }
            Self::GatherVarying(counts, root) => {
                comm.gatherv(own, &blocks.cut(&recv, counts, is_root(root))?, role(root)?, how)
            }
            Self::Scatter(root) => {
                blocks.check(&send, ranks, recv.len(), is_root(root))?;
                comm.scatter(at_root(root, send), Some(recv), role(root)?, how)
            }
            Self::ScatterVarying(counts, root) => {
                comm.scatterv(&blocks.cut(&send, counts, is_root(root))?, Some(recv), role(root)?, how)
            }
            Self::AllGather => {
                blocks.check(&recv, ranks, send.len(), true)?;
                comm.allgather(own, recv, how)
            }
            Self::AllGatherVarying(counts) => comm.allgatherv(own, &blocks.cut(&recv, counts, true)?, how),
            Self::AllToAll => {
                blocks.check(&recv, ranks, blocks.share(&send, ranks)?, true)?;
                comm.alltoall(own, recv, how)
            }
            Self::AllToAllVarying(outgoing, incoming) => comm.alltoallv(
                Some(&blocks.cut(&send, outgoing, true)?),
                &blocks.cut(&recv, incoming, true)?,
                how,
            ),
            Self::Reduce(reduction, root) => {
                comm.reduce(own, at_root(root, recv), reduction, role(root)?, how)
            }
            Self::AllReduce(reduction) => comm.allreduce(own, recv, reduction, how),
            Self::ReduceScatter(reduction) => {
                blocks.check(&send, ranks, recv.len(), true)?;
                comm.reduce_scatter_block(own, recv, reduction, how)
            }
            Self::ReduceScatterVarying(reduction, counts) => {
                let bytes: Vec<_> = blocks.cut(&send, counts, true)?.iter().map(Span::len).collect();
                comm.reduce_scatter(own, recv, &bytes, reduction, how)
            }
            Self::Scan(reduction) => comm.scan(own, recv, reduction, how),
            Self::ExclusiveScan(reduction) => comm.exscan(own, recv, reduction, how),
            Self::NeighborAllGather => {
                blocks.check(&recv, comm.neighbours()?.sources.len(), send.len(), true)?;
                comm.neighbor_allgather(send, recv, how)
            }
            Self::NeighborAllGatherVarying(counts) => {
                comm.neighbor_allgatherv(send, &blocks.cut(&recv, counts, true)?, how)
            }
            Self::NeighborAllToAll => {
                let neighbours = comm.neighbours()?;
                blocks.share(&send, neighbours.destinations.len())?;
                blocks.share(&recv, neighbours.sources.len())?;
                comm.neighbor_alltoall(send, recv, how)
            }
            Self::NeighborAllToAllVarying(outgoing, incoming) => comm.neighbor_alltoallv(
                &blocks.cut(&send, outgoing, true)?,
                &blocks.cut(&recv, incoming, true)?,
                how,
            ),
        }
    }
}

/// Divides buffers of one type of element among ranks. A buffer that is not `used` is not looked at.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<'a>(pub &'a Description);

impl Blocks<'_> {
    fn check(self, whole: &Span, blocks: usize, block_bytes: usize, used: bool) -> Result<()> {
        let [has, each] = [whole.len(), block_bytes].map(|bytes| self.0.count_in(bytes));
        let fits = !used || block_bytes.checked_mul(blocks) == Some(whole.len());
        ensure!(fits, Count, "the buffer has {has} elements, but needs {each} for each of {blocks} ranks");
        Ok(())
    }

    /// The bytes of each of so many equal blocks.
    pub fn share(self, whole: &Span, blocks: usize) -> Result<usize> {
        let has = self.0.count_in(whole.len());
        ensure!(
            has.is_multiple_of(blocks),
            Count,
            "{has} elements cannot be shared equally among {blocks} ranks"
        );
        Ok(whole.len() / blocks.max(1))
    }

    fn cut(self, whole: &Span, counts: &[usize], used: bool) -> Result<Vec<Span>> {
        if !used {
            return Ok(Vec::new());
        }
        let (has, needs) = (self.0.count_in(whole.len()), total(counts));
        ensure!(has == needs, Count, "the buffer has {has} elements, but the counts add up to {needs}");
        let mut end = 0;
        let block = |count: &usize| {
            let bytes = count * self.0.packed_bytes;
            end += bytes;
            whole.slice(end - bytes, bytes)
        };
        Ok(counts.iter().map(block).collect())
    }
}

pub(crate) fn total(counts: &[usize]) -> usize {
    counts.iter().copied().fold(0, usize::saturating_add)
}
