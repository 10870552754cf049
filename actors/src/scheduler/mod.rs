//! The actor that runs one collective's schedule.
//!
//! It starts on the caller's stack with everything borrowed, and most small blocking collectives end there. One
//! that has to wait takes ownership of its call and moves to the engine's table.

mod cache;
mod call;

use actix::{Actor, Handler, MessageResult};
use tutti_schedule::{Place, Region, Step};
use tutti_transports::shm::{Inlets, Local};

pub(crate) use self::cache::PlanCache;
pub(crate) use self::call::{Call, OwnedCall};
pub use self::call::{Collective, Plan, Signature};
use crate::connection::StartSend;
use crate::inline::{Inline, messages, tell};
use crate::key::Key;
use crate::matcher::Probe;
use crate::requests::{Ending, Fold, Notify, Outcome, Role, Target};
use crate::router::{Glance, Router};
use crate::{Callback, Reducer, Span};

pub(crate) struct Scheduler {
    /// The next step to start, receives aside.
    next: usize,
    /// The next step to look at for receives. They start last in each round, when they may find their message.
    next_receive: usize,
    /// Transfers that have not ended.
    in_flight: u32,
    effect_is_out: bool,
    last_received_bytes: usize,
    last_room_bytes: usize,
    failure: Option<Outcome>,
    scratch: Span,
}

impl Actor for Scheduler {
    type Context = Inline;
}

/// Starts every step that can start.
pub(crate) struct Advance<'a> {
    pub call: &'a Call<'a>,
    /// Our place in the engine's table, should we have to wait.
    pub me: u32,
    pub router: &'a mut Router,
    pub inlets: &'a mut Inlets,
    /// Whether to answer [`Pause::Expecting`] rather than post a receive.
    pub patient: bool,
}

pub(crate) enum Pause {
    Finished,
    /// For transfers or an effect.
    Waiting,
    /// The next step would take the next frame from this neighbour.
    Expecting(Local),
}

pub(crate) struct StepEnded<'a> {
    pub role: Role,
    pub outcome: Outcome,
    pub call: &'a Call<'a>,
}

pub(crate) struct EffectEnded;

messages! {
    Advance<'_> => Pause,
    StepEnded<'_> => (),
    EffectEnded => (),
}

/// A step that calls the program's own operation.
pub struct Effect {
    pub(crate) scheduler: u32,
    callback: Callback,
    operands: [Span; 3],
}

impl Effect {
    pub fn run(&self) {
        let [left, right, into] = &self.operands;
        into.combine_by(&*self.callback, left, right);
    }
}

impl Scheduler {
    #[inline(always)]
    pub fn new(scratch: Span) -> Self {
        Self {
            next: 0,
            next_receive: 0,
            in_flight: 0,
            effect_is_out: false,
            last_received_bytes: 0,
            last_room_bytes: 0,
            failure: None,
            scratch,
        }
    }

    /// The first receive that went wrong.
    #[inline(always)]
    pub fn failure(&self) -> Option<Outcome> {
        self.failure
    }

    /// Whether a peer is in another collective, so that ours cannot finish and starts nothing more.
    #[inline(always)]
    pub fn is_abandoned(&self) -> bool {
        matches!(self.failure, Some(Outcome { ending: Ending::Mismatched { .. }, .. }))
    }

    #[inline(always)]
    fn span(&self, call: &Call<'_>, Region { place, offset, len }: Region) -> Span {
        match place {
            Place::Buffer(index) => call.buffers[index as usize].slice(offset, len),
            Place::Scratch => self.scratch.slice(offset, len),
        }
    }

    #[inline(always)]
    fn send(&mut self, to: u32, span: &Span, go: &mut Advance<'_>, cx: &mut Inline) {
        let Call { channel, sequence, label, .. } = *go.call;
        let send = StartSend {
            key: Key::collective(channel.contexts.get(to), channel.rank, sequence),
            label,
            span,
            synchronous: false,
            describe: Key::collective(channel.context, to, sequence),
            notify: Notify::Scheduler(go.me),
        };
        self.in_flight +=
            u32::from(tell(go.router.connection(channel.peers.get(to), cx), send, cx).is_some());
    }

    /// Starts the round's sends and local steps, up to an effect.
    #[inline(always)]
    fn start_round(&mut self, go: &mut Advance<'_>, cx: &mut Inline) {
        let call = go.call;
        while let Some(step) = call.steps.get(self.next) {
            match *step {
                Step::Wait => return,
                Step::Recv { .. } | Step::RecvCombine { .. } => {}
                Step::EndIfShort if self.last_received_bytes < self.last_room_bytes => {
                    (self.next, self.next_receive) = (call.steps.len(), call.steps.len());
                    return;
                }
                Step::EndIfShort => {}
                Step::Send { to, mut from } | Step::Forward { to, mut from } => {
                    if matches!(step, Step::Forward { .. }) {
                        from.len = from.len.min(self.last_received_bytes);
                    }
                    self.send(to, &self.span(call, from), go, cx);
                }
                Step::Copy { from, into } => self.span(call, from).copy_into(&self.span(call, into)),
                Step::Combine { left, right, into } => {
                    let operands = [self.span(call, left), self.span(call, right), self.span(call, into)];
                    match call.reducer.expect("a schedule that combines has a reducer") {
                        Reducer::Kernel(kernel) => operands[2].combine(*kernel, &operands[0], &operands[1]),
                        Reducer::Callback(callback) => {
                            cx.effects.push_back(Effect {
                                scheduler: go.me,
                                callback: callback.clone(),
                                operands,
                            });
                            self.effect_is_out = true;
                            return;
                        }
                    }
                }
            }
            self.next += 1;
        }
    }

    /// Starts the round's receives, unless one is worth lingering for.
    #[inline(always)]
    fn receive_round(&mut self, go: &mut Advance<'_>, cx: &mut Inline) -> Option<Local> {
        let call = go.call;
        while self.next_receive < self.next && !self.is_abandoned() {
            let receive = match call.steps[self.next_receive] {
                Step::Recv { from, into } => Some((from, Target { span: self.span(call, into), fold: None })),
                Step::RecvCombine { from, arrived, with, into } => {
                    let Some(&Reducer::Kernel(kernel)) = call.reducer else {
                        panic!("only a kernel can fold")
                    };
                    let fold = Some(Fold { kernel, arrived, with: self.span(call, with) });
                    Some((from, Target { span: self.span(call, into), fold }))
                }
                _ => None,
            };
            if let Some((from, target)) = receive {
                self.last_room_bytes = target.span.len();
                let (peer, key) = (
                    call.channel.peers.get(from),
                    Key::collective(call.channel.context, from, call.sequence),
                );
                // Only our own earlier receives could take a message with this key.
                let is_next = self.in_flight == 0
                    && (go.router.matcher.messages_held() == 0
                        || tell(&mut go.router.matcher, Probe(key), cx).is_none());
                match if is_next {
                    go.router.glance(go.inlets, peer, key, &target, cx)
                } else {
                    Glance::Elsewhere
                } {
                    Glance::Took(outcome) => self.received(outcome, call),
                    Glance::Nothing(local) if go.patient => return Some(local),
                    _ => self.post(peer, key, target, go, cx),
                }
            }
            self.next_receive += 1;
        }
        None
    }

    #[inline(never)]
    fn post(&mut self, from: crate::PeerId, key: Key, target: Target, go: &mut Advance<'_>, cx: &mut Inline) {
        go.router.receive(Some(from), key, target, Notify::Scheduler(go.me), cx);
        self.in_flight += 1;
    }

    #[inline(always)]
    fn received(&mut self, mut outcome: Outcome, call: &Call<'_>) {
        self.last_received_bytes = outcome.bytes;
        if outcome.envelope.label != call.label && !self.is_abandoned() {
            outcome.ending = Ending::Mismatched { label: call.label };
            self.failure = Some(outcome);
        } else if outcome.is_failure() {
            // The schedule runs on, so that the other ranks do not wait for us.
            self.failure.get_or_insert(outcome);
        }
    }
}

impl<'a> Handler<Advance<'a>> for Scheduler {
    type Result = MessageResult<Advance<'a>>;

    #[inline(always)]
    fn handle(&mut self, mut go: Advance<'a>, cx: &mut Inline) -> Self::Result {
        while !self.effect_is_out && !self.is_abandoned() {
            self.start_round(&mut go, cx);
            if let Some(local) = self.receive_round(&mut go, cx) {
                return MessageResult(Pause::Expecting(local));
            }
            if self.in_flight > 0 || self.effect_is_out || self.next == go.call.steps.len() {
                break;
            }
            self.next += 1;
            self.next_receive = self.next;
        }
        MessageResult(if self.in_flight > 0 || self.effect_is_out { Pause::Waiting } else { Pause::Finished })
    }
}

impl Handler<StepEnded<'_>> for Scheduler {
    type Result = ();

    #[inline]
    fn handle(&mut self, StepEnded { role, outcome, call }: StepEnded<'_>, _: &mut Inline) {
        self.in_flight -= 1;
        if matches!(role, Role::Receive(_)) && outcome.ending == Ending::Completed {
            self.received(outcome, call);
        }
    }
}

impl Handler<EffectEnded> for Scheduler {
    type Result = ();

    fn handle(&mut self, _: EffectEnded, _: &mut Inline) {
        self.effect_is_out = false;
        self.next += 1;
    }
}
