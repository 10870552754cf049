//! Joining the job. It takes two fences and a constant number of PMI requests, and runs on the thread that asked,
//! which has nothing else to do.

use std::sync::Arc;

use tutti_transports::secret::{Secret, random};

use super::hosts::{Hosts, Meeting};
use super::network::{Port, card_key, fabric};
use super::uplink::Uplink;
use super::{ControlError, Job, Name, Reach, Result, Settings};

/// A job of this process alone.
pub(super) fn alone() -> Result<Job> {
    Ok(Job {
        rank: 0,
        size: 1,
        appnum: None,
        universe_size: None,
        hosts: Arc::new([0]),
        ranks_on_machine: 1,
        memory: None,
        network: None,
        id: random().map_err(ControlError::system("draw the job's name"))?,
        secret: Secret::fresh().map_err(ControlError::system("draw the job's secret"))?,
    })
}

pub(super) fn join(uplink: &Uplink, settings: &Settings) -> Result<(Job, Option<Port>)> {
    let (rank, size) = (uplink.rank, uplink.size);
    let entry = uplink.enter()?;
    let pmi = &mut **uplink.pmi();
    let facts = pmi.greet(size)?;
    let mut job = Job { rank, size, appnum: facts.appnum, universe_size: facts.universe_size, ..alone()? };
    if size == 1 {
        return Ok((job, None));
    }
    // A launcher that does not say is taken to use one machine, and the meeting finds out the truth.
    let is_told = facts.machines.is_some();
    let machines = facts.machines.unwrap_or_else(|| vec![0; size as usize]);
    let presumed = if settings.transports.shm { Hosts::from_labels(&machines) } else { Hosts::apart(size) };

    let mut meeting = Meeting::open(pmi, rank, entry, presumed)?;
    let charter_key = format!("tutti{entry}-job");
    let terms = format!("{}/{}", tutti_wire::VERSION, if settings.transports.shm { "shm" } else { "no-shm" });
    if rank == 0 {
        pmi.put(&charter_key, &format!("{:x},{},{terms}", job.id, job.secret.reveal()))?;
    }
    meeting.fence(pmi, None)?;
    if rank != 0 {
        (job.id, job.secret) = read_charter(&pmi.require(0, &charter_key)?, &terms)?;
    }
    job.ranks_on_machine =
        machines.iter().filter(|&&machine| machine == machines[rank as usize]).count() as u32;

    // With shared memory on, a job that needs a port has ranks that loopback may not reach.
    let is_local = is_told && job.ranks_on_machine == size && !settings.transports.shm;
    let mut port = None;
    let (hosts, memory) = meeting.hold(pmi, &job, |pmi| {
        let fabric = fabric::choose(settings.transports, &job, pmi)?;
        let (name, reach) =
            (Name { job: job.id, rank }, if is_local { Reach::Machine } else { Reach::Anywhere });
        let port = port.insert(Port::open(name, job.secret, size, reach)?);
        port.fabric = fabric;
        pmi.put(&card_key(name), &port.card.to_string())
    })?;
    if port.is_some() {
        fabric::report(&job, pmi)?;
    }
    Ok((Job { hosts: hosts.numbered(), memory, ..job }, port))
}

/// The job's name and secret, from what rank 0 published.
fn read_charter(charter: &str, our_terms: &str) -> Result<(u128, Secret)> {
    let parse = || {
        let (id, rest) = charter.split_once(',')?;
        let (secret, terms) = rest.split_once(',')?;
        Some((u128::from_str_radix(id, 16).ok()?, Secret::parse(secret)?, terms))
    };
    match parse() {
        Some((id, secret, terms)) if terms == our_terms => Ok((id, secret)),
        Some((.., terms)) => Err(ControlError(format!(
            "rank 0 runs Tutti {terms} and this rank {our_terms}: all ranks need the same version and the same \
             TUTTI_TRANSPORTS"
        ))),
        None => Err(ControlError("rank 0 runs another version of Tutti".into())),
    }
}
