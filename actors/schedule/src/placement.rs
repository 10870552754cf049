//! Which ranks share a host, and the teams of ranks that algorithms run on.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

/// Where a group's ranks are. Its ranks all agree on it, except that each host may be crowded or not.
#[derive(Clone, Debug)]
pub struct Placement {
    ranks: Range<u32>,
    remote: Option<Range<u32>>,
    hosts: Option<Box<Hosts>>,
    crowded: bool,
}

/// A group on several hosts. Ranks here are positions in the group.
#[derive(Clone, Debug)]
pub(crate) struct Hosts {
    /// Each host's ranks in ascending order, and hosts in the order of their first ranks.
    pub members: Vec<Vec<u32>>,
    host_of: Vec<u32>,
    /// Each host holds consecutive ranks.
    pub consecutive: bool,
    /// Each host holds as many ranks as any other.
    pub even: bool,
}

impl Placement {
    /// `crowded` says that ranks outnumber cores. It changes the shape of an algorithm, never its result.
    pub fn one_host(size: u32, crowded: bool) -> Self {
        Self { ranks: 0..size, remote: None, hosts: None, crowded }
    }

    /// A group whose ranks are on the given hosts, under any numbering of hosts.
    pub fn new(hosts: impl IntoIterator<Item = u32>, crowded: bool) -> Self {
        let mut numbers = HashMap::new();
        let mut members: Vec<Vec<u32>> = Vec::new();
        let mut host_of = Vec::new();
        for (rank, host) in (0..).zip(hosts) {
            let number = *numbers.entry(host).or_insert_with(|| {
                members.push(Vec::new());
                members.len() - 1
            });
            members[number].push(rank);
            host_of.push(number as u32);
        }
        let mut placement = Self::one_host(host_of.len() as u32, crowded);
        if members.len() > 1 {
            let even = members.iter().all(|host| host.len() == members[0].len());
            placement.hosts =
                Some(Box::new(Hosts { consecutive: host_of.is_sorted(), even, members, host_of }));
        }
        placement
    }

    /// Makes this the local group of an intercommunicator, whose channel holds the lower group first.
    pub fn facing(self, remote_size: u32, local_is_lower: bool) -> Self {
        let size = self.ranks.len() as u32;
        let total = size + remote_size;
        let (ranks, remote) =
            if local_is_lower { (0..size, size..total) } else { (remote_size..total, 0..remote_size) };
        Self { ranks, remote: Some(remote), ..self }
    }

    pub(crate) fn team(&self, rank: u32) -> Team<'_> {
        let reach = match self.hosts.as_deref() {
            None => Reach::Host,
            Some(hosts) if hosts.members.len() == self.ranks.len() => Reach::Network,
            Some(hosts) => Reach::Hosts(hosts),
        };
        let first = self.ranks.start;
        Team {
            first,
            list: None,
            size: self.ranks.len(),
            me: (rank - first) as usize,
            reach,
            crowded: self.crowded,
        }
    }

    /// The remote group, in which `me` means nothing.
    pub(crate) fn remote_team(&self) -> Option<Team<'_>> {
        let ranks = self.remote.as_ref()?;
        Some(Team {
            first: ranks.start,
            list: None,
            size: ranks.len(),
            me: 0,
            reach: Reach::Network,
            crowded: false,
        })
    }
}

/// What lies between the members of a team.
#[derive(Clone, Copy)]
pub(crate) enum Reach<'a> {
    /// They all share memory.
    Host,
    /// None is known to share memory with another.
    Network,
    /// Some do.
    Hosts(&'a Hosts),
}

/// The ranks that one algorithm runs on, numbered from 0.
#[derive(Clone)]
pub(crate) struct Team<'a> {
    first: u32,
    list: Option<Cow<'a, [u32]>>,
    pub size: usize,
    pub me: usize,
    pub reach: Reach<'a>,
    pub crowded: bool,
}

impl<'a> Team<'a> {
    /// A member's position in the channel.
    pub fn rank(&self, member: usize) -> u32 {
        self.first + self.list.as_ref().map_or(member as u32, |list| list[member])
    }

    /// The member at a position in the channel, for a whole group.
    pub fn member(&self, rank: u32) -> Option<usize> {
        debug_assert!(self.list.is_none());
        rank.checked_sub(self.first).map(|member| member as usize).filter(|&member| member < self.size)
    }

    /// The member `distance` places after this one, in a circle.
    pub fn after(&self, distance: usize) -> usize {
        (self.me + distance) % self.size
    }

    /// The member `distance` places before this one, in a circle.
    pub fn before(&self, distance: usize) -> usize {
        (self.me + self.size - distance) % self.size
    }

    /// Everyone else, starting with the next, so that members do not all address the same one at once.
    pub fn others(&self) -> impl Iterator<Item = usize> {
        (1..self.size).map(|distance| self.after(distance))
    }

    /// This whole group with an outsider as its last member, seen from `rank`.
    pub fn joined_by(&self, outsider: u32, rank: u32) -> Self {
        let list = (0..self.size).map(|member| self.rank(member)).chain([outsider]).collect();
        let me = self.member(rank).unwrap_or(self.size);
        Self { first: 0, list: Some(list), size: self.size + 1, me, reach: Reach::Network, crowded: false }
    }

    fn subset(&self, list: Cow<'a, [u32]>, me: usize, reach: Reach<'a>) -> Self {
        Self { first: self.first, size: list.len(), list: Some(list), me, reach, crowded: self.crowded }
    }
}

impl Hosts {
    /// A member's host, and its position there.
    pub fn locate(&self, member: usize) -> (usize, usize) {
        let host = self.host_of[member] as usize;
        (host, self.members[host].partition_point(|&other| (other as usize) < member))
    }

    /// The members of `team` on this rank's host.
    pub fn local<'a>(&'a self, team: &Team<'a>) -> Team<'a> {
        let (host, position) = self.locate(team.me);
        team.subset(Cow::Borrowed(&self.members[host]), position, Reach::Host)
    }

    /// One member of each host, at the position that `pick` gives for it.
    pub fn across<'a>(&self, team: &Team<'a>, pick: impl Fn(usize) -> usize) -> Team<'a> {
        let list = self.members.iter().enumerate().map(|(host, members)| members[pick(host)]).collect();
        team.subset(list, self.locate(team.me).0, Reach::Network)
    }
}
