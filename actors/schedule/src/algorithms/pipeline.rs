//! A long broadcast: its head goes down a shallow tree as a short one would, and the rest in segments down a
//! narrow tree, for n (a chain) or 2n (a binary tree) bytes sent by each rank.
//!
//! Segments start at offsets that do not depend on n, and the last is always short, if need be empty. So a rank
//! whose count is too large takes the same steps as the root, and stops where the root stops.

use super::tree::Tree;
use crate::Region;
use crate::builder::Builder;
use crate::table::{BCAST_HEAD_BYTES, BCAST_SEGMENT_BYTES};

/// Segments grow with their offset, which keeps the schedule's length logarithmic in n.
const SEGMENTS_BEFORE_GROWTH: usize = 64;

pub fn bcast(b: &mut Builder, head: &Tree, rest: &Tree, data: Region) {
    let (mut tree, mut start, mut end) = (head, 0, BCAST_HEAD_BYTES);
    while end <= data.len {
        tree.pass_down(b, data.slice(start..end));
        match tree.parent {
            Some(_) => b.end_if_short(),
            None => b.wait(),
        }
        (tree, start, end) = (rest, end, end + BCAST_SEGMENT_BYTES.max(end / SEGMENTS_BEFORE_GROWTH));
    }
    tree.pass_down(b, data.slice(start..data.len));
}
