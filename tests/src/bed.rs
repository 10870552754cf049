//! Hosts made of namespaces, with real sshd and if wanted real Slurm (see `tests/beds`). They end with the value.

use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs, iter};

use rustix::process::{Pid, geteuid};

use crate::{Run, Running, prefix, processes, root};

pub struct Bed {
    /// The sshd of node1, node2 and so on.
    daemons: Vec<Pid>,
    _script: Running,
}

impl Bed {
    /// `None` where the machine cannot have a bed, which in CI is a failure.
    pub fn ssh(hosts: u32) -> Option<Self> {
        Self::start(hosts, &[], "/usr/sbin/sshd")
    }

    /// Three hosts of two CPUs each.
    pub fn slurm() -> Option<Self> {
        Self::start(3, &[&root().join("tests/beds/slurm-hosts")], "/usr/sbin/slurmd")
    }

    fn start(hosts: u32, layers: &[&Path], daemon: &str) -> Option<Self> {
        if !geteuid().is_root() || !Path::new(daemon).exists() {
            assert!(env::var_os("CI").is_none(), "a bed needs root and {daemon}");
            eprintln!("not run: a bed needs root and {daemon}");
            return None;
        }
        let script =
            Run::new(root().join("tests/beds/ssh-hosts")).env("HOSTS", hosts.to_string()).args(layers);
        let mut script = script.args(["sh", "-c", "echo ready; exec sleep 1000"]).limit_seconds(120).spawn();
        script.wait_until(|script| script.stdout().contains("ready"));
        let is_ours =
            |pid| iter::successors(Some(pid), |&pid| processes::parent(pid)).any(|pid| pid == script.pid());
        let listeners = processes::find(|pid| processes::name(pid) == "sshd" && is_ours(pid));
        let daemon = |host| {
            let log = format!("node{host}.log");
            *listeners
                .iter()
                .find(|&&pid| processes::read(pid, "cmdline").contains(&log))
                .expect("each host has an sshd")
        };
        Some(Self { daemons: (1..=hosts).map(daemon).collect(), _script: script })
    }

    /// A command on one of the hosts, which count from 1. Its working directory is `/`.
    pub fn on(&self, host: usize, program: impl AsRef<OsStr>) -> Run {
        let enter =
            Run::new("nsenter").args(["--all", "--target", &self.daemons[host - 1].to_string(), "--"]);
        enter.env("SLURM_CONF", "/run/bed/slurm.conf").arg(program)
    }

    /// Our mpiexec on node1.
    pub fn mpiexec(&self) -> Run {
        self.on(1, prefix().join("bin/mpiexec"))
    }

    /// The processes on a host that have one of these names.
    pub fn processes(&self, host: usize, names: &[&str]) -> Vec<Pid> {
        let space = |pid: Pid| fs::read_link(format!("/proc/{pid}/ns/pid")).ok();
        let wanted = space(self.daemons[host - 1]);
        processes::find(|pid| space(pid) == wanted && names.contains(&processes::name(pid).as_str()))
    }

    /// From now on the host's packets vanish, with no reset.
    pub fn cut_off(&self, host: usize) {
        let chains = ["input", "output"]
            .map(|hook| format!("chain {hook} {{ type filter hook {hook} priority 0; policy drop; }};"));
        self.on(host, "nft").arg(format!("table inet cut {{ {} }}", chains.join(" "))).run().succeeds();
    }
}
