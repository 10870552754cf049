//! The bodies, a chapter of the standard to a module. The crate's documentation says how to write one.

pub mod address;
pub mod environment;
pub mod interoperability;
