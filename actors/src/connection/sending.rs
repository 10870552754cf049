//! The sending half of a connection. A send's [`Cargo`] is in one place at a time: the backlog, the offers or
//! the streams. Whoever takes it out for the last time completes its request.

use std::collections::VecDeque;

use actix::Handler;
use slab::Slab;
use tutti_transports::RemoteKey;
use tutti_transports::shm::INLINE_BYTES;

use super::{Connection, cost};
use crate::frame::{Frame, Terms};
use crate::inline::{Inline, messages};
use crate::key::{Envelope, Key};
use crate::links::Route;
use crate::requests::{Notify, RequestId, Role};
use crate::span::{Span, Storage, View};

/// Frames of accepted offers in one flush, so that both directions of an exchange take turns.
const FRAMES_PER_FLUSH: usize = 4;

pub(super) struct Sending {
    credit: usize,
    /// Our share, with every raise so far.
    allowance: usize,
    backlog: VecDeque<Outgoing>,
    offers: Slab<Offer>,
    /// Offers that wait only for credit, oldest first.
    over_budget: VecDeque<u32>,
    streams: VecDeque<Stream>,
    /// Whether the context lists this connection as congested.
    listed: bool,
    /// Nothing has left the backlog since a send was last detached.
    stuck: bool,
}

pub(crate) enum Outgoing {
    Control(Frame),
    Offer(Frame, Terms),
    /// The frame is the first, or [`Frame::More`] once that has gone.
    Message(Frame, Cargo),
}

/// The bytes of a send that have yet to go.
pub(crate) struct Cargo {
    span: Span,
    holder: Holder,
}

enum Holder {
    Program(RequestId),
    /// The send has completed, into our heap.
    Heap {
        _bytes: Storage,
        refund: usize,
    },
}

struct Offer {
    cargo: Cargo,
    exposed: Option<RemoteKey>,
}

struct Stream {
    transfer: u32,
    cargo: Cargo,
}

impl Sending {
    pub fn new(share_bytes: usize) -> Self {
        Self {
            credit: share_bytes,
            allowance: share_bytes,
            backlog: VecDeque::new(),
            offers: Slab::new(),
            over_budget: VecDeque::new(),
            streams: VecDeque::new(),
            listed: false,
            stuck: false,
        }
    }

    pub fn over_budget(&self) -> usize {
        self.over_budget.len()
    }

    pub fn open_offers(&self) -> usize {
        self.offers.len()
    }
}

impl Cargo {
    fn is_of(&self, request: RequestId) -> bool {
        matches!(self.holder, Holder::Program(holder) if holder == request)
    }

    /// Completes the send now, by keeping a copy.
    fn detach(&mut self, refund: usize, cx: &mut Inline) {
        if let Holder::Program(request) = self.holder {
            self.holder = Holder::Heap { _bytes: Storage::take_over(&mut self.span), refund };
            cx.requests.finish(request);
        }
    }
}

/// Answers with a request unless the send is already complete.
pub(crate) struct StartSend<'a> {
    pub key: Key,
    pub label: u32,
    pub span: &'a Span,
    pub synchronous: bool,
    /// The key of the request: our own context, the destination and the tag.
    pub describe: Key,
    pub notify: Notify,
}

/// The short cut for a standard send that fits in one cell of a ring. Says whether it has gone.
pub(crate) struct SendSmall<'a>(pub Key, pub u32, pub View<'a>);
/// A window's packet. It takes no credit, since windows bound their own traffic, and what does not fit is copied.
pub(crate) struct SendPacket<'a>(pub Envelope, pub &'a Span);
/// Sends what now fits, and says whether that was anything.
pub(crate) struct Flush;
/// Completes a small send that waits for room, by copying it. If `only_if_stuck`, not while the link moves.
pub(crate) struct Detach {
    pub request: RequestId,
    pub only_if_stuck: bool,
}
pub(crate) struct CancelSend(pub RequestId);
/// The peer's word on our sends.
pub(crate) struct Answered(pub Frame);

messages! {
    StartSend<'_> => Option<RequestId>,
    SendSmall<'_> => bool,
    SendPacket<'_> => (),
    Flush => bool,
    Detach => (),
    CancelSend => (),
    Answered => (),
}

impl Handler<SendSmall<'_>> for Connection {
    type Result = bool;

    #[inline(always)]
    fn handle(&mut self, SendSmall(key, label, view): SendSmall<'_>, cx: &mut Inline) -> bool {
        let (bytes, Route::Shared(local)) = (view.len(), self.route) else { return false };
        if bytes > INLINE_BYTES || cost(bytes) > self.sending.credit || !self.sending.backlog.is_empty() {
            return false;
        }
        let head = Frame::Message(Envelope { key, label, bytes }).encode();
        if !cx.links.outlets.send_inline(
            local,
            head,
            bytes,
            #[inline(always)]
            |out| view.read(0, out),
        ) {
            return false;
        }
        self.sending.credit -= cost(bytes);
        cx.links.frames_sent += 1;
        true
    }
}

impl Handler<StartSend<'_>> for Connection {
    type Result = Option<RequestId>;

    #[inline(never)]
    fn handle(&mut self, send: StartSend<'_>, cx: &mut Inline) -> Option<RequestId> {
        let bytes = send.span.len();
        if send.synchronous || bytes > self.limits.eager_bytes || cost(bytes) > self.sending.credit {
            return Some(self.offer(send, cx));
        }
        self.sending.credit -= cost(bytes);
        let frame = Frame::Message(Envelope { key: send.key, label: send.label, bytes });
        let taken = match self.sending.backlog.is_empty() {
            true => cx.links.send(self.peer, self.route, frame, send.span),
            false => None,
        };
        if taken == Some(bytes) { None } else { self.send_rest(send, taken, cx) }
    }
}

impl Connection {
    #[inline(never)]
    fn send_rest(&mut self, send: StartSend<'_>, taken: Option<usize>, cx: &mut Inline) -> Option<RequestId> {
        let envelope = Envelope { key: send.key, label: send.label, bytes: send.span.len() };
        let mut frame = if taken.is_some() { Frame::More } else { Frame::Message(envelope) };
        let mut span = send.span.after(taken.unwrap_or(0));
        self.flush_backlog(cx);
        if self.sending.backlog.is_empty() && self.send_message(&mut frame, &mut span, cx) {
            return None;
        }
        let request = cx.requests.open(Role::Send(self.peer), send.describe, send.notify);
        self.sending
            .backlog
            .push_back(Outgoing::Message(frame, Cargo { span, holder: Holder::Program(request) }));
        self.congest(cx);
        Some(request)
    }

    #[inline(never)]
    fn offer(&mut self, send: StartSend<'_>, cx: &mut Inline) -> RequestId {
        let request = cx.requests.open(Role::Send(self.peer), send.describe, send.notify);
        let is_small = send.span.len() <= self.limits.eager_bytes;
        let over_budget = is_small && !send.synchronous;
        let exposed = match (self.route, send.span.as_dense()) {
            (Route::Network, Some(bytes)) if !is_small => cx.links.network().expose(self.peer, bytes),
            _ => None,
        };
        let cargo = Cargo { span: send.span.clone(), holder: Holder::Program(request) };
        let offer = self.sending.offers.insert(Offer { cargo, exposed }) as u32;
        if over_budget {
            self.sending.over_budget.push_back(offer);
        }
        let terms = Terms::new(send.span.len(), offer, exposed, over_budget);
        self.enqueue(Outgoing::Offer(Frame::Offer { key: send.key, label: send.label }, terms), cx);
        request
    }

    pub(super) fn enqueue(&mut self, mut outgoing: Outgoing, cx: &mut Inline) {
        if !self.sending.backlog.is_empty() || !self.try_send(&mut outgoing, cx) {
            self.sending.backlog.push_back(outgoing);
            self.congest(cx);
        }
    }

    fn congest(&mut self, cx: &mut Inline) {
        if !std::mem::replace(&mut self.sending.listed, true) {
            cx.congested.push(self.peer);
        }
    }

    /// Says whether all of it has gone.
    fn try_send(&self, outgoing: &mut Outgoing, cx: &mut Inline) -> bool {
        match outgoing {
            Outgoing::Control(frame) => cx.links.send(self.peer, self.route, *frame, &&[][..]).is_some(),
            Outgoing::Offer(frame, terms) => {
                cx.links.send(self.peer, self.route, *frame, &bytemuck::bytes_of(terms)).is_some()
            }
            Outgoing::Message(frame, cargo) => self.send_message(frame, &mut cargo.span, cx),
        }
    }

    fn send_message(&self, frame: &mut Frame, span: &mut Span, cx: &mut Inline) -> bool {
        while let Some(taken) = cx.links.send(self.peer, self.route, *frame, span) {
            if taken == span.len() {
                return true;
            }
            (*frame, *span) = (Frame::More, span.after(taken));
        }
        false
    }

    fn flush_backlog(&mut self, cx: &mut Inline) {
        while let Some(mut outgoing) = self.sending.backlog.pop_front() {
            if !self.try_send(&mut outgoing, cx) {
                return self.sending.backlog.push_front(outgoing);
            }
            self.sending.stuck = false;
            if let Outgoing::Message(_, cargo) = outgoing {
                self.unload(cargo, cx);
            }
        }
    }

    fn set_two_way(&self, is_two_way: bool, cx: &mut Inline) {
        if let Route::Shared(local) = self.route {
            cx.links.outlets.set_two_way(local, is_two_way);
        }
    }

    fn flush_streams(&mut self, cx: &mut Inline) {
        // In an exchange, the block that we read next is the best one to fill next.
        let is_exchange = self.is_receiving()
            && matches!(self.route, Route::Shared(_))
            && cx.links.outlets.has_large_frames();
        for _ in 0..if is_exchange { 1 } else { FRAMES_PER_FLUSH } {
            let Some(Stream { transfer, cargo }) = self.sending.streams.front_mut() else { return };
            let frame = Frame::Data { transfer: *transfer };
            let Some(taken) = cx.links.send(self.peer, self.route, frame, &cargo.span) else { return };
            cargo.span = cargo.span.after(taken);
            if let Some(stream) = self.sending.streams.pop_front_if(|stream| stream.cargo.span.is_empty()) {
                self.unload(stream.cargo, cx);
            }
        }
    }

    fn unload(&mut self, cargo: Cargo, cx: &mut Inline) {
        match cargo.holder {
            Holder::Program(request) => cx.requests.finish(request),
            Holder::Heap { refund, .. } => self.add_credit(refund, cx),
        }
    }

    fn close_offer(&mut self, offer: u32, cx: &mut Inline) -> Cargo {
        let Offer { cargo, exposed } = self.sending.offers.remove(offer as usize);
        if let Some(key) = exposed {
            cx.links.network().conceal(key);
        }
        if cargo.span.len() <= self.limits.eager_bytes && matches!(cargo.holder, Holder::Program(_)) {
            // From both ends at once, since receivers mostly go forwards or backwards.
            let waiting = &mut self.sending.over_budget;
            let ends = (0..waiting.len().div_ceil(2)).flat_map(|near| [near, waiting.len() - 1 - near]);
            if let Some(position) = ends.into_iter().find(|&position| waiting[position] == offer) {
                waiting.remove(position);
            }
        }
        cargo
    }

    /// Sends that waited for credit complete into our heap, and pay until the receiver takes them.
    fn add_credit(&mut self, bytes: usize, cx: &mut Inline) {
        let Sending { credit, offers, over_budget, .. } = &mut self.sending;
        *credit += bytes;
        while let Some(&offer) = over_budget.front() {
            let cargo = &mut offers[offer as usize].cargo;
            let cost = cost(cargo.span.len());
            let Some(left) = credit.checked_sub(cost) else { return };
            *credit = left;
            cargo.detach(cost, cx);
            over_budget.pop_front();
        }
    }
}

impl Handler<SendPacket<'_>> for Connection {
    type Result = ();

    #[inline]
    fn handle(&mut self, SendPacket(envelope, payload): SendPacket<'_>, cx: &mut Inline) {
        let (mut frame, mut span) = (Frame::Message(envelope), payload.clone());
        if !self.sending.backlog.is_empty() {
            self.flush_backlog(cx);
        }
        if !self.sending.backlog.is_empty() || !self.send_message(&mut frame, &mut span, cx) {
            let holder = Holder::Heap { _bytes: Storage::take_over(&mut span), refund: 0 };
            self.sending.backlog.push_back(Outgoing::Message(frame, Cargo { span, holder }));
            self.congest(cx);
        }
    }
}

impl Handler<Flush> for Connection {
    type Result = bool;

    /// The router has taken this connection off the congested list.
    fn handle(&mut self, _: Flush, cx: &mut Inline) -> bool {
        let before = cx.links.frames_sent;
        self.flush_backlog(cx);
        if self.sending.backlog.is_empty() {
            self.set_two_way(self.is_receiving(), cx);
            self.flush_streams(cx);
            self.set_two_way(false, cx);
        }
        self.sending.listed = false;
        if !self.sending.backlog.is_empty() || !self.sending.streams.is_empty() {
            self.congest(cx);
        }
        cx.links.frames_sent != before
    }
}

impl Handler<Detach> for Connection {
    type Result = ();

    fn handle(&mut self, Detach { request, only_if_stuck }: Detach, cx: &mut Inline) {
        if only_if_stuck && !self.sending.stuck {
            return;
        }
        let mut cargoes = self.sending.backlog.iter_mut().rev().filter_map(|outgoing| match outgoing {
            Outgoing::Message(_, cargo) => Some(cargo),
            _ => None,
        });
        // Only the newest can be a blocked caller's, unless other threads send too.
        if let Some(cargo) = cargoes.find(|cargo| cargo.is_of(request)) {
            cargo.detach(0, cx);
            self.sending.stuck = true;
        }
    }
}

impl Handler<CancelSend> for Connection {
    type Result = ();

    fn handle(&mut self, CancelSend(request): CancelSend, cx: &mut Inline) {
        let offer = self.sending.offers.iter().find(|(_, offer)| offer.cargo.is_of(request));
        match offer.map(|(offer, _)| offer as u32) {
            Some(offer) => {
                // It must not complete into the heap while the answer is on its way.
                self.sending.over_budget.retain(|&waiting| waiting != offer);
                self.say(Frame::Withdraw { offer }, cx);
            }
            // A message that is paid for will go. The standard asks only that waiting for it is local.
            None => self.handle(Detach { request, only_if_stuck: false }, cx),
        }
    }
}

impl Handler<Answered> for Connection {
    type Result = ();

    fn handle(&mut self, Answered(frame): Answered, cx: &mut Inline) {
        match frame {
            Frame::Accept { offer, transfer, bytes } => {
                let mut cargo = self.close_offer(offer, cx);
                cargo.span = cargo.span.slice(0, bytes);
                self.sending.streams.push_back(Stream { transfer, cargo });
                self.congest(cx);
            }
            Frame::Taken { offer } => {
                let cargo = self.close_offer(offer, cx);
                self.unload(cargo, cx);
            }
            Frame::Withdrawn { offer } => match self.close_offer(offer, cx).holder {
                Holder::Program(request) => cx.requests.finish_cancelled(request),
                Holder::Heap { .. } => unreachable!("only a send that is pending is withdrawn"),
            },
            Frame::Credit { bytes } => self.add_credit(bytes, cx),
            Frame::Raise if self.sending.over_budget.is_empty() => {}
            Frame::Raise => {
                let allowance = self.sending.allowance;
                self.sending.allowance *= 2;
                self.add_credit(allowance, cx);
            }
            _ => unreachable!("the router passes on only answers"),
        }
    }
}
