//! Background progress: lends the control thread to the data actors when they asked for it, or a peer rings.

use std::sync::Arc;

use actix::prelude::*;
use rustix::net::RecvFlags;

use super::DataPlane;
use super::supervisor::{Readable, announce};

pub(super) struct Assistant {
    plane: Arc<dyn DataPlane>,
    next_visit: Option<SpawnHandle>,
}

struct Visit;

impl Message for Visit {
    type Result = ();
}

impl Assistant {
    pub fn new(plane: Arc<dyn DataPlane>) -> Self {
        Self { plane, next_visit: None }
    }

    fn visit(&mut self, context: &mut Context<Self>) {
        if let Some(planned) = self.next_visit.take() {
            context.cancel_future(planned);
        }
        let pause = self.plane.assist();
        self.next_visit = Some(if pause.is_zero() {
            // A timer would wait a whole millisecond, and a message to ourselves would starve the other actors.
            let others = tokio::task::yield_now().into_actor(self);
            context.spawn(others.map(|(), _, context| context.notify(Visit)))
        } else {
            context.notify_later(Visit, pause)
        });
    }
}

impl Actor for Assistant {
    type Context = Context<Self>;

    fn started(&mut self, context: &mut Context<Self>) {
        let (plane, address) = (self.plane.clone(), context.address());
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
        self.visit(context);
    }
}

impl Handler<Readable> for Assistant {
    type Result = ();

    fn handle(&mut self, _: Readable, context: &mut Context<Self>) {
        if let Some(doorbell) = self.plane.doorbell() {
            while rustix::net::recv(doorbell, &mut [0; 8], RecvFlags::DONTWAIT).is_ok() {}
        }
        self.visit(context);
    }
}
