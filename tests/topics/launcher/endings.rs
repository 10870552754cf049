//! Every way in which a job ends: its status, who is named, and that nothing is left.

use rustix::process::{Pid, Signal, kill_process_group};
use tutti_tests::{Program, Run, Running, TempDir, prefix, processes, tempdir, tool};

use super::{job, shell, sorted_lines};

/// Leaves descendants in the rank's group, in a session of their own, and with no environment.
const FAMILY: &str = r#"sleep 600 & setsid sleep 600 & env -i sleep 600 &
    until [ "$(pgrep -cx -P $$ sleep)" = 3 ]; do sleep 0.01; done; echo ready"#;

/// A job whose processes are known by their working directory.
struct Family(TempDir);

impl Family {
    fn start(run: Run, ranks: usize) -> (Self, Running) {
        let folder = tempdir().unwrap();
        let mut running = run.current_dir(&folder).spawn();
        running.wait_until(|running| running.stdout().matches("ready").count() == ranks);
        (Self(folder), running)
    }

    fn members(&self) -> Vec<Pid> {
        processes::find(|pid| {
            std::fs::read_link(format!("/proc/{pid}/cwd")).is_ok_and(|cwd| cwd == self.0.path())
        })
    }

    fn await_extinction(&self) {
        processes::await_none(10, || self.members());
    }
}

#[test]
fn a_rank_that_ends_badly_is_named_and_its_words_are_kept() {
    let program = Program::build("ending.c");
    for (way, status, cause) in [
        ("abort", 134, "signal 6"),
        ("_exit", 3, "status 3"),
        ("segfault", 139, "signal 11"),
        ("MPI_Abort", 1, "256"),
        ("return", 1, "without calling MPI_Finalize"),
        ("before-init", 1, "without calling MPI_Init"),
    ] {
        let outcome = program.job(3).arg(way).run().exits_with(status).stdout_has("last words\n");
        let outcome = outcome.stderr_has("mpiexec: rank 1 on ").stderr_has(cause);
        assert!(!outcome.stderr.contains("rank 0") && !outcome.stderr.contains("rank 2"), "{outcome}");
    }
}

#[test]
fn a_failure_after_finalize_lets_the_others_finish() {
    Program::build("ending.c").job(2).arg("after-finalize").run().exits_with(7).stdout_has("results saved");
}

#[test]
fn a_program_that_cannot_start_is_reported_once() {
    for (program, status, cause) in
        [("absent", 127, "not found"), ("/absent", 127, "No such file"), ("/etc/passwd", 126, "denied")]
    {
        let outcome = tool("mpiexec").args(["-n", "4", program]).run().exits_with(status).stderr_has(cause);
        assert_eq!(outcome.stderr.lines().count(), 1, "{outcome}");
    }
    job("-wdir /absent", "true").run().fails().stderr_has("directory /absent");
}

#[test]
fn a_signal_to_the_launcher_takes_every_descendant() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
        for place in ["", "--launcher fork -H a,b"] {
            let (family, running) =
                Family::start(job(&format!("{place} -n 2"), &format!("{FAMILY}; wait")), 2);
            running.signal(signal);
            let outcome = running.finish().fails();
            assert!(
                signal == Signal::KILL || outcome.status.code() == Some(128 + signal.as_raw()),
                "{outcome}"
            );
            family.await_extinction();
        }
    }
}

#[test]
fn killing_the_launchers_whole_group_takes_a_nested_job_too() {
    let nested =
        tool("mpiexec").args(["-n", "1"]).arg(prefix().join("bin/mpiexec")).args(["-n", "2", "sh", "-c"]);
    let (family, running) = Family::start(nested.arg(format!("{FAMILY}; wait")), 2);
    kill_process_group(running.pid(), Signal::KILL).unwrap();
    family.await_extinction();
}

#[test]
fn a_job_that_succeeds_leaves_nothing_either() {
    let (family, running) = Family::start(job("-n 2", FAMILY), 2);
    running.finish().succeeds();
    family.await_extinction();
}

#[test]
fn a_rank_that_ignores_the_signal_or_is_stopped_is_killed() {
    let (family, running) = Family::start(
        job("-n 2", "trap '' TERM; echo ready; [ $PMI_RANK = 0 ] || kill -STOP $$; sleep 600"),
        2,
    );
    running.signal(Signal::TERM);
    running.finish().exits_with(143);
    family.await_extinction();
}

#[test]
fn a_blocked_reader_does_not_keep_an_interrupted_job() {
    let script = "mkfifo unread; exec mpiexec -n 2 sh -c 'echo ready >&2; exec yes' 2>&1 1<>unread";
    let (_family, running) = Family::start(shell(script), 2);
    running.signal(Signal::TERM);
    running.finish().exits_with(143);
}

#[test]
fn user_signals_are_passed_on() {
    let script = "trap 'echo saved; exit 0' USR1; echo ready; while :; do sleep 0.05; done";
    let (_family, running) = Family::start(job("-n 2", script), 2);
    running.signal(Signal::USR1);
    assert_eq!(running.finish().succeeds().stdout.matches("saved").count(), 2);
}

#[test]
fn suspending_the_launcher_suspends_the_ranks() {
    let (family, mut running) = Family::start(job("-n 2", "echo ready; exec sleep 600"), 2);
    let stopped = || family.members().into_iter().filter(|&pid| processes::state(pid) == Some('T')).count();
    running.signal(Signal::TSTP);
    running.wait_until(|_| stopped() == 3);
    running.signal(Signal::CONT);
    running.wait_until(|_| stopped() == 0);
}

#[test]
fn the_callers_other_children_are_spared() {
    let script = "(sleep 0.5; echo spared) & exec mpiexec -n 1 sh -c 'setsid sleep 600 >/dev/null 2>&1 &'";
    let mut running = shell(script).spawn();
    running.wait_until(|running| running.stdout() == "spared\n");
}

#[test]
fn a_time_limit_ends_any_program() {
    job("-n 2 --timeout 0.2", "sleep 600").run().exits_with(124).stderr_has("0.2 s");
    job("-n 2", "sleep 600").env("MPIEXEC_TIMEOUT", "0.2").run().exits_with(124);
}

#[test]
fn a_time_limit_holds_although_nobody_reads_the_output() {
    let folder = tempdir().unwrap();
    shell("mkfifo unread; mpiexec --timeout 0.5 -n 1 yes 1<>unread")
        .current_dir(&folder)
        .run()
        .exits_with(124);
}

#[test]
fn a_ranks_mpiexec_is_a_job_of_its_own() {
    let inner = Program::build("which_mpi.c");
    let command = format!("'{}/bin/mpiexec' -n 3 '{}'", prefix().display(), inner.path().display());
    let outcome = Program::build("nested_job.c").job(2).arg(command).run().succeeds();
    assert_eq!(sorted_lines(&outcome), ["3 ranks of Tutti"; 2]);
}

#[test]
fn a_job_needs_no_home_no_path_and_no_ssh() {
    let program = Program::build("which_mpi.c");
    let bare =
        Run::new("env").arg("-i").arg(prefix().join("bin/mpiexec")).args(["-n", "2"]).arg(program.path());
    bare.run().succeeds().stdout_has("2 ranks of Tutti");
}
