//! The wait before a new game.

use footlight_core::Model;
use serde::Deserialize;

const SECONDS_A_TIP: f32 = 5.0;

/// What `loading.rml` shows. Its steps and tips are in `data/loading.json`.
#[derive(Debug, Default, Deserialize, Model)]
#[serde(deny_unknown_fields)]
#[model(computed(steps_done, percent, is_ready, tip))]
pub struct Loading {
    /// In the order that they are done.
    pub steps: Vec<Step>,
    /// The names of their messages.
    pub tips: Vec<String>,
    #[serde(skip)]
    #[model(skip)]
    elapsed: f32,
}

/// One thing to wait for. All have an equal share of the bar, however long they take.
#[derive(Debug, Deserialize, Model)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The name of its message.
    pub message: String,
    /// How long it takes.
    pub seconds: f32,
}

impl Loading {
    /// How many steps are done, and the share of the next that is.
    fn progress(&self) -> f32 {
        let mut left = self.elapsed;
        let share = |step: &Step| {
            let spent = left.min(step.seconds).max(0.0);
            left -= spent;
            if spent < step.seconds { spent / step.seconds } else { 1.0 }
        };
        self.steps.iter().map(share).sum()
    }

    /// How many steps are done.
    pub fn steps_done(&self) -> usize {
        self.progress() as usize
    }

    /// How full the bar is.
    pub fn percent(&self) -> f32 {
        self.progress() / self.steps.len().max(1) as f32 * 100.0
    }

    /// Whether any key or button continues.
    pub fn is_ready(&self) -> bool {
        self.steps_done() == self.steps.len()
    }

    /// The index of the tip that shows.
    pub fn tip(&self) -> usize {
        (self.elapsed / SECONDS_A_TIP) as usize % self.tips.len().max(1)
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.elapsed += seconds;
    }

    pub(crate) fn restart(&mut self) {
        self.elapsed = 0.0;
    }
}
