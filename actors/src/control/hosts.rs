//! Finding out which ranks share a host, so that all ranks agree.
//!
//! The launcher's word is only presumed. The lowest rank of each presumed host offers its memory, and a rank that
//! cannot fetch it is a stray. Strays are rare, and only they make the job pay for more than two fences: each offers
//! memory of its own, and joins the lowest stray that it can reach.

use std::os::fd::{AsFd, OwnedFd};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use rustix::event::PollFlags;

use super::memory::{Offer, fetch};
use super::pmi::{Pmi, await_ready};
use super::{ControlError, Job, Result, Secret};

/// For each rank, the lowest rank on its host.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Hosts(Vec<u32>);

impl Hosts {
    /// Ranks with equal labels share a host.
    pub fn from_labels(labels: &[u32]) -> Self {
        let mut lowest = FxHashMap::default();
        Self(labels.iter().zip(0..).map(|(label, rank)| *lowest.entry(label).or_insert(rank)).collect())
    }

    pub fn apart(size: u32) -> Self {
        Self((0..size).collect())
    }

    fn is_alone(&self, rank: u32) -> bool {
        self.0.iter().filter(|&&leader| leader == self.0[rank as usize]).count() == 1
    }

    /// For each rank, the number of its host in order of first appearance.
    pub fn numbered(&self) -> Arc<[u32]> {
        let mut numbers = FxHashMap::default();
        let number = |leader| {
            let next = numbers.len() as u32;
            *numbers.entry(leader).or_insert(next)
        };
        self.0.iter().map(number).collect()
    }
}

/// One rank's part in the search.
pub(super) struct Meeting {
    rank: u32,
    /// Keeps these keys apart from those of an earlier session.
    entry: u32,
    hosts: Hosts,
    offer: Option<Offer>,
}

impl Meeting {
    /// The part that comes before the job's first fence.
    pub fn open(pmi: &mut dyn Pmi, rank: u32, entry: u32, presumed: Hosts) -> Result<Self> {
        let mut meeting = Self { rank, entry, hosts: presumed, offer: None };
        if meeting.hosts.0[rank as usize] == rank && !meeting.hosts.is_alone(rank) {
            meeting.make_offer(pmi, &meeting.offer_key(rank))?;
        }
        Ok(meeting)
    }

    /// The rest. It returns the true hosts, and the memory of ours unless we are alone on it.
    ///
    /// Once the job is known to have several hosts it calls `reach_out`, with a fence still to come.
    pub fn hold(
        mut self,
        pmi: &mut dyn Pmi,
        job: &Job,
        mut reach_out: impl FnMut(&mut dyn Pmi) -> Result<()>,
    ) -> Result<(Hosts, Option<OwnedFd>)> {
        let is_presumed_one = self.hosts.0.iter().all(|&leader| leader == 0);
        if !is_presumed_one {
            reach_out(pmi)?;
        }
        let leader = self.hosts.0[self.rank as usize];
        let mut fetched = None;
        if leader != self.rank {
            let name = pmi.require(leader, &self.offer_key(leader))?;
            fetched = fetch(&name, &job.secret, pmi)?;
            if fetched.is_none() {
                tracing::info!(leader, "cannot reach the lowest rank of this machine");
                self.make_offer(pmi, &job_key(job.id, "stray", self.rank))?;
                pmi.put(&job_key(job.id, "strays", 0), "some")?;
            }
        }
        self.fence(pmi, Some(&job.secret))?;
        if pmi.get(None, &job_key(job.id, "strays", 0))?.is_some() {
            if is_presumed_one {
                reach_out(pmi)?;
            }
            fetched = self.settle_strays(pmi, job)?.or(fetched);
        }
        let memory = fetched.or(self.offer.map(Offer::into_memory));
        let memory = memory.filter(|_| !self.hosts.is_alone(self.rank));
        Ok((self.hosts, memory))
    }

    fn settle_strays(&mut self, pmi: &mut dyn Pmi, job: &Job) -> Result<Option<OwnedFd>> {
        let mut strays = Vec::new();
        for rank in 0..job.size {
            strays.extend(pmi.get(Some(rank), &job_key(job.id, "stray", rank))?.map(|name| (rank, name)));
        }
        let mut fetched = None;
        if let Some(position) = strays.iter().position(|(rank, _)| *rank == self.rank) {
            let mut leader = self.rank;
            for (rank, name) in &strays[..position] {
                fetched = fetch(name, &job.secret, pmi)?;
                if fetched.is_some() {
                    leader = *rank;
                    break;
                }
            }
            pmi.put(&job_key(job.id, "leader", self.rank), &leader.to_string())?;
        }
        self.fence(pmi, Some(&job.secret))?;
        for (rank, _) in strays {
            let leader = pmi.require(rank, &job_key(job.id, "leader", rank))?;
            self.hosts.0[rank as usize] = leader
                .parse()
                .map_err(|_| ControlError(format!("rank {rank} names `{leader}` as a rank")))?;
        }
        Ok(fetched)
    }

    fn offer_key(&self, leader: u32) -> String {
        format!("tutti{}-memory-{leader}", self.entry)
    }

    fn make_offer(&mut self, pmi: &mut dyn Pmi, key: &str) -> Result<()> {
        pmi.put(key, self.offer.insert(Offer::new()?).name())
    }

    /// Waits for all ranks. Given the secret, it hands out our memory meanwhile.
    pub fn fence(&mut self, pmi: &mut dyn Pmi, secret: Option<&Secret>) -> Result<()> {
        pmi.enter_fence()?;
        loop {
            match self.offer.as_ref().zip(secret) {
                Some((offer, secret)) => {
                    await_ready(&[pmi.news(), offer.as_fd()], PollFlags::IN);
                    offer.serve(secret)?;
                }
                None => await_ready(&[pmi.news()], PollFlags::IN),
            }
            if pmi.fence_passed()? {
                return Ok(());
            }
        }
    }
}

/// A key that no earlier program of the same launch can have used.
pub(super) fn job_key(job: u128, what: &str, rank: u32) -> String {
    format!("tutti-{:x}-{what}-{rank}", job as u64)
}
