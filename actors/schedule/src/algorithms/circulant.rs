//! Reduce-scatter and allgather on a circulant graph: ceil(log2 N) rounds and (N - 1) / N · n bytes each, which
//! is the least possible for any N (Träff, "Optimal, non-pipelined reduce-scatter and allreduce algorithms").
//!
//! Reductions need a commutative operator. Each piece is combined once, in an order fixed by N, and then copied,
//! so every rank gets the same bits.

use super::{Pieces, binomial};
use crate::builder::Builder;
use crate::placement::Team;
use crate::{Operand, Region};

/// Each round of a reduce-scatter: the distance to the partner, and how many pieces go there.
fn rounds(team: &Team) -> Vec<(usize, usize)> {
    let held = std::iter::successors(Some(team.size), |held| Some(held.div_ceil(2)));
    held.take_while(|&held| held > 1).map(|held| (held.div_ceil(2), held / 2)).collect()
}

/// Leaves this member's piece of the total in `work`, which may be `input`. Needs two members or more.
pub fn reduce_scatter(b: &mut Builder, team: &Team, input: &Pieces, work: &Pieces) {
    if team.size % 2 == 1 {
        // The one piece that the first round neither sends nor combines.
        let middle = team.after(team.size / 2);
        b.copy(input.get(middle), work.get(middle));
    }
    let mut partial = input;
    for (distance, count) in rounds(team) {
        let (to, from) = (team.after(distance), team.rank(team.before(distance)));
        b.skipping_empty(true, |b| {
            partial.arc(to, count).into_iter().for_each(|run| b.send(team.rank(to), run));
            let runs = partial.arc(team.me, count).into_iter().zip(work.arc(team.me, count));
            if b.operator.streams {
                runs.for_each(|(with, into)| b.recv_combine(from, Operand::Left, with, into));
                return b.wait();
            }
            b.scoped(|b| {
                let runs: Vec<_> = runs.map(|(with, into)| (b.scratch(with.len), with, into)).collect();
                runs.iter().for_each(|&(message, ..)| b.recv(from, message));
                b.wait();
                runs.iter().for_each(|&(message, with, into)| b.combine(message, with, into));
            });
        });
        partial = work;
    }
}

/// Each member starts with its own piece in place.
pub fn allgather(b: &mut Builder, team: &Team, pieces: &Pieces) {
    b.skipping_empty(true, |b| {
        for (distance, count) in rounds(team).into_iter().rev() {
            let (to, from) = (team.before(distance), team.after(distance));
            pieces.arc(team.me, count).into_iter().for_each(|run| b.send(team.rank(to), run));
            pieces.arc(from, count).into_iter().for_each(|run| b.recv(team.rank(from), run));
            b.wait();
        }
    });
}

fn reduced_pieces(b: &mut Builder, team: &Team, input: Region, work: Region) -> Pieces {
    let work = Pieces::even(b, work, team.size);
    reduce_scatter(b, team, &work.over(input), &work);
    work
}

pub fn allreduce(b: &mut Builder, team: &Team, input: Region, output: Region) {
    let pieces = reduced_pieces(b, team, input, output);
    allgather(b, team, &pieces);
}

pub fn reduce(b: &mut Builder, team: &Team, root: usize, input: Region, output: Region) {
    let work = if team.me == root { output } else { b.scratch(input.len) };
    let pieces = reduced_pieces(b, team, input, work);
    binomial::gather_pieces(b, team, root, &pieces);
}
