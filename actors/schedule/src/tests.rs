//! Runs schedules on the strictest machine that the language allows: no message is buffered, and memory that a
//! transfer in flight uses may not be touched.

use std::collections::{HashMap, HashSet, VecDeque};

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::oracle::{Arithmetic, Case, Part, Ranks};
use crate::*;

type Combiner<'a> = &'a dyn Fn(&[u8], &mut [u8]);

#[derive(Default)]
struct Rank {
    next: usize,
    scratch: Vec<u8>,
    unfinished: usize,
    /// What this round's transfers use, and whether they write it.
    held: Vec<(Region, bool)>,
    last_received: usize,
    was_short: bool,
}

struct Machine<'a> {
    parts: &'a mut [Part],
    ranks: Vec<Rank>,
    /// The sends and the receives that wait on each ordered pair.
    pairs: HashMap<(usize, usize), (VecDeque<Region>, VecDeque<Step>)>,
    combine: Combiner<'a>,
}

fn overlap(a: Region, b: Region) -> bool {
    a.place == b.place && a.offset.max(b.offset) < (a.offset + a.len).min(b.offset + b.len)
}

impl Machine<'_> {
    fn run(parts: &mut [Part], combine: Combiner) {
        let ranks = parts
            .iter()
            .map(|part| Rank { scratch: vec![0xAA; part.schedule.scratch_bytes], ..Rank::default() });
        let mut machine = Machine { ranks: ranks.collect(), parts, pairs: HashMap::new(), combine };
        while (0..machine.ranks.len()).filter(|&rank| machine.step(rank)).count() > 0 {}
        assert!(machine.ranks.iter().all(|rank| rank.unfinished == 0), "deadlock");
    }

    fn bytes(&mut self, rank: usize, region: Region) -> &mut [u8] {
        let memory = match region.place {
            Place::Buffer(index) => &mut self.parts[rank].buffers[index as usize],
            Place::Scratch => &mut self.ranks[rank].scratch,
        };
        &mut memory[region.offset..][..region.len]
    }

    fn combine(&mut self, rank: usize, left: &[u8], mut right: Vec<u8>, into: Region) {
        (self.combine)(left, &mut right);
        self.bytes(rank, into).copy_from_slice(&right);
    }

    fn step(&mut self, rank: usize) -> bool {
        let state = &mut self.ranks[rank];
        let Some(&step) = self.parts[rank].schedule.steps.get(state.next) else { return false };
        let uses = match step {
            Step::Wait if state.unfinished > 0 => return false,
            Step::Send { from, .. } | Step::Forward { from, .. } => vec![(from, false)],
            Step::Recv { into, .. } => vec![(into, true)],
            Step::RecvCombine { with: from, into, .. } | Step::Copy { from, into } => {
                vec![(from, false), (into, true)]
            }
            Step::Combine { left, right, into } => vec![(left, false), (right, false), (into, true)],
            Step::Wait | Step::EndIfShort => Vec::new(),
        };
        for &(region, writes) in &uses {
            let clash =
                state.held.iter().find(|&&(held, written)| (writes || written) && overlap(held, region));
            assert!(clash.is_none(), "rank {rank}: {step:?} clashes with {clash:?}");
            assert!(uses.iter().all(|&(other, _)| other == region || !overlap(other, region)), "{step:?}");
        }
        state.next += 1;
        match step {
            Step::Wait => state.held.clear(),
            Step::EndIfShort if state.was_short => state.next = usize::MAX,
            Step::EndIfShort => {}
            Step::Copy { from, into } => {
                let data = self.bytes(rank, from).to_vec();
                self.bytes(rank, into).copy_from_slice(&data);
            }
            Step::Combine { left, right, into } => {
                let (left, right) = (self.bytes(rank, left).to_vec(), self.bytes(rank, right).to_vec());
                self.combine(rank, &left, right, into);
            }
            Step::Send { to, from } | Step::Forward { to, from } => {
                let len = if matches!(step, Step::Send { .. }) { from.len } else { state.last_received };
                self.pairs.entry((rank, to as usize)).or_default().0.push_back(from.first(len));
                self.started(rank, uses, rank, to as usize);
            }
            Step::Recv { from, .. } | Step::RecvCombine { from, .. } => {
                self.pairs.entry((from as usize, rank)).or_default().1.push_back(step);
                self.started(rank, uses, from as usize, rank);
            }
        }
        true
    }

    fn started(&mut self, rank: usize, uses: Vec<(Region, bool)>, sender: usize, receiver: usize) {
        self.ranks[rank].held.extend(uses);
        self.ranks[rank].unfinished += 1;
        let (sends, receives) = self.pairs.get_mut(&(sender, receiver)).unwrap();
        let (Some(&from), Some(&receive)) = (sends.front(), receives.front()) else { return };
        sends.pop_front();
        receives.pop_front();
        let message = self.bytes(sender, from).to_vec();
        match receive {
            Step::RecvCombine { arrived, with, into, .. } => {
                let with = self.bytes(receiver, with).to_vec();
                let (left, right) = if arrived == Operand::Left { (message, with) } else { (with, message) };
                self.combine(receiver, &left, right, into);
            }
            Step::Recv { into, .. } => {
                self.bytes(receiver, into)[..from.len].copy_from_slice(&message);
                (self.ranks[receiver].last_received, self.ranks[receiver].was_short) =
                    (from.len, from.len < into.len);
            }
            _ => unreachable!(),
        }
        self.ranks[sender].unfinished -= 1;
        self.ranks[receiver].unfinished -= 1;
    }
}

fn parts(case: &Case) -> Vec<Part> {
    (0..case.ranks.hosts.len()).map(|rank| case.part(rank)).collect()
}

fn check(case: &Case) {
    println!("{case:?}");
    let mut parts = parts(case);
    Machine::run(&mut parts, &|left, right| case.arithmetic.apply(left, right));
    assert_eq!(parts.iter().position(|part| !part.is_right()), None, "the rank with a wrong result");
}

#[test]
fn every_collective_matches_its_definition() {
    let mut rng = SmallRng::seed_from_u64(1);
    for size in (1..=9).chain([16, 17, 24, 37]) {
        for &kind in Kind::ALL {
            for bytes in [0, 1, 7, 40, 300, 3000] {
                let mut ranks = Ranks::random(&mut rng, size);
                if size > 1 && Case::crosses_groups(kind) && rng.random_ratio(1, 4) {
                    ranks.split = Some(rng.random_range(1..size));
                }
                check(&Case::random(&mut rng, &ranks, kind, bytes.min(100_000 / (size * size))));
            }
        }
    }
}

#[test]
fn long_messages_match_too() {
    use Kind::*;
    let mut rng = SmallRng::seed_from_u64(2);
    let pipeline_edge = table::BCAST_HEAD_BYTES + table::BCAST_SEGMENT_BYTES;
    let cases = [
        (Bcast, table::BCAST_HEAD_BYTES),
        (Bcast, pipeline_edge),
        (Bcast, pipeline_edge + 1),
        (Reduce, 9000),
        (Allreduce, 5000),
        (Allreduce, 9000),
        (Allreduce, 40_000),
        (Allgatherv, 70_000),
    ];
    for (kind, bytes) in cases {
        for size in [2, 3, 4, 6, 8, 11, 18] {
            for _ in 0..if kind == Allgatherv { 1 } else { 5 } {
                let ranks = Ranks::random(&mut rng, size);
                check(&Case::random(&mut rng, &ranks, kind, bytes));
            }
        }
    }
    let ranks = Ranks { hosts: vec![0; 3], crowded: false, split: None };
    for kind in [Reduce, Allreduce, Alltoall] {
        for _ in 0..4 {
            check(&Case::random(&mut rng, &ranks, kind, 5 * table::SHARE_BYTES));
        }
    }
}

#[test]
fn an_allreduce_gives_the_same_bits_everywhere_crowded_or_not() {
    // Neither commutative nor associative, so any change of order shows.
    let scramble = |left: &[u8], right: &mut [u8]| {
        right
            .iter_mut()
            .zip(left)
            .for_each(|(r, l)| *r = l.wrapping_mul(3).wrapping_add(r.wrapping_mul(5)) ^ 1);
    };
    let mut rng = SmallRng::seed_from_u64(3);
    for size in [2, 3, 5, 8, 16, 17, 23, 40] {
        for bytes in [8, 2000, 12_000].repeat(3).into_iter().chain([40_000]) {
            let ranks = Ranks::random(&mut rng, size);
            let mut case = Case::random(&mut rng, &ranks, Kind::Allreduce, bytes);
            let mut results = HashSet::new();
            for flag in [false, true] {
                (case.ranks.crowded, case.in_place) = (flag, flag);
                let mut parts = parts(&case);
                Machine::run(&mut parts, &scramble);
                results.extend(parts.into_iter().map(|mut part| part.buffers.swap_remove(1)));
            }
            assert_eq!(results.len(), 1, "{case:?}");
        }
    }
}

#[test]
fn no_rank_leaves_a_barrier_before_the_last_has_entered() {
    let mut rng = SmallRng::seed_from_u64(4);
    for size in (2..40).flat_map(|size| [size; 3]) {
        let mut ranks = Ranks::random(&mut rng, size);
        let absent = rng.random_range(0..size);
        ranks.split = rng.random_ratio(1, 3).then(|| rng.random_range(1..size));
        let parts = parts(&Case::random(&mut rng, &ranks, Kind::Barrier, 0));
        // Here every send is buffered, so only a receive can hold a rank back.
        let mut left: Vec<_> = parts.iter().map(|part| &part.schedule.steps[..]).collect();
        let mut sent = HashSet::new();
        for rank in (0..size).cycle().take(20 * size).filter(|&rank| rank != absent) {
            let (round, rest) =
                left[rank].split_at(left[rank].iter().take_while(|&&step| step != Step::Wait).count());
            let mut complete = true;
            for step in round {
                match *step {
                    Step::Send { to, .. } | Step::Forward { to, .. } => {
                        sent.insert((rank, to as usize));
                    }
                    Step::Recv { from, .. } => complete &= sent.contains(&(from as usize, rank)),
                    _ => unreachable!("a barrier moves no data"),
                }
            }
            if complete {
                left[rank] = rest.get(1..).unwrap_or_default();
            }
        }
        assert_eq!(left.iter().position(|steps| steps.is_empty()), None, "{absent} is absent from {ranks:?}");
    }
}

#[test]
fn a_rank_of_thousands_talks_to_logarithmically_many() {
    use Kind::*;
    for (size, per_host) in [(4096_u32, 64), (3001, 1), (3001, 24)] {
        let placement = Placement::new((0..size).map(|rank| rank / per_host), false);
        let long = [Bcast, Reduce, Allreduce, Scan].map(|kind| (kind, 1 << 20));
        let short = [
            Barrier,
            Bcast,
            Reduce,
            Allreduce,
            Gather,
            Scatter,
            Allgather,
            Alltoall,
            ReduceScatterBlock,
            Exscan,
        ];
        for (kind, bytes) in short.map(|kind| (kind, 8)).into_iter().chain(long) {
            let send = Sizes::Even(if kind == ReduceScatterBlock { bytes * size as usize } else { bytes });
            let (root, operator) = (kind.has_root().then_some(77), Arithmetic::Sum.operator());
            let call = Call { root, send, recv: Sizes::Even(bytes), operator, ..Call::new(kind) };
            for rank in [0, 1, 77, 1024, size - 1] {
                let peer = |step: &Step| match *step {
                    Step::Send { to, .. } | Step::Forward { to, .. } => Some(to),
                    Step::Recv { from, .. } | Step::RecvCombine { from, .. } => Some(from),
                    _ => None,
                };
                let peers: HashSet<_> = plan(&placement, rank, &call).steps.iter().filter_map(peer).collect();
                assert!(peers.len() <= 24, "rank {rank} of {size} has {} peers in {call:?}", peers.len());
            }
        }
    }
}
