//! What the player is working towards.

use footlight_core::Model;

use super::Figures;

/// A figure to reach, for a reward.
#[derive(Debug, Model)]
pub struct Quest {
    /// The message that tells the player what to do.
    pub title: &'static str,
    /// The figure so far, rounded down. It stops at the target.
    pub count: u32,
    /// The figure that completes it.
    pub target: u32,
    /// What completing it earns.
    pub reward: u32,
    #[model(skip)]
    figure: fn(&Figures) -> u32,
}

impl Quest {
    pub(super) fn tracked() -> [Self; 3] {
        let quest = |title, target, reward, figure| Self { title, count: 0, target, reward, figure };
        [
            quest("quest-damage", 500, 80, |figures| figures.damage as u32),
            quest("quest-criticals", 3, 40, |figures| figures.criticals),
            quest("quest-survive", 60, 60, |figures| figures.seconds as u32),
        ]
    }

    /// Whether it has reached its target.
    pub fn is_done(&self) -> bool {
        self.count == self.target
    }

    /// Brings the count up to date, and tells whether this completed it.
    pub(super) fn follow(&mut self, figures: &Figures) -> bool {
        let was_done = self.is_done();
        self.count = (self.figure)(figures).min(self.target);
        self.is_done() && !was_done
    }
}
