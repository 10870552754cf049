//! Notices processes that keep a core for whole time slices.
//!
//! Beside one, every yield costs milliseconds, whereas a sleeper that is woken gets its core back at once.

use std::time::{Duration, Instant};

/// No round of waiting ranks takes this long.
const LATE: Duration = Duration::from_micros(700);
/// One late yield may be an interruption. Two within this many are a pattern.
const PATTERN_YIELDS: u32 = 8;
/// Finding out again costs two time slices, so it is not done often.
const WARY_TIME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Hogs {
    /// Counts down from the last late yield.
    suspicion: u32,
    wary_until: Option<Instant>,
}

impl Hogs {
    #[inline]
    pub fn note_yield(&mut self, began: Instant, ended: Instant) {
        if ended - began < LATE {
            self.suspicion = self.suspicion.saturating_sub(1);
        } else if std::mem::replace(&mut self.suspicion, PATTERN_YIELDS) > 0 {
            self.wary_until = Some(ended + WARY_TIME);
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
        assert!(hogs.are_about(start + LATE) && !hogs.are_about(start + LATE + WARY_TIME));
    }
}
