//! The untyped layer of Tutti, where MPI's behaviour is written once.

pub mod attribute;
pub mod buffered;
pub mod collective;
pub mod comm;
pub mod datatype;
pub mod errhandler;
pub mod error;
pub mod group;
pub mod info;
mod memory;
pub mod object;
pub mod op;
pub mod p2p;
pub mod partitioned;
pub mod request;
pub mod runtime;
pub mod session;
pub mod status;
pub mod topology;
pub mod window;

pub use attribute::{Attribute, Attributes, Keyval};
pub use comm::Comm;
pub use datatype::Datatype;
pub use errhandler::{Errhandler, HandlerSlot};
pub use error::{Class, Error, Result};
pub use group::{Group, Likeness};
pub use info::Info;
pub use object::{Handle, ObjectKind};
pub use op::{Op, Operation, Reduction};
pub use p2p::{MatchedMessage, Mode};
pub use request::{Completion, Ready, Request};
pub use runtime::{Farewell, Runtime, ThreadLevel};
pub use session::Session;
pub use status::{Dest, Source, Status, TAG_UB, Tag};
pub use tutti_actors::{ContextId, PeerId, Span};
pub use window::Window;
