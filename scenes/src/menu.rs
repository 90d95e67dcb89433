//! The main menu's data.

use std::time::Duration;

use footlight_core::Model;
use serde::Deserialize;

/// What `menu.rml` shows.
#[derive(Debug, Default, Model)]
pub struct Menu {
    /// Whether there is a game to go back to.
    pub can_continue: bool,
    /// The news panel's items.
    pub news: Vec<News>,
    /// The readout in the corner.
    pub frame_rate: FrameRate,
}

/// An item of `data/news.json`.
#[derive(Debug, Deserialize, Model)]
#[serde(deny_unknown_fields)]
pub struct News {
    /// An emoji.
    pub icon: String,
    /// The message with its title, and with the rest as its `text`.
    pub message: String,
}

/// Counts frames against the time in their input, so that a replay shows the rate that was recorded.
#[derive(Debug, Default, Model)]
pub struct FrameRate {
    /// The mean of the last half second, or 0 before the first has passed.
    pub per_second: u32,
    #[model(skip)]
    frames: u32,
    #[model(skip)]
    elapsed: Duration,
}

impl FrameRate {
    const PERIOD: Duration = Duration::from_millis(500);

    /// Notes a frame that took `dt`.
    pub fn count(&mut self, dt: Duration) {
        self.frames += u32::from(!dt.is_zero());
        self.elapsed = self.elapsed.saturating_add(dt);
        if self.elapsed >= Self::PERIOD {
            let per_second = (f64::from(self.frames) / self.elapsed.as_secs_f64()).round() as u32;
            *self = Self { per_second, ..Self::default() };
        }
    }
}
