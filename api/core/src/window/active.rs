//! Synchronisation in which the target takes part. Assertions only ever allow less work, and are not needed.

use std::sync::atomic::Ordering::Relaxed;

use tutti_actors::Span;
use tutti_actors::window::Milestone;

use super::Window;
use super::epochs::Right;
use crate::collective::Ready;
use crate::{Dest, Group, Mode, Result, Source, Tag, bail, ensure};

/// The tags of a window's own messages, which are all empty.
const POSTED: i32 = 0;
const COMPLETED: i32 = 1;
const FENCED: i32 = 2;

impl Window {
    /// `opens` is false for `MPI_MODE_NOSUCCEED`.
    pub fn fence(&self, opens: bool) -> Result<()> {
        self.0.epochs.check_quiet()?;
        let (comm, nothing) = (&self.0.comm, &Span::empty());
        let finished = if comm.size() == 2 && !self.is_mapped() {
            // The one peer's message follows all its accesses, so it proves them done without an answer.
            let other = 1 - comm.rank();
            let sent =
                self.reach([other], Milestone::Local).and(self.reach([comm.rank()], Milestone::Remote));
            comm.sendrecv(
                nothing,
                Dest::Rank(other as i32),
                FENCED,
                nothing,
                Source::Rank(other as i32),
                Tag::Is(FENCED),
            )?;
            sent
        } else {
            self.reach(self.ranks(), Milestone::Remote).and(comm.barrier(Ready::run))
        };
        self.0.epochs.fenced.store(opens, Relaxed);
        finished
    }

    fn ranks_of(&self, group: &Group) -> Result<Vec<u32>> {
        let index = self.group().index();
        let rank_of = |(peer, rank)| match index.rank_of(peer) {
            Some(found) => Ok(found),
            None => bail!(Group, "rank {rank} of group is not a member of the window"),
        };
        group.members().zip(0..).map(rank_of).collect()
    }

    fn tell(&self, ranks: &[u32], tag: i32) -> Result<()> {
        ranks.iter().try_for_each(|&rank| {
            self.0.comm.send(&Span::empty(), Dest::Rank(rank as i32), tag, Mode::Standard)
        })
    }

    fn hear(&self, rank: u32, tag: i32) -> Result<()> {
        self.0.comm.recv(&Span::empty(), Source::Rank(rank as i32), Tag::Is(tag)).map(drop)
    }

    pub fn post(&self, origins: &Group) -> Result<()> {
        let (origins, mut posted) = (self.ranks_of(origins)?, self.0.epochs.posted.lock());
        ensure!(posted.is_none(), RmaSync, "the epoch of an earlier MPI_Win_post is still open");
        self.tell(posted.insert(origins), POSTED)
    }

    /// Returns once every target has posted.
    pub fn start(&self, targets: &Group) -> Result<()> {
        let (targets, epochs) = (self.ranks_of(targets)?, &self.0.epochs);
        epochs.check_no_access()?;
        epochs.fenced.store(false, Relaxed);
        for &rank in &targets {
            self.hear(rank, POSTED)?;
            epochs.set_right(rank, Right::Started);
        }
        *epochs.started.lock() = Some(targets);
        Ok(())
    }

    pub fn complete(&self) -> Result<()> {
        let Some(targets) = self.0.epochs.started.lock().take() else {
            bail!(RmaSync, "no epoch of MPI_Win_start is open");
        };
        targets.iter().for_each(|&rank| self.0.epochs.set_right(rank, Right::None));
        self.reach(targets.iter().copied(), Milestone::Local).and(self.tell(&targets, COMPLETED))
    }

    /// `MPI_Win_wait` if `block`, and otherwise `MPI_Win_test`. Says whether every origin has completed.
    pub fn await_origins(&self, block: bool) -> Result<bool> {
        let mut posted = self.0.epochs.posted.lock();
        let Some(origins) = &mut *posted else { bail!(RmaSync, "no epoch of MPI_Win_post is open") };
        while let Some(&rank) = origins.last() {
            if !block && self.0.comm.probe(Source::Rank(rank as i32), Tag::Is(COMPLETED), false)?.is_none() {
                return Ok(false);
            }
            self.hear(rank, COMPLETED)?;
            origins.pop();
        }
        *posted = None;
        Ok(true)
    }
}
