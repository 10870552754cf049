//! Collectives between the two groups of an intercommunicator, in which each gets what the other gives.
//! Reductions run within a group, and the groups' first ranks exchange the results.

use crate::algorithms::{Pieces, binomial, two_level};
use crate::builder::Builder;
use crate::placement::Team;
use crate::{Call, Kind, Region, intra, table};

pub fn plan(b: &mut Builder, local: &Team, remote: &Team, call: &Call) {
    match (call.kind, call.root) {
        (Kind::Bcast, Some(root)) => {
            let listeners = if root == b.rank { remote } else { local };
            intra::bcast(b, &listeners.joined_by(root, b.rank), listeners.size, call.incoming().get(0));
        }
        (Kind::Reduce, Some(root)) if root == b.rank => b.recv(remote.rank(0), call.result(call.send.get(0))),
        (Kind::Reduce, Some(root)) => {
            let total = intra::reduced_at_first(b, local, call.operand());
            if local.me == 0 {
                b.send(root, total);
            }
        }
        (kind, Some(root)) => {
            b.skipping_empty(kind.is_sparse(), |b| gather_or_scatter(b, remote, call, root))
        }
        (kind, None) if kind.has_root() => {}
        (Kind::Barrier, None) => {
            let tree = two_level::tree(local, 0, table::shallow_tree);
            tree.hold(b, |b| swap(b, remote, Region::EMPTY, Region::EMPTY));
        }
        (Kind::Allreduce, None) => {
            let output = call.result(call.send.get(0));
            reduce_and_swap(b, local, remote, call.operand(), output);
            intra::bcast(b, local, 0, output);
        }
        (Kind::ReduceScatter | Kind::ReduceScatterBlock, None) => {
            let input = Pieces::sized(call.operand(), (0..local.size).map(|member| call.recv.get(member)));
            let theirs = if local.me == 0 { b.scratch(input.whole.len) } else { Region::EMPTY };
            reduce_and_swap(b, local, remote, input.whole, theirs);
            binomial::scatter(
                b,
                local,
                0,
                theirs,
                |member| input.offset(member),
                call.result(call.recv.get(local.me)),
            );
        }
        (Kind::Allgather | Kind::Allgatherv, None) if table::relays_between_groups(local, remote) => {
            relayed_allgather(b, local, remote, call);
        }
        (kind, None) => b.skipping_empty(kind.is_sparse(), |b| {
            let one_block = matches!(kind, Kind::Allgather | Kind::Allgatherv);
            for member in (0..remote.size).map(|turn| (local.me + turn) % remote.size) {
                b.send(remote.rank(member), call.outgoing().get(if one_block { 0 } else { member }));
                b.recv(remote.rank(member), call.incoming().get(member));
            }
        }),
    }
}

fn gather_or_scatter(b: &mut Builder, remote: &Team, call: &Call, root: u32) {
    let members = 0..remote.size;
    match (matches!(call.kind, Kind::Gather | Kind::Gatherv), root == b.rank) {
        (true, true) => members.for_each(|member| b.recv(remote.rank(member), call.incoming().get(member))),
        (true, false) => b.send(root, call.outgoing().get(0)),
        (false, true) => members.for_each(|member| b.send(remote.rank(member), call.outgoing().get(member))),
        (false, false) => b.recv(root, call.incoming().get(0)),
    }
}

fn swap(b: &mut Builder, remote: &Team, ours: Region, theirs: Region) {
    b.send(remote.rank(0), ours);
    b.recv(remote.rank(0), theirs);
    b.wait();
}

/// Leaves the other group's total in `theirs` of the first member.
fn reduce_and_swap(b: &mut Builder, local: &Team, remote: &Team, input: Region, theirs: Region) {
    let total = intra::reduced_at_first(b, local, input);
    if local.me == 0 {
        swap(b, remote, total, theirs);
    }
}

/// Only the other group knows the sizes of our blocks, so it is their first member that collects them.
fn relayed_allgather(b: &mut Builder, local: &Team, remote: &Team, call: &Call) {
    let blocks: Vec<_> = (0..remote.size).map(|member| call.incoming().get(member)).collect();
    Pieces::staging(b, &blocks, |b, pieces| {
        b.send(remote.rank(0), call.outgoing().get(0));
        if local.me == 0 {
            (0..remote.size).for_each(|member| b.recv(remote.rank(member), pieces.get(member)));
            b.wait();
        }
        intra::bcast(b, local, 0, pieces.whole);
    });
}
