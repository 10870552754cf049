//! Explicit packing, in the native representation and in external32.

use tutti_core::datatype::Representation;
use tutti_core::{Comm, Datatype};

use crate::prelude::*;

fn pack_as(
    how: Representation,
    input: Buffer,
    count: i64,
    datatype: &Datatype,
    out: Buffer,
    size: i64,
    position: CountOut,
) -> Result<()> {
    position.set(datatype.pack(
        &input.span(count, datatype)?,
        how,
        &out.span(size, &Datatype::BYTE)?,
        position.get(),
    )?)
}

fn unpack_as(
    how: Representation,
    input: Buffer,
    size: i64,
    position: CountOut,
    out: Buffer,
    count: i64,
    datatype: &Datatype,
) -> Result<()> {
    let packed = input.span(size, &Datatype::BYTE)?;
    position.set(datatype.unpack(&out.span(count, datatype)?, how, &packed, position.get())?)
}

pub fn pack(
    input: Buffer,
    count: i64,
    datatype: &Datatype,
    out: Buffer,
    size: i64,
    position: CountOut,
    _: &Comm,
) -> Result<()> {
    pack_as(Representation::Native, input, count, datatype, out, size, position)
}

pub fn unpack(
    input: Buffer,
    size: i64,
    position: CountOut,
    out: Buffer,
    count: i64,
    datatype: &Datatype,
    _: &Comm,
) -> Result<()> {
    unpack_as(Representation::Native, input, size, position, out, count, datatype)
}

pub fn pack_size(count: i64, datatype: &Datatype, _: &Comm, size: CountOut) -> Result<()> {
    size.set_or_undefined(Some(datatype.packed_size(count, Representation::Native)? as i64));
    Ok(())
}

pub fn pack_external(
    datarep: &str,
    input: Buffer,
    count: i64,
    datatype: &Datatype,
    out: Buffer,
    size: i64,
    position: CountOut,
) -> Result<()> {
    pack_as(Representation::external(datarep)?, input, count, datatype, out, size, position)
}

pub fn unpack_external(
    datarep: &str,
    input: Buffer,
    size: i64,
    position: CountOut,
    out: Buffer,
    count: i64,
    datatype: &Datatype,
) -> Result<()> {
    unpack_as(Representation::external(datarep)?, input, size, position, out, count, datatype)
}

pub fn pack_external_size(datarep: &str, count: i64, datatype: &Datatype, size: Out<i64>) -> Result<()> {
    size.give(datatype.packed_size(count, Representation::external(datarep)?)? as i64)
}
