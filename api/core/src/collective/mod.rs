//! Every collective, written once. Each is a method of [`Comm`] that checks its arguments and hands a [`Ready`]
//! call to `how`, which is [`Ready::run`], [`Ready::launch`] or [`Ready::persist`]:
//!
//! ```text
//! comm.allreduce(Some(send), recv, &sum, Ready::run)?;
//! let request = comm.barrier(Ready::launch)?;
//! ```
//!
//! `None` for a buffer is `MPI_IN_PLACE`. A rank passes an empty span for a buffer that its [`Role`] does not use.
//! A buffer with a block for each peer is one span in the plain forms, and a span for each in the `v` and `w` forms.

mod movement;
mod neighbourhood;
mod reduction;
mod root;

use std::sync::Arc;

pub use root::{Role, Root};
use tutti_actors::{Collective, Plan, Reducer, Signature, Span};
pub use tutti_schedule::Kind;
use tutti_schedule::{Call, Placement, Schedule};

use crate::{Comm, Request, Result, bail};

/// What to do with a checked call.
pub trait How<T>: FnOnce(Ready<'_>) -> Result<T> {}

impl<T, F: FnOnce(Ready<'_>) -> Result<T>> How<T> for F {}

/// A collective call that has passed its checks.
pub struct Ready<'a> {
    comm: &'a Comm,
    collective: Collective<'a>,
}

impl Ready<'_> {
    #[inline(always)]
    pub fn run(ready: Ready<'_>) -> Result<()> {
        ready.comm.runtime().run(ready.collective)
    }

    #[inline(always)]
    pub fn launch(mut ready: Ready<'_>) -> Result<Request> {
        ready.collective.sequence.get_or_insert_with(|| ready.collective.channel.next_sequence());
        ready.comm.runtime().launch(ready.collective)
    }

    /// Makes an inactive request. It takes its place among the communicator's collectives now, since ranks may
    /// start their persistent requests in different orders.
    pub fn persist(ready: Ready<'_>) -> Result<Request> {
        let Collective { channel, plan, buffers, reducer, signature, sequence } = ready.collective;
        let schedule = match plan {
            Plan::Ready(schedule) => schedule.clone(),
            Plan::Keyed { build, .. } => Arc::new(build()),
        };
        let sequence = Some(sequence.unwrap_or_else(|| channel.next_sequence()));
        let (channel, buffers, reducer) = (channel.clone(), buffers.to_vec(), reducer.cloned());
        let runtime = ready.comm.runtime().clone();
        let start = move || {
            let (plan, reducer) = (Plan::Ready(&schedule), reducer.as_ref());
            runtime.launch(Collective {
                channel: &channel,
                plan,
                buffers: &buffers,
                reducer,
                signature,
                sequence,
            })
        };
        Ok(ready.comm.runtime().persistent(ready.comm.channel().context, start))
    }

    /// Gives the call an identity reserved earlier, so that one operation can be a chain of collectives.
    pub fn numbered(mut self, sequence: u32) -> Self {
        self.collective.sequence = Some(sequence);
        self
    }
}

/// What a call says of itself, apart from its sizes.
#[derive(Clone, Copy)]
struct Heading<'a> {
    kind: Kind,
    root: Option<u32>,
    in_place: bool,
    reduction: Option<&'a crate::op::Reduction>,
    /// The call moves nothing and does not count, as in other MPIs, so only some ranks need make it.
    void: bool,
}

impl Heading<'_> {
    #[inline(always)]
    fn new(kind: Kind) -> Self {
        Self { kind, root: None, in_place: false, reduction: None, void: false }
    }

    /// Everything that a schedule depends on, other than the kind, the root and the sizes.
    #[inline(always)]
    fn key(&self) -> u64 {
        let operator = self.reduction.map_or(0, |reduction| {
            let is_kernel = matches!(reduction.reducer, Reducer::Kernel(_));
            (reduction.element_bytes as u64) << 2
                | u64::from(reduction.commutative) << 1
                | u64::from(is_kernel)
        });
        operator << 2 | u64::from(self.root.is_some()) << 1 | u64::from(self.in_place)
    }

    fn call(&self) -> Call<'static> {
        let mut call = Call { root: self.root, in_place: self.in_place, ..Call::new(self.kind) };
        if let Some(&crate::op::Reduction { ref reducer, element_bytes, commutative }) = self.reduction {
            let streams = matches!(reducer, Reducer::Kernel(_)) && element_bytes.is_power_of_two();
            call.operator = tutti_schedule::Operator { element_bytes, commutative, streams };
        }
        call
    }
}

impl Comm {
    #[inline(always)]
    pub fn barrier<T>(&self, how: impl How<T>) -> Result<T> {
        self.even(Heading::new(Kind::Barrier), &[const { Span::empty() }; 2], |_| (), how)
    }

    /// How many blocks a buffer with one for each peer holds: the size of the remote group, if there is one.
    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.channel().peers.len() as usize
    }

    /// Submits a call whose schedule follows from the lengths of its two buffers, and so can be used again.
    #[inline(always)]
    fn even<T>(
        &self,
        heading: Heading<'_>,
        buffers: &[Span; 2],
        sizes: impl Fn(&mut Call<'static>),
        how: impl How<T>,
    ) -> Result<T> {
        let build = || {
            let mut call = heading.call();
            sizes(&mut call);
            if heading.void { Schedule::default() } else { self.schedule(&call) }
        };
        let key = [buffers[0].len() as u64, buffers[1].len() as u64, heading.key()];
        self.submit(heading, Plan::Keyed { key, build: &build }, buffers, how)
    }

    /// Submits a call that is planned afresh, which costs no more than reading its arguments did.
    fn planned<T>(
        &self,
        heading: Heading<'_>,
        call: &Call<'_>,
        buffers: &[Span],
        how: impl How<T>,
    ) -> Result<T> {
        self.submit(heading, Plan::Ready(&Arc::new(self.schedule(call))), buffers, how)
    }

    #[inline(always)]
    fn submit<T>(
        &self,
        heading: Heading<'_>,
        plan: Plan<'_>,
        buffers: &[Span],
        how: impl How<T>,
    ) -> Result<T> {
        let collective = Collective {
            channel: self.collective_channel(),
            plan,
            buffers,
            reducer: heading.reduction.map(|reduction| &reduction.reducer),
            signature: Signature { kind: heading.kind as u8, root: heading.root.unwrap_or(0) },
            sequence: heading.void.then_some(0),
        };
        how(Ready { comm: self, collective })
    }

    #[inline(never)]
    fn schedule(&self, call: &Call<'_>) -> Schedule {
        tutti_schedule::plan(&self.placement(), self.collective_channel().rank, call)
    }

    /// Where the local group starts in the collective channel.
    #[inline(always)]
    fn first_local(&self) -> u32 {
        self.collective_channel().rank - self.channel().rank
    }

    fn placement(&self) -> Placement {
        let (runtime, first) = (self.runtime(), self.first_local());
        let place = runtime.place();
        let peers = (first..first + self.size()).map(|rank| self.collective_channel().peers.get(rank));
        let placement = if peers.clone().any(|peer| peer.0 >= place.size) {
            // Each job knows only its own hosts, and every rank must plan from the same picture.
            Placement::new(0..self.size(), false)
        } else if place.is_one_host {
            Placement::one_host(self.size(), place.is_crowded)
        } else {
            Placement::new(peers.map(|peer| runtime.host_of(peer)), place.is_crowded)
        };
        if self.is_inter() { placement.facing(self.blocks() as u32, first == 0) } else { placement }
    }

    /// Says whether `buffer` is `MPI_IN_PLACE`, which only a rank that both gives and gets may pass.
    #[inline(always)]
    fn is_in_place(&self, buffer: &Option<Span>, name: &str, allowed: bool) -> Result<bool> {
        match buffer {
            Some(_) => Ok(false),
            None if self.is_inter() => bail!(Buffer, "{name} cannot be MPI_IN_PLACE on an intercommunicator"),
            None if allowed => Ok(true),
            None => bail!(Buffer, "{name} can be MPI_IN_PLACE only at the root"),
        }
    }
}

/// Refuses a rank's data that are already where they are to go, `offset` bytes into `whole`.
#[inline(always)]
fn check_distinct(mine: &Span, whole: &Span, offset: impl FnOnce() -> usize) -> Result<()> {
    if let (Some(mine), Some(whole)) = (mine.as_dense(), whole.as_dense()) {
        let distance = mine.addr().wrapping_sub(whole.addr());
        if distance < whole.len() && !mine.is_empty() && distance == offset() {
            bail!(
                Buffer,
                "sendbuf and recvbuf both lead to {:p}; MPI_IN_PLACE is the way to ask for that",
                mine.cast::<u8>()
            );
        }
    }
    Ok(())
}
