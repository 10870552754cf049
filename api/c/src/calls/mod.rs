//! The bodies, a chapter of the standard to a module. The crate's documentation says how to write one.
#![allow(clippy::too_many_arguments)] // The standard chose them.

pub mod address;
pub mod attribute;
pub mod buffered;
pub mod collective;
pub mod comm;
pub mod datatype;
pub mod datatype_queries;
pub mod dynamic;
pub mod environment;
pub mod errhandler;
pub mod file;
pub mod file_access;
pub mod fortran;
pub mod generalized;
pub mod group;
pub mod info;
pub mod interoperability;
pub mod lifetime;
pub mod memory;
pub mod neighbourhood;
pub mod op;
pub mod p2p;
pub mod pack;
pub mod partitioned;
pub mod reduction;
pub mod request;
pub mod session;
pub mod status;
pub mod tool;
pub mod topology;
pub mod window;
pub mod window_access;
