//! What a rank records for `mpiexec --profile` and `--trace`. Times are nanoseconds, and moments count from 1970.

use rkyv::{Archive, Deserialize, Serialize};

/// The variable by which the launcher asks for a record, and its two values.
pub const VARIABLE: &str = "TUTTI_INTERNAL_RECORD";
pub const TOTALS: &str = "totals";
pub const EVENTS: &str = "events";

/// A rank's totals since it first entered MPI, and its events since its last report.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub elapsed_ns: u64,
    /// A function keeps its position from one report to the next.
    pub functions: Vec<Tally>,
    /// How long it has waited for each rank of its world that it has waited for at all.
    pub waits_ns: Vec<(u32, u64)>,
    pub events: Vec<Event>,
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub name: String,
    pub calls: u64,
    pub time_ns: u64,
    pub bytes: u64,
}

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub at_ns: u64,
    /// The kernel's number for it.
    pub thread: u32,
    pub bytes: u64,
    pub what: What,
}

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    /// `function` is a position in [`Report::functions`]. A run of tests or probes is one event.
    Call {
        function: u32,
        calls: u32,
        until_ns: u64,
    },
    Sent(Route),
    /// A message has met its receive.
    Matched(Route),
}

/// Messages of one route are matched in the order in which they were sent, so counting them pairs their ends.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    /// Ranks of the world.
    pub from: u32,
    pub to: u32,
    /// The receiver's.
    pub context: u64,
    pub tag: u32,
}

pub fn now_ns() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64)
}
