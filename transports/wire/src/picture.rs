//! What a rank is waiting for, as it tells the launcher. Peers are named by their ranks in the world.

use rkyv::{Archive, Deserialize, Serialize};

/// One rank at one moment.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// One for each thread that is blocked in MPI.
    pub waits: Vec<Wait>,
    /// Changes whenever anything happens that could end a wait, here or elsewhere.
    pub activity: u64,
}

/// One blocked thread.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Wait {
    /// Innermost first.
    pub stack: Vec<CodeAddress>,
}

/// A place in a program, in terms that mean the same in every process.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq, Hash)]
pub struct CodeAddress {
    /// The path of the executable or shared library.
    pub object: String,
    /// The address as the object's own symbols count it.
    pub offset: u64,
}
