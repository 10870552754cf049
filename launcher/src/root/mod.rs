//! The actor that owns a job: its ranks' states, the PMI key-value spaces, its output and its verdict.
//!
//! It only ever hears [`Event`]s and gives [`Down`] orders, so it does not know whether a host is near or far.

mod console;
mod ending;
mod interleave;
mod process;
mod serve;
mod spawn;
mod watch;

use std::collections::{HashMap, HashSet};

use actix::prelude::*;
use tokio::sync::oneshot;
use tutti_wire::mapping;
use tutti_wire::spawn::Spawn;

pub use self::console::Outlets;
use self::console::Reader;
use self::ending::{Phase, Verdict};
use self::interleave::Chunk;
use self::process::{Birth, Process, World};
use self::watch::Watch;
use crate::diagnosis::Diagnosis;
use crate::plan::{Placed, Plan, bytes};
use crate::protocol::{Binding, Down, Event, HostId, Input, Launch, Order, ProcessId, Seat};
use crate::tripwire::Tripwire;

pub struct Root {
    plan: Plan,
    relay: Recipient<Down>,
    /// Indexed by [`ProcessId`].
    processes: Vec<Process>,
    worlds: Vec<World>,
    /// With a world's index, the name of its key-value space. No other job has it.
    kvs_prefix: String,
    /// The programs of each spawn whose request is not yet whole.
    spawn_parts: HashMap<ProcessId, Vec<Spawn>>,
    /// The port of each published service.
    names: HashMap<String, String>,
    /// The hosts that have been given an agent.
    reached: HashSet<HostId>,
    running: usize,
    outlets: Outlets,
    input: Option<(HostId, Addr<Reader>)>,
    watch: Watch,
    phase: Phase,
    ranks_signalled: bool,
    verdict: Option<Verdict>,
    finished: Option<oneshot::Sender<i32>>,
    _tripwire: Tripwire,
}

impl Root {
    /// `finished` gets the job's exit status.
    pub fn new(plan: Plan, relay: Recipient<Down>, outlets: Outlets, finished: oneshot::Sender<i32>) -> Self {
        let unique = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ());
        let size = plan.programs.iter().map(|placed| placed.hosts.len() as u32).sum();
        Self {
            watch: Watch::new(Diagnosis::new(size, plan.settings.deadlock, plan.settings.patience)),
            plan,
            relay,
            processes: Vec::new(),
            worlds: Vec::new(),
            kvs_prefix: format!("tutti_{unique:016x}_"),
            spawn_parts: HashMap::new(),
            names: HashMap::new(),
            reached: HashSet::from([HostId::HOME]),
            running: 0,
            outlets,
            input: None,
            phase: Phase::Running,
            ranks_signalled: false,
            _tripwire: Tripwire("root"),
            verdict: None,
            finished: Some(finished),
        }
    }

    /// Records a new world, whose key-value space starts with `values`.
    fn add_world(&mut self, programs: Vec<Placed>, mut values: HashMap<String, String>) {
        let (world, first) = (self.worlds.len(), self.processes.len());
        let mut by_host: Vec<(HostId, Vec<ProcessId>)> = Vec::new();
        let mut host_indices = HashMap::new();
        let mut rank_hosts = Vec::new();
        for (program, placed) in programs.iter().enumerate() {
            for &host in &placed.hosts {
                let index = *host_indices.entry(host).or_insert_with(|| {
                    by_host.push((host, Vec::new()));
                    by_host.len() - 1
                });
                by_host[index].1.push(ProcessId(self.processes.len() as u32));
                self.processes.push(Process::new(world, rank_hosts.len() as u32, program as u32, host));
                rank_hosts.push(index as u32);
            }
        }
        values.extend(mapping::format(&rank_hosts).map(|text| (mapping::KEY.to_owned(), text)));
        let processes = first as u32..self.processes.len() as u32;
        self.running += processes.len();
        let programs = programs.into_iter().map(|placed| placed.program).collect();
        self.worlds.push(World {
            programs,
            birth: Birth::Done,
            processes,
            by_host,
            values,
            in_barrier: 0,
            entered: false,
            absentee: None,
        });
    }

    /// Starts the newest world's ranks, and any agents that they need.
    fn launch(&mut self) {
        let spawned = self.worlds.len() > 1;
        let world = self.worlds.last().expect("a world was added");
        let new_hosts = world.by_host.iter().map(|(host, _)| *host).filter(|&host| self.reached.insert(host));
        let remotes: Vec<_> = new_hosts.map(|host| self.plan.reach.remote(host)).collect();
        if !remotes.is_empty() {
            self.relay.do_send(Down::Reach { remotes, fan_out: self.plan.reach.fan_out });
        }
        for (host, processes) in &world.by_host {
            let mut seat = |&process: &ProcessId| {
                let Process { rank, program, .. } = self.processes[process.0 as usize];
                let input = if spawned || self.plan.input_rank != Some(rank) {
                    Input::Nothing
                } else if console::can_inherit_input(*host) {
                    Input::Inherited
                } else {
                    self.input = Some((*host, SyncArbiter::start(1, || Reader)));
                    Input::Forwarded
                };
                Seat { process, rank, program, input }
            };
            let mut launch = Launch {
                environment: Vec::new(),
                programs: world.programs.clone(),
                seats: processes.iter().map(&mut seat).collect(),
                world_size: world.processes.len() as u32,
                spawned,
                // The first world has the cores shared out already.
                binding: if spawned { Binding::None } else { self.plan.binding },
                native: self.plan.native,
            };
            if *host != HostId::HOME {
                launch.environment = self.plan.reach.carried_environment();
                let here = std::env::current_dir().ok().map(bytes);
                for program in &mut launch.programs {
                    program.directory = program.directory.take().or_else(|| here.clone());
                }
            }
            self.relay.do_send(Down::To(*host, Order::Launch(Box::new(launch))));
        }
    }

    /// `rank 3 on node1`.
    fn name_of(&self, id: ProcessId) -> String {
        let Process { world, rank, host, .. } = self.processes[id.0 as usize];
        let spawn = if world == 0 { String::new() } else { format!(" of spawned world {world}") };
        format!("rank {rank}{spawn} on {}", self.plan.reach.name(host))
    }

    fn tag_of(&self, id: ProcessId) -> String {
        match self.processes[id.0 as usize] {
            _ if !self.plan.tag_output => String::new(),
            Process { world: 0, rank, .. } => format!("[{rank}] "),
            Process { world, rank, .. } => format!("[{world},{rank}] "),
        }
    }
}

impl Actor for Root {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        let programs = std::mem::take(&mut self.plan.programs);
        self.add_world(programs, HashMap::new());
        if !self.plan.has_guest {
            self.launch();
        }
        self.forward_input(ctx);
        if let Some(limit) = self.plan.timeout {
            ctx.run_later(limit, move |root, ctx| root.time_out(limit, ctx));
        }
    }
}

impl Handler<Event> for Root {
    type Result = ();

    fn handle(&mut self, event: Event, ctx: &mut Context<Self>) {
        match event {
            Event::Output { process, stream, bytes, ended } => {
                let chunk = Chunk { process: Some(process), stream, tag: self.tag_of(process), bytes, ended };
                self.print(chunk, Some(self.processes[process.0 as usize].host), ctx);
            }
            Event::Received { process, socket, bytes } => self.received(process, socket, &bytes, ctx),
            Event::InputTaken => self.forward_input(ctx),
            Event::Exited { process, exit } => self.exited(process, exit, ctx),
            Event::Signalled { host, signal } => self.signalled(host, signal, ctx),
            Event::Lost { hosts, reason } => self.lost(&hosts.into_iter().collect(), reason, ctx),
            Event::Notice(words) if self.phase == Phase::Running => {
                self.say(format!("mpiexec: {words}\n"), ctx)
            }
            Event::Notice(_) => {}
            Event::Ended => self.flush(ctx),
        }
        self.advance(ctx);
    }
}
