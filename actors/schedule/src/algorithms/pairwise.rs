//! All-to-all by exchanges between pairs: N - 1 messages, each block moving once.
//!
//! In turn t, members whose numbers add up to t (mod N) exchange. Everyone takes the turns in order, so each may
//! wait after whichever turns it likes, by sizes that only it knows, and none can deadlock.

use crate::builder::Builder;
use crate::call::Blocks;
use crate::placement::Team;
use crate::table::{BATCH_PEERS, BATCH_SAVED_BYTES};

pub fn alltoall(b: &mut Builder, team: &Team, outgoing: Blocks, incoming: Blocks, in_place: bool) {
    let partners = (0..team.size).map(|turn| (turn + team.size - team.me) % team.size);
    let mut partners = partners.filter(|&partner| partner != team.me).peekable();
    while partners.peek().is_some() {
        b.wait();
        b.scoped(|b| {
            let mut saved_bytes = 0;
            for partner in partners.by_ref().take(BATCH_PEERS) {
                let mut block = outgoing.get(partner);
                if in_place {
                    block = b.saved(block);
                    saved_bytes += block.len;
                }
                b.send(team.rank(partner), block);
                b.recv(team.rank(partner), incoming.get(partner));
                if saved_bytes >= BATCH_SAVED_BYTES {
                    break;
                }
            }
        });
    }
    b.copy(outgoing.get(team.me), incoming.get(team.me));
}
