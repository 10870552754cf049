//! The actor that owns one host's ranks: it starts, hears, signals and reaps them, as the root orders.
//!
//! All that a rank wrote is passed on before its exit is. Output is read only while the root keeps up, so a slow
//! reader slows the ranks and no memory piles up. When the agent ends, no descendant of a rank is left.

mod binding;
pub mod image;
mod library;
mod lines;
mod rank;
mod start;

use std::collections::HashMap;
use std::io;
use std::os::fd::OwnedFd;
use std::pin::Pin;
use std::task::{self, Poll};
use std::time::Duration;

use actix::prelude::*;
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions, WaitStatus};
use tokio::io::AsyncWriteExt;
use tokio::net::unix::pipe;

pub use self::binding::Cores;
use self::rank::{Part, Pollers, Rank};
use self::start::Stage;
use crate::os::keeper::kill_marked;
use crate::os::poller::Poller;
use crate::os::signals::Signals;
use crate::protocol::{Bytes, Event, Exit, HostId, Order, ProcessId, Socket};
use crate::tripwire::Tripwire;

/// A pipe's usual capacity, so that one read empties it.
const READ_BYTES: usize = 64 << 10;
/// The most that an unprivileged program can make a pipe hold.
const LARGEST_PIPE_BYTES: usize = 1 << 20;
/// How many outputs may be on their way to the root.
const OUTPUT_WINDOW: i32 = 32;
/// How long an unfinished line waits for its end before it is shown.
const PROMPT_DELAY: Duration = Duration::from_millis(50);
/// How long a rank's children may go on writing after the job, as a `tee` or `gzip` behind it does.
const LINGER: Duration = Duration::from_secs(1);
const RESEND_DELAY: Duration = Duration::from_millis(5);
const SIGNALS_KEY: u64 = u64::MAX;

/// The process that an agent runs in.
pub enum Setting {
    OwnProcess(Signals),
    /// A program, whose signals and other children are its own. If it is itself the job's first rank, `guest` is our
    /// end of its PMI socket.
    Library {
        guest: Option<OwnedFd>,
    },
}

const GUEST: ProcessId = ProcessId(0);

pub struct Agent {
    host: HostId,
    relay: Recipient<Event>,
    /// `None` in a library.
    signals: Option<Signals>,
    /// Whether the root still counts [`GUEST`], the program that we are a library of, as running.
    has_guest: bool,
    pollers: Pollers,
    stage: Option<Stage>,
    ranks: HashMap<ProcessId, Rank>,
    by_pid: HashMap<Pid, ProcessId>,
    /// What did not fit into a rank's socket.
    unsent: HashMap<(ProcessId, Socket), Bytes>,
    input: Option<pipe::Sender>,
    buffer: Vec<u8>,
    events: Vec<Event>,
    output_credit: i32,
    prompts_due: bool,
    ending: bool,
    _tripwire: Tripwire,
}

impl Agent {
    pub fn new(host: HostId, relay: Recipient<Event>, setting: Setting) -> io::Result<Self> {
        let pollers = Pollers { output: Poller::new()?, urgent: Poller::new()? };
        let mut ranks = HashMap::new();
        let signals = match setting {
            Setting::OwnProcess(signals) => {
                pollers.urgent.add(&signals, SIGNALS_KEY)?;
                // Orphans then come to us, so having no child proves that the ranks left nothing behind.
                process::set_child_subreaper(Some(process::getpid()))?;
                Some(signals)
            }
            Setting::Library { guest } => {
                if let Some(socket) = guest {
                    ranks.entry(GUEST).or_insert(Rank::new(GUEST, None)).attach(
                        Part::Pmi,
                        socket,
                        &pollers,
                    )?;
                }
                None
            }
        };
        Ok(Self {
            host,
            relay,
            signals,
            pollers,
            stage: None,
            has_guest: !ranks.is_empty(),
            ranks,
            by_pid: HashMap::new(),
            unsent: HashMap::new(),
            input: None,
            buffer: Vec::with_capacity(READ_BYTES),
            events: Vec::new(),
            output_credit: OUTPUT_WINDOW,
            prompts_due: false,
            _tripwire: Tripwire("agent"),
            ending: false,
        })
    }

    fn attend(&mut self, key: u64, ctx: &mut Context<Self>) {
        match Part::from_key(key) {
            None => self.take_signals(),
            Some((process, Part::Life)) => {
                if let Some(child) = self.ranks.get(&process).and_then(Rank::child) {
                    let status = process::waitpid(Some(child.pid()), WaitOptions::empty());
                    self.bury(child.pid(), status.ok().flatten().map(|(_, status)| status));
                }
            }
            Some((process, part)) => {
                let Some(rank) = self.ranks.get_mut(&process) else { return };
                rank.read(part, &mut self.buffer, &self.pollers, &mut self.events);
                if rank.is_gone() {
                    self.ranks.remove(&process);
                    if process == GUEST {
                        self.dismiss_guest();
                    }
                } else if rank.has_prompt() && !std::mem::replace(&mut self.prompts_due, true) {
                    ctx.run_later(PROMPT_DELAY, |agent, _| agent.show_prompts());
                }
            }
        }
        self.report();
    }

    fn dismiss_guest(&mut self) {
        if std::mem::take(&mut self.has_guest) {
            self.events.push(Event::Exited { process: GUEST, exit: Exit::Status(0) });
        }
    }

    fn report(&mut self) {
        for event in self.events.drain(..) {
            self.output_credit -= i32::from(matches!(event, Event::Output { .. }));
            self.relay.do_send(event);
        }
    }

    fn show_prompts(&mut self) {
        self.prompts_due = false;
        // While output is held up, the line's end may be waiting in the pipe.
        if self.output_credit > 0 {
            self.ranks.values_mut().for_each(|rank| rank.show_prompts(&mut self.events));
            self.report();
        }
    }

    fn take_signals(&mut self) {
        for signal in self.signals.iter().flat_map(Signals::take).collect::<Vec<_>>() {
            if signal == libc::SIGCHLD {
                self.reap_children();
            } else {
                self.events.push(Event::Signalled { host: self.host, signal });
            }
        }
    }

    /// Returns whether any child is left.
    fn reap_children(&mut self) -> bool {
        loop {
            match process::wait(WaitOptions::NOHANG) {
                Ok(Some((pid, status))) => self.bury(pid, Some(status)),
                nobody => return !matches!(nobody, Err(Errno::CHILD)),
            }
        }
    }

    fn bury(&mut self, pid: Pid, status: Option<WaitStatus>) {
        let Some(process) = self.by_pid.remove(&pid) else { return };
        let Some(rank) = self.ranks.get_mut(&process) else { return };
        for part in [Part::Out, Part::Err, Part::Pmi, Part::Control] {
            // Bounded, because the rank's children may keep writing.
            let mut drained = 0;
            while drained < LARGEST_PIPE_BYTES
                && let read @ 1.. = rank.read(part, &mut self.buffer, &self.pollers, &mut self.events)
            {
                drained += read;
            }
        }
        for part in [Part::Pmi, Part::Control, Part::Life] {
            rank.close(part, &self.pollers, &mut self.events);
        }
        rank.show_prompts(&mut self.events);
        self.events.push(Event::Exited { process, exit: rank.reaped(status) });
        if rank.is_gone() {
            self.ranks.remove(&process);
        }
    }

    fn send(&mut self, process: ProcessId, socket: Socket, bytes: &[u8], ctx: &mut Context<Self>) {
        if let Some(waiting) = self.unsent.get_mut(&(process, socket)) {
            return waiting.extend(bytes);
        }
        let sent = self.ranks.get(&process).map_or(bytes.len(), |rank| rank.send(socket, bytes));
        if sent < bytes.len() {
            self.unsent.insert((process, socket), bytes[sent..].to_vec());
            ctx.run_later(RESEND_DELAY, move |agent, ctx| {
                let waiting = agent.unsent.remove(&(process, socket)).unwrap_or_default();
                agent.send(process, socket, &waiting, ctx);
            });
        }
    }

    /// Once the rank stops reading there is no answer, so the root stops reading too.
    fn feed(&mut self, bytes: Bytes, ctx: &mut Context<Self>) {
        let Some(mut input) = self.input.take().filter(|_| !bytes.is_empty()) else { return };
        let write = async move { input.write_all(&bytes).await.map(|()| input) };
        ctx.spawn(write.into_actor(self).map(|written, agent, _| {
            if let Ok(input) = written {
                agent.input = Some(input);
                agent.relay.do_send(Event::InputTaken);
            }
        }));
    }

    fn signal_ranks(&self, signal: Signal) {
        let Some(stage) = &self.stage else { return };
        // The keeper, which is in the group, must stay until the end.
        let group = Some(stage.keeper.group()).filter(|_| signal != Signal::KILL);
        if let Some(group) = group {
            let _ = process::kill_process_group(group, signal);
        }
        for &pid in self.by_pid.keys().filter(|&&pid| process::getpgid(Some(pid)).ok() != group) {
            let _ = process::kill_process(pid, signal);
        }
    }

    fn end(&mut self) {
        self.ending = false;
        self.signal_ranks(Signal::KILL);
        if let Some(stage) = self.stage.take() {
            let mark = stage.keeper.mark().to_owned();
            drop(stage);
            if self.signals.is_none() || self.reap_children() {
                kill_marked(&mark);
            }
        }
        for (_, mut rank) in self.ranks.drain() {
            for part in [Part::Out, Part::Err] {
                rank.read(part, &mut self.buffer, &self.pollers, &mut self.events);
            }
            Part::ALL.into_iter().for_each(|part| rank.close(part, &self.pollers, &mut self.events));
        }
        self.by_pid.clear();
        self.events.push(Event::Ended);
        self.report();
    }
}

impl Actor for Agent {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.spawn(Listen);
    }
}

/// Attends to whichever descriptors are ready, for as long as the agent lives.
struct Listen;

impl ActorFuture<Agent> for Listen {
    type Output = ();

    fn poll(
        self: Pin<&mut Self>,
        agent: &mut Agent,
        ctx: &mut Context<Agent>,
        task: &mut task::Context,
    ) -> Poll<()> {
        let mut keys = agent.pollers.urgent.ready(task);
        if agent.output_credit > 0 {
            keys.extend(agent.pollers.output.ready(task));
        }
        keys.into_iter().for_each(|key| agent.attend(key, ctx));
        if agent.ending && agent.ranks.is_empty() {
            agent.end();
        }
        Poll::Pending
    }
}

impl Handler<Order> for Agent {
    type Result = ();

    fn handle(&mut self, order: Order, ctx: &mut Context<Self>) {
        match order {
            Order::Launch(launch) => self.launch(&launch),
            Order::Send { processes, socket, bytes } => {
                processes.into_iter().for_each(|process| self.send(process, socket, &bytes, ctx))
            }
            Order::Input(bytes) => self.feed(bytes, ctx),
            Order::OutputTaken => self.output_credit += 1,
            Order::Kill(processes) => {
                for child in processes.iter().filter_map(|process| self.ranks.get(process)?.child()) {
                    let _ = process::kill_process(child.pid(), Signal::KILL);
                }
            }
            Order::Signal(number) => {
                Signal::from_named_raw(number).into_iter().for_each(|signal| self.signal_ranks(signal));
                // A guest is only ever signalled to end the job, and ends itself when it hears the verdict.
                self.dismiss_guest();
                self.report();
            }
            Order::End { linger: true } if !self.ranks.is_empty() => {
                self.ending = true;
                ctx.run_later(LINGER, |agent, _| {
                    if agent.ending {
                        agent.end();
                    }
                });
            }
            Order::End { .. } => self.end(),
        }
    }
}
