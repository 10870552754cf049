//! The actor that pairs messages with receives.
//!
//! No posted receive accepts any unexpected message: each newcomer is first offered to the other queue. Both
//! queues give the oldest entry that fits, which is MPI's non-overtaking rule, in constant time at any depth.

mod posted;
mod queue;
mod unexpected;

use actix::{Actor, Handler};
use tutti_transports::PeerId;
use tutti_transports::shm::INLINE_BYTES;

use self::posted::Posted;
use self::unexpected::Unexpected;
use crate::frame::Terms;
use crate::inline::{Inline, messages};
use crate::key::{Envelope, Key};
use crate::requests::RequestId;

/// A message that arrived before its receive.
pub struct Arrival {
    pub envelope: Envelope,
    pub(crate) from: PeerId,
    pub(crate) body: Body,
}

pub(crate) enum Body {
    Small([u8; INLINE_BYTES]),
    Large(Box<[u8]>),
    Offered(Terms),
}

impl Body {
    /// The bytes of a message of length `len`, as far as they are here.
    #[inline(always)]
    pub fn bytes(&self, len: usize) -> &[u8] {
        match self {
            Self::Small(bytes) => &bytes[..len],
            Self::Large(bytes) => bytes,
            Self::Offered(_) => &[],
        }
    }

    #[inline]
    pub fn copy_of(bytes: &[u8]) -> Self {
        let mut small = [0; INLINE_BYTES];
        match small.get_mut(..bytes.len()) {
            Some(start) => start.copy_from_slice(bytes),
            None => return Self::Large(bytes.into()),
        }
        Self::Small(small)
    }
}

#[derive(Default)]
pub(crate) struct Matcher {
    posted: Posted,
    unexpected: Unexpected,
}

impl Actor for Matcher {
    type Context = Inline;
}

/// Takes the oldest receive that accepts this envelope.
pub(crate) struct ClaimRecv(pub Key);
/// The short cut for a tiny message whose receive is the oldest and an ordinary one: completes that receive.
/// Says whether it did.
pub(crate) struct DeliverTiny<'a>(pub Envelope, pub &'a [u8]);
/// Keeps a message that no receive accepts.
pub(crate) struct KeepMessage(pub Arrival);
/// Takes the oldest message that this pattern accepts.
pub(crate) struct ClaimMessage(pub Key);
/// The same if that message is all here, and `Err` if it is only offered.
pub(crate) struct ClaimWhole(pub Key);
/// Keeps a receive that accepts no message.
pub(crate) struct PostRecv(pub Key, pub RequestId);
pub(crate) struct Probe(pub Key);
/// Says whether the receive was still unmatched.
pub(crate) struct CancelRecv(pub RequestId);
/// Says whether the offer was still unmatched.
pub(crate) struct WithdrawOffer(pub PeerId, pub u32);

messages! {
    ClaimRecv => Option<RequestId>,
    DeliverTiny<'_> => bool,
    KeepMessage => (),
    ClaimMessage => Option<Arrival>,
    ClaimWhole => Result<Option<Arrival>, ()>,
    PostRecv => (),
    Probe => Option<Envelope>,
    CancelRecv => bool,
    WithdrawOffer => bool,
}

impl Handler<ClaimRecv> for Matcher {
    type Result = Option<RequestId>;

    #[inline(always)]
    fn handle(&mut self, ClaimRecv(envelope): ClaimRecv, _: &mut Inline) -> Self::Result {
        self.posted.claim(envelope)
    }
}

impl Handler<DeliverTiny<'_>> for Matcher {
    type Result = bool;

    #[inline(always)]
    fn handle(&mut self, DeliverTiny(envelope, bytes): DeliverTiny<'_>, cx: &mut Inline) -> bool {
        let claimed = self.posted.claim_first_if(
            envelope.key,
            #[inline(always)]
            |request| cx.requests.deliver_simply(request, envelope, bytes),
        );
        claimed.is_some()
    }
}

impl Handler<KeepMessage> for Matcher {
    type Result = ();

    #[inline]
    fn handle(&mut self, KeepMessage(arrival): KeepMessage, _: &mut Inline) {
        self.unexpected.push(arrival);
    }
}

impl Handler<ClaimMessage> for Matcher {
    type Result = Option<Arrival>;

    #[inline]
    fn handle(&mut self, ClaimMessage(pattern): ClaimMessage, _: &mut Inline) -> Self::Result {
        self.unexpected.find(pattern).map(|found| self.unexpected.remove(found))
    }
}

impl Handler<ClaimWhole> for Matcher {
    type Result = Result<Option<Arrival>, ()>;

    #[inline(always)]
    fn handle(&mut self, ClaimWhole(pattern): ClaimWhole, _: &mut Inline) -> Self::Result {
        let Some(found) = self.unexpected.find(pattern) else { return Ok(None) };
        match self.unexpected.get(found).body {
            Body::Offered(_) => Err(()),
            _ => Ok(Some(self.unexpected.remove(found))),
        }
    }
}

impl Handler<PostRecv> for Matcher {
    type Result = ();

    #[inline(always)]
    fn handle(&mut self, PostRecv(pattern, request): PostRecv, _: &mut Inline) {
        self.posted.push(pattern, request);
    }
}

impl Handler<Probe> for Matcher {
    type Result = Option<Envelope>;

    #[inline]
    fn handle(&mut self, Probe(pattern): Probe, _: &mut Inline) -> Self::Result {
        self.unexpected.find(pattern).map(|found| self.unexpected.get(found).envelope)
    }
}

impl Handler<CancelRecv> for Matcher {
    type Result = bool;

    fn handle(&mut self, CancelRecv(request): CancelRecv, cx: &mut Inline) -> bool {
        self.posted.remove(cx.requests.outcome(request).envelope.key, request)
    }
}

impl Handler<WithdrawOffer> for Matcher {
    type Result = bool;

    fn handle(&mut self, WithdrawOffer(from, offer): WithdrawOffer, _: &mut Inline) -> bool {
        let is_it = |arrival: &Arrival| {
            arrival.from == from && matches!(arrival.body, Body::Offered(terms) if terms.offer == offer)
        };
        let found = self.unexpected.iter().find(|(_, arrival)| is_it(arrival)).map(|(found, _)| found);
        found.map(|found| self.unexpected.remove(found)).is_some()
    }
}

impl Matcher {
    #[inline(always)]
    pub fn has_receives(&self) -> bool {
        !self.posted.is_empty()
    }

    #[inline(always)]
    pub fn messages_held(&self) -> usize {
        self.unexpected.len()
    }

    #[inline(always)]
    pub fn can_simply_post(&self) -> bool {
        self.messages_held() == 0 && self.posted.has_room()
    }

    pub fn surely_lacks(&self, envelope: Key) -> bool {
        self.posted.surely_lacks(envelope)
    }

    /// The unexpected messages, oldest first.
    pub fn messages(&self) -> impl Iterator<Item = &Arrival> {
        self.unexpected.iter().map(|(_, arrival)| arrival)
    }
}

#[cfg(test)]
mod tests;
