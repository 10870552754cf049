//! Other processes, as /proc shows them.

use std::fs;
use std::time::{Duration, Instant};

use rustix::process::Pid;

/// The processes that `wanted` accepts, zombies aside.
pub fn find(wanted: impl Fn(Pid) -> bool) -> Vec<Pid> {
    let names = fs::read_dir("/proc").expect("/proc is mounted").flatten();
    let pids = names.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
    pids.filter(|&pid| state(pid).is_some_and(|state| state != 'Z') && wanted(pid)).collect()
}

/// One of the files in a process's folder; empty once it has gone.
pub fn read(pid: Pid, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{file}")).unwrap_or_default()).into()
}

fn field(pid: Pid, name: &str) -> Option<String> {
    Some(read(pid, "status").lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(":\t"))?.into())
}

pub fn name(pid: Pid) -> String {
    field(pid, "Name").unwrap_or_default()
}

/// As `ps` shows it: `T` is stopped.
pub fn state(pid: Pid) -> Option<char> {
    field(pid, "State")?.chars().next()
}

pub fn parent(pid: Pid) -> Option<Pid> {
    Pid::from_raw(field(pid, "PPid")?.parse().ok()?)
}

/// Asserts that within `seconds` there comes a time when `survivors` finds nobody.
#[track_caller]
pub fn await_none(seconds: u64, survivors: impl Fn() -> Vec<Pid>) {
    let deadline = Instant::now() + Duration::from_secs(seconds);
    while let left @ [_, ..] = &survivors()[..] {
        let commands: Vec<String> = left.iter().map(|&pid| read(pid, "cmdline").replace('\0', " ")).collect();
        assert!(Instant::now() < deadline, "still running: {commands:?}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
