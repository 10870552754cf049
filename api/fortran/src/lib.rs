//! `libmpifort`: the procedures of `mpif.h`, `use mpi` and `use mpi_f08`. It holds no runtime and calls the `MPI_`
//! functions of `libmpi`, so a profiler written in C sees Fortran's calls too.
//!
//! Fortran passes every argument by address, and after them the length of each string. Handles, statuses and
//! logicals are as in C, so most entries are generated and only read their scalars. The linker script gives each
//! entry its many names.
//!
//! # Safety
//! Every function here has one precondition: its arguments are what the standard makes a Fortran program pass.
//! That is the whole crate's work, so it is one unsafe region instead of several hundred.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn)]

mod attribute;
mod callback;
mod convert;
mod own;
mod section;
mod sentinel;
mod spawn;

/// An address that Fortran passed, or that C is to be passed.
type Place = *mut std::ffi::c_void;

#[allow(dead_code)]
mod c {
    use super::Place;

    include!(concat!(env!("OUT_DIR"), "/c.rs"));
}

#[allow(clippy::all, unused_mut, unused_variables)]
mod entries {
    use super::convert::*;
    use super::section::Section;
    use super::{Place, c, sentinel};

    macro_rules! attempt {
        ($ierror:ident, $result:expr) => {
            match $result {
                Ok(value) => value,
                Err(code) => return finish($ierror, code),
            }
        };
    }

    include!(concat!(env!("OUT_DIR"), "/entries.rs"));
}
