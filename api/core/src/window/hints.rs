//! The standard's hints for windows. They are kept and reported; none is needed for speed.

use super::Window;
use crate::Info;
use crate::info::MEMORY_KINDS;

const FLAGS: [&str; 4] = ["no_locks", "same_size", "same_disp_unit", "alloc_shared_noncontig"];
const ORDERING: (&str, &str) = ("accumulate_ordering", "rar,raw,war,waw");
const OPERATIONS: (&str, &str) = ("accumulate_ops", "same_op_no_op");
const GRANULARITY: (&str, &str) = ("mpi_accumulate_granularity", "0");

pub(super) fn defaults() -> Info {
    FLAGS
        .into_iter()
        .map(|key| (key, "false"))
        .chain([ORDERING, OPERATIONS, GRANULARITY, MEMORY_KINDS])
        .collect()
}

fn is_valid(key: &str, value: &str) -> bool {
    let is_order = |order| ORDERING.1.split(',').any(|known| known == order);
    FLAGS.contains(&key) && value.parse::<bool>().is_ok()
        || key == ORDERING.0 && (value == "none" || value.split(',').all(is_order))
        || key == OPERATIONS.0 && ["same_op", OPERATIONS.1].contains(&value)
        || key == GRANULARITY.0 && value.parse::<u64>().is_ok()
}

impl Window {
    /// Changes the hints that `info` names, and ignores keys and values that we do not know.
    pub fn set_hints(&self, info: Option<&Info>) {
        for (key, value) in info.map(Info::entries).unwrap_or_default() {
            let value = value.trim().to_ascii_lowercase();
            if is_valid(&key, &value) {
                self.0.hints.insert(&key, &value);
            }
        }
    }

    pub fn hints(&self) -> Info {
        self.0.hints.duplicate()
    }
}
