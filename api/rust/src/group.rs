//! Ordered sets of processes.

use crate::address::{narrow, narrow_all};
use crate::{Communicator, Result};

/// An ordered set of processes. Every operation on one is local.
#[derive(Clone)]
pub struct Group(tutti_core::Group);

impl Group {
    /// The number of members.
    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    /// This process's position, if it is a member.
    pub fn rank(&self) -> Option<usize> {
        self.0.rank().map(|rank| rank as usize)
    }

    /// The members at `ranks`, in that order.
    pub fn include(&self, ranks: &[usize]) -> Result<Self> {
        self.0.include(&narrow_all(ranks)).map(Self)
    }

    /// The members that are not at `ranks`.
    pub fn exclude(&self, ranks: &[usize]) -> Result<Self> {
        self.0.exclude(&narrow_all(ranks)).map(Self)
    }

    /// These members, and then the rest of `other`'s.
    pub fn union(&self, other: &Self) -> Self {
        Self(self.0.union(&other.0))
    }

    /// The members that `other` has too.
    pub fn intersection(&self, other: &Self) -> Self {
        Self(self.0.intersection(&other.0))
    }

    /// The members that `other` lacks.
    pub fn difference(&self, other: &Self) -> Self {
        Self(self.0.difference(&other.0))
    }

    /// The position in `other` of this group's member at `rank`, if it is there.
    pub fn translate(&self, rank: usize, other: &Self) -> Result<Option<usize>> {
        Ok(self.0.translator(&other.0)(narrow(rank))?.map(|rank| rank as usize))
    }
}

impl Communicator {
    /// The communicator's ranks.
    pub fn group(&self) -> Group {
        Group(self.core.group().clone())
    }

    /// A communicator of a subset of the ranks, for those that are in it. Collective over all the ranks.
    pub fn restrict(&self, group: &Group) -> Result<Option<Self>> {
        Ok(self.core.create(&group.0)?.map(|core| self.child(core)))
    }
}
