//! Raises the budget for a sender that waits for credit while this rank keeps looking for other messages.
//!
//! Our launcher does so sooner, but only when every rank is blocked. Here there is no proof that the rank will not
//! get round to the sender's messages, so each raise doubles the share and takes four times as long as the last.

use std::sync::Once;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use tutti_wire::settings::BUDGET_NOTICE;

use crate::frame::Frame;
use crate::{Engine, PeerId};

const FIRST_PATIENCE: Duration = Duration::from_secs(10);
/// A program that has not looked for messages for this long is computing, and not stuck.
const ABSENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Stalls {
    senders: FxHashMap<PeerId, Stall>,
    last_in_mpi: Option<Instant>,
}

struct Stall {
    /// What we had taken from the sender at `since`.
    taken: (u64, usize),
    since: Instant,
    patience: Duration,
}

impl Stalls {
    pub fn watch(&mut self, engine: &mut Engine, is_in_mpi: bool) {
        if !is_in_mpi {
            return;
        }
        let now = Instant::now();
        let was_absent = self.last_in_mpi.replace(now).is_some_and(|last| now - last > ABSENCE);
        let held_back = engine
            .router
            .connections()
            .filter_map(|(peer, connection)| Some((peer, connection.held_back()?)));
        for (peer, taken) in held_back.collect::<Vec<_>>() {
            let stall =
                self.senders.entry(peer).or_insert(Stall { taken, since: now, patience: FIRST_PATIENCE });
            if was_absent || stall.taken != taken {
                (stall.taken, stall.since) = (taken, now);
            } else if now - stall.since >= stall.patience {
                (stall.since, stall.patience) = (now, stall.patience * 4);
                engine.router.connection(peer, &mut engine.cx).say(Frame::Raise, &mut engine.cx);
                static NOTICE: Once = Once::new();
                NOTICE.call_once(|| crate::control::notice(BUDGET_NOTICE));
            }
        }
    }
}
