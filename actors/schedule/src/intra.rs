//! Collectives within one team: each asks the table and runs the algorithm that it names.
//!
//! In a reduction, `output` is `input` itself or does not overlap it. Transfers may still be in flight when a
//! function returns, so a caller that goes on to use a result waits first.

use crate::algorithms::tree::{Shape, Tree};
use crate::algorithms::{
    Pieces, binomial, bruck, circulant, direct, dissemination, doubling, fold, halving, pairwise, pipeline,
    ring, scan, two_level,
};
use crate::builder::Builder;
use crate::placement::Team;
use crate::table::{self, Allgather, Allreduce, Barrier, Reduce, ReduceScatter};
use crate::{Call, Kind, Region};

pub fn plan(b: &mut Builder, team: &Team, call: &Call) {
    let root = call.root.and_then(|root| team.member(root)).unwrap_or(0);
    let (outgoing, incoming) = (call.outgoing(), call.incoming());
    let sparse = call.kind.is_sparse();
    let result = || call.result(call.send.get(0));
    match call.kind {
        Kind::Barrier => barrier(b, team),
        Kind::Bcast => bcast(b, team, root, incoming.get(0)),
        Kind::Gather | Kind::Gatherv => {
            let mine = if call.in_place { incoming.get(team.me) } else { outgoing.get(0) };
            if !sparse && table::relays_blocks(team, mine.len) {
                binomial::gather_blocks(b, team, root, mine, |member| incoming.get(member));
            } else {
                b.skipping_empty(sparse, |b| {
                    direct::gather(b, team, root, mine, |member| incoming.get(member))
                });
            }
        }
        Kind::Scatter | Kind::Scatterv => {
            let mine = if call.in_place { outgoing.get(team.me) } else { incoming.get(0) };
            let block_bytes = if team.me == root { call.send.get(0) } else { mine.len };
            if !sparse && table::relays_blocks(team, block_bytes) {
                let whole = Region { len: block_bytes * team.size, ..outgoing.get(0) };
                binomial::scatter(b, team, root, whole, |member| member * block_bytes, mine);
            } else {
                b.skipping_empty(sparse, |b| {
                    direct::scatter(b, team, root, |member| outgoing.get(member), mine)
                });
            }
        }
        Kind::Allgather | Kind::Allgatherv => {
            let mine = if call.in_place { incoming.get(team.me) } else { outgoing.get(0) };
            // What a rank sends is the true size of a block; the receive count may be too large.
            let limit = if sparse { usize::MAX } else { mine.len };
            let blocks: Vec<_> = (0..team.size).map(|member| incoming.get(member).first(limit)).collect();
            allgather(b, team, mine, &blocks, sparse);
        }
        Kind::Alltoall | Kind::Alltoallv | Kind::Alltoallw => {
            let outgoing = if call.in_place { incoming } else { outgoing };
            if !sparse && table::alltoall_is_bruck(team, outgoing.get(0).len) {
                bruck::alltoall(b, team, outgoing, incoming);
            } else {
                b.skipping_empty(sparse, |b| pairwise::alltoall(b, team, outgoing, incoming, call.in_place));
            }
        }
        Kind::Reduce => reduce(b, team, root, call.operand(), result()),
        Kind::Allreduce => allreduce(b, team, call.operand(), result()),
        Kind::ReduceScatter | Kind::ReduceScatterBlock => {
            let input = Pieces::sized(call.operand(), (0..team.size).map(|member| call.recv.get(member)));
            let output = call.result(call.recv.get(team.me));
            let staged = if call.in_place { b.scratch(output.len) } else { output };
            reduce_scatter(b, team, &input, staged);
            b.wait();
            b.copy(staged, output);
        }
        Kind::Scan => scan::inclusive(b, team, call.operand(), result()),
        Kind::Exscan => scan::exclusive(b, team, call.operand(), result()),
        kind => unreachable!("{} was planned without neighbours", kind.name()),
    }
}

pub fn barrier(b: &mut Builder, team: &Team) {
    match table::barrier(team) {
        Barrier::Direct => direct::allgather(b, team, Region::EMPTY, |_| Region::EMPTY),
        Barrier::Star => Tree::new(team, 0, Shape::Flat).hold(b, |_| ()),
        Barrier::Dissemination => dissemination::barrier(b, team),
        Barrier::TwoLevel(hosts) => two_level::barrier(b, team, hosts),
    }
}

pub fn bcast(b: &mut Builder, team: &Team, root: usize, data: Region) {
    let head = two_level::tree(team, root, table::shallow_tree);
    if table::bcast_is_pipelined(team) && data.len >= table::BCAST_HEAD_BYTES {
        pipeline::bcast(b, &head, &two_level::tree(team, root, table::pipeline_tree), data);
    } else {
        head.pass_down(b, data);
    }
}

pub fn allgather(b: &mut Builder, team: &Team, mine: Region, blocks: &[Region], sparse: bool) {
    match table::allgather(team, blocks.iter().map(|block| block.len).sum()) {
        Allgather::Direct => {
            b.skipping_empty(sparse, |b| direct::allgather(b, team, mine, |member| blocks[member]))
        }
        Allgather::Ring => ring::allgather(b, team, mine, blocks),
        Allgather::Circulant => Pieces::staging(b, blocks, |b, pieces| {
            b.copy(mine, pieces.get(team.me));
            circulant::allgather(b, team, pieces);
        }),
        Allgather::TwoLevel(hosts) => two_level::allgather(b, team, hosts, mine, blocks),
    }
}

/// Only the root uses `output`.
pub fn reduce(b: &mut Builder, team: &Team, root: usize, input: Region, output: Region) {
    match table::reduce(team, input.len, b.operator) {
        _ if team.size == 1 => b.copy(input, output),
        Reduce::Direct => fold::reduce(b, team, root, input, output),
        Reduce::Shared => fold::shared_reduce(b, team, root, input, output),
        Reduce::Binomial => {
            segmented(b, input, output, |b, input, output| binomial::reduce(b, team, root, input, output))
        }
        Reduce::Circulant => {
            segmented(b, input, output, |b, input, output| circulant::reduce(b, team, root, input, output));
        }
        Reduce::TwoLevel(hosts) => {
            segmented(b, input, output, |b, input, output| {
                two_level::reduce(b, team, hosts, root, input, output)
            });
        }
    }
}

pub fn allreduce(b: &mut Builder, team: &Team, input: Region, output: Region) {
    match table::allreduce(team, input.len, b.operator, input == output) {
        Allreduce::Direct => fold::allreduce(b, team, input, output),
        Allreduce::Star => {
            fold::reduce(b, team, 0, input, output);
            b.wait();
            bcast(b, team, 0, output);
        }
        Allreduce::Shared => fold::shared_allreduce(b, team, input, output),
        Allreduce::Doubling => {
            segmented(b, input, output, |b, input, output| doubling::allreduce(b, team, input, output))
        }
        Allreduce::Halving => b.in_segments(input.len, table::SHARE_BYTES * team.size, |b, range| {
            halving::allreduce(b, team, input.slice(range.clone()), output.slice(range));
        }),
        Allreduce::DoublingAtRoot => doubling::allreduce_at_root(b, team, input, output),
        Allreduce::Circulant => {
            segmented(b, input, output, |b, input, output| circulant::allreduce(b, team, input, output))
        }
        Allreduce::TwoLevel(hosts) => two_level::allreduce(b, team, hosts, input, output),
        Allreduce::Lanes(hosts) => {
            segmented(b, input, output, |b, input, output| {
                two_level::allreduce_in_lanes(b, team, hosts, input, output)
            });
        }
    }
}

/// `output` is this member's piece of `input`, or does not overlap `input`.
pub fn reduce_scatter(b: &mut Builder, team: &Team, input: &Pieces, output: Region) {
    match table::reduce_scatter(team, input.whole.len, b.operator) {
        ReduceScatter::Direct => fold::reduce_scatter(b, team, input, output),
        ReduceScatter::Circulant => {
            let work = input.over(b.scratch(input.whole.len));
            circulant::reduce_scatter(b, team, input, &work);
            b.copy(work.get(team.me), output);
        }
        ReduceScatter::ThroughRoot => {
            let total = reduced_at_first(b, team, input.whole);
            binomial::scatter(b, team, 0, total, |member| input.offset(member), output);
        }
    }
}

/// Reduces into scratch memory of the first member, and waits.
pub fn reduced_at_first(b: &mut Builder, team: &Team, input: Region) -> Region {
    let total = if team.me == 0 { b.scratch(input.len) } else { input };
    reduce(b, team, 0, input, total);
    b.wait();
    total
}

fn segmented(
    b: &mut Builder,
    input: Region,
    output: Region,
    mut write: impl FnMut(&mut Builder, Region, Region),
) {
    b.in_segments(input.len, table::SEGMENT_BYTES, |b, range| {
        write(b, input.slice(range.clone()), output.slice(range))
    });
}
