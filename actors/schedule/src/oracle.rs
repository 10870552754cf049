//! Random collective calls, with what each rank must end up holding worked out naively from the standard's
//! definitions. For tests, here and in the simulator.

use rand::Rng;
use rand::rngs::SmallRng;

use crate::{Call, Kind, Neighbours, Operator, Placement, Schedule, Sizes};

const UNWRITTEN: u8 = 0xEE;

/// The operators that cases reduce with, all on native 32-bit words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    /// A wrapping sum, as a built-in kernel.
    Sum,
    /// The same sum as a program's callback.
    CallbackSum,
    /// The product of 2 × 2 upper triangular matrices: three words, and not commutative.
    Matrices,
}

impl Arithmetic {
    pub fn operator(self) -> Operator {
        let matrices = self == Self::Matrices;
        Operator {
            element_bytes: if matrices { 12 } else { 4 },
            commutative: !matrices,
            streams: self == Self::Sum,
        }
    }

    /// Leaves `left op right` in `right`.
    pub fn apply(self, left: &[u8], right: &mut [u8]) {
        let size = self.operator().element_bytes;
        assert!(left.len() == right.len() && left.len().is_multiple_of(size), "an element was cut");
        let word = |bytes: &[u8], at: usize| {
            u32::from_ne_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
        };
        for (l, r) in left.chunks_exact(size).zip(right.chunks_exact_mut(size)) {
            if self == Self::Matrices {
                // An odd diagonal keeps long products from decaying to zero.
                let ([a, b, c], [d, e, f]) = (
                    [word(l, 0) | 1, word(l, 4), word(l, 8) | 1],
                    [word(r, 0) | 1, word(r, 4), word(r, 8) | 1],
                );
                let product =
                    [a.wrapping_mul(d), a.wrapping_mul(e).wrapping_add(b.wrapping_mul(f)), c.wrapping_mul(f)];
                r.copy_from_slice(product.map(u32::to_ne_bytes).as_flattened());
            } else {
                r.copy_from_slice(&word(l, 0).wrapping_add(word(r, 0)).to_ne_bytes());
            }
        }
    }
}

/// The ranks of a channel.
#[derive(Clone, Debug)]
pub struct Ranks {
    pub hosts: Vec<u32>,
    pub crowded: bool,
    /// For an intercommunicator, where the second group starts.
    pub split: Option<usize>,
}

impl Ranks {
    /// On one host, on hosts of equal size, dealt round hosts in turn, or scattered.
    pub fn random(rng: &mut SmallRng, size: usize) -> Self {
        let (layout, step) = (rng.random_range(0..5), rng.random_range(1..=size as u32));
        let host = |rank| match layout {
            0 => rank / step,
            1 => rank % step,
            2 => rng.random_range(0..step),
            _ => 0,
        };
        Self { hosts: (0..size as u32).map(host).collect(), crowded: rng.random(), split: None }
    }

    /// A rank's own group, and the group that its data goes to.
    fn groups(&self, rank: usize) -> [std::ops::Range<usize>; 2] {
        let size = self.hosts.len();
        match self.split {
            None => [0..size, 0..size],
            Some(split) if rank < split => [0..split, split..size],
            Some(split) => [split..size, 0..split],
        }
    }

    pub fn placement(&self, rank: usize) -> Placement {
        let [local, remote] = self.groups(rank);
        let placement = Placement::new(self.hosts[local.clone()].iter().copied(), self.crowded);
        if self.split.is_some() { placement.facing(remote.len() as u32, local.start == 0) } else { placement }
    }
}

/// One rank's share of a case.
pub struct Part {
    pub schedule: Schedule,
    pub buffers: Vec<Vec<u8>>,
    /// What each buffer must start with afterwards.
    expected: Vec<Vec<u8>>,
}

impl Part {
    pub fn is_right(&self) -> bool {
        self.buffers.iter().zip(&self.expected).all(|(buffer, expected)| buffer.starts_with(expected))
    }
}

/// A legal collective call, or one with a receive count that is too large where the usual MPIs accept that.
#[derive(Clone, Debug)]
pub struct Case {
    pub ranks: Ranks,
    pub kind: Kind,
    pub root: usize,
    pub arithmetic: Arithmetic,
    pub block_bytes: usize,
    pub in_place: bool,
    /// How much too large the odd ranks' receive counts are.
    slack_bytes: usize,
    salt: usize,
}

/// One side of a call: its blocks, and whether each has a buffer of its own.
#[derive(Clone)]
struct Side(Vec<Vec<u8>>, bool);

impl Side {
    fn one(block: Vec<u8>) -> Self {
        Self(vec![block], false)
    }

    fn lens(&self) -> Vec<usize> {
        self.0.iter().map(Vec::len).collect()
    }

    fn buffers(self) -> Vec<Vec<u8>> {
        if self.1 { self.0 } else { vec![self.0.concat()] }
    }
}

impl Case {
    /// Scans and neighbourhood collectives need `ranks` to be one group.
    pub fn random(rng: &mut SmallRng, ranks: &Ranks, kind: Kind, about_bytes: usize) -> Self {
        use Kind::*;
        let arithmetic =
            [Arithmetic::Sum, Arithmetic::CallbackSum, Arithmetic::Matrices][rng.random_range(0..3)];
        let reduces = matches!(kind, Reduce | Allreduce | ReduceScatter | ReduceScatterBlock | Scan | Exscan);
        let in_place = ranks.split.is_none() && kind != Bcast && !Self::is_local(kind) && rng.random();
        let lenient = kind == Bcast
            || matches!(kind, Gather | Allgather | Alltoall) && !in_place && ranks.split.is_none();
        let slack_bytes = if lenient && about_bytes > 0 && rng.random() {
            rng.random_range(1..=2 * about_bytes)
        } else {
            0
        };
        let block_bytes =
            about_bytes.next_multiple_of(if reduces { arithmetic.operator().element_bytes } else { 1 });
        let (root, salt) = (rng.random_range(0..ranks.hosts.len()), rng.random_range(0..1 << 16));
        Self { ranks: ranks.clone(), kind, root, arithmetic, block_bytes, in_place, slack_bytes, salt }
    }

    fn is_local(kind: Kind) -> bool {
        kind as u8 >= Kind::NeighborAllgather as u8
    }

    /// Whether an intercommunicator has this collective.
    pub fn crosses_groups(kind: Kind) -> bool {
        !Self::is_local(kind) && !matches!(kind, Kind::Scan | Kind::Exscan)
    }

    fn varies(&self) -> bool {
        use Kind::*;
        self.kind.is_sparse()
            || matches!(self.kind, ReduceScatter | NeighborAllgatherv | NeighborAlltoallv | NeighborAlltoallw)
    }

    fn data(&self, from: usize, to: usize, len: usize) -> Vec<u8> {
        let start = (self.salt + 7919 * from + 104_729 * to) as u64;
        let mut bytes = vec![0; len.next_multiple_of(8)];
        for (index, word) in (start..).zip(bytes.as_chunks_mut().0) {
            *word = index.wrapping_mul(0x9E37_79B9_7F4A_7C15).to_ne_bytes();
        }
        bytes.truncate(len);
        bytes
    }

    /// What `from` has for `to`. Lengths are symmetric, as an in-place all-to-all needs.
    fn block(&self, from: usize, to: usize) -> Vec<u8> {
        let factor = if self.varies() { (self.salt + from * to + from + to) % 3 } else { 1 };
        self.data(from, to, self.block_bytes * factor)
    }

    fn total(&self, ranks: std::ops::Range<usize>, len: usize) -> Vec<u8> {
        let combine = |left: Vec<u8>, mut right: Vec<u8>| {
            self.arithmetic.apply(&left, &mut right);
            right
        };
        ranks.map(|rank| self.data(rank, 0, len)).reduce(combine).unwrap_or_default()
    }

    pub fn part(&self, rank: usize) -> Part {
        use Kind::*;
        let [local, peers] = self.ranks.groups(rank);
        let is_root = rank == self.root;
        let serves_root = peers.contains(&self.root);
        let root = (self.kind.has_root() && (is_root || serves_root)).then_some(self.root as u32);
        let mut call = Call { root, ..Call::new(self.kind) };
        if matches!(self.kind, Reduce | Allreduce | ReduceScatter | ReduceScatterBlock | Scan | Exscan) {
            return self.reduction(rank, call);
        }
        let none = || Side::one(Vec::new());
        let each = |block: &dyn Fn(usize) -> Vec<u8>| Side(peers.clone().map(block).collect(), self.varies());
        let only = |wanted: bool, side: Side| if wanted { side } else { none() };
        // A periodic line, with a second dimension that has no neighbours.
        let ring = [rank + local.len() - 1, rank + 1].map(|neighbour| neighbour % local.len());
        let edges = [Some(ring[0] as u32), Some(ring[1] as u32), None, None];
        let around = |block: &dyn Fn(usize) -> Vec<u8>| {
            let unused = vec![UNWRITTEN; self.block_bytes];
            Side(vec![block(0), block(1), unused.clone(), unused], self.varies())
        };
        let (mut send, mut got) = match self.kind {
            Bcast => (none(), only(root.is_some(), Side::one(self.block(self.root, 0)))),
            Gather | Gatherv => (
                only(serves_root, Side::one(self.block(rank, 0))),
                only(is_root, each(&|from| self.block(from, 0))),
            ),
            Scatter | Scatterv => (
                only(is_root, each(&|to| self.block(0, to))),
                only(serves_root, Side::one(self.block(0, rank))),
            ),
            Allgather | Allgatherv => (Side::one(self.block(rank, 0)), each(&|from| self.block(from, 0))),
            Alltoall | Alltoallv | Alltoallw => {
                (each(&|to| self.block(rank, to)), each(&|from| self.block(from, rank)))
            }
            NeighborAllgather | NeighborAllgatherv => {
                (Side::one(self.block(rank, 0)), around(&|side| self.block(ring[side], 0)))
            }
            NeighborAlltoall | NeighborAlltoallv | NeighborAlltoallw => {
                (around(&|side| self.block(rank, side)), around(&|side| self.block(ring[side], 1 - side)))
            }
            _ => (none(), none()),
        };
        call.neighbours = Self::is_local(self.kind).then_some(Neighbours {
            sources: &edges,
            destinations: &edges,
            cartesian: true,
        });
        let gives_bcast = self.kind == Bcast && is_root;
        if rank % 2 == 1 && !gives_bcast {
            got.0.iter_mut().for_each(|block| block.resize(block.len() + self.slack_bytes, UNWRITTEN));
        }
        let mut recv = Side(got.0.iter().map(|block| vec![UNWRITTEN; block.len()]).collect(), got.1);
        call.in_place = self.in_place && (is_root || !self.kind.has_root());
        match self.kind {
            Bcast if is_root => recv = got.clone(),
            _ if !call.in_place => {}
            Scatter | Scatterv => (recv, got) = (none(), none()),
            Alltoall | Alltoallv | Alltoallw => recv = std::mem::replace(&mut send, none()),
            Barrier => {}
            _ => recv.0[rank] = std::mem::take(&mut send.0[0]),
        }
        let lens = [send.lens(), recv.lens()];
        let sizes =
            |index: usize, each| if each { Sizes::Each(&lens[index]) } else { Sizes::Even(lens[index][0]) };
        (call.send, call.recv) = (sizes(0, send.1), sizes(1, recv.1));
        let send = send.buffers();
        self.planned(rank, &call, [send.clone(), recv.buffers()].concat(), [send, got.buffers()].concat())
    }

    fn reduction(&self, rank: usize, call: Call) -> Part {
        use Kind::*;
        let [local, peers] = self.ranks.groups(rank);
        let gets = self.kind != Reduce || rank == self.root;
        // Both groups of an intercommunicator must give vectors of one length.
        let scale = if self.ranks.split.is_some() { peers.len() } else { 1 };
        let share = |member| {
            if self.ranks.split.is_some() { self.block_bytes * scale } else { self.block(member, 0).len() }
        };
        let shares: Vec<_> = local.clone().map(share).collect();
        let scatters = matches!(self.kind, ReduceScatter | ReduceScatterBlock);
        let len = if scatters { shares.iter().sum() } else { self.block_bytes };
        let result = match self.kind {
            _ if !gets => Vec::new(),
            Scan => self.total(0..rank + 1, len),
            Exscan => self.total(0..rank, len),
            _ if scatters => {
                let start = shares[..rank - local.start].iter().sum();
                self.total(peers, len)[start..][..share(rank)].to_vec()
            }
            _ => self.total(peers, len),
        };
        let in_place = self.in_place && gets;
        let mine = self.data(rank, 0, len);
        let (send, recv) = if in_place { (Vec::new(), mine) } else { (mine, vec![UNWRITTEN; result.len()]) };
        let operator = self.arithmetic.operator();
        let call = Call { send: Sizes::Even(len), recv: Sizes::Each(&shares), in_place, operator, ..call };
        self.planned(rank, &call, vec![send.clone(), recv], vec![send, result])
    }

    fn planned(&self, rank: usize, call: &Call, buffers: Vec<Vec<u8>>, expected: Vec<Vec<u8>>) -> Part {
        Part { schedule: crate::plan(&self.ranks.placement(rank), rank as u32, call), buffers, expected }
    }
}
