//! Groups: ordered sets of processes. Every call takes time linear in the sizes of its arguments, and
//! consecutive processes are kept as a range, which takes no memory.

use rustc_hash::FxHashMap;
use tutti_actors::{PeerId, Peers};

use crate::{Result, Session, ensure};

/// An ordered set of processes, as seen by one process that may or may not be in it.
#[derive(Clone)]
pub struct Group {
    peers: Peers,
    rank: Option<u32>,
    session: Option<Session>,
}

/// How alike two groups or two communicators are, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Identical,
    /// Two communicators with identical groups.
    Congruent,
    /// The same members in another order.
    Similar,
    Unequal,
}

/// The ranks `first`, `first + stride`, ... that do not pass `last`.
#[derive(Clone, Copy, Debug)]
pub struct RankRange {
    pub first: i32,
    pub last: i32,
    pub stride: i32,
}

/// Finds a process's rank in constant time.
pub(crate) enum RankIndex {
    Range { first: u32, len: u32 },
    Table(FxHashMap<u32, u32>),
}

impl RankIndex {
    pub(crate) fn rank_of(&self, peer: PeerId) -> Option<u32> {
        match self {
            Self::Range { first, len } => peer.0.checked_sub(*first).filter(|rank| rank < len),
            Self::Table(ranks) => ranks.get(&peer.0).copied(),
        }
    }
}

impl Group {
    /// `me` is the calling process.
    pub fn new(peers: Peers, me: PeerId) -> Self {
        let rank = match &peers {
            &Peers::Range { first, len } => RankIndex::Range { first, len }.rank_of(me),
            Peers::List(members) => members.iter().position(|&peer| peer == me).map(|rank| rank as u32),
        };
        Self::with_rank(peers, rank)
    }

    /// For a caller that already knows its own place.
    pub(crate) const fn with_rank(peers: Peers, rank: Option<u32>) -> Self {
        Self { peers, rank, session: None }
    }

    pub const fn empty() -> Self {
        Self::with_rank(Peers::Range { first: 0, len: 0 }, None)
    }

    /// The session that it derives from, unless it belongs to the world model.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub(crate) fn within(self, session: Option<&Session>) -> Self {
        Self { session: session.cloned(), ..self }
    }

    pub fn peers(&self) -> &Peers {
        &self.peers
    }

    pub fn size(&self) -> u32 {
        self.peers.len()
    }

    /// The calling process's rank, if it is a member.
    pub fn rank(&self) -> Option<u32> {
        self.rank
    }

    /// The processes in rank order.
    pub fn members(&self) -> impl ExactSizeIterator<Item = PeerId> + '_ {
        self.peers.iter()
    }

    pub(crate) fn index(&self) -> RankIndex {
        match &self.peers {
            &Peers::Range { first, len } => RankIndex::Range { first, len },
            Peers::List(members) => RankIndex::Table(members.iter().map(|peer| peer.0).zip(0..).collect()),
        }
    }

    /// A function from a rank here to the same process's rank in `other`, if it has one.
    pub fn translator<'a>(&'a self, other: &Group) -> impl Fn(i32) -> Result<Option<u32>> + 'a {
        let index = other.index();
        move |rank| Ok(index.rank_of(self.peers.get(self.checked(rank)?)))
    }

    pub fn compare(&self, other: &Group) -> Likeness {
        if self.size() != other.size() {
            Likeness::Unequal
        } else if self.members().eq(other.members()) {
            Likeness::Identical
        } else if self.filtered(other, false).next().is_none() {
            Likeness::Similar
        } else {
            Likeness::Unequal
        }
    }

    pub fn union(&self, other: &Group) -> Group {
        Self::of(self.members().chain(other.filtered(self, false)), self.me().or(other.me()))
            .within(self.session().or(other.session()))
    }

    pub fn intersection(&self, other: &Group) -> Group {
        self.subgroup(self.filtered(other, true))
    }

    pub fn difference(&self, other: &Group) -> Group {
        self.subgroup(self.filtered(other, false))
    }

    pub fn include(&self, ranks: &[i32]) -> Result<Group> {
        self.mark(ranks)?;
        Ok(self.subgroup(ranks.iter().map(|&rank| self.peers.get(rank as u32))))
    }

    pub fn exclude(&self, ranks: &[i32]) -> Result<Group> {
        let named = self.mark(ranks)?;
        let kept = self.members().zip(named).filter_map(|(peer, named)| (!named).then_some(peer));
        Ok(self.subgroup(kept))
    }

    pub fn include_ranges(&self, ranges: &[RankRange]) -> Result<Group> {
        self.include(&self.expand(ranges)?)
    }

    pub fn exclude_ranges(&self, ranges: &[RankRange]) -> Result<Group> {
        self.exclude(&self.expand(ranges)?)
    }

    fn subgroup(&self, members: impl Iterator<Item = PeerId>) -> Group {
        Self::of(members, self.me()).within(self.session())
    }

    fn of(members: impl Iterator<Item = PeerId>, me: Option<PeerId>) -> Group {
        let peers = members.collect();
        match me {
            Some(me) => Self::new(peers, me),
            None => Self::with_rank(peers, None),
        }
    }

    fn me(&self) -> Option<PeerId> {
        self.rank.map(|rank| self.peers.get(rank))
    }

    /// Our members that are, or are not, in `other`.
    fn filtered(&self, other: &Group, in_other: bool) -> impl Iterator<Item = PeerId> + '_ {
        let index = other.index();
        self.members().filter(move |&peer| index.rank_of(peer).is_some() == in_other)
    }

    fn checked(&self, rank: i32) -> Result<u32> {
        let size = self.size();
        ensure!(rank >= 0 && (rank as u32) < size, Rank, "rank {rank} is not in a group of {size}");
        Ok(rank as u32)
    }

    /// Which ranks are named, each of which must be valid and named once.
    fn mark(&self, ranks: &[i32]) -> Result<Vec<bool>> {
        let mut named = vec![false; self.size() as usize];
        for &rank in ranks {
            let repeated = std::mem::replace(&mut named[self.checked(rank)? as usize], true);
            ensure!(!repeated, Rank, "rank {rank} is named twice");
        }
        Ok(named)
    }

    fn expand(&self, ranges: &[RankRange]) -> Result<Vec<i32>> {
        let mut ranks = Vec::new();
        for &RankRange { first, last, stride } in ranges {
            let distance = i64::from(last) - i64::from(first);
            ensure!(
                stride != 0 && distance * i64::from(stride) >= 0,
                Arg,
                "a stride of {stride} does not lead from rank {first} to rank {last}"
            );
            for step in 0..=distance / i64::from(stride) {
                let rank = (i64::from(first) + step * i64::from(stride)) as i32;
                self.checked(rank)?;
                ensure!(ranks.len() < self.size() as usize, Rank, "the ranges name a rank twice");
                ranks.push(rank);
            }
        }
        Ok(ranks)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Class;

    const ME: u32 = 3;

    fn group(ids: &[u32]) -> Group {
        Group::of(ids.iter().map(|&id| PeerId(id)), Some(PeerId(ME)))
    }

    fn assert_holds(group: &Group, ids: &[u32]) {
        assert_eq!(group.members().map(|peer| peer.0).collect::<Vec<_>>(), ids);
        assert_eq!(group.rank(), ids.iter().position(|&id| id == ME).map(|rank| rank as u32));
    }

    fn ids() -> impl Strategy<Value = Vec<u32>> {
        proptest::sample::subsequence((0..7).collect::<Vec<_>>(), 0..=7).prop_shuffle()
    }

    proptest! {
        #[test]
        fn set_operations_agree_with_naive_lists(left in ids(), right in ids()) {
            let (shared, only_left): (Vec<u32>, Vec<u32>) = left.iter().partition(|id| right.contains(id));
            let both: Vec<u32> = left.iter().chain(right.iter().filter(|id| !left.contains(id))).copied().collect();
            let (a, b) = (group(&left), group(&right));
            assert_holds(&a.union(&b), &both);
            assert_holds(&a.intersection(&b), &shared);
            assert_holds(&a.difference(&b), &only_left);
            let likeness = match (left == right, both.len() == shared.len()) {
                (true, _) => Likeness::Identical,
                (false, true) => Likeness::Similar,
                (false, false) => Likeness::Unequal,
            };
            assert_eq!(a.compare(&b), likeness);
            for (rank, id) in (0..).zip(&left) {
                let expected = right.iter().position(|other| other == id).map(|rank| rank as u32);
                assert_eq!(a.translator(&b)(rank), Ok(expected));
            }
        }
    }

    #[test]
    fn ranges_run_both_ways_and_may_stop_short() {
        let all = group(&[0, 1, 2, 3, 4, 5]);
        let ranges =
            [RankRange { first: 5, last: 0, stride: -2 }, RankRange { first: 0, last: 6, stride: 4 }];
        assert_holds(&all.include_ranges(&ranges).unwrap(), &[5, 3, 1, 0, 4]);
        assert_holds(&all.exclude_ranges(&ranges).unwrap(), &[2]);
    }

    #[test]
    fn bad_ranks_are_refused() {
        let all = group(&[0, 1, 2]);
        let class = |result: Result<Group>| result.err().map(|error| error.class());
        let range = |first, last, stride| class(all.include_ranges(&[RankRange { first, last, stride }]));
        assert_eq!(class(all.include(&[1, 1])), Some(Class::Rank));
        assert_eq!(class(all.exclude(&[-1])), Some(Class::Rank));
        assert_eq!(range(0, i32::MAX, 1), Some(Class::Rank));
        assert_eq!(range(0, 2, 0), Some(Class::Arg));
        assert_eq!(range(2, 0, 1), Some(Class::Arg));
    }
}
