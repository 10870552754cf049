//! A virtual machine with a Soft-RoCE device (see `tests/beds/rxe-vm`). Booting is slow, so one boot runs a whole list
//! of commands, and their outcomes are checked afterwards.

use std::os::unix::process::ExitStatusExt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitStatus;
use std::{env, fmt::Write, fs};

use rustix::process::geteuid;

use crate::{Outcome, Run, make, prefix, root, tempdir};

const BOOT_LIMIT_SECONDS: u64 = 300;
/// Writes a command's status, time and streams, each ended by a zero.
const RECORD: &str = r#"record() {
    local began=$SECONDS
    timeout -k 5 "$@" >/tmp/out 2>/tmp/err
    printf '%s\0' $? $((SECONDS - began)) "$(</tmp/out)" "$(</tmp/err)"
}
"#;

type Check = Box<dyn FnOnce(Outcome)>;

pub struct Guest {
    cases: Vec<(String, Run, Check)>,
}

impl Guest {
    /// `None` where the machine cannot have one, which in CI is a failure.
    pub fn new() -> Option<Self> {
        let plug_in = prefix().join("lib/libtutti-verbs.so");
        if env::var_os("TEST_PREFIX").is_none() {
            make("verbs");
        }
        if !geteuid().is_root() || !plug_in.exists() {
            assert!(env::var_os("CI").is_none(), "the RDMA bed needs root and the verbs plug-in");
            eprintln!("not run: the RDMA bed needs root and the verbs plug-in");
            return None;
        }
        Some(Self { cases: Vec::new() })
    }

    /// Adds a case, unless `CASES` is set and holds no word that is part of its name.
    pub fn add(&mut self, name: impl Into<String>, run: Run, check: impl FnOnce(Outcome) + 'static) {
        let name = name.into();
        if env::var("CASES").map_or(true, |words| words.split(',').any(|word| name.contains(word))) {
            self.cases.push((name, run, Box::new(check)));
        }
    }

    /// Runs the cases in order, and fails if any check does.
    pub fn run(self) {
        let (mut script, mut limit) = (RECORD.to_owned(), BOOT_LIMIT_SECONDS);
        for (_, run, _) in &self.cases {
            writeln!(script, "record {} {}", run.limit.as_secs(), run.to_shell()).expect("a string grows");
            limit += run.limit.as_secs();
        }
        let folder = tempdir().expect("a temporary folder");
        fs::write(folder.path().join("cases"), script).expect("room for the script");
        let bed = Run::new(root().join("tests/beds/rxe-vm")).arg("bash").arg(folder.path().join("cases"));
        let records = bed.env("RXE_VM_MEMORY", "3G").limit_seconds(limit).run().succeeds().stdout;
        let mut fields = records.split('\0').map(str::to_owned);
        let mut failed = Vec::new();
        for (name, run, check) in self.cases {
            let [status, seconds, stdout, stderr] =
                [(); 4].map(|()| fields.next().expect("a record for each"));
            println!("{name}: {seconds} s");
            let status = ExitStatus::from_raw(status.parse::<i32>().expect("a status") << 8);
            let outcome = Outcome { command: run.to_shell(), status, stdout, stderr };
            if catch_unwind(AssertUnwindSafe(|| check(outcome))).is_err() {
                failed.push(name);
            }
        }
        assert!(failed.is_empty(), "these cases failed: {failed:?}");
    }
}
