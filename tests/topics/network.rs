//! Ranks find each other under any launcher and on any network, and notice when they lose each other.

use std::ffi::OsStr;

use tutti_tests::{Bed, Program, Run, Running, peer, prefix, tool};

const TWO_TO_A_HOST: &str = "6 ranks, sharing 2 2 2 2 2 2.";
const IN_A_CONTAINER: &str = r#"exec nsenter --net=/run/netns/box$((PMI_RANK % 3)) "$0""#;

fn shell(bed: &Bed, host: usize, script: &str) {
    bed.on(host, "sh").args(["-ec", script]).run().succeeds();
}

/// Three network namespaces on node1, of which its launcher knows nothing.
fn add_containers(bed: &Bed) {
    let script = "ip link add boxes up type bridge
        for i in 0 1 2; do
            ip netns add box$i
            ip link add port$i up master boxes type veth peer name eth0 netns box$i
            nsenter --net=/run/netns/box$i sh -ec \"ip address add 203.0.113.1$i/24 dev eth0; ip link set eth0 up\"
        done";
    shell(bed, 1, script);
}

fn across(bed: &Bed, program: &Program) -> Run {
    bed.mpiexec().args(["-H", "node1:2,node2:2,node3:2"]).arg(program.path())
}

/// Drops TCP on a host, except for ssh, so that the launcher itself notices nothing.
fn drop_all_but_ssh(bed: &Bed, host: usize, exception: &str) {
    let rules = format!("tcp sport 22 accept; tcp dport 22 accept; {exception} meta l4proto tcp drop;");
    let table =
        format!("table inet ranks {{ chain input {{ type filter hook input priority 0; {rules} }}; }}");
    bed.on(host, "nft").arg(table).run().succeeds();
}

#[test]
fn every_pair_talks_over_tcp_and_leaves_nothing() {
    let program = Program::build("mesh.c");
    for ranks in [2, 5, 72] {
        let job = program.job(ranks).env("TUTTI_TRANSPORTS", "tcp").limit_seconds(120);
        job.run().succeeds().stdout_has(&format!("{ranks} ranks, sharing 1 1"));
    }
}

#[test]
fn the_end_of_a_burst_is_sent_while_its_sender_computes() {
    Program::build("mesh.c").job(2).arg("burst").env("TUTTI_TRANSPORTS", "tcp").run().succeeds();
}

#[test]
fn a_job_on_one_host_opens_no_port() {
    let program = Program::build("mesh.c");
    let mut job = program.job(2).arg("idle").spawn();
    job.wait_until(|job| job.stdout().contains("sharing 2 2."));
    let ranks = tutti_tests::processes::find(|pid| {
        std::fs::read_link(format!("/proc/{pid}/exe")).is_ok_and(|path| path == program.path())
    });
    assert_eq!(ranks.len(), 2);
    for pid in ranks {
        let tables = ["net/tcp", "net/tcp6"].map(|table| tutti_tests::processes::read(pid, table)).concat();
        let inodes: Vec<_> = tables.lines().filter_map(|line| line.split_whitespace().nth(9)).collect();
        for descriptor in std::fs::read_dir(format!("/proc/{pid}/fd")).unwrap().flatten() {
            let target = std::fs::read_link(descriptor.path()).unwrap_or_default();
            assert!(!inodes.iter().any(|inode| target == OsStr::new(&format!("socket:[{inode}]"))));
        }
    }
}

#[test]
fn transports_that_cannot_work_are_refused() {
    let program = Program::build("mesh.c");
    let two_hosts = tool("mpiexec").args(["--launcher", "fork", "-H", "a,b"]).arg(program.path());
    two_hosts.env("TUTTI_TRANSPORTS", "shm").run().fails().stderr_has("leaves out `tcp`");
    let mixed = program.job(1).args([":", "-n", "1", "env", "TUTTI_TRANSPORTS=tcp"]).arg(program.path());
    mixed.run().fails().stderr_has("the same TUTTI_TRANSPORTS");
    program.alone().env("TUTTI_LGO", "info").run().fails().stderr_has("did you mean TUTTI_LOG?");
    program.job(2).env("TUTTI_LOG", "info").run().succeeds().stderr_has("joined the job rank=1");
}

#[test]
fn a_ranks_child_is_a_job_of_its_own() {
    let (parent, child) = (Program::build("nested_job.c"), Program::build("mesh.c"));
    let outcome = parent.job(2).arg(child.path()).run().succeeds();
    assert_eq!((outcome.stdout.matches("1 ranks, sharing 1.").count(), &*outcome.stderr), (2, ""));
}

#[test]
fn hydra_and_open_mpis_launcher_start_our_ranks() {
    let (mesh, crash) = (Program::build("mesh.c"), Program::build("crash.c"));
    let hydra = || Run::new(peer("mpich").join("bin/mpiexec")).as_peer();
    let mpirun = || {
        let mpirun = Run::new(peer("openmpi").join("bin/mpirun")).as_peer();
        mpirun.args(["--allow-run-as-root", "--oversubscribe"]).env("PMIX_MCA_psec", "native")
    };
    for launcher in [&hydra as &dyn Fn() -> Run, &mpirun] {
        let job = |program: &Program| launcher().args(["-n", "3"]).arg(program.path());
        job(&mesh).run().succeeds().stdout_has("3 ranks, sharing 3 3 3.");
        job(&mesh).env("TUTTI_TRANSPORTS", "tcp").run().succeeds().stdout_has("3 ranks, sharing 1 1 1.");
        job(&crash).arg("mpi_abort").run().exits_with(9);
    }
}

#[test]
fn slurm_starts_our_ranks_or_is_told_what_to_add() {
    let Some(bed) = Bed::slurm() else { return };
    let (mesh, crash) = (Program::build("mesh.c"), Program::build("crash.c"));
    let srun = |kind: &str| {
        bed.on(1, "srun").env("PMIX_MCA_psec", "native").args([&format!("--mpi={kind}"), "-N3", "-n6"])
    };
    for kind in ["pmi2", "pmix"] {
        srun(kind).arg(mesh.path()).run().succeeds().stdout_has(TWO_TO_A_HOST);
        srun(kind).arg(crash.path()).arg("exit").run().fails();
        srun(kind).arg(crash.path()).arg("fault").run().fails();
    }
    add_containers(&bed);
    let contained =
        bed.on(1, "srun").args(["--mpi=pmi2", "-wnode1", "-n5", "--overcommit", "sh", "-c", IN_A_CONTAINER]);
    contained.arg(mesh.path()).run().succeeds().stdout_has("5 ranks, sharing 2 2 1 2 2.");
    srun("none").arg(mesh.path()).run().fails().stderr_has("use `srun --mpi=pmi2`");
    let salloc = bed.on(1, "salloc").args(["-N3", "-n6"]).arg(prefix().join("bin/mpiexec"));
    salloc.arg(mesh.path()).run().succeeds().stdout_has(TWO_TO_A_HOST);
}

#[test]
fn point_to_point_and_collectives_pass_on_three_hosts() {
    let Some(bed) = Bed::ssh(3) else { return };
    for source in ["p2p.c", "collectives.c"] {
        across(&bed, &Program::build(source)).limit_seconds(180).run().succeeds();
    }
}

#[test]
fn hosts_mix_shared_memory_with_tcp_and_a_hang_between_them_is_diagnosed() {
    let Some(bed) = Bed::ssh(3) else { return };
    across(&bed, &Program::build("mesh.c")).run().succeeds().stdout_has(TWO_TO_A_HOST);
    across(&bed, &Program::build("hang.c"))
        .arg("ring")
        .run()
        .exits_with(1)
        .stderr_has("ranks 0-5: in MPI_Recv");
}

#[test]
fn ranks_that_cannot_reach_each_others_memory_are_on_different_hosts() {
    let Some(bed) = Bed::ssh(1) else { return };
    let program = Program::build("mesh.c");
    add_containers(&bed);
    let job = bed.mpiexec().args(["-n", "5", "sh", "-c", IN_A_CONTAINER]).arg(program.path());
    job.run().succeeds().stdout_has("5 ranks, sharing 2 2 1 2 2.");
}

#[test]
fn the_working_route_is_found_among_bridges_and_dead_networks() {
    let Some(bed) = Bed::ssh(3) else { return };
    for host in 1..=3 {
        // The dead network looks the likeliest, since its addresses differ least.
        let script = format!(
            "for name in docker0 dead0; do ip link add $name up type bridge; done
             ip address add 192.0.2.1/24 dev docker0
             ip address add 203.0.113.{host}/24 dev dead0"
        );
        shell(&bed, host, &script);
    }
    across(&bed, &Program::build("mesh.c")).run().succeeds().stdout_has(TWO_TO_A_HOST);
}

#[test]
fn ranks_that_have_only_ipv6_between_them_use_it() {
    let Some(bed) = Bed::ssh(3) else { return };
    for host in 1..=3 {
        shell(&bed, host, &format!("ip address add 2001:db8::{host}/64 dev eth0 nodad"));
        drop_all_but_ssh(&bed, host, "meta nfproto ipv6 accept;");
    }
    across(&bed, &Program::build("mesh.c")).run().succeeds().stdout_has(TWO_TO_A_HOST);
}

/// These take the time that a host may stay silent, so they run side by side.
#[test]
fn a_cut_or_missing_route_ends_the_job_and_a_stopped_rank_does_not() {
    let (Some(cut), Some(walled)) = (Bed::ssh(2), Bed::ssh(2)) else { return };
    let program = Program::build("mesh.c");
    let start =
        |bed: &Bed, then| bed.mpiexec().args(["-H", "node1,node2"]).arg(program.path()).arg(then).spawn();
    let frozen = program.job(2).arg("freeze").env("TUTTI_TRANSPORTS", "tcp").spawn();
    drop_all_but_ssh(&walled, 2, "");
    let unreachable = start(&walled, "idle");
    let mut talking = ["flood", "idle"].map(|then| start(&cut, then));
    talking.iter_mut().for_each(|job| job.wait_until(|job| job.stdout().contains("2 ranks")));
    drop_all_but_ssh(&cut, 2, "");

    for outcome in talking.map(Running::finish) {
        outcome.exits_with(1).stderr_has(" on node2").stderr_has("its host has not answered");
    }
    unreachable.finish().exits_with(1).stderr_has("cannot reach rank").stderr_has("198.51.100.");
    frozen.finish().succeeds();
}
