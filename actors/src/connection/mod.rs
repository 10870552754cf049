//! The actor that speaks with one peer.
//!
//! Envelopes leave in the order of their sends and never wait for a receive, so a message that nobody has asked
//! for cannot block one that somebody has. A small message goes without asking while the sender has credit, its
//! share of the memory that the receiver spends on unexpected messages. Any other is offered, and moves once
//! it is matched. A full link is not an error: what does not fit waits here for the next flush.

mod receiving;
mod sending;

use actix::Actor;
use tutti_transports::PeerId;

use self::receiving::Receiving;
pub(crate) use self::receiving::{AcceptOffer, Begin, Consumed, Continue, DataArrived, ReadEnded};
use self::sending::Sending;
pub(crate) use self::sending::{
    Answered, CancelSend, Detach, Flush, Outgoing, SendPacket, SendSmall, StartSend,
};
use crate::frame::Frame;
use crate::inline::Inline;
use crate::links::Route;

/// How much a rank buffers, and for whom.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The largest message that is sent without asking. Below 16 MiB.
    pub eager_bytes: usize,
    /// One sender's share of a receiver's budget. The same on both.
    pub share_bytes: usize,
}

const BUDGET_BYTES: usize = 64 << 20;
const LEAST_SHARE_BYTES: usize = 256 << 10;
/// What holding a message costs beyond its bytes, in the queue and its indexes.
const BOOKKEEPING_BYTES: usize = 256;

impl Limits {
    /// Two jobs of different sizes must still agree on the share.
    pub fn between_jobs() -> Self {
        Self::for_ranks(64)
    }

    pub fn for_ranks(ranks: usize) -> Self {
        let senders = ranks.saturating_sub(1).max(1);
        Self { eager_bytes: 64 << 10, share_bytes: (BUDGET_BYTES / senders).max(LEAST_SHARE_BYTES) }
    }
}

#[inline(always)]
pub(crate) fn cost(message_bytes: usize) -> usize {
    message_bytes + BOOKKEEPING_BYTES
}

pub(crate) struct Connection {
    peer: PeerId,
    route: Route,
    limits: Limits,
    sending: Sending,
    receiving: Receiving,
}

impl Actor for Connection {
    type Context = Inline;
}

impl Connection {
    pub fn new(peer: PeerId, route: Route, limits: Limits) -> Self {
        Self {
            peer,
            route,
            limits,
            sending: Sending::new(limits.share_bytes),
            receiving: Receiving::default(),
        }
    }

    #[inline(always)]
    pub fn route(&self) -> Route {
        self.route
    }

    /// Whether a matched message is still on its way in.
    pub fn is_receiving(&self) -> bool {
        self.receiving.is_active()
    }

    /// Sends that wait only for credit.
    pub fn sends_over_budget(&self) -> usize {
        self.sending.over_budget()
    }

    /// Offers that the peer has not answered.
    pub fn open_offers(&self) -> usize {
        self.sending.open_offers()
    }

    /// Sends a frame that has no payload, after everything queued so far.
    pub fn say(&mut self, frame: Frame, cx: &mut Inline) {
        self.enqueue(Outgoing::Control(frame), cx);
    }
}
