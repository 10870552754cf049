//! `--info`: this installation, and what this host offers it. Nothing is started and no device is opened.

use std::fs;
use std::path::Path;

use rustix::process::{Resource, getrlimit};
use tutti_wire::settings::Settings;

use crate::agent::Cores;
use crate::plan::MOST_RANKS;

const VERBS_PLUG_IN: &str = "libtutti-verbs.so";

type Rows = Vec<(String, String)>;

fn rows<const N: usize>(rows: [(&str, String); N]) -> Rows {
    rows.map(|(name, value)| (name.into(), value)).into()
}

pub fn describe_installation() -> Result<String, String> {
    let settings = Settings::from_env().map_err(|error| error.to_string())?;
    let prefix =
        crate::os::prefix().map_err(|error| format!("cannot tell where Tutti is installed: {error}"))?;
    let installed = |file: &str| match prefix.join(file) {
        path if path.exists() => path.display().to_string(),
        _ => "not installed".to_owned(),
    };
    let allowed =
        |is_allowed, words: String| if is_allowed { words } else { "off (TUTTI_TRANSPORTS)".into() };
    let setting = |name: &str| (name.into(), std::env::var(name).unwrap_or_else(|_| "not set".into()));
    let sections = [
        (
            "ABIs",
            rows([
                ("MPICH", installed("lib/libmpi.so.12")),
                ("MPI 5.0 standard", installed("lib/libmpi_abi.so.1")),
                ("Fortran", installed("lib/libmpifort.so.12")),
                ("Fortran modules", installed("include/mpi_f08.mod")),
            ]),
        ),
        (
            "Transports",
            rows([
                ("shm", allowed(settings.transports.shm, "built in".into())),
                ("tcp", allowed(settings.transports.tcp, "built in".into())),
                ("verbs", allowed(settings.transports.verbs, installed(&format!("lib/{VERBS_PLUG_IN}")))),
            ]),
        ),
        ("Devices", [interfaces(), rdma_ports()].concat()),
        ("Limits", limits()),
        ("Settings", Settings::names().map(setting).collect()),
    ];
    let mut text =
        format!("Tutti {} for {} in {}\n", tutti_wire::VERSION, std::env::consts::ARCH, prefix.display());
    for (title, rows) in sections {
        text += &format!("\n{title}\n");
        text.extend(rows.iter().map(|(name, value)| format!("  {name:<20} {value}\n")));
    }
    Ok(text)
}

fn interfaces() -> Rows {
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    all.iter().map(|interface| (interface.name.clone(), interface.ip().to_string())).collect()
}

fn rdma_ports() -> Rows {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let mut ports = Vec::new();
    for device in entries(Path::new("/sys/class/infiniband")) {
        for port in entries(&device.path().join("ports")) {
            let read =
                |fact| fs::read_to_string(port.path().join(fact)).unwrap_or_default().trim().to_owned();
            let name = format!("{}:{}", device.file_name().display(), port.file_name().display());
            ports.push((name, ["link_layer", "state", "rate"].map(read).join(", ")));
        }
    }
    ports.sort();
    if ports.is_empty() { rows([("RDMA", "none".into())]) } else { ports }
}

fn limits() -> Rows {
    let amount = |limit: Option<u64>| limit.map_or("unlimited".into(), |limit| limit.to_string());
    let cores = Cores::allowed();
    rows([
        ("cores", format!("{}, with {} hardware threads", cores.count(), cores.threads().len())),
        (
            "open files",
            amount(getrlimit(Resource::Nofile).maximum) + "; a host needs 4 for each of its ranks",
        ),
        ("processes", amount(getrlimit(Resource::Nproc).current)),
        ("locked bytes", amount(getrlimit(Resource::Memlock).current)),
        ("ranks in a job", MOST_RANKS.to_string()),
    ])
}
