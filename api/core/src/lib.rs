//! The untyped layer of Tutti, where MPI's behaviour is written once.

pub mod error;

pub use error::{Class, Error, Result};
