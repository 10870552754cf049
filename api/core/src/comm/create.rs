//! Communicators made from the members of one other: duplicates, splits, subgroups and merges.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use tutti_actors::{Channel, ContextId, Contexts};

use super::exchange::{ASIDE, Gathered};
use super::{Comm, Wiring};
use crate::topology::Topology;
use crate::{Errhandler, Group, Request, Result, Runtime, bail, ensure};

/// The colour of a rank that wants no communicator.
const NO_COLOR: i32 = -1;

/// What each rank says in a split.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Wish {
    context: u64,
    color: i32,
    key: i32,
}

/// Everyone's wishes, by position in the parent's collective channel.
struct Wishes<'a> {
    parent: &'a Channel,
    all: Gathered<Wish>,
}

impl Wishes<'_> {
    /// The positions in `range` that share our colour, in the order of their keys.
    fn fellows(&self, range: std::ops::Range<u32>) -> Gathered<u32> {
        let wish = |position: u32| self.all[position as usize];
        let mut fellows: Gathered<u32> =
            range.filter(|&at| wish(at).color == wish(self.parent.rank).color).collect();
        fellows.sort_by_key(|&at| wish(at).key);
        fellows
    }

    /// The channel on which we address `members`, and are known by our place in `ours`.
    fn channel(&self, members: &[u32], ours: &[u32]) -> Arc<Channel> {
        let context = |position: u32| ContextId(self.all[position as usize].context);
        Channel::new(
            ours.iter().position(|&at| at == self.parent.rank).expect("a rank shares its own colour") as u32,
            context(self.parent.rank),
            members.iter().map(|&at| self.parent.peers.get(at)).collect(),
            members.iter().map(|&at| context(at)).collect(),
        )
    }

    fn intra(&self) -> Wiring {
        let members = self.fellows(0..self.parent.peers.len());
        Wiring::intra(self.channel(&members, &members))
    }

    /// The parent's upper group starts at `boundary`. `None` if no remote rank shares our colour.
    fn inter(&self, boundary: u32) -> Option<Wiring> {
        let (lower, upper) = (self.fellows(0..boundary), self.fellows(boundary..self.parent.peers.len()));
        let (local, remote) = if self.parent.rank < boundary { (&lower, &upper) } else { (&upper, &lower) };
        let both = [&lower[..], &upper[..]].concat();
        (!remote.is_empty()).then(|| Wiring {
            channel: self.channel(remote, local),
            collective: self.channel(&both, &both),
            ..Wiring::intra(self.channel(local, local))
        })
    }
}

impl Comm {
    pub(super) fn child(&self, wiring: Wiring, topology: Option<Arc<Topology>>) -> Self {
        let wiring = Wiring { group: wiring.group.within(self.session()), ..wiring };
        Self::new(self.runtime(), wiring, self.errhandler().get(), topology)
    }

    fn wish(&self, color: i32, key: i32) -> Result<Wishes<'_>> {
        let all = self.gather_values(Wish { context: self.runtime().fresh_context().0, color, key })?;
        Ok(Wishes { parent: self.collective_channel(), all })
    }

    pub(super) fn split_wiring(&self, color: Option<i32>, key: i32) -> Result<Option<Wiring>> {
        let wishes = self.wish(color.unwrap_or(NO_COLOR), key)?;
        if color.is_none() || !self.is_inter() {
            return Ok(color.map(|_| wishes.intra()));
        }
        let is_lower = self.collective_channel().rank == self.rank();
        Ok(wishes.inter(if is_lower { self.size() } else { self.channel().peers.len() }))
    }

    /// `None` for a colour is `MPI_UNDEFINED`.
    pub fn split(&self, color: Option<i32>, key: i32) -> Result<Option<Self>> {
        if let Some(color @ ..0) = color {
            bail!(Arg, "color is {color}, and must be MPI_UNDEFINED or not negative");
        }
        Ok(self.split_wiring(color, key)?.map(|wiring| self.child(wiring, None)))
    }

    /// The same members in the same order, under new contexts.
    pub(super) fn twin_wiring(&self) -> Result<Wiring> {
        Ok(self.split_wiring(Some(0), 0)?.expect("every rank has the one colour"))
    }

    /// Keeps the topology and the error handler. [`Comm::copy_attributes`] does the rest of `MPI_Comm_dup`.
    pub fn duplicate(&self) -> Result<Self> {
        Ok(self.child(self.twin_wiring()?, self.0.topology.clone()))
    }

    /// As [`Comm::duplicate`]. The duplicate must carry no message until the request has ended.
    pub fn start_duplicate(&self) -> Result<(Self, Request)> {
        let context = self.runtime().fresh_context();
        let start = |like: &Channel, whole| {
            let (contexts, request) = self.start_gathering(context, whole)?;
            Result::<_>::Ok((Channel::new(like.rank, context, like.peers.clone(), contexts), request))
        };
        let (collective, mut request) = start(self.collective_channel(), true)?;
        let mut channel = collective.clone();
        if self.is_inter() {
            let second;
            (channel, second) = start(self.channel(), false)?;
            request = self.runtime().both(request, second);
        }
        let wiring = Wiring { channel, collective, group: self.group().clone() };
        Ok((self.child(wiring, self.0.topology.clone()), request))
    }

    fn check_subgroup(&self, group: &Group) -> Result<()> {
        let index = self.group().index();
        match group.members().position(|peer| index.rank_of(peer).is_none()) {
            Some(rank) => bail!(Group, "rank {rank} of group is not a member of comm"),
            None => Ok(()),
        }
    }

    /// `MPI_Comm_create`. Ranks of an intracommunicator may pass different groups if those are disjoint.
    pub fn create(&self, group: &Group) -> Result<Option<Self>> {
        self.check_subgroup(group)?;
        let leader = || self.group().index().rank_of(group.peers().get(0)).unwrap_or(0) as i32;
        let color = group.rank().map(|_| if self.is_inter() { 0 } else { leader() });
        let created = self.split(color, group.rank().unwrap_or(0) as i32)?;
        let agreed = created.as_ref().is_none_or(|created| created.group().members().eq(group.members()));
        ensure!(agreed, Group, "the members of group did not all pass the same group");
        Ok(created)
    }

    /// `MPI_Comm_create_group`, which only the group's members call.
    pub fn create_among(&self, group: &Group, tag: i32) -> Result<Option<Self>> {
        self.check_intra()?;
        ensure!(tag >= 0, Tag, "tag is {tag}, and must not be negative");
        self.check_subgroup(group)?;
        Self::from_group(
            self.runtime(),
            group,
            (self.channel().contexts.get(0), tag),
            self.errhandler().get(),
        )
    }

    /// A communicator with no parent. Members that pass the same `tag` find each other.
    pub fn from_group(
        runtime: &Arc<Runtime>,
        group: &Group,
        tag: impl Hash,
        errhandler: Errhandler,
    ) -> Result<Option<Self>> {
        errhandler.check_kind(crate::ObjectKind::Comm)?;
        let Some(meeting) = Self::meeting(runtime, group, tag, errhandler) else { return Ok(None) };
        meeting.duplicate().map(Some)
    }

    /// A communicator that takes no agreement, since its context is a digest of its members and `tag`. Meetings
    /// with the same digest follow one another, and MPI's ordering keeps their messages apart.
    pub(crate) fn meeting(
        runtime: &Arc<Runtime>,
        group: &Group,
        tag: impl Hash,
        errhandler: Errhandler,
    ) -> Option<Self> {
        let mut digest = DefaultHasher::new();
        tag.hash(&mut digest);
        group.members().for_each(|peer| runtime.process().name_of(peer).hash(&mut digest));
        let context = ContextId(ASIDE + digest.finish() % ASIDE);
        let channel = Channel::new(group.rank()?, context, group.peers().clone(), Contexts::Same(context));
        Some(Self::new(runtime, Wiring { group: group.clone(), ..Wiring::intra(channel) }, errhandler, None))
    }

    /// `MPI_Intercomm_merge`.
    pub fn merge(&self, high: bool) -> Result<Self> {
        self.remote_group()?;
        Ok(self.child(self.wish(0, high.into())?.intra(), None))
    }

    pub(crate) fn check_intra(&self) -> Result<()> {
        ensure!(!self.is_inter(), Comm, "comm is an intercommunicator, which this call does not take");
        Ok(())
    }
}
