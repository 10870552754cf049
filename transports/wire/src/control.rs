//! The messages on a rank's control socket. Only the socket says which rank is speaking.

use rkyv::{Archive, Deserialize, Serialize};

use crate::picture::{CodeAddress, Picture};
use crate::record::Report;

/// From a rank. None of these waits for an answer.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub enum ToLauncher {
    /// The rank has entered MPI. With sessions it may do so again after [`Self::Finalized`].
    Hello { version: String },
    /// The rank has left MPI, and may exit.
    Finalized,
    /// The job must end with `status`, which is between 1 and 255. The launcher prints `words` after the rank's
    /// name. The rank has flushed its output, and exits next.
    Abort { status: i32, words: String },
    /// The rank is about to die of `signal`. The innermost frame comes first.
    Crashed { signal: i32, backtrace: Vec<CodeAddress> },
    /// The rank has been blocked, with nothing happening, for a second. It says so again only after a picture of
    /// it has shown no wait.
    Stalled,
    /// The answer to [`ToRank::Describe`].
    Described { round: u64, picture: Picture },
    /// Only in a job that is profiled or traced. The launcher follows each with [`ToRank::ReportRead`].
    Recorded(Report),
}

/// From the launcher. A rank outside MPI's lifetime reads none of these.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToRank {
    /// Asks what the rank is waiting for.
    Describe { round: u64 },
    /// Only the budget for buffered sends holds the job up.
    RaiseBudget,
    /// The launcher has dealt with one [`ToLauncher::Recorded`].
    ReportRead,
}
