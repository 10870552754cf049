//! Requests, and the wait and test families.
//!
//! A request's state lives in the engine. A plain one is all there; one that needs the program's thread to start
//! or finish it follows a plain one, and carries a [`Hook`] that runs with the baton released.

use std::sync::Arc;

use smallvec::SmallVec;
use tutti_actors::{Cause, ContextId, Engine, Outcome, Phase, RequestId, Role, Turn};

use crate::status::{Source, Status, Tag, failure};
use crate::{Class, Error, Result, Runtime, bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Request(pub(crate) RequestId);

impl Request {
    /// Complete, with an empty status. It can be waited for any number of times.
    pub const DONE: Self = Self(RequestId::SENT);
    /// The same for a receive from `MPI_PROC_NULL`.
    pub const FROM_NOBODY: Self = Self(RequestId::NOTHING);

    /// Only the low 31 bits count.
    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        Self(RequestId::from_bits(bits))
    }

    #[inline(always)]
    pub const fn to_bits(self) -> u32 {
        self.0.to_bits()
    }
}

/// The end of a request's operation.
#[derive(Clone, Debug)]
pub struct Completion {
    pub status: Status,
    pub error: Option<Error>,
    /// The context of the communicator whose error handler applies.
    pub owner: ContextId,
    /// The handle is now stale. A persistent request lives on.
    pub freed: bool,
}

impl Completion {
    #[inline(always)]
    fn of(request: RequestId, outcome: &Outcome) -> Self {
        let status = if request == RequestId::NOTHING { Status::FROM_NOBODY } else { Status::of(outcome) };
        Self { status, error: failure(outcome), owner: outcome.envelope.key.context(), freed: true }
    }

    #[inline]
    pub fn into_result(self) -> Result<Status> {
        self.error.map_or(Ok(self.status), Err)
    }
}

type Start = Box<dyn FnMut() -> Result<Request> + Send>;
type Finish = Box<dyn FnOnce(Result<Status>) -> Result<Status> + Send>;

/// The program's side of a generalized request.
pub trait Generalized: Send + Sync {
    fn query(&self) -> (Status, Option<Error>);
    fn free(&self) -> Result<()>;
    fn cancel(&self, is_complete: bool) -> Result<()>;
}

enum Hook {
    Persistent(Start),
    Then(Finish),
    Both,
    Generalized(Arc<dyn Generalized>),
    /// Finished early, for a look at its status.
    Finished(Completion),
}

fn take_hook(engine: &mut Engine, request: RequestId) -> Option<Box<Hook>> {
    engine.requests().hook(request).take().map(|hook| hook.downcast().expect("hooks are made here"))
}

fn callbacks_of(engine: &mut Engine, request: RequestId) -> Option<Arc<dyn Generalized>> {
    match engine.requests().hook(request).as_ref()?.downcast_ref()? {
        Hook::Generalized(callbacks) => Some(callbacks.clone()),
        _ => None,
    }
}

#[inline(always)]
fn phase(engine: &mut Engine, request: RequestId) -> Result<Phase> {
    engine.requests().phase(request).ok_or_else(stale)
}

/// Whether the request has ended, or does within a few more polls that each get somewhere. Programs, mpi4py's
/// tests among them, count on one test to complete a receive whose message is already here.
#[inline]
fn ends_now(engine: &mut Engine, request: RequestId) -> bool {
    const MOST_POLLS: usize = 32;
    for _ in 0..MOST_POLLS {
        if !engine.requests().is_pending(request) || !engine.poll() {
            break;
        }
    }
    !engine.requests().is_pending(request)
}

#[cold]
fn stale() -> Error {
    Error::new(Class::Request, "the request has already been completed or freed, or never was one")
}

/// What a look at several requests found. Null and inactive requests are passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ready {
    NoneActive,
    /// The positions of those that a wait would not block on.
    These(SmallVec<[usize; 4]>),
}

/// Completes a run of requests in one turn with the baton. While it lives, nothing else may call MPI.
pub struct Reaper<'a>(Turn<'a>);

impl Reaper<'_> {
    /// The short cut for a small message's receive, whose status has nothing unusual. It leaves out the label.
    #[inline(always)]
    pub fn take_received(&mut self, Request(request): Request) -> Option<Status> {
        let (source, tag, bytes) = self.0.requests().collect_received(request)?;
        Some(Status { source: Source::Rank(source as i32), tag: Tag::Is(tag as i32), bytes, ..Status::EMPTY })
    }

    /// Waits for a request, and frees it if it has plainly succeeded. Any other is left for [`Runtime::wait`].
    #[inline(always)]
    pub fn wait(self, Request(request): Request) -> Option<Status> {
        let plain = |outcome: &Outcome| {
            (!outcome.is_failure() && request != RequestId::NOTHING).then(|| Status::of(outcome))
        };
        self.0.wait_for(request).requests().collect_with(request, plain)
    }
}

impl Runtime {
    #[inline(always)]
    pub fn reaper(&self) -> Reaper<'_> {
        Reaper(self.process().enter())
    }

    /// A request that does nothing until it is started, and outlives each completion.
    pub fn persistent(
        &self,
        owner: ContextId,
        start: impl FnMut() -> Result<Request> + Send + 'static,
    ) -> Request {
        let hook = Box::new(Hook::Persistent(Box::new(start)));
        Request(self.process().enter().requests().open_other(owner, Phase::Inactive, Some(hook)))
    }

    /// Takes over `first`. `finish` runs once that has ended, in the thread that asks.
    pub fn then(
        &self,
        first: Request,
        finish: impl FnOnce(Result<Status>) -> Result<Status> + Send + 'static,
    ) -> Request {
        let hook = Box::new(Hook::Then(Box::new(finish)));
        let mut turn = self.process().enter();
        let owner = turn.requests().outcome(first.0).envelope.key.context();
        Request(turn.requests().open_other(owner, Phase::Follows(first.0), Some(hook)))
    }

    /// Takes over both, and ends as `first` does once `second` has ended too.
    pub fn both(&self, first: Request, second: Request) -> Request {
        let mut turn = self.process().enter();
        let owner = turn.requests().outcome(first.0).envelope.key.context();
        Request(turn.requests().open_other(
            owner,
            Phase::Joins(first.0, second.0),
            Some(Box::new(Hook::Both)),
        ))
    }

    /// A request that is pending until [`Runtime::complete_manual`].
    pub fn manual(&self, owner: ContextId) -> Request {
        Request(self.process().enter().requests().open_other(owner, Phase::Pending, None))
    }

    /// A request that is pending until [`Runtime::complete_generalized`].
    pub fn generalized(&self, callbacks: Arc<dyn Generalized>) -> Request {
        let (owner, hook) = (ContextId(0), Box::new(Hook::Generalized(callbacks)));
        let follows = Phase::Follows(self.manual(owner).0);
        Request(self.process().enter().requests().open_other(owner, follows, Some(hook)))
    }

    /// If the program has already freed the request, its callback for that runs now.
    pub fn complete_generalized(&self, request: Request) -> Result<()> {
        self.complete_manual(request).inspect(|()| self.finish_orphans())
    }

    /// Ends a generalized request that the program no longer holds: at once, or when it is completed.
    fn retire(&self, mut turn: Turn<'_>, request: RequestId, callbacks: Arc<dyn Generalized>) -> Result<()> {
        let finish = Hook::Then(Box::new(move |status| callbacks.free().and(status)));
        *turn.requests().hook(request) = Some(Box::new(finish));
        if turn.requests().is_pending(request) {
            drop(turn);
            return self.free(Request(request));
        }
        self.conclude(turn, request, true)?.into_result().map(drop)
    }

    /// Takes a manual request, or one that follows it.
    pub fn complete_manual(&self, request: Request) -> Result<()> {
        let mut turn = self.process().enter();
        let requests = turn.requests();
        let leader = requests.leader(request.0);
        let is_manual = requests.is_pending(leader) && requests.role(leader) == Role::Other;
        ensure!(is_manual, Request, "the request is not a generalized request that is still pending");
        requests.finish(leader);
        Ok(())
    }

    /// The context of the communicator that the request belongs to, if the request is valid.
    pub fn owner_of(&self, Request(request): Request) -> Option<ContextId> {
        let mut turn = self.process().enter();
        turn.requests().phase(request).map(|_| turn.requests().outcome(request).envelope.key.context())
    }

    /// `MPI_Start`.
    pub fn activate(&self, Request(request): Request) -> Result<()> {
        let mut turn = self.process().enter();
        let is_inactive = phase(&mut turn, request)? == Phase::Inactive;
        let Some(mut hook) = is_inactive.then(|| take_hook(&mut turn, request)).flatten() else {
            bail!(Request, "the request is not persistent, or is already active");
        };
        drop(turn);
        let Hook::Persistent(start) = &mut *hook else {
            unreachable!("only persistent requests are inactive")
        };
        let started = start();
        let mut turn = self.process().enter();
        *turn.requests().hook(request) = Some(hook);
        turn.requests().set_phase(request, Phase::Follows(started?.0));
        Ok(())
    }

    /// Fails only for a request that is not valid; the operation's own error is in the completion.
    #[inline(always)]
    pub fn wait(&self, Request(request): Request) -> Result<Completion> {
        if request == RequestId::SENT {
            return Ok(Completion { status: Status::EMPTY, error: None, owner: ContextId(0), freed: true });
        }
        let Some(mut turn) = self.process().enter_if_favoured() else {
            return self.wait_unfavoured(Request(request));
        };
        match turn.requests().collect(request) {
            Some(outcome) => Ok(Completion::of(request, &outcome)),
            None => self.wait_longer(turn, request),
        }
    }

    #[inline(never)]
    pub(crate) fn wait_longer(&self, turn: Turn<'_>, request: RequestId) -> Result<Completion> {
        self.conclude(turn.wait_for(request), request, true)
    }

    #[inline]
    pub fn test(&self, Request(request): Request) -> Result<Option<Completion>> {
        self.poll(request).map(|turn| self.conclude(turn, request, true)).transpose()
    }

    /// `MPI_Request_get_status`: a test that leaves the request as it is.
    pub fn inspect(&self, Request(request): Request) -> Result<Option<Completion>> {
        self.poll(request).map(|turn| self.conclude(turn, request, false)).transpose()
    }

    #[inline]
    fn poll(&self, request: RequestId) -> Option<Turn<'_>> {
        let mut turn = self.process().enter();
        if turn.requests().is_pending(request) {
            turn = turn.look();
            return ends_now(&mut turn, request).then_some(turn);
        }
        Some(turn)
    }

    /// Reports on a request that is not pending, and if `consume`, frees it or makes it inactive.
    #[inline]
    fn conclude(&self, mut turn: Turn<'_>, request: RequestId, consume: bool) -> Result<Completion> {
        match consume.then(|| turn.requests().collect(request)).flatten() {
            Some(outcome) => Ok(Completion::of(request, &outcome)),
            None => self.conclude_hooked(turn, request, consume),
        }
    }

    #[inline(never)]
    fn conclude_hooked(&self, mut turn: Turn<'_>, request: RequestId, consume: bool) -> Result<Completion> {
        let phase = phase(&mut turn, request)?;
        let own = Completion { freed: false, ..Completion::of(request, turn.requests().outcome(request)) };
        if let Some(callbacks) = callbacks_of(&mut turn, request) {
            drop(turn);
            let (status, error) = callbacks.query();
            let freeing = consume.then(|| self.retire(self.process().enter(), request, callbacks));
            return Ok(Completion {
                status,
                error: freeing.and_then(Result::err).or(error),
                freed: consume,
                ..own
            });
        }
        let Some(mut hook) = (phase != Phase::Inactive).then(|| take_hook(&mut turn, request)).flatten()
        else {
            return Ok(own);
        };
        let (completion, next) = if let (Phase::Follows(leader), Hook::Persistent(_)) = (phase, &*hook) {
            let completion =
                Completion { freed: false, owner: own.owner, ..self.conclude(turn, leader, consume)? };
            (completion, if consume { Phase::Inactive } else { phase })
        } else {
            let finished = match (phase, *hook) {
                (Phase::Follows(leader), Hook::Then(finish)) => {
                    let first = self.conclude(turn, leader, true)?;
                    let status = first.status;
                    let result = finish(first.into_result());
                    Completion { status: *result.as_ref().unwrap_or(&status), error: result.err(), ..own }
                }
                (Phase::Joins(first, second), _) => {
                    let first = self.conclude(turn, first, true)?;
                    let second = self.wait(Request(second))?;
                    Completion { status: first.status, error: first.error.or(second.error), ..own }
                }
                (_, Hook::Finished(finished)) => {
                    drop(turn);
                    finished
                }
                _ => unreachable!("a request with work to do follows another"),
            };
            hook = Box::new(Hook::Finished(finished.clone()));
            (Completion { freed: consume, ..finished }, Phase::Done)
        };
        let mut turn = self.process().enter();
        if completion.freed {
            turn.requests().free(request);
        } else {
            turn.requests().set_phase(request, next);
            *turn.requests().hook(request) = Some(hook);
        }
        Ok(completion)
    }

    /// Finds up to `most` requests that can be completed without blocking; if `block`, at least one. This is the
    /// first half of the `any` and `some` calls, and [`Runtime::wait`] or [`Runtime::inspect`] is the second.
    pub fn ready_among(
        &self,
        requests: impl Iterator<Item = Option<Request>> + Clone,
        most: usize,
        block: bool,
    ) -> Result<Ready> {
        let mut turn = self.process().enter();
        let (mut positions, mut active) =
            (SmallVec::<[usize; 16]>::new(), SmallVec::<[RequestId; 16]>::new());
        for (position, request) in requests.enumerate() {
            let Some(Request(request)) = request else { continue };
            if phase(&mut turn, request)? != Phase::Inactive {
                positions.push(position);
                active.push(request);
                if most == 1 && !turn.requests().is_pending(request) {
                    return Ok(Ready::These([position].into_iter().collect()));
                }
            }
        }
        if active.is_empty() {
            return Ok(Ready::NoneActive);
        }
        let (mut ready, mut completions) = (SmallVec::new(), None);
        let mut look = |engine: &mut Engine| {
            // Nothing can have changed unless something has completed.
            if completions.replace(engine.requests().completions()) != completions {
                let ended = positions
                    .iter()
                    .zip(&active)
                    .filter(|&(_, &request)| !engine.requests().is_pending(request));
                ready = ended.map(|(&position, _)| position).take(most).collect();
            }
            !ready.is_empty()
        };
        if block {
            if most > 1 {
                // `MPI_Waitsome` owes every completion that it can have, not only those already noticed.
                turn.poll();
            }
            drop(turn.wait_until(Cause::Requests(&active), look));
        } else {
            look(&mut turn.look());
        }
        Ok(Ready::These(ready))
    }

    /// Makes progress once, and says whether none of the requests is pending: the first half of `MPI_Testall`.
    pub fn all_ready(&self, requests: impl Iterator<Item = Option<Request>>) -> Result<bool> {
        let mut turn = self.process().enter().look();
        for Request(request) in requests.flatten() {
            phase(&mut turn, request)?;
            if !ends_now(&mut turn, request) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The request must still be completed; its status then says whether it was cancelled.
    pub fn cancel(&self, Request(request): Request) -> Result<()> {
        let mut turn = self.process().enter();
        ensure!(
            phase(&mut turn, request)? != Phase::Inactive,
            Request,
            "the persistent request is not active"
        );
        if let Some(callbacks) = callbacks_of(&mut turn, request) {
            let is_complete = !turn.requests().is_pending(request);
            drop(turn);
            return callbacks.cancel(is_complete);
        }
        let leader = turn.requests().leader(request);
        ensure!(
            turn.requests().role(leader) != Role::Collective,
            Request,
            "a collective cannot be cancelled"
        );
        turn.cancel(leader);
        Ok(())
    }

    /// The operation, if there is one, carries on.
    pub fn free(&self, Request(request): Request) -> Result<()> {
        let mut turn = self.process().enter();
        let phase = phase(&mut turn, request)?;
        if let Some(callbacks) = callbacks_of(&mut turn, request) {
            return self.retire(turn, request, callbacks);
        }
        let is_unfinished =
            |hook: &tutti_actors::Hook| matches!(hook.downcast_ref(), Some(Hook::Then(_) | Hook::Both));
        if turn.requests().hook(request).as_ref().is_some_and(is_unfinished) {
            drop(turn);
            self.orphans.lock().push(Request(request));
            self.finish_orphans();
            return Ok(());
        }
        let hook = turn.requests().free(request);
        drop(turn);
        drop(hook);
        if let Phase::Follows(leader) = phase { self.free(Request(leader)) } else { Ok(()) }
    }

    /// Runs the finishing steps of freed requests whose operations have ended. Nobody is left to hear of errors.
    pub fn finish_orphans(&self) {
        let mut orphans = std::mem::take(&mut *self.orphans.lock());
        orphans.retain(|&orphan| {
            self.process().enter().requests().is_pending(orphan.0) || {
                let _ = self.wait(orphan);
                false
            }
        });
        self.orphans.lock().append(&mut orphans);
    }
}
