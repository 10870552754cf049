//! The life of a window in a simulated program. Each rank's memory is an array of numbers: a counter that is only
//! accumulated into, one that a lock guards, and a stretch for each origin, which keeps a model of it.
#![allow(unsafe_code)]

use std::ops::Range;
use std::sync::Arc;

use rand::Rng;
use tutti_layout::{Layout, Shape};
use tutti_reduce::{Element, Kernel, Operation};
use tutti_schedule::{Call, Kind, Placement};

use super::rank::Rank;
use crate::window::{Access, Milestone, Reach, Update};
use crate::{Channel, Collective, Plan, Signature, Span};

const COUNTER: usize = 0;
const GUARDED: usize = 1;
const STRETCH: usize = 900;
const CELL_BYTES: usize = size_of::<u32>();

fn sum() -> Update {
    Update::Combine(Kernel::new(Operation::Sum, Element::U32).unwrap())
}

fn cells(span: &Span) -> Vec<u32> {
    span.to_vec().chunks(CELL_BYTES).map(bytemuck::pod_read_unaligned).collect()
}

/// One origin's way to one target.
struct Route<'a> {
    rank: &'a Rank<'a>,
    channel: &'a Channel,
    to: u32,
    base: usize,
}

impl Route<'_> {
    fn random(&self, range: Range<usize>) -> usize {
        self.rank.job.random.borrow_mut().random_range(range)
    }

    /// Accesses cells `step` apart. Gives the operand's buffer and the result's.
    fn access(
        &self,
        [first, step, count]: [usize; 3],
        update: Update,
        operand: &[u32],
        fetch: bool,
    ) -> [Span; 2] {
        let layout =
            (step > 1).then(|| Arc::new(Layout::new(Shape::bytes(CELL_BYTES), (CELL_BYTES * step) as isize)));
        let reach = Reach { address: self.base + CELL_BYTES * first, bytes: CELL_BYTES * count, layout };
        let operand = self.rank.buffer(bytemuck::cast_slice(operand));
        let result = self.rank.buffer(&vec![0; if fetch { reach.bytes } else { 0 }]);
        let access =
            Access { reach, update, operand: operand.clone(), result: result.clone(), is_atomic: true };
        self.rank.engine().access(self.channel.context, self.to, access);
        [operand, result]
    }

    async fn reach(&self, milestone: Milestone) {
        let request = self.rank.engine().reach(self.channel.context, self.to, milestone);
        if let Some(request) = request {
            self.rank.wait(request).await;
        }
    }

    async fn read(&self, first: usize, count: usize) -> Vec<u32> {
        let [_, result] = self.access([first, 1, count], Update::None, &[], true);
        self.reach(Milestone::Local).await;
        cells(&result)
    }

    /// Accesses take effect in order, and their buffers are free once they are locally complete.
    async fn work_on_own_stretch(&self) {
        let (start, mut model, mut issued) =
            (2 + self.rank.me as usize * STRETCH, vec![0u32; STRETCH], Vec::new());
        for round in 0..self.random(1..12) as u32 {
            let (first, step) = (self.random(0..100), self.random(1..3));
            let update =
                [Update::None, Update::Replace, sum(), Update::ReplaceIf([0; 16])][self.random(0..4)];
            let most = if matches!(update, Update::ReplaceIf(_)) { 1 } else { (STRETCH - 100) / step };
            let (count, is_read) = (self.random(1..most + 1), matches!(update, Update::None));
            let operand: Vec<u32> =
                (0..if is_read { 0 } else { count as u32 }).map(|cell| cell * 31 + round).collect();
            let fetch = is_read || self.rank.job.chance(0.5);
            let before: Vec<u32> =
                model[first..].iter().step_by(step).take(if fetch { count } else { 0 }).copied().collect();
            for (cell, &value) in model[first..].iter_mut().step_by(step).zip(&operand) {
                *cell = match update {
                    Update::Combine(_) => *cell + value,
                    Update::ReplaceIf(_) if *cell != 0 => *cell,
                    _ => value,
                };
            }
            issued.push((self.access([start + first, step, count], update, &operand, fetch), before));
        }
        self.reach(Milestone::Local).await;
        for ([operand, result], before) in issued {
            operand.write(0, &vec![0; operand.len()]);
            assert_eq!(cells(&result), before);
        }
        assert_eq!(self.read(start, STRETCH).await, model);
    }

    async fn count_once(&self) {
        self.access([COUNTER, 1, 1], sum(), &[1], false);
        for exclusive in [true, false] {
            self.reach(Milestone::Locked { exclusive }).await;
            let seen = self.read(GUARDED, 1).await;
            self.rank.compute().await;
            match exclusive {
                true => _ = self.access([GUARDED, 1, 1], Update::Replace, &[seen[0] + 1], false),
                false => assert_eq!(self.read(GUARDED, 1).await, seen, "a writer got past a shared lock"),
            }
            self.reach(Milestone::Unlocked).await;
        }
    }

    /// An access that ends one cell past the memory is refused whole.
    async fn overrun(&self, last: usize) {
        let before = self.read(COUNTER, 1).await;
        self.access([COUNTER, last + 1, 2], Update::Replace, &[0, 0], false);
        self.reach(Milestone::Remote).await;
        assert_eq!(self.rank.engine().take_refusal(self.channel.context), Some((self.to, self.base)));
        assert!(self.read(COUNTER, 1).await >= before);
    }
}

impl Rank<'_> {
    pub async fn use_window(&self, channel: &Arc<Channel>) {
        let size = self.job.size();
        let mut memory = vec![0u32; 2 + size * STRETCH];
        let Range { start, end } = memory.as_mut_ptr_range();
        self.engine().open_window(channel);
        // SAFETY: the memory lives until the window is closed.
        assert!(unsafe { self.engine().attach(channel.context, start.expose_provenance()..end.addr()) });
        let bases = self.allgather(channel, start.addr()).await;
        let route = |to: usize| Route { rank: self, channel, to: to as u32, base: bases[to] };
        let chosen = route(route(0).random(0..size));
        chosen.work_on_own_stretch().await;
        for to in 0..size {
            route(to).count_once().await;
        }
        chosen.overrun(memory.len() - 1).await;
        self.allgather(channel, 0).await;
        self.engine().close_window(channel.context);
        assert_eq!([memory[COUNTER], memory[GUARDED]], [size as u32; 2]);
    }

    async fn allgather(&self, channel: &Arc<Channel>, mine: usize) -> Vec<usize> {
        let (size, word) = (self.job.size(), tutti_schedule::Sizes::Even(size_of::<usize>()));
        let call = Call { send: word, recv: word, ..Call::new(Kind::Allgather) };
        let schedule = tutti_schedule::plan(&Placement::one_host(size as u32, false), self.me, &call);
        let buffers =
            [self.buffer(&mine.to_ne_bytes()), self.buffer(bytemuck::cast_slice(&vec![0usize; size]))];
        let (plan, signature) =
            (Plan::Ready(&Arc::new(schedule)), Signature { kind: call.kind as u8, root: 0 });
        let collective =
            Collective { channel, plan, buffers: &buffers, reducer: None, signature, sequence: None };
        self.wait(self.launch(&collective)).await;
        buffers[1].to_vec().chunks(size_of::<usize>()).map(bytemuck::pod_read_unaligned).collect()
    }
}
