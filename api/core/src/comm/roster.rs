//! How two groups learn of each other. Their leaders swap rosters, which name processes as every job does. Only if
//! those span several jobs does everyone open a port, and a second swap carries the addresses.

use bytemuck::{Pod, Zeroable};
use tutti_actors::control::{Card, Name, Secret};
use tutti_actors::{ContextId, PeerId};

use crate::{Class, Comm, Error, Result};

/// A process, with the context that it picked for the new communicator.
pub(super) type Member = (PeerId, ContextId);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Entry {
    job: u128,
    rank: u32,
    context: u64,
}

impl Entry {
    fn name(&self) -> Name {
        Name { job: self.job, rank: self.rank }
    }
}

fn garbled() -> Error {
    Error::new(Class::Other, "the other side's roster is garbled: does it run the same Tutti?")
}

impl Comm {
    /// The remote group. `swap` runs on the leader alone, once or twice.
    pub(super) fn swap_rosters(
        &self,
        local: &[Member],
        leader: i32,
        mut swap: impl FnMut(Vec<u8>) -> Result<Vec<u8>>,
    ) -> Result<Vec<Member>> {
        let process = self.runtime().process();
        let entry = |&(peer, context): &Member| {
            let Name { job, rank } = process.name_of(peer);
            Entry { job, rank, context: context.0 }
        };
        let ours: Vec<Entry> = local.iter().map(entry).collect();
        let theirs = self.on_root(leader, || swap(bytemuck::cast_slice(&ours).to_vec()))?;
        let theirs: &[Entry] = bytemuck::try_cast_slice(&theirs)
            .ok()
            .filter(|all: &&[Entry]| !all.is_empty())
            .ok_or_else(garbled)?;
        if ours.iter().chain(theirs).any(|entry| entry.name().job != process.place().job) {
            let cards = self.gather_cards(leader as usize)?;
            self.introduce(&self.on_root(leader, || swap(cards))?)?;
        }
        let member = |entry: &Entry| {
            Ok((process.peer_named(entry.name()).ok_or_else(garbled)?, ContextId(entry.context)))
        };
        theirs.iter().map(member).collect()
    }

    /// A line for each rank, on the leader.
    fn gather_cards(&self, leader: usize) -> Result<Vec<u8>> {
        let mut lists = vec![Vec::new(); self.size() as usize];
        let (card, secret) =
            self.runtime().process().card().map_err(|cause| Error::new(Class::Other, cause))?;
        lists[leader] = format!("{} {card}\n", secret.reveal()).into();
        self.scatter_lists(&lists)
    }

    fn introduce(&self, cards: &[u8]) -> Result<()> {
        for line in String::from_utf8_lossy(cards).lines() {
            let parse =
                |(secret, card): (&str, &str)| Some((card.parse::<Card>().ok()?, Secret::parse(secret)?));
            let (card, secret) = line.split_once(' ').and_then(parse).ok_or_else(garbled)?;
            self.runtime().process().introduce(card, secret);
        }
        Ok(())
    }
}
