//! The collectives along the edges of a topology.

use tutti_core::{Comm, Datatype};

use crate::prelude::*;

type Type = Handle<Datatype>;

/// How many blocks this rank sends, and how many it receives.
fn degrees(comm: &Comm) -> Result<(usize, usize)> {
    comm.neighbours().map(|neighbours| (neighbours.destinations.len(), neighbours.sources.len()))
}

pub fn neighbor_allgather(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Type,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let (sends, receives) = degrees(comm)?;
    let send = sendbuf.blocks(sends.min(1), sendcount, sendtype)?;
    comm.neighbor_allgather(send, recvbuf.blocks(receives, recvcount, recvtype)?, form.how())
}

pub fn neighbor_allgatherv(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcounts: Counts,
    displs: Counts,
    recvtype: Type,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let (sends, receives) = degrees(comm)?;
    let send = sendbuf.blocks(sends.min(1), sendcount, sendtype)?;
    comm.neighbor_allgatherv(send, &recvbuf.varying(receives, recvcounts, displs, recvtype)?, form.how())
}

pub fn neighbor_alltoall(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Type,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let (sends, receives) = degrees(comm)?;
    let send = sendbuf.blocks(sends, sendcount, sendtype)?;
    comm.neighbor_alltoall(send, recvbuf.blocks(receives, recvcount, recvtype)?, form.how())
}

pub fn neighbor_alltoallv(
    sendbuf: Buffer,
    sendcounts: Counts,
    sdispls: Counts,
    sendtype: Type,
    recvbuf: Buffer,
    recvcounts: Counts,
    rdispls: Counts,
    recvtype: Type,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let (sends, receives) = degrees(comm)?;
    let send = sendbuf.varying(sends, sendcounts, sdispls, sendtype)?;
    comm.neighbor_alltoallv(&send, &recvbuf.varying(receives, recvcounts, rdispls, recvtype)?, form.how())
}

pub fn neighbor_alltoallw(
    sendbuf: Buffer,
    sendcounts: Counts,
    sdispls: Counts,
    sendtypes: Handles<Datatype>,
    recvbuf: Buffer,
    recvcounts: Counts,
    rdispls: Counts,
    recvtypes: Handles<Datatype>,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let (sends, receives) = degrees(comm)?;
    let send = sendbuf.mixed(sends, sendcounts, sdispls, sendtypes)?;
    comm.neighbor_alltoallw(&send, &recvbuf.mixed(receives, recvcounts, rdispls, recvtypes)?, form.how())
}
