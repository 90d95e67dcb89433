//! The screens and dialogs.

use footlight_core::Model;

/// A screen. One shows at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Model)]
pub enum Scene {
    /// The main menu.
    #[default]
    Menu,
    /// Graphics, audio, controls and gameplay.
    Settings,
    /// Devices and bindings.
    Input,
    /// The bag and the equipment.
    Inventory,
    /// The game being played.
    Hud,
    /// A conversation and a chat box.
    Dialogue,
    /// The wait before a new game.
    Loading,
    /// Power-ups for gold.
    Shop,
    /// How a run ended.
    Result,
}

/// Each screen's name and icon, in the order of [`Scene::ALL`].
const FACTS: [(&str, &str); 9] = [
    ("menu", "🏰"),
    ("settings", "⚙"),
    ("input", "🎮"),
    ("inventory", "🎒"),
    ("hud", "⚔"),
    ("dialogue", "💬"),
    ("loading", "⏳"),
    ("shop", "🛒"),
    ("result", "🏆"),
];

impl Scene {
    /// Every screen, as the bar lists them.
    pub const ALL: [Self; 9] = {
        use Scene::*;
        [Menu, Settings, Input, Inventory, Hud, Dialogue, Loading, Shop, Result]
    };

    /// What it is called on the command line and in recordings. Its document is `NAME.rml`.
    pub fn name(self) -> &'static str {
        FACTS[self as usize].0
    }

    /// An emoji.
    pub fn icon(self) -> &'static str {
        FACTS[self as usize].1
    }

    /// The one with this [name](Scene::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scene| scene.name() == name)
    }
}

/// A document in front of the screen, which takes all input until it closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Model)]
pub enum Dialog {
    /// What the game is made with.
    Credits,
    /// The question before quitting.
    Quit,
}
