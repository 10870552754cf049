//! Notices processes that keep a core for whole time slices.
//!
//! Beside one, every yield costs milliseconds, whereas a sleeper that is woken gets its core back at once.

use std::time::{Duration, Instant};

/// Just under the shortest time slice.
const LATE: Duration = Duration::from_micros(1200);
/// One late yield may be an interruption. Two within this many are a pattern.
const PATTERN_YIELDS: u32 = 8;
/// A neighbour that computes for a moment looks like a hog too, so we are wary only briefly at first. Finding
/// out again costs a time slice, so the time doubles while the hog stays.
const FIRST_WARY_TIME: Duration = Duration::from_micros(500);
const LONGEST_WARY_TIME: Duration = Duration::from_millis(64);

#[derive(Default)]
pub(super) struct Hogs {
    /// Counts down from the last late yield.
    suspicion: u32,
    wary_until: Option<Instant>,
    wary_time: Duration,
}

impl Hogs {
    #[inline]
    pub fn note_yield(&mut self, began: Instant, ended: Instant) {
        if ended - began < LATE {
            self.suspicion = self.suspicion.saturating_sub(1);
        } else if std::mem::replace(&mut self.suspicion, PATTERN_YIELDS) > 0 {
            self.wary_time = (self.wary_time * 2).clamp(FIRST_WARY_TIME, LONGEST_WARY_TIME);
            self.wary_until = Some(ended + self.wary_time);
        } else {
            self.wary_time = Duration::ZERO;
        }
    }

    #[inline]
    pub fn are_about(&self, now: Instant) -> bool {
        self.wary_until.is_some_and(|until| now < until)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_repeated_late_yields_stop_the_yielding_and_only_for_a_while() {
        let (mut hogs, start) = (Hogs::default(), Instant::now());
        hogs.note_yield(start, start + LATE);
        assert!(!hogs.are_about(start + LATE));
        hogs.note_yield(start, start + LATE);
        assert!(hogs.are_about(start + LATE) && !hogs.are_about(start + LATE + FIRST_WARY_TIME));
    }
}
