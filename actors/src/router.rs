//! Who tells whom what among the matcher, the windows and the connections.

use actix::Actor;
use tutti_transports::shm::{Inlets, Reader};
use tutti_transports::{Head, PeerId};

use crate::connection::{
    AcceptOffer, Answered, Begin, CancelSend, Connection, Consumed, Continue, DataArrived, Flush, Limits,
    cost,
};
use crate::frame::{Frame, Terms};
use crate::inline::{Inline, tell};
use crate::key::{Envelope, Key};
use crate::links::Route;
use crate::matcher::{
    Arrival, Body, CancelRecv, ClaimMessage, ClaimRecv, ClaimWhole, DeliverTiny, KeepMessage, Matcher,
    PostRecv, WithdrawOffer,
};
use crate::progress::linger;
use crate::recording;
use crate::requests::{Notify, Outcome, RequestId, Role};
use crate::target::Target;
use crate::window::Windows;

pub(crate) struct Router {
    pub matcher: Matcher,
    pub windows: Windows,
    /// By peer. Each is started when it is first needed.
    connections: Vec<Option<Box<Connection>>>,
    limits: Limits,
    /// `None` once this rank posts no more receives. Until then, the peers that have said that they are leaving.
    leaving: Option<Vec<PeerId>>,
    pub frames_received: u64,
}

impl Router {
    pub fn new(limits: Limits) -> Self {
        Self {
            matcher: Matcher::default(),
            windows: Windows::default(),
            connections: Vec::new(),
            limits,
            leaving: Some(Vec::new()),
            frames_received: 0,
        }
    }

    #[inline]
    pub fn limits(&self) -> Limits {
        self.limits
    }

    #[inline(always)]
    pub fn connection(&mut self, peer: PeerId, cx: &mut Inline) -> &mut Connection {
        if !matches!(self.connections.get(peer.0 as usize), Some(Some(_))) {
            self.connect(peer, self.limits, cx);
        }
        self.connections[peer.0 as usize].as_mut().expect("it was just started")
    }

    #[inline(always)]
    pub fn started(&mut self, peer: PeerId) -> Option<&mut Connection> {
        self.connections.get_mut(peer.0 as usize)?.as_deref_mut()
    }

    #[cold]
    pub fn connect(&mut self, peer: PeerId, limits: Limits, cx: &mut Inline) {
        let index = peer.0 as usize;
        if index >= self.connections.len() {
            self.connections.resize_with(index + 1, || None);
        }
        tracing::debug!(peer = peer.0, route = ?cx.links.route(peer), "connection started");
        self.connections[index]
            .insert(Box::new(Connection::new(peer, cx.links.route(peer), limits)))
            .started(cx);
    }

    pub fn connections(&self) -> impl Iterator<Item = (PeerId, &Connection)> {
        let indexed = self.connections.iter().enumerate();
        indexed.filter_map(|(peer, connection)| Some((PeerId(peer as u32), connection.as_deref()?)))
    }

    pub fn stop(&mut self, cx: &mut Inline) {
        self.connections.drain(..).flatten().for_each(|mut connection| connection.stopped(cx));
        self.windows = Windows::default();
        std::mem::take(&mut self.matcher).stopped(cx);
    }

    /// Returns the cost of a message that is now consumed, for the caller to add up and pass to
    /// [`Router::consumed`].
    #[inline(always)]
    #[must_use]
    pub fn arrived(&mut self, from: PeerId, head: &Head, payload: &[u8], cx: &mut Inline) -> usize {
        self.frames_received += 1;
        let Some(envelope) = Frame::whole_message(head, payload) else {
            self.other_arrived(from, head, payload, cx);
            return 0;
        };
        let Some(request) = tell(&mut self.matcher, ClaimRecv(envelope.key), cx) else {
            self.unclaimed(from, envelope.key, envelope.label, payload, cx);
            return 0;
        };
        cx.requests.deliver(request, envelope, payload);
        recording::matched(from, envelope);
        cost(payload.len())
    }

    /// Delivers the run of tiny messages at the head of a ring that meet their receives in order, and returns
    /// their cost. It calls nothing else, so its loop stays in registers (`stream:8`).
    #[inline(never)]
    pub fn deliver_run(&mut self, reader: &mut Reader<'_>, cx: &mut Inline) -> usize {
        if recording::is_on() {
            return 0;
        }
        let (mut frames, mut bytes) = (0, 0);
        reader.take_tiny_while(
            #[inline(always)]
            |frame| {
                let Some(envelope) = Frame::whole_message(frame.head, frame.payload) else { return false };
                let is_delivered = tell(&mut self.matcher, DeliverTiny(envelope, frame.payload), cx);
                if is_delivered {
                    (frames, bytes) = (frames + 1, bytes + cost(envelope.bytes));
                }
                is_delivered
            },
        );
        self.frames_received += frames;
        bytes
    }

    /// Whether the frame begins a message of a collective step that has surely not been reached.
    #[inline(never)]
    pub fn is_early(&self, head: &Head) -> bool {
        matches!(Frame::decode(*head), Some(Frame::Message(Envelope { key, .. })) if key.is_collective() && self.matcher.surely_lacks(key))
    }

    #[inline(always)]
    pub fn consumed(&mut self, from: PeerId, cost: usize, cx: &mut Inline) {
        tell(self.connection(from, cx), Consumed(cost), cx);
    }

    #[inline(never)]
    fn unclaimed(&mut self, from: PeerId, key: Key, label: u32, bytes: &[u8], cx: &mut Inline) {
        let envelope = Envelope { key, label, bytes: bytes.len() };
        if key.is_packet() {
            return self.packet_arrived(from, envelope, bytes, cx);
        }
        tell(&mut self.matcher, KeepMessage(Arrival { envelope, from, body: Body::copy_of(bytes) }), cx);
    }

    #[inline(never)]
    fn other_arrived(&mut self, from: PeerId, head: &Head, payload: &[u8], cx: &mut Inline) {
        let frame = Frame::decode(*head).expect("a frame of a known kind");
        tracing::trace!(from = from.0, ?frame, bytes = payload.len(), "arrived");
        match frame {
            Frame::Message(envelope) => {
                let request = tell(&mut self.matcher, ClaimRecv(envelope.key), cx);
                if request.is_some() {
                    recording::matched(from, envelope);
                }
                tell(self.connection(from, cx), Begin(envelope, payload, request), cx);
            }
            Frame::More => match tell(self.connection(from, cx), Continue(payload), cx) {
                Some((envelope, bytes)) if envelope.key.is_packet() => {
                    self.packet_arrived(from, envelope, &bytes, cx)
                }
                Some((envelope, bytes)) => {
                    self.place(Arrival { envelope, from, body: Body::Large(bytes.into()) }, cx)
                }
                None => {}
            },
            Frame::Offer { key, label } => {
                let terms: Terms = bytemuck::pod_read_unaligned(payload);
                let envelope = Envelope { key, label, bytes: terms.bytes as usize };
                self.connection(from, cx).note_offer(&terms);
                self.place(Arrival { envelope, from, body: Body::Offered(terms) }, cx);
            }
            Frame::Data { transfer } => tell(self.connection(from, cx), DataArrived(transfer, payload), cx),
            Frame::Withdraw { offer } => {
                if tell(&mut self.matcher, WithdrawOffer(from, offer), cx) {
                    self.connection(from, cx).say(Frame::Withdrawn { offer }, cx);
                }
            }
            Frame::Leaving => match &mut self.leaving {
                Some(peers) => peers.push(from),
                None => self.decline_offers(from, cx),
            },
            Frame::Accept { .. }
            | Frame::Taken { .. }
            | Frame::Withdrawn { .. }
            | Frame::Credit { .. }
            | Frame::Raise => tell(self.connection(from, cx), Answered(frame), cx),
        }
    }

    fn place(&mut self, arrival: Arrival, cx: &mut Inline) {
        match tell(&mut self.matcher, ClaimRecv(arrival.envelope.key), cx) {
            Some(request) => self.join(arrival, request, cx),
            None => tell(&mut self.matcher, KeepMessage(arrival), cx),
        }
    }

    /// Gives a message that was kept to the receive that has matched it.
    pub fn join(&mut self, Arrival { envelope, from, body }: Arrival, request: RequestId, cx: &mut Inline) {
        recording::matched(from, envelope);
        if let Body::Offered(terms) = body {
            return tell(self.connection(from, cx), AcceptOffer(envelope, terms, request), cx);
        }
        cx.requests.deliver(request, envelope, body.bytes(envelope.bytes));
        self.consumed(from, cost(envelope.bytes), cx);
    }

    #[inline(always)]
    pub fn receive(
        &mut self,
        from: Option<PeerId>,
        pattern: Key,
        target: Target<'_>,
        notify: Notify,
        cx: &mut Inline,
    ) -> RequestId {
        let is_first = self.matcher.messages_held() == 0;
        let request = cx.requests.open_receive(from, pattern, notify, target);
        if is_first || !self.receive_kept(pattern, request, cx) {
            tell(&mut self.matcher, PostRecv(pattern, request), cx);
        }
        request
    }

    #[inline(never)]
    fn receive_kept(&mut self, pattern: Key, request: RequestId, cx: &mut Inline) -> bool {
        let arrival = tell(&mut self.matcher, ClaimMessage(pattern), cx);
        arrival.map(|arrival| self.join(arrival, request, cx)).is_some()
    }

    /// Receives a kept message that is all here, with no request. `Err` if the message is only offered.
    #[inline(never)]
    pub fn take_kept(
        &mut self,
        pattern: Key,
        target: &Target<'_>,
        cx: &mut Inline,
    ) -> Result<Option<Outcome>, ()> {
        let Some(Arrival { envelope, from, body }) = tell(&mut self.matcher, ClaimWhole(pattern), cx)? else {
            return Ok(None);
        };
        recording::matched(from, envelope);
        target.fill(0, body.bytes(envelope.bytes));
        self.consumed(from, cost(envelope.bytes), cx);
        Ok(Some(target.outcome(envelope)))
    }

    /// Receives straight from a neighbour's ring, with no request, if the message is its next frame and comes
    /// while `spins` last. The caller knows that no kept message and no posted receive comes first.
    #[inline(always)]
    pub fn glance(
        &mut self,
        inlets: &mut Inlets,
        (from, pattern): (PeerId, Key),
        target: Target<'_>,
        spins: u32,
        cx: &mut Inline,
    ) -> Option<Outcome> {
        let connection = self.connection(from, cx);
        let Route::Shared(local) = connection.route() else { return None };
        linger(inlets, local, spins, cx);
        cx.links.outlets.expect_reply(local);
        let mut reader = inlets.reader(local);
        let envelope = reader.next_if(
            #[inline(always)]
            |frame| {
                let envelope = Frame::whole_message(frame.head, frame.payload)?;
                if !pattern.accepts(envelope.key) {
                    return None;
                }
                target.fill(0, frame.payload);
                Some(envelope)
            },
        )?;
        reader.hand_back();
        tell(connection, Consumed(cost(envelope.bytes)), cx);
        self.frames_received += 1;
        Some(target.outcome(envelope))
    }

    /// The request then completes, as cancelled or as it would have.
    pub fn cancel(&mut self, request: RequestId, cx: &mut Inline) {
        match cx.requests.role(request) {
            Role::Send(peer) => tell(self.connection(peer, cx), CancelSend(request), cx),
            Role::Receive(_) if tell(&mut self.matcher, CancelRecv(request), cx) => {
                cx.requests.finish_cancelled(request);
            }
            _ => {}
        }
    }

    /// Gives each congested connection a turn, and says whether any sent something.
    #[inline(never)]
    pub fn flush(&mut self, cx: &mut Inline) -> bool {
        let mut moved = false;
        let listed = cx.congested.len();
        for position in 0..listed {
            moved |= tell(self.connection(cx.congested[position], cx), Flush, cx);
        }
        cx.congested.drain(..listed);
        moved
    }

    /// Says that no more receives will be posted, and tells the peers below `world` that hold offers of ours. An
    /// offer is then answered either way: by its receive, or by both its ends having said this.
    pub fn leave(&mut self, world: u32, cx: &mut Inline) {
        if world == 0 {
            return;
        }
        for peer in self.leaving.take().unwrap_or_default() {
            self.decline_offers(peer, cx);
        }
        let ours = self.connections.iter_mut().take(world as usize).flatten();
        ours.filter(|connection| connection.open_offers() > 0)
            .for_each(|connection| connection.say(Frame::Leaving, cx));
    }

    fn decline_offers(&mut self, from: PeerId, cx: &mut Inline) {
        let offer = |arrival: &Arrival| match arrival.body {
            Body::Offered(terms) if arrival.from == from => Some(terms.offer),
            _ => None,
        };
        // They stay with the matcher, where nothing can match them now.
        for offer in self.matcher.messages().filter_map(offer).collect::<Vec<_>>() {
            self.connection(from, cx).say(Frame::Taken { offer }, cx);
        }
    }

    /// Lets every sender that waits for our credit go past its share, and says whether there was one.
    pub fn raise_senders(&mut self, cx: &mut Inline) -> bool {
        let over_budget =
            |arrival: &&Arrival| matches!(arrival.body, Body::Offered(terms) if terms.is_over_budget());
        let mut senders: Vec<PeerId> =
            self.matcher.messages().filter(over_budget).map(|arrival| arrival.from).collect();
        senders.sort_unstable();
        senders.dedup();
        for &sender in &senders {
            self.connection(sender, cx).say(Frame::Raise, cx);
        }
        !senders.is_empty()
    }
}
