//! Allreduce by recursive doubling: log2 N rounds of n bytes, and two more unless N is a power of two
//! (Thakur, Rabenseifner and Gropp, 2005).
//!
//! The first members pair up until a power of two of seats remains. Partners always hold neighbouring runs of
//! members and put the lower on the left, so both get the same bits and operators need not commute.

use super::tree::{Shape, Tree};
use super::{direct, doublings};
use crate::builder::Builder;
use crate::placement::Team;
use crate::{Operand, Region};

struct Seats {
    count: usize,
    /// How many seats hold two members.
    shared: usize,
}

impl Seats {
    fn new(team: &Team) -> Self {
        let count = 1 << team.size.ilog2();
        Self { count, shared: team.size - count }
    }

    fn first_member(&self, seat: usize) -> usize {
        seat + seat.min(self.shared)
    }
}

pub fn allreduce(b: &mut Builder, team: &Team, input: Region, output: Region) {
    let seats = Seats::new(team);
    let paired = team.me < 2 * seats.shared;
    if paired && team.me % 2 == 1 {
        b.send(team.rank(team.me - 1), input);
        b.wait();
        return b.recv(team.rank(team.me - 1), output);
    }
    let mut partial = input;
    if paired {
        b.absorb(team.rank(team.me + 1), Operand::Right, input, output);
        partial = output;
    }
    let seat = if paired { team.me / 2 } else { team.me - seats.shared };
    for distance in doublings(seats.count) {
        let partner = team.rank(seats.first_member(seat ^ distance));
        b.send(partner, partial);
        let arrived = if seat & distance == 0 { Operand::Right } else { Operand::Left };
        b.absorb_after_sends(partner, arrived, partial, output);
        partial = output;
    }
    if paired {
        b.send(team.rank(team.me + 1), output);
    }
}

/// The same combinations, all made by the first member: two rounds, for when rounds cost context switches.
pub fn allreduce_at_root(b: &mut Builder, team: &Team, input: Region, output: Region) {
    let all = b.scratch(if team.me == 0 { team.size * input.len } else { 0 });
    let slot = |member| all.block(member, input.len);
    direct::gather(b, team, 0, input, slot);
    b.wait();
    if team.me == 0 {
        let seats = Seats::new(team);
        let pairs = (0..seats.shared).map(|seat| (2 * seat, 2 * seat + 1));
        let rounds = doublings(seats.count).flat_map(|distance| {
            let seats = &seats;
            let lower_seats = (0..seats.count).step_by(2 * distance);
            lower_seats.map(move |seat| (seats.first_member(seat), seats.first_member(seat + distance)))
        });
        for (left, right) in pairs.chain(rounds) {
            b.combine(slot(left), slot(right), slot(left));
        }
        b.copy(slot(0), output);
    }
    Tree::new(team, 0, Shape::Flat).pass_down(b, output);
}
