//! Messages that wait for a receive, in the order of their arrival.
//!
//! Each kind of pattern has an index that chains the messages which one pattern accepts. An index is brought up
//! to date only when a search of its kind would go deep, so it always covers the oldest messages and no others.

use std::collections::hash_map::Entry;
use std::iter;

use rustc_hash::FxHashMap;
use slab::Slab;

use super::Arrival;
use crate::key::Key;

/// Comparing this many envelopes costs about as much as indexing one.
const SHALLOW: usize = 8;
const NONE: u32 = u32::MAX;
/// The list of all messages, beside one for each kind of pattern.
const ALL: usize = Key::KINDS;

#[derive(Clone, Copy)]
struct Pair {
    first: u32,
    last: u32,
}

const EMPTY: Pair = Pair { first: NONE, last: NONE };

#[derive(Clone, Copy)]
struct Link {
    older: u32,
    newer: u32,
}

struct Node {
    arrival: Arrival,
    links: [Link; Key::KINDS + 1],
    /// A bit for each index that has this message.
    indexed: u8,
}

pub(super) struct Unexpected {
    nodes: Slab<Node>,
    all: Pair,
    indexes: [FxHashMap<Key, Pair>; Key::KINDS],
    /// For each index, the oldest message that it lacks.
    unindexed: [u32; Key::KINDS],
}

impl Default for Unexpected {
    fn default() -> Self {
        Self { nodes: Slab::new(), all: EMPTY, indexes: Default::default(), unindexed: [NONE; Key::KINDS] }
    }
}

impl Pair {
    #[inline]
    fn append(&mut self, nodes: &mut Slab<Node>, list: usize, node: u32) {
        nodes[node as usize].links[list] = Link { older: self.last, newer: NONE };
        match std::mem::replace(&mut self.last, node) {
            NONE => self.first = node,
            older => nodes[older as usize].links[list].newer = node,
        }
    }

    #[inline]
    fn unlink(&mut self, nodes: &mut Slab<Node>, list: usize, Link { older, newer }: Link) {
        match older {
            NONE => self.first = newer,
            _ => nodes[older as usize].links[list].newer = newer,
        }
        match newer {
            NONE => self.last = older,
            _ => nodes[newer as usize].links[list].older = older,
        }
    }
}

impl Unexpected {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn get(&self, node: u32) -> &Arrival {
        &self.nodes[node as usize].arrival
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (u32, &Arrival)> {
        let mut next = self.all.first;
        iter::from_fn(move || {
            let node = self.nodes.get(next as usize)?;
            Some((std::mem::replace(&mut next, node.links[ALL].newer), &node.arrival))
        })
    }

    #[inline]
    pub fn push(&mut self, arrival: Arrival) {
        let links = [Link { older: NONE, newer: NONE }; Key::KINDS + 1];
        let node = self.nodes.insert(Node { arrival, links, indexed: 0 }) as u32;
        self.all.append(&mut self.nodes, ALL, node);
        self.unindexed = self.unindexed.map(|oldest| if oldest == NONE { node } else { oldest });
    }

    /// The oldest message that `pattern` accepts.
    #[inline]
    pub fn find(&mut self, pattern: Key) -> Option<u32> {
        let kind = pattern.kind();
        if self.indexes[kind].is_empty() {
            let found = self.iter().take(SHALLOW).find(|(_, arrival)| pattern.accepts(arrival.envelope.key));
            if found.is_some() || self.len() <= SHALLOW {
                return found.map(|(node, _)| node);
            }
        }
        while self.unindexed[kind] != NONE {
            let index = self.unindexed[kind];
            let node = &mut self.nodes[index as usize];
            node.indexed |= 1 << kind;
            self.unindexed[kind] = node.links[ALL].newer;
            let chain = self.indexes[kind].entry(node.arrival.envelope.key.opened(kind)).or_insert(EMPTY);
            chain.append(&mut self.nodes, kind, index);
        }
        self.indexes[kind].get(&pattern).map(|chain| chain.first)
    }

    #[inline]
    pub fn remove(&mut self, index: u32) -> Arrival {
        let Node { arrival, links, indexed } = self.nodes.remove(index as usize);
        self.all.unlink(&mut self.nodes, ALL, links[ALL]);
        self.unindexed = self.unindexed.map(|oldest| if oldest == index { links[ALL].newer } else { oldest });
        for kind in (0..Key::KINDS).filter(|kind| indexed >> kind & 1 != 0) {
            if let Entry::Occupied(mut chain) = self.indexes[kind].entry(arrival.envelope.key.opened(kind)) {
                chain.get_mut().unlink(&mut self.nodes, kind, links[kind]);
                if chain.get().first == NONE {
                    chain.remove();
                }
            }
        }
        arrival
    }
}
