//! How a run went.

use footlight_core::Model;

/// What `result.rml` shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Model)]
pub struct Summary {
    /// How it ended, if it has.
    pub outcome: Outcome,
    /// What happened in it.
    pub figures: Figures,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Model)]
pub enum Outcome {
    /// It has not.
    #[default]
    Undecided,
    /// The three quests are done.
    Victory,
    /// The three lives are lost.
    Defeat,
}

/// The totals of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Model)]
pub struct Figures {
    /// How long it has lasted.
    pub seconds: f32,
    /// Dealt by the player.
    pub damage: f32,
    /// Landed by the player.
    pub criticals: u32,
    /// Driven off.
    pub foes: u32,
    /// How often health ran out.
    pub falls: u32,
    /// Earned from foes and quests.
    pub coins: u32,
}
