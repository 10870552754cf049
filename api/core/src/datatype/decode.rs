//! Gives back the arguments with which a datatype was made, sorted into the standard's arrays.

use super::{Datatype, Distribution, Kind, Order, Recipe};
use crate::{Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combiner {
    Named,
    Dup,
    Contiguous,
    Vector,
    Hvector,
    Indexed,
    Hindexed,
    IndexedBlock,
    HindexedBlock,
    Struct,
    Subarray,
    Darray,
    F90Real,
    F90Complex,
    F90Integer,
    Resized,
}

/// An entry of the array of integers. Each ABI has its own numbers for the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Integer {
    Value(i64),
    Order(Order),
    Distribution(Distribution),
    DefaultBlock,
    Undefined,
}

#[derive(Debug)]
pub struct Contents<'a> {
    pub combiner: Combiner,
    pub integers: Vec<Integer>,
    pub addresses: Vec<i64>,
    pub large_counts: Vec<i64>,
    pub datatypes: &'a [Datatype],
    large: bool,
}

impl Contents<'_> {
    /// Checks the room in the program's arrays: integers, addresses, large counts and datatypes.
    pub fn check_room(&self, room: [i64; 4]) -> Result<()> {
        ensure!(self.combiner != Combiner::Named, Type, "the datatype is a named one, which has no contents");
        let needs =
            [self.integers.len(), self.addresses.len(), self.large_counts.len(), self.datatypes.len()];
        let names = ["integers", "addresses", "large_counts", "datatypes"];
        for ((room, need), name) in room.into_iter().zip(needs).zip(names) {
            ensure!(room >= need as i64, Arg, "max_{name} is {room}, but the datatype has {need}");
        }
        Ok(())
    }

    fn integers(&mut self, values: impl IntoIterator<Item = i64>) -> &mut Self {
        self.constants(values.into_iter().map(Integer::Value))
    }

    fn constants(&mut self, values: impl IntoIterator<Item = Integer>) -> &mut Self {
        self.integers.extend(values);
        self
    }

    /// Arguments that are `int` in an ordinary constructor and `MPI_Count` in a large one.
    fn counts(&mut self, values: &[i64]) -> &mut Self {
        if !self.large {
            return self.integers(values.iter().copied());
        }
        self.large_counts.extend(values);
        self
    }

    /// Arguments that are `MPI_Aint` in an ordinary constructor and `MPI_Count` in a large one.
    fn addresses(&mut self, values: &[i64]) -> &mut Self {
        if self.large { &mut self.large_counts } else { &mut self.addresses }.extend(values);
        self
    }
}

fn column<T>(rows: &[T], field: fn(&T) -> i64) -> Vec<i64> {
    rows.iter().map(field).collect()
}

fn or(absent: Integer, value: Option<impl Into<i64>>) -> Integer {
    value.map_or(absent, |value| Integer::Value(value.into()))
}

impl Datatype {
    /// The contents, for a caller that has an array for large counts or has not.
    pub fn contents_for(&self, large: bool) -> Result<Contents<'_>> {
        ensure!(
            large || !self.description().large,
            Type,
            "the datatype has large counts, so it needs the _c form"
        );
        Ok(self.contents())
    }

    pub fn contents(&self) -> Contents<'_> {
        let recipe = self.recipe();
        let mut contents = Contents {
            combiner: Combiner::Named,
            integers: Vec::new(),
            addresses: Vec::new(),
            large_counts: Vec::new(),
            datatypes: recipe.ingredients(),
            large: self.description().large,
        };
        let out = &mut contents;
        let count = |list: &[i64]| list.len() as i64;
        let (combiner, _) = match recipe {
            Recipe::Named(_) => (Combiner::Named, out),
            Recipe::Dup(_) => (Combiner::Dup, out),
            Recipe::Contiguous { count, .. } => (Combiner::Contiguous, out.counts(&[*count])),
            Recipe::Vector { count, length, stride, .. } => {
                (Combiner::Vector, out.counts(&[*count, *length, *stride]))
            }
            Recipe::Hvector { count, length, stride, .. } => {
                (Combiner::Hvector, out.counts(&[*count, *length]).addresses(&[*stride]))
            }
            Recipe::Indexed { lengths, displacements, .. } => {
                (Combiner::Indexed, out.counts(&[count(lengths)]).counts(lengths).counts(displacements))
            }
            Recipe::Hindexed { lengths, displacements, .. }
            | Recipe::Struct { lengths, displacements, .. } => (
                if matches!(recipe, Recipe::Struct { .. }) { Combiner::Struct } else { Combiner::Hindexed },
                out.counts(&[count(lengths)]).counts(lengths).addresses(displacements),
            ),
            Recipe::IndexedBlock { length, displacements, .. } => {
                (Combiner::IndexedBlock, out.counts(&[count(displacements), *length]).counts(displacements))
            }
            Recipe::HindexedBlock { length, displacements, .. } => (
                Combiner::HindexedBlock,
                out.counts(&[count(displacements), *length]).addresses(displacements),
            ),
            Recipe::Subarray(array, _) => {
                let rows = &array.dimensions;
                out.integers([rows.len() as i64]).counts(&column(rows, |row| row.size));
                out.counts(&column(rows, |row| row.subsize)).counts(&column(rows, |row| row.start));
                (Combiner::Subarray, out.constants([Integer::Order(array.order)]))
            }
            Recipe::Darray(array, _) => {
                let rows = &array.dimensions;
                out.integers([array.processes, array.rank, rows.len() as i64])
                    .counts(&column(rows, |row| row.size));
                out.constants(rows.iter().map(|row| Integer::Distribution(row.distribution)));
                out.constants(rows.iter().map(|row| or(Integer::DefaultBlock, row.block)));
                out.integers(column(rows, |row| row.processes));
                (Combiner::Darray, out.constants([Integer::Order(array.order)]))
            }
            Recipe::Kind(Kind::Integer { range }) => {
                (Combiner::F90Integer, out.integers([i64::from(*range)]))
            }
            Recipe::Kind(kind @ (Kind::Real { precision, range } | Kind::Complex { precision, range })) => (
                if matches!(kind, Kind::Real { .. }) { Combiner::F90Real } else { Combiner::F90Complex },
                out.constants([*precision, *range].map(|value| or(Integer::Undefined, value))),
            ),
            Recipe::Resized { lower, extent, .. } => (Combiner::Resized, out.addresses(&[*lower, *extent])),
        };
        contents.combiner = combiner;
        contents
    }
}
