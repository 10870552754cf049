//! Reading and changing statuses.

use tutti_core::Datatype;

use crate::prelude::*;

pub fn get_count(status: StatusIn, datatype: &Datatype, count: CountOut) -> Result<()> {
    count.set_or_undefined(datatype.count_in(status.bytes()));
    Ok(())
}

pub fn test_cancelled(status: StatusIn, flag: Out<i32>) -> Result<()> {
    flag.give(status.cancelled())
}

pub fn status_set_cancelled(status: StatusIn, flag: bool) -> Result<()> {
    status.set_bytes_and_cancelled(status.bytes(), flag);
    Ok(())
}

pub fn status_get_source(status: StatusIn, source: Out<i32>) -> Result<()> {
    source.give(status.field(MPI_F_SOURCE))
}

pub fn status_get_tag(status: StatusIn, tag: Out<i32>) -> Result<()> {
    tag.give(status.field(MPI_F_TAG))
}

pub fn status_get_error(status: StatusIn, error: Out<i32>) -> Result<()> {
    error.give(status.field(MPI_F_ERROR))
}

pub fn status_set_source(status: StatusIn, source: i32) -> Result<()> {
    status.set_field(MPI_F_SOURCE, source);
    Ok(())
}

pub fn status_set_tag(status: StatusIn, tag: i32) -> Result<()> {
    status.set_field(MPI_F_TAG, tag);
    Ok(())
}

pub fn status_set_error(status: StatusIn, error: i32) -> Result<()> {
    status.set_field(MPI_F_ERROR, error);
    Ok(())
}
