//! Info objects. These calls work at any time, even before MPI has started.

use std::ffi::c_char;

use tutti_core::Info;
use tutti_core::info::{MAX_KEY_BYTES, check_key};

use crate::prelude::*;

/// Looks a key up and sets `flag` to whether it is there.
fn lookup(info: &Info, key: Text, flag: Out<i32>) -> Result<Option<String>> {
    let value = info.get(key_of(key)?);
    flag.set(value.is_some());
    Ok(value)
}

fn key_of<'a>(key: Text) -> Result<&'a str> {
    let key = key.get().map_err(|error| Error::new(Class::InfoKey, error.message()))?;
    check_key(key).map(|()| key)
}

/// Serves the calls that take a buffer's capacity in `length` and return there the capacity that `text` needs.
pub(crate) fn give_sized(text: &str, length: Out<i32>, buffer: Option<TextOut>) -> Result<()> {
    let capacity = length.get();
    ensure!(capacity >= 0, Arg, "the buffer's length is {capacity}, and must not be negative");
    match buffer {
        Some(buffer) => _ = buffer.set(text, capacity),
        None => ensure!(capacity == 0, Arg, "the buffer is a null pointer, but its length is {capacity}"),
    }
    length.give(text.len() as i32 + 1)
}

pub fn info_create(info: HandleOut<Info>) -> Result<()> {
    info.set(Info::new())
}

/// The process knows its own command line, so the arguments are not needed. The answer is the same at any time.
pub fn info_create_env(_argc: i32, _argv: Array<*mut c_char>, info: HandleOut<Info>) -> Result<()> {
    // The answer is the same before, while and after MPI runs, so it leaves out what only a runtime knows.
    info.set(Info::environment(None))
}

pub fn info_dup(info: &Info, newinfo: HandleOut<Info>) -> Result<()> {
    newinfo.set(info.duplicate())
}

pub fn info_free(info: HandleOut<Info>) -> Result<()> {
    info.free().map(drop)
}

pub fn info_set(info: &Info, key: Text, value: Text) -> Result<()> {
    info.set(key_of(key)?, value.get().map_err(|error| Error::new(Class::InfoValue, error.message()))?)
}

pub fn info_delete(info: &Info, key: Text) -> Result<()> {
    info.delete(key_of(key)?)
}

pub fn info_get(info: &Info, key: Text, valuelen: i32, value: TextOut, flag: Out<i32>) -> Result<()> {
    ensure!(valuelen >= 0, Arg, "valuelen is {valuelen}, and must not be negative");
    lookup(info, key, flag)?.inspect(|found| _ = value.set(found, valuelen.saturating_add(1)));
    Ok(())
}

pub fn info_get_string(
    info: &Info,
    key: Text,
    buflen: Out<i32>,
    value: Option<TextOut>,
    flag: Out<i32>,
) -> Result<()> {
    lookup(info, key, flag)?.map_or(Ok(()), |found| give_sized(&found, buflen, value))
}

pub fn info_get_valuelen(info: &Info, key: Text, valuelen: Out<i32>, flag: Out<i32>) -> Result<()> {
    lookup(info, key, flag)?.map_or(Ok(()), |found| valuelen.give(found.len() as i32))
}

pub fn info_get_nkeys(info: &Info, nkeys: Out<i32>) -> Result<()> {
    nkeys.give(info.key_count() as i32)
}

pub fn info_get_nthkey(info: &Info, n: i32, key: TextOut) -> Result<()> {
    key.set(&info.nth_key(n)?, MAX_KEY_BYTES as i32 + 1);
    Ok(())
}
