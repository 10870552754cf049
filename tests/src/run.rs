//! A command under a time limit. It runs in a process group of its own, which never outlives its test.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Seek, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

const POLL: Duration = Duration::from_millis(2);

#[must_use]
pub struct Run {
    command: Command,
    input: Vec<u8>,
    pub(crate) limit: Duration,
}

impl Run {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        let mut command = Command::new(program);
        // Cargo adds its own folders, and an installed program must need none.
        command.env_remove("LD_LIBRARY_PATH");
        Self { command, input: Vec::new(), limit: Duration::from_secs(60) }
    }

    pub fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.command.args(arguments);
        self
    }

    pub fn env(mut self, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn env_remove(mut self, name: impl AsRef<OsStr>) -> Self {
        self.command.env_remove(name);
        self
    }

    /// Keeps another MPI on shared memory and loopback, and tells its wrappers the compilers.
    pub fn as_peer(mut self) -> Self {
        let network = [("UCX_TLS", "self,sm"), ("FI_PROVIDER", "shm"), ("HYDRA_IFACE", "lo")];
        let compilers = [("MPICH_CC", "gcc"), ("MPICH_FC", "gfortran"), ("OMPI_CC", "gcc")];
        self.command.envs(network).envs(compilers).env("I_MPI_FABRICS", "shm").env("OMPI_MCA_btl", "sm,self");
        self
    }

    pub fn current_dir(mut self, folder: impl AsRef<Path>) -> Self {
        self.command.current_dir(folder);
        self
    }

    pub fn input(self, bytes: impl Into<Vec<u8>>) -> Self {
        Self { input: bytes.into(), ..self }
    }

    pub fn limit_seconds(self, seconds: u64) -> Self {
        Self { limit: Duration::from_secs(seconds), ..self }
    }

    /// The same command, as the `"$@"` of a bash script.
    pub fn within(self, script: &str) -> Self {
        let command = Self::new("bash").args(["-c", script, "bash"]).args(self.words()).command;
        Self { command, ..self }
    }

    /// Words that run the command with its folder and its variables.
    fn words(&self) -> Vec<String> {
        let command = &self.command;
        let folder = command.get_current_dir().map(|folder| format!("--chdir={}", folder.display()));
        let variables = command
            .get_envs()
            .filter_map(|(name, value)| Some(format!("{}={}", name.display(), value?.display())));
        let words = [command.get_program()].into_iter().chain(command.get_args());
        let words = words.map(|word| word.display().to_string());
        ["env".into()].into_iter().chain(folder).chain(variables).chain(words).collect()
    }

    pub(crate) fn to_shell(&self) -> String {
        shlex::try_join(self.words().iter().map(String::as_str)).expect("no word holds a zero")
    }

    /// Its streams are files, so that it never waits for the test and no stray child can keep them open.
    #[track_caller]
    pub fn spawn(mut self) -> Running {
        let [mut stdin, stdout, stderr] = [(); 3].map(|()| tempfile::tempfile().expect("a temporary file"));
        stdin.write_all(&self.input).and_then(|()| stdin.rewind()).expect("room for the input");
        let [out, err] = [&stdout, &stderr].map(|file| file.try_clone().expect("a free descriptor"));
        let command = self.command.stdin(stdin).stdout(out).stderr(err).process_group(0);
        let child = command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        Running {
            child,
            command: format!("{command:?}"),
            stdout,
            stderr,
            deadline: Instant::now() + self.limit,
        }
    }

    #[track_caller]
    pub fn run(self) -> Outcome {
        self.spawn().finish()
    }
}

pub struct Running {
    child: Child,
    command: String,
    stdout: File,
    stderr: File,
    deadline: Instant,
}

fn contents(file: &File) -> String {
    let mut bytes = vec![0; file.metadata().expect("an open file").len() as usize];
    file.read_exact_at(&mut bytes, 0).expect("the file only grows");
    String::from_utf8_lossy(&bytes).into_owned()
}

impl Running {
    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).expect("the process has not been reaped");
    }

    pub fn stdout(&self) -> String {
        contents(&self.stdout)
    }

    pub fn stderr(&self) -> String {
        contents(&self.stderr)
    }

    /// Polls until the condition holds, and fails the test at the time limit.
    #[track_caller]
    pub fn wait_until(&mut self, mut condition: impl FnMut(&mut Self) -> bool) {
        while !condition(self) {
            let late = Instant::now() > self.deadline;
            assert!(!late, "timed out: {}\n{}\n{}", self.command, self.stdout(), self.stderr());
            thread::sleep(POLL);
        }
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().expect("the process is our child")
    }

    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        self.wait_until(|running| running.status().is_some());
        let status = self.status().expect("it has ended");
        Outcome { command: self.command.clone(), status, stdout: self.stdout(), stderr: self.stderr() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.status().is_none() && kill_process_group(self.pid(), Signal::KILL).is_ok() {
            let _ = self.child.wait();
        }
    }
}

/// How a command ended. A failed assertion shows the command and all that it wrote.
pub struct Outcome {
    pub(crate) command: String,
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert!(self.status.success(), "expected success: {self}");
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        assert!(!self.status.success(), "expected failure: {self}");
        self
    }

    #[track_caller]
    pub fn exits_with(self, code: i32) -> Self {
        assert_eq!(self.status.code(), Some(code), "{self}");
        self
    }

    #[track_caller]
    pub fn stdout_has(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "expected {text:?} on standard output: {self}");
        self
    }

    #[track_caller]
    pub fn stderr_has(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "expected {text:?} on standard error: {self}");
        self
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}\n{}\n--- stdout\n{}\n--- stderr\n{}",
            self.command, self.status, self.stdout, self.stderr
        )
    }
}
