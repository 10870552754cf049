//! How a job ends: the first failure is its verdict, and the phases only move forward.

use std::collections::HashSet;
use std::time::Duration;

use actix::prelude::*;
use libc::{SIGALRM, SIGCONT, SIGKILL, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2};
use rustix::process::{Signal, getpid, kill_process};

use super::Root;
use super::process::Stage;
use crate::diagnosis::{self, Diagnosis};
use crate::os::signals;
use crate::protocol::{Down, Exit, HostId, Order, ProcessId};

/// After a failure the other ranks get this long to print their own last words, as when all of them abort and only
/// rank 0 says why.
const LAST_WORDS: Duration = Duration::from_millis(100);
/// From the polite signal to SIGKILL.
const CLEAN_UP: Duration = Duration::from_secs(1);
/// From SIGKILL until we stop waiting for a rank that the kernel holds, or whose host is silent.
const UNKILLABLE: Duration = Duration::from_secs(3);
/// An interrupted launcher is gone by then, even if its output is blocked.
const INTERRUPTED: Duration = Duration::from_millis(1700);
/// A launcher past its time limit is gone this much later, even if its output is blocked.
const OVERTIME: Duration = Duration::from_secs(10);
/// Time for an order to leave this host before we stop ourselves.
const SUSPEND: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Running,
    Stopping,
    /// The ranks are gone and the agents are clearing up.
    Ending,
    /// Only our own output remains to be written.
    Flushing,
}

pub struct Verdict {
    status: i32,
    /// May be empty.
    words: String,
}

impl Root {
    /// Ends the job with `status`, unless something else failed first. `words` are the last thing printed.
    pub(super) fn fail(&mut self, status: i32, words: String, ctx: &mut Context<Self>) {
        if self.phase == Phase::Running {
            // A rank that failed after finalize is not why the job is being stopped.
            self.pronounce(ctx);
            self.verdict = None;
            self.phase = Phase::Stopping;
            ctx.run_later(LAST_WORDS, |root, ctx| root.stop_ranks(SIGTERM, ctx));
        }
        self.blame(status, words, ctx);
    }

    /// Decides the status without disturbing the ranks that still run.
    fn blame(&mut self, status: i32, words: String, ctx: &mut Context<Self>) {
        self.verdict.get_or_insert(Verdict { status, words });
        if self.phase == Phase::Flushing {
            self.pronounce(ctx);
        }
    }

    fn pronounce(&mut self, ctx: &mut Context<Self>) {
        let words =
            self.verdict.as_mut().map(|verdict| std::mem::take(&mut verdict.words)).unwrap_or_default();
        if !words.is_empty() {
            self.say(format!("mpiexec: {}\n", words.trim_end()), ctx);
        }
    }

    fn stop_ranks(&mut self, signal: i32, ctx: &mut Context<Self>) {
        if std::mem::replace(&mut self.ranks_signalled, true) {
            return;
        }
        self.signal_ranks(signal);
        // A stopped rank could not act on it.
        self.signal_ranks(SIGCONT);
        ctx.run_later(CLEAN_UP, |root, _| root.signal_ranks(SIGKILL));
        ctx.run_later(CLEAN_UP + UNKILLABLE, |root, ctx| root.flush(ctx));
    }

    fn signal_ranks(&self, signal: i32) {
        self.relay.do_send(Down::ToAll(Order::Signal(signal)));
    }

    /// Moves on if what the phase waits for has happened.
    pub(super) fn advance(&mut self, ctx: &mut Context<Self>) {
        if self.phase < Phase::Ending && self.running == 0 {
            self.relay.do_send(Down::ToAll(Order::End { linger: self.phase == Phase::Running }));
            self.phase = Phase::Ending;
        }
        if self.phase == Phase::Flushing && self.outlets.are_idle() {
            self.finish(ctx);
        }
    }

    pub(super) fn flush(&mut self, ctx: &mut Context<Self>) {
        self.phase = Phase::Flushing;
        self.flush_outlets(ctx);
        let (profile, failure) = self.plan.insight.finish();
        for words in profile.into_iter().chain(failure.clone()) {
            self.say(format!("mpiexec: {}\n", words.trim_end()), ctx);
        }
        if failure.is_some() {
            self.verdict.get_or_insert(Verdict { status: 1, words: String::new() });
        }
        self.pronounce(ctx);
        self.flush_outlets(ctx);
        self.advance(ctx);
    }

    fn finish(&mut self, ctx: &mut Context<Self>) {
        if let Some(finished) = self.finished.take() {
            let _ = finished.send(self.verdict.as_ref().map_or(0, |verdict| verdict.status));
        }
        ctx.stop();
    }

    /// Ends the launcher with `status`, soon, whatever it is waiting for.
    pub(super) fn give_up_soon(&mut self, status: i32, ctx: &mut Context<Self>) {
        ctx.run_later(OVERTIME, move |root, ctx| {
            root.verdict.get_or_insert(Verdict { status, words: String::new() });
            root.finish(ctx);
        });
    }

    pub(super) fn exited(&mut self, id: ProcessId, exit: Exit, ctx: &mut Context<Self>) {
        if !self.count_out(id) {
            return;
        }
        self.judge_exit(id, exit, ctx);
        self.note(id, Diagnosis::exited, ctx);
    }

    fn judge_exit(&mut self, id: ProcessId, exit: Exit, ctx: &mut Context<Self>) {
        let process = &self.processes[id.0 as usize];
        let (who, stage, world) = (self.name_of(id), process.stage(), process.world);
        let (status, mut words) = match exit {
            Exit::NotStarted { status, reason } => (status, format!("{who}: {reason}")),
            Exit::Signal(signal) => {
                (128 + signal, format!("{who} was killed by {}", signals::describe(signal)))
            }
            Exit::Status(0) => match stage {
                Stage::Inside => (1, format!("{who} exited with status 0 without calling MPI_Finalize")),
                Stage::Finalized => return,
                Stage::Outside if world > 0 => (1, format!("{who} exited without calling MPI_Init")),
                Stage::Outside => {
                    self.worlds[world].absentee.get_or_insert(id);
                    return self.check_attendance(world, ctx);
                }
            },
            Exit::Status(status) => (status, format!("{who} exited with status {status}")),
        };
        if stage != Stage::Finalized && self.call_off(world, &words) {
            return;
        }
        // Only the first failure is told, and reading symbols takes time.
        if self.phase == Phase::Running {
            words += &diagnosis::backtrace(&self.processes[id.0 as usize].backtrace);
        }
        // Nobody waits for a rank that has finalized, and the others may still be saving their results.
        if stage == Stage::Finalized { self.blame(status, words, ctx) } else { self.fail(status, words, ctx) }
    }

    /// A world whose ranks never enter MPI is fine; one in which only some do would wait for ever.
    pub(super) fn check_attendance(&mut self, world: usize, ctx: &mut Context<Self>) {
        if let (true, Some(absentee)) = (self.worlds[world].entered, self.worlds[world].absentee) {
            let words = format!(
                "{} exited without calling MPI_Init, which other ranks have called",
                self.name_of(absentee)
            );
            self.fail(1, words, ctx);
        }
    }

    pub(super) fn lost(&mut self, hosts: &HashSet<HostId>, reason: String, ctx: &mut Context<Self>) {
        let mut worlds = Vec::new();
        for id in (0..self.processes.len() as u32).map(ProcessId) {
            if hosts.contains(&self.processes[id.0 as usize].host) && self.count_out(id) {
                worlds.push(self.processes[id.0 as usize].world);
            }
        }
        // A later spawn may try them again.
        hosts.iter().for_each(|host| _ = self.reached.remove(host));
        if worlds.is_empty() || !worlds.into_iter().all(|world| self.call_off(world, &reason)) {
            self.fail(1, reason, ctx);
        }
    }

    /// Returns whether it was still counted as running.
    fn count_out(&mut self, id: ProcessId) -> bool {
        let was_running = std::mem::take(&mut self.processes[id.0 as usize].running);
        self.running -= usize::from(was_running);
        was_running
    }

    pub(super) fn signalled(&mut self, host: HostId, signal: i32, ctx: &mut Context<Self>) {
        let name = signals::describe(signal);
        match signal {
            // Slurm sends these to every task, and the ranks get them through us once.
            SIGCONT | SIGTSTP | SIGQUIT | SIGALRM | SIGUSR1 | SIGUSR2 if host != HostId::HOME => {}
            _ if host != HostId::HOME => self.fail(
                128 + signal,
                format!("the agent on {} got {name}", self.plan.reach.name(host)),
                ctx,
            ),
            SIGCONT | SIGALRM | SIGUSR1 | SIGUSR2 => self.signal_ranks(signal),
            SIGQUIT => self.show_ranks(ctx),
            SIGTSTP => {
                self.signal_ranks(signal);
                ctx.run_later(SUSPEND, |_, _| kill_process(getpid(), Signal::STOP).unwrap_or(()));
            }
            _ => {
                self.fail(128 + signal, format!("the job was ended by {name}"), ctx);
                self.stop_ranks(signal, ctx);
                ctx.run_later(INTERRUPTED - LAST_WORDS, Self::flush);
                ctx.run_later(INTERRUPTED, Self::finish);
            }
        }
    }
}
