//! Receives that wait for a message.
//!
//! Most messages meet one of the first few receives, so receives start in a plain queue. They move to an index
//! by pattern only when a search would go deep, which leaves every indexed receive older than every queued one.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use slab::Slab;

use super::queue::Queue;
use crate::key::Key;
use crate::requests::RequestId;

/// Comparing this many patterns costs about as much as indexing one.
const SHALLOW: usize = 12;
const NONE: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Posted {
    queue: Queue<(Key, RequestId)>,
    /// The first and last node of each pattern.
    index: FxHashMap<Key, (u32, u32)>,
    nodes: Slab<Node>,
    /// Nodes by kind of pattern, so that a message looks up only the kinds in use.
    kinds: [usize; Key::KINDS],
    indexed_so_far: u64,
}

struct Node {
    request: RequestId,
    next: u32,
    age: u64,
}

impl Posted {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && self.nodes.is_empty()
    }

    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.queue.has_room()
    }

    #[inline(always)]
    pub fn push(&mut self, pattern: Key, request: RequestId) {
        self.queue.push((pattern, request));
    }

    #[inline(always)]
    pub fn claim(&mut self, envelope: Key) -> Option<RequestId> {
        if self.is_empty() {
            return None;
        }
        self.claim_first_if(envelope, |_| true).or_else(|| self.search(envelope))
    }

    /// Takes the oldest of all receives, if it accepts the envelope and `take` agrees.
    #[inline(always)]
    pub fn claim_first_if(
        &mut self,
        envelope: Key,
        take: impl FnOnce(RequestId) -> bool,
    ) -> Option<RequestId> {
        let &(pattern, request) = self.queue.first()?;
        if !self.nodes.is_empty() || !pattern.accepts(envelope) || !take(request) {
            std::hint::cold_path();
            return None;
        }
        self.queue.drop_first();
        Some(request)
    }

    /// Whether a shallow search shows that no receive accepts the envelope.
    pub fn surely_lacks(&self, envelope: Key) -> bool {
        let queue = self.queue.as_slice();
        self.nodes.is_empty()
            && queue.len() <= SHALLOW
            && !queue.iter().any(|(pattern, _)| pattern.accepts(envelope))
    }

    #[inline(never)]
    fn search(&mut self, envelope: Key) -> Option<RequestId> {
        if let Some(request) = self.claim_indexed(envelope) {
            return Some(request);
        }
        if let Some(position) =
            self.queue.as_slice().iter().take(SHALLOW).position(|(pattern, _)| pattern.accepts(envelope))
        {
            return Some(self.queue.remove(position).1);
        }
        if self.queue.as_slice().len() <= SHALLOW {
            return None;
        }
        self.index_queue();
        self.claim_indexed(envelope)
    }

    fn index_queue(&mut self) {
        for &(pattern, request) in self.queue.as_slice() {
            self.indexed_so_far += 1;
            self.kinds[pattern.kind()] += 1;
            let node = self.nodes.insert(Node { request, next: NONE, age: self.indexed_so_far }) as u32;
            match self.index.entry(pattern) {
                Entry::Vacant(chain) => _ = chain.insert((node, node)),
                Entry::Occupied(mut chain) => {
                    let last = std::mem::replace(&mut chain.get_mut().1, node);
                    self.nodes[last as usize].next = node;
                }
            }
        }
        self.queue.clear();
    }

    #[inline]
    fn claim_indexed(&mut self, envelope: Key) -> Option<RequestId> {
        let pattern = match self.nodes.len() {
            0 => return None,
            all if all == self.kinds[0] => envelope,
            _ => {
                let patterns =
                    (0..Key::KINDS).filter(|&kind| self.kinds[kind] > 0).map(|kind| envelope.opened(kind));
                let aged =
                    patterns.filter_map(|key| Some((self.nodes[self.index.get(&key)?.0 as usize].age, key)));
                aged.min_by_key(|&(age, _)| age)?.1
            }
        };
        self.pop_first(pattern)
    }

    #[inline]
    fn pop_first(&mut self, pattern: Key) -> Option<RequestId> {
        let (first, last) = self.index.remove(&pattern)?;
        let node = self.nodes.remove(first as usize);
        if node.next != NONE {
            self.index.insert(pattern, (node.next, last));
        }
        self.kinds[pattern.kind()] -= 1;
        Some(node.request)
    }

    /// Says whether the receive was here.
    pub fn remove(&mut self, pattern: Key, request: RequestId) -> bool {
        self.index_queue();
        let Some(&(mut before, _)) = self.index.get(&pattern) else { return false };
        if self.nodes[before as usize].request == request {
            return self.pop_first(pattern).is_some();
        }
        loop {
            let node = self.nodes[before as usize].next;
            if node == NONE {
                return false;
            }
            if self.nodes[node as usize].request == request {
                self.nodes[before as usize].next = self.nodes.remove(node as usize).next;
                self.kinds[pattern.kind()] -= 1;
                self.index
                    .entry(pattern)
                    .and_modify(|(_, last)| *last = if *last == node { before } else { *last });
                return true;
            }
            before = node;
        }
    }
}
