//! The untyped layer of Tutti, where MPI's behaviour is written once.

pub mod attribute;
pub mod datatype;
pub mod errhandler;
pub mod error;
pub mod group;
pub mod info;
pub mod object;
pub mod op;
pub mod topology;

pub use attribute::{Attribute, Attributes, Keyval};
pub use datatype::Datatype;
pub use errhandler::{Errhandler, HandlerSlot};
pub use error::{Class, Error, Result};
pub use group::{Group, Likeness};
pub use info::Info;
pub use object::{Handle, ObjectKind};
pub use op::{Op, Operation, Reduction};
