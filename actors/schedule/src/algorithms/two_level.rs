//! Collectives across hosts, in which one rank speaks for each host: data crosses the network once per host,
//! and a rank's connections grow with the logarithm of the number of hosts.

use super::tree::{Shape, Tree};
use super::{Pieces, binomial, circulant};
use crate::builder::Builder;
use crate::placement::{Hosts, Reach, Team};
use crate::{Region, intra, table};

/// A team split around a root, which speaks for its own host. Elsewhere the first rank does.
struct Levels<'a> {
    local: Team<'a>,
    speaker: usize,
    /// The speakers, if this rank is one.
    speakers: Option<Team<'a>>,
    root_host: usize,
}

impl<'a> Levels<'a> {
    fn new(team: &Team<'a>, hosts: &'a Hosts, root: usize) -> Self {
        let (root_host, root_position) = hosts.locate(root);
        let speaker_of = |host| if host == root_host { root_position } else { 0 };
        let local = hosts.local(team);
        let speaker = speaker_of(hosts.locate(team.me).0);
        let speakers = (local.me == speaker).then(|| hosts.across(team, speaker_of));
        Self { local, speaker, speakers, root_host }
    }
}

/// A tree over any team: between hosts and then within each, with the shape that suits each level.
pub fn tree(team: &Team, root: usize, shape: fn(&Team) -> Shape) -> Tree {
    let Reach::Hosts(hosts) = team.reach else { return Tree::new(team, root, shape(team)) };
    let levels = Levels::new(team, hosts, root);
    let within = Tree::new(&levels.local, levels.speaker, shape(&levels.local));
    let Some(speakers) = levels.speakers else { return within };
    let mut between = Tree::new(&speakers, levels.root_host, shape(&speakers));
    between.children.extend(within.children);
    between
}

pub fn barrier(b: &mut Builder, team: &Team, hosts: &Hosts) {
    let local = hosts.local(team);
    Tree::new(&local, 0, table::shallow_tree(&local))
        .hold(b, |b| intra::barrier(b, &hosts.across(team, |_| 0)));
}

pub fn reduce(b: &mut Builder, team: &Team, hosts: &Hosts, root: usize, input: Region, output: Region) {
    let levels = Levels::new(team, hosts, root);
    let partial = if team.me == root || levels.speakers.is_none() { output } else { b.scratch(input.len) };
    intra::reduce(b, &levels.local, levels.speaker, input, partial);
    if let Some(speakers) = levels.speakers {
        b.wait();
        intra::reduce(b, &speakers, levels.root_host, partial, partial);
    }
}

pub fn allreduce(b: &mut Builder, team: &Team, hosts: &Hosts, input: Region, output: Region) {
    let levels = Levels::new(team, hosts, 0);
    intra::reduce(b, &levels.local, 0, input, output);
    b.wait();
    if let Some(speakers) = levels.speakers {
        intra::allreduce(b, &speakers, output, output);
        b.wait();
    }
    intra::bcast(b, &levels.local, 0, output);
}

/// For long vectors on hosts with equally many ranks: each rank takes a piece across the network, with the ranks
/// in the same position on the other hosts, so that all of a host's cores move data.
pub fn allreduce_in_lanes(b: &mut Builder, team: &Team, hosts: &Hosts, input: Region, output: Region) {
    let local = hosts.local(team);
    let pieces = Pieces::even(b, output, local.size);
    let mine = pieces.get(local.me);
    intra::reduce_scatter(b, &local, &pieces.over(input), mine);
    b.wait();
    intra::allreduce(b, &hosts.across(team, |_| local.me), mine, mine);
    b.wait();
    intra::allgather(
        b,
        &local,
        mine,
        &(0..local.size).map(|member| pieces.get(member)).collect::<Vec<_>>(),
        true,
    );
}

pub fn allgather(b: &mut Builder, team: &Team, hosts: &Hosts, mine: Region, blocks: &[Region]) {
    let levels = Levels::new(team, hosts, 0);
    let block = |member: &u32| blocks[*member as usize];
    let by_host: Vec<_> = hosts.members.iter().flatten().map(block).collect();
    Pieces::staging(b, &by_host, |b, all| {
        let host_sizes =
            hosts.members.iter().map(|members| members.iter().map(|member| block(member).len).sum());
        let per_host = Pieces::sized(all.whole, host_sizes);
        let host = hosts.locate(team.me).0;
        let here =
            Pieces::sized(per_host.get(host), hosts.members[host].iter().map(|member| block(member).len));
        b.copy(mine, here.get(levels.local.me));
        binomial::gather_pieces(b, &levels.local, 0, &here);
        b.wait();
        if let Some(speakers) = &levels.speakers {
            circulant::allgather(b, speakers, &per_host);
        }
        intra::bcast(b, &levels.local, 0, all.whole);
    });
}
