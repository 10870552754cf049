//! How ranks tell each other what they need to make a communicator: plain values over collectives, and
//! messages that no receive of the program's can take.
#![allow(unsafe_code)]

use std::sync::Arc;

use bytemuck::Pod;
use smallvec::{SmallVec, smallvec};
use tutti_actors::{Channel, ContextId, Contexts, Span};

use super::{Comm, Wiring};
use crate::collective::{Ready, Root};
use crate::{Class, Dest, Errhandler, Error, Request, Result, Source, Tag};

/// Marks the contexts that the library's own conversations use. No rank ever picks one.
pub(super) const ASIDE: u64 = 1 << 61;

/// A value from each rank.
pub(crate) type Gathered<T> = SmallVec<[T; 8]>;

/// Lends `values` to a blocking call, which may write to them.
pub(crate) fn lend<T: Pod, R>(values: &mut [T], call: impl FnOnce(Span) -> R) -> R {
    // SAFETY: any bytes are a valid `T`, and the calls in this module end before they return.
    call(unsafe { Span::dense(values.as_mut_ptr().cast(), size_of_val(values)) })
}

/// `whole` cut into runs of so many `T`s.
fn blocks<T>(whole: &Span, lengths: impl Iterator<Item = usize>) -> Vec<Span> {
    let mut at = 0;
    let cut = |length| {
        let block = whole.slice(at, length * size_of::<T>());
        at += block.len();
        block
    };
    lengths.map(cut).collect()
}

impl Comm {
    /// A communicator for the library's own use, which the program never sees.
    pub(super) fn internal(&self, channel: Arc<Channel>) -> Self {
        Self::new(self.runtime(), Wiring::intra(channel), Errhandler::Return, None)
    }

    /// A value from each rank of the collective channel, which for an intercommunicator has both groups.
    pub(crate) fn gather_values<T: Pod>(&self, mine: T) -> Result<Gathered<T>> {
        let mut values = smallvec![mine; self.collective_channel().peers.len() as usize];
        lend(&mut values, |all| self.gather_whole(all, Ready::run))?;
        Ok(values)
    }

    fn gather_whole<R>(&self, all: Span, how: impl FnOnce(Ready<'_>) -> Result<R>) -> Result<R> {
        if !self.is_inter() && self.channel().context.0 & ASIDE == 0 {
            return self.allgather(None, all, how);
        }
        // Here the context does not stand for one group, so the schedule must not be kept as an allgather's is.
        let channel = self.collective_channel();
        let ranks = channel.peers.len() as usize;
        let each = blocks::<u8>(&all, std::iter::repeat_n(all.len() / ranks, ranks));
        self.internal(channel.clone()).allgatherv(None, &each, how)
    }

    /// Starts gathering a context from each rank of the collective channel, or else of the remote group.
    /// The result must not be read before the request has ended.
    pub(super) fn start_gathering(&self, mine: ContextId, whole: bool) -> Result<(Contexts, Request)> {
        let channel = if whole { self.collective_channel() } else { self.channel() };
        let contexts: Arc<[ContextId]> = vec![mine; channel.peers.len() as usize].into();
        let own = Box::new(mine);
        // SAFETY: the request's last step keeps both allocations until it ends, nobody reads the contexts until
        // then, and any bytes are a valid context.
        let (one, all) = unsafe {
            let one = Span::dense((&raw const *own).cast(), size_of::<ContextId>());
            (one, Span::dense(Arc::as_ptr(&contexts).cast(), size_of_val(&*contexts)))
        };
        let started = if whole {
            self.gather_whole(all, Ready::launch)
        } else {
            self.allgather(Some(one), all, Ready::launch)
        }?;
        let kept = (own, contexts.clone());
        let request = self.runtime().then(started, move |status| {
            drop(kept);
            status
        });
        Ok((Contexts::Each(contexts), request))
    }

    /// Gives each rank its list, and returns all that were given to this one, in the order of the givers.
    pub(crate) fn scatter_lists<T: Pod>(&self, lists: &[Vec<T>]) -> Result<Vec<T>> {
        let mut lengths: Vec<usize> = lists.iter().map(Vec::len).collect();
        lend(&mut lengths, |lengths| self.alltoall(None, lengths, Ready::run))?;
        let mut received = vec![T::zeroed(); lengths.iter().sum()];
        lend(&mut lists.concat(), |send| {
            let send = blocks::<T>(&send, lists.iter().map(Vec::len));
            lend(&mut received, |recv| {
                self.alltoallv(Some(&send), &blocks::<T>(&recv, lengths.into_iter()), Ready::run)
            })
        })?;
        Ok(received)
    }

    /// Runs `task` on the root alone, and gives every rank its outcome, so that all fail or none does.
    pub(crate) fn on_root(&self, root: i32, task: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        let role = self.role(Root::Rank(root))?;
        let (class, mut bytes) = match role.is_root.then(task) {
            Some(Err(error)) => (error.class() as usize, error.message().into()),
            Some(Ok(bytes)) => (usize::MAX, bytes),
            None => (0, Vec::new()),
        };
        let mut heading = [class, bytes.len()];
        lend(&mut heading, |heading| self.bcast(heading, role, Ready::run))?;
        bytes.resize(heading[1], 0);
        lend(&mut bytes, |bytes| self.bcast(bytes, role, Ready::run))?;
        match Class::ALL.get(heading[0]) {
            Some(&class) => Err(Error::new(class, String::from_utf8_lossy(&bytes))),
            None => Ok(bytes),
        }
    }

    /// Gives `ours` to one rank and returns what it gave, unseen by the program's receives on this communicator.
    pub(super) fn swap_aside(&self, rank: u32, tag: i32, ours: Vec<u8>) -> Result<Vec<u8>> {
        let (channel, aside) = (self.channel(), |context: ContextId| ContextId(context.0 | ASIDE));
        let theirs = Contexts::Same(aside(channel.contexts.get(rank)));
        let aside = Channel::new(channel.rank, aside(channel.context), channel.peers.clone(), theirs);
        self.internal(aside).swap(rank, tag, ours)
    }

    pub(super) fn swap(&self, rank: u32, tag: i32, mut ours: Vec<u8>) -> Result<Vec<u8>> {
        let trade = |send: Span, recv: Span| {
            let (dest, source) = (Dest::Rank(rank as i32), Source::Rank(rank as i32));
            self.sendrecv(&send, dest, tag, &recv, source, Tag::Is(tag))
        };
        let mut length = [0];
        lend(&mut [ours.len()], |send| lend(&mut length, |recv| trade(send, recv)))?;
        let mut theirs = vec![0; length[0]];
        lend(&mut ours, |send| lend(&mut theirs, |recv| trade(send, recv)))?;
        Ok(theirs)
    }
}
