//! Allgather round a ring: N - 1 rounds of one block, with two connections and no scratch memory.
//! The ring visits a host's ranks together, so each block enters each host once.

use crate::Region;
use crate::builder::Builder;
use crate::placement::{Reach, Team};

pub fn allgather(b: &mut Builder, team: &Team, mine: Region, blocks: &[Region]) {
    let mut order: Vec<usize> = (0..team.size).collect();
    if let Reach::Hosts(hosts) = team.reach {
        order.sort_by_cached_key(|&member| hosts.locate(member));
    }
    let position = order.iter().take_while(|&&member| member != team.me).count();
    let behind = |distance: usize| order[(position + team.size - distance) % team.size];
    b.copy(mine, blocks[team.me]);
    b.skipping_empty(true, |b| {
        for round in 1..team.size {
            b.send(team.rank(behind(team.size - 1)), blocks[behind(round - 1)]);
            b.recv(team.rank(behind(1)), blocks[behind(round)]);
            b.wait();
        }
    });
}
