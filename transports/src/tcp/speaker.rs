//! The peer that spoke last is likely to speak next, so its socket is read without first asking which are ready.
//!
//! While it alone speaks, its socket is also left out of the watched set, which spares the kernel from announcing
//! each packet. It is put back before anything relies on that set: sleeping, waiting for room, or closing.

use super::{Peer, Tcp};
use crate::PeerId;

const POLLS_PER_SURVEY: u64 = 4;
/// Reads in a row from one peer that make a monologue. Starting and ending one costs two system calls.
const MONOLOGUE_READS: u32 = 32;
const POLLS_PER_SURVEY_IN_MONOLOGUE: u64 = 16;

#[derive(Default)]
pub(super) struct Speaker {
    peer: Option<PeerId>,
    reads: u32,
    looks: u64,
    is_unwatched: bool,
}

impl Tcp {
    /// Reads what has arrived, and says whether anything moved.
    #[inline]
    pub(super) fn listen(&mut self) -> bool {
        let Some(peer) = self.speaker.peer else { return self.survey() };
        let period = if self.speaker.is_unwatched { POLLS_PER_SURVEY_IN_MONOLOGUE } else { POLLS_PER_SURVEY };
        // Counting looks, not polls, so that a speaker that never pauses cannot keep the others unheard.
        self.speaker.looks += 1;
        self.speaker.looks.is_multiple_of(period) && self.survey() || self.hear(peer)
    }

    #[inline]
    pub(super) fn note_speaker(&mut self, peer: PeerId) {
        if self.speaker.peer != Some(peer) {
            self.forget_speaker();
            self.speaker.peer = Some(peer);
        }
        self.speaker.reads = self.speaker.reads.saturating_add(1);
        if let (MONOLOGUE_READS, Peer::Open(connection)) = (self.speaker.reads, &self.peers[peer.0 as usize])
            && !connection.is_blocked
        {
            self.exchange.ignore(&connection.socket);
            self.speaker.is_unwatched = true;
        }
    }

    pub(super) fn forget_speaker(&mut self) {
        if let Speaker { peer: Some(peer), is_unwatched: true, .. } = std::mem::take(&mut self.speaker)
            && let Peer::Open(connection) = &self.peers[peer.0 as usize]
        {
            self.exchange.watch_again(peer, &connection.socket);
        }
    }
}
