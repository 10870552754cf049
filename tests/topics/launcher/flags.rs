//! What the command line and host files do.

use std::fs;

use rustix::thread::{CpuSet, sched_getaffinity};
use tutti_tests::{tempdir, tool};

use super::{job, shell, sorted_lines};

/// The host of each rank, as `--dry-run` prints it.
fn placement(flags: &str) -> String {
    let outcome = tool("mpiexec").arg("--dry-run").args(flags.split(' ')).arg("app").run().succeeds();
    outcome.stdout.lines().map(|line| line.trim_end_matches(": app")).collect::<Vec<_>>().join(", ")
}

#[test]
fn both_families_place_ranks_alike() {
    for flags in [
        "-H a:2,b:2",
        "--host a,a,b,b",
        "-hosts a,b -ppn 2",
        "-H a -H b -n 4",
        "-H a,b --map-by ppr:2:node",
        "-host a,b -N 2",
    ] {
        assert_eq!(placement(flags), "ranks 0-1 on a, ranks 2-3 on b", "{flags}");
    }
    assert_eq!(placement("-H a:2,b:2 -np 3 --map-by node"), "rank 0 on a, rank 1 on b, rank 2 on a");
    assert_eq!(placement("-H a:2 -n 1 app : -host c:2"), "rank 0 on a, ranks 1-2 on c");
}

#[test]
fn a_host_file_is_read_as_windows_saves_it() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("hosts");
    let text = "\u{feff}a slots=2 # fast\r\n\r\nb:1\r\n";
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(&file, bytes).unwrap();
        assert_eq!(placement(&format!("-f {}", file.display())), "ranks 0-1 on a, rank 2 on b");
    }
    assert_eq!(placement(&format!("-machinefile {} -H a", file.display())), "ranks 0-1 on a");
    fs::write(&file, "a\nb slots=two\n").unwrap();
    tool("mpiexec")
        .arg("--hostfile")
        .arg(&file)
        .arg("app")
        .run()
        .exits_with(2)
        .stderr_has("line 2")
        .stderr_has("'two'");
}

#[test]
fn programs_joined_by_colons_share_a_world_but_not_their_settings() {
    let show = ["sh", "-c", r#"echo "$PMI_RANK/$PMI_SIZE $0 $ALL $OWN $X $(pwd)""#];
    let first =
        tool("mpiexec").args("-genv ALL all -x X=x -env OWN one -wdir / -n 1".split(' ')).args(show).arg("a");
    let outcome = first.args(": -wdir /usr -n 2".split(' ')).args(show).arg("b").run().succeeds();
    assert_eq!(sorted_lines(&outcome), ["0/3 a all one x /", "1/3 b all  x /usr", "2/3 b all  x /usr"]);
}

#[test]
fn a_config_file_holds_a_program_on_each_line() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("apps"), "# two\r\n-n 1 echo 'a  b'\r\n\r\n-n 1 echo c\r\n").unwrap();
    let run =
        |arguments: &str| tool("mpiexec").args(arguments.split(' ')).current_dir(&folder).run().succeeds();
    assert_eq!(
        sorted_lines(&run("-l --display-map -configfile apps").stderr_has("rank 1 on ")),
        ["[0] a  b", "[1] c"]
    );
    assert_eq!(run("-n 1 echo -configfile apps").stdout, "-configfile apps\n");
}

#[test]
fn a_rank_knows_its_place_on_its_host() {
    let job = job("--launcher fork -H a:2,b:1", "echo $PMI_RANK $MPI_LOCALRANKID/$MPI_LOCALNRANKS");
    assert_eq!(sorted_lines(&job.env("MPI_LOCALRANKID", "9").run().succeeds()), ["0 0/2", "1 1/2", "2 0/1"]);
}

#[test]
fn open_mpis_habits_cost_one_notice() {
    let flags = "--allow-run-as-root --oversubscribe --use-hwthread-cpus --mca btl self -mca pml ob1 -np 1";
    let outcome = job(flags, "true").run().succeeds().stderr_has("btl, pml");
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn mistakes_stop_the_job_before_it_starts() {
    job("--tag-ouput", "true").run().exits_with(2).stderr_has("did you mean '--tag-output'");
    job("-n 2", "true").env("TUTTI_DEADLOK", "off").run().exits_with(2).stderr_has("TUTTI_DEADLOCK");
    job("-n 2", "true").env("MPIEXEC_TIMEOUT", "soon").run().exits_with(2).stderr_has("MPIEXEC_TIMEOUT=soon");
    tool("mpirun").arg("-version").run().succeeds().stdout_has("Tutti");
}

#[test]
fn ranks_share_out_the_allowed_cpus_and_stay_inside_them() {
    let allowed = sched_getaffinity(None).unwrap();
    let cpus: Vec<String> =
        (0..CpuSet::MAX_CPU).filter(|&cpu| allowed.is_set(cpu)).take(2).map(|cpu| cpu.to_string()).collect();
    let bound = |allowed: &str, flags: &str| {
        let script = format!(
            r#"taskset -c {allowed} mpiexec -l {flags} sh -c 'taskset -cp $$' | sort | sed 's/.* //'"#
        );
        shell(&script).run().succeeds().stdout.lines().map(String::from).collect::<Vec<_>>()
    };
    let (first, last, both) = (&*cpus[0], &*cpus[cpus.len() - 1], cpus.join(","));
    assert_eq!(bound(&both, "-n 1"), [&*both]);
    assert_eq!(bound(&both, "-n 2"), [first, last]);
    assert_eq!(bound(&both, "-n 5"), [first, first, first, last, last]);
    assert_eq!(bound(&both, "-n 1 --bind-to core"), [first]);
    assert_eq!(bound(&both, "-n 2 --bind-to none"), [&*both; 2]);
    assert_eq!(bound(last, "-n 2"), [last; 2]);
}
