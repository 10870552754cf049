//! Communicators: making, asking about and freeing them.

use tutti_core::comm::Locality;
use tutti_core::{Comm, Group, Info};

use super::group::likeness_constant;
use crate::prelude::*;

/// Gives a new communicator its handle, which its callbacks will be told.
fn register(comm: Option<Comm>, out: &HandleOut<Comm>) -> Result<()> {
    out.set_or_null(comm)?;
    out.handle().get_unless_null()?.inspect(|comm| comm.set_handle(tutti_core::Handle(out.handle().bits())));
    Ok(())
}

pub(crate) fn hand_out(comm: impl Into<Option<Comm>>, out: HandleOut<Comm>) -> Result<()> {
    register(comm.into(), &out)
}

/// Attributes are copied once there is a handle, since a failure deletes the copies made so far.
fn hand_out_duplicate(original: &Comm, duplicate: Comm, out: HandleOut<Comm>) -> Result<()> {
    register(duplicate.into(), &out)?;
    original.copy_attributes(out.get()?).inspect_err(|_| _ = out.free())
}

pub fn comm_group(comm: &Comm, group: HandleOut<Group>) -> Result<()> {
    group.set(comm.group().clone())
}

pub fn comm_test_inter(comm: &Comm, flag: Out<i32>) -> Result<()> {
    flag.give(comm.is_inter())
}

pub fn comm_remote_size(comm: &Comm, size: Out<i32>) -> Result<()> {
    size.give(comm.remote_group()?.size() as i32)
}

pub fn comm_remote_group(comm: &Comm, group: HandleOut<Group>) -> Result<()> {
    group.set(comm.remote_group()?)
}

pub fn comm_compare(comm1: &Comm, comm2: &Comm, result: Out<i32>) -> Result<()> {
    result.give(likeness_constant(comm1.compare(comm2)))
}

pub fn comm_dup(comm: &Comm, newcomm: HandleOut<Comm>) -> Result<()> {
    comm_dup_with_info(comm, None, newcomm)
}

pub fn comm_dup_with_info(comm: &Comm, info: Option<&Info>, newcomm: HandleOut<Comm>) -> Result<()> {
    let duplicate = comm.duplicate()?;
    duplicate.set_hints(info);
    hand_out_duplicate(comm, duplicate, newcomm)
}

pub fn comm_idup(comm: &Comm, newcomm: HandleOut<Comm>, request: RequestOut) -> Result<()> {
    comm_idup_with_info(comm, None, newcomm, request)
}

pub fn comm_idup_with_info(
    comm: &Comm,
    info: Option<&Info>,
    newcomm: HandleOut<Comm>,
    request: RequestOut,
) -> Result<()> {
    let (duplicate, started) = comm.start_duplicate()?;
    duplicate.set_hints(info);
    request.set(started);
    hand_out_duplicate(comm, duplicate, newcomm)
}

pub fn comm_split(comm: &Comm, color: i32, key: i32, newcomm: HandleOut<Comm>) -> Result<()> {
    hand_out(comm.split((color != MPI_UNDEFINED).then_some(color), key)?, newcomm)
}

pub fn comm_split_type(
    comm: &Comm,
    kind: i32,
    key: i32,
    info: Option<&Info>,
    newcomm: HandleOut<Comm>,
) -> Result<()> {
    let choices = [
        (MPI_UNDEFINED, None),
        (MPI_COMM_TYPE_SHARED, Some(Locality::SharedMemory)),
        (MPI_COMM_TYPE_HW_GUIDED, Some(Locality::Guided)),
        (MPI_COMM_TYPE_RESOURCE_GUIDED, Some(Locality::Guided)),
        (MPI_COMM_TYPE_HW_UNGUIDED, Some(Locality::Unguided)),
    ];
    hand_out(comm.split_by(choose("split_type", kind, Class::Arg, &choices)?, key, info)?, newcomm)
}

pub fn comm_create(comm: &Comm, group: &Group, newcomm: HandleOut<Comm>) -> Result<()> {
    hand_out(comm.create(group)?, newcomm)
}

pub fn comm_create_group(comm: &Comm, group: &Group, tag: i32, newcomm: HandleOut<Comm>) -> Result<()> {
    hand_out(comm.create_among(group, tag)?, newcomm)
}

pub fn intercomm_create(
    local_comm: &Comm,
    local_leader: i32,
    peer_comm: Handle<Comm>,
    remote_leader: i32,
    tag: i32,
    newintercomm: HandleOut<Comm>,
) -> Result<()> {
    hand_out(local_comm.link(local_leader, || peer_comm.get(), remote_leader, tag)?, newintercomm)
}

pub fn intercomm_merge(intercomm: &Comm, high: bool, newintracomm: HandleOut<Comm>) -> Result<()> {
    hand_out(intercomm.merge(high)?, newintracomm)
}

pub fn comm_free(comm: HandleOut<Comm>) -> Result<()> {
    comm.freeable()?.free()?;
    comm.free().map(drop)
}

pub fn comm_set_info(comm: &Comm, info: Option<&Info>) -> Result<()> {
    comm.set_hints(info);
    Ok(())
}

pub fn comm_get_info(comm: &Comm, info_used: HandleOut<Info>) -> Result<()> {
    info_used.set(comm.hints())
}

pub fn comm_set_name(comm: &Comm, name: &str) -> Result<()> {
    comm.set_name(name);
    Ok(())
}

pub fn comm_get_name(comm: Option<&Comm>, name: TextOut, resultlen: Out<i32>) -> Result<()> {
    resultlen.give(name.set(&comm.map_or(MPI_COMM_NULL.name().into(), Comm::name), MPI_MAX_OBJECT_NAME))
}
