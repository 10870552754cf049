//! The root of a collective, and what it makes of each rank.

use super::{Heading, How, Kind};
use crate::{Class, Comm, Error, Result};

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
        let me = self.collective_channel().rank;
        match (root, self.is_inter()) {
            (Root::Rank(rank), is_inter) if (rank as usize) < self.blocks() => {
                let root = rank as u32 + if is_inter && self.first_local() == 0 { self.size() } else { 0 };
                Ok(Role { root: Some(root), is_root: root == me, has_block: true })
            }
            (Root::Here, true) => Ok(Role { root: Some(me), is_root: true, has_block: false }),
            (Root::Fellow, true) => Ok(Role { root: None, is_root: false, has_block: false }),
            _ => Err(self.bad_root(root)),
        }
    }

    #[cold]
    fn bad_root(&self, root: Root) -> Error {
        let group = if self.is_inter() { "remote group" } else { "communicator" };
        let words = match root {
            Root::Rank(rank) => {
                format!("root is {rank}, but the {group} has ranks 0 to {}", self.blocks() - 1)
            }
            Root::Here => "root is MPI_ROOT, which is only for an intercommunicator".into(),
            Root::Fellow => "root is MPI_PROC_NULL, which is only for an intercommunicator".into(),
        };
        Error::new(Class::Root, words)
    }

    /// The whole of a rooted call on a rank that does not [take part](Role::takes_part), whatever its arguments.
    pub fn stand_by<T>(&self, kind: Kind, how: impl How<T>) -> Result<T> {
        self.even(self.role(Root::Fellow)?.heading(kind), &Default::default(), |_| (), how)
    }
}
