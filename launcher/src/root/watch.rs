//! Runs the diagnosis of the first world, and carries out what it decides.

use std::time::{Duration, Instant};

use actix::prelude::*;
use tutti_wire::frame;

use super::Root;
use super::ending::Phase;
use super::process::Stage;
use crate::diagnosis::{Diagnosis, Effect};
use crate::protocol::{ProcessId, Socket};

/// As from `timeout`.
const TIMED_OUT: i32 = 124;
const DEADLOCKED: i32 = 1;

pub struct Watch {
    diagnosis: Diagnosis,
    /// The deadline that a timer is already set for.
    awaited: Option<Instant>,
    /// The limit that the job has reached. It ends as soon as its picture is there.
    timed_out: Option<Duration>,
}

impl Watch {
    pub fn new(diagnosis: Diagnosis) -> Self {
        Self { diagnosis, awaited: None, timed_out: None }
    }
}

impl Root {
    /// Passes on `news` about a rank, given its number and the time.
    pub(super) fn note(
        &mut self,
        id: ProcessId,
        news: impl FnOnce(&mut Diagnosis, u32, Instant),
        ctx: &mut Context<Self>,
    ) {
        if self.processes[id.0 as usize].world == 0 {
            self.diagnose(|diagnosis, now| news(diagnosis, id.0, now), ctx);
        }
    }

    pub(super) fn show_ranks(&mut self, ctx: &mut Context<Self>) {
        self.diagnose(Diagnosis::snapshot, ctx);
    }

    pub(super) fn time_out(&mut self, limit: Duration, ctx: &mut Context<Self>) {
        self.watch.timed_out = Some(limit);
        self.give_up_soon(TIMED_OUT, ctx);
        self.show_ranks(ctx);
    }

    fn diagnose(&mut self, step: impl FnOnce(&mut Diagnosis, Instant), ctx: &mut Context<Self>) {
        // Once the job is ending, ranks wait for the dead, and that needs no explaining.
        if self.phase != Phase::Running {
            return;
        }
        let now = Instant::now();
        step(&mut self.watch.diagnosis, now);
        for effect in self.watch.diagnosis.take_effects() {
            self.carry_out(effect, ctx);
        }
        let deadline = self.watch.diagnosis.deadline();
        if let Some(deadline) =
            deadline.filter(|&deadline| self.watch.awaited.replace(deadline) != Some(deadline))
        {
            ctx.run_later(deadline - now, |root, ctx| root.diagnose(Diagnosis::tick, ctx));
        }
    }

    fn carry_out(&mut self, effect: Effect, ctx: &mut Context<Self>) {
        match (effect, self.watch.timed_out) {
            (Effect::Broadcast(order), _) => {
                let bytes = frame::encode(&order);
                for id in self.worlds[0].processes.clone().map(ProcessId) {
                    if self.processes[id.0 as usize].control_stage == Some(Stage::Inside) {
                        self.send_to(id, Socket::Control, bytes.clone());
                    }
                }
            }
            (Effect::Print(words), _) => self.say(format!("mpiexec: {words}\n"), ctx),
            (Effect::Deadlocked(words), _) => self.fail(DEADLOCKED, words, ctx),
            (Effect::Snapshot(picture), None) => {
                self.say(format!("mpiexec: the ranks at this moment:\n{picture}\n"), ctx)
            }
            (Effect::Snapshot(picture), Some(limit)) => {
                let words = format!("the job reached its time limit of {} s\n{picture}", limit.as_secs_f64());
                self.fail(TIMED_OUT, words, ctx);
            }
        }
    }
}
