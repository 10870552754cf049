//! What a datatype says of itself: sizes, bounds, its name and how it was made.

use tutti_core::Datatype;
use tutti_core::datatype::{Combiner, Integer};

use super::datatype::{DISTRIBUTIONS, ORDERS};
use crate::prelude::*;

#[inline]
pub fn type_size(datatype: &Datatype, size: CountOut) -> Result<()> {
    size.set_or_undefined(Some(datatype.size() as i64));
    Ok(())
}

pub fn type_get_extent(datatype: &Datatype, lb: Out<i64>, extent: Out<i64>) -> Result<()> {
    type_lb(datatype, lb)?;
    type_extent(datatype, extent)
}

pub fn type_get_true_extent(datatype: &Datatype, lb: Out<i64>, extent: Out<i64>) -> Result<()> {
    lb.set(datatype.geometry().true_lower_bound as i64);
    extent.give(datatype.geometry().true_extent as i64)
}

pub fn type_extent(datatype: &Datatype, extent: Out<i64>) -> Result<()> {
    extent.give(datatype.extent() as i64)
}

pub fn type_lb(datatype: &Datatype, displacement: Out<i64>) -> Result<()> {
    displacement.give(datatype.geometry().lower_bound as i64)
}

pub fn type_ub(datatype: &Datatype, displacement: Out<i64>) -> Result<()> {
    displacement.give((datatype.geometry().lower_bound + datatype.extent()) as i64)
}

pub fn get_elements(status: StatusIn, datatype: &Datatype, count: CountOut) -> Result<()> {
    count.set_or_undefined(datatype.elements_in(status.bytes()));
    Ok(())
}

pub fn status_set_elements(status: StatusIn, datatype: &Datatype, count: i64) -> Result<()> {
    datatype.bytes_in(count).map(|bytes| status.set_bytes(bytes))
}

pub fn type_get_name(datatype: Option<&Datatype>, name: TextOut, length: Out<i32>) -> Result<()> {
    length.give(
        name.set(&datatype.map_or(MPI_DATATYPE_NULL.name().into(), Datatype::name), MPI_MAX_OBJECT_NAME),
    )
}

pub fn type_set_name(datatype: &Datatype, name: &std::ffi::CStr) -> Result<()> {
    datatype.set_name(&name.to_string_lossy());
    Ok(())
}

fn combiner_in_c(combiner: Combiner) -> Constant {
    match combiner {
        Combiner::Named => MPI_COMBINER_NAMED,
        Combiner::Dup => MPI_COMBINER_DUP,
        Combiner::Contiguous => MPI_COMBINER_CONTIGUOUS,
        Combiner::Vector => MPI_COMBINER_VECTOR,
        Combiner::Hvector => MPI_COMBINER_HVECTOR,
        Combiner::Indexed => MPI_COMBINER_INDEXED,
        Combiner::Hindexed => MPI_COMBINER_HINDEXED,
        Combiner::IndexedBlock => MPI_COMBINER_INDEXED_BLOCK,
        Combiner::HindexedBlock => MPI_COMBINER_HINDEXED_BLOCK,
        Combiner::Struct => MPI_COMBINER_STRUCT,
        Combiner::Subarray => MPI_COMBINER_SUBARRAY,
        Combiner::Darray => MPI_COMBINER_DARRAY,
        Combiner::F90Real => MPI_COMBINER_F90_REAL,
        Combiner::F90Complex => MPI_COMBINER_F90_COMPLEX,
        Combiner::F90Integer => MPI_COMBINER_F90_INTEGER,
        Combiner::Resized => MPI_COMBINER_RESIZED,
    }
}

fn integer_in_c(integer: Integer) -> i32 {
    match integer {
        // It was an `int` when the program passed it.
        Integer::Value(value) => value as i32,
        Integer::Order(order) => constant_of(ORDERS, order).get(),
        Integer::Distribution(distribution) => constant_of(DISTRIBUTIONS, distribution).get(),
        Integer::DefaultBlock => MPI_DISTRIBUTE_DFLT_DARG.get(),
        Integer::Undefined => MPI_UNDEFINED.get(),
    }
}

fn constant_of<T: PartialEq>(choices: &[(Constant, T)], meaning: T) -> Constant {
    choices.iter().find(|choice| choice.1 == meaning).expect("every meaning is listed").0
}

pub fn type_get_envelope(
    datatype: &Datatype,
    integers: CountOut,
    addresses: CountOut,
    datatypes: CountOut,
    combiner: Out<i32>,
) -> Result<()> {
    envelope(datatype, [integers, addresses, datatypes], None, combiner)
}

pub fn type_get_envelope_c(
    datatype: &Datatype,
    integers: CountOut,
    addresses: CountOut,
    large_counts: Out<i64>,
    datatypes: CountOut,
    combiner: Out<i32>,
) -> Result<()> {
    envelope(datatype, [integers, addresses, datatypes], Some(large_counts), combiner)
}

fn envelope(
    datatype: &Datatype,
    outs: [CountOut; 3],
    large_counts: Option<Out<i64>>,
    combiner: Out<i32>,
) -> Result<()> {
    let contents = datatype.contents_for(large_counts.is_some())?;
    let lengths = [contents.integers.len(), contents.addresses.len(), contents.datatypes.len()];
    outs.iter().zip(lengths).try_for_each(|(out, length)| out.set(length as i64))?;
    large_counts.inspect(|out| out.set(contents.large_counts.len() as i64));
    combiner.give(combiner_in_c(contents.combiner))
}

pub fn type_get_contents(
    datatype: &Datatype,
    max_integers: i64,
    max_addresses: i64,
    max_datatypes: i64,
    integers: Array<i32>,
    addresses: Array<i64>,
    datatypes: Handles<Datatype>,
) -> Result<()> {
    datatype.contents_for(false)?;
    type_get_contents_c(
        datatype,
        max_integers,
        max_addresses,
        0,
        max_datatypes,
        integers,
        addresses,
        addresses,
        datatypes,
    )
}

#[allow(clippy::too_many_arguments)]
pub fn type_get_contents_c(
    datatype: &Datatype,
    max_integers: i64,
    max_addresses: i64,
    max_large_counts: i64,
    max_datatypes: i64,
    integers: Array<i32>,
    addresses: Array<i64>,
    large_counts: Array<i64>,
    datatypes: Handles<Datatype>,
) -> Result<()> {
    let contents = datatype.contents();
    contents.check_room([max_integers, max_addresses, max_large_counts, max_datatypes])?;
    integers.set(contents.integers.into_iter().map(integer_in_c))?;
    addresses.set(contents.addresses)?;
    large_counts.set(contents.large_counts)?;
    datatypes.set(contents.datatypes.iter().map(Datatype::twin))
}
