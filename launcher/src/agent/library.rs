//! Which MPI library a rank runs on: Tutti's, whatever it was linked to, unless the job is `--native`.
//!
//! The work is done in the rank's own loader by `launcher/redirect`, since only there is it known what a script
//! will start or an interpreter load.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use object::elf::{DT_NEEDED, DT_RPATH, DT_RUNPATH, FileHeader64};
use object::read::elf::{Dyn, FileHeader};
use object::{Endianness, ReadCache};

use super::image::Environment;
use crate::protocol::Launch;

const REDIRECT: &str = "libtutti-redirect.so";
const SUPPRESSIONS: &str = "tutti-redirect.supp";
const AUDITORS: &str = "LD_AUDIT";
const LIBRARIES: &str = "TUTTI_INTERNAL_LIBRARIES";
const OURS: [&str; 3] = ["libmpi.so.12", "libmpi_abi.so.1", "libmpifort.so.12"];
const OPEN_MPI: [&str; 2] = ["libmpi.so.40", "libmpi.so.20"];

/// What a program's own file says about its libraries.
#[derive(Default)]
struct Linkage {
    needed: Vec<OsString>,
    run_path: Vec<PathBuf>,
}

impl Linkage {
    /// `None` for a script, or anything else that is not a dynamic 64-bit program.
    fn read(program: &Path) -> Option<Self> {
        let file = &ReadCache::new(File::open(program).ok()?);
        let header = FileHeader64::<Endianness>::parse(file).ok()?;
        let endian = header.endian().ok()?;
        let sections = header.sections(endian, file).ok()?;
        let (entries, names) = sections.dynamic(endian, file).ok()??;
        let names = sections.strings(endian, file, names).ok()?;
        let mut linkage = Self::default();
        for entry in entries {
            let text = || entry.string(endian, names).ok().map(OsStr::from_bytes);
            match entry.tag(endian) {
                DT_NEEDED => linkage.needed.push(text()?.into()),
                DT_RPATH | DT_RUNPATH => linkage.run_path.extend(std::env::split_paths(text()?)),
                _ => {}
            }
        }
        Some(linkage)
    }

    fn needs(&self, names: &[&str]) -> bool {
        self.needed.iter().any(|needed| names.iter().any(|name| needed == name))
    }
}

pub fn choose(program: &Path, launch: &Launch, environment: &mut Environment) -> io::Result<()> {
    let paths = |environment: &Environment, name| -> Vec<PathBuf> {
        environment.get(OsStr::new(name)).into_iter().flat_map(std::env::split_paths).collect()
    };
    let linkage = Linkage::read(program).unwrap_or_default();
    // Even on its own library it could not find the other ranks.
    if linkage.needs(&OPEN_MPI) && !(launch.native && launch.world_size == 1) {
        return Err(io::Error::other(
            "it was built for Open MPI, whose binaries Tutti cannot run; rebuild it with Tutti's mpicc",
        ));
    }

    // An outer job's choice is not ours.
    let mut auditors = paths(environment, AUDITORS);
    auditors.retain(|auditor| !auditor.ends_with(REDIRECT));
    let libraries = crate::os::prefix()?.join("lib");
    // The usual case starts a little sooner without the redirection.
    let finds_us = linkage.needs(&OURS)
        && linkage.run_path.first() == Some(&libraries)
        && !paths(environment, "LD_LIBRARY_PATH")
            .iter()
            .any(|folder| OURS.iter().any(|name| folder.join(name).exists()));
    if !launch.native && !finds_us && libraries.join(REDIRECT).exists() {
        auditors.push(libraries.join(REDIRECT));
        reassure_valgrind(&libraries.join(SUPPRESSIONS), environment);
        environment.insert(LIBRARIES.into(), libraries.into());
    }
    environment.remove(OsStr::new(AUDITORS));
    if !auditors.is_empty() {
        environment.insert(AUDITORS.into(), std::env::join_paths(auditors).map_err(io::Error::other)?);
    }
    Ok(())
}

/// Keeps valgrind, if a rank runs it, from blaming the program for what glibc does in an audited process.
fn reassure_valgrind(suppressions: &Path, environment: &mut Environment) {
    // Valgrind cuts the variable at spaces, and stops if the file is missing.
    if !suppressions.as_os_str().as_bytes().iter().any(u8::is_ascii_whitespace) && suppressions.exists() {
        let options = environment.entry("VALGRIND_OPTS".into()).or_default();
        options.extend([OsStr::new(" --suppressions="), suppressions.as_os_str()]);
    }
}
