//! The root of a collective, and what it makes of each rank.

use super::{Heading, How, Kind};
use crate::{Comm, Result, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// On an intercommunicator, a rank of the remote group.
    Rank(i32),
    /// `MPI_ROOT`: this rank, on an intercommunicator.
    Here,
    /// `MPI_PROC_NULL`: another rank of this group, on an intercommunicator.
    Fellow,
}

/// Which of a rooted call's arguments mean something on this rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role {
    /// The root's position in the collective channel, unless it is a fellow.
    root: Option<u32>,
    pub is_root: bool,
    /// The rank has a block of its own to give to the root or to get from it.
    pub has_block: bool,
}

impl Role {
    #[inline(always)]
    pub fn takes_part(self) -> bool {
        self.root.is_some()
    }

    #[inline(always)]
    pub(super) fn heading(self, kind: Kind) -> Heading<'static> {
        Heading { root: self.root, ..Heading::new(kind) }
    }
}

impl Comm {
    #[inline(always)]
    pub fn role(&self, root: Root) -> Result<Role> {
        match root {
            Root::Rank(rank) if !self.is_inter() && (rank as usize) < self.blocks() => Ok(Role {
                root: Some(rank as u32),
                is_root: rank as u32 == self.channel().rank,
                has_block: true,
            }),
            _ => self.other_role(root),
        }
    }

    fn other_role(&self, root: Root) -> Result<Role> {
        let (group, ranks) = (if self.is_inter() { "remote group" } else { "communicator" }, self.blocks());
        match root {
            Root::Rank(rank) if (rank as usize) < ranks => {
                let first_remote = if self.first_local() == 0 { self.size() } else { 0 };
                Ok(Role { root: Some(first_remote + rank as u32), is_root: false, has_block: true })
            }
            Root::Rank(rank) => bail!(Root, "root is {rank}, but the {group} has ranks 0 to {}", ranks - 1),
            Root::Here if self.is_inter() => {
                Ok(Role { root: Some(self.collective_channel().rank), is_root: true, has_block: false })
            }
            Root::Fellow if self.is_inter() => Ok(Role { root: None, is_root: false, has_block: false }),
            Root::Here => bail!(Root, "root is MPI_ROOT, which is only for an intercommunicator"),
            Root::Fellow => bail!(Root, "root is MPI_PROC_NULL, which is only for an intercommunicator"),
        }
    }

    /// The whole of a rooted call on a rank that does not [take part](Role::takes_part), whatever its arguments.
    pub fn stand_by<T>(&self, kind: Kind, how: impl How<T>) -> Result<T> {
        self.even(self.role(Root::Fellow)?.heading(kind), &Default::default(), |_| (), how)
    }
}
