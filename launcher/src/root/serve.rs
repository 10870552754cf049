//! Answers what ranks say on their two sockets.

use actix::prelude::*;
use tutti_wire::control::{ToLauncher, ToRank};
use tutti_wire::pmi::{self, Request, Response};
use tutti_wire::record::Report;

use super::Root;
use super::process::{Process, Stage};
use crate::insight::Member;
use crate::protocol::{Bytes, Down, Order, ProcessId, Socket};

impl Root {
    pub(super) fn received(&mut self, id: ProcessId, socket: Socket, bytes: &[u8], ctx: &mut Context<Self>) {
        let outcome = match socket {
            Socket::Pmi => self.serve_pmi(id, bytes, ctx).map_err(|error| error.to_string()),
            Socket::Control => self.serve_control(id, bytes, ctx).map_err(|error| error.to_string()),
        };
        if let Err(error) = outcome {
            let process = &mut self.processes[id.0 as usize];
            (process.pmi, process.control) = Default::default();
            self.fail(1, format!("{}: {error}", self.name_of(id)), ctx);
        }
    }

    fn serve_pmi(
        &mut self,
        id: ProcessId,
        bytes: &[u8],
        ctx: &mut Context<Self>,
    ) -> Result<(), pmi::PmiError> {
        self.processes[id.0 as usize].pmi.feed(bytes);
        // Pipelined requests get their answers in one write.
        let mut answers = Vec::new();
        while let Some(request) = self.processes[id.0 as usize].pmi.pop()? {
            if request == Request::BarrierIn {
                self.send_to(id, Socket::Pmi, std::mem::take(&mut answers));
            }
            answers.extend(self.answer(id, request, ctx).iter().flat_map(line));
        }
        self.send_to(id, Socket::Pmi, answers);
        Ok(())
    }

    fn answer(&mut self, id: ProcessId, request: Request, ctx: &mut Context<Self>) -> Option<Response> {
        let process = &mut self.processes[id.0 as usize];
        let world = process.world;
        Some(match request {
            Request::Init { version, .. } => {
                let is_new = !process.has_entered();
                process.pmi_stage = Stage::Inside;
                self.entered(world, is_new, ctx);
                Response::Init { accepted: version == 1 }
            }
            Request::GetMaxes => Response::Maxes {
                kvsname: pmi::MAX_KVSNAME_BYTES,
                key: pmi::MAX_KEY_BYTES,
                value: pmi::MAX_VALUE_BYTES,
            },
            Request::GetAppnum => Response::Appnum(process.program as i32),
            Request::GetUniverseSize => {
                Response::UniverseSize(self.plan.universe.map_or(-1, |size| size as i32))
            }
            Request::GetMyKvsname => Response::MyKvsname(format!("{}{world}", self.kvs_prefix)),
            Request::Put { key, value, .. } => {
                self.worlds[world].values.insert(key, value);
                Response::Put { stored: true }
            }
            Request::Get { kvsname, key } => {
                let named = kvsname.strip_prefix(&self.kvs_prefix).and_then(|index| index.parse().ok());
                Response::Get(
                    self.worlds.get(named.unwrap_or(world)).and_then(|world| world.values.get(&key)).cloned(),
                )
            }
            Request::BarrierIn => {
                self.enter_barrier(id);
                return None;
            }
            Request::Finalize => {
                process.pmi_stage = Stage::Finalized;
                Response::FinalizeAck
            }
            Request::Spawn(part) => return self.spawn(id, part),
            Request::Publish { service, port } => self.publish(service, port),
            Request::Unpublish { service } => {
                Response::Unpublish { removed: self.names.remove(&service).is_some() }
            }
            Request::Lookup { service } => Response::Lookup(self.names.get(&service).cloned()),
            Request::Abort { status } => {
                let words = format!("{} called MPI_Abort with code {status}", self.name_of(id));
                self.fail(failure_status(status), words, ctx);
                return None;
            }
        })
    }

    fn enter_barrier(&mut self, id: ProcessId) {
        let process = &mut self.processes[id.0 as usize];
        let index = process.world;
        let world = &mut self.worlds[index];
        world.in_barrier += usize::from(!std::mem::replace(&mut process.in_barrier, true));
        if world.in_barrier == world.processes.len() {
            world.in_barrier = 0;
            world.processes.clone().for_each(|id| self.processes[id as usize].in_barrier = false);
            self.send_to_world(index, Socket::Pmi, &line(&Response::BarrierOut { passed: true }));
        }
    }

    fn serve_control(
        &mut self,
        id: ProcessId,
        bytes: &[u8],
        ctx: &mut Context<Self>,
    ) -> Result<(), tutti_wire::frame::FrameError> {
        self.processes[id.0 as usize].control.feed(bytes);
        while let Some(message) = self.processes[id.0 as usize].control.pop()? {
            match message {
                ToLauncher::Recorded(report) => self.take_report(id, report),
                message => self.heard(id, message, ctx),
            }
        }
        Ok(())
    }

    fn take_report(&mut self, id: ProcessId, report: Report) {
        let Process { world, rank, program, .. } = self.processes[id.0 as usize];
        let program = String::from_utf8_lossy(&self.worlds[world].programs[program as usize].arguments[0]);
        let name = format!("{}: {program}", self.name_of(id));
        self.plan.insight.take(Member { world, rank }, id.0, &name, report);
        self.send_to(id, Socket::Control, tutti_wire::frame::encode(&ToRank::ReportRead));
    }

    fn heard(&mut self, id: ProcessId, message: ToLauncher, ctx: &mut Context<Self>) {
        let process = &mut self.processes[id.0 as usize];
        match &message {
            ToLauncher::Hello { .. } => {
                let (world, is_new) = (process.world, !process.has_entered());
                process.control_stage = Some(Stage::Inside);
                self.entered(world, is_new, ctx);
            }
            ToLauncher::Finalized => process.control_stage = Some(Stage::Finalized),
            ToLauncher::Abort { status, words } => {
                self.fail(failure_status(*status), format!("{}: {words}", self.name_of(id)), ctx)
            }
            ToLauncher::Crashed { backtrace, .. } => process.backtrace = backtrace.clone(),
            ToLauncher::Stalled | ToLauncher::Described { .. } | ToLauncher::Recorded(_) => {}
        }
        self.note(id, |diagnosis, rank, now| diagnosis.heard(rank, message, now), ctx);
    }

    fn entered(&mut self, world: usize, is_new: bool, ctx: &mut Context<Self>) {
        if is_new {
            self.born(world);
        }
        self.worlds[world].entered = true;
        self.check_attendance(world, ctx);
    }

    pub(super) fn respond(&self, id: ProcessId, response: &Response) {
        self.send_to(id, Socket::Pmi, line(response));
    }

    pub(super) fn send_to(&self, id: ProcessId, socket: Socket, bytes: Bytes) {
        if !bytes.is_empty() {
            let host = self.processes[id.0 as usize].host;
            self.relay.do_send(Down::To(host, Order::Send { processes: vec![id], socket, bytes }));
        }
    }

    pub(super) fn send_to_world(&self, world: usize, socket: Socket, bytes: &[u8]) {
        for (host, processes) in &self.worlds[world].by_host {
            self.relay.do_send(Down::To(
                *host,
                Order::Send { processes: processes.clone(), socket, bytes: bytes.to_vec() },
            ));
        }
    }
}

fn line(response: &Response) -> Bytes {
    format!("{response}\n").into()
}

/// An abort never looks like success, although only the code's low byte survives.
fn failure_status(code: i32) -> i32 {
    (code & 0xff).max(1)
}
