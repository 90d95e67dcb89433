//! What the shop improves.

use footlight_core::Model;
use serde::Deserialize;

/// One of the fight's numbers. The three vitals grow by points, and the rest by percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Model)]
#[serde(rename_all = "snake_case")]
pub enum Boost {
    /// The most health.
    Health,
    /// The most mana.
    Mana,
    /// The most stamina.
    Stamina,
    /// The damage of every blow.
    Damage,
    /// The chance of a critical.
    Critical,
    /// The speed of cooldowns.
    Haste,
}

/// All that has been bought. It lasts from run to run.
#[derive(Debug, Default)]
pub(super) struct Boosts(pub Vec<(Boost, f32)>);

impl Boosts {
    /// What one that is in percent comes to, as a share.
    pub fn share(&self, wanted: Boost) -> f32 {
        self.0.iter().filter(|(boost, _)| *boost == wanted).map(|(_, percent)| percent / 100.0).sum()
    }
}
