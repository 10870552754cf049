use tutti_tests::{Program, Run, TRANSPORTS, prefix};

#[test]
fn a_long_ping_pong_loses_and_tears_nothing() {
    let messages = std::env::var("MESSAGES").unwrap_or("200000".into());
    Program::build("relay_race.c").job(2).arg(messages).limit_seconds(300).run().succeeds();
}

#[test]
fn finalize_serves_a_late_rank_on_either_side_of_64_and_128() {
    let program = Program::build("parting.c");
    for ranks in [2, 63, 64, 65, 72, 129] {
        for transport in TRANSPORTS {
            program.job(ranks).env("TUTTI_TRANSPORTS", transport).run().succeeds();
        }
    }
}

#[test]
fn finalize_may_be_held_up_anywhere_and_leaves_no_thread() {
    let program = Program::build("halting_finalize.c");
    for seed in 0..24 {
        program.job(1 + seed % 3).arg(seed.to_string()).run().succeeds();
    }
}

#[test]
fn jobs_with_equal_pids_share_nothing_even_when_one_crashes() {
    let program = Program::build("relay_race.c");
    let job = |arguments: &[&str]| {
        let namespace =
            Run::new("unshare").args(["--map-root-user", "--pid", "--kill-child", "--mount-proc"]);
        namespace
            .arg(prefix().join("bin/mpiexec"))
            .args(["-n", "2"])
            .arg(program.path())
            .args(arguments)
            .spawn()
    };
    let jobs: Vec<_> = (0..6).map(|_| job(&["40000"])).collect();
    job(&["1001", "crash"]).finish().fails().stderr_has("rank 1");
    jobs.into_iter().for_each(|job| _ = job.finish().succeeds());
}

#[test]
fn a_second_copy_of_the_runtime_fails_at_init() {
    let (lib, folder) = (tutti_tests::prefix().join("lib"), tutti_tests::tempdir().unwrap());
    let private_copy = folder.path().join("private.so");
    std::fs::copy(lib.join("libmpi.so.12"), &private_copy).unwrap();
    let program = Program::build_with("mpicc", "second_copy.c", &["-ldl"]);
    for (second, words) in [
        (lib.join("libmpi_abi.so.1"), "already runs MPI through \"libmpi.so.12\""),
        (private_copy, "another copy of Tutti already runs MPI in this process"),
    ] {
        assert_eq!(program.job(2).arg(second).run().fails().stderr_has(words).stdout, "");
    }
}

#[test]
fn the_programs_children_and_signals_are_left_alone() {
    let program = Program::build("guest.c");
    for transport in TRANSPORTS {
        for scene in ["children", "default_signals", "own_signals"] {
            program.job(2).arg(scene).env("TUTTI_TRANSPORTS", transport).run().succeeds();
        }
    }
}
