//! How two processes settle on RDMA or on TCP, before either sends a frame.
//!
//! They speak in asides on their TCP connection, which has proven the job's secret. Each says `HAIL` with its terms,
//! `READY` once its pair is connected, and `PROVEN` once a probe has crossed the fabric. Until it has said that,
//! either may decline, and both then use TCP. So two active ports that cannot reach each other end no job.

use bytes::Bytes;

use super::Rdma;
use super::link::{DEPTH, Link, Terms};
use crate::PeerId;
use crate::tcp::{DECLINE, Loss};

const HAIL: u64 = 1;
const READY: u64 = 2;
const PROVEN: u64 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Route {
    #[default]
    Unknown,
    Meeting {
        is_connected: bool,
        we_have_proof: bool,
        they_have_proof: bool,
    },
    Rdma,
    Tcp,
    /// Only TCP would do, and is forbidden. The job is about to end.
    None,
}

impl Rdma {
    /// Comes once the TCP connection is open.
    pub(super) fn hail(&mut self, peer: PeerId) {
        self.tcp_users += 1;
        self.peer(peer).route =
            Route::Meeting { is_connected: false, we_have_proof: false, they_have_proof: false };
        let pool = &self.supplies.pool;
        match pool.device.create_pair(DEPTH) {
            Ok(pair) => {
                let link = Link::new(pair, pool.geometry, pool.device.facts.largest_message_bytes);
                self.tcp.say_aside(peer, HAIL, bytemuck::bytes_of(&link.terms));
                self.owners.insert(link.pair.address.pair, peer);
                self.peer(peer).link = Some(Box::new(link));
            }
            Err(error) => self.decline(peer, &format!("cannot make a queue pair: {error}")),
        }
    }

    pub(super) fn hear_aside(&mut self, peer: PeerId, word: u64, terms: Bytes) {
        if (word, self.peer(peer).route) == (HAIL, Route::Unknown) {
            self.hail(peer);
        }
        if word == DECLINE {
            return self.settle_on_tcp(peer);
        }
        let state = self.peer(peer);
        let (Route::Meeting { is_connected, they_have_proof, .. }, Some(link)) =
            (&mut state.route, &mut state.link)
        else {
            return;
        };
        match (word, bytemuck::try_pod_read_unaligned::<Terms>(&terms)) {
            (HAIL, Ok(terms)) => match link.connect(&terms) {
                Ok(()) => {
                    *is_connected = true;
                    self.tcp.say_aside(peer, READY, &[]);
                }
                Err(why) => self.decline(peer, &why),
            },
            (READY, _) => {
                link.is_probe_due = true;
                self.notes_due.push(peer);
            }
            (PROVEN, _) => {
                *they_have_proof = true;
                self.open_if_proven(peer);
            }
            _ => self.tcp.report(peer, Loss::Garbled("an aside is of no known kind")),
        }
    }

    pub(super) fn probe_arrived(&mut self, peer: PeerId) {
        if let Route::Meeting { we_have_proof, .. } = &mut self.peer(peer).route {
            *we_have_proof = true;
            self.tcp.say_aside(peer, PROVEN, &[]);
            self.open_if_proven(peer);
        }
    }

    fn open_if_proven(&mut self, peer: PeerId) {
        if matches!(self.peer(peer).route, Route::Meeting { we_have_proof: true, they_have_proof: true, .. })
        {
            self.settle_on_rdma(peer);
        }
    }

    /// A frame on the fabric also shows that its sender has both proofs, and may overtake its word.
    pub(super) fn settle_on_rdma(&mut self, peer: PeerId) {
        tracing::debug!(peer = peer.0, "connected by RDMA");
        self.peer(peer).route = Route::Rdma;
        self.tcp_users -= 1;
    }

    pub(super) fn decline(&mut self, peer: PeerId, why: &str) {
        if let Some(notice) = self.policy.notice.take() {
            let instead = if self.policy.forbids_tcp(peer) { "" } else { "; using TCP for such peers" };
            notice(&format!("no RDMA to rank {}: {why}{instead}", peer.0));
        }
        self.tcp.say_aside(peer, DECLINE, &[]);
        self.settle_on_tcp(peer);
    }

    pub(super) fn settle_on_tcp(&mut self, peer: PeerId) {
        match self.peer(peer).route {
            Route::Unknown => self.tcp_users += 1,
            // A pair that was connected may have taken receives, so it stays until the end.
            Route::Meeting { is_connected: true, .. } => {}
            Route::Meeting { .. } => {
                if let Some(link) = self.peer(peer).link.take() {
                    self.owners.remove(&link.pair.address.pair);
                }
            }
            Route::Rdma | Route::Tcp | Route::None => return,
        }
        if self.policy.forbids_tcp(peer) {
            self.peer(peer).route = Route::None;
            return self.tcp.report(peer, Loss::Rdma("no connection, and TUTTI_TRANSPORTS leaves out `tcp`"));
        }
        self.peer(peer).route = Route::Tcp;
    }

    /// The link has failed, and TCP has been read to its end since.
    pub(super) fn judge(&mut self, peer: PeerId, cause: &'static str) {
        match self.route(peer) {
            // It has left on purpose, or TCP has reported its loss.
            _ if self.tcp.is_gone(peer) => {}
            Route::Meeting { we_have_proof: false, .. } => {
                self.decline(peer, &format!("a probe failed: {cause}"))
            }
            Route::Meeting { .. } | Route::Rdma => self.tcp.report(peer, Loss::Rdma(cause)),
            Route::Unknown | Route::Tcp | Route::None => {}
        }
    }
}
