//! A window's dealings with one target. Orders leave in the order given, cut into packets, and only so many bytes
//! are ever unanswered: that bounds what either side buffers, whatever the size of an access.

use std::collections::VecDeque;

use tutti_transports::RemoteKey;

use super::access::{Access, Update, piece};
use super::direct::{Direct, MOST_COPIED_BYTES};
use super::packet::{Packet, Place, Stripe};
use super::{Line, Milestone, Post};
use crate::requests::{Notify, Role};
use crate::{Key, RequestId, Span};

/// What a packet costs beyond its data.
const PACKET_BYTES: usize = 64;
/// In full packets: how often an answer is asked for, and how much may be unanswered.
const PACKETS_PER_ANSWER: usize = 8;
const PACKETS_IN_FLIGHT: usize = 16;

pub(super) struct Partner {
    pub line: Line,
    /// Orders that wait for answers to make room. The first has sent `done` bytes.
    queue: VecDeque<Order>,
    pub done: usize,
    pub direct: Direct,
    /// What we have exposed to this rank, as its target.
    pub exposed: Option<RemoteKey>,
    awaited: VecDeque<Awaited>,
    /// The cost of the packets that an awaited answer will confirm, and of those after them.
    asked: usize,
    unasked: usize,
    fetches: usize,
}

enum Order {
    Access(Access),
    Reach(Milestone, RequestId),
}

enum Awaited {
    Answer {
        cost: usize,
        result: Span,
    },
    /// Ends when everything before it has been answered.
    Request(RequestId),
}

impl Partner {
    pub fn new(line: Line) -> Self {
        Self {
            line,
            queue: VecDeque::new(),
            done: 0,
            direct: Direct::Untried,
            exposed: None,
            awaited: VecDeque::new(),
            asked: 0,
            unasked: 0,
            fetches: 0,
        }
    }

    /// Says how many orders are now waiting.
    #[inline]
    pub fn access(&mut self, access: Access, post: &mut Post<'_>) -> usize {
        if !self.queue.is_empty() || !self.send(&access, post) {
            self.queue.push_back(Order::Access(access));
        }
        self.queue.len()
    }

    /// `None` if the milestone has already been reached. `key` describes the request.
    #[inline]
    pub fn reach(&mut self, milestone: Milestone, key: Key, post: &mut Post<'_>) -> Option<RequestId> {
        if self.queue.is_empty() && !self.ask(milestone, post) {
            return None;
        }
        let request = post.cx.requests.open(Role::Window(self.line.peer, milestone), key, Notify::Caller);
        match self.queue.is_empty() {
            true => self.awaited.push_back(Awaited::Request(request)),
            false => self.queue.push_back(Order::Reach(milestone, request)),
        }
        Some(request)
    }

    /// Asks what the milestone needs, and says whether it must wait for the answers so far.
    fn ask(&mut self, milestone: Milestone, post: &mut Post<'_>) -> bool {
        let question = match milestone {
            Milestone::Local => return self.fetches > 0,
            Milestone::Remote if self.unasked == 0 => return !self.awaited.is_empty(),
            Milestone::Remote => {
                Packet::Access { place: Place::Run(0), update: Update::None, fetch: false, answer: true }
            }
            Milestone::Locked { exclusive } => Packet::Lock { exclusive },
            Milestone::Unlocked => Packet::Unlock,
        };
        post.send(self.line, question, &Span::empty());
        self.expect(Span::empty());
        true
    }

    fn expect(&mut self, result: Span) {
        let cost = std::mem::take(&mut self.unasked);
        self.asked += cost;
        self.fetches += usize::from(!result.is_empty());
        self.awaited.push_back(Awaited::Answer { cost, result });
    }

    /// Sends as much as there is room for, and says whether that was the rest.
    #[inline]
    fn send(&mut self, access: &Access, post: &mut Post<'_>) -> bool {
        let Access { reach, update, operand, result, .. } = access;
        if reach.bytes > MOST_COPIED_BYTES
            && let Some(is_done) = self.go_direct(access, post)
        {
            return is_done;
        }
        let (update, fetch, full) = (*update, !result.is_empty(), post.packet_bytes);
        while self.done < reach.bytes {
            if self.asked + self.unasked >= PACKETS_IN_FLIGHT * full {
                return false;
            }
            let (at, bytes) = (self.done, full.min(reach.bytes - self.done));
            self.done += bytes;
            self.count_packet(bytes);
            let answer = fetch || self.unasked >= PACKETS_PER_ANSWER * full;
            let packet = |place| Packet::Access { place, update, fetch, answer };
            let operand = piece(operand, at, bytes);
            if let (None, Update::Replace | Update::Combine(_)) = (&reach.layout, update) {
                post.send(self.line, packet(Place::Run(reach.address.wrapping_add(at))), &operand);
            } else {
                post.compose(self.line, |payload| {
                    let stripes = Stripe::describe(reach, at, bytes, payload);
                    let start = payload.len();
                    payload.resize(start + operand.len(), 0);
                    operand.read(0, &mut payload[start..]);
                    if let Update::ReplaceIf(expected) = update {
                        payload.extend_from_slice(&expected[..bytes]);
                    }
                    packet(Place::Stripes(stripes))
                });
            }
            if answer {
                self.expect(piece(result, at, bytes));
            }
        }
        (self.done, self.direct) = (0, Direct::Untried);
        true
    }

    #[inline]
    pub fn count_packet(&mut self, bytes: usize) {
        self.unasked += bytes + PACKET_BYTES;
    }

    pub fn first_access(&self) -> Option<&Access> {
        if let Order::Access(access) = self.queue.front()? { Some(access) } else { None }
    }

    /// `fetched` is empty if the access was refused.
    pub fn answered(&mut self, fetched: &[u8], post: &mut Post<'_>) {
        let Some(Awaited::Answer { cost, result }) = self.awaited.pop_front() else {
            panic!("an answer to no question")
        };
        result.write(0, fetched);
        self.asked -= cost;
        self.fetches -= usize::from(!result.is_empty());
        while let Some(&Awaited::Request(request)) = self.awaited.front() {
            self.awaited.pop_front();
            post.cx.requests.finish(request);
        }
        self.resume(post);
    }

    /// Carries out the orders that need wait no longer.
    pub fn resume(&mut self, post: &mut Post<'_>) {
        while let Some(order) = self.queue.pop_front() {
            match &order {
                Order::Access(access) if self.send(access, post) => {}
                Order::Access(_) => return self.queue.push_front(order),
                &Order::Reach(milestone, request) if self.ask(milestone, post) => {
                    self.awaited.push_back(Awaited::Request(request));
                }
                &Order::Reach(_, request) => post.cx.requests.finish(request),
            }
        }
    }
}
