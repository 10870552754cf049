//! The control side of TCP. The switchboard keeps the table of peers, and sees that each pair of processes ends up
//! with exactly one connection: when two dial each other at once, the lower name's dial wins.

mod acceptor;
mod dialler;
pub(super) mod fabric;
mod handshake;
mod porch;
#[cfg(test)]
mod tests;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix::prelude::*;
use rustc_hash::FxHashMap;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tutti_transports::tcp::{Card, Exchange, Loss, Name, Need, Reach, Tcp};
use tutti_transports::{Network, PeerId};

use self::acceptor::{Acceptor, MOST_SILENT_CALLERS};
use self::dialler::{Call, Dialler};
use self::handshake::Verdict;
pub use self::porch::{Conversation, Porch, within};
use super::assistant::{Assistant, Stir};
use super::hosts::job_key;
use super::pmi_client::{Lookup, PmiClient};
use super::supervisor::{Readable, announce, supervise};
use super::{ControlError, Result, Secret, abort};

/// A peer that closes its connection has usually died, and the launcher gets this long to name it first.
const GRACE: Duration = Duration::from_secs(3);
const MIND_INTERVAL: Duration = Duration::from_millis(1);
/// Minding costs the transport a system call to restart, so it goes on for this many quiet intervals.
const QUIET_INTERVALS: u32 = 20;

/// The PMI key of a rank's card.
pub(super) fn card_key(name: Name) -> String {
    job_key(name.job, "card", name.rank)
}

/// An open port that nobody answers yet.
pub(super) struct Port {
    pub card: Card,
    pub exchange: Arc<Exchange>,
    /// The device that stands in front of TCP.
    pub fabric: Option<fabric::Choice>,
    secret: Secret,
    size: u32,
    listener: TcpListener,
    needs: UnboundedReceiver<Need>,
}

impl Port {
    /// For a rank of a job of `size`.
    pub fn open(name: Name, secret: Secret, size: u32, reach: Reach) -> Result<Self> {
        allow_descriptors(2 * u64::from(size) + 2 * MOST_SILENT_CALLERS as u64);
        let (card, listener) = Card::listen(name, reach).map_err(ControlError::system("open a TCP port"))?;
        let (ask, needs) = unbounded_channel();
        // Once the actors have stopped, nothing is needed any more.
        let exchange =
            Exchange::new(move |need| _ = ask.send(need)).map_err(ControlError::system("open a TCP port"))?;
        Ok(Self { card, exchange: Arc::new(exchange), fabric: None, secret, size, listener, needs })
    }

    pub fn transport(&mut self) -> Result<Box<dyn Network>> {
        fabric::transport(self.fabric.take(), Tcp::new(self.exchange.clone()))
    }

    /// Starts the actors that answer it. Without a PMI client, only peers that are introduced can be dialled.
    pub fn answer(
        self,
        assistant: Addr<Assistant>,
        pmi_client: Option<Addr<PmiClient>>,
    ) -> Addr<Switchboard> {
        let Self { card, exchange, secret, size, listener, mut needs, .. } = self;
        let name = card.name;
        let switchboard = Switchboard {
            card,
            secret,
            size,
            exchange,
            assistant,
            pmi_client,
            lines: FxHashMap::default(),
            guests: FxHashMap::default(),
            guest_names: FxHashMap::default(),
            wanted: Vec::new(),
            is_finalizing: false,
        };
        let address = supervise("switchboard", switchboard);
        let listener = tokio::net::TcpListener::from_std(listener)
            .unwrap_or_else(|error| fail("answer the port", error));
        supervise("acceptor", Acceptor::new(listener, name, secret, acceptor::as_peers(address.clone())));
        let switchboard = address.clone();
        actix::spawn(async move {
            while let Some(need) = needs.recv().await {
                switchboard.do_send(Needed(need));
            }
        });
        address
    }
}

/// Raises the soft limit if it alone would keep this rank from talking to every peer. Failing that, the first
/// connection too many names the limit.
fn allow_descriptors(needed: u64) {
    let Rlimit { current: Some(soft), maximum } = getrlimit(Resource::Nofile) else { return };
    if soft < 2 * needed {
        let current = Some((soft + needed).min(maximum.unwrap_or(u64::MAX)));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
}

fn fail(what: &str, error: io::Error) -> ! {
    abort(1, &ControlError::system(what)(error).0)
}

pub(super) struct Switchboard {
    card: Card,
    secret: Secret,
    size: u32,
    exchange: Arc<Exchange>,
    assistant: Addr<Assistant>,
    pmi_client: Option<Addr<PmiClient>>,
    /// Peers that have been dialled or have called.
    lines: FxHashMap<PeerId, Line>,
    /// Peers from other jobs, with the secrets of those jobs.
    guests: FxHashMap<PeerId, (Card, Secret)>,
    guest_names: FxHashMap<Name, PeerId>,
    /// Guests to dial once they are introduced.
    wanted: Vec<PeerId>,
    is_finalizing: bool,
}

#[derive(Default)]
struct Line {
    is_connected: bool,
    host: String,
}

struct Needed(Need);
/// Someone who knows the secret is calling.
struct Caller {
    name: Name,
    host: String,
}
struct Connected(PeerId, io::Result<tokio::net::TcpStream>);
struct Unreachable(PeerId, String);
/// Adds a process of another job to the table.
pub(super) struct Introduce(pub PeerId, pub Card, pub Secret);
/// This rank has entered the last fence, which its peers may leave before it hears of that.
pub(super) struct Finalizing;

crate::inline::messages! {
    Needed => (),
    Caller => Result<PeerId, Verdict>,
    Connected => (),
    Unreachable => (),
    Introduce => (),
    Finalizing => (),
}

impl Switchboard {
    fn dial(&mut self, peer: PeerId, context: &mut Context<Self>) {
        if self.lines.contains_key(&peer) {
            return;
        }
        if peer.0 >= self.size && !self.guests.contains_key(&peer) {
            // The introduction was sent first, but takes a longer way here.
            return self.wanted.push(peer);
        }
        self.lines.insert(peer, Line::default());
        if let Some((card, secret)) = self.guests.get(&peer).cloned() {
            return self.start_dialler(peer, card, secret, context);
        }
        let pmi_client = self.pmi_client.as_ref().expect("a peer is introduced, or is of our own job");
        let lookup =
            pmi_client.send(Lookup { owner: peer.0, key: card_key(Name { rank: peer.0, ..self.card.name }) });
        context.spawn(lookup.into_actor(self).map(move |card, this, context| {
            let Ok(card) = card else { return };
            match card.map_err(|error| error.0).and_then(|text| text.parse()) {
                Ok(card) => this.start_dialler(peer, card, this.secret, context),
                Err(why) => context.notify(Unreachable(peer, why)),
            }
        }));
    }

    fn start_dialler(&mut self, peer: PeerId, theirs: Card, secret: Secret, context: &mut Context<Self>) {
        let line = self.lines.entry(peer).or_default();
        if !line.is_connected {
            line.host = theirs.host.clone();
            supervise(
                "dialler",
                Dialler::new(peer, Call { ours: self.card.clone(), theirs, secret }, context.address()),
            );
        }
    }

    /// Has frames that wait for company sent, should the program have gone on to compute.
    fn mind(&mut self, quiet_intervals: u32, context: &mut Context<Self>) {
        if quiet_intervals == QUIET_INTERVALS {
            return self.exchange.stop_minding();
        }
        context.run_later(MIND_INTERVAL, move |this, context| {
            let is_holding = this.exchange.is_holding();
            if is_holding {
                this.assistant.do_send(Stir);
            }
            this.mind(if is_holding { 0 } else { quiet_intervals + 1 }, context);
        });
    }

    fn lose(&mut self, peer: PeerId, loss: Loss, context: &mut Context<Self>) {
        tracing::debug!(peer = peer.0, %loss, "a connection has ended");
        let words = format!("lost {}: {loss}", self.describe(peer));
        if loss != Loss::Closed {
            abort(1, &words);
        }
        context.run_later(GRACE, move |this, _| {
            if !this.is_finalizing {
                abort(1, &words);
            }
        });
    }

    fn describe(&self, peer: PeerId) -> String {
        let host = self.lines.get(&peer).map_or("", |line| &line.host);
        let host = if host.is_empty() { "another host" } else { host };
        match self.guests.get(&peer) {
            Some((card, _)) => format!("rank {} of another job on {host}", card.name.rank),
            None => format!("rank {} on {host}", peer.0),
        }
    }
}

impl Actor for Switchboard {
    type Context = Context<Self>;

    fn started(&mut self, context: &mut Context<Self>) {
        let (exchange, address) = (self.exchange.clone(), context.address());
        context.spawn(async move { announce(exchange.alarm(), address, || Readable).await }.into_actor(self));
    }
}

impl Handler<Readable> for Switchboard {
    type Result = ();

    fn handle(&mut self, _: Readable, _: &mut Context<Self>) {
        if self.exchange.take_alarm() {
            self.assistant.do_send(Stir);
        }
    }
}

impl Handler<Needed> for Switchboard {
    type Result = ();

    fn handle(&mut self, Needed(need): Needed, context: &mut Context<Self>) {
        match need {
            Need::Connection(peer) => self.dial(peer, context),
            Need::Minding => self.mind(0, context),
            Need::Lost(peer, loss) => self.lose(peer, loss, context),
        }
    }
}

impl Handler<Caller> for Switchboard {
    type Result = Result<PeerId, Verdict>;

    fn handle(&mut self, Caller { name, host }: Caller, _: &mut Context<Self>) -> Self::Result {
        let ours =
            Some(PeerId(name.rank)).filter(|_| name.job == self.card.name.job && name.rank < self.size);
        let peer = ours.or(self.guest_names.get(&name).copied()).ok_or(Verdict::Unexpected)?;
        if self.lines.get(&peer).is_some_and(|line| line.is_connected || self.card.name < name) {
            return Err(Verdict::Crossed);
        }
        self.lines.insert(peer, Line { is_connected: true, host });
        Ok(peer)
    }
}

impl Handler<Connected> for Switchboard {
    type Result = ();

    fn handle(&mut self, Connected(peer, stream): Connected, context: &mut Context<Self>) {
        tracing::debug!(peer = peer.0, "connected");
        self.lines.entry(peer).or_default().is_connected = true;
        let Ok(stream) = stream else { return self.lose(peer, Loss::Closed, context) };
        if let Err(error) = stream.into_std().and_then(|stream| self.exchange.hand_over(peer, stream)) {
            fail("use a new connection", error);
        }
        self.assistant.do_send(Stir);
    }
}

impl Handler<Unreachable> for Switchboard {
    type Result = ();

    fn handle(&mut self, Unreachable(peer, why): Unreachable, _: &mut Context<Self>) {
        if !self.lines.get(&peer).is_some_and(|line| line.is_connected) {
            abort(1, &format!("cannot reach {}: {why}", self.describe(peer)));
        }
    }
}

impl Handler<Introduce> for Switchboard {
    type Result = ();

    fn handle(&mut self, Introduce(peer, card, secret): Introduce, context: &mut Context<Self>) {
        self.guest_names.insert(card.name, peer);
        self.guests.insert(peer, (card, secret));
        for wanted in std::mem::take(&mut self.wanted) {
            self.dial(wanted, context);
        }
    }
}

impl Handler<Finalizing> for Switchboard {
    type Result = ();

    fn handle(&mut self, _: Finalizing, _: &mut Context<Self>) {
        self.is_finalizing = true;
    }
}
