//! Deciding when the app steps.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use footlight_app::Frame;

/// Steps an app as often as the display refreshes while something happens, and lets it rest otherwise.
pub struct Pace {
    last_step: Instant,
    /// The least time between steps while there is vsync.
    shortest: Duration,
    pub has_vsync: bool,
    /// The most steps in a second.
    pub limit: Option<NonZeroU32>,
    /// How late the last step was, which the next makes up for so that a limit is really reached.
    lateness: Duration,
    /// The most time between steps.
    longest: Option<Duration>,
    /// How long after the last step the next is due without input.
    rest: Option<Duration>,
}

impl Pace {
    pub fn new(now: Instant, longest: Option<Duration>) -> Self {
        Self {
            last_step: now,
            shortest: Duration::ZERO,
            has_vsync: true,
            limit: None,
            lateness: Duration::ZERO,
            longest,
            rest: Some(Duration::ZERO),
        }
    }

    /// Follows a display that refreshes this often, or at 60 Hz if that is unknown.
    pub fn set_refresh_rate(&mut self, millihertz: Option<u32>) {
        let period = Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 1000).unwrap_or(60_000);
        // A little short, so that vsync sets the pace wherever it blocks.
        self.shortest = period.mul_f32(0.9);
    }

    /// When to step next, if ever.
    pub fn due(&self, has_input: bool) -> Option<Instant> {
        let rest = if has_input { Duration::ZERO } else { self.rest.into_iter().chain(self.longest).min()? };
        let for_display = if self.has_vsync { self.shortest } else { Duration::ZERO };
        self.last_step.checked_add(rest.max(for_display).max(self.period().saturating_sub(self.lateness)))
    }

    fn period(&self) -> Duration {
        self.limit.map_or(Duration::ZERO, |limit| Duration::from_secs(1) / limit.get())
    }

    /// Begins a step, and returns the whole microseconds since the last. The remainder counts towards the next.
    pub fn begin_step(&mut self, now: Instant) -> Duration {
        let dt = Duration::from_micros(now.saturating_duration_since(self.last_step).as_micros() as u64);
        self.last_step += dt;
        self.lateness = (dt + self.lateness).saturating_sub(self.period()).min(self.period() / 4);
        dt
    }

    pub fn end_step(&mut self, frame: &Frame) {
        self.rest = if frame.changed { Some(Duration::ZERO) } else { frame.next_change };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rest_after(frame: Frame, longest: Option<Duration>, has_input: bool) -> Option<u128> {
        let start = Instant::now();
        let mut pace = Pace::new(start, longest);
        pace.set_refresh_rate(Some(40_000));
        pace.end_step(&frame);
        pace.due(has_input).map(|due| (due - start).as_millis())
    }

    #[test]
    fn a_still_app_rests_until_something_is_due() {
        let blinking = Frame { next_change: Some(Duration::from_millis(500)), ..Frame::default() };
        assert_eq!(rest_after(Frame::default(), None, false), None);
        assert_eq!(rest_after(blinking.clone(), None, false), Some(500));
        assert_eq!(rest_after(blinking, Some(Duration::from_millis(100)), false), Some(100));
        assert_eq!(rest_after(Frame { next_change: Some(Duration::MAX), ..Frame::default() }, None, false), None);
    }

    #[test]
    fn a_busy_app_keeps_near_the_refresh_rate() {
        assert_eq!(rest_after(Frame { changed: true, ..Frame::default() }, None, false), Some(22));
        assert_eq!(rest_after(Frame::default(), None, true), Some(22));
    }

    #[test]
    fn a_limit_is_reached_though_every_wake_is_late() {
        let start = Instant::now();
        let mut pace = Pace::new(start, None);
        pace.set_refresh_rate(Some(60_000));
        pace.has_vsync = false;
        assert_eq!(pace.due(true), Some(start));
        pace.limit = NonZeroU32::new(100);
        let mut step = |_| pace.begin_step(pace.due(true).unwrap() + Duration::from_millis(1));
        assert_eq!((0..100).map(&mut step).sum::<Duration>(), Duration::from_millis(1001));
    }

    #[test]
    fn rounding_loses_no_time() {
        let start = Instant::now();
        let mut pace = Pace::new(start, None);
        let steps = [1500, 3000].map(|nanos| pace.begin_step(start + Duration::from_nanos(nanos)));
        assert_eq!(steps, [1, 2].map(Duration::from_micros));
    }
}
