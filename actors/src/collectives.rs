//! The schedulers in flight: starting them, telling them of their steps, and completing their requests.

use slab::Slab;

use crate::inline::{Inline, tell};
use crate::key::Key;
use crate::progress::Progress;
use crate::requests::{Notify, Outcome, RequestId, Role};
use crate::router::Router;
use crate::scheduler::{Advance, Call, Collective, EffectEnded, OwnedCall, PlanCache, Scheduler, StepEnded};
use crate::span::{Span, Storage};

/// Fresh memory costs a page fault per page, which is more than most collectives spend on it.
const SPARE_SCRATCHES: usize = 4;
const LARGEST_SPARE_BYTES: usize = 32 << 20;

#[derive(Default)]
pub(crate) struct Collectives {
    running: Slab<Running>,
    plans: PlanCache,
    spare: Spare,
}

struct Running {
    scheduler: Scheduler,
    call: OwnedCall,
    request: RequestId,
    scratch: Option<Storage>,
}

#[derive(Default)]
struct Spare(Vec<Storage>);

impl Spare {
    #[inline(always)]
    fn give_back(&mut self, scratch: &mut Option<Storage>) {
        if scratch.is_some()
            && let Some(scratch) = scratch.take()
            && self.0.len() < SPARE_SCRATCHES
            && scratch.capacity() <= LARGEST_SPARE_BYTES
        {
            self.0.push(scratch);
        }
    }
}

/// How far a collective got in the call that started it.
pub enum Started {
    /// With the receive that went wrong, if one did.
    Finished(Option<Outcome>),
    Running(RequestId),
}

/// The actors that a scheduler works with.
pub(crate) struct Company<'a> {
    pub progress: &'a mut Progress,
    pub router: &'a mut Router,
    pub cx: &'a mut Inline,
}

impl Company<'_> {
    #[inline(always)]
    fn advance(&mut self, scheduler: &mut Scheduler, call: &Call<'_>, me: u32, spins: u32) -> bool {
        let advance = Advance { call, me, router: self.router, inlets: &mut self.progress.inlets, spins };
        tell(scheduler, advance, self.cx)
    }

    #[cold]
    fn cancel_steps(&mut self, scheduler: u32) {
        for step in self.cx.requests.steps_of(scheduler).collect::<Vec<_>>() {
            self.router.cancel(step, self.cx);
        }
    }
}

impl Collectives {
    /// Runs a collective as far as it goes, lingering for its messages while `spins` last.
    #[inline(always)]
    pub fn start(&mut self, collective: &Collective<'_>, spins: u32, mut company: Company<'_>) -> Started {
        let schedule = self.plans.schedule(collective);
        let mut scratch = None;
        let mut span = Span::empty();
        if schedule.scratch_bytes > 0 {
            span.set(
                scratch.insert(self.spare.0.pop().unwrap_or_default()).span(schedule.scratch_bytes).view(),
            );
        }
        let call = Call {
            channel: collective.channel,
            steps: &schedule.steps,
            buffers: collective.buffers,
            scratch: &span,
            reducer: collective.reducer,
            label: collective.signature.to_label(),
            sequence: collective.sequence.unwrap_or_else(|| collective.channel.next_blocking_sequence()),
        };
        let (mut scheduler, me) = (Scheduler::default(), self.running.vacant_key() as u32);
        if company.advance(&mut scheduler, &call, me, spins) {
            self.spare.give_back(&mut scratch);
            let Some(&failure) = scheduler.failure() else { return Started::Finished(None) };
            return Started::Finished(Some(failure));
        }
        let key = Key::collective(call.channel.context, call.channel.rank, call.sequence);
        let request = company.cx.requests.open(Role::Collective, key, Notify::Caller);
        if scheduler.is_abandoned() {
            company.cancel_steps(me);
        }
        let call = OwnedCall::new(&call, collective.channel, schedule);
        self.running.insert(Running { scheduler, call, request, scratch });
        self.settle(company);
        Started::Running(request)
    }

    /// Tells the schedulers of every step that has ended.
    #[inline(never)]
    pub fn settle(&mut self, mut company: Company<'_>) {
        while let Some((me, role, outcome)) = company.cx.requests.ended_steps.pop_front() {
            let Running { scheduler, call, .. } = &mut self.running[me as usize];
            let was_abandoned = scheduler.is_abandoned();
            tell(scheduler, StepEnded { role, outcome, call: &call.borrow() }, company.cx);
            self.resume(me, was_abandoned, &mut company);
        }
    }

    pub fn effect_ended(&mut self, me: u32, mut company: Company<'_>) {
        let scheduler = &mut self.running[me as usize].scheduler;
        let was_abandoned = scheduler.is_abandoned();
        tell(scheduler, EffectEnded, company.cx);
        self.resume(me, was_abandoned, &mut company);
        self.settle(company);
    }

    #[inline(never)]
    fn resume(&mut self, me: u32, was_abandoned: bool, company: &mut Company<'_>) {
        let Running { scheduler, call, request, scratch } = &mut self.running[me as usize];
        if company.advance(scheduler, &call.borrow(), me, 0) {
            let outcome = *scheduler.failure().unwrap_or(company.cx.requests.outcome(*request));
            company.cx.requests.finish_as(*request, outcome);
            self.spare.give_back(scratch);
            self.running.remove(me as usize);
        } else if scheduler.is_abandoned() && !was_abandoned {
            company.cancel_steps(me);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// A running collective's label, and its place in the table, by which its steps are known.
    pub fn find(&self, request: RequestId) -> Option<(u32, u32)> {
        let (me, running) = self.running.iter().find(|(_, running)| running.request == request)?;
        Some((running.call.borrow().label, me as u32))
    }
}
