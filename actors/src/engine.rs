//! All of one rank's data actors, as the baton's holder sees them. Nothing here blocks, reads a clock or makes a
//! system call of its own, so the simulator runs the same engine as a real process.

use actix::ActorContext;
use tutti_transports::shm::{Endpoint, INLINE_BYTES, Rest};
use tutti_transports::{Network, PeerId};

use crate::collectives::{Collectives, Company, Started};
use crate::connection::{Detach, Limits, SendSmall, StartSend};
use crate::inline::{Inline, tell};
use crate::key::{Envelope, Key};
use crate::links::Links;
use crate::matcher::{Arrival, ClaimMessage, Probe};
use crate::progress::{ComeToRest, Poll, Progress};
use crate::requests::{Notify, Outcome, Phase, RequestId, Requests, Role};
use crate::router::Router;
use crate::scheduler::{Collective, Effect, Signature};
use crate::target::Target;
use crate::{Channel, Span};

pub struct Engine {
    pub(crate) progress: Progress,
    pub(crate) router: Router,
    pub(crate) collectives: Collectives,
    pub(crate) cx: Inline,
}

/// A point-to-point send.
#[derive(Clone, Copy)]
pub struct Outbound<'a> {
    pub channel: &'a Channel,
    pub to: u32,
    pub tag: u32,
    pub label: u32,
    pub span: &'a Span,
    /// Completes only once it is matched.
    pub synchronous: bool,
}

/// Which messages a receive or a probe accepts. `None` accepts any.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    pub channel: &'a Channel,
    pub from: Option<u32>,
    pub tag: Option<u32>,
}

impl Outbound<'_> {
    #[inline(always)]
    fn key(self) -> Key {
        Key::new(self.channel.contexts.get(self.to), Some(self.channel.rank), Some(self.tag))
    }
}

impl Pattern<'_> {
    #[inline(always)]
    pub fn key(&self) -> Key {
        Key::new(self.channel.context, self.from, self.tag)
    }

    #[inline(always)]
    pub fn peer(&self) -> Option<PeerId> {
        self.from.map(|from| self.channel.peers.get(from))
    }
}

impl Engine {
    /// `neighbours` are the peers that share the endpoint's segment, this rank among them, in ascending order.
    pub fn new(
        endpoint: Endpoint,
        neighbours: Box<[PeerId]>,
        network: Option<Box<dyn Network>>,
        limits: Limits,
    ) -> Self {
        Self {
            progress: Progress::new(endpoint.inlets),
            router: Router::new(limits),
            collectives: Collectives::default(),
            cx: Inline::new(Links::new(endpoint.outlets, neighbours, network)),
        }
    }

    #[inline(always)]
    fn split(&mut self) -> (&mut Collectives, Company<'_>) {
        (
            &mut self.collectives,
            Company { progress: &mut self.progress, router: &mut self.router, cx: &mut self.cx },
        )
    }

    #[inline(always)]
    pub fn requests(&mut self) -> &mut Requests {
        &mut self.cx.requests
    }

    /// Does a bounded amount of work, and says whether there was any.
    #[inline(never)]
    pub fn poll(&mut self) -> bool {
        let moved = tell(&mut self.progress, Poll(&mut self.router), &mut self.cx);
        if self.cx.requests.ended_steps.is_empty() {
            return moved;
        }
        let (collectives, company) = self.split();
        collectives.settle(company);
        true
    }

    /// The most that [`Engine::send_tiny`] takes.
    pub const TINY_BYTES: usize = INLINE_BYTES;

    /// Sends in standard mode if that takes just one cell of a ring that is in use and has room.
    #[inline(always)]
    pub fn send_tiny(&mut self, outbound: Outbound<'_>) -> bool {
        let Some(connection) = self.router.started(outbound.channel.peers.get(outbound.to)) else {
            return false;
        };
        tell(connection, SendSmall(outbound.key(), outbound.label, outbound.span.view()), &mut self.cx)
    }

    /// Gives [`RequestId::SENT`] if the send is already complete.
    #[inline(always)]
    pub fn send(
        &mut self,
        Outbound { channel, to, tag, label, span, synchronous }: Outbound<'_>,
    ) -> RequestId {
        let outbound = Outbound { channel, to, tag, label, span, synchronous };
        if !synchronous && self.send_tiny(outbound) {
            return RequestId::SENT;
        }
        let (key, connection) = (outbound.key(), self.router.connection(channel.peers.get(to), &mut self.cx));
        let describe = Key::new(channel.context, Some(to), Some(tag));
        let send = StartSend { key, label, span, synchronous, describe, notify: Notify::Caller };
        tell(connection, send, &mut self.cx).unwrap_or(RequestId::SENT)
    }

    /// Completes a small send that waits for room in its link, by copying it to the heap.
    pub fn detach(&mut self, request: RequestId, only_if_stuck: bool) {
        if let (Some(Phase::Pending), Role::Send(peer)) =
            (self.cx.requests.phase(request), self.cx.requests.role(request))
        {
            tell(self.router.connection(peer, &mut self.cx), Detach { request, only_if_stuck }, &mut self.cx);
        }
    }

    #[inline(always)]
    pub fn receive(&mut self, pattern: Pattern<'_>, span: &Span) -> RequestId {
        let target = Target::plain(span);
        self.router.receive(pattern.peer(), pattern.key(), target, Notify::Caller, &mut self.cx)
    }

    /// The same, if no message has to be looked for and no table has to grow.
    #[inline(always)]
    pub fn receive_simply(&mut self, pattern: Pattern<'_>, span: &Span) -> Option<RequestId> {
        if !self.router.matcher.can_simply_post() || !self.cx.requests.has_free_slot() {
            return None;
        }
        Some(self.receive(pattern, span))
    }

    /// Receives without a request, if the message is here, or is the next from a neighbour and comes while `spins` last.
    #[inline(always)]
    pub fn receive_now(&mut self, pattern: Pattern<'_>, span: &Span, spins: u32) -> Option<Outcome> {
        if self.router.matcher.messages_held() > 0
            && let Some(outcome) =
                self.router.take_kept(pattern.key(), &Target::plain(span), &mut self.cx).ok()?
        {
            return Some(outcome);
        }
        let peer = pattern.peer().filter(|_| !self.router.matcher.has_receives())?;
        self.router.glance(
            &mut self.progress.inlets,
            (peer, pattern.key()),
            Target::plain(span),
            spins,
            &mut self.cx,
        )
    }

    #[inline]
    pub fn probe(&mut self, pattern: Pattern<'_>) -> Option<Envelope> {
        self.probe_key(pattern.key())
    }

    #[inline]
    pub(crate) fn probe_key(&mut self, pattern: Key) -> Option<Envelope> {
        tell(&mut self.router.matcher, Probe(pattern), &mut self.cx)
    }

    /// Takes a message out of matching, for [`Engine::receive_claimed`].
    pub fn claim(&mut self, pattern: Pattern<'_>) -> Option<Arrival> {
        tell(&mut self.router.matcher, ClaimMessage(pattern.key()), &mut self.cx)
    }

    pub fn receive_claimed(&mut self, arrival: Arrival, span: &Span) -> RequestId {
        let target = Target::plain(span);
        let request =
            self.cx.requests.open_receive(Some(arrival.from), arrival.envelope.key, Notify::Caller, target);
        self.router.join(arrival, request, &mut self.cx);
        request
    }

    /// A pending send or receive then completes, as cancelled or as it would have.
    pub fn cancel(&mut self, request: RequestId) {
        if self.cx.requests.phase(request) == Some(Phase::Pending) {
            self.router.cancel(request, &mut self.cx);
        }
    }

    /// Runs a collective as far as it goes, lingering for its messages while `spins` last.
    #[inline(always)]
    pub fn start(&mut self, collective: &Collective<'_>, spins: u32) -> Started {
        let (collectives, company) = self.split();
        collectives.start(collective, spins, company)
    }

    /// Starts a collective and always gives a request.
    pub fn launch(&mut self, collective: &Collective<'_>) -> RequestId {
        match self.start(collective, 0) {
            Started::Running(request) => request,
            Started::Finished(None) => RequestId::SENT,
            Started::Finished(Some(failure)) => {
                let request = self.cx.requests.open(Role::Collective, failure.envelope.key, Notify::Caller);
                self.cx.requests.finish_as(request, failure);
                request
            }
        }
    }

    /// The caller runs the effect without the baton, and then hands it to [`Engine::effect_ended`].
    #[inline(always)]
    pub fn take_effect(&mut self) -> Option<Effect> {
        self.cx.effects.pop_front()
    }

    pub fn effect_ended(&mut self, effect: &Effect) {
        let (collectives, company) = self.split();
        collectives.effect_ended(effect.scheduler, company);
    }

    /// Asks to be told of the next frame, and says whether there is nothing to do until then.
    pub fn come_to_rest(&mut self, rest: Rest) -> bool {
        tell(&mut self.progress, ComeToRest(rest, &mut self.router), &mut self.cx);
        !self.poll() && !self.progress.inlets.is_watching()
    }

    /// Comes before any frame to or from a process of another job.
    pub fn admit_guest(&mut self, peer: PeerId) {
        self.router.connect(peer, Limits::between_jobs(), &mut self.cx);
    }

    /// Lets senders that wait for our credit go past their share, and says whether there was one.
    pub fn raise_budget(&mut self) -> bool {
        self.router.raise_senders(&mut self.cx)
    }

    /// Whether some operation needs this rank's attention to finish.
    #[inline(always)]
    pub fn has_unfinished_work(&self) -> bool {
        self.cx.requests.pending() > 0 || !self.cx.congested.is_empty()
    }

    /// The frames that have been sent and received so far.
    pub fn frames(&self) -> (u64, u64) {
        (self.cx.links.frames_sent, self.router.frames_received)
    }

    /// Changes whenever anything happens.
    pub fn activity(&self) -> u64 {
        self.cx.links.frames_sent + self.router.frames_received + self.cx.requests.completions()
    }

    /// Sends that wait only for credit.
    pub fn sends_over_budget(&self) -> usize {
        self.router.connections().map(|(_, connection)| connection.sends_over_budget()).sum()
    }

    /// Offers that no peer has answered.
    pub fn open_offers(&self) -> usize {
        self.router.connections().map(|(_, connection)| connection.open_offers()).sum()
    }

    /// A running collective's signature, and the requests of its steps in flight.
    pub fn collective(&self, request: RequestId) -> Option<(Signature, Vec<RequestId>)> {
        let (label, scheduler) = self.collectives.find(request)?;
        Some((Signature::from_label(label), self.cx.requests.steps_of(scheduler).collect()))
    }

    /// Whether every collective has ended.
    pub fn is_drained(&self) -> bool {
        self.collectives.is_empty()
    }

    /// Whether everything that can move has moved. Unmatched receives and offers may remain.
    pub fn is_flushed(&self) -> bool {
        self.cx.congested.is_empty()
            && self.cx.links.network.as_ref().is_none_or(|network| network.is_flushed())
            && self.router.connections().all(|(_, connection)| !connection.is_receiving())
    }

    /// Says that the program, one of `world` ranks, will post nothing more.
    pub fn leave(&mut self, world: u32) {
        self.router.leave(world, &mut self.cx);
    }

    /// Whether a rank of the `world` has yet to answer an offer of ours.
    pub fn awaits_answers(&self, world: u32) -> bool {
        self.router.connections().any(|(peer, connection)| peer.0 < world && connection.open_offers() > 0)
    }

    /// Whether a rank of the `world` has begun a message that has not all arrived.
    pub fn is_receiving(&self, world: u32) -> bool {
        self.router.connections().any(|(peer, connection)| peer.0 < world && connection.is_receiving())
    }

    /// Stops the actors and closes the network. It needs no word from any peer.
    pub fn stop(&mut self) {
        self.cx.stop();
        // First, since a transport may still refer to buffers that the actors hold.
        self.cx.links.network = None;
        self.cx.congested.clear();
        self.cx.effects.clear();
        self.collectives = Collectives::default();
        self.router.stop(&mut self.cx);
        self.cx.terminate();
    }

    #[inline(always)]
    pub fn is_running(&self) -> bool {
        self.cx.state().alive()
    }
}
