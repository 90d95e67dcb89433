//! What the player can do in a fight.

use footlight_core::Model;
use footlight_core::kits::Cooldown;
use serde::Deserialize;

/// An item of `data/abilities.json`.
#[derive(Debug, Deserialize, Model)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// Its messages are called `ability-NAME`.
    pub name: String,
    /// An emoji.
    pub icon: String,
    /// What pays for it.
    pub pool: Pool,
    /// How much of that it takes.
    pub cost: f32,
    /// The seconds between two uses.
    pub cooldown: f32,
    /// What it does.
    #[model(skip)]
    pub effect: Effect,
}

/// What pays for an ability.
#[derive(Clone, Copy, Debug, Deserialize, Model)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    /// For spells.
    Mana,
    /// For feats of arms.
    Stamina,
}

/// What an ability does.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Hurts the foe by about this much.
    Damage(f32),
    /// Restores this much health.
    Heal(f32),
    /// Blocks the next hit.
    Ward,
}

/// An ability on the action bar.
#[derive(Debug, Model)]
pub struct Slot {
    /// The ability.
    pub ability: Ability,
    /// The wait until it can be used again.
    pub cooldown: Cooldown,
}

impl Slot {
    pub(super) fn new(ability: Ability) -> Self {
        Self { cooldown: Cooldown::new(ability.cooldown), ability }
    }
}
