//! The table of operations in flight. A request completes exactly once, and its id goes stale when it is freed.

use std::any::Any;
use std::collections::VecDeque;

use tutti_transports::PeerId;

use crate::ContextId;
use crate::key::{Envelope, Key};
use crate::target::{KeptTarget, Target};

/// 31 bits: a slot below a generation, which catches most uses of a freed request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RequestId(u32);

const SLOT_BITS: u32 = 25;
const NO_SLOT: u32 = u32::MAX;
const FREED: u32 = 1 << 31;

impl RequestId {
    /// Stands for every send that completed as it started.
    pub const SENT: Self = Self(0);
    /// Stands for every receive from nobody.
    pub const NOTHING: Self = Self(1);
    const FIRST_OWN_SLOT: usize = 2;

    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & !FREED)
    }

    #[inline(always)]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (self.0 & ((1 << SLOT_BITS) - 1)) as usize
    }
}

/// How an operation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Of the message received. For other operations the context is ours, and a send's source is its destination.
    pub envelope: Envelope,
    /// What the buffer took. Less than the envelope's bytes means truncation.
    pub bytes: usize,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Completed,
    Cancelled,
    /// A reduction got fewer bytes than it has, and so would lose part of its result.
    Short,
    /// The envelope is of another collective than ours, which has this label.
    Mismatched {
        label: u32,
    },
}

impl Outcome {
    #[inline(always)]
    pub fn empty(key: Key) -> Self {
        Self { envelope: Envelope { key, label: 0, bytes: 0 }, bytes: 0, ending: Ending::Completed }
    }

    #[inline(always)]
    pub fn is_failure(&self) -> bool {
        self.bytes < self.envelope.bytes || matches!(self.ending, Ending::Mismatched { .. } | Ending::Short)
    }
}

/// Who hears that an operation has completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notify {
    Caller,
    /// The program has freed the request.
    Nobody,
    Scheduler(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Send(PeerId),
    /// The peer is known unless the source is open.
    Receive(Option<PeerId>),
    Collective,
    Window(PeerId, crate::window::Milestone),
    /// Completed by the layer above.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Pending,
    Done,
    /// A persistent request that is not started.
    Inactive,
    /// As far along as another request is.
    Follows(RequestId),
    /// Pending while either of two is.
    Joins(RequestId, RequestId),
}

/// What the layer above attaches to a request, to finish or restart it.
pub type Hook = Box<dyn Any + Send>;

struct Slot {
    /// The slot's id while it is in use, and with `FREED` its next one.
    id: u32,
    /// The id again, if the request is a receive that has simply succeeded.
    received: u32,
    phase: Phase,
    notify: Notify,
    role: Role,
    /// While a receive is unmatched, its key is the pattern.
    outcome: Outcome,
    target: KeptTarget,
    /// While the slot is free, the one that was freed before it.
    next_free: u32,
    hook: Option<Hook>,
}

impl Slot {
    #[inline(always)]
    fn matched(&mut self, Envelope { key, label, bytes }: Envelope) -> usize {
        let Outcome { envelope, bytes: taken, .. } = &mut self.outcome;
        (envelope.key.origin, envelope.label, envelope.bytes) = (key.origin, label, bytes);
        *taken = bytes.min(self.target.room());
        *taken
    }

    #[inline(always)]
    fn vacate(&mut self, id: RequestId, free: &mut u32) {
        (self.id, self.received) = (id.0.wrapping_add(1 << SLOT_BITS) | FREED, FREED);
        self.next_free = std::mem::replace(free, id.slot() as u32);
    }

    /// Says whether the program holds the request.
    #[inline(always)]
    fn finish(&mut self, id: RequestId) -> bool {
        assert!(self.id == id.0 && matches!(self.phase, Phase::Pending), "a request completes once");
        self.phase = Phase::Done;
        self.target.release();
        matches!(self.notify, Notify::Caller)
    }
}

pub struct Requests {
    slots: Vec<Slot>,
    /// The slot that was freed last.
    free: u32,
    /// Operations that have been pending.
    started: u64,
    completions: u64,
    /// Steps that have ended, for their schedulers.
    pub(crate) ended_steps: VecDeque<(u32, Role, Outcome)>,
}

impl Requests {
    pub(crate) fn new() -> Self {
        let mut requests = Self {
            slots: Vec::new(),
            free: NO_SLOT,
            started: 0,
            completions: 0,
            ended_steps: VecDeque::new(),
        };
        for _ in 0..RequestId::FIRST_OWN_SLOT {
            let id = requests.open_other(ContextId(0), Phase::Done, None);
            debug_assert!(id.slot() < RequestId::FIRST_OWN_SLOT);
        }
        requests
    }

    #[inline(always)]
    pub(crate) fn has_free_slot(&self) -> bool {
        (self.free as usize) < self.slots.len()
    }

    #[cold]
    fn grow(&mut self) {
        let slot = self.slots.len() as u32;
        assert!(slot < 1 << SLOT_BITS, "more than {slot} requests are alive at once");
        self.slots.push(Slot {
            id: slot | FREED,
            received: FREED,
            phase: Phase::Done,
            notify: Notify::Caller,
            role: Role::Other,
            outcome: Outcome::empty(Key::new(ContextId(0), None, None)),
            target: KeptTarget::default(),
            next_free: NO_SLOT,
            hook: None,
        });
        self.free = slot;
    }

    #[inline(always)]
    fn occupy(&mut self, role: Role, key: Key, notify: Notify, phase: Phase) -> (RequestId, &mut Slot) {
        if !self.has_free_slot() {
            self.grow();
        }
        let slot = &mut self.slots[self.free as usize];
        self.free = slot.next_free;
        slot.id &= !FREED;
        (slot.role, slot.notify, slot.phase) = (role, notify, phase);
        (slot.outcome.envelope.key, slot.outcome.ending) = (key, Ending::Completed);
        // A receive gets the rest when it is matched or cancelled.
        if !matches!(role, Role::Receive(_)) {
            slot.outcome = Outcome::empty(key);
        }
        (RequestId(slot.id), slot)
    }

    #[inline(always)]
    pub(crate) fn open(&mut self, role: Role, key: Key, notify: Notify) -> RequestId {
        self.started += 1;
        self.occupy(role, key, notify, Phase::Pending).0
    }

    #[inline(always)]
    pub(crate) fn open_receive(
        &mut self,
        from: Option<PeerId>,
        pattern: Key,
        notify: Notify,
        target: Target<'_>,
    ) -> RequestId {
        self.started += 1;
        let (id, slot) = self.occupy(Role::Receive(from), pattern, notify, Phase::Pending);
        slot.target.set(target);
        id
    }

    /// A request that the layer above drives. If it is pending, that layer calls [`Requests::finish`].
    pub fn open_other(&mut self, owner: ContextId, phase: Phase, hook: Option<Hook>) -> RequestId {
        self.started += u64::from(phase == Phase::Pending);
        let (id, slot) = self.occupy(Role::Other, Key::new(owner, None, None), Notify::Caller, phase);
        slot.hook = hook;
        id
    }

    /// `None` for an id that the program does not hold.
    #[inline(always)]
    fn held(&self, id: RequestId) -> Option<&Slot> {
        self.slots.get(id.slot()).filter(|slot| slot.id == id.0 && matches!(slot.notify, Notify::Caller))
    }

    #[inline(always)]
    pub fn phase(&self, id: RequestId) -> Option<Phase> {
        self.held(id).map(|slot| slot.phase)
    }

    /// The request whose operation `id` is now waiting for, or `id` itself.
    #[inline(always)]
    pub fn leader(&self, id: RequestId) -> RequestId {
        match self.phase(id) {
            Some(Phase::Follows(_) | Phase::Joins(..)) => self.follow(id),
            _ => id,
        }
    }

    fn follow(&self, id: RequestId) -> RequestId {
        match self.phase(id) {
            Some(Phase::Joins(first, second)) if !self.is_pending(first) => self.follow(second),
            Some(Phase::Follows(next) | Phase::Joins(next, _)) => self.follow(next),
            _ => id,
        }
    }

    #[inline(always)]
    pub fn is_pending(&self, id: RequestId) -> bool {
        self.phase(self.leader(id)) == Some(Phase::Pending)
    }

    /// Moves a request of the layer above between the phases that no actor attends to.
    pub fn set_phase(&mut self, id: RequestId, phase: Phase) {
        let slot = &mut self.slots[id.slot()];
        assert!(slot.role == Role::Other && slot.phase != Phase::Pending && phase != Phase::Pending);
        slot.phase = phase;
    }

    pub fn hook(&mut self, id: RequestId) -> &mut Option<Hook> {
        &mut self.slots[id.slot()].hook
    }

    #[inline(always)]
    pub fn role(&self, id: RequestId) -> Role {
        self.slots[id.slot()].role
    }

    /// Before completion only the key is meaningful.
    #[inline(always)]
    pub fn outcome(&self, id: RequestId) -> &Outcome {
        &self.slots[id.slot()].outcome
    }

    #[inline(always)]
    pub(crate) fn target(&self, id: RequestId) -> &KeptTarget {
        &self.slots[id.slot()].target
    }

    /// Records the message that a receive has matched, and returns how much of it fits.
    #[inline(always)]
    pub(crate) fn matched(&mut self, id: RequestId, envelope: Envelope) -> usize {
        self.slots[id.slot()].matched(envelope)
    }

    /// Completes a receive with a message that is all here.
    #[inline(always)]
    pub(crate) fn deliver(&mut self, id: RequestId, envelope: Envelope, bytes: &[u8]) {
        let slot = &mut self.slots[id.slot()];
        slot.matched(envelope);
        slot.target.fill(0, bytes);
        let is_held = slot.finish(id);
        self.count_finished(id, is_held);
    }

    /// The same, if the receive is the program's own and is into contiguous memory. Says whether it was.
    #[inline(always)]
    pub(crate) fn deliver_simply(&mut self, id: RequestId, envelope: Envelope, bytes: &[u8]) -> bool {
        let Some(slot) = self.slots.get_mut(id.slot()) else { return false };
        if !matches!(slot.notify, Notify::Caller) || !slot.target.store_simply(bytes) {
            return false;
        }
        let Outcome { envelope: kept, bytes: taken, .. } = &mut slot.outcome;
        (kept.key.origin, kept.label, kept.bytes, *taken) =
            (envelope.key.origin, envelope.label, bytes.len(), bytes.len());
        (slot.phase, slot.received) = (Phase::Done, id.0);
        self.completions += 1;
        true
    }

    pub(crate) fn finish_as(&mut self, id: RequestId, outcome: Outcome) {
        self.slots[id.slot()].outcome = outcome;
        self.finish(id);
    }

    pub(crate) fn finish_cancelled(&mut self, id: RequestId) {
        self.finish_as(
            id,
            Outcome { ending: Ending::Cancelled, ..Outcome::empty(self.outcome(id).envelope.key) },
        );
    }

    #[inline(always)]
    pub fn finish(&mut self, id: RequestId) {
        let is_held = self.slots[id.slot()].finish(id);
        self.count_finished(id, is_held);
    }

    #[inline(always)]
    fn count_finished(&mut self, id: RequestId, is_held: bool) {
        self.completions += 1;
        if !is_held {
            self.finish_unheld(id);
        }
    }

    #[inline(never)]
    fn finish_unheld(&mut self, id: RequestId) {
        let slot = &mut self.slots[id.slot()];
        slot.target.release_fold();
        if let Notify::Scheduler(scheduler) = slot.notify {
            self.ended_steps.push_back((scheduler, slot.role, slot.outcome));
        }
        self.vacate(id);
    }

    #[inline(always)]
    fn vacate(&mut self, id: RequestId) {
        if id.slot() >= RequestId::FIRST_OWN_SLOT {
            self.slots[id.slot()].vacate(id, &mut self.free);
        }
    }

    /// How a request ended, if it is done and has no hook.
    #[inline(always)]
    fn plain_outcome(&self, id: RequestId) -> Option<&Outcome> {
        let slot = self.held(id)?;
        (matches!(slot.phase, Phase::Done) && slot.hook.is_none()).then_some(&slot.outcome)
    }

    /// Frees a request that is done and has no hook, and returns how it ended.
    #[inline(always)]
    pub fn collect(&mut self, id: RequestId) -> Option<Outcome> {
        self.collect_with(id, |outcome| Some(*outcome))
    }

    /// The short cut for a receive that has simply succeeded: its source, its tag and its bytes.
    #[inline(always)]
    pub fn collect_received(&mut self, id: RequestId) -> Option<(u32, u32, usize)> {
        let slot = self.slots.get_mut(id.slot()).filter(|slot| slot.received == id.0)?;
        slot.vacate(id, &mut self.free);
        let origin = slot.outcome.envelope.key.origin;
        Some(((origin >> 32) as u32, origin as u32, slot.outcome.bytes))
    }

    /// As [`Requests::collect`], if `read` makes something of the outcome.
    #[inline(always)]
    pub fn collect_with<T>(&mut self, id: RequestId, read: impl FnOnce(&Outcome) -> Option<T>) -> Option<T> {
        let result = read(self.plain_outcome(id)?)?;
        self.vacate(id);
        Some(result)
    }

    /// Frees a request now, or when its operation completes. Returns its hook, to be dropped without the baton.
    pub fn free(&mut self, id: RequestId) -> Option<Hook> {
        let slot = &mut self.slots[id.slot()];
        let hook = slot.hook.take();
        match slot.phase {
            Phase::Pending => slot.notify = Notify::Nobody,
            _ => self.vacate(id),
        }
        hook
    }

    /// The steps of a collective that are in flight.
    pub(crate) fn steps_of(&self, scheduler: u32) -> impl Iterator<Item = RequestId> + '_ {
        let slots = self.slots.iter().filter(move |slot| slot.notify == Notify::Scheduler(scheduler));
        slots.filter(|slot| slot.id & FREED == 0).map(|slot| RequestId(slot.id))
    }

    #[inline(always)]
    pub fn pending(&self) -> usize {
        (self.started - self.completions) as usize
    }

    /// Counts every completion so far.
    #[inline(always)]
    pub fn completions(&self) -> u64 {
        self.completions
    }

    /// Requests that have not been freed.
    pub fn alive(&self) -> usize {
        self.slots.iter().filter(|slot| slot.id & FREED == 0).count() - RequestId::FIRST_OWN_SLOT
    }
}
