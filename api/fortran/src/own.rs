//! Procedures that only Fortran has.

use crate::convert::{finish, int, put};
use crate::section::Descriptor;
use crate::{Place, c};

/// `MPI_F_SYNC_REG`, whose whole effect is that the compiler cannot see into it.
#[unsafe(no_mangle)]
extern "C" fn tutti_nothing() {}

#[unsafe(no_mangle)]
unsafe extern "C" fn tutti_equal(left: Place, right: Place) -> i32 {
    (int(left) == int(right)).into()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tutti_unequal(left: Place, right: Place) -> i32 {
    (int(left) != int(right)).into()
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn tutti_copy_status(from: Place, into: Place, ierror: Place) {
    finish(ierror, c::MPI_Status_f2f08(from, into));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tutti_sizeof(value: &Descriptor, size: Place, ierror: Place) {
    put(size, value.element_bytes as i32);
    finish(ierror, c::MPI_SUCCESS);
}

/// `MPI_SIZEOF` as programs that were built with MPICH's module call it.
macro_rules! sizes {
    ($($entry:ident $bytes:literal)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $entry(_: Place, size: Place, ierror: Place) {
            put(size, $bytes);
            finish(ierror, c::MPI_SUCCESS);
        }
    )*};
}

sizes!(tutti_size_1 1 tutti_size_2 2 tutti_size_4 4 tutti_size_8 8 tutti_size_16 16);
