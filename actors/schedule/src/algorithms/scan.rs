//! Prefix reductions by doubling: ceil(log2 N) rounds of n bytes, under any operator (Hillis and Steele, 1986).
//! The exclusive form first shifts every contribution up by one rank.

use super::doublings;
use crate::builder::Builder;
use crate::placement::Team;
use crate::{Operand, Region};

pub fn inclusive(b: &mut Builder, team: &Team, input: Region, output: Region) {
    from_member(b, team, 0, input, output);
}

/// The first member's `output` is not touched.
pub fn exclusive(b: &mut Builder, team: &Team, input: Region, output: Region) {
    if team.me + 1 < team.size {
        let mine = if input == output && team.me > 0 { b.saved(input) } else { input };
        b.send(team.rank(team.me + 1), mine);
    }
    if team.me > 0 {
        b.recv(team.rank(team.me - 1), output);
        b.wait();
        from_member(b, team, 1, output, output);
    }
}

fn from_member(b: &mut Builder, team: &Team, first: usize, input: Region, output: Region) {
    let mut partial = input;
    for distance in doublings(team.size - first) {
        let sends = team.me + distance < team.size;
        if sends {
            b.send(team.rank(team.me + distance), partial);
        }
        if team.me >= first + distance {
            let from = team.rank(team.me - distance);
            if sends && partial == output {
                b.absorb_after_sends(from, Operand::Left, partial, output);
            } else {
                b.absorb(from, Operand::Left, partial, output);
            }
            partial = output;
        }
    }
    b.copy(partial, output);
}
