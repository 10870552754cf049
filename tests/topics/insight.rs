//! `mpiexec --profile`, `--trace` and `--info`.

use std::fs;

use tutti_tests::{Outcome, Program, Trace, tempdir, tool};

/// The calls and the bytes in a function's row of the profile.
#[track_caller]
fn row<'a>(outcome: &'a Outcome, function: &str) -> [&'a str; 2] {
    let mut rows = outcome.stderr.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let row =
        rows.find(|row| row.first() == Some(&function)).unwrap_or_else(|| panic!("{function}: {outcome}"));
    [row[1], row[4]]
}

#[test]
fn the_profile_counts_calls_and_bytes_and_names_the_laggard() {
    let program = Program::build("recorded.c");
    let outcome = tool("mpiexec").args(["--profile", "-n", "4"]).arg(program.path()).arg("laggard").run();
    let outcome = outcome.succeeds().stderr_has("profile of 4 ranks").stderr_has("its own doing\n  2 ");
    assert_eq!(row(&outcome, "MPI_Allreduce"), ["12", "384"]);
    assert_eq!(row(&outcome, "MPI_Put"), ["4", "32"]);
    assert_eq!([row(&outcome, "MPI_Init")[0], row(&outcome, "MPI_Finalize")[0]], ["4"; 2]);
    assert_eq!(program.job(1).arg("laggard").run().succeeds().stderr, "");
}

#[test]
fn fortran_is_profiled() {
    let program = Program::build("module.f90");
    let outcome = tool("mpiexec").args(["--profile", "-n", "3"]).arg(program.path()).run().succeeds();
    assert_eq!(row(&outcome, "MPI_Finalize")[0], "3");
    assert_ne!(row(&outcome, "MPI_Comm_rank")[0], "0");
}

#[test]
fn every_send_is_joined_to_its_receive_within_and_between_hosts() {
    let (program, folder) = (Program::build("recorded.c"), tempdir().unwrap());
    let (odd, file) = (folder.path().join("a \"b\" \\ \n é"), folder.path().join("trace"));
    fs::copy(program.path(), &odd).unwrap();
    let job =
        tool("mpiexec").args(["--launcher", "fork", "-H", "a:2,b:1", "--profile", "--trace"]).arg(&file);
    let outcome = job.arg(&odd).arg("messages").run().succeeds();
    assert_eq!(row(&outcome, "MPI_Isend"), ["6", &(3 * (3 + (1 << 20))).to_string()]);
    let trace = Trace::read(&file);
    trace.has_messages(3 * 6008);
    assert_eq!(trace.named("MPI_Wait").count(), 3 * 6000);
    assert!(
        trace.named("process_name").any(|it| it["args"]["name"] == format!("rank 2 on b: {}", odd.display()))
    );
}

#[test]
fn a_job_that_fails_leaves_its_trace() {
    let (program, folder) = (Program::build("recorded.c"), tempdir().unwrap());
    let file = folder.path().join("trace");
    let job = tool("mpiexec").args(["-n", "2", "--trace"]).arg(&file).arg(program.path()).arg("deadlock");
    job.run().fails().stderr_has("deadlock");
    let trace = Trace::read(&file);
    assert_eq!((trace.named("send").count(), trace.arrows.len()), (2, 0));
}

#[test]
fn a_trace_that_cannot_be_written_is_an_error() {
    let trace = |file: &str| tool("mpiexec").args(["-n", "1", "--trace", file, "true"]).run();
    trace("/absent/trace").exits_with(2).stderr_has("cannot write the trace /absent/trace");
    trace("/dev/full").exits_with(1).stderr_has("No space left");
    let program = Program::build("which_mpi.c");
    trace(program.path().to_str().unwrap()).exits_with(2).stderr_has("is a program");
    program.alone().run().succeeds();
}

#[test]
fn info_describes_the_installation() {
    let outcome = tool("mpiexec").arg("--info").env("TUTTI_TRANSPORTS", "shm").run().succeeds();
    let words = outcome.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    for fact in
        ["lib/libmpi_abi.so.1", "shm built in tcp off", "lo 127.0.0.1", "open files", "TUTTI_TRANSPORTS shm"]
    {
        assert!(words.contains(fact), "{fact}: {outcome}");
    }
}
