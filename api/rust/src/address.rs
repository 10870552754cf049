//! Whom a message is for or from, its tag, and what a receive reports.

use tutti_core::{Dest, Error, Result, Span, Tag};

use crate::description::Description;

/// Any source, or any tag.
#[derive(Clone, Copy, Debug)]
pub struct Any;

/// A rank, or an `Option` of one. A send to `None` does nothing, which suits the edges of a grid.
pub trait Destination: Copy {
    #[doc(hidden)]
    fn dest(self) -> Dest;
}

/// A rank, [`Any`], or an `Option` of a rank. A receive from `None` ends at once, with no elements.
pub trait Source: Copy {
    #[doc(hidden)]
    fn source(self) -> tutti_core::Source;
}

/// A tag, which is a non-negative `i32`, or [`Any`].
pub trait TagFilter: Copy {
    #[doc(hidden)]
    fn tag(self) -> Tag;
}

/// A number as the untyped layer takes it. One that is out of range stays so, and `0 - 1` shows as -1.
#[inline(always)]
pub(crate) fn narrow(number: usize) -> i32 {
    (number as isize).clamp(i32::MIN as isize, i32::MAX as isize) as i32
}

pub(crate) fn narrow_all(numbers: &[usize]) -> Vec<i32> {
    numbers.iter().copied().map(narrow).collect()
}

macro_rules! conversions {
    ($($role:ident::$method:ident -> $result:ty { $($from:ty => $convert:expr,)* })*) => {$($(
        impl $role for $from {
            #[inline(always)]
            fn $method(self) -> $result {
                $convert(self)
            }
        }
    )*)*};
}

conversions! {
    Destination::dest -> Dest {
        usize => |rank| Dest::Rank(narrow(rank)),
        Option<usize> => |rank: Self| rank.map_or(Dest::Null, usize::dest),
    }
    Source::source -> tutti_core::Source {
        usize => |rank| tutti_core::Source::Rank(narrow(rank)),
        Option<usize> => |rank: Self| rank.map_or(tutti_core::Source::Null, usize::source),
        Any => |_| tutti_core::Source::Any,
    }
    TagFilter::tag -> Tag {
        i32 => Tag::Is,
        Any => |_| Tag::Any,
    }
}

/// What a receive got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// The sender's rank, or `usize::MAX` after a receive from `None`.
    pub source: usize,
    /// The message's tag, or -1 after a receive from `None`.
    pub tag: i32,
    /// How many elements arrived.
    pub count: usize,
}

impl Status {
    pub(crate) const NONE: Self = Self { source: usize::MAX, tag: -1, count: 0 };

    #[inline(always)]
    pub(crate) fn of(status: &tutti_core::Status, item: &Description) -> Self {
        match (status.source, status.tag) {
            (tutti_core::Source::Rank(rank), Tag::Is(tag)) => {
                Self { source: rank as usize, tag, count: item.count_in(status.bytes) }
            }
            _ => Self::NONE,
        }
    }
}

/// How every transfer into typed memory ends. `span` is valid again afterwards, even if this fails. A wrong type
/// is reported first, since it explains a truncation or an invalid value.
#[inline(always)]
pub(crate) fn settle(
    status: &tutti_core::Status,
    failure: Option<Error>,
    span: &Span,
    item: &Description,
) -> Result<Status> {
    let validity = item.validate(span);
    item.check_message(status)?;
    failure.map_or(validity, Err).map(|()| Status::of(status, item))
}
