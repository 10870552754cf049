//! Jobs without an installed launcher: the program's own executable is both `mpiexec` and the ranks.
#![allow(unsafe_code)]

use std::env;
use std::ffi::OsString;
use std::process::{Command, Stdio, exit};

use tutti_wire::variables::PMI_FD;

use crate::{Communicator, Outcome};

/// What a copy of a test executable is for: `launcher` or `rank`.
const ROLE: &str = "TUTTI_INTERNAL_TEST_ROLE";
/// Printed by each rank that gets to the end, so that a job which ran no test cannot pass.
const FINISHED: &str = "\u{1}finished";

fn job_arguments(ranks: usize) -> Vec<OsString> {
    let program = env::current_exe().expect("the path of this executable");
    vec!["-n".into(), ranks.to_string().into(), program.into()]
}

/// Must be the first thing that `main` does, since the launcher needs the process to itself.
pub fn launch_unless_launched(ranks: usize) {
    if [PMI_FD, "PMIX_RANK", "SLURM_STEP_NUM_TASKS"].iter().all(|name| env::var_os(name).is_none()) {
        exit(tutti_launcher::mpiexec(
            job_arguments(ranks).into_iter().chain(env::args_os().skip(1)).collect(),
        ));
    }
}

/// Runs before `main`, and so before the test harness has started a thread.
pub extern "C" fn become_launcher_if_asked() {
    if env::var_os(ROLE).is_some_and(|role| role == "launcher") {
        // SAFETY: no other thread exists yet.
        unsafe { env::set_var(ROLE, "rank") };
        exit(tutti_launcher::mpiexec(env::args_os().skip(1).collect()));
    }
}

/// Launches the test at `path` as a job, or is one of that job's ranks.
#[track_caller]
pub fn test<R: Outcome>(path: &str, ranks: usize, seconds: u64, body: fn(&Communicator) -> R) {
    if env::var_os(ROLE).is_some() {
        crate::run(|world| {
            // The harness's main thread only waits for this one.
            world.core.runtime().process().lore().bystanders += 1;
            body(world)
        });
        println!("\n{FINISHED}");
        exit(0);
    }
    let name = path.split_once("::").map_or(path, |(_crate, name)| name);
    let job = job_arguments(ranks);
    let output = Command::new(&job[2])
        .env(ROLE, "launcher")
        .args(["--timeout", &seconds.to_string()])
        .args(&job)
        .args([name, "--exact", "--include-ignored", "--nocapture", "--quiet"])
        .stdin(Stdio::null())
        .output()
        .expect("the test executable can be started again");
    let [printed, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    for line in printed.lines().filter(|line| !["", "running 1 test", FINISHED].contains(line)) {
        println!("{line}");
    }
    assert!(output.status.success(), "the job of {ranks} ranks failed ({}):\n{errors}", output.status);
    eprint!("{errors}");
    assert_eq!(printed.matches(FINISHED).count(), ranks, "not every rank ran the test {name} to its end");
}
