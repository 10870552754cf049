//! Gather, scatter and reduce along a binomial tree: ceil(log2 N) rounds for any N and any root.
//!
//! The tree comes from halving the range of members again and again, so each subtree holds consecutive members.
//! Their blocks therefore go as one message with no rotation, and operators need not commute.

use std::ops::Range;

use super::Pieces;
use crate::builder::Builder;
use crate::placement::Team;
use crate::{Operand, Region};

pub struct Subtree {
    pub head: usize,
    members: Range<usize>,
}

pub struct Node {
    pub parent: Option<usize>,
    members: Range<usize>,
    /// Largest first.
    pub children: Vec<Subtree>,
}

impl Node {
    pub fn new(team: &Team, root: usize) -> Self {
        let mut node = Self { parent: None, members: 0..team.size, children: Vec::new() };
        let (mut range, mut head) = (0..team.size, root);
        while range.len() > 1 {
            let middle = range.start + range.len().div_ceil(2);
            let (lower, upper) = (range.start..middle, middle..range.end);
            let (near, far) = if head < middle { (lower, upper) } else { (upper, lower) };
            // The same place in the other half, so that trees with different roots share their connections.
            let far_head = (far.start + head - near.start).min(far.end - 1);
            if team.me == far_head {
                (node.parent, node.members) = (Some(head), far.clone());
            } else if team.me == head {
                node.children.push(Subtree { head: far_head, members: far.clone() });
            }
            (range, head) = if near.contains(&team.me) { (near, head) } else { (far, far_head) };
        }
        node
    }

    /// Where `members` lie in `area`, which holds this node's subtree; `offset` gives their places in the whole.
    fn part(&self, area: Region, members: &Range<usize>, offset: impl Fn(usize) -> usize) -> Region {
        let base = offset(self.members.start);
        area.slice(offset(members.start) - base..offset(members.end) - base)
    }

    /// Collects the subtree in `area`, where our own piece already is, and passes it up.
    fn pass_up(&self, b: &mut Builder, team: &Team, area: Region, offset: impl Fn(usize) -> usize) {
        for child in &self.children {
            b.recv(team.rank(child.head), self.part(area, &child.members, &offset));
        }
        if let Some(parent) = self.parent {
            b.wait();
            b.send(team.rank(parent), area);
        }
    }
}

/// Gathers blocks that are all as long as `mine`.
pub fn gather_blocks(
    b: &mut Builder,
    team: &Team,
    root: usize,
    mine: Region,
    block: impl Fn(usize) -> Region,
) {
    let node = Node::new(team, root);
    let offset = |member| member * mine.len;
    let collect = |b: &mut Builder, area| {
        b.copy(mine, node.part(area, &(team.me..team.me + 1), offset));
        node.pass_up(b, team, area, offset);
    };
    if team.me == root {
        let blocks: Vec<_> = (0..team.size).map(|member| block(member).first(mine.len)).collect();
        if blocks[root].len == mine.len {
            return Pieces::staging(b, &blocks, |b, pieces| collect(b, pieces.whole));
        }
        b.copy(mine, blocks[root]);
    }
    let area = if node.members.len() == 1 { mine } else { b.scratch(node.members.len() * mine.len) };
    collect(b, area);
}

/// Gathers pieces that each member holds in their place in its own `pieces`.
pub fn gather_pieces(b: &mut Builder, team: &Team, root: usize, pieces: &Pieces) {
    let node = Node::new(team, root);
    node.pass_up(b, team, pieces.run(node.members.clone()), |member| pieces.offset(member));
}

/// Scatters the root's `whole`, in which each member's piece starts at `offset`.
pub fn scatter(
    b: &mut Builder,
    team: &Team,
    root: usize,
    whole: Region,
    offset: impl Fn(usize) -> usize,
    mine: Region,
) {
    let node = Node::new(team, root);
    let area = match node.parent {
        None => whole,
        Some(parent) if node.children.is_empty() => return b.recv(team.rank(parent), mine),
        Some(parent) => {
            let area = b.scratch(offset(node.members.end) - offset(node.members.start));
            b.recv(team.rank(parent), area);
            b.wait();
            area
        }
    };
    for child in &node.children {
        b.send(team.rank(child.head), node.part(area, &child.members, &offset));
    }
    b.copy(node.part(area, &(team.me..team.me + 1), &offset), mine);
}

pub fn reduce(b: &mut Builder, team: &Team, root: usize, input: Region, output: Region) {
    let node = Node::new(team, root);
    let total = if node.parent.is_none() || node.children.is_empty() { output } else { b.scratch(input.len) };
    let mut partial = input;
    for child in node.children.iter().rev() {
        let arrived = if child.head < team.me { Operand::Left } else { Operand::Right };
        b.absorb(team.rank(child.head), arrived, partial, total);
        partial = total;
    }
    if let Some(parent) = node.parent {
        b.send(team.rank(parent), partial);
    }
}
