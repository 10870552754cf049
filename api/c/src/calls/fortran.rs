//! What `libmpifort` cannot do through the standard's C calls.
#![allow(unsafe_code)]

use std::sync::Arc;

use tutti_core::{Attribute, Comm, Datatype, Keyval, ObjectKind, Window};

use super::attribute::{self, Caching, keyval_number, succeeded};
use crate::prelude::*;
use crate::process::runtime;

fn integer(value: i64, small: bool) -> Attribute {
    if small {
        Attribute::Integer(Arc::new(value as i32))
    } else {
        Attribute::AddressInteger(Arc::new(value as isize))
    }
}

/// `null_handle` is that of the objects that the key is for. A default integer is the low half of ours.
pub fn fortran_create_keyval(
    null_handle: i32,
    copy: Callback,
    delete: Callback,
    keyval: Out<i32>,
    state: i64,
    small: bool,
) -> Result<()> {
    type Copy = unsafe extern "C" fn(&usize, &i32, &mut i64, &mut isize, &mut i64, &mut i32, &mut i32);
    type Delete = unsafe extern "C" fn(&usize, &i32, &mut isize, &mut i64, &mut i32);
    let kinds = [
        (MPI_COMM_NULL, ObjectKind::Comm),
        (MPI_DATATYPE_NULL, ObjectKind::Datatype),
        (MPI_WIN_NULL, ObjectKind::Window),
    ];
    // SAFETY: these are the standard's types in Fortran.
    let (copy, delete) = unsafe { (copy.cast::<Copy>(), delete.cast::<Delete>()) };
    let created = Keyval::new(
        choose("null_handle", null_handle, Class::Arg, &kinds)?,
        Box::new(move |owner, id, value| {
            let (mut state, mut value, mut copied, mut flag, mut code) = (state, value.as_integer(), 0, 0, 0);
            // SAFETY: the arguments are those that the standard prescribes.
            copy.inspect(|copy| unsafe {
                copy(&owner.0, &keyval_number(id), &mut state, &mut value, &mut copied, &mut flag, &mut code)
            });
            succeeded("an attribute's copy callback", code)
                .map(|()| (flag != 0).then(|| integer(copied, small)))
        }),
        Box::new(move |owner, id, value| {
            let (mut state, mut value, mut code) = (state, value.as_integer(), 0);
            // SAFETY: as above.
            delete.inspect(|delete| unsafe {
                delete(&owner.0, &keyval_number(id), &mut value, &mut state, &mut code)
            });
            succeeded("an attribute's delete callback", code)
        }),
    );
    keyval.give(keyval_number(created.id()))
}

fn get<T: Caching>(object: &T, keyval: i32, value: Out<i64>, flag: Out<i32>) -> Result<()> {
    // MPICH's ABI numbers each predefined key one higher in Fortran than in C.
    let predefined = object.predefined_attribute(keyval.wrapping_sub(1));
    let found = predefined.map_or_else(|| attribute::get(object, keyval), Ok)?;
    flag.give(found.inspect(|found| value.set(found.as_integer() as i64)).is_some())
}

pub fn fortran_comm_get_attr(comm: &Comm, keyval: i32, value: Out<i64>, flag: Out<i32>) -> Result<()> {
    get(comm, keyval, value, flag)
}

pub fn fortran_comm_set_attr(comm: Handle<Comm>, keyval: i32, value: i64, small: bool) -> Result<()> {
    attribute::set(comm, keyval, integer(value, small))
}

pub fn fortran_type_get_attr(
    datatype: &Datatype,
    keyval: i32,
    value: Out<i64>,
    flag: Out<i32>,
) -> Result<()> {
    get(datatype, keyval, value, flag)
}

pub fn fortran_type_set_attr(datatype: Handle<Datatype>, keyval: i32, value: i64, small: bool) -> Result<()> {
    attribute::set(datatype, keyval, integer(value, small))
}

pub fn fortran_win_get_attr(win: &Window, keyval: i32, value: Out<i64>, flag: Out<i32>) -> Result<()> {
    get(win, keyval, value, flag)
}

pub fn fortran_win_set_attr(win: Handle<Window>, keyval: i32, value: i64, small: bool) -> Result<()> {
    attribute::set(win, keyval, integer(value, small))
}

/// Replaces the request with one that calls `finish` as it completes.
pub fn fortran_after(request: RequestOut, finish: Callback, state: usize) -> Result<()> {
    // SAFETY: this is the type that the table gives it.
    let finish = unsafe { finish.cast::<unsafe extern "C" fn(usize) -> i32>() };
    request.give(runtime()?.then(request.get_not_null()?, move |status| {
        // SAFETY: it is called once, with its own state.
        finish.map(|finish| unsafe { finish(state) });
        status
    }))
}

pub fn fortran_refuse_buffer(reason: &str) -> Result<()> {
    bail!(Buffer, "{reason}")
}
