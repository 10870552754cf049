//! What the root knows of each rank and of each world.

use std::collections::HashMap;
use std::ops::Range;

use tutti_wire::frame::Frames;
use tutti_wire::picture::CodeAddress;
use tutti_wire::pmi::Lines;

use crate::protocol::{HostId, ProcessId, Program};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Outside,
    Inside,
    Finalized,
}

pub struct Process {
    pub world: usize,
    pub rank: u32,
    pub program: u32,
    pub host: HostId,
    pub running: bool,
    pub in_barrier: bool,
    pub pmi_stage: Stage,
    /// What it said on the control socket, which only Tutti's ranks use.
    pub control_stage: Option<Stage>,
    pub pmi: Lines,
    pub control: Frames,
    /// Where it crashed, if it has.
    pub backtrace: Vec<CodeAddress>,
}

impl Process {
    pub fn new(world: usize, rank: u32, program: u32, host: HostId) -> Self {
        Self {
            world,
            rank,
            program,
            host,
            running: true,
            in_barrier: false,
            pmi_stage: Stage::Outside,
            control_stage: None,
            pmi: Lines::default(),
            control: Frames::default(),
            backtrace: Vec::new(),
        }
    }

    pub fn has_entered(&self) -> bool {
        self.stage() != Stage::Outside
    }

    pub fn stage(&self) -> Stage {
        self.control_stage.unwrap_or(self.pmi_stage)
    }
}

pub enum Birth {
    /// `parent` waits for this many ranks to enter MPI.
    UnderWay {
        parent: ProcessId,
        missing: usize,
    },
    Done,
    CalledOff,
}

/// The ranks of one `MPI_COMM_WORLD`.
pub struct World {
    pub programs: Vec<Program>,
    pub birth: Birth,
    pub processes: Range<u32>,
    pub by_host: Vec<(HostId, Vec<ProcessId>)>,
    pub values: HashMap<String, String>,
    pub in_barrier: usize,
    /// Whether any rank has entered MPI.
    pub entered: bool,
    /// The first rank that exited without entering it.
    pub absentee: Option<ProcessId>,
}
