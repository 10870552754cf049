//! The job's hosts by number, and the command that starts an agent on each.

use std::collections::HashMap;
use std::env;
use std::path::PathBuf;

use super::hosts::Host;
use super::{bytes, quote};
use crate::cli::{JobFlags, Starter};
use crate::protocol::{Bytes, HostId, Remote};
use crate::relay::AGENT_FLAG;

const DEFAULT_FAN_OUT: u32 = 16;

/// No prompt, which nobody could answer on most of the tree, and an unreachable host is known within 10 s.
const SSH_OPTIONS: &str = "-T -x -o BatchMode=yes -o ConnectTimeout=8";
/// One unbuffered task that may use all that the job has on its node, and is given no PMI of Slurm's.
const SRUN_OPTIONS: &str = "--nodes=1 --ntasks=1 --ntasks-per-node=1 --overlap --whole --cpu-bind=none --mpi=none \
                            --unbuffered --quiet --export=ALL --input=all";
/// Variables that describe the host or the login, which a remote rank gets from its own.
const NOT_CARRIED: [&str; 8] =
    ["HOSTNAME", "HOST", "DISPLAY", "SSH_CLIENT", "SSH_CONNECTION", "SSH_TTY", "SSH_AUTH_SOCK", "KRB5CCNAME"];

pub struct Reach {
    /// Indexed by [`HostId`].
    hosts: Vec<Host>,
    ids: HashMap<(String, Option<String>), HostId>,
    starter: Starter,
    program: Vec<String>,
    /// The mpiexec that other hosts run; `None` is this very program.
    pub agent: Option<PathBuf>,
    pub fan_out: u32,
}

impl Reach {
    pub fn new(job: &JobFlags, in_allocation: bool) -> Result<Self, String> {
        let starter = job.launcher.unwrap_or(if in_allocation { Starter::Slurm } else { Starter::Ssh });
        let program = match (&job.launcher_exec, starter) {
            (Some(text), _) => shlex::split(text)
                .filter(|words| !words.is_empty())
                .ok_or_else(|| format!("--launcher-exec: '{text}' is not a command"))?,
            (None, Starter::Ssh) => vec!["ssh".into()],
            (None, Starter::Slurm) => vec!["srun".into()],
            (None, Starter::Fork) => Vec::new(),
        };
        // Slurm spreads its own requests.
        let fan_out =
            if starter == Starter::Slurm { u32::MAX } else { job.fan_out.unwrap_or(DEFAULT_FAN_OUT) };
        let hosts = vec![Host::named(&rustix::system::uname().nodename().to_string_lossy(), None)];
        Ok(Self {
            hosts,
            ids: HashMap::new(),
            starter,
            program,
            agent: job.prefix.as_ref().map(|prefix| prefix.join("bin/mpiexec")),
            fan_out,
        })
    }

    pub fn identify(&mut self, host: &Host) -> HostId {
        if host.is(self.name(HostId::HOME)) {
            return HostId::HOME;
        }
        *self.ids.entry((host.name.clone(), host.user.clone())).or_insert_with(|| {
            self.hosts.push(host.clone());
            HostId(self.hosts.len() as u32 - 1)
        })
    }

    pub fn name(&self, host: HostId) -> &str {
        &self.hosts[host.0 as usize].name
    }

    /// What an agent on another host must be told of our environment.
    pub fn carried_environment(&self) -> Vec<(Bytes, Bytes)> {
        // srun carries it, and knows which of its own variables to change.
        let carried = env::vars_os()
            .filter(|(name, _)| self.starter == Starter::Ssh && NOT_CARRIED.iter().all(|own| name != own));
        carried.map(|(name, value)| (bytes(name), bytes(value))).collect()
    }

    pub fn remote(&self, id: HostId) -> Remote {
        let host = &self.hosts[id.0 as usize];
        let mpiexec =
            self.agent.clone().or_else(|| env::current_exe().ok()).unwrap_or_else(|| "mpiexec".into());
        let agent = [bytes(mpiexec), bytes(AGENT_FLAG), bytes(id.0.to_string())];
        let mut command: Vec<Bytes> = self.program.iter().map(bytes).collect();
        match self.starter {
            Starter::Ssh => {
                command.extend(SSH_OPTIONS.split(' ').map(bytes));
                command.extend(host.user.iter().flat_map(|user| ["-l", user]).map(bytes));
                // The other side's shell reads the last word.
                command.extend([bytes(&host.name), [b"exec ", &quote(&agent)[..]].concat()]);
            }
            Starter::Slurm => {
                command.extend(SRUN_OPTIONS.split(' ').map(bytes));
                command.push(bytes(format!("--nodelist={}", host.name)));
                command.extend(agent);
            }
            Starter::Fork => command.extend(agent),
        }
        Remote { host: id, name: host.name.clone(), command }
    }
}
