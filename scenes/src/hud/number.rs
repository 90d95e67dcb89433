//! Numbers that float up and fade.

use footlight_core::Model;

/// A number that floats up and fades.
#[derive(Debug, Model)]
pub struct Number {
    /// What it counts.
    pub kind: NumberKind,
    /// How much.
    pub amount: u32,
    /// Where it starts across its area, in percent, so that numbers seldom cover each other.
    pub place: f32,
}

/// What a [`Number`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Model)]
pub enum NumberKind {
    /// Damage to the foe.
    Damage,
    /// Doubled damage to the foe.
    Critical,
    /// Damage to the player.
    Wound,
    /// Health that the player regained.
    Healing,
}
