//! One rank's place in a tree over a team, and the passing of data and signals along it.

use super::binomial;
use crate::Region;
use crate::builder::Builder;
use crate::placement::Team;

#[derive(Clone, Copy)]
pub enum Shape {
    Flat,
    Binomial,
    Binary,
    Chain,
}

/// Positions in the channel. Children that head larger subtrees come first.
pub struct Tree {
    pub parent: Option<u32>,
    pub children: Vec<u32>,
}

impl Tree {
    pub fn new(team: &Team, root: usize, shape: Shape) -> Self {
        let fan_out = match shape {
            Shape::Flat => team.size,
            Shape::Binary => 2,
            Shape::Chain => 1,
            Shape::Binomial => {
                let node = binomial::Node::new(team, root);
                let children = node.children.iter().map(|child| team.rank(child.head)).collect();
                return Self { parent: node.parent.map(|parent| team.rank(parent)), children };
            }
        };
        let rank = |position: usize| team.rank((root + position) % team.size);
        let position = team.before(root);
        let children = position * fan_out + 1..team.size.min((position + 1) * fan_out + 1);
        Self {
            parent: position.checked_sub(1).map(|above| rank(above / fan_out)),
            children: children.map(rank).collect(),
        }
    }

    /// Spreads the root's `data`, which may be shorter than ours.
    pub fn pass_down(&self, b: &mut Builder, data: Region) {
        match self.parent {
            None => self.children.iter().for_each(|&child| b.send(child, data)),
            Some(parent) => {
                b.recv(parent, data);
                b.wait();
                self.children.iter().for_each(|&child| b.forward(child, data));
            }
        }
    }

    /// Holds every rank until all have arrived and the root has done `at_root`.
    pub fn hold(&self, b: &mut Builder, at_root: impl FnOnce(&mut Builder)) {
        self.children.iter().for_each(|&child| b.recv(child, Region::EMPTY));
        b.wait();
        match self.parent {
            Some(parent) => b.send(parent, Region::EMPTY),
            None => {
                at_root(b);
                b.wait();
            }
        }
        self.pass_down(b, Region::EMPTY);
    }
}
