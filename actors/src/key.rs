//! What messages and receives are matched by.

use crate::ContextId;

/// A message's envelope, or a receive's pattern, which may leave the source and the tag open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub(crate) context: u64,
    /// The source above the tag. Neither reaches 2^31, so all ones can stand for any.
    pub(crate) origin: u64,
}

/// Set in the context of a collective's messages, so that no receive of the program's can take them.
const COLLECTIVE: u64 = 1 << 63;
/// Set in the context of a window's packets, which are never matched.
const PACKET: u64 = 1 << 62;
const ANY: u32 = u32::MAX;

/// The origin bits that each kind of pattern leaves open.
const OPEN: [u64; Key::KINDS] = [0, ANY as u64, (ANY as u64) << 32, u64::MAX];

impl Key {
    /// Exact, any tag, any source, and both.
    pub(crate) const KINDS: usize = 4;

    /// `None` accepts any.
    #[inline(always)]
    pub fn new(context: ContextId, source: Option<u32>, tag: Option<u32>) -> Self {
        Self {
            context: context.0,
            origin: u64::from(source.unwrap_or(ANY)) << 32 | u64::from(tag.unwrap_or(ANY)),
        }
    }

    #[inline(always)]
    pub(crate) fn collective(context: ContextId, source: u32, sequence: u32) -> Self {
        Self::new(ContextId(context.0 | COLLECTIVE), Some(source), Some(sequence))
    }

    /// `word` means what the window actor says.
    #[inline(always)]
    pub(crate) fn packet(window: ContextId, word: u64) -> Self {
        Self { context: window.0 | PACKET, origin: word }
    }

    #[inline(always)]
    pub(crate) fn is_packet(self) -> bool {
        self.context & PACKET != 0
    }

    #[inline(always)]
    pub fn context(self) -> ContextId {
        ContextId(self.context & !(COLLECTIVE | PACKET))
    }

    pub fn is_collective(self) -> bool {
        self.context & COLLECTIVE != 0
    }

    #[inline(always)]
    pub fn source(self) -> Option<u32> {
        Some((self.origin >> 32) as u32).filter(|&source| source != ANY)
    }

    #[inline(always)]
    pub fn tag(self) -> Option<u32> {
        Some(self.origin as u32).filter(|&tag| tag != ANY)
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> usize {
        (self.origin >> 31 & 1 | self.origin >> 62 & 2) as usize
    }

    /// The pattern of that kind which accepts this envelope.
    #[inline(always)]
    pub(crate) fn opened(self, kind: usize) -> Self {
        Self { context: self.context, origin: self.origin | OPEN[kind] }
    }

    #[inline(always)]
    pub fn accepts(self, envelope: Key) -> bool {
        self == envelope || self == envelope.opened(self.kind())
    }
}

/// What a message says of itself before its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub key: Key,
    /// Carried along unread: a collective's signature, or what a typed API says of the elements.
    pub label: u32,
    pub bytes: usize,
}
