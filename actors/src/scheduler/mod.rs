//! The actor that runs one collective's schedule.
//!
//! It starts on the caller's stack with everything borrowed, and most small blocking collectives end there. One
//! that has to wait takes ownership of its call and moves to the engine's table.

mod cache;
mod call;

use actix::{Actor, Handler};
use tutti_schedule::{Kind, Place, Region, Step};
use tutti_transports::shm::Inlets;

pub(crate) use self::cache::PlanCache;
pub(crate) use self::call::{Call, OwnedCall};
pub use self::call::{Collective, Plan, Signature};
use crate::connection::{SendSmall, StartSend};
use crate::inline::{Inline, messages, tell};
use crate::key::{Envelope, Key};
use crate::requests::{Ending, Notify, Outcome, Role};
use crate::router::Router;
use crate::span::View;
use crate::target::{Fold, Target};
use crate::{Callback, Reducer, Span};

const MOST_EAGER_EXCHANGE_BYTES: usize = 1 << 20;

#[derive(Default)]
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
    /// The room of the receives so far, less what has come.
    missing_bytes: usize,
    failure: Option<Outcome>,
}

impl Actor for Scheduler {
    type Context = Inline;
}

/// Starts every step that can start, and says whether the collective has ended.
pub(crate) struct Advance<'a> {
    pub call: &'a Call<'a>,
    /// Our place in the engine's table, should we have to wait.
    pub me: u32,
    pub router: &'a mut Router,
    pub inlets: &'a mut Inlets,
    /// How long to linger for a message rather than post its receive.
    pub spins: u32,
}

pub(crate) struct StepEnded<'a> {
    pub role: Role,
    pub outcome: Outcome,
    pub call: &'a Call<'a>,
}

pub(crate) struct EffectEnded;

messages! {
    Advance<'_> => bool,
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
    /// The first receive that went wrong.
    #[inline(always)]
    pub fn failure(&self) -> Option<&Outcome> {
        self.failure.as_ref()
    }

    /// Whether a peer is in another collective, so that ours cannot finish and starts nothing more.
    #[inline(always)]
    pub fn is_abandoned(&self) -> bool {
        matches!(self.failure, Some(Outcome { ending: Ending::Mismatched { .. }, .. }))
    }

    #[inline(always)]
    fn view<'a>(call: &Call<'a>, Region { place, offset, len }: &Region) -> View<'a> {
        let span = match place {
            Place::Buffer(index) => &call.buffers[*index as usize],
            Place::Scratch => call.scratch,
        };
        span.view().slice(*offset, *len)
    }

    #[inline(always)]
    fn send(&mut self, to: u32, view: View<'_>, go: &mut Advance<'_>, cx: &mut Inline) {
        let Call { channel, sequence, label, .. } = *go.call;
        let key = Key::collective(channel.contexts.get(to), channel.rank, sequence);
        let connection = go.router.connection(channel.peers.get(to), cx);
        if !tell(connection, SendSmall(key, label, view), cx) {
            let (describe, notify) =
                (Key::collective(channel.context, to, sequence), Notify::Scheduler(go.me));
            // Everyone's blocks could come before their receives, and all be copied to the heap.
            let synchronous = view.len() * channel.peers.len() as usize > MOST_EAGER_EXCHANGE_BYTES
                && Signature::from_label(label).kind().is_some_and(Kind::is_exchange);
            let send = StartSend { key, label, span: &view.to_span(), synchronous, describe, notify };
            self.in_flight += u32::from(tell(connection, send, cx).is_some());
        }
    }

    /// Starts the round's sends and local steps, up to an effect.
    #[inline(always)]
    fn start_round(&mut self, go: &mut Advance<'_>, cx: &mut Inline) {
        let call = go.call;
        while let Some(step) = call.steps.get(self.next) {
            match step {
                Step::Wait => return,
                Step::Recv { .. } | Step::RecvCombine { .. } => {}
                Step::EndIfShort if self.last_received_bytes < self.last_room_bytes => {
                    (self.next, self.next_receive) = (call.steps.len(), call.steps.len());
                    return;
                }
                Step::EndIfShort => {}
                Step::Send { to, from } | Step::Forward { to, from } => {
                    let mut view = Self::view(call, from);
                    if matches!(step, Step::Forward { .. }) {
                        view = view.slice(0, from.len.min(self.last_received_bytes));
                    }
                    self.send(*to, view, go, cx);
                }
                Step::Copy { from, into } => Self::view(call, from).copy_into(Self::view(call, into)),
                Step::Combine { left, right, into } => {
                    let (left, right, into) =
                        (Self::view(call, left), Self::view(call, right), Self::view(call, into));
                    match call.reducer.expect("a schedule that combines has a reducer") {
                        Reducer::Kernel(kernel) => into.combine(kernel, left, right),
                        Reducer::Callback(callback) => {
                            let operands = [left.to_span(), right.to_span(), into.to_span()];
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

    #[inline(always)]
    fn receive_round(&mut self, go: &mut Advance<'_>, cx: &mut Inline) {
        let call = go.call;
        while self.next_receive < self.next && !self.is_abandoned() {
            self.next_receive += 1;
            let (from, into, fold) = match &call.steps[self.next_receive - 1] {
                Step::Recv { from, into } => (*from, into, None),
                Step::RecvCombine { from, arrived, with, into } => {
                    let Some(Reducer::Kernel(kernel)) = call.reducer else {
                        panic!("only a kernel can fold")
                    };
                    (*from, into, Some(Fold { kernel, arrived: *arrived, with: Self::view(call, with) }))
                }
                _ => continue,
            };
            let target = Target { into: Self::view(call, into), fold };
            self.last_room_bytes = into.len;
            let (peer, key) =
                (call.channel.peers.get(from), Key::collective(call.channel.context, from, call.sequence));
            self.missing_bytes += into.len;
            let kept = match go.router.matcher.messages_held() {
                0 => Ok(None),
                _ => go.router.take_kept(key, &{ target }, cx),
            };
            let taken = match kept {
                // Only our own earlier receives could take a message with this key.
                Ok(None) if self.in_flight == 0 => {
                    go.router.glance(go.inlets, (peer, key), target, go.spins, cx)
                }
                kept => kept.unwrap_or_default(),
            };
            if let Some(outcome) = taken {
                self.received(outcome, call);
            } else {
                go.router.receive(Some(peer), key, target, Notify::Scheduler(go.me), cx);
                self.in_flight += 1;
            }
        }
    }

    /// Only a reduction minds that its receives had room to spare.
    #[cold]
    fn fall_short(&mut self, &Call { channel, sequence, label, .. }: &Call<'_>) {
        if !Signature::from_label(label).kind().is_some_and(Kind::reduces) {
            return;
        }
        let envelope =
            Envelope { key: Key::collective(channel.context, channel.rank, sequence), label, bytes: 0 };
        self.failure.get_or_insert(Outcome { envelope, bytes: 0, ending: Ending::Short });
    }

    #[inline(always)]
    fn received(&mut self, mut outcome: Outcome, call: &Call<'_>) {
        self.last_received_bytes = outcome.bytes;
        self.missing_bytes -= outcome.bytes;
        if outcome.envelope.label != call.label && !self.is_abandoned() {
            outcome.ending = Ending::Mismatched { label: call.label };
            self.failure = Some(outcome);
        } else if outcome.is_failure() {
            // The schedule runs on, so that the other ranks do not wait for us.
            self.failure.get_or_insert(outcome);
        }
    }
}

impl Handler<Advance<'_>> for Scheduler {
    type Result = bool;

    #[inline(always)]
    fn handle(&mut self, mut go: Advance<'_>, cx: &mut Inline) -> bool {
        while !self.effect_is_out && !self.is_abandoned() {
            self.start_round(&mut go, cx);
            self.receive_round(&mut go, cx);
            if self.in_flight > 0 || self.effect_is_out || self.next == go.call.steps.len() {
                break;
            }
            self.next += 1;
            self.next_receive = self.next;
        }
        let has_ended = self.in_flight == 0 && !self.effect_is_out;
        if has_ended && self.missing_bytes > 0 {
            self.fall_short(go.call);
        }
        has_ended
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
