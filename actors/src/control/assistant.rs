//! Background progress: lends the control thread to the data actors when they asked for it, or a peer rings.

use std::sync::Arc;

use actix::prelude::*;
use rustix::net::RecvFlags;

use super::DataPlane;
use super::supervisor::{Readable, announce};
use crate::inline::messages;

#[derive(Default)]
pub(super) struct Assistant {
    plane: Option<Arc<dyn DataPlane>>,
    next_visit: Option<SpawnHandle>,
    /// A [`Visit`] will come as soon as the other actors have had a turn.
    is_yielding: bool,
}

/// The data actors have started.
pub(super) struct Assist(pub Arc<dyn DataPlane>);
/// The network has work, for a blocked thread or else for us.
pub(super) struct Stir;
struct Visit;

messages! {
    Assist => (),
    Stir => (),
    Visit => (),
}

impl Assistant {
    fn visit(&mut self, context: &mut Context<Self>) {
        let Some(plane) = &self.plane else { return };
        if let Some(planned) = self.next_visit.take() {
            context.cancel_future(planned);
        }
        let pause = plane.assist();
        if !pause.is_zero() {
            self.next_visit = Some(context.run_later(pause, Self::visit));
        } else if !std::mem::replace(&mut self.is_yielding, true) {
            // A timer would wait a whole millisecond, and anything run by our own context would starve the other
            // actors, since the context goes on for as long as it has work.
            let address = context.address();
            actix::spawn(async move {
                tokio::task::yield_now().await;
                address.do_send(Visit);
            });
        }
    }
}

impl Actor for Assistant {
    type Context = Context<Self>;
}

impl Handler<Stir> for Assistant {
    type Result = ();

    fn handle(&mut self, _: Stir, context: &mut Context<Self>) {
        // Taking the baton now would only delay a thread that is waking.
        if !self.plane.as_ref().is_some_and(|plane| plane.wake()) {
            self.visit(context);
        }
    }
}

impl Handler<Assist> for Assistant {
    type Result = ();

    fn handle(&mut self, Assist(plane): Assist, context: &mut Context<Self>) {
        self.plane = Some(plane.clone());
        let address = context.address();
        let listen = async move {
            if let Some(doorbell) = plane.doorbell() {
                announce(doorbell, address, || Readable).await;
            }
        };
        context.spawn(listen.into_actor(self));
        self.visit(context);
    }
}

impl Handler<Visit> for Assistant {
    type Result = ();

    fn handle(&mut self, _: Visit, context: &mut Context<Self>) {
        self.is_yielding = false;
        self.visit(context);
    }
}

impl Handler<Readable> for Assistant {
    type Result = ();

    fn handle(&mut self, _: Readable, context: &mut Context<Self>) {
        if let Some(doorbell) = self.plane.as_ref().and_then(|plane| plane.doorbell()) {
            while rustix::net::recv(doorbell, &mut [0; 8], RecvFlags::DONTWAIT).is_ok() {}
        }
        self.visit(context);
    }
}
