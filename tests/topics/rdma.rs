//! RDMA, on a Soft-RoCE device in a virtual machine. With `SOAK` set, the long forms run.

use std::fs;

use tutti_tests::{Guest, Outcome, Program, Run, prefix, tool};

const COUNTERS: &str = "/sys/class/infiniband/rxe0/ports/1/hw_counters";
const PACKET_BYTES: u64 = 4096;

fn is_soak() -> bool {
    std::env::var_os("SOAK").is_some()
}

/// The sum of every `name=N` that the ranks have logged.
fn total(outcome: &Outcome, name: &str) -> u64 {
    let values =
        outcome.stderr.split_whitespace().filter_map(|word| word.strip_prefix(name)?.strip_prefix('='));
    values.map(|value| value.parse::<u64>().unwrap()).sum()
}

/// The job succeeded, the device carried frames, and every pool is full.
#[track_caller]
fn clean(outcome: Outcome) -> Outcome {
    let outcome = outcome.succeeds();
    assert!(total(&outcome, "frames") > 0, "{outcome}");
    assert_eq!((total(&outcome, "unreturned"), total(&outcome, "regions")), (0, 0), "{outcome}");
    let counts = ["frames", "notes", "reads", "writes", "signalled", "bytes", "faults"];
    println!("    {}", counts.map(|name| format!("{name}={}", total(&outcome, name))).join(" "));
    outcome
}

/// As [`clean`], and the counts with these names are above zero, and those exactly zero.
fn counts(some: &'static [&str], none: &'static [&str]) -> impl FnOnce(Outcome) {
    move |outcome| {
        let outcome = clean(outcome);
        some.iter().for_each(|name| assert!(total(&outcome, name) > 0, "no {name}: {outcome}"));
        none.iter().for_each(|name| assert_eq!(total(&outcome, name), 0, "{name}: {outcome}"));
    }
}

/// The job succeeded on TCP, and said why so many times.
fn on_tcp(why: &'static str, times: std::ops::RangeInclusive<usize>) -> impl FnOnce(Outcome) {
    move |outcome| {
        let outcome = outcome.succeeds();
        assert!(times.contains(&outcome.stderr.matches(why).count()), "{why}: {outcome}");
        assert_eq!(total(&outcome, "frames"), 0, "{outcome}");
    }
}

fn ends_with(words: &'static [&str]) -> impl FnOnce(Outcome) {
    move |outcome| _ = words.iter().fold(outcome.fails(), |outcome, word| outcome.stderr_has(word))
}

fn job(program: &Program, ranks: u32) -> Run {
    program.job(ranks).env("TUTTI_TRANSPORTS", "verbs").env("TUTTI_LOG", "info")
}

fn or_tcp(job: Run) -> Run {
    job.env("TUTTI_TRANSPORTS", "verbs,tcp")
}

/// Logs how far one of the kernel's counters has moved.
fn counting(name: &str, job: Run) -> Run {
    job.within(&format!(
        r#"was=$(<{COUNTERS}/{name}); "$@" && echo {name}=$(($(<{COUNTERS}/{name}) - was)) >&2"#
    ))
}

/// Root may lock any amount, unless it gives up the right.
fn locking(kib: u32, job: Run) -> Run {
    job.within(&format!(r#"ulimit -l {kib} && exec setpriv --bounding-set -ipc_lock "$@""#))
}

struct Programs {
    fabric: Program,
    faults: Program,
    ordeal: Program,
}

impl Programs {
    fn trial(&self, ranks: u32, name: &str, number: u32) -> Run {
        job(&self.fabric, ranks).arg(name).arg(number.to_string())
    }

    fn with(&self, fault: &str, job: Run) -> Run {
        job.env("LD_PRELOAD", self.faults.path()).env("FAULT", fault)
    }
}

fn add_chapters(guest: &mut Guest) -> Vec<Program> {
    let chapters = [("p2p.c", true), ("collectives.c", true), ("datatypes.c", false), ("windows.c", true)];
    let add = |(source, has_large_transfers): (&str, bool)| {
        let program = Program::build(source);
        for ranks in [2, 4] {
            guest.add(
                format!("{source} on {ranks}"),
                counting("sent_pkts", job(&program, ranks)).limit_seconds(120),
                move |outcome| {
                    let outcome = clean(outcome);
                    assert!(
                        total(&outcome, "sent_pkts") * PACKET_BYTES >= total(&outcome, "bytes"),
                        "{outcome}"
                    );
                    assert!(
                        !has_large_transfers || total(&outcome, "reads") + total(&outcome, "writes") > 0,
                        "{outcome}"
                    );
                },
            );
        }
        program
    };
    chapters.map(add).into()
}

fn add_fallbacks(guest: &mut Guest, it: &Programs) {
    let sweep = || if is_soak() { it.trial(4, "sweep", 4096) } else { it.trial(2, "sweep", 512) };
    for fault in ["first", "nth", "random"] {
        guest.add(format!("sweep, {fault}"), it.with(fault, sweep()), counts(&["faults", "reads"], &[]));
    }
    for fault in ["every", "exposures"] {
        guest.add(format!("sweep, {fault}"), it.with(fault, sweep()), counts(&["faults"], &["reads"]));
    }
    for kib in [8192, 1024, 256] {
        guest.add(format!("sweep, {kib} KiB locked"), locking(kib, sweep()), counts(&["reads"], &[]));
    }
    guest.add("sweep, 64 KiB locked", locking(64, sweep()), counts(&[], &["reads"]));
    guest.add("sweep, 60 KiB locked", locking(60, or_tcp(sweep())), on_tcp("ulimit -l", 1..=1));
    let window = || it.trial(2, "window", 0);
    guest.add("window", window(), counts(&["reads", "writes"], &[]));
    guest.add("window, random", it.with("random", window()), counts(&["faults"], &[]));
    guest.add("window, exposures", it.with("exposures", window()), counts(&["faults"], &["reads", "writes"]));
    guest.add("window, old kernel", it.with("old", window()), counts(&[], &["reads", "writes"]));
    guest.add("split", it.with("short", window()), |outcome| {
        // Two ranks make three puts and three gets of 200,000 bytes, in pieces of 8 KiB.
        let outcome = clean(outcome);
        assert_eq!((total(&outcome, "reads"), total(&outcome, "writes")), (6 * 25, 6 * 25), "{outcome}");
    });
    guest.add("remap", it.trial(2, "remap", 0), |outcome| assert_eq!(total(&clean(outcome), "reads"), 8));
    guest.add("full queue", it.trial(2, "crowd", 0), |outcome| {
        assert!((1..80).contains(&total(&clean(outcome), "reads")));
    });
}

fn add_choices(guest: &mut Guest, it: &Programs) {
    let hosts = tool("mpiexec").args(["--launcher", "fork", "-H", "a:2,b:1"]).arg(it.fabric.path());
    guest.add("chosen by itself", hosts.arg("all-to-all").env("TUTTI_LOG", "info"), |outcome| {
        assert_eq!(total(&clean(outcome), "peers"), 4);
    });
    let sweep = |ranks| it.trial(ranks, "sweep", 128);
    let mixed = or_tcp(sweep(2)).args([":", "-n", "1", "env", "TUTTI_TRANSPORTS=tcp"]).arg(it.fabric.path());
    guest.add("one rank without", mixed.args(["sweep", "128"]), |outcome| {
        assert_eq!(total(&clean(outcome), "peers"), 2);
    });
    let hide = r#"mount --bind /dev/null "$(realpath /usr/lib/*/libibverbs.so.1)" && exec "$@""#;
    let bare = or_tcp(sweep(2)).within(hide).within(r#"exec unshare --mount "$@""#);
    guest.add("no rdma-core", bare, on_tcp("cannot load the verbs plug-in", 1..=1));
    guest.add("no route", it.with("astray", or_tcp(sweep(2))), on_tcp("a probe failed", 1..=2));
    guest.add("no pairs", it.with("pairs", or_tcp(sweep(2))), on_tcp("cannot make a queue pair", 1..=2));
    guest.add("no pairs, no TCP", it.with("pairs", sweep(2)), ends_with(&["leaves out `tcp`"]));
}

fn add_endings(guest: &mut Guest, it: &Programs) {
    let crowds: &[_] = if is_soak() { &[(8, 200), (65, 5), (72, 5)] } else { &[(8, 3)] };
    for &(ranks, jobs) in crowds {
        let script = format!(r#"for _ in $(seq {jobs}); do "$@" || exit; done"#);
        let repeated =
            it.trial(ranks, "all-to-all", 0).within(&script).limit_seconds(u64::from(2 * ranks * jobs) + 60);
        guest.add(format!("{jobs} jobs of {ranks}"), repeated, move |outcome| {
            assert_eq!(total(&clean(outcome), "peers"), u64::from(jobs * ranks * (ranks - 1)));
        });
    }
    guest.add("killed", it.trial(3, "disaster", 9), ends_with(&["rank 1", "signal 9"]));
    let wrong_key = it.with("key", it.trial(2, "remap", 0));
    guest.add("error completion", wrong_key, ends_with(&["lost rank", "RDMA failed: "]));
    guest.add("port down", it.trial(2, "disaster", 0), ends_with(&["lost rank", "RDMA failed: port error"]));
    let unusable = or_tcp(it.trial(3, "all-to-all", 0));
    guest.add("port still down", unusable, on_tcp("rxe0 has no active port", 1..=1));
}

fn add_situations(guest: &mut Guest, it: &Programs) -> Vec<Program> {
    let flood = if is_soak() { 100_000 } else { 3000 };
    for (name, ranks, count) in
        [("fork", 2, 3), ("threads", 2, 5), ("flood", 3, flood), ("early-exit", 3, 200)]
    {
        let trial = job(&it.ordeal, ranks).args([name, "/tmp", &count.to_string()]);
        guest.add(name, trial.limit_seconds(300), counts(&[], &[]));
    }
    // So small a pool is overrun, in the long form for longer than a pair would wait for a silent peer.
    let stopped = locking(64, it.trial(6, "stopped", if is_soak() { 30 } else { 2 }));
    guest.add("stopped", counting("rcvd_rnr_err", stopped), counts(&["rcvd_rnr_err"], &[]));
    let absent = it.with("none", it.trial(2, "absent", 0));
    guest.add("absent", absent, counts(&["reads", "writes", "wakeups"], &[]));
    for (bytes, frames, reads) in [(8, 1, 0), (4096, 1, 0), (65536, 4, 0), (65540, 2, 1)] {
        guest.add(format!("cost of {bytes} bytes"), it.trial(2, "count", bytes), move |outcome| {
            let outcome = clean(outcome);
            assert_eq!((total(&outcome, "frames") / 200, total(&outcome, "reads") / 200), (frames, reads));
        });
    }
    let [mesh, hang, sessions, spawn] = ["mesh.c", "hang.c", "sessions.c", "spawn.c"].map(Program::build);
    guest.add("nothing left", job(&mesh, 2).arg("burst"), counts(&["reads"], &[]));
    guest.add("deadlock", job(&hang, 2).arg("ring"), ends_with(&["cycle: 0 -> 1 -> 0"]));
    guest.add("sessions", job(&sessions, 2), counts(&[], &[]));
    if is_soak() {
        guest.add("spawn", job(&spawn, 2).current_dir("/tmp"), counts(&[], &[]));
        guest.add("signals", job(&it.ordeal, 2).args(["signals", "/tmp", "1"]), counts(&["reads"], &[]));
    }
    vec![mesh, hang, sessions, spawn]
}

#[test]
fn the_promises_hold_on_a_device() {
    let Some(mut guest) = Guest::new() else { return };
    let shared = ["-shared", "-fPIC", "-Wl,--no-as-needed", "-libverbs"];
    let programs = Programs {
        fabric: Program::build_with("mpicc", "fabric.c", &["-O2"]),
        faults: Program::build_by(Run::new("cc"), "verbs_faults.c", &shared),
        ordeal: Program::build_with("mpicc", "../ordeal/ordeal.c", &["-O1"]),
    };
    let _kept = [add_chapters(&mut guest), add_situations(&mut guest, &programs)];
    add_fallbacks(&mut guest, &programs);
    add_choices(&mut guest, &programs);
    // Last, since they leave the port down.
    add_endings(&mut guest, &programs);
    guest.run();
}

#[test]
fn nothing_else_needs_rdma_core() {
    for file in ["lib/libmpi.so.12", "lib/libmpi_abi.so.1", "bin/mpiexec"] {
        let needs = Run::new("ldd").arg(prefix().join(file)).run().succeeds().stdout_has("libc.so");
        assert!(!needs.stdout.contains("verbs"), "{needs}");
    }
    if !fs::read_dir("/sys/class/infiniband").is_ok_and(|mut devices| devices.next().is_some()) {
        let program = Program::build("mesh.c");
        job(&program, 2).run().fails().stderr_has("there is no RDMA device");
        let quiet = or_tcp(program.job(2)).env("LD_DEBUG", "files").run().succeeds();
        assert!(!quiet.stderr.contains("tutti-verbs") && !quiet.stderr.contains("RDMA"), "{quiet}");
    }
}
