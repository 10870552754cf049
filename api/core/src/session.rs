//! Sessions, and the process sets that they offer.

use tutti_actors::Peers;

use crate::{Group, Result, Runtime, bail};

/// The names of the process sets, in the order in which they are numbered.
pub const PROCESS_SETS: [&str; 2] = ["mpi://WORLD", "mpi://SELF"];

impl Runtime {
    pub fn process_set(&self, name: &str) -> Result<Group> {
        let place = self.place();
        let (first, len) = match PROCESS_SETS.iter().position(|known| known.eq_ignore_ascii_case(name)) {
            Some(0) => (0, place.size),
            Some(_) => (place.rank, 1),
            None => {
                bail!(Arg, "pset_name is {name:?}, and the process sets are {}", PROCESS_SETS.join(" and "))
            }
        };
        Ok(Group::new(Peers::Range { first, len }, self.me()))
    }
}
