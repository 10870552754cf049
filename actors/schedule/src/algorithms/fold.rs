//! Reductions in which one rank receives every contribution to an element and combines them in rank order,
//! `((a0 + a1) + a2) + ...`, under any operator.
//!
//! The plain forms take one round and move N·n bytes to a rank. The shared forms give each rank an Nth of
//! every segment to combine: two rounds a segment, and 2n bytes to and from each rank.

use super::{Pieces, direct};
use crate::builder::Builder;
use crate::placement::Team;
use crate::table::SHARE_BYTES;
use crate::{Operand, Region};

/// Combines `mine` with a message from each other member, and waits. `into` is written early unless `sending` it.
fn fold(b: &mut Builder, team: &Team, mine: Region, into: Region, sending: bool) {
    let streams_first_pair = b.operator.streams && !sending && team.me < 2 && team.size > 1;
    let mut operands = Vec::with_capacity(team.size);
    if streams_first_pair {
        let arrived = if team.me == 0 { Operand::Right } else { Operand::Left };
        b.recv_combine(team.rank(1 - team.me), arrived, mine, into);
        operands.push(into);
    }
    for member in 2 * operands.len()..team.size {
        if member == team.me {
            operands.push(mine);
        } else {
            let message = b.scratch(mine.len);
            b.recv(team.rank(member), message);
            operands.push(message);
        }
    }
    b.wait();
    let mut total = operands[0];
    for (index, &operand) in operands.iter().enumerate().skip(1) {
        // In place, `into` still holds our own contribution until its turn comes.
        let target = if mine == into && index < team.me && !streams_first_pair { total } else { into };
        b.combine(total, operand, target);
        total = target;
    }
    b.copy(total, into);
}

pub fn reduce(b: &mut Builder, team: &Team, root: usize, input: Region, output: Region) {
    if team.me == root { fold(b, team, input, output, false) } else { b.send(team.rank(root), input) }
}

pub fn allreduce(b: &mut Builder, team: &Team, input: Region, output: Region) {
    team.others().for_each(|member| b.send(team.rank(member), input));
    fold(b, team, input, output, input == output);
}

pub fn reduce_scatter(b: &mut Builder, team: &Team, input: &Pieces, output: Region) {
    b.skipping_empty(true, |b| {
        team.others().for_each(|member| b.send(team.rank(member), input.get(member)));
        fold(b, team, input.get(team.me), output, false);
    });
}

pub fn shared_reduce(b: &mut Builder, team: &Team, root: usize, input: Region, output: Region) {
    in_shares(b, team, input, output, |b, input, output| {
        let mine = output.get(team.me);
        let mine = if team.me == root { mine } else { b.scratch(mine.len) };
        reduce_scatter(b, team, input, mine);
        direct::gather(b, team, root, mine, |member| output.get(member));
    });
}

pub fn shared_allreduce(b: &mut Builder, team: &Team, input: Region, output: Region) {
    in_shares(b, team, input, output, |b, input, output| {
        reduce_scatter(b, team, input, output.get(team.me));
        direct::allgather(b, team, output.get(team.me), |member| output.get(member));
    });
}

fn in_shares(
    b: &mut Builder,
    team: &Team,
    input: Region,
    output: Region,
    write: impl Fn(&mut Builder, &Pieces, &Pieces),
) {
    b.in_segments(input.len, SHARE_BYTES * team.size, |b, range| {
        let input = Pieces::even(b, input.slice(range.clone()), team.size);
        b.skipping_empty(true, |b| write(b, &input, &input.over(output.slice(range))));
    });
}
