//! How far away a neighbour's core is. Nothing static can tell: a virtual machine's cores move.

use std::time::{Duration, Instant};

/// A line from a core that shares our last cache comes in half of this, and from any other in nearly twice.
const FAR: Duration = Duration::from_nanos(65);

/// Counts up to 3 for slow lines and down for quick ones, so that one interruption changes nothing.
#[derive(Default)]
pub(super) struct Distance(u8);

impl Distance {
    #[inline]
    pub fn is_far(&self) -> bool {
        self.0 >= 2
    }

    /// Runs `load`, and learns from its time if `was_written`, which shows that the line came from the neighbour.
    pub fn time<T>(&mut self, load: impl FnOnce() -> T, was_written: impl FnOnce(&T) -> bool) -> T {
        let (earlier, before) = (Instant::now(), Instant::now());
        let loaded = load();
        let time = before.elapsed().saturating_sub(before - earlier);
        if was_written(&loaded) {
            self.0 = if time > FAR { (self.0 + 1).min(3) } else { self.0.saturating_sub(1) };
        }
        loaded
    }
}
