//! Neighbourhood collectives: one round, with a message along each edge.

use crate::builder::Builder;
use crate::{Call, Kind, Neighbours};

pub fn exchange(b: &mut Builder, call: &Call, neighbours: Neighbours) {
    let one_block = matches!(call.kind, Kind::NeighborAllgather | Kind::NeighborAllgatherv);
    let mut to_self = Vec::new();
    for turn in 0..neighbours.destinations.len() {
        // In a periodic dimension of one or two ranks both neighbours are the same, and the standard has what is
        // sent upwards arrive from below. Messages match in order, so it goes first.
        let index = if neighbours.cartesian { turn ^ 1 } else { turn };
        let block = call.outgoing().get(if one_block { 0 } else { index });
        match neighbours.destinations[index] {
            Some(to) if to == b.rank => to_self.push(block),
            Some(to) => b.send(to, block),
            None => {}
        }
    }
    let mut from_self = Vec::new();
    for (index, &source) in neighbours.sources.iter().enumerate() {
        match source {
            Some(from) if from == b.rank => from_self.push(call.incoming().get(index)),
            Some(from) => b.recv(from, call.incoming().get(index)),
            None => {}
        }
    }
    to_self.into_iter().zip(from_self).for_each(|(from, into)| b.copy(from, into));
}
