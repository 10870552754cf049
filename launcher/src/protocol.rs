//! What the root and the agents say to each other, within one process or across a link.

use actix_derive::Message;
use rkyv::{Archive, Deserialize, Serialize};

/// Both ends of a link must agree on this; it changes with any type below.
pub const REVISION: u32 = 3;

/// A path, an argument or an environment entry, which need not be text.
pub type Bytes = Vec<u8>;

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HostId(pub u32);

impl HostId {
    /// Where mpiexec itself runs.
    pub const HOME: Self = Self(0);
}

/// A rank, counted through all the worlds of a job: the first one and those that were spawned.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProcessId(pub u32);

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Socket {
    Pmi,
    Control,
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default)]
pub struct Program {
    /// The program's name comes first.
    pub arguments: Vec<Bytes>,
    pub environment: Vec<(Bytes, Bytes)>,
    /// `None` is the agent's own.
    pub directory: Option<Bytes>,
    /// Searched before `PATH`.
    pub search_path: Option<Bytes>,
}

/// The part of a host that one rank is confined to.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    #[default]
    Share,
    None,
    Cores(u32),
    Threads(u32),
    Cache,
    Numa,
    Package,
}

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Nothing,
    /// The agent's own standard input.
    Inherited,
    /// What [`Order::Input`] brings.
    Forwarded,
}

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug)]
pub struct Seat {
    pub process: ProcessId,
    pub rank: u32,
    /// An index into [`Launch::programs`].
    pub program: u32,
    pub input: Input,
}

/// One host's part of a world.
#[derive(Archive, Serialize, Deserialize, Clone, Debug)]
pub struct Launch {
    /// Laid over the agent's own environment.
    pub environment: Vec<(Bytes, Bytes)>,
    pub programs: Vec<Program>,
    pub seats: Vec<Seat>,
    pub world_size: u32,
    pub spawned: bool,
    pub binding: Binding,
    /// Whether programs stay on the MPI library that they were linked to.
    pub native: bool,
}

/// A host that needs an agent, and the command that starts one there.
#[derive(Archive, Serialize, Deserialize, Clone, Debug)]
pub struct Remote {
    pub host: HostId,
    pub name: String,
    pub command: Vec<Bytes>,
}

/// For one agent.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Message)]
#[rtype(result = "()")]
pub enum Order {
    Launch(Box<Launch>),
    /// The same bytes to a socket of each of these ranks.
    Send {
        processes: Vec<ProcessId>,
        socket: Socket,
        bytes: Bytes,
    },
    /// For the rank that reads standard input; empty at its end. Answered by [`Event::InputTaken`].
    Input(Bytes),
    /// One [`Event::Output`] is out of the way.
    OutputTaken,
    /// Takes back a world whose spawn has failed.
    Kill(Vec<ProcessId>),
    /// For every rank.
    Signal(i32),
    /// The job is over. With `linger`, what the ranks left running may first finish its output.
    End {
        linger: bool,
    },
}

/// Travels away from the root.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Message)]
#[rtype(result = "()")]
pub enum Down {
    To(HostId, Order),
    ToAll(Order),
    /// Starts agents, at most `fan_out` of them directly and the others through those.
    Reach {
        remotes: Vec<Remote>,
        fan_out: u32,
    },
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    Signal(i32),
    /// It never became the program; the status is the one a shell would give.
    NotStarted {
        status: i32,
        reason: String,
    },
}

/// Travels to the root. A rank's output and messages come before its exit.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Message)]
#[rtype(result = "()")]
pub enum Event {
    /// Whole lines, unless the rank paused or ended within one. Answered by [`Order::OutputTaken`].
    Output {
        process: ProcessId,
        stream: Stream,
        bytes: Bytes,
        ended: bool,
    },
    Received {
        process: ProcessId,
        socket: Socket,
        bytes: Bytes,
    },
    InputTaken,
    Exited {
        process: ProcessId,
        exit: Exit,
    },
    /// The agent's own process got this signal.
    Signalled {
        host: HostId,
        signal: i32,
    },
    /// Words for the user, about something that does not end the job.
    Notice(String),
    /// Nothing more will come from these hosts; `reason` is about the first.
    Lost {
        hosts: Vec<HostId>,
        reason: String,
    },
    /// The sender and all below it have obeyed [`Order::End`].
    Ended,
}
