//! Synchronisation in which the target takes no part: locks and flushes.

use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};
use std::sync::atomic::fence;

use smallvec::SmallVec;
use tutti_actors::window::{Gate, Milestone};
use tutti_actors::{Cause, RequestId};

use super::epochs::Right;
use super::{Flavor, Window};
use crate::{Dest, Result, bail, ensure};

/// A program may spin on a mapped window. One call in so many makes progress, and lets a neighbour have the core.
const SPINS_PER_LOOK: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockKind {
    Shared,
    Exclusive,
    /// `MPI_MODE_NOCHECK`: the program promises that no other rank holds or wants a lock that conflicts.
    Unchecked,
}

impl Window {
    pub fn lock(&self, rank: Dest, kind: LockKind) -> Result<()> {
        let Dest::Rank(rank) = rank else { return Ok(()) };
        let (rank, epochs) = (self.checked("rank", rank)?, &self.0.epochs);
        epochs.check_separate()?;
        ensure!(epochs.right(rank) == Right::None, RmaSync, "rank {rank} is already locked");
        epochs.locks.fetch_add(1, Relaxed);
        self.acquire(rank, kind)
    }

    pub fn unlock(&self, rank: Dest) -> Result<()> {
        let Dest::Rank(rank) = rank else { return Ok(()) };
        let (rank, epochs) = (self.checked("rank", rank)?, &self.0.epochs);
        epochs.check_locked(rank)?;
        ensure!(!epochs.locked_all.load(Relaxed), RmaSync, "rank {rank} was locked by MPI_Win_lock_all");
        epochs.locks.fetch_sub(1, Relaxed);
        self.release(rank..rank + 1)
    }

    /// Takes the locks in rank order, so that two such calls cannot block each other behind waiting writers.
    pub fn lock_all(&self, unchecked: bool) -> Result<()> {
        self.0.epochs.check_no_access()?;
        self.0.epochs.locked_all.store(true, Relaxed);
        self.ranks().try_for_each(|rank| {
            self.acquire(rank, if unchecked { LockKind::Unchecked } else { LockKind::Shared })
        })
    }

    pub fn unlock_all(&self) -> Result<()> {
        ensure!(
            self.0.epochs.locked_all.swap(false, Relaxed),
            RmaSync,
            "no epoch of MPI_Win_lock_all is open"
        );
        self.release(self.ranks())
    }

    fn acquire(&self, rank: u32, kind: LockKind) -> Result<()> {
        let (right, exclusive) = match kind {
            LockKind::Shared => (Right::Shared, false),
            LockKind::Exclusive => (Right::Exclusive, true),
            LockKind::Unchecked => (Right::Unchecked, false),
        };
        self.0.epochs.fenced.store(false, Relaxed);
        self.0.epochs.set_right(rank, right);
        match (&self.0.parts[rank as usize].gate, kind) {
            (_, LockKind::Unchecked) => {}
            (Some(gate), _) => self.pass(gate, exclusive),
            (None, _) => self.reach([rank], Milestone::Locked { exclusive })?,
        }
        Ok(())
    }

    fn pass(&self, gate: &Gate, exclusive: bool) {
        let is_held = gate.request(exclusive);
        if !is_held() {
            gate.announce(self.0.comm.rank(), true);
            drop(self.enter().wait_until(Cause::Other("another rank to unlock a window"), |_| is_held()));
            gate.announce(self.0.comm.rank(), false);
        }
    }

    /// The ranks are all held by the same right.
    fn release(&self, ranks: std::ops::Range<u32>) -> Result<()> {
        let right = self.0.epochs.right(ranks.start);
        for rank in ranks.clone() {
            self.0.epochs.set_right(rank, Right::None);
            if let Some(gate) = self.0.parts[rank as usize].gate.filter(|_| right != Right::Unchecked) {
                gate.release(right == Right::Exclusive, |waiter| {
                    self.enter().wake(self.0.comm.channel(), waiter)
                });
            }
        }
        self.flush_ranks(
            ranks,
            if right == Right::Unchecked { Milestone::Remote } else { Milestone::Unlocked },
        )
    }

    /// `MPI_Win_flush`, or if `local`, `MPI_Win_flush_local`.
    #[inline(always)]
    pub fn flush(&self, rank: Dest, local: bool) -> Result<()> {
        let Dest::Rank(rank) = rank else { return Ok(()) };
        let rank = self.checked("rank", rank)?;
        self.0.epochs.check_locked(rank)?;
        self.flush_ranks(rank..rank + 1, if local { Milestone::Local } else { Milestone::Remote })
    }

    pub fn flush_all(&self, local: bool) -> Result<()> {
        ensure!(self.0.epochs.is_passive(), RmaSync, "no rank of the window is locked");
        self.flush_ranks(self.ranks(), if local { Milestone::Local } else { Milestone::Remote })
    }

    /// Orders this rank's loads and stores with the accesses of others.
    pub fn sync(&self) {
        fence(SeqCst);
        if self.is_mapped() { self.spin() } else { drop(self.enter().look()) }
    }

    #[inline(always)]
    fn flush_ranks(&self, ranks: std::ops::Range<u32>, milestone: Milestone) -> Result<()> {
        if !self.is_mapped() {
            return self.reach(ranks, milestone);
        }
        // The stores are done. Only a later load could overtake them, and each access that loads fences first.
        fence(Release);
        self.spin();
        Ok(())
    }

    #[inline(always)]
    fn spin(&self) {
        let spins = self.0.spins.load(Relaxed).wrapping_add(1);
        self.0.spins.store(spins, Relaxed);
        if spins.is_multiple_of(SPINS_PER_LOOK) {
            self.look();
        }
    }

    #[cold]
    fn look(&self) {
        drop(self.enter().look());
    }

    /// Waits until the accesses so far to each of `ranks` have reached the milestone. A mapped window's have.
    #[inline(never)]
    pub(super) fn reach(&self, ranks: impl IntoIterator<Item = u32>, milestone: Milestone) -> Result<()> {
        if self.is_mapped() {
            return Ok(());
        }
        let mut turn = self.enter();
        let pending: SmallVec<[RequestId; 4]> =
            ranks.into_iter().filter_map(|rank| turn.reach(self.context(), rank, milestone)).collect();
        for request in pending {
            turn = turn.wait_for(request);
            turn.requests().collect(request);
        }
        match (self.0.flavor == Flavor::Dynamic).then(|| turn.take_refusal(self.context())).flatten() {
            Some((rank, address)) => {
                bail!(RmaRange, "an access at {address:#x} is outside what rank {rank} has attached")
            }
            None => Ok(()),
        }
    }
}
