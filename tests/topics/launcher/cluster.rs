//! Jobs on several hosts, over real ssh and under real Slurm, and what happens when a part of them fails.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rustix::process::{Signal, kill_process};
use tutti_tests::{Bed, Program, Run, Running, peer, prefix, processes, tempdir};

use super::binaries::built_by;
use super::sorted_lines;

const JOB_PROCESSES: [&str; 4] = ["mpiexec", "ssh", "srun", "tail"];
const WHERE: [&str; 3] = ["sh", "-c", "echo $PMI_RANK/$PMI_SIZE $(hostname)"];
const SIX_RANKS: [&str; 6] = ["0/6 node1", "1/6 node1", "2/6 node2", "3/6 node2", "4/6 node3", "5/6 node3"];

fn on_three(bed: &Bed) -> Run {
    bed.mpiexec().args(["-H", "node1,node2,node3"])
}

/// Returns once three ranks are running, each with a child.
fn idle_job(bed: &Bed, launcher: Run) -> Running {
    let mut running = launcher.args(["sh", "-c", "tail -f /dev/null & exec tail -f /dev/null"]).spawn();
    running.wait_until(|_| (1..=3).rev().all(|host| bed.processes(host, &["tail"]).len() == 2));
    running
}

fn await_empty(bed: &Bed, seconds: u64) {
    processes::await_none(seconds, || (1..=3).flat_map(|host| bed.processes(host, &JOB_PROCESSES)).collect());
}

/// Kills the oldest process of that name.
fn kill(bed: &Bed, host: usize, name: &str) {
    let named = bed.processes(host, &[name]);
    let oldest =
        named.iter().find(|&&pid| processes::parent(pid).is_none_or(|parent| !named.contains(&parent)));
    kill_process(*oldest.unwrap(), Signal::KILL).unwrap();
}

#[test]
fn ranks_get_their_host_directory_environment_and_arguments_as_typed() {
    let Some(bed) = Bed::ssh(3) else { return };
    assert_eq!(sorted_lines(&on_three(&bed).args(["-ppn", "2"]).args(WHERE).run().succeeds()), SIX_RANKS);

    let folder = tempdir().unwrap();
    let (odd, moved) = (r#"a  b 'c' "d" $HOME `e` \ *;"#, folder.path().join("it's $here"));
    Run::new("cp").arg("-a").arg(prefix()).arg(&moved).run().succeeds();
    let job = bed.on(1, "env").arg("-C").arg(&moved).args(["bin/mpiexec", "-H", "root@node2", "sh", "-c"]);
    let job =
        job.args([r#"printf '%s\n' "$0" "$1" "$ODD" "$(pwd)"; cat"#, odd, ""]).env("ODD", odd).input("typed");
    assert_eq!(job.run().succeeds().stdout, format!("{odd}\n\n{odd}\n{}\ntyped", moved.display()));
}

#[test]
fn an_mpich_program_runs_across_hosts() {
    let Some(bed) = Bed::ssh(3) else { return };
    let program = built_by("mpich", "which_mpi.c", &[]);
    let job = on_three(&bed).args(["--native", "-n", "6"]).arg(program.path()).env("UCX_TLS", "self,sm,tcp");
    job.run().succeeds().stdout_has("6 ranks of MPICH");
}

#[test]
fn intels_benchmarks_run_on_tutti_across_hosts() {
    let Some(bed) = Bed::ssh(3) else { return };
    let job = on_three(&bed).args(["-n", "6"]).arg(peer("intel").join("bin/IMB-MPI1"));
    let job = job.args("-npmin 6 -iter 2 -iter_policy off -msglog 16:16".split(' ')).limit_seconds(180);
    job.run().succeeds().stdout_has("All processes entering MPI_Finalize");
}

#[test]
fn the_rank_that_dies_is_named_and_not_those_that_lose_their_connections() {
    let Some(bed) = Bed::ssh(3) else { return };
    let program = Program::build("ending.c");
    for way in ["segfault", "return"] {
        let outcome = on_three(&bed).arg(program.path()).arg(way).run().fails();
        outcome.stdout_has("last words").stderr_has("mpiexec: rank 1 on node2 ");
        await_empty(&bed, 10);
    }
}

#[test]
fn sixty_four_hosts_are_reached_through_a_tree() {
    let Some(bed) = Bed::ssh(64) else { return };
    let hosts: Vec<String> = (1..=64).map(|host| format!("node{host}")).collect();
    let job = bed.mpiexec().args(["--fan-out", "4", "-H", &hosts.join(",")]).limit_seconds(180);
    let program = Program::build("which_mpi.c");
    let outcome = job
        .args(["sh", "-c", r#"echo $(hostname) ${SSH_CLIENT%% *}; exec "$0" >&2"#])
        .arg(program.path())
        .env_remove("SSH_CLIENT")
        .run()
        .succeeds()
        .stderr_has("64 ranks of Tutti");
    let mut reached: Vec<&str> = outcome.stdout.lines().filter_map(|line| line.split(' ').next()).collect();
    reached.sort_by_key(|name| name[4..].parse::<u32>().unwrap());
    assert_eq!(reached, hosts);
    assert_eq!(outcome.stdout.matches(" 198.51.100.1\n").count(), 4, "{outcome}");
}

#[test]
fn a_host_that_cannot_start_gets_one_message_and_leaves_nothing() {
    let Some(bed) = Bed::ssh(3) else { return };
    let folder = tempdir().unwrap();
    let older = folder.path().join("bin/mpiexec");
    fs::create_dir(folder.path().join("bin")).unwrap();
    fs::write(
        &older,
        "#!/bin/sh\necho Welcome; echo 'tutti-agent 0.0.1 (protocol 0)'; exec cat >/dev/null 3>&1",
    )
    .unwrap();
    fs::set_permissions(&older, fs::Permissions::from_mode(0o755)).unwrap();
    let other_version = format!("-H node1,node2 --prefix {}", folder.path().display());
    // node3 has no /usr/bin/tail from here on.
    bed.on(3, "mount").args(["--bind", "/dev/null", "/usr/bin/tail"]).run().succeeds();
    for (flags, host, cause) in [
        ("-H node1,node2,198.51.100.200", "198.51.100.200", "connect to host"),
        ("-H node1,stranger@node2", "node2", "Permission denied"),
        ("-H node1,node2 --prefix /absent", "node2", "/absent/bin/mpiexec"),
        (&other_version, "node2", "it has Tutti 0.0.1"),
        ("-H node1,node2,node3", "node3", "cannot run tail"),
    ] {
        let job = bed.mpiexec().args(flags.split(' ')).args(["tail", "-f", "/dev/null"]);
        let outcome = job.run().fails().stderr_has(&format!("on {host}: ")).stderr_has(cause);
        assert_eq!(outcome.stderr.lines().count(), 1, "{outcome}");
        await_empty(&bed, 10);
    }
}

#[test]
fn killing_any_part_ends_the_job_everywhere() {
    let Some(bed) = Bed::ssh(3) else { return };
    for (host, name, words) in [
        (3, "tail", "rank 2 on node3 was killed"),
        (3, "mpiexec", "lost the host node3"),
        (2, "mpiexec", "lost the host node2"),
        (2, "ssh", "lost the host node3"),
        (1, "ssh", "lost the host node2"),
        (1, "mpiexec", ""),
    ] {
        // A chain: node1 to node2 to node3.
        let running = idle_job(&bed, on_three(&bed).args(["--fan-out", "1"]));
        kill(&bed, host, name);
        running.finish().fails().stderr_has(words);
        await_empty(&bed, 10);
    }
}

#[test]
fn a_cut_link_ends_the_job_on_both_sides() {
    let Some(bed) = Bed::ssh(3) else { return };
    let running = idle_job(&bed, on_three(&bed));
    bed.cut_off(3);
    let outcome = running.finish().fails().stderr_has("waiting for node3: the host has stopped answering");
    outcome.stderr_has("lost the host node3: it has been silent");
    await_empty(&bed, 15);
    // Now it is a host that never answers.
    on_three(&bed).arg("true").limit_seconds(30).run().fails().stderr_has("cannot start on node3: ");
}

#[test]
fn a_login_that_hangs_is_named_and_may_still_finish() {
    let folder = tempdir().unwrap();
    let ssh = r#"sh -c 'until [ -e go ]; do sleep 0.2; done; for last; do :; done; eval "$last"' ssh"#;
    let job = tutti_tests::tool("mpiexec").args(["--launcher-exec", ssh, "-H", "slow", "echo", "ran"]);
    let mut running = job.current_dir(folder.path()).spawn();
    running.wait_until(|running| running.stderr().contains("waiting for slow: the login has not finished"));
    fs::write(folder.path().join("go"), "").unwrap();
    let outcome = running.finish().succeeds().stdout_has("ran");
    assert_eq!(outcome.stderr.lines().count(), 1, "{outcome}");
}

#[test]
fn neither_a_stopped_rank_nor_a_suspended_launcher_is_a_dead_one() {
    let job = |script| super::job("--launcher fork -H a,b", script).spawn();
    let (stopped, mut suspended) =
        (job("(sleep 25; kill -CONT $$) & kill -STOP $$"), job("echo ready; sleep 2"));
    suspended.wait_until(|running| running.stdout().lines().count() == 2);
    suspended.signal(Signal::TSTP);
    stopped.finish().succeeds();
    suspended.signal(Signal::CONT);
    suspended.finish().succeeds();
}

#[test]
fn an_allocations_hosts_and_slots_are_the_default() {
    let Some(bed) = Bed::slurm() else { return };
    let allocate = |request: &str| {
        bed.on(1, "salloc").arg("--quiet").args(request.split(' ')).arg(prefix().join("bin/mpiexec"))
    };
    assert_eq!(sorted_lines(&allocate("-N3 -n6").args(WHERE).run().succeeds()), SIX_RANKS);

    // From a host that is not in the allocation, as on a login node. Only srun sets the variable.
    let job = allocate("-w node2,node3 -n3").args(["sh", "-c", "echo $SLURMD_NODENAME $(nproc) $(wc -c)"]);
    let outcome = job.input(vec![b'\r'; 300_000]).run().succeeds();
    assert_eq!(sorted_lines(&outcome)[..2], ["node2 1 0", "node2 1 300000"]);

    let running = idle_job(&bed, allocate("-N3 -n3"));
    kill(&bed, 3, "mpiexec");
    running.finish().fails().stderr_has("node3");
    await_empty(&bed, 15);
}
