//! Error handlers, classes, codes and strings.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use tutti_core::errhandler::UserErrors;
use tutti_core::{Comm, Errhandler, ObjectKind};

use crate::boundary::{self, Owner};
use crate::prelude::*;

pub(crate) static USER_ERRORS: LazyLock<UserErrors> =
    LazyLock::new(|| UserErrors::new(MPI_ERR_LASTCODE.get()));

/// The body of every `MPI_*_create_errhandler`.
pub(crate) fn create(kind: ObjectKind, function: Callback, errhandler: HandleOut<Errhandler>) -> Result<()> {
    // SAFETY: each kind's handler takes the addresses of a handle and of a code, and may take more.
    let function = unsafe { function.cast::<unsafe extern "C" fn(*mut usize, *mut i32, ...)>() };
    let Some(function) = function else { bail!(Arg, "the handler's function is a null pointer") };
    // SAFETY: both addresses are good for the call, and the null pointer ends the optional arguments.
    errhandler.set(Errhandler::user(kind, move |mut object, mut code| unsafe {
        function(&raw mut object.0, &raw mut code, std::ptr::null::<u8>());
        code
    }))
}

/// The body of every `MPI_*_call_errhandler`, which succeeds if the handler returns.
pub(crate) fn call<T: Object>(object: Handle<T>, code: i32) -> Result<()> {
    object.get()?;
    let meaning = describe(code).unwrap_or_default();
    boundary::raise(
        Owner(T::KIND, object.raw()),
        code,
        &format!("the program raised error {code}: {meaning}"),
    );
    Ok(())
}

pub fn comm_create_errhandler(function: Callback, errhandler: HandleOut<Errhandler>) -> Result<()> {
    create(ObjectKind::Comm, function, errhandler)
}

pub fn comm_set_errhandler(comm: &Comm, errhandler: &Errhandler) -> Result<()> {
    comm.errhandler().set(errhandler.clone())
}

pub fn comm_get_errhandler(comm: &Comm, errhandler: HandleOut<Errhandler>) -> Result<()> {
    errhandler.set(comm.errhandler().get())
}

pub fn comm_call_errhandler(comm: Handle<Comm>, errorcode: i32) -> Result<()> {
    call(comm, errorcode)
}

pub fn errhandler_free(errhandler: HandleOut<Errhandler>) -> Result<()> {
    errhandler.free().map(drop)
}

/// The names of the ABI's own error codes.
static PREDEFINED: LazyLock<BTreeMap<i32, &str>> = LazyLock::new(|| {
    let is_code =
        |name: &str| ["MPI_SUCCESS", "MPI_ERR_", "MPI_T_ERR_"].iter().any(|start| name.starts_with(start));
    Constant::all()
        .filter(|constant| is_code(constant.name()))
        .map(|code| (code.get(), code.name()))
        .collect()
});

fn describe(code: i32) -> Option<String> {
    let Some(&name) = PREDEFINED.get(&code) else { return USER_ERRORS.string_of(code) };
    let meaning = Class::ALL.iter().find(|class| class.name() == name).map(|class| class.meaning());
    boundary::last_message(code)
        .or_else(|| Some(meaning.map_or(name.into(), |meaning| format!("{meaning} ({name})"))))
}

/// A program's callback may fail with any number, and that number is handed back as an error code.
pub fn error_class(errorcode: i32, errorclass: Out<i32>) -> Result<()> {
    let class =
        if PREDEFINED.contains_key(&errorcode) { Some(errorcode) } else { USER_ERRORS.class_of(errorcode) };
    errorclass.give(class.unwrap_or(MPI_ERR_UNKNOWN.get()))
}

pub fn error_string(errorcode: i32, string: TextOut, resultlen: Out<i32>) -> Result<()> {
    let text = describe(errorcode).unwrap_or_else(|| format!("unknown error code {errorcode}"));
    resultlen.give(string.set(&text, MPI_MAX_ERROR_STRING))
}

pub fn add_error_class(errorclass: Out<i32>) -> Result<()> {
    errorclass.give(USER_ERRORS.add_class())
}

pub fn add_error_code(errorclass: i32, errorcode: Out<i32>) -> Result<()> {
    errorcode.give(USER_ERRORS.add_code(errorclass)?)
}

pub fn add_error_string(errorcode: i32, string: &str) -> Result<()> {
    USER_ERRORS.add_string(errorcode, string)
}

pub fn remove_error_class(errorclass: i32) -> Result<()> {
    USER_ERRORS.remove_class(errorclass)
}

pub fn remove_error_code(errorcode: i32) -> Result<()> {
    USER_ERRORS.remove_code(errorcode)
}

pub fn remove_error_string(errorcode: i32) -> Result<()> {
    USER_ERRORS.remove_string(errorcode)
}
