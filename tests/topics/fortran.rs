//! The three Fortran bindings, and programs that were built with MPICH's.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tutti_tests::{Program, Run, passes, peer, prefix, tool};

#[test]
fn mpif_h() {
    passes("legacy.f", &[1, 3]);
}

#[test]
fn use_mpi() {
    passes("module.f90", &[1, 3]);
}

#[test]
fn use_mpi_f08_with_array_sections() {
    passes("sections.f90", &[1, 3]);
}

#[test]
fn a_program_built_with_mpichs_header_runs_on_our_libraries() {
    let mpich = peer("mpich");
    let compiler = Run::new(mpich.join("bin/mpifort")).as_peer();
    let program = Program::build_by(compiler, "legacy.f", &[&format!("-Wl,-rpath,{}/lib", mpich.display())]);
    let ours = ["libmpi.so.12", "libmpifort.so.12"].map(|name| format!("{}/lib/{name}", prefix().display()));
    tool("mpiexec").env("LD_PRELOAD", ours.join(":")).args(["-n", "2"]).arg(program.path()).run().succeeds();
}

fn parameters(include: &Path) -> BTreeMap<String, String> {
    let text = fs::read_to_string(include.join("mpif.h")).unwrap().replace(' ', "");
    let pairs =
        text.lines().filter_map(|line| line.strip_prefix("PARAMETER(")?.strip_suffix(')')?.split_once('='));
    let evaluated = |value: &str| match value.strip_suffix("-1").and_then(|limit| limit.parse::<i32>().ok()) {
        Some(limit) => (limit - 1).to_string(),
        None => value.to_owned(),
    };
    pairs
        .filter(|(name, _)| name.starts_with("MPI_"))
        .map(|(name, value)| (name.to_owned(), evaluated(value)))
        .collect()
}

#[test]
fn constants_are_mpichs() {
    let ours = parameters(&prefix().join("include"));
    assert!(ours.len() > 250);
    assert_eq!(ours, parameters(&peer("mpich").join("include")));
}
