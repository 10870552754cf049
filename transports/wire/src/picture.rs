//! What a rank is waiting for, as it tells the launcher. Peers are named by their ranks in the world.

use std::fmt;
use std::time::Duration;

use rkyv::{Archive, Deserialize, Serialize};

/// A picture shows a wait only if its thread has found it unfinished within this time.
pub const FRESHNESS: Duration = Duration::from_millis(600);

/// One rank at one moment.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// One for each thread that has been blocked in MPI for a while, with nothing happening.
    pub waits: Vec<Wait>,
    /// Changes whenever anything happens that could end a wait, here or elsewhere.
    pub activity: u64,
    /// Whether a thread was at work inside MPI, so that nothing else could be seen.
    pub busy: bool,
    /// Every open connection. Shared memory needs no entry, since nothing there is ever on its way.
    pub links: Vec<Link>,
    /// The first few messages that no receive has asked for.
    pub unmatched: Vec<Message>,
    /// Whether a send waits only because the receiver's budget for unmatched messages is spent.
    pub over_budget: bool,
    /// Why this rank might go on by itself, although it is blocked.
    pub doubts: Vec<String>,
}

/// The bytes that have passed between this rank and a peer.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub peer: u32,
    /// Counted when the transport accepts them, not when they leave.
    pub sent: u64,
    pub received: u64,
}

/// One blocked thread.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Wait {
    /// The first few operations that it waits for.
    pub operations: Vec<Operation>,
    /// How many more there are.
    pub unlisted: u32,
    /// Innermost first.
    pub stack: Vec<CodeAddress>,
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// A receive or a probe. `None` accepts any.
    Receive {
        from: Option<u32>,
        tag: Option<u32>,
        comm: Communicator,
    },
    Send {
        to: u32,
        tag: u32,
        comm: Communicator,
    },
    /// `call` is the collective's name, with its root if it has one.
    Collective {
        call: String,
        comm: Communicator,
        awaited: Vec<u32>,
    },
    /// The job-wide fence at the end of MPI.
    Finalize,
    /// Anything else, in words that follow "waiting for".
    Other(String),
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub struct Communicator {
    /// Tells it from others on the same rank. Each rank has its own.
    pub context: u64,
    pub name: String,
}

/// A message that has arrived and not been matched.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub from: u32,
    pub comm: Communicator,
    pub purpose: Purpose,
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Tagged(u32),
    /// A step of this collective.
    Collective(String),
}

/// A place in a program, in terms that mean the same in every process.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq, Hash)]
pub struct CodeAddress {
    /// The path of the executable or shared library.
    pub object: String,
    /// The address as the object's own symbols count it.
    pub offset: u64,
}

impl fmt::Display for CodeAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{:#x}", self.object, self.offset)
    }
}

impl Operation {
    /// The ranks that could end the wait, where they are known.
    pub fn peers(&self) -> &[u32] {
        match self {
            Self::Receive { from, .. } => from.as_slice(),
            Self::Send { to, .. } => std::slice::from_ref(to),
            Self::Collective { awaited, .. } => awaited,
            Self::Finalize | Self::Other(_) => &[],
        }
    }

    pub fn comm_mut(&mut self) -> Option<&mut Communicator> {
        match self {
            Self::Receive { comm, .. } | Self::Send { comm, .. } | Self::Collective { comm, .. } => {
                Some(comm)
            }
            Self::Finalize | Self::Other(_) => None,
        }
    }

    /// Words that follow "waiting for", with `name` giving those for a peer.
    pub fn describe(&self, name: &dyn Fn(u32) -> String) -> String {
        match self {
            Self::Receive { from, tag, comm } => {
                let from = from.map_or("any rank".into(), name);
                let tag = tag.map_or("any tag".into(), |tag| format!("tag {tag}"));
                format!("a message from {from} with {tag} on {}", comm.name)
            }
            Self::Send { to, tag, comm } => format!("{} to receive tag {tag} on {}", name(*to), comm.name),
            Self::Collective { call, comm, .. } => format!("others to join {call} on {}", comm.name),
            Self::Finalize => "the other ranks to finalize".into(),
            Self::Other(words) => words.clone(),
        }
    }
}

impl Wait {
    /// Like [`Operation::describe`], for all that the thread waits for.
    pub fn describe(&self, name: &dyn Fn(u32) -> String) -> Vec<String> {
        let unlisted = (self.unlisted > 0).then(|| format!("{} more operations", self.unlisted));
        self.operations.iter().map(|operation| operation.describe(name)).chain(unlisted).collect()
    }
}
