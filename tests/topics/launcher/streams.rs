//! Standard input, output and error, and the descriptors that they take.

use tutti_tests::tempdir;

use super::{job, shell, sorted_lines};

/// The second has its ranks behind an agent of their own.
const NEAR_AND_FAR: [&str; 2] = ["", "--launcher fork -H far"];

#[test]
fn large_input_reaches_a_slow_rank_0_and_nobody_else() {
    let input: Vec<u8> = (0..10 << 20).map(|at: u32| (at % 251) as u8).collect();
    let sum = shell("cksum").input(input.clone()).run().succeeds().stdout;
    for place in NEAR_AND_FAR {
        let outcome =
            job(&format!("{place} -l -n 2"), "sleep 0.2; cksum").input(input.clone()).run().succeeds();
        assert_eq!(sorted_lines(&outcome), [&format!("[0] {}", sum.trim_end()), "[1] 4294967295 0"]);
    }
}

#[test]
fn input_goes_to_the_chosen_rank() {
    assert_eq!(job("-l -n 3 --stdin 2", "cat").input("x\n").run().succeeds().stdout, "[2] x\n");
    assert_eq!(job("--stdin none", "cat").input("x\n").run().succeeds().stdout, "");
}

#[test]
fn a_rank_reads_what_is_typed_at_a_terminal() {
    let typed = shell(r#"script -qec "mpiexec -n 2 sh -c 'read -r word; echo got \$word.'" /dev/null"#)
        .input("hello\n");
    typed.run().succeeds().stdout_has("got hello.").stdout_has("got .");
}

#[test]
fn a_prompt_shows_without_its_newline() {
    let mut running = job("-n 1", "printf 'name? '; sleep 60").spawn();
    running.wait_until(|running| running.stdout() == "name? ");
}

#[test]
fn lines_stay_whole_through_a_slow_pipe() {
    // Standard output and error share the pipe, and awk writes in blocks that end in mid-line.
    let ranks = r#"awk 'BEGIN { for (i = 0; i < 20000; i++) printf "%d %090d\n", ENVIRON["PMI_RANK"], i }' >&$((1 + PMI_RANK % 2))"#;
    for place in NEAR_AND_FAR {
        let pipeline =
            shell(&format!(r#"mpiexec {place} -n 4 bash -c "$RANKS" 2>&1 | {{ sleep 0.3; cat; }}"#));
        let mut next = [0; 4];
        for line in pipeline.env("RANKS", ranks).run().succeeds().stdout.lines() {
            let rank = usize::from(line.as_bytes()[0] - b'0');
            assert_eq!(line, format!("{rank} {:090}", next[rank]));
            next[rank] += 1;
        }
        assert_eq!(next, [20000; 4]);
    }
}

#[test]
fn one_ranks_bytes_pass_unchanged() {
    let script = "head -c 3000000 /dev/urandom >in; mpiexec -n 1 cat in | cmp - in";
    shell(script).current_dir(tempdir().unwrap().path()).run().succeeds();
}

#[test]
fn the_streams_stay_apart_and_last_lines_are_not_joined() {
    let outcome = job("-n 2", "printf out; echo err >&2").run().succeeds();
    assert_eq!((&*outcome.stdout, &*outcome.stderr), ("out\nout", "err\nerr\n"));
}

#[test]
fn a_closed_pipe_ends_the_job_quietly() {
    let outcome = shell("mpiexec -n 2 yes | head -n 1").run().exits_with(141);
    assert_eq!((&*outcome.stdout, &*outcome.stderr), ("y\n", ""));
}

#[test]
fn a_full_disk_is_a_failure() {
    shell("mpiexec -n 1 echo lost >/dev/full").run().exits_with(1).stderr_has("No space left");
}

#[test]
fn a_filter_behind_a_rank_may_finish() {
    assert_eq!(job("-n 1", "(sleep 0.1; echo late) &").run().succeeds().stdout, "late\n");
}

#[test]
fn a_low_soft_limit_is_raised_for_the_launcher_alone() {
    let outcome = shell("ulimit -Sn 256; mpiexec -n 128 sh -c 'ulimit -Sn'").run().succeeds();
    assert_eq!(outcome.stdout, "256\n".repeat(128));
}

#[test]
fn a_low_hard_limit_is_named_before_anything_starts() {
    let outcome = shell("ulimit -n 32; mpiexec -n 128 echo started").run().fails().stderr_has("ulimit -Hn");
    assert_eq!(outcome.stdout, "");
    shell("ulimit -n 32; mpiexec -n 2 true").run().succeeds();
}

#[test]
fn a_rank_has_its_callers_descriptors_and_signals_and_only_two_more() {
    let count = |launcher| format!("{launcher} ls /proc/self/fd 3</dev/null | wc -l");
    let [plain, launched] =
        ["", "mpiexec -n 1"].map(|launcher| shell(&count(launcher)).run().succeeds().stdout);
    assert_eq!(launched.trim().parse(), plain.trim().parse().map(|plain: u32| plain + 2));
    shell("diff <(grep '^Sig[BI]' /proc/self/status) <(mpiexec -n 1 grep '^Sig[BI]' /proc/self/status)")
        .run()
        .succeeds();
}
