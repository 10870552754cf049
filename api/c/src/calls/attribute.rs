//! Attributes and their keys, on communicators, datatypes and windows.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tutti_core::attribute::{CopyCallback, DeleteCallback};
use tutti_core::{Attribute, Attributes, Comm, Datatype, Keyval, ObjectKind};

use super::errhandler::USER_ERRORS;
use crate::prelude::*;

/// The number of the first key that a program creates. No ABI has a predefined key near it.
const FIRST_KEYVAL: i32 = 0x1000;

/// An object that carries attributes.
pub(crate) trait Caching: Object {
    const OBJECT_KIND: ObjectKind;

    fn store(&self) -> &Attributes;

    /// `None` if the key is not a predefined one.
    fn predefined_attribute(&self, _keyval: i32) -> Option<Option<Attribute>> {
        None
    }
}

impl Caching for Datatype {
    const OBJECT_KIND: ObjectKind = ObjectKind::Datatype;

    fn store(&self) -> &Attributes {
        self.attributes()
    }
}

impl Caching for Comm {
    const OBJECT_KIND: ObjectKind = ObjectKind::Comm;

    fn store(&self) -> &Attributes {
        self.attributes()
    }

    /// The standard puts these on the world. Programs look for them on other communicators too.
    fn predefined_attribute(&self, keyval: i32) -> Option<Option<Attribute>> {
        let place = self.runtime().place();
        let values = [
            (MPI_TAG_UB, Some(tutti_core::TAG_UB)),
            (MPI_IO, Some(MPI_ANY_SOURCE.get())),
            (MPI_HOST, Some(MPI_PROC_NULL.get())),
            (MPI_WTIME_IS_GLOBAL, Some(place.is_one_host.into())),
            (MPI_APPNUM, place.appnum.map(|number| number as i32)),
            (MPI_UNIVERSE_SIZE, place.universe_size.map(|size| size as i32)),
            (MPI_LASTUSEDCODE, Some(USER_ERRORS.last_class())),
        ];
        values.into_iter().find(|&(key, _)| keyval == key).map(|(_, value)| value.map(lasting_integer))
    }
}

/// An integer whose address stays good for ever.
pub(crate) fn lasting_integer(value: i32) -> Attribute {
    static INTEGERS: Mutex<BTreeMap<i32, Arc<i32>>> = Mutex::new(BTreeMap::new());
    Attribute::Integer(INTEGERS.lock().entry(value).or_insert_with(|| Arc::new(value)).clone())
}

pub(crate) fn keyval_number(id: u32) -> i32 {
    FIRST_KEYVAL.wrapping_add_unsigned(id)
}

fn find<T: Caching>(keyval: i32) -> Result<Keyval> {
    Keyval::find(keyval.wrapping_sub(FIRST_KEYVAL) as u32, T::OBJECT_KIND).map_err(|error| {
        Error::new(error.class(), format_args!("keyval is {keyval:#x}: {}", error.message()))
    })
}

fn owner<T: Object>(object: Handle<T>) -> tutti_core::Handle {
    tutti_core::Handle(object.bits())
}

pub(crate) fn succeeded(what: &str, code: i32) -> Result<()> {
    if code == MPI_SUCCESS { Ok(()) } else { Err(Error::from_callback(what, code)) }
}

fn copy_callback(function: Callback, state: usize) -> CopyCallback {
    type Function = unsafe extern "C" fn(usize, i32, usize, usize, *mut usize, *mut i32) -> i32;
    // SAFETY: this is the standard's type for each kind of object.
    let function = unsafe { function.cast::<Function>() };
    Box::new(move |owner, id, value| {
        let Some(function) = function else { return Ok(None) };
        let (original, mut copy, mut flag) = (value.as_pointer(), 0, 0);
        // SAFETY: the arguments are those that the standard prescribes.
        let code =
            unsafe { function(owner.0, keyval_number(id), state, original, &raw mut copy, &raw mut flag) };
        succeeded("an attribute's copy callback", code)?;
        // An integer that Fortran set must outlive the original, whose address C has just handed back.
        Ok((flag != 0).then(|| if copy == original { value.clone() } else { Attribute::Pointer(copy) }))
    })
}

fn delete_callback(function: Callback, state: usize) -> DeleteCallback {
    // SAFETY: this is the standard's type for each kind of object.
    let function = unsafe { function.cast::<unsafe extern "C" fn(usize, i32, usize, usize) -> i32>() };
    Box::new(move |owner, id, value| {
        let Some(function) = function else { return Ok(()) };
        // SAFETY: the arguments are those that the standard prescribes.
        let code = unsafe { function(owner.0, keyval_number(id), value.as_pointer(), state) };
        succeeded("an attribute's delete callback", code)
    })
}

pub(crate) fn create_keyval<T: Caching>(
    copy: Callback,
    delete: Callback,
    keyval: Out<i32>,
    state: usize,
) -> Result<()> {
    let created = Keyval::new(T::OBJECT_KIND, copy_callback(copy, state), delete_callback(delete, state));
    keyval.give(keyval_number(created.id()))
}

pub(crate) fn free_keyval<T: Caching>(keyval: Out<i32>) -> Result<()> {
    find::<T>(keyval.get())?.free();
    keyval.give(MPI_KEYVAL_INVALID)
}

pub(crate) fn set<T: Caching>(object: Handle<T>, keyval: i32, value: Attribute) -> Result<()> {
    object.get()?.store().set(owner(object), &find::<T>(keyval)?, value)
}

pub(crate) fn get<T: Caching>(object: &T, keyval: i32) -> Result<Option<Attribute>> {
    match object.predefined_attribute(keyval) {
        Some(value) => Ok(value),
        None => Ok(object.store().get(&find::<T>(keyval)?)),
    }
}

pub(crate) fn delete<T: Caching>(object: Handle<T>, keyval: i32) -> Result<()> {
    object.get()?.store().delete(owner(object), &find::<T>(keyval)?)
}

pub(crate) fn give_pointer(found: Option<Attribute>, value: Out<usize>, flag: Out<i32>) -> Result<()> {
    flag.give(found.inspect(|found| value.set(found.as_pointer())).is_some())
}

pub fn comm_create_keyval(copy: Callback, delete: Callback, keyval: Out<i32>, state: usize) -> Result<()> {
    create_keyval::<Comm>(copy, delete, keyval, state)
}

pub fn comm_free_keyval(keyval: Out<i32>) -> Result<()> {
    free_keyval::<Comm>(keyval)
}

pub fn comm_set_attr(comm: Handle<Comm>, keyval: i32, value: usize) -> Result<()> {
    set(comm, keyval, Attribute::Pointer(value))
}

pub fn comm_get_attr(comm: &Comm, keyval: i32, value: Out<usize>, flag: Out<i32>) -> Result<()> {
    give_pointer(get(comm, keyval)?, value, flag)
}

pub fn comm_delete_attr(comm: Handle<Comm>, keyval: i32) -> Result<()> {
    delete(comm, keyval)
}

pub fn type_create_keyval(copy: Callback, delete: Callback, keyval: Out<i32>, state: usize) -> Result<()> {
    create_keyval::<Datatype>(copy, delete, keyval, state)
}

pub fn type_free_keyval(keyval: Out<i32>) -> Result<()> {
    free_keyval::<Datatype>(keyval)
}

pub fn type_set_attr(datatype: Handle<Datatype>, keyval: i32, value: usize) -> Result<()> {
    set(datatype, keyval, Attribute::Pointer(value))
}

pub fn type_get_attr(datatype: &Datatype, keyval: i32, value: Out<usize>, flag: Out<i32>) -> Result<()> {
    give_pointer(get(datatype, keyval)?, value, flag)
}

pub fn type_delete_attr(datatype: Handle<Datatype>, keyval: i32) -> Result<()> {
    delete(datatype, keyval)
}
