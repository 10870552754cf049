//! The receiving half of a connection: messages that take more than one frame, and the credit that we owe.

use actix::Handler;
use slab::Slab;

use super::{Connection, cost};
use crate::frame::{Frame, Terms};
use crate::inline::{Inline, messages};
use crate::key::Envelope;
use crate::requests::RequestId;

#[derive(Default)]
pub(super) struct Receiving {
    owed: usize,
    /// Offers that the peer made for lack of credit: those so far, and those that have been matched.
    over_budget: (u64, u64),
    /// The message whose [`Frame::More`] comes next.
    assembly: Option<Assembly>,
    transfers: Slab<Transfer>,
}

enum Assembly {
    Matched {
        request: RequestId,
        bytes: usize,
        received: usize,
    },
    /// The matcher hears of it once it is whole. No other envelope from this peer can come first.
    Unmatched {
        envelope: Envelope,
        bytes: Vec<u8>,
    },
}

/// An offer that has met its receive.
#[derive(Clone, Copy)]
enum Transfer {
    Reading { request: RequestId, offer: u32, bytes: usize },
    Copying { request: RequestId, received: usize, bytes: usize },
}

impl Receiving {
    pub fn is_active(&self) -> bool {
        self.assembly.is_some() || !self.transfers.is_empty()
    }
}

/// Messages that were sent without asking, at this [`cost`], no longer take our memory.
pub(crate) struct Consumed(pub usize);
/// The first frame of several, with the receive that it has claimed.
pub(crate) struct Begin<'a>(pub Envelope, pub &'a [u8], pub Option<RequestId>);
/// A later frame. Answers with the message if it is now whole and has no receive.
pub(crate) struct Continue<'a>(pub &'a [u8]);
pub(crate) struct AcceptOffer(pub Envelope, pub Terms, pub RequestId);
pub(crate) struct DataArrived<'a>(pub u32, pub &'a [u8]);
pub(crate) struct ReadEnded {
    pub transfer: u32,
    pub succeeded: bool,
}

messages! {
    Consumed => (),
    Begin<'_> => (),
    Continue<'_> => Option<(Envelope, Vec<u8>)>,
    AcceptOffer => (),
    DataArrived<'_> => (),
    ReadEnded => (),
}

impl Handler<Consumed> for Connection {
    type Result = ();

    #[inline(always)]
    fn handle(&mut self, Consumed(cost): Consumed, cx: &mut Inline) {
        self.receiving.owed += cost;
        if self.receiving.owed >= self.limits.share_bytes / 4 {
            self.repay(cx);
        }
    }
}

impl Connection {
    pub fn note_offer(&mut self, terms: &Terms) {
        self.receiving.over_budget.0 += u64::from(terms.is_over_budget());
    }

    /// If the peer may be waiting for credit, a value that changes whenever we take one of its messages.
    pub fn held_back(&self) -> Option<(u64, usize)> {
        let (offered, matched) = self.receiving.over_budget;
        (offered > matched).then_some((matched, self.receiving.owed))
    }

    #[cold]
    fn repay(&mut self, cx: &mut Inline) {
        let bytes = std::mem::take(&mut self.receiving.owed);
        self.say(Frame::Credit { bytes }, cx);
    }
}

impl Handler<Begin<'_>> for Connection {
    type Result = ();

    fn handle(&mut self, Begin(envelope, payload, request): Begin<'_>, cx: &mut Inline) {
        assert!(self.receiving.assembly.is_none() && payload.len() < envelope.bytes, "a message out of turn");
        self.receiving.assembly = Some(match request {
            Some(request) => {
                cx.requests.matched(request, envelope);
                Assembly::Matched { request, bytes: envelope.bytes, received: 0 }
            }
            None => Assembly::Unmatched { envelope, bytes: Vec::with_capacity(envelope.bytes) },
        });
        self.handle(Continue(payload), cx);
    }
}

impl Handler<Continue<'_>> for Connection {
    type Result = Option<(Envelope, Vec<u8>)>;

    fn handle(&mut self, Continue(payload): Continue<'_>, cx: &mut Inline) -> Self::Result {
        let is_whole = match self.receiving.assembly.as_mut().expect("more of a message that has begun") {
            Assembly::Matched { request, bytes, received } => {
                cx.requests.target(*request).fill(*received, payload);
                *received += payload.len();
                received >= bytes
            }
            Assembly::Unmatched { envelope, bytes } => {
                bytes.extend_from_slice(payload);
                bytes.len() >= envelope.bytes
            }
        };
        match self.receiving.assembly.take_if(|_| is_whole)? {
            Assembly::Matched { request, bytes, .. } => {
                cx.requests.finish(request);
                self.handle(Consumed(cost(bytes)), cx);
                None
            }
            Assembly::Unmatched { envelope, bytes } => Some((envelope, bytes)),
        }
    }
}

impl Handler<AcceptOffer> for Connection {
    type Result = ();

    fn handle(&mut self, AcceptOffer(envelope, terms, request): AcceptOffer, cx: &mut Inline) {
        self.receiving.over_budget.1 += u64::from(terms.is_over_budget());
        let (offer, bytes) = (terms.offer, cx.requests.matched(request, envelope));
        let transfer = self.receiving.transfers.insert(Transfer::Reading { request, offer, bytes }) as u32;
        if bytes == 0 || !self.start_read(terms, request, bytes, transfer, cx) {
            self.handle(ReadEnded { transfer, succeeded: bytes == 0 }, cx);
        }
    }
}

impl Connection {
    #[allow(unsafe_code)]
    fn start_read(
        &self,
        terms: Terms,
        request: RequestId,
        bytes: usize,
        transfer: u32,
        cx: &mut Inline,
    ) -> bool {
        let (Some(key), Some(into)) = (terms.remote(), cx.requests.target(request).place(bytes)) else {
            return false;
        };
        // SAFETY: the buffer is lent to the request, which stays pending until the read has ended.
        unsafe { cx.links.network().read(self.peer, key, into, transfer) }
    }
}

impl Handler<ReadEnded> for Connection {
    type Result = ();

    /// A read that failed, or could not start, becomes a copy: the one transition of a transfer.
    fn handle(&mut self, ReadEnded { transfer, succeeded }: ReadEnded, cx: &mut Inline) {
        let state = &mut self.receiving.transfers[transfer as usize];
        let Transfer::Reading { request, offer, bytes } = *state else { panic!("a read ends once") };
        if succeeded {
            self.receiving.transfers.remove(transfer as usize);
            cx.requests.finish(request);
            self.say(Frame::Taken { offer }, cx);
        } else {
            *state = Transfer::Copying { request, received: 0, bytes };
            self.say(Frame::Accept { offer, transfer, bytes }, cx);
        }
    }
}

impl Handler<DataArrived<'_>> for Connection {
    type Result = ();

    fn handle(&mut self, DataArrived(transfer, payload): DataArrived<'_>, cx: &mut Inline) {
        let Transfer::Copying { request, received, bytes } = &mut self.receiving.transfers[transfer as usize]
        else {
            panic!("data that was not asked for");
        };
        cx.requests.target(*request).fill(*received, payload);
        *received += payload.len();
        if received >= bytes {
            cx.requests.finish(*request);
            self.receiving.transfers.remove(transfer as usize);
        }
    }
}
