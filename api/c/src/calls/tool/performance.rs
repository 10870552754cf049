//! Performance variables. All are continuous and read-only, and a counter counts from its handle's allocation.

use tutti_actors::Engine;

use super::{Answer, Interface, Item, checked, give_number, give_position, tell, tell_text};
use crate::boundary::Refusal;
use crate::prelude::*;
use crate::process;

struct Variable {
    name: &'static str,
    class: Constant,
    meaning: &'static str,
    read: fn(&mut Engine) -> u64,
}

const VARIABLES: [Variable; 5] = [
    Variable {
        name: "frames_sent",
        class: MPI_T_PVAR_CLASS_COUNTER,
        meaning: "Messages, pieces of messages and replies sent",
        read: |engine| engine.frames().0,
    },
    Variable {
        name: "frames_received",
        class: MPI_T_PVAR_CLASS_COUNTER,
        meaning: "Messages, pieces of messages and replies received",
        read: |engine| engine.frames().1,
    },
    Variable {
        name: "operations_completed",
        class: MPI_T_PVAR_CLASS_COUNTER,
        meaning: "Operations that completed some time after they started",
        read: |engine| engine.requests().completions(),
    },
    Variable {
        name: "operations_pending",
        class: MPI_T_PVAR_CLASS_LEVEL,
        meaning: "Operations that have started and not completed",
        read: |engine| engine.requests().pending() as u64,
    },
    Variable {
        name: "sends_over_budget",
        class: MPI_T_PVAR_CLASS_LEVEL,
        meaning: "Sends that wait because their receiver holds too many unexpected messages",
        read: |engine| engine.sends_over_budget() as u64,
    },
];

pub(super) fn count() -> usize {
    VARIABLES.len()
}

/// Zero while MPI is not running.
fn value(index: usize) -> u64 {
    process::runtime().map_or(0, |runtime| (VARIABLES[index].read)(&mut runtime.process().enter()))
}

fn check_session(session: usize) -> Answer {
    let is_open = Interface::open()?.items.get(&session) == Some(&Item::Session);
    if is_open { Ok(()) } else { Err(Refusal(MPI_T_ERR_INVALID_SESSION)) }
}

/// A handle's variable, and the value that it counts from.
fn find(owner: usize, handle: usize) -> Answer<(usize, u64)> {
    check_session(owner)?;
    match Interface::open()?.items.get(&handle) {
        Some(&Item::Performance { session, index, origin }) if session == owner => Ok((index, origin)),
        _ => Err(Refusal(MPI_T_ERR_INVALID_HANDLE)),
    }
}

/// With `MPI_T_PVAR_ALL_HANDLES`, variables that do not allow something are passed over.
fn refuse_unless_all(session: usize, handle: usize, code: Constant) -> Answer {
    if handle == MPI_T_PVAR_ALL_HANDLES.address() {
        check_session(session)
    } else {
        find(session, handle).and(Err(Refusal(code)))
    }
}

pub fn t_pvar_get_num(number: Out<i32>) -> Answer {
    give_number(number, count())
}

pub fn t_pvar_get_index(name: &str, class: i32, index: Out<i32>) -> Answer {
    give_position(
        index,
        VARIABLES.iter().position(|variable| variable.name == name && class == variable.class),
    )
}

pub fn t_pvar_get_info(
    index: i32,
    name: Option<TextOut>,
    name_len: Option<Out<i32>>,
    verbosity: Option<Out<i32>>,
    class: Option<Out<i32>>,
    datatype: Option<HandleOut<tutti_core::Datatype>>,
    enumtype: Option<Out<usize>>,
    desc: Option<TextOut>,
    desc_len: Option<Out<i32>>,
    bind: Option<Out<i32>>,
    readonly: Option<Out<i32>>,
    continuous: Option<Out<i32>>,
    atomic: Option<Out<i32>>,
) -> Answer {
    let variable = &VARIABLES[checked(index, count())?];
    tell_text(name, name_len, variable.name);
    tell_text(desc, desc_len, variable.meaning);
    tell(verbosity, MPI_T_VERBOSITY_TUNER_BASIC);
    tell(class, variable.class);
    datatype.inspect(|datatype| datatype.set_raw(MPI_UNSIGNED_LONG_LONG.get().into()));
    tell(enumtype, MPI_T_ENUM_NULL.address());
    tell(bind, MPI_T_BIND_NO_OBJECT);
    tell(readonly, true);
    tell(continuous, true);
    tell(atomic, false);
    Ok(())
}

pub fn t_pvar_session_create(session: Out<usize>) -> Answer {
    Interface::open().map(|mut interface| session.set(interface.add(Item::Session)))
}

pub fn t_pvar_session_free(session: Out<usize>) -> Answer {
    let freed = session.get();
    check_session(freed)?;
    let is_its = |item: &Item| matches!(*item, Item::Performance { session, .. } if session == freed);
    Interface::open()?.items.retain(|&handle, item| handle != freed && !is_its(item));
    session.set(MPI_T_PVAR_SESSION_NULL.address());
    Ok(())
}

pub fn t_pvar_handle_alloc(
    session: usize,
    index: i32,
    _object: usize,
    handle: Out<usize>,
    elements: Out<i32>,
) -> Answer {
    check_session(session)?;
    let index = checked(index, count())?;
    let origin = if VARIABLES[index].class == MPI_T_PVAR_CLASS_COUNTER { value(index) } else { 0 };
    handle.set(Interface::open()?.add(Item::Performance { session, index, origin }));
    elements.set(1);
    Ok(())
}

pub fn t_pvar_handle_free(session: usize, handle: Out<usize>) -> Answer {
    find(session, handle.get())?;
    Interface::open()?.items.remove(&handle.get());
    handle.set(MPI_T_PVAR_HANDLE_NULL.address());
    Ok(())
}

pub fn t_pvar_read(session: usize, handle: usize, buf: Buffer) -> Answer {
    let (index, origin) = find(session, handle)?;
    Ok(buf.holding::<u64, Out<u64>>()?.give(value(index).saturating_sub(origin))?)
}

pub fn t_pvar_start(session: usize, handle: usize) -> Answer {
    refuse_unless_all(session, handle, MPI_T_ERR_PVAR_NO_STARTSTOP)
}

pub fn t_pvar_reset(session: usize, handle: usize) -> Answer {
    refuse_unless_all(session, handle, MPI_T_ERR_PVAR_NO_WRITE)
}

pub fn t_pvar_write(session: usize, handle: usize, _buf: Buffer) -> Answer {
    find(session, handle).and(Err(Refusal(MPI_T_ERR_PVAR_NO_WRITE)))
}
