//! Spawning, ports and published names.
#![allow(unsafe_code)]

use std::ffi::c_char;
use std::os::fd::BorrowedFd;
use std::sync::atomic::{AtomicBool, Ordering};

use tutti_core::dynamic::Program;
use tutti_core::{Comm, Info};

use super::comm::hand_out;
use super::group::counted;
use crate::prelude::*;
use crate::process;

type Strings = Array<*mut c_char>;

fn string(pointer: *mut c_char, name: &'static str) -> Result<String> {
    // SAFETY: the pointer is an element of an array of strings that the program passed.
    unsafe { <&str>::from_c(pointer, name) }.map(str::to_owned)
}

fn program(command: String, argv: Strings, ranks: i32, info: Handle<Info>) -> Result<Program> {
    let arguments =
        argv.until_null().into_iter().map(|argument| string(argument, "argv")).collect::<Result<_>>()?;
    Ok(Program { command, arguments, ranks, info: info.get_unless_null()?.cloned() })
}

fn spawn(
    comm: &Comm,
    root: i32,
    programs: impl FnOnce() -> Result<Vec<Program>>,
    out: HandleOut<Comm>,
    errcodes: Array<i32>,
) -> Result<()> {
    // After a failure only the root knows how many codes there is room for.
    let mut asked = 0;
    let count =
        |programs: &Vec<Program>| asked = programs.iter().map(|program| program.ranks.max(0) as usize).sum();
    let spawned = comm.spawn(root, || programs().inspect(count));
    let (code, ranks) =
        spawned.as_ref().map_or((MPI_ERR_SPAWN, asked), |children| (MPI_SUCCESS, children.blocks()));
    if !errcodes.is_null() {
        errcodes.set(std::iter::repeat_n(code.get(), ranks))?;
    }
    out.set_null();
    hand_out(spawned?, out)
}

pub fn comm_spawn(
    command: Text,
    argv: Strings,
    maxprocs: i32,
    info: Handle<Info>,
    root: i32,
    comm: &Comm,
    intercomm: HandleOut<Comm>,
    errcodes: Array<i32>,
) -> Result<()> {
    spawn(comm, root, || Ok(vec![program(command.get()?.into(), argv, maxprocs, info)?]), intercomm, errcodes)
}

pub fn comm_spawn_multiple(
    count: i32,
    commands: Strings,
    argvs: Array<*mut *mut c_char>,
    maxprocs: Array<i32>,
    infos: Handles<Info>,
    root: i32,
    comm: &Comm,
    intercomm: HandleOut<Comm>,
    errcodes: Array<i32>,
) -> Result<()> {
    let nth = |(at, info)| {
        let argv = if argvs.is_null() { std::ptr::null_mut() } else { argvs.get(count)?[at] };
        // SAFETY: it is an element of an array of argument lists that the program passed.
        let argv = unsafe { Strings::from_c(argv, "argv") }?;
        program(string(commands.get(count)?[at], "a command")?, argv, maxprocs.get(count)?[at], info)
    };
    let programs = || infos.iter(counted(&commands, "count", count)?.len())?.enumerate().map(nth).collect();
    spawn(comm, root, programs, intercomm, errcodes)
}

/// The same handle every time, and null once the program has freed it.
pub fn comm_get_parent(out: HandleOut<Comm>) -> Result<()> {
    static HANDED_OUT: AtomicBool = AtomicBool::new(false);
    let parent = process::runtime()?.parent();
    if !HANDED_OUT.swap(true, Ordering::Relaxed) {
        return hand_out(parent, out);
    }
    parent.as_ref().and_then(Handle::of).map_or_else(|| out.set_null(), |handle| out.set_raw(handle.raw()));
    Ok(())
}

pub fn open_port(_info: Option<&Info>, port_name: TextOut) -> Result<()> {
    port_name.set(&process::runtime()?.open_port()?, MPI_MAX_PORT_NAME);
    Ok(())
}

pub fn close_port(port_name: &str) -> Result<()> {
    process::runtime()?.close_port(port_name)
}

pub fn comm_accept(
    port: Text,
    info: Handle<Info>,
    root: i32,
    comm: &Comm,
    newcomm: HandleOut<Comm>,
) -> Result<()> {
    hand_out(comm.accept(root, || Ok((port.get()?, info.get_unless_null()?)))?, newcomm)
}

pub fn comm_connect(
    port: Text,
    info: Handle<Info>,
    root: i32,
    comm: &Comm,
    newcomm: HandleOut<Comm>,
) -> Result<()> {
    hand_out(comm.connect(root, || Ok((port.get()?, info.get_unless_null()?)))?, newcomm)
}

pub fn comm_join(fd: i32, intercomm: HandleOut<Comm>) -> Result<()> {
    ensure!(fd >= 0, Arg, "fd is {fd}, which is not a socket");
    // SAFETY: the program keeps the descriptor open during the call; if it is not open, the first use fails.
    hand_out(Comm::join(&process::shared_runtime()?, unsafe { BorrowedFd::borrow_raw(fd) })?, intercomm)
}

pub fn comm_disconnect(comm: HandleOut<Comm>) -> Result<()> {
    comm.freeable()?.disconnect()?;
    comm.free().map(drop)
}

pub fn publish_name(service_name: &str, _info: Option<&Info>, port_name: &str) -> Result<()> {
    process::runtime()?.publish(service_name, port_name)
}

pub fn unpublish_name(service_name: &str, _info: Option<&Info>, _port_name: Text) -> Result<()> {
    process::runtime()?.unpublish(service_name)
}

pub fn lookup_name(service_name: &str, _info: Option<&Info>, port_name: TextOut) -> Result<()> {
    port_name.set(&process::runtime()?.look_up(service_name)?, MPI_MAX_PORT_NAME);
    Ok(())
}
