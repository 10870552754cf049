//! What connections say to each other, and how it fits in a transport's head.

use bytemuck::{Pod, Zeroable};
use tutti_transports::{Head, RemoteKey};

use crate::key::{Envelope, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    /// A message sent without asking. What the payload lacks follows at once as [`Frame::More`].
    Message(Envelope),
    More,
    /// A message that stays with its sender until it is matched. The payload is its [`Terms`].
    Offer {
        key: Key,
        label: u32,
    },
    /// Asks for the first `bytes` of an offer as [`Frame::Data`].
    Accept {
        offer: u32,
        transfer: u32,
        bytes: usize,
    },
    Data {
        transfer: u32,
    },
    /// The receiver has read what it wants of an offer by itself.
    Taken {
        offer: u32,
    },
    /// Answered only if the offer is still unmatched; otherwise the transfer goes ahead.
    Withdraw {
        offer: u32,
    },
    Withdrawn {
        offer: u32,
    },
    /// Gives back part of the sender's share of the budget.
    Credit {
        bytes: usize,
    },
    /// The receiver is stuck, and lets the sender go past its share.
    Raise,
    /// The sender is finalizing, and waits for offers that the program has freed.
    Leaving,
}

const MESSAGE: u8 = 1;
const MORE: u8 = 2;
const OFFER: u8 = 3;
const ACCEPT: u8 = 4;
const DATA: u8 = 5;
const TAKEN: u8 = 6;
const WITHDRAW: u8 = 7;
const WITHDRAWN: u8 = 8;
const CREDIT: u8 = 9;
const RAISE: u8 = 10;
const LEAVING: u8 = 11;

impl Frame {
    /// The last word holds the kind in its low byte, then 24 bits of length, then the label.
    #[inline(always)]
    pub fn encode(self) -> Head {
        let labelled = |kind: u8, label: u32| u64::from(kind) | u64::from(label) << 32;
        match self {
            Self::Message(Envelope { key, label, bytes }) => {
                [key.context, key.origin, labelled(MESSAGE, label) | (bytes as u64) << 8]
            }
            Self::More => [0, 0, MORE.into()],
            Self::Offer { key, label } => [key.context, key.origin, labelled(OFFER, label)],
            Self::Accept { offer, transfer, bytes } => {
                [bytes as u64, transfer.into(), labelled(ACCEPT, offer)]
            }
            Self::Data { transfer } => [0, 0, labelled(DATA, transfer)],
            Self::Taken { offer } => [0, 0, labelled(TAKEN, offer)],
            Self::Withdraw { offer } => [0, 0, labelled(WITHDRAW, offer)],
            Self::Withdrawn { offer } => [0, 0, labelled(WITHDRAWN, offer)],
            Self::Credit { bytes } => [bytes as u64, 0, CREDIT.into()],
            Self::Raise => [0, 0, RAISE.into()],
            Self::Leaving => [0, 0, LEAVING.into()],
        }
    }

    pub fn decode(head: Head) -> Option<Self> {
        let [first, second, last] = head;
        let label = (last >> 32) as u32;
        Some(match last as u8 {
            MESSAGE => Self::Message(envelope(&head)),
            MORE => Self::More,
            OFFER => Self::Offer { key: envelope(&head).key, label },
            ACCEPT => Self::Accept { offer: label, transfer: second as u32, bytes: first as usize },
            DATA => Self::Data { transfer: label },
            TAKEN => Self::Taken { offer: label },
            WITHDRAW => Self::Withdraw { offer: label },
            WITHDRAWN => Self::Withdrawn { offer: label },
            CREDIT => Self::Credit { bytes: first as usize },
            RAISE => Self::Raise,
            LEAVING => Self::Leaving,
            _ => return None,
        })
    }

    /// The envelope of a message whose bytes are all in this one frame.
    #[inline(always)]
    pub fn whole_message(head: &Head, payload: &[u8]) -> Option<Envelope> {
        (u64::from(head[2] as u32) == u64::from(MESSAGE) | (payload.len() as u64) << 8)
            .then(|| Envelope { bytes: payload.len(), ..envelope(head) })
    }
}

#[inline(always)]
fn envelope(&[context, origin, last]: &Head) -> Envelope {
    Envelope { key: Key { context, origin }, label: (last >> 32) as u32, bytes: (last as u32 >> 8) as usize }
}

/// The payload of [`Frame::Offer`].
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Terms {
    pub bytes: u64,
    pub offer: u32,
    readable: u16,
    over_budget: u16,
    remote: [u64; 2],
}

impl Terms {
    pub fn new(bytes: usize, offer: u32, remote: Option<RemoteKey>, over_budget: bool) -> Self {
        Self {
            bytes: bytes as u64,
            offer,
            readable: remote.is_some().into(),
            over_budget: over_budget.into(),
            remote: remote.map_or([0; 2], |key| key.0),
        }
    }

    pub fn remote(&self) -> Option<RemoteKey> {
        (self.readable != 0).then_some(RemoteKey(self.remote))
    }

    /// Whether the message would have been sent without asking, had the sender had the credit.
    pub fn is_over_budget(&self) -> bool {
        self.over_budget != 0
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20_000))]

        #[test]
        fn any_head_is_refused_or_read_the_same_by_both_parsers(
            words: [u64; 2], kind in 0..32_u64, bytes in 0..4_u64, noise: u64, noisy: bool, payload_bytes in 0..4_usize,
        ) {
            let head = [words[0], words[1], kind | bytes << 8 | noise << if noisy { 8 } else { 32 }];
            let frame = Frame::decode(head);
            prop_assert_eq!(frame.and_then(|frame| Frame::decode(frame.encode())), frame);
            let whole = match frame {
                Some(Frame::Message(envelope)) if envelope.bytes == payload_bytes => Some(envelope),
                _ => None,
            };
            prop_assert_eq!(Frame::whole_message(&head, &[0; 4][..payload_bytes]), whole);
        }
    }
}
