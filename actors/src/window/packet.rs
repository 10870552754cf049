//! What window actors say to each other. A packet is a bounded message that is never matched: its context names
//! the window, and the rest of its envelope is a [`Packet`].

use bytemuck::{Pod, Zeroable};
use tutti_layout::{Layout, Shape};
use tutti_reduce::{Element, Kernel, Operation};

use super::access::{Reach, Update};
use crate::ContextId;
use crate::key::{Envelope, Key};

/// Where an access's bytes are.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    /// As many as the operand has, from this address.
    Run(usize),
    /// The payload starts with so many [`Stripe`]s.
    Stripes(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Packet {
    /// The payload ends with the operand and then, for [`Update::ReplaceIf`], as many bytes to compare with.
    /// A fetch is always answered.
    Access {
        place: Place,
        update: Update,
        fetch: bool,
        answer: bool,
    },
    /// Answered once it is granted.
    Lock {
        exclusive: bool,
    },
    Unlock,
    /// Answers come in the order of their questions, with what was fetched. Everything before is done.
    Answer,
    /// The access at this address was outside the window, and did nothing.
    Refused(usize),
    /// Only wakes its receiver.
    Wake,
    /// Asks for a key to as many bytes as the payload says.
    Expose {
        address: usize,
        writable: bool,
    },
    /// The payload is the key, or empty.
    Exposed,
    /// The key is no longer needed.
    Conceal,
}

const ACCESS: u8 = 0;
const LOCK: u8 = 1;
const UNLOCK: u8 = 2;
const ANSWER: u8 = 3;
const REFUSED: u8 = 4;
const WAKE: u8 = 5;
const EXPOSE: u8 = 6;
const EXPOSED: u8 = 7;
const CONCEAL: u8 = 8;

const NO_UPDATE: u8 = 0;
const REPLACE: u8 = 1;
const REPLACE_IF: u8 = 2;
const FIRST_OPERATION: u8 = 3;

const STRIPED: u8 = 1;
const FETCH: u8 = 2;
const ANSWERED: u8 = 4;

impl Packet {
    #[inline]
    pub fn envelope(self, window: ContextId, bytes: usize) -> Envelope {
        let (word, label) = match self {
            Self::Access { place, update, fetch, answer } => {
                let (word, striped) = match place {
                    Place::Run(address) => (address, 0),
                    Place::Stripes(count) => (count, STRIPED),
                };
                let (update, element) = match update {
                    Update::None => (NO_UPDATE, 0),
                    Update::Replace => (REPLACE, 0),
                    Update::ReplaceIf(_) => (REPLACE_IF, 0),
                    Update::Combine(kernel) => {
                        (FIRST_OPERATION + kernel.operation() as u8, kernel.element() as u8)
                    }
                };
                (
                    word,
                    [
                        ACCESS,
                        update,
                        element,
                        striped + FETCH * u8::from(fetch) + ANSWERED * u8::from(answer),
                    ],
                )
            }
            Self::Lock { exclusive } => (exclusive.into(), [LOCK, 0, 0, 0]),
            Self::Unlock => (0, [UNLOCK, 0, 0, 0]),
            Self::Answer => (0, [ANSWER, 0, 0, 0]),
            Self::Refused(address) => (address, [REFUSED, 0, 0, 0]),
            Self::Wake => (0, [WAKE, 0, 0, 0]),
            Self::Expose { address, writable } => (address, [EXPOSE, 0, 0, writable.into()]),
            Self::Exposed => (0, [EXPOSED, 0, 0, 0]),
            Self::Conceal => (0, [CONCEAL, 0, 0, 0]),
        };
        Envelope { key: Key::packet(window, word as u64), label: u32::from_le_bytes(label), bytes }
    }

    #[inline]
    pub fn of(Envelope { key, label, .. }: Envelope) -> Option<Self> {
        let (word, [kind, update, element, flags]) = (key.origin as usize, label.to_le_bytes());
        Some(match kind {
            ACCESS => Self::Access {
                place: if flags & STRIPED == 0 { Place::Run(word) } else { Place::Stripes(word) },
                update: match update {
                    NO_UPDATE => Update::None,
                    REPLACE => Update::Replace,
                    REPLACE_IF => Update::ReplaceIf([0; 16]),
                    _ => Update::Combine(Kernel::new(
                        *Operation::ALL.get(usize::from(update - FIRST_OPERATION))?,
                        *Element::ALL.get(usize::from(element))?,
                    )?),
                },
                fetch: flags & FETCH != 0,
                answer: flags & ANSWERED != 0,
            },
            LOCK => Self::Lock { exclusive: word != 0 },
            UNLOCK => Self::Unlock,
            ANSWER => Self::Answer,
            REFUSED => Self::Refused(word),
            WAKE => Self::Wake,
            EXPOSE => Self::Expose { address: word, writable: flags != 0 },
            EXPOSED => Self::Exposed,
            CONCEAL => Self::Conceal,
            _ => return None,
        })
    }
}

/// `count` runs of `bytes` each, `stride` apart.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Stripe {
    pub address: usize,
    stride: isize,
    pub bytes: u32,
    pub count: u32,
}

impl Stripe {
    /// Appends the stripes of `bytes` of the reach from `at` on, and says how many they are.
    pub fn describe(reach: &Reach, at: usize, bytes: usize, out: &mut Vec<u8>) -> usize {
        let (mut open, start): (Option<Self>, _) = (None, out.len());
        let mut visit = |offset: isize, bytes: usize| {
            let run = Self {
                address: reach.address.wrapping_add_signed(offset),
                stride: 0,
                bytes: bytes as u32,
                count: 1,
            };
            if !open.as_mut().is_some_and(|open| open.absorb(run)) {
                open.replace(run).inspect(|closed| out.extend_from_slice(bytemuck::bytes_of(closed)));
            }
        };
        match &reach.layout {
            Some(layout) => layout.for_each_run(at, bytes, visit),
            None => visit(at as isize, bytes),
        }
        open.inspect(|last| out.extend_from_slice(bytemuck::bytes_of(last)));
        (out.len() - start) / size_of::<Self>()
    }

    fn absorb(&mut self, run: Self) -> bool {
        if self.count == 1 {
            self.stride = run.address.wrapping_sub(self.address) as isize;
        }
        let follows = run.bytes == self.bytes && run.address == self.run(self.count);
        self.count += u32::from(follows);
        follows
    }

    pub fn run(&self, index: u32) -> usize {
        self.address.wrapping_add_signed(self.stride.wrapping_mul(index as isize))
    }

    pub fn read(encoded: &[u8]) -> impl Iterator<Item = Self> + Clone {
        encoded.chunks_exact(size_of::<Self>()).map(bytemuck::pod_read_unaligned)
    }

    /// The inverse of [`Stripe::describe`].
    pub fn reach(mut stripes: impl Iterator<Item = Self> + Clone) -> Reach {
        let shape = |stripe: Self| {
            Shape::bytes(stripe.bytes as usize)
                .repeated(stripe.count as usize, stripe.stride)
                .shifted(stripe.address as isize)
        };
        let all = stripes.clone();
        if let (Some(Self { address, bytes, count: 1, .. }), None) = (stripes.next(), stripes.next()) {
            return Reach { address, bytes: bytes as usize, layout: None };
        }
        let layout = Layout::new(Shape::concat(all.map(shape)), 0);
        Reach { address: 0, bytes: layout.size(), layout: Some(layout.into()) }
    }
}
