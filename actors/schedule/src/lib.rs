//! Collective algorithms, each written once as a schedule.
//!
//! [`plan`] is a pure function of a [`Call`], a [`Placement`] and a rank. The order in which a reduction
//! combines depends on the call and on which ranks share a host, and on nothing else.

mod algorithms;
mod builder;
mod call;
mod inter;
mod intra;
#[cfg(any(test, feature = "oracle"))]
pub mod oracle;
mod placement;
mod step;
mod table;
#[cfg(test)]
mod tests;

pub use call::{Call, Kind, Neighbours, Operator, Sizes};
pub use placement::Placement;
pub use step::{Operand, Place, Region, Schedule, Step};

/// The steps that `rank`, a position in the channel, takes in `call`.
pub fn plan(placement: &Placement, rank: u32, call: &Call) -> Schedule {
    let mut builder = builder::Builder::new(rank, call.operator);
    let team = placement.team(rank);
    match (call.neighbours, placement.remote_team()) {
        (Some(neighbours), _) => algorithms::neighbours::exchange(&mut builder, call, neighbours),
        (None, Some(remote)) => inter::plan(&mut builder, &team, &remote, call),
        (None, None) => intra::plan(&mut builder, &team, call),
    }
    builder.finish()
}
