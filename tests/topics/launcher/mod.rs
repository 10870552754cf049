//! mpiexec and the wrappers. Most jobs here are shell scripts, which show the launcher's part by itself.

mod binaries;
mod cluster;
mod endings;
mod flags;
mod pmi;
mod streams;
mod wrappers;

use tutti_tests::{Outcome, Run, prefix, tool};

/// mpiexec with `flags`, whose ranks run `script`.
fn job(flags: &str, script: &str) -> Run {
    tool("mpiexec").args(flags.split_whitespace()).args(["sh", "-c", script])
}

/// A shell that has our commands in its path.
fn shell(script: &str) -> Run {
    let path = format!("{}/bin:{}", prefix().display(), std::env::var("PATH").unwrap_or_default());
    Run::new("bash").env("PATH", path).args(["-o", "pipefail", "-c", script])
}

fn sorted_lines(outcome: &Outcome) -> Vec<&str> {
    let mut lines: Vec<&str> = outcome.stdout.lines().collect();
    lines.sort_unstable();
    lines
}
