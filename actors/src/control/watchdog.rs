//! The watchdog speaks for a rank that cannot: it reports stalls and crashes, answers the launcher's questions, and
//! ends the rank when the launcher has gone.

use std::sync::Arc;

use actix::prelude::*;
use tutti_wire::control::{ToLauncher, ToRank};
use tutti_wire::frame::Frames;

use super::crash::Trap;
use super::supervisor::{Readable, announce};
use super::uplink::Uplink;
use super::{DataPlane, Settings, abort};

pub(super) struct Watchdog {
    uplink: Option<&'static Uplink>,
    trap: Option<Trap>,
    plane: Option<Arc<dyn DataPlane>>,
    frames: Frames,
}

/// The data actors have started.
pub(super) struct Watch(pub Arc<dyn DataPlane>);

impl Message for Watch {
    type Result = ();
}

struct Crashed;

impl Message for Crashed {
    type Result = ();
}

impl Watchdog {
    pub fn new(uplink: Option<&'static Uplink>, _settings: &Settings, trap: Option<Trap>) -> Self {
        Self { uplink, trap, plane: None, frames: Frames::default() }
    }

    fn obey(&mut self, uplink: &Uplink, order: ToRank) {
        match order {
            ToRank::Describe { round } => {
                let picture = self.plane.as_ref().and_then(|plane| plane.picture()).unwrap_or_default();
                uplink.tell(&ToLauncher::Described { round, picture });
            }
            ToRank::RaiseBudget => {
                self.plane.as_ref().map(|plane| plane.raise_budget());
            }
        }
    }
}

impl Actor for Watchdog {
    type Context = Context<Self>;

    fn started(&mut self, context: &mut Context<Self>) {
        if let Some(socket) = self.uplink.and_then(|uplink| uplink.control) {
            context.spawn(announce(socket.fd(), context.address(), || Readable).into_actor(self));
        }
        if let Some(trap) = &self.trap {
            context.spawn(announce(trap.alarm(), context.address(), || Crashed).into_actor(self));
        }
    }
}

impl Handler<Watch> for Watchdog {
    type Result = ();

    fn handle(&mut self, Watch(plane): Watch, _: &mut Context<Self>) {
        self.plane = Some(plane);
    }
}

impl Handler<Readable> for Watchdog {
    type Result = ();

    fn handle(&mut self, _: Readable, _: &mut Context<Self>) {
        let Some((uplink, Some(socket))) = self.uplink.map(|uplink| (uplink, uplink.control)) else { return };
        while socket.receive(|bytes| self.frames.feed(bytes)).unwrap_or_else(|error| abort(1, &error.0)) {}
        while let Some(order) = self.frames.pop().unwrap_or_else(|error| abort(1, &error.to_string())) {
            self.obey(uplink, order);
        }
    }
}

impl Handler<Crashed> for Watchdog {
    type Result = ();

    fn handle(&mut self, _: Crashed, _: &mut Context<Self>) {
        let (Some(uplink), Some(trap)) = (self.uplink, &self.trap) else { return };
        trap.report(|signal, stack| {
            let backtrace = stack.locate();
            let lines: String =
                backtrace.iter().map(|at| format!("\n    {}+{:#x}", at.object, at.offset)).collect();
            if !uplink.tell(&ToLauncher::Crashed { signal, backtrace }) {
                uplink.abort(128 + signal, &format!("crashed with signal {signal} at{lines}"));
            }
        });
    }
}
