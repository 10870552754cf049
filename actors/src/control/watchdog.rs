//! The watchdog speaks for a rank that cannot: it reports stalls and crashes, answers the launcher's questions, and
//! ends the rank when the launcher has gone. Without our launcher it prints what it can by itself.

use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::prelude::*;
use tutti_wire::control::{ToLauncher, ToRank};
use tutti_wire::frame::Frames;
use tutti_wire::picture::{Picture, Wait};
use tutti_wire::settings::Deadlock;

use super::abort::{flush_stdout, say};
use super::crash::{Trap, handler_of};
use super::supervisor::{Readable, announce};
use super::uplink::Uplink;
use super::{DataPlane, Settings, abort};
use crate::inline::messages;

/// A rank is stalled when two looks this far apart find the same standstill.
const LOOK_INTERVAL: Duration = Duration::from_millis(500);
/// A blocked thread has the baton for a moment each time that it wakes, so a picture may take several tries.
const PICTURE_TRIES: u32 = 20;
const PICTURE_PAUSE: Duration = Duration::from_millis(2);

/// Signals that a program may be waiting for, when it has a handler for them.
const AWAITABLE_SIGNALS: [(i32, &str); 6] = [
    (libc::SIGALRM, "SIGALRM"),
    (libc::SIGVTALRM, "SIGVTALRM"),
    (libc::SIGPROF, "SIGPROF"),
    (libc::SIGUSR1, "SIGUSR1"),
    (libc::SIGUSR2, "SIGUSR2"),
    (libc::SIGIO, "SIGIO"),
];

pub(super) struct Watchdog {
    uplink: Option<&'static Uplink>,
    policy: Deadlock,
    patience: Duration,
    trap: Option<Trap>,
    plane: Option<Arc<dyn DataPlane>>,
    frames: Frames,
    /// The activity at which the last look found a thread stalled, and when that was first seen.
    standstill: Option<(u64, Instant)>,
    /// Our launcher takes the rank to be stalled, or without it the user has been told.
    reported: bool,
}

/// The data actors have started.
pub(super) struct Watch(pub Arc<dyn DataPlane>);

struct Crashed;

messages! {
    Watch => (),
    Crashed => (),
}

impl Watchdog {
    pub fn new(uplink: Option<&'static Uplink>, settings: &Settings, trap: Option<Trap>) -> Self {
        Self {
            uplink,
            policy: settings.deadlock,
            patience: settings.patience,
            trap,
            plane: None,
            frames: Frames::default(),
            standstill: None,
            reported: false,
        }
    }

    fn look(&mut self, _: &mut Context<Self>) {
        let activity = self.plane.as_ref().filter(|_| !self.reported).and_then(|plane| plane.standstill());
        match self.standstill.filter(|(before, _)| Some(*before) == activity) {
            Some((_, since)) => match self.uplink.filter(|uplink| uplink.control.is_some()) {
                Some(uplink) => self.reported = uplink.tell(&ToLauncher::Stalled),
                None => self.report_alone(since.elapsed()),
            },
            None => self.standstill = activity.map(|activity| (activity, Instant::now())),
        }
    }

    /// A job of one rank sees all of itself. A rank under another launcher can only say what it waits for.
    fn report_alone(&mut self, lasted: Duration) {
        let (rank, size) = self.uplink.map_or((0, 1), |uplink| (uplink.rank, uplink.size));
        if self.policy == Deadlock::Off || size > 1 && lasted < self.patience {
            return;
        }
        let Some(picture) = self.picture().filter(|picture| !picture.waits.is_empty()) else { return };
        let waits = picture.waits.iter().map(describe).collect::<Vec<_>>().join("; and for ");
        match (size == 1 && picture.doubts.is_empty() && !picture.over_budget, self.policy) {
            (true, Deadlock::Abort) => abort(1, &format!("deadlock: the only rank waits for {waits}")),
            (true, _) => say(rank, &format!("deadlock: the only rank waits for {waits}")),
            _ if lasted < self.patience => return,
            _ => say(rank, &format!("has been waiting for {} s for {waits}", lasted.as_secs())),
        }
        self.reported = true;
    }

    fn picture(&self) -> Option<Picture> {
        let mut picture = self.plane.as_ref()?.picture()?;
        let real_time = (libc::SIGRTMIN()..=libc::SIGRTMAX()).map(|signal| (signal, "a real-time signal"));
        let mut signals = AWAITABLE_SIGNALS.into_iter().chain(real_time);
        let handled =
            signals.find(|(signal, _)| ![libc::SIG_DFL, libc::SIG_IGN].contains(&handler_of(*signal)));
        picture
            .doubts
            .extend(handled.map(|(_, name)| format!("the program's handler for {name} may yet act")));
        Some(picture)
    }

    fn answer(&mut self, uplink: &'static Uplink, round: u64, tries: u32, context: &mut Context<Self>) {
        let picture = self.picture();
        if picture.is_none() && tries > 1 {
            context.run_later(PICTURE_PAUSE, move |this, context| {
                this.answer(uplink, round, tries - 1, context)
            });
            return;
        }
        let picture = picture.unwrap_or(Picture { busy: true, ..Picture::default() });
        self.reported = !picture.waits.is_empty();
        crate::recording::save();
        uplink.tell(&ToLauncher::Described { round, picture });
        if self.reported {
            // The launcher may be about to kill us, and the program's last words help to read its report.
            flush_stdout();
        }
    }
}

/// A wait with the address of its call, since only the launcher reads symbols.
fn describe(wait: &Wait) -> String {
    let ours = wait.stack.first().map(|innermost| &innermost.object);
    let caller = wait.stack.iter().find(|address| Some(&address.object) != ours);
    let place = caller.filter(|_| ours.is_some_and(|path| path.contains("/libmpi")));
    let place = place.map(|address| format!(", called from {address}")).unwrap_or_default();
    wait.describe(&|peer| format!("rank {peer}")).join(" and ") + &place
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
        context.run_interval(LOOK_INTERVAL, Self::look);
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

    fn handle(&mut self, _: Readable, context: &mut Context<Self>) {
        let Some((uplink, Some(socket))) = self.uplink.map(|uplink| (uplink, uplink.control)) else { return };
        while socket.receive(|bytes| self.frames.feed(bytes)).unwrap_or_else(|error| abort(1, &error.0)) {}
        while let Some(order) = self.frames.pop().unwrap_or_else(|error| abort(1, &error.to_string())) {
            match order {
                ToRank::Describe { round } => self.answer(uplink, round, PICTURE_TRIES, context),
                ToRank::ReportRead => crate::recording::report_was_read(),
                ToRank::RaiseBudget => {
                    let raised = self.plane.as_ref().is_some_and(|plane| plane.raise_budget());
                    tracing::info!(raised, "asked to raise the budget");
                }
            }
        }
    }
}

impl Handler<Crashed> for Watchdog {
    type Result = ();

    fn handle(&mut self, _: Crashed, _: &mut Context<Self>) {
        let (Some(uplink), Some(trap)) = (self.uplink, &self.trap) else { return };
        trap.report(|signal, stack| {
            let backtrace = stack.locate();
            let lines: String = backtrace.iter().map(|address| format!("\n  {address}")).collect();
            if !uplink.tell(&ToLauncher::Crashed { signal, backtrace }) {
                uplink.abort(128 + signal, &format!("crashed with signal {signal} at{lines}"));
            }
        });
    }
}
