//! The algorithms, a file each. Costs are for N ranks and n bytes.

pub mod binomial;
pub mod bruck;
pub mod circulant;
pub mod direct;
pub mod dissemination;
pub mod doubling;
pub mod fold;
pub mod halving;
pub mod neighbours;
pub mod pairwise;
mod pieces;
pub mod pipeline;
pub mod ring;
pub mod scan;
pub mod tree;
pub mod two_level;

pub use pieces::Pieces;

/// 1, 2, 4 and so on, below `limit`.
fn doublings(limit: usize) -> impl Iterator<Item = usize> {
    (0..usize::BITS).map(|bit| 1 << bit).take_while(move |&power| power < limit)
}
