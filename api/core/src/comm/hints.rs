//! The standard's hints for communicators. They are kept and reported; matching is as fast without them.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::info::MEMORY_KINDS;
use crate::{Comm, Info};

const ASSERTIONS: [&str; 5] = [
    "mpi_assert_no_any_tag",
    "mpi_assert_no_any_source",
    "mpi_assert_exact_length",
    "mpi_assert_allow_overtaking",
    "mpi_assert_strict_persistent_collective_ordering",
];

#[derive(Default)]
pub(super) struct Hints([AtomicBool; ASSERTIONS.len()]);

impl Comm {
    /// Changes the hints that `info` names, and ignores those that we do not know.
    pub fn set_hints(&self, info: Option<&Info>) {
        for (key, asserted) in ASSERTIONS.iter().zip(&self.0.hints.0) {
            if let Some(value) = info.and_then(|info| info.flag(key)) {
                asserted.store(value, Ordering::Relaxed);
            }
        }
    }

    pub fn hints(&self) -> Info {
        let text = |asserted: &AtomicBool| if asserted.load(Ordering::Relaxed) { "true" } else { "false" };
        ASSERTIONS.into_iter().zip(self.0.hints.0.iter().map(text)).chain([MEMORY_KINDS]).collect()
    }
}
