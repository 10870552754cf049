//! A job that hangs or crashes says why, and one that only seems to hang is left alone.

use rustix::process::Signal;
use tutti_tests::{Outcome, Program, Run, Running, peer, root, tool};

fn hang() -> Program {
    Program::build_with("mpicc", "hang.c", &["-g"])
}

/// `FILE:LINE` of the one line of a program that has this comment.
fn marked(source: &str, comment: &str) -> String {
    let text = std::fs::read_to_string(root().join("tests/programs").join(source)).unwrap();
    format!("{source}:{}", 1 + text.lines().position(|line| line.contains(comment)).unwrap())
}

/// The job over shared memory and over TCP, side by side, since most of its time is spent waiting.
fn on_both(job: impl Fn() -> Run) -> [Outcome; 2] {
    ["shm", "tcp"].map(|transport| job().env("TUTTI_TRANSPORTS", transport).spawn()).map(Running::finish)
}

#[track_caller]
fn is_reported(case: &str, ranks: u32, expected: &[&str]) {
    let program = hang();
    for outcome in on_both(|| program.job(ranks).arg(case)) {
        let outcome = outcome.exits_with(1).stderr_has("deadlock");
        assert!(outcome.stderr.lines().count() < 12, "{outcome}");
        expected.iter().fold(outcome, |outcome, text| outcome.stderr_has(text));
    }
}

#[test]
fn a_cycle_is_shown_with_its_call_site() {
    let site = marked("hang.c", "the call site");
    let wait = "rank 0: in MPI_Recv, waiting for a message from rank 1 with tag 3 on MPI_COMM_WORLD";
    is_reported("ring", 2, &[wait, "called from take at", &site, "cycle: 0 -> 1 -> 0"]);
}

#[test]
fn seventy_two_ranks_share_a_line() {
    is_reported("ring", 72, &["ranks 0-71: in MPI_Recv, waiting for a message from rank+1"]);
}

#[test]
fn near_misses_are_named() {
    let held = "rank 1 holds a message from rank 0 with tag 7 on MPI_COMM_WORLD";
    is_reported("wrong_tag", 2, &["rank 0: in MPI_Finalize", held, "but waits for tag 8"]);
    is_reported(
        "wrong_communicator",
        2,
        &["in MPI_Probe, waiting for a message from rank 0", "but waits on backwards"],
    );
}

#[test]
fn sends_collectives_and_threads_are_described() {
    is_reported("large_sends", 2, &["in MPI_Wait, waiting for rank 1 to receive tag 5"]);
    is_reported("absent_from_collective", 4, &["ranks 1-3: in MPI_Allreduce", "but has not called it"]);
    is_reported("blocked_threads", 2, &["with tag 0", "with tag 1"]);
}

#[test]
fn a_program_without_a_launcher_or_symbols_is_diagnosed_too() {
    hang().alone().arg("ring").run().exits_with(1).stderr_has("deadlock").stdout_has("last words");
    let stripped = Program::build_with("mpicc", "hang.c", &["-s"]);
    stripped.job(2).arg("ring").run().stderr_has("hang+0x").stdout_has("last words");
}

#[test]
fn a_job_that_can_go_on_gets_no_verdict() {
    let program = hang();
    let cases = ["computes", "sleeps", "stopped", "late_thread", "polls", "awaits_alarm"];
    let start = |case, transport| program.job(2).arg(case).env("TUTTI_TRANSPORTS", transport).spawn();
    let jobs = cases.map(|case| ["shm", "tcp"].map(|transport| (case, start(case, transport))));
    for (case, job) in jobs.into_iter().flatten() {
        let outcome = job.finish().exits_with(if case == "awaits_alarm" { 77 } else { 0 });
        assert!(!outcome.stderr.contains("deadlock"), "{outcome}");
    }
}

#[test]
fn a_hang_that_is_not_proven_is_reported_once_and_runs_on() {
    let program = Program::build_with("mpicc", "hang.c", &["-DLONG_SECONDS=8"]);
    let jobs = ["late_thread", "awaits_alarm"]
        .map(|case| program.job(2).arg(case).env("TUTTI_PATIENCE", "1").spawn());
    let [thread, alarm] = jobs.map(Running::finish);
    let thread = thread.succeeds().stderr_has("ranks 0-1: another thread may yet call MPI");
    assert_eq!(thread.stderr.matches("possible deadlock").count(), 1, "{thread}");
    alarm.exits_with(77).stderr_has("rank 0: the program's handler for SIGALRM");
}

#[test]
fn the_flag_keeps_a_deadlocked_job_running() {
    let program = hang();
    let start = |policy| {
        tool("mpiexec").args(["--deadlock", policy, "-n", "2"]).arg(program.path()).arg("ring").spawn()
    };
    let (off, mut report) = (start("off"), start("report"));
    report.wait_until(|job| job.stderr().contains("deadlock"));
    std::thread::sleep(std::time::Duration::from_secs(1));
    for (job, reports) in [(off, 0), (report, 1)] {
        job.signal(Signal::TERM);
        assert_eq!(job.finish().exits_with(143).stderr.matches("deadlock").count(), reports);
    }
}

#[test]
fn a_time_limit_and_ctrl_backslash_show_every_rank() {
    let program = hang();
    let mut job = program.job(3).arg("sleeps_for_ever").env("MPIEXEC_TIMEOUT", "5").spawn();
    job.wait_until(|job| job.stdout().lines().count() == 3);
    job.signal(Signal::QUIT);
    let outcome = job.finish().exits_with(124).stderr_has("the ranks at this moment:\n  rank");
    let last = outcome.stderr.split_once("time limit of 5 s").expect("the job ran on").1;
    assert!(last.contains("rank 0: not blocked") && last.contains("ranks 1-2: in MPI_Recv"), "{outcome}");
}

#[test]
fn a_job_that_needs_more_buffering_gets_it_with_one_notice() {
    let program = hang();
    for outcome in on_both(|| program.job(3).arg("over_budget")) {
        assert_eq!(outcome.succeeds().stderr.matches("it now buffers more").count(), 1);
    }
}

#[test]
fn under_another_launcher_a_rank_prints_its_own_wait() {
    let program = hang();
    let hydra = Run::new(peer("mpich").join("bin/mpiexec")).as_peer().env("TUTTI_PATIENCE", "1");
    let mut job = hydra.args(["-n", "2"]).arg(program.path()).arg("ring").spawn();
    job.wait_until(|job| job.stderr().matches("has been waiting").count() == 2);
    job.signal(Signal::TERM);
    job.finish().stderr_has("for a message from rank 0 with tag 3 on MPI_COMM_WORLD, called from");
}

#[test]
fn a_crash_is_named_with_its_backtrace() {
    let program = Program::build_with("mpicc", "crash.c", &["-g"]);
    let outcome =
        program.job(3).arg("fault").run().exits_with(139).stderr_has("rank 2 on").stderr_has("signal 11");
    outcome.stderr_has("#0 scribble at").stderr_has(&marked("crash.c", "the fault")).stderr_has("#1 main at");
    program.job(2).arg("overflow").run().exits_with(139).stderr_has("#5 recurse at");
    program.job(2).arg("abort").run().exits_with(134).stderr_has(" main at");
}

#[test]
fn a_programs_own_handler_and_its_children_are_left_alone() {
    let program = Program::build("crash.c");
    program.job(2).arg("handled").run().exits_with(55);
    assert_eq!(program.job(2).arg("child").run().succeeds().stderr, "");
}
