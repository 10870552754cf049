//! Attributes, which Fortran sets and reads as integers. MPI-1's calls have default integers: "small" ones.

use crate::convert::{finish, int, long, place_of, put};
use crate::{Place, c};

unsafe fn integer(place: Place, small: bool) -> i64 {
    if small { int(place).into() } else { long(place) }
}

macro_rules! calls {
    ($create:ident, $set:ident, $get:ident, $null:ident, $set_in_c:ident, $get_in_c:ident, small: $small:literal) => {
        #[unsafe(no_mangle)]
        unsafe extern "C-unwind" fn $create(
            copy: Place,
            delete: Place,
            keyval: Place,
            state: Place,
            ierror: Place,
        ) {
            let state = integer(state, $small);
            finish(
                ierror,
                c::MPIX_Fortran_create_keyval(c::$null, copy, delete, keyval, state, $small.into()),
            );
        }

        #[unsafe(no_mangle)]
        unsafe extern "C-unwind" fn $set(object: Place, keyval: Place, value: Place, ierror: Place) {
            finish(ierror, c::$set_in_c(int(object), int(keyval), integer(value, $small), $small.into()));
        }

        #[unsafe(no_mangle)]
        unsafe extern "C-unwind" fn $get(
            object: Place,
            keyval: Place,
            value: Place,
            flag: Place,
            ierror: Place,
        ) {
            let mut wide = integer(value, $small);
            finish(ierror, c::$get_in_c(int(object), int(keyval), place_of(&mut wide), flag));
            if $small { put(value, wide as i32) } else { put(value, wide) }
        }
    };
}

calls! {
    pmpi_keyval_create_, pmpi_attr_put_, pmpi_attr_get_,
    MPI_COMM_NULL, MPIX_Fortran_comm_set_attr, MPIX_Fortran_comm_get_attr, small: true
}
calls! {
    pmpi_comm_create_keyval_, pmpi_comm_set_attr_, pmpi_comm_get_attr_,
    MPI_COMM_NULL, MPIX_Fortran_comm_set_attr, MPIX_Fortran_comm_get_attr, small: false
}
calls! {
    pmpi_type_create_keyval_, pmpi_type_set_attr_, pmpi_type_get_attr_,
    MPI_DATATYPE_NULL, MPIX_Fortran_type_set_attr, MPIX_Fortran_type_get_attr, small: false
}
calls! {
    pmpi_win_create_keyval_, pmpi_win_set_attr_, pmpi_win_get_attr_,
    MPI_WIN_NULL, MPIX_Fortran_win_set_attr, MPIX_Fortran_win_get_attr, small: false
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tutti_duplicate(
    _: Place,
    _: Place,
    _: Place,
    value: Place,
    copy: Place,
    flag: Place,
    ierror: Place,
) {
    put(copy, long(value));
    put(flag, 1);
    finish(ierror, c::MPI_SUCCESS);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tutti_small_duplicate(
    _: Place,
    _: Place,
    _: Place,
    value: Place,
    copy: Place,
    flag: Place,
    ierror: Place,
) {
    put(copy, int(value));
    put(flag, 1);
    finish(ierror, c::MPI_SUCCESS);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tutti_no_copy(
    _: Place,
    _: Place,
    _: Place,
    _: Place,
    _: Place,
    flag: Place,
    ierror: Place,
) {
    put(flag, 0);
    finish(ierror, c::MPI_SUCCESS);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tutti_no_delete(_: Place, _: Place, _: Place, _: Place, ierror: Place) {
    finish(ierror, c::MPI_SUCCESS);
}
