//! Worlds that ranks start, and the names under which they find each other's ports.
//!
//! A spawn is answered once every new rank has entered MPI. Until then a rank that ends takes only its own world
//! with it, and its parent gets an error.

use std::collections::HashMap;
use std::path::Path;

use tutti_wire::pmi::Response;
use tutti_wire::spawn::Spawn;

use super::Root;
use super::ending::Phase;
use super::process::Birth;
use crate::plan::{MOST_RANKS, Placed, bytes, hosts};
use crate::protocol::{Down, Order, ProcessId, Program};

impl Root {
    /// Returns the answer if it is known already.
    pub(super) fn spawn(&mut self, parent: ProcessId, part: Spawn) -> Option<Response> {
        let is_last = part.part >= part.parts;
        self.spawn_parts.entry(parent).or_default().push(part);
        let parts = is_last.then(|| self.spawn_parts.remove(&parent))??;
        self.start_world(parent, parts).err().map(|reason| Response::Spawn(Err(reason)))
    }

    fn start_world(&mut self, parent: ProcessId, parts: Vec<Spawn>) -> Result<(), String> {
        let size: u64 = parts.iter().map(|part| u64::from(part.ranks)).sum();
        if !(1..=MOST_RANKS).contains(&size) {
            return Err(format!("a world cannot have {size} ranks"));
        }
        if self.phase != Phase::Running {
            return Err("the job is ending".into());
        }
        let preput: HashMap<_, _> = parts.iter().flat_map(|part| part.preput.clone()).collect();
        let mut programs = Vec::new();
        let mut taken = self.running;
        for part in parts {
            programs.push(self.place_spawned(parent, part, &mut taken)?);
        }
        self.add_world(programs, preput);
        let world = self.worlds.len() - 1;
        self.worlds[world].birth = Birth::UnderWay { parent, missing: size as usize };
        self.launch();
        Ok(())
    }

    /// `taken` counts the default hosts' slots that are in use.
    fn place_spawned(&mut self, parent: ProcessId, part: Spawn, taken: &mut usize) -> Result<Placed, String> {
        let info =
            |key: &str| part.info.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str());
        let parent = &self.processes[parent.0 as usize];
        let inherited = self.worlds[parent.world].programs[parent.program as usize].clone();

        let mut program = Program {
            arguments: [&part.program].into_iter().chain(&part.arguments).map(bytes).collect(),
            ..inherited
        };
        let settings = info("env").unwrap_or_default().lines().filter_map(|line| line.split_once('='));
        program.environment.extend(settings.map(|(name, value)| (bytes(name), bytes(value))));
        program.search_path = info("path").map(bytes).or(program.search_path);
        if let Some(directory) = info("wdir") {
            program.directory =
                Some(bytes(std::path::absolute(directory).map_err(|error| format!("wdir: {error}"))?));
        }

        let ranks = part.ranks as usize;
        let named = match (info("host").or(info("hosts")), info("hostfile")) {
            (Some(list), _) => Some(hosts::parse_list(list)?),
            (None, Some(file)) => Some(hosts::read_file(Path::new(file))?),
            (None, None) => None,
        };
        let hosts = match named {
            Some(named) => self.plan.place(Some(&named), ranks),
            None => {
                *taken += ranks;
                self.plan.place(None, *taken).split_off(*taken - ranks)
            }
        };
        Ok(Placed { program, hosts })
    }

    /// One more of a world's ranks has entered MPI for the first time.
    pub(super) fn born(&mut self, world: usize) {
        let Birth::UnderWay { parent, missing } = &mut self.worlds[world].birth else { return };
        *missing -= 1;
        if let (parent, 0) = (*parent, *missing) {
            self.worlds[world].birth = Birth::Done;
            self.respond(parent, &Response::Spawn(Ok(())));
        }
    }

    /// Calls off the spawn of `world`, unless it is too late for that. Returns whether the job can go on.
    pub(super) fn call_off(&mut self, world: usize, reason: &str) -> bool {
        if let Birth::UnderWay { parent, .. } = self.worlds[world].birth {
            self.worlds[world].birth = Birth::CalledOff;
            self.respond(parent, &Response::Spawn(Err(reason.into())));
            for (host, processes) in &self.worlds[world].by_host {
                self.relay.do_send(Down::To(*host, Order::Kill(processes.clone())));
            }
        }
        matches!(self.worlds[world].birth, Birth::CalledOff)
    }

    pub(super) fn publish(&mut self, service: String, port: String) -> Response {
        let stored = !self.names.contains_key(&service);
        self.names.entry(service).or_insert(port);
        Response::Publish { stored }
    }
}
