//! Everything that is settled before a job starts: its programs, their hosts, and how those are reached.

pub mod hosts;
mod placement;
mod reach;
mod slurm;

use std::env;
use std::ffi::{OsStr, OsString};
use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;

use tutti_wire::settings::Settings;

use self::hosts::Host;
use self::placement::Policy;
pub use self::reach::Reach;
use crate::agent::Cores;
use crate::cli::{self, CommandLine, JobFlags, ProgramFlags};
use crate::insight::Insight;
use crate::protocol::{Binding, Bytes, HostId, Program};

/// The most ranks in a world, which keeps a mistyped count from filling memory.
pub const MOST_RANKS: u64 = 1 << 24;

/// A program, with the host of each rank that runs it.
pub struct Placed {
    pub program: Program,
    pub hosts: Vec<HostId>,
}

pub struct Plan {
    pub programs: Vec<Placed>,
    pub reach: Reach,
    /// The first program's hosts, which later programs and spawned ones use unless they name their own.
    default_hosts: Vec<Host>,
    policy: Policy,
    /// The only rank is the process that we run in, which needs no starting.
    pub has_guest: bool,
    pub universe: Option<u32>,
    pub binding: Binding,
    pub native: bool,
    pub tag_output: bool,
    pub input_rank: Option<u32>,
    pub timeout: Option<Duration>,
    pub settings: Settings,
    pub insight: Insight,
}

impl Plan {
    pub fn new(CommandLine { job, programs, .. }: &CommandLine) -> Result<Self, String> {
        let mut settings = Settings::from_env().map_err(|error| error.to_string())?;
        settings.deadlock = job.deadlock.unwrap_or(settings.deadlock);
        let allocation = slurm::allocation()?;
        let reach = Reach::new(job, allocation.is_some())?;
        let default_hosts = named_hosts(&programs[0])?.or(allocation).unwrap_or_else(|| vec![this_host(job)]);
        let mut plan = Self {
            programs: Vec::new(),
            reach,
            default_hosts,
            policy: policy(job),
            has_guest: false,
            universe: job.universe,
            binding: binding(job),
            native: job.native,
            tag_output: job.tag_output,
            input_rank: None,
            timeout: timeout(job)?,
            settings,
            insight: Insight::default(),
        };
        plan.place_programs(job, programs)?;
        let size = plan.programs.iter().map(|placed| placed.hosts.len() as u32).sum();
        plan.input_rank = input_rank(job, size)?;
        // Last, so that a mistake elsewhere leaves an older trace alone.
        plan.insight = Insight::new(job)?;
        Ok(plan)
    }

    /// For a job whose one rank is this very process.
    pub fn for_guest() -> Result<Self, String> {
        let program =
            ProgramFlags { ranks: Some(1), command: env::args_os().collect(), ..ProgramFlags::default() };
        let mut plan = Self::new(&CommandLine {
            job: JobFlags::default(),
            programs: vec![program],
            question: Default::default(),
        })?;
        plan.programs[0].hosts = vec![HostId::HOME];
        Ok(Self { has_guest: true, timeout: None, ..plan.inside_a_program() })
    }

    /// The running program is not mpiexec, so other hosts must find that in their path.
    pub fn inside_a_program(mut self) -> Self {
        self.reach.agent.get_or_insert("mpiexec".into());
        self
    }

    fn place_programs(&mut self, job: &JobFlags, programs: &[ProgramFlags]) -> Result<(), String> {
        let mut wishes = Vec::new();
        for (index, flags) in programs.iter().enumerate() {
            let own_hosts = if index == 0 { None } else { named_hosts(flags)? };
            let ranks = match (flags.ranks, &own_hosts) {
                (Some(ranks), _) => ranks.into(),
                (None, Some(hosts)) => self.policy.capacity(hosts),
                (None, None) if programs.len() == 1 => self.policy.capacity(&self.default_hosts),
                (None, None) => 1,
            };
            wishes.push((flags, own_hosts, ranks as usize));
        }
        let size: usize = wishes.iter().map(|(.., ranks)| ranks).sum();
        if size as u64 > MOST_RANKS {
            return Err(format!("{size} ranks are more than the {MOST_RANKS} that a job can have"));
        }
        let sharing =
            wishes.iter().filter(|(_, own_hosts, _)| own_hosts.is_none()).map(|(.., ranks)| ranks).sum();
        let mut shared = self.place(None, sharing).into_iter();
        for (flags, own_hosts, ranks) in wishes {
            let hosts = match own_hosts {
                Some(hosts) => self.place(Some(&hosts), ranks),
                None => shared.by_ref().take(ranks).collect(),
            };
            self.programs.push(Placed { program: program(flags, job, &programs[0])?, hosts });
        }
        Ok(())
    }

    /// The hosts of `ranks` ranks, chosen from `hosts` or else from the default ones.
    pub fn place(&mut self, hosts: Option<&[Host]>, ranks: usize) -> Vec<HostId> {
        let hosts = hosts.unwrap_or(&self.default_hosts);
        let ids: Vec<HostId> = hosts.iter().map(|host| self.reach.identify(host)).collect();
        self.policy.place(hosts, ranks).into_iter().map(|index| ids[index]).collect()
    }

    /// One line for each run of ranks that share a host and a program.
    pub fn describe(&self) -> String {
        let mut text = String::new();
        let mut first = 0;
        for Placed { program, hosts } in &self.programs {
            let command = quote(&program.arguments);
            for run in hosts.chunk_by(|a, b| a == b) {
                let ranks = match run.len() {
                    1 => format!("rank {first}"),
                    count => format!("ranks {first}-{}", first + count - 1),
                };
                let _ = writeln!(
                    text,
                    "{ranks} on {}: {}",
                    self.reach.name(run[0]),
                    String::from_utf8_lossy(&command)
                );
                first += run.len();
            }
        }
        text
    }
}

/// The words as a command for a shell.
fn quote(words: &[Bytes]) -> Bytes {
    shlex::bytes::try_join(words.iter().map(Vec::as_slice)).expect("an argument holds no null byte")
}

pub fn bytes(text: impl AsRef<OsStr>) -> Bytes {
    text.as_ref().as_bytes().to_vec()
}

fn named_hosts(flags: &ProgramFlags) -> Result<Option<Vec<Host>>, String> {
    let in_file = flags.hostfile.as_deref().map(hosts::read_file).transpose()?;
    if flags.host.is_empty() {
        return Ok(in_file);
    }
    let mut listed = hosts::parse_list(&flags.host.join(","))?;
    // With both, the list picks from the file.
    for (host, file) in listed.iter_mut().filter_map(|host| Some((host, in_file.as_ref()?))) {
        let entry = file.iter().find(|entry| entry.name.eq_ignore_ascii_case(&host.name));
        let entry = entry.ok_or_else(|| format!("the host {} is not in the host file", host.name))?;
        host.slots = host.slots.or(entry.slots);
        host.user = host.user.take().or_else(|| entry.user.clone());
    }
    Ok(Some(listed))
}

fn this_host(job: &JobFlags) -> Host {
    let width = job.map_by.and_then(|map| map.cores_per_rank).unwrap_or(1);
    let cores =
        if job.use_hwthread_cpus { Cores::allowed().threads().len() } else { Cores::allowed().count() };
    Host::named("localhost", Some((cores as u32 / width).max(1)))
}

fn policy(job: &JobFlags) -> Policy {
    let map = job.map_by.unwrap_or_default();
    // Other hosts are taken to be built like this one.
    let per_host =
        map.per_unit.map(|(ranks, unit)| ranks.saturating_mul(Cores::allowed().units(unit).len() as u32));
    Policy { per_host: job.ppn.or(per_host), round_robin: map.round_robin }
}

fn binding(job: &JobFlags) -> Binding {
    match (job.bind_to, job.map_by.and_then(|map| map.cores_per_rank)) {
        (Some(Binding::Threads(_)), Some(width)) => Binding::Threads(width),
        (None | Some(Binding::Cores(_)), Some(width)) if job.use_hwthread_cpus => Binding::Threads(width),
        (None | Some(Binding::Cores(_)), Some(width)) => Binding::Cores(width),
        (stated, _) => stated.unwrap_or_default(),
    }
}

fn timeout(job: &JobFlags) -> Result<Option<Duration>, String> {
    let timeout = match (job.timeout, env::var("MPIEXEC_TIMEOUT")) {
        (None, Ok(text)) if !text.is_empty() => {
            Some(cli::seconds(&text).map_err(|error| format!("MPIEXEC_TIMEOUT={text}: {error}"))?)
        }
        (flag, _) => flag,
    };
    Ok(timeout.filter(|timeout| !timeout.is_zero()))
}

fn input_rank(job: &JobFlags, size: u32) -> Result<Option<u32>, String> {
    match job.stdin.as_deref().unwrap_or("0") {
        "none" => Ok(None),
        text => match text.parse() {
            Ok(rank) if rank < size => Ok(Some(rank)),
            _ => Err(format!("--stdin takes 'none' or a rank below {size}, not '{text}'")),
        },
    }
}

fn program(flags: &ProgramFlags, job: &JobFlags, first: &ProgramFlags) -> Result<Program, String> {
    let pairs = |words: &[OsString]| {
        words.chunks_exact(2).map(|pair| (bytes(&pair[0]), bytes(&pair[1]))).collect::<Vec<_>>()
    };
    let exported = |word: &OsString| {
        let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=');
        let name = parts.next()?.to_vec();
        Some((name, parts.next().map(Vec::from).or_else(|| env::var_os(word).map(bytes))?))
    };
    let mut environment = pairs(&job.genv);
    environment.extend(first.export.iter().chain(&flags.export).filter_map(exported));
    environment.extend(pairs(&flags.env));
    environment.extend(Insight::variable(job).map(|(name, value)| (bytes(name), bytes(value))));
    let directory = flags.wdir.as_ref().map(std::path::absolute).transpose();
    Ok(Program {
        arguments: flags.command.iter().map(bytes).collect(),
        environment,
        directory: directory.map_err(|error| format!("--wdir: {error}"))?.map(bytes),
        search_path: flags.path.as_ref().map(bytes),
    })
}
