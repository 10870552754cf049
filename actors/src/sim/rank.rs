//! What a simulated program can do: the blocking calls of a real process, as futures.

use std::cell::{Cell, RefCell, RefMut};
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

use tutti_reduce::{Element, Kernel, Operation};
use tutti_schedule::oracle::{Arithmetic, Case, Part};
use tutti_transports::shm::Rest;

use super::Job;
use super::memory::Memory;
use crate::collectives::Started;
use crate::engine::Engine;
use crate::requests::{Outcome, RequestId};
use crate::scheduler::{Collective, Plan, Signature};
use crate::{Channel, ContextId, Contexts, Peers, Reducer, Span};

pub struct Rank<'a> {
    pub job: &'a Job,
    pub me: u32,
    pub world: Arc<Channel>,
    memory: RefCell<Vec<Memory>>,
    asleep: Cell<bool>,
}

/// A collective that has been started, with what it must leave in its buffers.
pub struct Participation {
    request: RequestId,
    part: Part,
    buffers: Vec<Span>,
}

/// Lets the other ranks run.
async fn turn() {
    let mut first = true;
    poll_fn(|_| if std::mem::take(&mut first) { Poll::Pending } else { Poll::Ready(()) }).await;
}

impl<'a> Rank<'a> {
    pub fn new(job: &'a Job, me: u32) -> Self {
        let (context, peers) = (ContextId(0), Peers::Range { first: 0, len: job.size() as u32 });
        let world = Channel::new(me, context, peers, Contexts::Same(context));
        Self { job, me, world, memory: RefCell::default(), asleep: false.into() }
    }

    pub fn engine(&self) -> RefMut<'a, Engine> {
        self.job.engines[self.me as usize].borrow_mut()
    }

    /// A buffer with these contents, contiguous or not.
    pub fn buffer(&self, contents: &[u8]) -> Span {
        let memory = Memory::new(contents, self.job.chance(0.2));
        self.memory.borrow_mut().push_mut(memory).span.clone()
    }

    fn did_something(&self) {
        self.job.program_steps.update(|steps| steps + 1);
    }

    /// Stays outside MPI for a while, during which the background thread may make progress.
    pub async fn compute(&self) {
        let stay = if self.job.chance(0.1) { 0.9 } else { 0.3 };
        while self.job.chance(stay) {
            if self.job.chance(0.3) && self.engine().is_running() {
                self.engine().poll();
            }
            self.did_something();
            turn().await;
        }
    }

    /// Makes progress until `ready` gives a value, which must be news that a frame brings.
    pub async fn until<T>(&self, ready: impl FnMut(&mut Engine) -> Option<T>) -> T {
        self.progress(ready, self.job.sleepy).await
    }

    async fn progress<T>(&self, mut ready: impl FnMut(&mut Engine) -> Option<T>, may_sleep: bool) -> T {
        loop {
            let effect = self.engine().take_effect();
            if let Some(effect) = effect {
                self.compute().await;
                effect.run();
                self.engine().effect_ended(&effect);
                self.did_something();
                continue;
            }
            if let Some(value) = ready(&mut self.engine()) {
                self.did_something();
                return value;
            }
            let moved = self.engine().poll();
            self.asleep
                .set(!moved && may_sleep && self.job.chance(0.2) && self.engine().come_to_rest(Rest::Asleep));
            turn().await;
            while self.asleep.get() && self.job.presences[self.me as usize].rests(Rest::Asleep) {
                turn().await;
            }
        }
    }

    pub async fn wait(&self, request: RequestId) -> Outcome {
        self.until(|engine| engine.requests().collect(request)).await
    }

    pub fn raise_budget(&self) -> bool {
        let raised = self.engine().raise_budget();
        self.job.raises.update(|raises| raises + u32::from(raised));
        self.asleep.update(|asleep| asleep && !raised);
        raised
    }

    pub fn start(&self, channel: &Arc<Channel>, case: &Case) -> Participation {
        let mut part = case.part(channel.rank as usize);
        let buffers: Vec<_> = part.buffers.iter().map(|contents| self.buffer(contents)).collect();
        let schedule = Arc::new(std::mem::take(&mut part.schedule));
        let signature = Signature { kind: case.kind as u8, root: case.root as u32 };
        let reducer = reducer(case.arithmetic);
        let (plan, reducer) = (Plan::Ready(&schedule), Some(&reducer));
        let request =
            self.launch(&Collective { channel, plan, buffers: &buffers, reducer, signature, sequence: None });
        Participation { request, part, buffers }
    }

    /// Starts a collective as a blocking call or as a nonblocking one would.
    pub fn launch(&self, collective: &Collective) -> RequestId {
        if self.job.chance(0.5) {
            return self.engine().launch(collective);
        }
        match self.engine().start(collective, 2) {
            Started::Running(request) => request,
            Started::Finished(failure) => failure.map_or(RequestId::SENT, |failure| panic!("{failure:?}")),
        }
    }

    pub async fn finish(&self, Participation { request, mut part, buffers }: Participation) {
        let outcome = self.wait(request).await;
        assert!(!outcome.is_failure(), "rank {}: {outcome:?}", self.me);
        part.buffers = buffers.iter().map(Span::to_vec).collect();
        assert!(part.is_right(), "rank {} has the wrong result of a collective", self.me);
    }

    /// The steps of a process's finalize, with a delay before each.
    pub async fn finalize(&self) {
        let job = self.job;
        self.compute().await;
        self.progress(|engine| engine.is_drained().then_some(()), false).await;
        self.compute().await;
        self.progress(|engine| engine.is_flushed().then_some(()), false).await;
        self.compute().await;
        job.fenced.update(|fenced| fenced + 1);
        self.progress(|_| (job.fenced.get() == job.size() && !job.audited.get()).then_some(()), false).await;
        self.compute().await;
        self.engine().stop();
    }

    /// Checks that a rank whose job is over and quiet has given everything back.
    pub fn audit(&self) {
        let mut engine = self.engine();
        assert_eq!(engine.requests().alive(), 0, "rank {} leaks requests", self.me);
        assert!(engine.cx.links.outlets.is_drained(), "rank {}'s pool is not full", self.me);
        assert!(engine.is_flushed() && !engine.has_unfinished_work(), "rank {} has work left", self.me);
    }
}

pub fn reducer(arithmetic: Arithmetic) -> Reducer {
    match arithmetic {
        Arithmetic::Sum => Reducer::Kernel(Kernel::new(Operation::Sum, Element::U32).unwrap()),
        _ => Reducer::Callback(Arc::new(move |left, right| arithmetic.apply(left, right))),
    }
}
