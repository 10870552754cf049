//! Whether this rank uses RDMA, and telling the user, once for the job, of a device that it could not use.

use tutti_transports::Network;
use tutti_transports::rdma::{Fabric, Policy, Rdma};
use tutti_transports::tcp::Tcp;
use tutti_wire::settings::Transports;

use crate::control::hosts::job_key;
use crate::control::pmi::Pmi;
use crate::control::{ControlError, Job, Result, notice};

/// An open device, and what to do about peers that it does not reach.
pub(in crate::control) struct Choice(Fabric, Policy);

fn complaint_key(job: &Job) -> String {
    job_key(job.id, "no-rdma", 0)
}

/// For a rank with peers on other hosts. A fence follows, and then [`report`].
pub(in crate::control) fn choose(
    allowed: Transports,
    job: &Job,
    pmi: &mut dyn Pmi,
) -> Result<Option<Choice>> {
    let policy = Policy { bound_peers: if allowed.tcp { 0 } else { job.size }, notice: Some(notice) };
    let why = match if allowed.verbs { Fabric::open() } else { Ok(None) } {
        Ok(Some(fabric)) => return Ok(Some(Choice(fabric, policy))),
        Ok(None) if allowed.tcp => return Ok(None),
        Ok(None) if allowed.verbs => ", but there is no RDMA device".into(),
        Ok(None) => String::new(),
        Err(why) if allowed.tcp => {
            let host = rustix::system::uname();
            let complaint = format!("RDMA cannot be used on {}: {why}", host.nodename().to_string_lossy());
            return pmi
                .put(&complaint_key(job), &hex::encode(&complaint.as_bytes()[..complaint.len().min(400)]))
                .map(|()| None);
        }
        Err(why) => format!(", but RDMA cannot be used: {why}"),
    };
    Err(ControlError(format!("some ranks share no memory, and TUTTI_TRANSPORTS leaves out `tcp`{why}")))
}

/// Rank 0 speaks for whichever rank has complained last.
pub(in crate::control) fn report(job: &Job, pmi: &mut dyn Pmi) -> Result<()> {
    if job.rank == 0
        && let Some(Ok(complaint)) = pmi.get(None, &complaint_key(job))?.map(hex::decode)
    {
        notice(&format!("{}; using TCP there", String::from_utf8_lossy(&complaint)));
    }
    Ok(())
}

pub(super) fn transport(choice: Option<Choice>, tcp: Tcp) -> Result<Box<dyn Network>> {
    let Some(Choice(fabric, policy)) = choice else { return Ok(Box::new(tcp)) };
    Ok(Box::new(Rdma::new(fabric, tcp, policy).map_err(ControlError::system("watch the RDMA device"))?))
}
