//! Processes of other jobs. Each gets the next free peer number when it is introduced, and is reached over TCP.

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{Cause, Process};
use crate::PeerId;
use crate::control::{Card, Control, ControlError, Name, Reach, Secret};

#[derive(Default)]
pub(super) struct Guests {
    /// In the order of their peer numbers, which follow the world's.
    names: Vec<Name>,
    peers: FxHashMap<Name, PeerId>,
}

impl Process {
    /// The same on every process of every job.
    pub fn name_of(&self, peer: PeerId) -> Name {
        match peer.0.checked_sub(self.place.size) {
            None => Name { job: self.place.job, rank: peer.0 },
            Some(guest) => self.guests.lock().names[guest as usize],
        }
    }

    /// `None` for a process of another job that has not been introduced.
    pub fn peer_named(&self, name: Name) -> Option<PeerId> {
        if name.job == self.place.job {
            Some(PeerId(name.rank))
        } else {
            self.guests.lock().peers.get(&name).copied()
        }
    }

    /// Must not be called after finalize.
    pub fn with_control<T>(&self, task: impl FnOnce(&mut Control) -> T) -> T {
        task(self.control.lock().as_mut().expect("the rank is running"))
    }

    /// What another job needs to reach this rank. The first call may open a port.
    pub fn card(&self) -> Result<(Card, Secret), ControlError> {
        self.with_control(|control| {
            let (card, network) = control.listen(Reach::Anywhere)?;
            if network.is_some() {
                self.enter().cx.links.network = network;
            }
            Ok((card, control.secret()))
        })
    }

    /// Follows [`Process::card`]. Introducing a process again does nothing.
    pub fn introduce(&self, card: Card, secret: Secret) {
        let mut guests = self.guests.lock();
        if card.name.job == self.place.job || guests.peers.contains_key(&card.name) {
            return;
        }
        let peer = PeerId(self.place.size + guests.names.len() as u32);
        // For good: any communicator that has been derived since may still hold a guest.
        self.lore().ties += usize::from(guests.names.is_empty());
        guests.names.push(card.name);
        guests.peers.insert(card.name, peer);
        self.enter().admit_guest(peer);
        self.with_control(|control| control.introduce(peer, card, secret));
    }

    /// Runs `task` on the control thread, and makes progress until it ends. `awaited` follows "waiting for".
    pub fn errand<T: Send + 'static>(
        &self,
        awaited: &'static str,
        task: impl AsyncFnOnce() -> T + Send + 'static,
    ) -> T {
        let result = Arc::new(Mutex::new(None));
        let (slot, presence) = (result.clone(), self.presence.clone());
        self.lore().ties += 1;
        self.with_control(|control| {
            control.run(async move || {
                let value = task().await;
                *slot.lock() = Some(value);
                presence.wake();
            });
        });
        drop(self.enter().wait_until(Cause::Outside(awaited), |_| result.lock().is_some()));
        self.lore().ties -= 1;
        result.lock().take().expect("it has ended")
    }
}
