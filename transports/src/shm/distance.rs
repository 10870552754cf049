//! How far away a neighbour's core is. Nothing static can tell: a virtual machine's cores move.

use std::time::{Duration, Instant};

/// A line from a core that shares our last cache comes in half of this, and from any other in nearly twice.
const FAR: Duration = Duration::from_nanos(65);

const FRAMES_PER_LOOK: u8 = 15;

#[derive(Default)]
pub(super) struct Distance {
    /// Up to 3 for slow lines and down for quick ones, so that one interruption changes nothing.
    evidence: u8,
    frames_to_go: u8,
}

impl Distance {
    #[inline]
    pub fn is_far(&self) -> bool {
        self.evidence >= 2
    }

    /// Counts a long frame, and says whether to measure again.
    #[inline]
    pub fn is_due(&mut self) -> bool {
        self.frames_to_go = self.frames_to_go.checked_sub(1).unwrap_or(FRAMES_PER_LOOK - 1);
        self.frames_to_go == 0
    }

    /// Runs `load`, and learns from its time if `was_written`, which shows that the line came from the neighbour.
    pub fn time<T>(&mut self, load: impl FnOnce() -> T, was_written: impl FnOnce(&T) -> bool) -> T {
        let (earlier, before) = (Instant::now(), Instant::now());
        let loaded = load();
        let time = before.elapsed().saturating_sub(before - earlier);
        if was_written(&loaded) {
            self.evidence =
                if time > FAR { (self.evidence + 1).min(3) } else { self.evidence.saturating_sub(1) };
        }
        loaded
    }
}
