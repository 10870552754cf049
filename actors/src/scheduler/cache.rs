//! Recent schedules. One table serves every communicator, so an idle one costs nothing, and since contexts are
//! never reused, no entry can go wrong by growing old.

use std::sync::Arc;

use tutti_schedule::Schedule;

use super::{Collective, Plan};

const SLOT_BITS: u32 = 8;

/// Not an array, which would be compared through memory, with a stall.
type Identity = (u64, u64, u64, u64, u64);

#[derive(Default)]
pub(crate) struct PlanCache {
    slots: Vec<Option<(Identity, Arc<Schedule>)>>,
}

impl PlanCache {
    #[inline(always)]
    pub fn schedule<'a>(&'a mut self, collective: &Collective<'a>) -> &'a Arc<Schedule> {
        let ([first, second, third], build) = match collective.plan {
            Plan::Ready(schedule) => return schedule,
            Plan::Keyed { key, build } => (key, build),
        };
        let (context, label) = (collective.channel.context.0, u64::from(collective.signature.to_label()));
        let identity = (context, label, first, second, third);
        // Fibonacci hashing, with one multiplication on the way to the first send.
        let mixed = context.rotate_left(7)
            ^ label.rotate_left(33)
            ^ first
            ^ second.rotate_left(19)
            ^ third.rotate_left(47);
        let slot = (mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SLOT_BITS)) as usize;
        if !matches!(self.slots.get(slot), Some(Some((known, _))) if *known == identity) {
            self.fill(slot, identity, build);
        }
        &self.slots[slot].as_ref().expect("it was just filled").1
    }

    #[cold]
    fn fill(&mut self, slot: usize, identity: Identity, build: &dyn Fn() -> Schedule) {
        self.slots.resize(1 << SLOT_BITS, None);
        self.slots[slot] = Some((identity, Arc::new(build())));
    }
}
