//! Fixed steps from frames of any length.

use std::time::Duration;

/// Steps in a second.
const RATE: u128 = 60;
const NANOSECONDS: u128 = 1_000_000_000;

/// Turns the lengths of frames into numbers of steps.
#[derive(Clone, Debug)]
pub struct Clock {
    /// The most steps in a frame. Time beyond that is dropped, so that a slow frame does not make the next one slower.
    pub catch_up: u32,
    /// Billionths of a step.
    owed: u128,
}

impl Clock {
    /// The steps to take for a frame of this length.
    pub fn steps(&mut self, frame: Duration) -> u32 {
        self.owed += frame.as_nanos() * RATE;
        let due = self.owed / NANOSECONDS;
        self.owed %= NANOSECONDS;
        due.min(self.catch_up.into()) as u32
    }
}

/// Catches up by four steps at most.
impl Default for Clock {
    fn default() -> Self {
        // Half a step ahead, so that frames of about one step never get none and then two.
        Self { catch_up: 4, owed: NANOSECONDS / 2 }
    }
}
