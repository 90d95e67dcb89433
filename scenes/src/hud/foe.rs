//! Whom the player fights.

use footlight_core::Model;
use footlight_core::kits::Vital;

/// Name, icon, health and bounty, in the order in which they come.
const ROSTER: [(&str, &str, f32, u32); 3] =
    [("foe-wraith", "👻", 120.0, 35), ("foe-wolf", "🐺", 180.0, 50), ("foe-drake", "🐉", 300.0, 90)];

/// An enemy. When one is beaten, the next takes its place.
#[derive(Debug, Model)]
pub struct Foe {
    /// Counted from 1.
    pub wave: usize,
    /// The message that names it.
    pub name: &'static str,
    /// An emoji.
    pub icon: &'static str,
    /// At zero, it is beaten.
    pub health: Vital,
    /// The reward for that.
    pub bounty: u32,
}

impl Foe {
    pub(super) fn first() -> Self {
        Self::of_wave(1)
    }

    pub(super) fn successor(&self) -> Self {
        Self::of_wave(self.wave + 1)
    }

    fn of_wave(wave: usize) -> Self {
        let (name, icon, health, bounty) = ROSTER[(wave - 1) % ROSTER.len()];
        Self { wave, name, icon, health: Vital::new(health), bounty }
    }
}
