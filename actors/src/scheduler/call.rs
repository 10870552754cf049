//! One collective call: as the layer above gives it, and as a scheduler keeps it.

use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;
use tutti_schedule::{Kind, Schedule, Step};

use crate::{Channel, Reducer, Span};

pub struct Collective<'a> {
    pub channel: &'a Arc<Channel>,
    pub plan: Plan<'a>,
    pub buffers: &'a [Span],
    pub reducer: Option<&'a Reducer>,
    pub signature: Signature,
    /// `None` takes the channel's next for a blocking call.
    pub sequence: Option<u32>,
}

#[derive(Clone, Copy)]
pub enum Plan<'a> {
    Ready(&'a Arc<Schedule>),
    /// Built unless a recent call on the channel had the same signature and key. `build` must not call MPI.
    Keyed {
        key: [u64; 3],
        build: &'a dyn Fn() -> Schedule,
    },
}

/// What every rank of a collective must agree on. It travels with each message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    pub kind: u8,
    /// Only the low 24 bits travel.
    pub root: u32,
}

impl Signature {
    #[inline(always)]
    pub fn to_label(self) -> u32 {
        self.root << 8 | u32::from(self.kind)
    }

    pub fn kind(self) -> Option<Kind> {
        Kind::ALL.get(usize::from(self.kind)).copied()
    }

    pub fn from_label(label: u32) -> Self {
        Self { kind: label as u8, root: label >> 8 }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            Some(kind) if kind.has_root() => write!(f, "{} with root {}", kind.name(), self.root),
            Some(kind) => f.write_str(kind.name()),
            None => f.write_str("an unknown collective"),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub channel: &'a Channel,
    pub steps: &'a [Step],
    pub buffers: &'a [Span],
    pub scratch: &'a Span,
    pub reducer: Option<&'a Reducer>,
    pub label: u32,
    pub sequence: u32,
}

pub(crate) struct OwnedCall {
    channel: Arc<Channel>,
    schedule: Arc<Schedule>,
    buffers: SmallVec<[Span; 2]>,
    scratch: Span,
    reducer: Option<Reducer>,
    label: u32,
    sequence: u32,
}

impl OwnedCall {
    #[inline]
    pub fn new(call: &Call<'_>, channel: &Arc<Channel>, schedule: &Arc<Schedule>) -> Self {
        Self {
            channel: channel.clone(),
            schedule: schedule.clone(),
            buffers: call.buffers.iter().cloned().collect(),
            scratch: call.scratch.clone(),
            reducer: call.reducer.cloned(),
            label: call.label,
            sequence: call.sequence,
        }
    }

    #[inline]
    pub fn borrow(&self) -> Call<'_> {
        Call {
            channel: &self.channel,
            steps: &self.schedule.steps,
            buffers: &self.buffers,
            scratch: &self.scratch,
            reducer: self.reducer.as_ref(),
            label: self.label,
            sequence: self.sequence,
        }
    }
}
