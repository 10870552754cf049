//! Allreduce by recursive halving and doubling, for a power of two of ranks: 2 log2 N rounds and 2n bytes
//! (Rabenseifner, 2004).
//!
//! The nearest ranks exchange first. So the longest messages stay within a core or a cache, and partners hold
//! neighbouring runs of members, which lets operators not commute.

use super::{Pieces, doublings};
use crate::builder::Builder;
use crate::placement::Team;
use crate::{Operand, Region};

pub fn allreduce(b: &mut Builder, team: &Team, input: Region, output: Region) {
    let (mut partial, mut total, mut rounds) = (input, output, Vec::new());
    for distance in doublings(team.size) {
        let (partner, mine) = (team.rank(team.me ^ distance), usize::from(team.me & distance != 0));
        let operands = Pieces::even(b, partial, 2);
        let results = operands.over(total);
        b.send(partner, operands.get(1 - mine));
        b.absorb(partner, [Operand::Right, Operand::Left][mine], operands.get(mine), results.get(mine));
        (partial, total) = (results.get(mine), results.get(mine));
        rounds.push((partner, total, results.get(1 - mine)));
    }
    for (partner, ours, theirs) in rounds.into_iter().rev() {
        b.send(partner, ours);
        b.recv(partner, theirs);
        b.wait();
    }
}
