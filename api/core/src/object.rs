//! What MPI's kinds of object have in common: a kind, a handle and a name.

use std::fmt;

/// The kinds of object that carry attributes or an error handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    Comm,
    Datatype,
    Window,
    File,
    Session,
}

impl fmt::Display for ObjectKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Comm => "communicator",
            Self::Datatype => "datatype",
            Self::Window => "window",
            Self::File => "file",
            Self::Session => "session",
        })
    }
}

/// The bits by which a language binding knows an object. They are only handed back to its callbacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handle(pub usize);

/// The longest name of an object, in bytes.
pub const MAX_NAME_BYTES: usize = 127;

/// A name as the standard keeps it: cut to the limit, with no trailing spaces.
pub fn object_name(name: &str) -> String {
    name[..name.floor_char_boundary(MAX_NAME_BYTES)].trim_end_matches(' ').to_owned()
}
