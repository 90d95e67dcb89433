//! What the player is working towards.

use footlight_core::Model;

/// What a quest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Model)]
pub enum Goal {
    /// Damage dealt.
    Damage,
    /// Critical hits landed.
    Criticals,
    /// Seconds played.
    Survive,
}

/// A count to reach, for a reward.
#[derive(Debug, Model)]
pub struct Quest {
    /// What the player is told to do.
    pub title: &'static str,
    /// What it counts.
    pub goal: Goal,
    /// The count so far, rounded down. It stops at the target.
    pub count: u32,
    /// The count that completes it.
    pub target: u32,
    /// What completing it earns.
    pub reward: u32,
    #[model(skip)]
    progress: f32,
}

impl Quest {
    pub(super) fn tracked() -> [Self; 3] {
        [
            ("Deal 500 damage", Goal::Damage, 500, 80),
            ("Land three criticals", Goal::Criticals, 3, 40),
            ("Survive for a minute", Goal::Survive, 60, 60),
        ]
        .map(|(title, goal, target, reward)| Self { title, goal, count: 0, target, reward, progress: 0.0 })
    }

    /// Adds to the count, and tells whether this completed it.
    pub(super) fn advance(&mut self, amount: f32) -> bool {
        let was_open = self.count < self.target;
        self.progress += amount;
        self.count = (self.progress as u32).min(self.target);
        was_open && self.count == self.target
    }
}
