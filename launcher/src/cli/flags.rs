//! The flags of mpiexec, under the names that both MPICH's and Open MPI's users know them by.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use tutti_wire::settings::Deadlock;

use super::values::{self, MapBy, Starter};
use crate::protocol::Binding;

#[derive(Args, Clone, Default)]
pub struct ProgramFlags {
    /// How many ranks run the program [default: one for each slot, or each core of this host]
    #[arg(short = 'n', long = "np", alias = "c", value_name = "N", value_parser = value_parser!(u32).range(1..=1 << 24))]
    pub ranks: Option<u32>,
    /// The hosts, as in a,b:4,user@c. Those of the first program are the others' default
    #[arg(short = 'H', long, visible_alias = "hosts", alias = "hostlist", value_name = "LIST")]
    pub host: Vec<String>,
    /// A file with a host on each line: HOST, HOST:SLOTS or HOST slots=SLOTS
    #[arg(short = 'f', long, visible_alias = "machinefile", alias = "default-hostfile", value_name = "FILE")]
    pub hostfile: Option<PathBuf>,
    /// The working directory
    #[arg(long, alias = "wd", value_name = "DIR")]
    pub wdir: Option<PathBuf>,
    /// Folders in which to look for the program, before PATH
    #[arg(long, value_name = "DIRS")]
    pub path: Option<OsString>,
    /// Sets a variable for this program
    #[arg(long, num_args = 2, allow_hyphen_values = true, value_names = ["NAME", "VALUE"])]
    pub env: Vec<OsString>,
    /// Sets a variable; before the first program, for all of them
    #[arg(short = 'x', long, value_name = "NAME[=VALUE]")]
    pub export: Vec<OsString>,
    #[arg(required = true, value_name = "PROGRAM", hide = true)]
    pub command: Vec<OsString>,
}

#[derive(Args, Default, PartialEq)]
pub struct JobFlags {
    /// Ranks on each host, whatever its slots
    #[arg(short = 'N', long, visible_alias = "npernode", alias = "perhost", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub ppn: Option<u32>,
    /// slot (fill each host in turn), node (one rank to each in turn) or ppr:N:node; :PE=N gives a rank N cores
    #[arg(long, value_name = "POLICY", value_parser = values::map_by)]
    pub map_by: Option<MapBy>,
    /// share, none, core, hwthread, l3cache, numa or socket [default: an equal share of the cores]
    #[arg(long, value_name = "UNIT", value_parser = values::bind_to)]
    pub bind_to: Option<Binding>,
    /// Counts hardware threads as cores
    #[arg(long)]
    pub use_hwthread_cpus: bool,
    /// Sets a variable for every program
    #[arg(long, num_args = 2, allow_hyphen_values = true, value_names = ["NAME", "VALUE"])]
    pub genv: Vec<OsString>,
    /// Starts each line of output with its rank
    #[arg(short = 'l', long, alias = "prepend-rank")]
    pub tag_output: bool,
    /// The rank that reads standard input, or none [default: 0]
    #[arg(long, value_name = "RANK")]
    pub stdin: Option<String>,
    /// Says what each rank is doing and ends the job after this long [variable: MPIEXEC_TIMEOUT]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub timeout: Option<Duration>,
    /// What a proven deadlock leads to: abort, report or off [default: abort]
    #[arg(long, value_name = "ACTION")]
    pub deadlock: Option<Deadlock>,
    /// Ends with the time, calls and bytes of each MPI function, and the ranks that others waited for
    #[arg(long)]
    pub profile: bool,
    /// Writes a timeline of all ranks' calls and messages, which Perfetto opens
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Leaves programs on the MPI library that they were linked to
    #[arg(long)]
    pub native: bool,
    /// How other hosts are reached [default: slurm in an allocation, otherwise ssh]
    #[arg(long, alias = "bootstrap", value_name = "KIND")]
    pub launcher: Option<Starter>,
    /// The command to run in place of ssh or srun
    #[arg(long, alias = "bootstrap-exec", value_name = "COMMAND")]
    pub launcher_exec: Option<String>,
    /// Where Tutti is installed on the other hosts [default: where it is here]
    #[arg(long, value_name = "DIR")]
    pub prefix: Option<PathBuf>,
    /// The most ssh connections that one host makes [default: 16]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub fan_out: Option<u32>,
    /// The value of MPI_UNIVERSE_SIZE, which is otherwise unset
    #[arg(long = "usize", value_name = "N", value_parser = value_parser!(u32).range(1..=1 << 24))]
    pub universe: Option<u32>,
    /// Prints where each rank would run, and starts nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Prints the same on standard error, and starts the job
    #[arg(long, alias = "print-rank-map")]
    pub display_map: bool,

    #[arg(long, hide = true, aliases = ["gmca", "prtemca", "pmixmca", "omca"], num_args = 2, allow_hyphen_values = true)]
    mca: Vec<String>,
    /// These ask for what is always so.
    #[arg(long, hide = true, aliases = ["allow-run-as-root", "genvall", "envall", "quiet", "q"])]
    oversubscribe: bool,
    #[arg(long, hide = true, alias = "envlist")]
    genvlist: Option<String>,
}

impl JobFlags {
    /// What the user should know about flags that had no effect.
    pub fn notice(&self) -> Option<String> {
        let names: Vec<&str> = self.mca.iter().step_by(2).map(String::as_str).collect();
        (!names.is_empty())
            .then(|| format!("--mca is Open MPI's and has no effect here ({})", names.join(", ")))
    }
}
