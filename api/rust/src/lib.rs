//! MPI for Rust: typed, safe, and with no C library to install.
//!
//! ```
//! use tutti::{Communicator, Sum};
//!
//! #[tutti::main(ranks = 4)]
//! fn main(world: &Communicator) -> tutti::Result<()> {
//!     let total = world.all_reduce(&world.rank(), Sum)?;
//!     assert_eq!(total, 6);
//!     Ok(())
//! }
//! ```
//!
//! Start at [`Communicator`]. Types supply datatypes ([`Data`]) and buffers supply counts ([`Buffer`]). A
//! nonblocking operation either owns its buffers ([`Request`]) or borrows them inside a [`Scope`].
#![warn(missing_docs)]

mod address;
#[cfg(feature = "ndarray")]
mod arrays;
mod buffer;
pub mod call;
mod collective;
mod communicator;
mod data;
mod description;
mod file;
mod group;
mod job;
mod launch;
mod message;
mod operator;
mod point_to_point;
mod request;
mod scope;
mod shared;
mod simulation;
mod topology;
mod value;
mod view;
mod waker;
mod window;

pub use address::{Any, Destination, Source, Status, TagFilter};
pub use buffer::{Borrowed, Buffer, BufferMut, Holder, HolderMut};
pub use communicator::Communicator;
pub use data::{Data, Number};
pub use file::File;
pub use group::Group;
pub use job::{Outcome, init, run};
pub use message::Message;
pub use operator::{And, Commutative, Max, Min, Operator, Or, Product, Sum, Xor};
pub use request::{Persistent, Request};
pub use rkyv;
pub use scope::{Pending, Scope};
pub use shared::SharedBuffer;
pub use simulation::simulate;
pub use topology::Grid;
pub use tutti_core::{Class, Error, Result};
pub use tutti_derive::{Data, main, test};
pub use value::Value;
pub use view::{View, ViewMut};
pub use window::{Access, Window};

/// What the macros expand to.
#[doc(hidden)]
pub mod internal {
    pub use inventory::submit;

    pub use crate::description::{Description, Field, Known};
    pub use crate::launch::{become_launcher_if_asked, launch_unless_launched, test};
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../tests/refused.md")]
struct Refused;
