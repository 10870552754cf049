//! Intercommunicators between two groups that have none in common yet. Each group gathers its contexts, the
//! leaders swap rosters by whatever means they have, and each tells its group.

use std::hash::Hash;
use std::sync::Arc;

use tutti_actors::{Channel, ContextId, Peers};

use super::roster::Member;
use super::{Comm, Wiring};
use crate::{Errhandler, Group, Result, Runtime, bail, ensure};

fn checked_leader(argument: &str, rank: i32, size: u32) -> Result<u32> {
    ensure!((rank as u32) < size, Rank, "{argument} is {rank}, but there are {size} ranks");
    Ok(rank as u32)
}

impl Comm {
    /// `swap` runs on the leader alone: it hands bytes to the other leader and returns what that one gave.
    pub(crate) fn face(&self, leader: i32, swap: impl FnMut(Vec<u8>) -> Result<Vec<u8>>) -> Result<Self> {
        self.check_intra()?;
        let (runtime, context) = (self.runtime(), self.runtime().fresh_context());
        let contexts = self.gather_values(context.0)?.into_iter().map(ContextId);
        let local: Vec<Member> = self.group().members().zip(contexts).collect();
        let remote = self.swap_rosters(&local, leader, swap)?;

        let index = self.group().index();
        if let Some(rank) = remote.iter().find_map(|&(peer, _)| index.rank_of(peer)) {
            bail!(Comm, "rank {rank} is in both groups of the intercommunicator");
        }
        let channel = |rank, members: &[Member]| {
            let (peers, contexts) =
                (members.iter().map(|member| member.0), members.iter().map(|member| member.1));
            Channel::new(rank, context, peers.collect(), contexts.collect())
        };
        let collective = if runtime.process().name_of(local[0].0) < runtime.process().name_of(remote[0].0) {
            channel(self.rank(), &[&local[..], &remote].concat())
        } else {
            channel(remote.len() as u32 + self.rank(), &[&remote[..], &local].concat())
        };
        let wiring =
            Wiring { channel: channel(self.rank(), &remote), collective, group: self.group().clone() };
        Ok(self.child(wiring, None))
    }

    /// `MPI_Intercomm_create`. Only the local leader asks for `peer`, or looks at `remote_leader`.
    pub fn link<'a>(
        &self,
        local_leader: i32,
        peer: impl Fn() -> Result<&'a Comm>,
        remote_leader: i32,
        tag: i32,
    ) -> Result<Self> {
        checked_leader("local_leader", local_leader, self.size())?;
        self.face(local_leader, |roster| {
            let peer = peer()?;
            let other = checked_leader("remote_leader", remote_leader, peer.channel().peers.len())?;
            let is_me = peer.channel().peers.get(other) == self.runtime().me();
            ensure!(!is_me, Rank, "remote_leader is {other}, which is the local leader");
            peer.swap_aside(other, tag, roster)
        })
    }

    /// `MPI_Intercomm_create_from_groups`. Each side is a group and its leader; only ours looks at the other.
    pub fn link_groups<'a>(
        runtime: &Arc<Runtime>,
        (local, local_leader): (&Group, i32),
        (remote, remote_leader): (impl Fn() -> Result<&'a Group>, i32),
        tag: impl Hash,
        errhandler: Errhandler,
    ) -> Result<Option<Self>> {
        if local.size() == 0 || remote().is_ok_and(|remote| remote.size() == 0) {
            return Ok(None);
        }
        checked_leader("local_leader", local_leader, local.size())?;
        let Some(side) = Self::from_group(runtime, local, &tag, errhandler)? else {
            bail!(Group, "the calling process is not in local_group");
        };
        let swap = |roster| {
            let remote = remote()?;
            let other = remote.peers().get(checked_leader("remote_leader", remote_leader, remote.size())?);
            let mut leaders = [runtime.me(), other];
            leaders.sort_by_key(|&peer| runtime.process().name_of(peer));
            let pair = Group::new(Peers::List(leaders.into()), runtime.me());
            let meeting =
                Self::meeting(runtime, &pair, &tag, Errhandler::Return).expect("we are one of the pair");
            meeting.swap(1 - meeting.rank(), 0, roster)
        };
        side.face(local_leader, swap).map(Some)
    }
}
