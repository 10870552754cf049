//! Every block goes straight to where it is wanted: one round, and N - 1 messages at the busiest rank.

use crate::Region;
use crate::builder::Builder;
use crate::placement::Team;

pub fn gather(b: &mut Builder, team: &Team, root: usize, mine: Region, block: impl Fn(usize) -> Region) {
    if team.me != root {
        return b.send(team.rank(root), mine);
    }
    team.others().for_each(|member| b.recv(team.rank(member), block(member)));
    b.copy(mine, block(root));
}

pub fn scatter(b: &mut Builder, team: &Team, root: usize, block: impl Fn(usize) -> Region, mine: Region) {
    if team.me != root {
        return b.recv(team.rank(root), mine);
    }
    team.others().for_each(|member| b.send(team.rank(member), block(member)));
    b.copy(block(root), mine);
}

pub fn allgather(b: &mut Builder, team: &Team, mine: Region, block: impl Fn(usize) -> Region) {
    team.others().for_each(|member| b.send(team.rank(member), mine));
    gather(b, team, team.me, mine, block);
}
