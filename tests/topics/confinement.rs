//! Jobs in containers and on small machines: refused system calls, tight limits and no name service.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use rustix::process::Pid;
use tutti_tests::{Program, Run, processes, tempdir};

fn talks_quietly_without(call: &str, victims: [&str; 2], helpers: &[&str]) {
    let program = Program::build("refusals.c");
    for when in ["start", "midway"] {
        for victim in victims {
            for helper in helpers {
                let outcome = program.job(2).args([call, when, victim, helper]).run().succeeds();
                assert_eq!(outcome.stderr, "", "{outcome}");
            }
        }
    }
}

#[test]
fn membarrier_may_be_refused_at_any_time_to_any_rank() {
    talks_quietly_without("membarrier", ["both", "1"], &["thread", "background"]);
}

#[test]
fn remote_reads_may_be_refused_to_one_rank() {
    talks_quietly_without("process_vm_readv", ["0", "1"], &["background"]);
}

/// The job, after `setup`, with mounts, a host name and a network of its own.
fn contained(job: Run, setup: &str) -> Run {
    job.within(&format!(
        r#"exec unshare --map-root-user --mount --uts --net sh -ec '{setup}; exec "$@"' sh "$@""#
    ))
}

#[test]
fn a_shared_window_may_be_far_larger_than_dev_shm() {
    let program = Program::build("footprint.c");
    contained(program.job(2).arg("shared_window"), "mount -t tmpfs -o size=1m tmpfs /dev/shm")
        .run()
        .succeeds();
}

#[test]
fn a_job_on_one_host_never_looks_up_its_name() {
    // A look-up would wait for ever to open the pipe.
    let setup = "hostname nowhere.invalid; mkfifo pipe; mount --bind pipe /etc/hosts";
    let (program, folder) = (Program::build("mesh.c"), tempdir().unwrap());
    let job = contained(program.job(3), setup).current_dir(&folder);
    job.run().succeeds().stdout_has("3 ranks, sharing 3 3 3.");
}

#[test]
fn a_soft_limit_of_256_descriptors_is_enough_for_128_ranks() {
    let program = Program::build("mesh.c");
    let job = program.job(128).limit_seconds(120).within(r#"ulimit -Sn 256 && exec "$@""#);
    job.run().succeeds().stdout_has("128 ranks, sharing 128 ");
}

/// A control group with a quota of one core. It goes when the value does.
struct Quota(PathBuf);

impl Quota {
    fn new() -> Option<Self> {
        let versions = [("/sys/fs/cgroup/cpu", "cpu.cfs_quota_us"), ("/sys/fs/cgroup", "cpu.max")];
        versions.into_iter().find_map(|(mount, file)| {
            let group = Path::new(mount).join(format!("tutti-test-{}", process::id()));
            let quota = fs::create_dir(&group).ok().map(|()| Self(group))?;
            // The period is 100,000 µs in both versions.
            let file = quota.0.join(file);
            (file.exists() && fs::write(file, "100000").is_ok()).then_some(quota)
        })
    }

    fn members(&self) -> PathBuf {
        self.0.join("cgroup.procs")
    }
}

impl Drop for Quota {
    fn drop(&mut self) {
        processes::await_none(10, || {
            let members = fs::read_to_string(self.members()).unwrap_or_default();
            members.lines().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
        });
        fs::remove_dir(&self.0).expect("the group is empty");
    }
}

#[test]
fn ranks_under_a_cpu_quota_stop_spinning() {
    let Some(quota) = Quota::new() else {
        assert!(env::var_os("CI").is_none(), "a quota needs root and the cpu controller of cgroups");
        return eprintln!("not run: a quota needs root and the cpu controller of cgroups");
    };
    let program = Program::build("footprint.c");
    let job = program.job(2).arg("short_waits").within(r#"echo $$ > "$MEMBERS" && exec "$@""#);
    job.env("MEMBERS", quota.members()).run().succeeds();
}
