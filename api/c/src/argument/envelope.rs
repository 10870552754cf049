//! Ranks and tags, with their wildcards. Those are negative in both ABIs, so the usual case takes one test.

use tutti_core::{Dest, Result, Source, Tag};

use super::FromC;
use crate::constants::{MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_PROC_NULL};

#[inline(always)]
pub(super) fn source_from_c(raw: i32) -> Source {
    match raw {
        ..0 if raw == MPI_ANY_SOURCE => Source::Any,
        ..0 if raw == MPI_PROC_NULL => Source::Null,
        _ => Source::Rank(raw),
    }
}

#[inline(always)]
pub(super) fn source_in_c(source: Source) -> i32 {
    match source {
        Source::Rank(rank) => rank,
        Source::Any => MPI_ANY_SOURCE.get(),
        Source::Null => MPI_PROC_NULL.get(),
    }
}

#[inline(always)]
pub(super) fn tag_from_c(raw: i32) -> Tag {
    if raw < 0 && raw == MPI_ANY_TAG { Tag::Any } else { Tag::Is(raw) }
}

#[inline(always)]
pub(super) fn tag_in_c(tag: Tag) -> i32 {
    if let Tag::Is(tag) = tag { tag } else { MPI_ANY_TAG.get() }
}

impl FromC<i32> for Source {
    #[inline(always)]
    unsafe fn from_c(raw: i32, _: &'static str) -> Result<Self> {
        Ok(source_from_c(raw))
    }
}

impl FromC<i32> for Dest {
    #[inline(always)]
    unsafe fn from_c(raw: i32, _: &'static str) -> Result<Self> {
        Ok(if raw < 0 && raw == MPI_PROC_NULL { Self::Null } else { Self::Rank(raw) })
    }
}

impl FromC<i32> for Tag {
    #[inline(always)]
    unsafe fn from_c(raw: i32, _: &'static str) -> Result<Self> {
        Ok(tag_from_c(raw))
    }
}
