//! Turns a program, as the root describes it, into what this host's kernel can start.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, OsStr, OsString};
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use tutti_wire::variables::{CONTROL_FD, PMI_SIZE, PMI_SPAWNED};

use super::library;
use crate::os::spawn::{Image, find_program};
use crate::protocol::{Bytes, Exit, Launch, Program};

const DEFAULT_SEARCH_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// MPICH's names for a rank's place on its host, by which scripts choose a GPU.
pub const LOCAL_RANK: &str = "MPI_LOCALRANKID";
pub const LOCAL_SIZE: &str = "MPI_LOCALNRANKS";

pub type Environment = BTreeMap<OsString, OsString>;

/// `entries` are what the agent adds to every rank's environment.
pub fn for_ranks(program: &Program, launch: &Launch, entries: &[&CStr]) -> Result<Image, Exit> {
    let mut environment: Environment = std::env::vars_os().collect();
    let text = |bytes: &Bytes| OsString::from_vec(bytes.clone());
    environment.extend(
        launch.environment.iter().chain(&program.environment).map(|(name, value)| (text(name), text(value))),
    );
    // These are from a launcher that started us.
    environment.retain(|name, _| {
        let name = name.as_bytes();
        !(name.starts_with(b"PMI_")
            || name.starts_with(b"PMIX_")
            || [CONTROL_FD, LOCAL_RANK, LOCAL_SIZE].map(str::as_bytes).contains(&name))
    });
    environment.insert(PMI_SIZE.into(), launch.world_size.to_string().into());
    if launch.spawned {
        environment.insert(PMI_SPAWNED.into(), "1".into());
    }
    if let Some(directory) = &program.directory {
        let directory = text(directory);
        rustix::fs::access(Path::new(&directory).join("."), rustix::fs::Access::EXEC_OK).map_err(
            |error| Exit::NotStarted {
                status: 1,
                reason: format!(
                    "cannot enter the directory {}: {}",
                    directory.display(),
                    io::Error::from(error)
                ),
            },
        )?;
        environment.insert("PWD".into(), directory);
    }
    let failed = |error| not_started(&program.arguments[0], &error);
    let path = locate(program, &environment).map_err(failed)?;
    library::choose(&path, launch, &mut environment).map_err(failed)?;
    let mut image = build(path, program, &environment).map_err(failed)?;
    image.environment.extend(entries.iter().map(|&entry| entry.into()));
    Ok(image)
}

/// A command of the launcher's own, such as ssh.
pub fn for_helper(command: Vec<Bytes>) -> io::Result<Image> {
    let (program, environment) =
        (Program { arguments: command, ..Program::default() }, std::env::vars_os().collect());
    build(locate(&program, &environment)?, &program, &environment)
}

fn locate(program: &Program, environment: &Environment) -> io::Result<PathBuf> {
    let mut search_path =
        program.search_path.as_ref().map(|path| [path, &b":"[..]].concat()).unwrap_or_default();
    search_path.extend(
        environment.get(OsStr::new("PATH")).map_or(DEFAULT_SEARCH_PATH.as_bytes(), |path| path.as_bytes()),
    );
    let directory = Path::new(OsStr::from_bytes(program.directory.as_deref().unwrap_or(b".")));
    find_program(OsStr::from_bytes(&program.arguments[0]), OsStr::from_bytes(&search_path), directory)
        .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "not found in PATH or the working directory"))
}

fn build(path: PathBuf, program: &Program, environment: &Environment) -> io::Result<Image> {
    let entry = |(name, value): (&OsString, &OsString)| {
        CString::new([name.as_bytes(), b"=", value.as_bytes()].concat())
    };
    Ok(Image {
        path: CString::new(path.into_os_string().into_vec())?,
        arguments: program.arguments.iter().cloned().map(CString::new).collect::<Result<_, _>>()?,
        environment: environment.iter().map(entry).collect::<Result<_, _>>()?,
        directory: program.directory.clone().map(CString::new).transpose()?,
    })
}

pub fn not_started(name: &[u8], error: &io::Error) -> Exit {
    let status = if error.kind() == io::ErrorKind::NotFound { 127 } else { 126 };
    Exit::NotStarted { status, reason: format!("cannot run {}: {error}", OsStr::from_bytes(name).display()) }
}
