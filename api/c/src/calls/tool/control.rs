//! Control variables. Each is a setting's text, empty for its default. They are read-only, since the launcher
//! and the ranks must agree on them.

use std::env;
use std::ffi::c_char;

use tutti_wire::settings::Settings;

use super::{Answer, Interface, Item, checked, give_number, give_position, tell, tell_text};
use crate::boundary::Refusal;
use crate::prelude::*;

/// With its terminator.
const VALUE_BYTES: i32 = 256;

pub(super) fn count() -> usize {
    Settings::names().count()
}

fn name_at(index: usize) -> &'static str {
    Settings::names().nth(index).expect("the index was checked")
}

fn name_of(handle: usize) -> Answer<&'static str> {
    match Interface::open()?.items.get(&handle) {
        Some(&Item::Control(index)) => Ok(name_at(index)),
        _ => Err(Refusal(MPI_T_ERR_INVALID_HANDLE)),
    }
}

pub fn t_cvar_get_num(number: Out<i32>) -> Answer {
    give_number(number, count())
}

pub fn t_cvar_get_index(name: &str, index: Out<i32>) -> Answer {
    give_position(index, Settings::names().position(|known| known == name))
}

pub fn t_cvar_get_info(
    index: i32,
    name: Option<TextOut>,
    name_len: Option<Out<i32>>,
    verbosity: Option<Out<i32>>,
    datatype: Option<HandleOut<tutti_core::Datatype>>,
    enumtype: Option<Out<usize>>,
    desc: Option<TextOut>,
    desc_len: Option<Out<i32>>,
    bind: Option<Out<i32>>,
    scope: Option<Out<i32>>,
) -> Answer {
    let setting = name_at(checked(index, count())?);
    tell_text(name, name_len, setting);
    tell_text(desc, desc_len, &format!("The setting {setting}, which is empty for its default"));
    tell(verbosity, MPI_T_VERBOSITY_USER_BASIC);
    datatype.inspect(|datatype| datatype.set_raw(MPI_CHAR.get().into()));
    tell(enumtype, MPI_T_ENUM_NULL.address());
    tell(bind, MPI_T_BIND_NO_OBJECT);
    tell(scope, MPI_T_SCOPE_READONLY);
    Ok(())
}

pub fn t_cvar_handle_alloc(index: i32, _object: usize, handle: Out<usize>, elements: Out<i32>) -> Answer {
    let item = Item::Control(checked(index, count())?);
    handle.set(Interface::open()?.add(item));
    elements.set(VALUE_BYTES);
    Ok(())
}

pub fn t_cvar_handle_free(handle: Out<usize>) -> Answer {
    name_of(handle.get())?;
    Interface::open()?.items.remove(&handle.get());
    handle.set(MPI_T_CVAR_HANDLE_NULL.address());
    Ok(())
}

pub fn t_cvar_read(handle: usize, buf: Buffer) -> Answer {
    let value = env::var(name_of(handle)?).unwrap_or_default();
    buf.holding::<c_char, TextOut>()?.set(&value, VALUE_BYTES);
    Ok(())
}

pub fn t_cvar_write(handle: usize, _buf: Buffer) -> Answer {
    name_of(handle).and(Err(Refusal(MPI_T_ERR_CVAR_SET_NEVER)))
}
