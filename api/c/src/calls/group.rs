//! Groups.

use tutti_core::group::RankRange;
use tutti_core::{Group, Likeness};

use crate::prelude::*;

pub(crate) fn likeness_constant(likeness: Likeness) -> Constant {
    match likeness {
        Likeness::Identical => MPI_IDENT,
        Likeness::Congruent => MPI_CONGRUENT,
        Likeness::Similar => MPI_SIMILAR,
        Likeness::Unequal => MPI_UNEQUAL,
    }
}

pub(crate) fn rank_or(rank: Option<u32>, absent: Constant) -> i32 {
    rank.map_or(absent.get(), |rank| rank as i32)
}

/// An array whose length is the argument `name`, for which the standard has no better class than `MPI_ERR_ARG`.
pub(crate) fn counted<'a, T>(array: &Array<T>, name: &str, length: i32) -> Result<&'a [T]> {
    ensure!(length >= 0, Arg, "{name} is {length}, and must not be negative");
    array.get(length)
}

fn rank_ranges(ranges: Array<[i32; 3]>, n: i32) -> Result<Vec<RankRange>> {
    Ok(counted(&ranges, "n", n)?
        .iter()
        .map(|&[first, last, stride]| RankRange { first, last, stride })
        .collect())
}

pub fn group_size(group: &Group, size: Out<i32>) -> Result<()> {
    size.give(group.size() as i32)
}

pub fn group_rank(group: &Group, rank: Out<i32>) -> Result<()> {
    rank.give(rank_or(group.rank(), MPI_UNDEFINED))
}

pub fn group_translate_ranks(
    from: &Group,
    n: i32,
    ranks: Array<i32>,
    to: &Group,
    out: Array<i32>,
) -> Result<()> {
    let translator = from.translator(to);
    let translate = |&rank: &i32| {
        if rank == MPI_PROC_NULL { Ok(rank) } else { Ok(rank_or(translator(rank)?, MPI_UNDEFINED)) }
    };
    out.set(counted(&ranks, "n", n)?.iter().map(translate).collect::<Result<Vec<_>>>()?)
}

pub fn group_compare(group1: &Group, group2: &Group, result: Out<i32>) -> Result<()> {
    result.give(likeness_constant(group1.compare(group2)))
}

pub fn group_union(group1: &Group, group2: &Group, newgroup: HandleOut<Group>) -> Result<()> {
    newgroup.set(group1.union(group2))
}

pub fn group_intersection(group1: &Group, group2: &Group, newgroup: HandleOut<Group>) -> Result<()> {
    newgroup.set(group1.intersection(group2))
}

pub fn group_difference(group1: &Group, group2: &Group, newgroup: HandleOut<Group>) -> Result<()> {
    newgroup.set(group1.difference(group2))
}

pub fn group_incl(group: &Group, n: i32, ranks: Array<i32>, newgroup: HandleOut<Group>) -> Result<()> {
    newgroup.set(group.include(counted(&ranks, "n", n)?)?)
}

pub fn group_excl(group: &Group, n: i32, ranks: Array<i32>, newgroup: HandleOut<Group>) -> Result<()> {
    newgroup.set(group.exclude(counted(&ranks, "n", n)?)?)
}

pub fn group_range_incl(
    group: &Group,
    n: i32,
    ranges: Array<[i32; 3]>,
    newgroup: HandleOut<Group>,
) -> Result<()> {
    newgroup.set(group.include_ranges(&rank_ranges(ranges, n)?)?)
}

pub fn group_range_excl(
    group: &Group,
    n: i32,
    ranges: Array<[i32; 3]>,
    newgroup: HandleOut<Group>,
) -> Result<()> {
    newgroup.set(group.exclude_ranges(&rank_ranges(ranges, n)?)?)
}

pub fn group_free(group: HandleOut<Group>) -> Result<()> {
    group.free().map(drop)
}
