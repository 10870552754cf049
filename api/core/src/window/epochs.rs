//! Which targets this rank may access, and by what right. Only the program's own calls change that, and the
//! standard has it order those that concern one target, so checking an access is a plain load.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32};

use parking_lot::Mutex;

use crate::{Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Right {
    None,
    /// From `MPI_Win_start`.
    Started,
    Shared,
    Exclusive,
    /// A passive epoch for which the program promised that no lock is needed.
    Unchecked,
}

pub(super) struct Epochs {
    /// By rank.
    rights: Box<[AtomicU8]>,
    /// A fence has given the right to access every rank.
    pub fenced: AtomicBool,
    /// The targets that are locked one by one.
    pub locks: AtomicU32,
    pub locked_all: AtomicBool,
    /// The targets of `MPI_Win_start`.
    pub started: Mutex<Option<Vec<u32>>>,
    /// The origins of `MPI_Win_post` that have yet to complete.
    pub posted: Mutex<Option<Vec<u32>>>,
    closed: AtomicBool,
}

impl Epochs {
    pub fn new(ranks: u32) -> Self {
        let (fenced, locks, locked_all, started, posted, closed) = Default::default();
        Self {
            rights: (0..ranks).map(|_| AtomicU8::new(0)).collect(),
            fenced,
            locks,
            locked_all,
            started,
            posted,
            closed,
        }
    }

    #[inline(always)]
    pub fn right(&self, rank: u32) -> Right {
        match self.rights[rank as usize].load(Relaxed) {
            0 => Right::None,
            1 => Right::Started,
            2 => Right::Shared,
            3 => Right::Exclusive,
            _ => Right::Unchecked,
        }
    }

    #[inline]
    pub fn set_right(&self, rank: u32, right: Right) {
        self.rights[rank as usize].store(right as u8, Relaxed);
    }

    #[inline(always)]
    pub fn allows(&self, rank: u32) -> bool {
        self.right(rank) != Right::None || self.fenced.load(Relaxed)
    }

    #[inline(always)]
    pub fn check_access(&self, rank: u32) -> Result<()> {
        ensure!(
            self.allows(rank),
            RmaSync,
            "no fence, start or lock has opened an epoch for target_rank {rank}"
        );
        Ok(())
    }

    #[inline(always)]
    pub fn check_locked(&self, rank: u32) -> Result<()> {
        ensure!(
            !matches!(self.right(rank), Right::None | Right::Started),
            RmaSync,
            "rank {rank} is not locked"
        );
        Ok(())
    }

    pub fn is_passive(&self) -> bool {
        self.locked_all.load(Relaxed) || self.locks.load(Relaxed) > 0
    }

    /// Refuses a new access epoch beside one that covers several ranks.
    pub fn check_separate(&self) -> Result<()> {
        ensure!(!self.closed.load(Relaxed), Win, "the window has been freed");
        ensure!(!self.locked_all.load(Relaxed), RmaSync, "the epoch of MPI_Win_lock_all is still open");
        ensure!(self.started.lock().is_none(), RmaSync, "the epoch of MPI_Win_start is still open");
        Ok(())
    }

    pub fn check_no_access(&self) -> Result<()> {
        ensure!(self.locks.load(Relaxed) == 0, RmaSync, "an epoch of MPI_Win_lock is still open");
        self.check_separate()
    }

    pub fn check_quiet(&self) -> Result<()> {
        ensure!(self.posted.lock().is_none(), RmaSync, "the epoch of MPI_Win_post is still open");
        self.check_no_access()
    }

    /// No epoch opens again, so no clone of the window can reach its memory.
    pub fn close(&self) {
        self.fenced.store(false, Relaxed);
        self.closed.store(true, Relaxed);
    }
}
