//! Making and freeing datatypes.

use tutti_core::Datatype;
use tutti_core::datatype::{
    Darray, Distributed, Distribution, Family, Kind, Named, Order, Recipe, Slice, Subarray,
};

use crate::prelude::*;

type NewType = HandleOut<Datatype>;

pub(crate) const ORDERS: &[(Constant, Order)] =
    &[(MPI_ORDER_C, Order::C), (MPI_ORDER_FORTRAN, Order::Fortran)];
pub(crate) const DISTRIBUTIONS: &[(Constant, Distribution)] = &[
    (MPI_DISTRIBUTE_BLOCK, Distribution::Block),
    (MPI_DISTRIBUTE_CYCLIC, Distribution::Cyclic),
    (MPI_DISTRIBUTE_NONE, Distribution::None),
];

fn make(recipe: Recipe, newtype: NewType, large: bool) -> Result<()> {
    newtype.set(Datatype::with_counts(recipe, large)?)
}

pub fn type_contiguous(count: i64, old: &Datatype, newtype: NewType, large: bool) -> Result<()> {
    make(Recipe::Contiguous { count, old: old.clone() }, newtype, large)
}

pub fn type_vector(
    count: i64,
    length: i64,
    stride: i64,
    old: &Datatype,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    make(Recipe::Vector { count, length, stride, old: old.clone() }, newtype, large)
}

pub fn type_create_hvector(
    count: i64,
    length: i64,
    stride: i64,
    old: &Datatype,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    make(Recipe::Hvector { count, length, stride, old: old.clone() }, newtype, large)
}

pub fn type_indexed(
    count: i64,
    lengths: Counts,
    at: Counts,
    old: &Datatype,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    let (lengths, displacements) = (lengths.get(count)?.into(), at.get(count)?.into());
    make(Recipe::Indexed { lengths, displacements, old: old.clone() }, newtype, large)
}

pub fn type_create_hindexed(
    count: i64,
    lengths: Counts,
    at: Counts,
    old: &Datatype,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    let (lengths, displacements) = (lengths.get(count)?.into(), at.get(count)?.into());
    make(Recipe::Hindexed { lengths, displacements, old: old.clone() }, newtype, large)
}

pub fn type_create_indexed_block(
    count: i64,
    length: i64,
    at: Counts,
    old: &Datatype,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    make(
        Recipe::IndexedBlock { length, displacements: at.get(count)?.into(), old: old.clone() },
        newtype,
        large,
    )
}

pub fn type_create_hindexed_block(
    count: i64,
    length: i64,
    at: Counts,
    old: &Datatype,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    make(
        Recipe::HindexedBlock { length, displacements: at.get(count)?.into(), old: old.clone() },
        newtype,
        large,
    )
}

pub fn type_create_struct(
    count: i64,
    lengths: Counts,
    at: Counts,
    members: Handles<Datatype>,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    let (lengths, displacements) = (lengths.get(count)?.into(), at.get(count)?.into());
    let members = members.get(count)?.into_iter().cloned().collect();
    make(Recipe::Struct { lengths, displacements, members }, newtype, large)
}

fn dimension_count(ndims: i32) -> Result<usize> {
    usize::try_from(ndims).or_else(|_| bail!(Dims, "ndims is {ndims}, and must be positive"))
}

#[allow(clippy::too_many_arguments)]
pub fn type_create_subarray(
    ndims: i32,
    sizes: Counts,
    subsizes: Counts,
    starts: Counts,
    order: i32,
    old: &Datatype,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    let ndims = dimension_count(ndims)?;
    let (sizes, subsizes, starts) = (sizes.get(ndims)?, subsizes.get(ndims)?, starts.get(ndims)?);
    let dimensions =
        (0..ndims).map(|i| Slice { size: sizes[i], subsize: subsizes[i], start: starts[i] }).collect();
    let order = choose("order", order, Class::Arg, ORDERS)?;
    make(Recipe::Subarray(Subarray { dimensions, order }, old.clone()), newtype, large)
}

#[allow(clippy::too_many_arguments)]
pub fn type_create_darray(
    processes: i64,
    rank: i64,
    ndims: i32,
    sizes: Counts,
    distributions: Array<i32>,
    blocks: Array<i32>,
    grid: Array<i32>,
    order: i32,
    old: &Datatype,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    let ndims = dimension_count(ndims)?;
    let (sizes, blocks, grid) = (sizes.get(ndims)?, blocks.get(ndims)?, grid.get(ndims)?);
    let dimension = |(i, &distribution)| {
        let distribution = choose("a distribution", distribution, Class::Arg, DISTRIBUTIONS)?;
        let block = Some(blocks[i]).filter(|&block: &i32| block != MPI_DISTRIBUTE_DFLT_DARG).map(i64::from);
        Ok(Distributed { size: sizes[i], distribution, block, processes: i64::from(grid[i]) })
    };
    let dimensions = distributions.get(ndims)?.iter().enumerate().map(dimension).collect::<Result<_>>()?;
    let order = choose("order", order, Class::Arg, ORDERS)?;
    make(Recipe::Darray(Darray { processes, rank, dimensions, order }, old.clone()), newtype, large)
}

pub fn type_create_resized(
    old: &Datatype,
    lower: i64,
    extent: i64,
    newtype: NewType,
    large: bool,
) -> Result<()> {
    make(Recipe::Resized { lower, extent, old: old.clone() }, newtype, large)
}

pub fn type_dup(old: Handle<Datatype>, newtype: NewType) -> Result<()> {
    let (original, duplicate) = (old.get()?, Datatype::new(Recipe::Dup(old.get()?.clone()))?);
    newtype.set(duplicate.clone())?;
    original.attributes().copy_into(tutti_core::Handle(old.bits()), duplicate.attributes()).inspect_err(
        |_| {
            // The copy's failure is the one to report.
            let _ = duplicate.free(tutti_core::Handle(newtype.handle().bits()));
            let _ = newtype.free();
        },
    )
}

/// These are never freed, so one reference to the handle is enough.
fn give_kind(kind: Kind, newtype: NewType) -> Result<()> {
    let datatype = kind.datatype()?;
    newtype.set_raw(Handle::of(&datatype).map_or_else(|| Handle::new(datatype), Ok)?.raw());
    Ok(())
}

fn defined(value: i32) -> Option<i32> {
    (value != MPI_UNDEFINED).then_some(value)
}

pub fn type_create_f90_integer(range: i32, newtype: NewType) -> Result<()> {
    give_kind(Kind::Integer { range }, newtype)
}

pub fn type_create_f90_real(p: i32, r: i32, newtype: NewType) -> Result<()> {
    give_kind(Kind::Real { precision: defined(p), range: defined(r) }, newtype)
}

pub fn type_create_f90_complex(p: i32, r: i32, newtype: NewType) -> Result<()> {
    give_kind(Kind::Complex { precision: defined(p), range: defined(r) }, newtype)
}

pub fn type_match_size(typeclass: i32, size: i32, datatype: NewType) -> Result<()> {
    let families = [
        (MPI_TYPECLASS_INTEGER, Family::Integer),
        (MPI_TYPECLASS_REAL, Family::Real),
        (MPI_TYPECLASS_COMPLEX, Family::Complex),
    ];
    let family = choose("typeclass", typeclass, Class::Arg, &families)?;
    datatype.set(Datatype::named(Named::matching(family, size.into())?))
}

pub fn type_get_value_index(value: &Datatype, index: &Datatype, pair: NewType) -> Result<()> {
    let named = value.as_named().zip(index.as_named()).and_then(|(value, index)| Named::pair(value, index));
    pair.set_or_null(named.map(Datatype::named))
}

pub fn type_commit(datatype: HandleOut<Datatype>) -> Result<()> {
    datatype.get().map(Datatype::commit)
}

pub fn type_free(datatype: HandleOut<Datatype>) -> Result<()> {
    datatype.get()?.free(tutti_core::Handle(datatype.handle().bits()))?;
    datatype.free().map(drop)
}
