//! The sending side of every transport, and the route to each peer.

use tutti_transports::shm::{Local, Outlets};
use tutti_transports::{Network, Payload, PeerId};

use crate::frame::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Shared(Local),
    Network,
}

pub(crate) struct Links {
    pub outlets: Outlets,
    pub network: Option<Box<dyn Network>>,
    /// The peers in our segment, ascending, so that a position here is a [`Local`].
    neighbours: Box<[PeerId]>,
    pub frames_sent: u64,
}

impl Links {
    pub fn new(outlets: Outlets, neighbours: Box<[PeerId]>, network: Option<Box<dyn Network>>) -> Self {
        Self { outlets, network, neighbours, frames_sent: 0 }
    }

    pub fn route(&self, peer: PeerId) -> Route {
        self.neighbours
            .binary_search(&peer)
            .map_or(Route::Network, |local| Route::Shared(Local(local as u32)))
    }

    #[inline(always)]
    pub fn neighbour(&self, local: Local) -> PeerId {
        self.neighbours[local.0 as usize]
    }

    /// Sends one frame and says how much of the payload it took, or `None` if the link is full.
    #[inline(always)]
    pub fn send(&mut self, to: PeerId, route: Route, frame: Frame, payload: &impl Payload) -> Option<usize> {
        let taken = match route {
            Route::Shared(local) => self.outlets.send(local, frame.encode(), payload),
            Route::Network => self.network().send(to, frame.encode(), payload),
        }?;
        self.frames_sent += 1;
        Some(taken)
    }

    #[inline]
    pub fn network(&mut self) -> &mut dyn Network {
        self.network.as_deref_mut().expect("start-up gives a network to a rank with peers on other hosts")
    }
}
