//! The constructors of derived datatypes: their arguments, their checks and the map that each makes.

use super::array::{Darray, Subarray};
use super::map::{Map, fits};
use super::{Datatype, Kind, Named};
use crate::{Result, bail, ensure};

/// How a datatype is made. The `H` forms and `Struct` measure in bytes, the others in extents of `old`.
#[derive(Clone, Debug)]
pub enum Recipe {
    Named(Named),
    /// A Fortran type with a requested precision and range.
    Kind(Kind),
    Dup(Datatype),
    Contiguous {
        count: i64,
        old: Datatype,
    },
    Vector {
        count: i64,
        length: i64,
        stride: i64,
        old: Datatype,
    },
    Hvector {
        count: i64,
        length: i64,
        stride: i64,
        old: Datatype,
    },
    Indexed {
        lengths: Vec<i64>,
        displacements: Vec<i64>,
        old: Datatype,
    },
    Hindexed {
        lengths: Vec<i64>,
        displacements: Vec<i64>,
        old: Datatype,
    },
    IndexedBlock {
        length: i64,
        displacements: Vec<i64>,
        old: Datatype,
    },
    HindexedBlock {
        length: i64,
        displacements: Vec<i64>,
        old: Datatype,
    },
    Struct {
        lengths: Vec<i64>,
        displacements: Vec<i64>,
        members: Vec<Datatype>,
    },
    Subarray(Subarray, Datatype),
    Darray(Darray, Datatype),
    Resized {
        lower: i64,
        extent: i64,
        old: Datatype,
    },
}

fn non_negative(what: &str, value: i64) -> Result<usize> {
    ensure!(value >= 0, Count, "{what} is {value}, but must not be negative");
    Ok(value as usize)
}

fn block_length(value: i64) -> Result<usize> {
    ensure!(value >= 0, Arg, "a block length is {value}, but must not be negative");
    Ok(value as usize)
}

impl Recipe {
    /// The datatypes that this one is made from.
    pub(super) fn ingredients(&self) -> &[Datatype] {
        use Recipe::*;
        match self {
            Named(_) | Kind(_) => &[],
            Struct { members, .. } => members,
            Dup(old)
            | Contiguous { old, .. }
            | Vector { old, .. }
            | Hvector { old, .. }
            | Indexed { old, .. }
            | Hindexed { old, .. }
            | IndexedBlock { old, .. }
            | HindexedBlock { old, .. }
            | Subarray(_, old)
            | Darray(_, old)
            | Resized { old, .. } => std::slice::from_ref(old),
        }
    }

    /// The map that results when each ingredient has the map that `map_of` gives it.
    pub(super) fn map(&self, map_of: &dyn Fn(&Datatype) -> Result<Map>) -> Result<Map> {
        use Recipe::*;
        let in_bytes =
            matches!(self, Hvector { .. } | Hindexed { .. } | HindexedBlock { .. } | Struct { .. });
        let distance = |map: &Map, steps: i64| {
            fits((steps as isize).checked_mul(if in_bytes { 1 } else { map.extent().1 }))
        };
        let place = |map: &Map, length: i64, displacement: i64| match block_length(length)? {
            0 => Ok(Map::EMPTY),
            length => map.block(length)?.shifted(distance(map, displacement)?),
        };
        match self {
            Named(named) => map_of(&Datatype::named(*named)),
            Kind(kind) => map_of(&Datatype::named(kind.named()?)),
            Dup(old) => map_of(old),
            Contiguous { count, old } => map_of(old)?.block(non_negative("count", *count)?),
            Vector { count, length, stride, old } | Hvector { count, length, stride, old } => {
                let (old, count) = (map_of(old)?, non_negative("count", *count)?);
                old.block(block_length(*length)?)?.repeated(count, distance(&old, *stride)?)
            }
            Indexed { lengths, displacements, old } | Hindexed { lengths, displacements, old } => {
                let old = map_of(old)?;
                Map::concat(blocks(lengths, displacements)?.map(|(length, at)| place(&old, length, at)))
            }
            IndexedBlock { length, displacements, old } | HindexedBlock { length, displacements, old } => {
                let old = map_of(old)?;
                block_length(*length)?;
                Map::concat(displacements.iter().map(|&at| place(&old, *length, at)))
            }
            Struct { lengths, displacements, members } => {
                ensure!(members.len() == lengths.len(), Arg, "there must be one datatype for each block");
                let parts = blocks(lengths, displacements)?.zip(members);
                Map::concat(parts.map(|((length, at), member)| place(&map_of(member)?, length, at)))?.padded()
            }
            Subarray(subarray, old) => subarray.map(map_of(old)?),
            Darray(darray, old) => darray.map(map_of(old)?),
            Resized { lower, extent, old } => map_of(old)?.resized(*lower as isize, *extent as isize),
        }
    }
}

fn blocks<'a>(lengths: &'a [i64], displacements: &'a [i64]) -> Result<impl Iterator<Item = (i64, i64)> + 'a> {
    if lengths.len() != displacements.len() {
        bail!(Arg, "there are {} block lengths for {} displacements", lengths.len(), displacements.len());
    }
    Ok(lengths.iter().copied().zip(displacements.iter().copied()))
}
