//! Decides which small frames wait to share a system call with the next.
//!
//! A burst is a run of sends to one peer with no pause and no poll between them. A write costs as much as hundreds
//! of copies, but a frame that waits for a next one that never comes is late by up to two milliseconds. So the first
//! two frames of a burst go at once, unless the last two bursts were equally long: then the whole burst is expected
//! again, and goes in one write with its last frame. A lone frame is a burst of one, and never waits.

use std::time::{Duration, Instant};

/// A longer pause between two sends ends a burst.
const PAUSE: Duration = Duration::from_micros(10);
/// Frames that waited this long for a poll were left behind by a program that went on to compute.
const STRANDED: Duration = Duration::from_micros(200);
const EAGER_FRAMES: u32 = 2;
/// After frames were stranded, this many bursts are sent with more caution.
const WARY_BURSTS: u32 = 256;
const EAGER_FRAMES_WHEN_WARY: u32 = 16;

pub(super) struct Pacer {
    /// The frames of the present burst so far.
    run: u32,
    previous_run: u32,
    is_regular: bool,
    wary_bursts: u32,
    last_send: Instant,
    /// The transport's count of polls at that time.
    last_polls: u64,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { run: 0, previous_run: 0, is_regular: false, wary_bursts: 0, last_send: now, last_polls: 0 }
    }

    /// Counts a frame, and says whether it should wait.
    #[inline]
    pub fn should_hold(&mut self, now: Instant, polls: u64) -> bool {
        if polls != self.last_polls || now > self.last_send + PAUSE {
            self.is_regular = self.run == self.previous_run;
            self.previous_run = std::mem::take(&mut self.run);
            self.wary_bursts = self.wary_bursts.saturating_sub(1);
        }
        (self.run, self.last_send, self.last_polls) = (self.run.saturating_add(1), now, polls);
        match self.wary_bursts {
            _ if self.run == self.previous_run => false,
            0 => self.run > EAGER_FRAMES || self.is_regular && self.run < self.previous_run,
            _ => self.run > EAGER_FRAMES_WHEN_WARY,
        }
    }

    /// The time that a write took is no pause of the program's.
    #[inline]
    pub fn wrote(&mut self, now: Instant) {
        self.last_send = now;
    }

    /// A poll has found frames waiting.
    pub fn overtaken(&mut self, now: Instant) {
        if now > self.last_send + STRANDED {
            self.wary_bursts = WARY_BURSTS;
        }
    }
}
