//! The bodies, a chapter of the standard to a module. The crate's documentation says how to write one.

pub mod address;
pub mod environment;
pub mod interoperability;
pub mod datatype;
pub mod datatype_queries;
pub mod op;
pub mod pack;
