//! The bodies, a chapter of the standard to a module. The crate's documentation says how to write one.

pub mod address;
pub mod datatype;
pub mod datatype_queries;
pub mod environment;
pub mod interoperability;
pub mod op;
