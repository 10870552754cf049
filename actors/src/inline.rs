//! The executor of the data actors: delivery is a function call on the thread that holds the baton.

use std::any::type_name;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::sync::OnceLock;

use actix::{Actor, ActorContext, ActorState, Handler, Message};
use tutti_transports::PeerId;

use crate::links::Links;
use crate::requests::Requests;
use crate::scheduler::Effect;

/// The context of every data actor: the I/O that it is given, and where it leaves word for the others.
pub(crate) struct Inline {
    pub links: Links,
    pub requests: Requests,
    /// Connections that have frames waiting for room.
    pub congested: Vec<PeerId>,
    /// Work that only a program thread may do.
    pub effects: VecDeque<Effect>,
    state: ActorState,
}

impl Inline {
    pub fn new(links: Links) -> Self {
        Self {
            links,
            requests: Requests::new(),
            congested: Vec::new(),
            effects: VecDeque::new(),
            state: ActorState::Running,
        }
    }
}

impl ActorContext for Inline {
    fn stop(&mut self) {
        self.state = ActorState::Stopping;
    }

    fn terminate(&mut self) {
        self.state = ActorState::Stopped;
    }

    fn state(&self) -> ActorState {
        self.state
    }
}

/// Delivers one message and runs its handler to completion.
#[inline(always)]
pub(crate) fn tell<A, M>(actor: &mut A, message: M, cx: &mut Inline) -> <A as Handler<M>>::Result
where
    A: Actor<Context = Inline> + Handler<M>,
    M: Message,
{
    let witness = Witness::<A>(PhantomData);
    let result = actor.handle(message, cx);
    std::mem::forget(witness);
    result
}

/// Is told the name of a data actor that panicked. Such an actor held messages and cannot be rebuilt, so a real
/// rank ends the job; the simulator sets nothing and lets the panic reach its test.
pub(crate) static ON_FAILURE: OnceLock<fn(&str) -> !> = OnceLock::new();

/// Dropped only by a panic, so it costs nothing until then.
struct Witness<A>(PhantomData<A>);

impl<A> Drop for Witness<A> {
    #[cold]
    fn drop(&mut self) {
        if let Some(fail) = ON_FAILURE.get() {
            fail(type_name::<A>().rsplit("::").next().unwrap_or_default());
        }
    }
}

/// Declares what a message's handler answers.
macro_rules! messages {
    ($($message:ty => $result:ty),* $(,)?) => {
        $(impl actix::Message for $message {
            type Result = $result;
        })*
    };
}
pub(crate) use messages;
