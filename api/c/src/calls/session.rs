//! Sessions, and communicators made from groups alone.

use tutti_core::session::PROCESS_SETS;
use tutti_core::{Comm, Errhandler, Farewell, Group, Info, ObjectKind, Session};

use super::comm::hand_out;
use super::errhandler;
use super::info::give_sized;
use crate::prelude::*;
use crate::process;

/// A null handler means the initial one.
fn or_fatal(errhandler: Option<&Errhandler>) -> Errhandler {
    errhandler.cloned().unwrap_or(Errhandler::Fatal)
}

pub fn session_init(
    info: Option<&Info>,
    errhandler: Option<&Errhandler>,
    out: HandleOut<Session>,
) -> Result<()> {
    let session = Session::new(info, or_fatal(errhandler))?;
    process::acquire(session.thread_level())?;
    out.set(session)
}

pub fn session_finalize(session: HandleOut<Session>) -> Result<()> {
    session.get()?.finalize()?;
    session.free()?;
    process::release(Farewell::Session)
}

pub fn session_get_info(session: &Session, info_used: HandleOut<Info>) -> Result<()> {
    info_used.set(session.hints())
}

pub fn session_get_num_psets(_session: &Session, _info: Option<&Info>, count: Out<i32>) -> Result<()> {
    count.give(PROCESS_SETS.len() as i32)
}

pub fn session_get_nth_pset(
    _session: &Session,
    _info: Option<&Info>,
    n: i32,
    pset_len: Out<i32>,
    pset_name: Option<TextOut>,
) -> Result<()> {
    let Some(name) = PROCESS_SETS.get(n as usize) else {
        bail!(Arg, "n is {n}, and there are {} process sets", PROCESS_SETS.len());
    };
    give_sized(name, pset_len, pset_name)
}

pub fn session_get_pset_info(session: &Session, pset_name: &str, info: HandleOut<Info>) -> Result<()> {
    let size = session.group(process::runtime()?, pset_name)?.size();
    info.set([("mpi_size", size.to_string())].into_iter().collect())
}

pub fn group_from_session_pset(session: &Session, pset_name: &str, newgroup: HandleOut<Group>) -> Result<()> {
    newgroup.set(session.group(process::runtime()?, pset_name)?)
}

fn hand_out_root(comm: Option<Comm>, info: Option<&Info>, out: HandleOut<Comm>) -> Result<()> {
    hand_out(comm.inspect(|comm| comm.set_hints(info)).map(Comm::tied), out)
}

pub fn comm_create_from_group(
    group: &Group,
    stringtag: &str,
    info: Option<&Info>,
    errhandler: Option<&Errhandler>,
    newcomm: HandleOut<Comm>,
) -> Result<()> {
    let comm = Comm::from_group(&process::shared_runtime()?, group, stringtag, or_fatal(errhandler))?;
    hand_out_root(comm, info, newcomm)
}

pub fn intercomm_create_from_groups(
    local_group: &Group,
    local_leader: i32,
    remote_group: Handle<Group>,
    remote_leader: i32,
    stringtag: &str,
    info: Option<&Info>,
    errhandler: Option<&Errhandler>,
    newintercomm: HandleOut<Comm>,
) -> Result<()> {
    let (local, remote) = ((local_group, local_leader), (|| remote_group.get(), remote_leader));
    let comm =
        Comm::link_groups(&process::shared_runtime()?, local, remote, stringtag, or_fatal(errhandler))?;
    hand_out_root(comm, info, newintercomm)
}

pub fn session_create_errhandler(function: Callback, errhandler: HandleOut<Errhandler>) -> Result<()> {
    errhandler::create(ObjectKind::Session, function, errhandler)
}

pub fn session_set_errhandler(session: &Session, errhandler: &Errhandler) -> Result<()> {
    session.errhandler().set(errhandler.clone())
}

pub fn session_get_errhandler(session: &Session, errhandler: HandleOut<Errhandler>) -> Result<()> {
    errhandler.set(session.errhandler().get())
}

pub fn session_call_errhandler(session: Handle<Session>, errorcode: i32) -> Result<()> {
    errhandler::call(session, errorcode)
}
