//! One-sided communication. The window actor is both origin and target for one window, over any transport; it
//! serves other ranks whenever anyone holds the baton, so a target need not call MPI. A window whose memory every
//! rank can map needs no actor, only a [`Gate`] for each rank.
//!
//! Packets share their connection's order with ordinary messages: one that follows an access finds it done.

mod access;
mod direct;
mod gate;
mod origin;
mod packet;
mod target;

use std::ops::Range;

use actix::{Actor, Handler};
use rustc_hash::FxHashMap;
use slab::Slab;
pub use tutti_transports::shm::RemoteMemory;

use self::access::WHOLE_ELEMENTS_BYTES;
pub use self::access::{Access, Reach, Update};
pub(crate) use self::direct::WINDOW_TOKEN;
pub use self::gate::Gate;
use self::origin::Partner;
use self::packet::Packet;
use self::target::{Exposure, Lock};
use crate::connection::SendPacket;
use crate::inline::{Inline, messages, tell};
use crate::router::Router;
use crate::span::View;
use crate::{Channel, ContextId, Engine, Envelope, Key, PeerId, Phase, RequestId, Span};

/// A point that the orders so far to one target can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The origin's buffers are free, and what was fetched is in them.
    Local,
    /// The accesses are done at the target.
    Remote,
    Locked {
        exclusive: bool,
    },
    /// The accesses are done, and the lock is released.
    Unlocked,
}

/// Where packets for one rank of a window go.
#[derive(Clone, Copy)]
struct Line {
    peer: PeerId,
    context: ContextId,
}

impl Line {
    fn to(channel: &Channel, rank: u32) -> Self {
        Self { peer: channel.peers.get(rank), context: channel.contexts.get(rank) }
    }
}

/// How a window actor sends.
struct Post<'a> {
    router: &'a mut Router,
    cx: &'a mut Inline,
    draft: &'a mut Vec<u8>,
    /// The data of a full packet.
    packet_bytes: usize,
}

impl Post<'_> {
    #[inline]
    fn send(&mut self, to: Line, packet: Packet, payload: &Span) {
        let send = SendPacket(packet.envelope(to.context, payload.len()), payload);
        tell(self.router.connection(to.peer, self.cx), send, self.cx);
    }

    fn compose(&mut self, to: Line, write: impl FnOnce(&mut Vec<u8>) -> Packet) {
        let mut draft = std::mem::take(self.draft);
        draft.clear();
        let packet = write(&mut draft);
        self.send(to, packet, &View::of(&draft).to_span());
        *self.draft = draft;
    }
}

pub(crate) struct Window {
    context: ContextId,
    /// By rank.
    partners: Vec<Partner>,
    ranks: FxHashMap<PeerId, u32>,
    exposure: Exposure,
    lock: Lock,
    draft: Vec<u8>,
    /// The first access that a target refused: its rank and the address.
    refused: Option<(u32, usize)>,
    /// Pending for as long as the window is open, which tells the background thread that peers may need us.
    duty: RequestId,
}

impl Actor for Window {
    type Context = Inline;
}

/// Answers with the number of orders that now wait for that rank.
struct StartAccess<'a>(u32, Access, &'a mut Router);
/// Answers with a request unless the milestone has been reached.
struct ReachMilestone<'a>(u32, Milestone, &'a mut Router);
struct PacketArrived<'a>(PeerId, Packet, &'a [u8], &'a mut Router);

messages! {
    StartAccess<'_> => usize,
    ReachMilestone<'_> => Option<RequestId>,
    PacketArrived<'_> => (),
}

#[inline]
fn post<'a>(router: &'a mut Router, cx: &'a mut Inline, draft: &'a mut Vec<u8>) -> Post<'a> {
    // A quarter of the largest eager message is what shared memory moves in one frame.
    let packet_bytes = (router.limits().eager_bytes / 4 / WHOLE_ELEMENTS_BYTES).max(1) * WHOLE_ELEMENTS_BYTES;
    Post { router, cx, draft, packet_bytes }
}

impl Handler<StartAccess<'_>> for Window {
    type Result = usize;

    #[inline]
    fn handle(&mut self, StartAccess(rank, access, router): StartAccess<'_>, cx: &mut Inline) -> usize {
        self.partners[rank as usize].access(access, &mut post(router, cx, &mut self.draft))
    }
}

impl Handler<ReachMilestone<'_>> for Window {
    type Result = Option<RequestId>;

    #[inline]
    fn handle(
        &mut self,
        ReachMilestone(rank, milestone, router): ReachMilestone<'_>,
        cx: &mut Inline,
    ) -> Self::Result {
        let key = Key::new(self.context, None, None);
        self.partners[rank as usize].reach(milestone, key, &mut post(router, cx, &mut self.draft))
    }
}

impl Handler<PacketArrived<'_>> for Window {
    type Result = ();

    fn handle(&mut self, PacketArrived(from, packet, payload, router): PacketArrived<'_>, cx: &mut Inline) {
        let (rank, post) = (self.ranks[&from], &mut post(router, cx, &mut self.draft));
        let partner = &mut self.partners[rank as usize];
        match packet {
            Packet::Access { place, update, fetch, answer } => {
                let fetched = self.exposure.serve(place, update, fetch, payload).unwrap_or_else(|address| {
                    post.send(partner.line, Packet::Refused(address), &Span::empty());
                    Span::empty()
                });
                if answer {
                    post.send(partner.line, Packet::Answer, &fetched);
                }
            }
            Packet::Lock { exclusive } => self.lock.request(partner.line, exclusive, post),
            Packet::Unlock => {
                post.send(partner.line, Packet::Answer, &Span::empty());
                self.lock.release(post);
            }
            Packet::Answer => partner.answered(payload, post),
            Packet::Refused(address) => _ = self.refused.get_or_insert((rank, address)),
            Packet::Wake => {}
            Packet::Expose { address, writable } => {
                partner.expose((address, writable), payload, &self.exposure, post)
            }
            Packet::Exposed => partner.start_moving(payload, self.context, post),
            Packet::Conceal => partner.conceal(post),
        }
    }
}

/// The open windows, by context. One is absent while it handles a message, since it needs the router to send.
#[derive(Default)]
pub(crate) struct Windows {
    open: FxHashMap<ContextId, Option<Box<Window>>>,
    /// The window of each remote read or write under way.
    moving: Slab<ContextId>,
}

impl Router {
    /// `None` if no such window is open.
    #[inline]
    fn with_window<T>(
        &mut self,
        context: ContextId,
        task: impl FnOnce(&mut Window, &mut Self) -> T,
    ) -> Option<T> {
        let mut window = self.windows.open.get_mut(&context)?.take()?;
        let result = task(&mut window, self);
        *self.windows.open.get_mut(&context)? = Some(window);
        Some(result)
    }

    /// A wake-up finds no window, and has done its work by arriving.
    pub(crate) fn packet_arrived(
        &mut self,
        from: PeerId,
        envelope: Envelope,
        payload: &[u8],
        cx: &mut Inline,
    ) {
        let packet = Packet::of(envelope).expect("a packet of a known kind");
        self.with_window(envelope.key.context(), |window, router| {
            tell(window, PacketArrived(from, packet, payload, router), cx);
        });
    }
}

/// A window is known by the context of its channel. Its ranks open it before any of them uses it, and close it
/// once all have reached [`Milestone::Remote`].
impl Engine {
    pub fn open_window(&mut self, channel: &Channel) {
        let mut window = Box::new(Window {
            context: channel.context,
            partners: (0..channel.peers.len()).map(|rank| Partner::new(Line::to(channel, rank))).collect(),
            ranks: channel.peers.iter().zip(0..).collect(),
            exposure: Exposure::default(),
            lock: Lock::default(),
            draft: Vec::new(),
            refused: None,
            duty: self.requests().open_other(channel.context, Phase::Pending, None),
        });
        window.started(&mut self.cx);
        self.router.windows.open.insert(channel.context, Some(window));
    }

    pub fn close_window(&mut self, window: ContextId) {
        if let Some(mut window) = self.router.windows.open.remove(&window).flatten() {
            self.requests().finish(window.duty);
            self.requests().free(window.duty);
            window.stopped(&mut self.cx);
        }
    }

    /// Exposes memory, unless some of it already is.
    ///
    /// # Safety
    /// It stays valid until it is detached or the window is closed.
    #[allow(unsafe_code)]
    pub unsafe fn attach(&mut self, window: ContextId, region: Range<usize>) -> bool {
        self.router.with_window(window, |window, _| window.exposure.attach(region)) == Some(true)
    }

    /// Says whether a region started there.
    pub fn detach_region(&mut self, window: ContextId, start: usize) -> bool {
        self.router.with_window(window, |window, _| window.exposure.detach(start)) == Some(true)
    }

    /// Says how many orders are held back until `rank` answers.
    #[inline]
    pub fn access(&mut self, window: ContextId, rank: u32, access: Access) -> usize {
        let start = |window: &mut Window, router: &mut Router| {
            tell(window, StartAccess(rank, access, router), &mut self.cx)
        };
        self.router.with_window(window, start).unwrap_or(0)
    }

    /// `None` if the milestone has already been reached.
    #[inline]
    pub fn reach(&mut self, window: ContextId, rank: u32, milestone: Milestone) -> Option<RequestId> {
        let ask = |window: &mut Window, router: &mut Router| {
            tell(window, ReachMilestone(rank, milestone, router), &mut self.cx)
        };
        self.router.with_window(window, ask).flatten()
    }

    /// The rank and the address of an access that was outside its target's memory, since this was last asked.
    pub fn take_refusal(&mut self, window: ContextId) -> Option<(u32, usize)> {
        self.router.with_window(window, |window, _| window.refused.take()).flatten()
    }

    /// Has a rank that waits at a [`Gate`] look again.
    pub fn wake(&mut self, channel: &Channel, rank: u32) {
        post(&mut self.router, &mut self.cx, &mut Vec::new()).send(
            Line::to(channel, rank),
            Packet::Wake,
            &Span::empty(),
        );
    }
}
