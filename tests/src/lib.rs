//! Builds the programs in `tests/programs` with the installed wrappers, and runs them under time limits.
//!
//! The tests use the prefix that `TEST_PREFIX` names. Without it they bring `target/debug/prefix` up to date.
//!
//! ```text
//! passes("topology.c", &[1, 4]);
//! Program::build("abort.c").job(2).arg("3").run().fails().stderr_has("rank 1");
//! ```

mod bed;
mod guest;
pub mod processes;
mod program;
mod run;
mod trace;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use bed::Bed;
pub use guest::Guest;
pub use program::Program;
pub use run::{Outcome, Run, Running};
pub use tempfile::{TempDir, tempdir};
pub use trace::Trace;

/// The values of `TUTTI_TRANSPORTS` that work on any machine.
pub const TRANSPORTS: [&str; 2] = ["shm", "tcp"];

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("tests/ is inside the repository")
}

fn make(target: &str) {
    builder("make").args(["PROFILE=dev", target]).current_dir(root()).run().succeeds();
}

/// Where Tutti is installed.
pub fn prefix() -> &'static Path {
    static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| {
        env::var_os("TEST_PREFIX").map(PathBuf::from).unwrap_or_else(|| {
            make("all");
            root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join("debug/prefix")
        })
    });
    &PREFIX
}

/// A command that is cargo, or runs it.
pub fn builder(program: &str) -> Run {
    // Cargo describes this crate to its tests, and build scripts would take that for a change.
    let described = env::vars().map(|(name, _)| name).filter(|name| name.starts_with("CARGO_PKG_"));
    described.fold(Run::new(program), Run::env_remove).env_remove("CARGO_MANIFEST_DIR").limit_seconds(900)
}

/// One of Tutti's commands, such as `mpiexec`.
pub fn tool(name: &str) -> Run {
    Run::new(prefix().join("bin").join(name))
}

/// The prefix of another MPI: `mpich`, `openmpi` or `intel`. The first call on a machine installs them.
pub fn peer(name: &str) -> PathBuf {
    static PEERS: LazyLock<String> =
        LazyLock::new(|| Run::new(root().join("benches/peers")).limit_seconds(900).run().succeeds().stdout);
    Path::new(PEERS.trim_end()).join(name)
}

/// Asserts that a program succeeds on each number of ranks, and with the standard ABI on the last of them.
#[track_caller]
pub fn passes(source: &str, sizes: &[u32]) {
    let program = Program::build(source);
    for &ranks in sizes {
        program.job(ranks).run().succeeds();
    }
    if let (true, Some(&ranks)) = (source.ends_with(".c"), sizes.last()) {
        Program::build_with("mpicc_abi", source, &[]).job(ranks).run().succeeds();
    }
}
