//! Ranks and tags as the program names them, and what a finished operation reports.

use tutti_actors::{Ending, Envelope, Outcome, Signature};

use crate::{Class, Error};

/// The largest tag: every non-negative `int` is one.
pub const TAG_UB: i32 = i32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Any,
    /// `MPI_PROC_NULL`.
    Null,
    Rank(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dest {
    /// `MPI_PROC_NULL`.
    Null,
    Rank(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Any,
    Is(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub source: Source,
    pub tag: Tag,
    /// Packed bytes that were received, or that a probed message has.
    pub bytes: usize,
    pub cancelled: bool,
    /// What the sender said of its elements; zero if nothing.
    pub label: u32,
}

impl Status {
    /// The standard's empty status.
    pub const EMPTY: Self = Self { source: Source::Any, tag: Tag::Any, bytes: 0, cancelled: false, label: 0 };
    /// Of a receive from `MPI_PROC_NULL`.
    pub const FROM_NOBODY: Self = Self { source: Source::Null, ..Self::EMPTY };

    #[inline(always)]
    pub(crate) fn of_message(Envelope { key, label, bytes }: Envelope) -> Self {
        Self {
            source: key.source().map_or(Source::Any, |rank| Source::Rank(rank as i32)),
            tag: key.tag().map_or(Tag::Any, |tag| Tag::Is(tag as i32)),
            bytes,
            cancelled: false,
            label,
        }
    }

    #[inline(always)]
    pub(crate) fn of(outcome: &Outcome) -> Self {
        if outcome.envelope.key.is_collective() {
            return Self::EMPTY;
        }
        Self {
            bytes: outcome.bytes,
            cancelled: outcome.ending == Ending::Cancelled,
            ..Self::of_message(outcome.envelope)
        }
    }
}

#[inline(always)]
pub(crate) fn failure(outcome: &Outcome) -> Option<Error> {
    outcome.is_failure().then(|| explain(*outcome))
}

#[cold]
fn explain(
    Outcome { envelope: Envelope { key, label, bytes: sent }, bytes: room, ending }: Outcome,
) -> Error {
    let (source, tag) = (key.source().unwrap_or_default(), key.tag().unwrap_or_default());
    let call = Signature::from_label;
    if let Ending::Mismatched { label: ours } = ending {
        let (ours, theirs) = (call(ours), call(label));
        let words = format_args!(
            "ranks disagree on a collective: this rank called {ours}, but rank {source} called {theirs}"
        );
        return Error::new(Class::NotSame, words);
    }
    if ending == Ending::Short {
        let words = format_args!(
            "ranks disagree on the count of {}: another gave fewer bytes than this one",
            call(label)
        );
        return Error::new(Class::Truncate, words);
    }
    let which = if key.is_collective() { format!("in {}", call(label)) } else { format!("with tag {tag}") };
    Error::new(
        Class::Truncate,
        format_args!("rank {source} sent {sent} bytes {which}, but the buffer has room for {room}"),
    )
}
