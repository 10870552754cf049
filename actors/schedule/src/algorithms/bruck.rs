//! All-to-all for small blocks: ceil(log2 N) rounds of about N / 2 blocks (Bruck, Ho, Kipnis, Upfal and
//! Weathersby, 1997). A block that must go d places on moves in the rounds of d's set bits.

use super::doublings;
use crate::builder::Builder;
use crate::call::Blocks;
use crate::placement::Team;

pub fn alltoall(b: &mut Builder, team: &Team, outgoing: Blocks, incoming: Blocks) {
    let len = outgoing.get(0).len;
    let held = b.scratch(team.size * len);
    for distance in 0..team.size {
        b.copy(outgoing.get(team.after(distance)), held.block(distance, len));
    }
    for hop in doublings(team.size) {
        let starts = (hop..team.size).step_by(2 * hop);
        let runs: Vec<_> =
            starts.map(|start| held.slice(start * len..team.size.min(start + hop) * len)).collect();
        b.scoped(|b| {
            let total = runs.iter().map(|run| run.len).sum();
            let (leaving, arriving) = (b.scratch(total), b.scratch(total));
            let packed = |index: usize| index * hop * len..index * hop * len + runs[index].len;
            (0..runs.len()).for_each(|index| b.copy(runs[index], leaving.slice(packed(index))));
            b.send(team.rank(team.after(hop)), leaving);
            b.recv(team.rank(team.before(hop)), arriving);
            b.wait();
            (0..runs.len()).for_each(|index| b.copy(arriving.slice(packed(index)), runs[index]));
        });
    }
    for distance in 0..team.size {
        b.copy(held.block(distance, len), incoming.get(team.before(distance)));
    }
}
