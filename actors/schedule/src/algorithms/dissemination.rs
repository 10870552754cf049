//! The dissemination barrier: ceil(log2 N) rounds for any N (Hensgen, Finkel and Manber, 1988).

use super::doublings;
use crate::Region;
use crate::builder::Builder;
use crate::placement::Team;

pub fn barrier(b: &mut Builder, team: &Team) {
    for distance in doublings(team.size) {
        b.send(team.rank(team.after(distance)), Region::EMPTY);
        b.recv(team.rank(team.before(distance)), Region::EMPTY);
        b.wait();
    }
}
