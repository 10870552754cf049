//! A collective call as an algorithm sees it: sizes in packed bytes, and no address, count or datatype.

use crate::{Place, Region};

macro_rules! kinds {
    ($($kind:ident $name:literal,)*) => {
        /// Which collective is called. Its number travels with every message.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Kind {
            $(#[doc = $name] $kind,)*
        }

        impl Kind {
            /// Every kind, at the index of its number.
            pub const ALL: &[Kind] = &[$(Kind::$kind,)*];

            /// The name of the standard's blocking call.
            pub const fn name(self) -> &'static str {
                match self { $(Kind::$kind => $name,)* }
            }
        }
    };
}

kinds! {
    Barrier "MPI_Barrier",
    Bcast "MPI_Bcast",
    Gather "MPI_Gather",
    Gatherv "MPI_Gatherv",
    Scatter "MPI_Scatter",
    Scatterv "MPI_Scatterv",
    Allgather "MPI_Allgather",
    Allgatherv "MPI_Allgatherv",
    Alltoall "MPI_Alltoall",
    Alltoallv "MPI_Alltoallv",
    Alltoallw "MPI_Alltoallw",
    Reduce "MPI_Reduce",
    Allreduce "MPI_Allreduce",
    ReduceScatter "MPI_Reduce_scatter",
    ReduceScatterBlock "MPI_Reduce_scatter_block",
    Scan "MPI_Scan",
    Exscan "MPI_Exscan",
    NeighborAllgather "MPI_Neighbor_allgather",
    NeighborAllgatherv "MPI_Neighbor_allgatherv",
    NeighborAlltoall "MPI_Neighbor_alltoall",
    NeighborAlltoallv "MPI_Neighbor_alltoallv",
    NeighborAlltoallw "MPI_Neighbor_alltoallw",
}

impl Kind {
    pub const fn has_root(self) -> bool {
        use Kind::*;
        matches!(self, Bcast | Gather | Gatherv | Scatter | Scatterv | Reduce)
    }

    /// Whether every rank has a block for every other.
    pub const fn is_exchange(self) -> bool {
        matches!(self, Kind::Alltoall | Kind::Alltoallv | Kind::Alltoallw)
    }

    pub const fn reduces(self) -> bool {
        use Kind::*;
        matches!(self, Reduce | Allreduce | ReduceScatter | ReduceScatterBlock | Scan | Exscan)
    }

    /// Whether this is a `v` or `w` form that moves data, in which an empty block is no message at all.
    pub(crate) const fn is_sparse(self) -> bool {
        use Kind::*;
        matches!(self, Gatherv | Scatterv | Allgatherv | Alltoallv | Alltoallw)
    }
}

/// What an algorithm must know of a reduction operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operator {
    /// Data is cut only at multiples of this.
    pub element_bytes: usize,
    pub commutative: bool,
    /// Whether [`crate::Step::RecvCombine`] can apply it.
    pub streams: bool,
}

impl Operator {
    /// For calls that only move data.
    pub const NONE: Self = Self { element_bytes: 1, commutative: true, streams: false };
}

/// The bytes on one side of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes<'a> {
    /// One buffer of this size or, where the call has a block for each peer, of such blocks end to end.
    Even(usize),
    /// A buffer for each peer. A reduce-scatter has one buffer on each side all the same.
    Each(&'a [usize]),
}

impl Sizes<'_> {
    pub(crate) fn get(self, index: usize) -> usize {
        match self {
            Self::Even(bytes) => bytes,
            Self::Each(sizes) => sizes[index],
        }
    }

    fn buffers(self) -> u32 {
        match self {
            Self::Even(_) => 1,
            Self::Each(sizes) => sizes.len() as u32,
        }
    }
}

/// The ranks that a neighbourhood collective talks to; `None` is `MPI_PROC_NULL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours<'a> {
    pub sources: &'a [Option<u32>],
    pub destinations: &'a [Option<u32>],
    /// The lists hold the lower and the upper neighbour of each dimension in turn.
    pub cartesian: bool,
}

/// One rank's arguments. Its buffers are numbered with those of `send` first, then those of `recv`; a side
/// that the rank does not use is `Even(0)` and still takes a number.
///
/// A broadcast has only `recv`. A reduction gives its size in `send`, and a reduce-scatter its blocks in `recv`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call<'a> {
    pub kind: Kind,
    /// A position in the channel. `None` without a root, and for the root's fellows on an intercommunicator.
    pub root: Option<u32>,
    pub send: Sizes<'a>,
    pub recv: Sizes<'a>,
    pub in_place: bool,
    pub operator: Operator,
    pub neighbours: Option<Neighbours<'a>>,
}

impl<'a> Call<'a> {
    /// A call with no root and no data, to be filled in.
    pub const fn new(kind: Kind) -> Self {
        Self {
            kind,
            root: None,
            send: Sizes::Even(0),
            recv: Sizes::Even(0),
            in_place: false,
            operator: Operator::NONE,
            neighbours: None,
        }
    }

    pub(crate) fn outgoing(&self) -> Blocks<'a> {
        Blocks { first_buffer: 0, sizes: self.send }
    }

    pub(crate) fn incoming(&self) -> Blocks<'a> {
        Blocks { first_buffer: self.send.buffers(), sizes: self.recv }
    }

    /// The vector that this rank contributes to a reduction.
    pub(crate) fn operand(&self) -> Region {
        Region { place: Place::Buffer(self.in_place.into()), offset: 0, len: self.send.get(0) }
    }

    /// Where a reduction leaves `len` bytes.
    pub(crate) fn result(&self, len: usize) -> Region {
        Region { place: Place::Buffer(1), offset: 0, len }
    }
}

/// Where each peer's block is on one side of a call.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<'a> {
    first_buffer: u32,
    sizes: Sizes<'a>,
}

impl Blocks<'_> {
    pub fn get(self, index: usize) -> Region {
        let len = self.sizes.get(index);
        match self.sizes {
            Sizes::Even(_) => Region { place: Place::Buffer(self.first_buffer), offset: index * len, len },
            Sizes::Each(_) => {
                Region { place: Place::Buffer(self.first_buffer + index as u32), offset: 0, len }
            }
        }
    }
}
