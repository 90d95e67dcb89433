//! The screens and dialogs, and their documents.

use footlight_core::Model;

/// A screen. One shows at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// The main menu.
    Menu,
    /// The game being played.
    Hud,
}

impl Scene {
    /// Every screen.
    pub const ALL: [Self; 2] = [Self::Menu, Self::Hud];

    /// What it is called on the command line and in recordings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Hud => "hud",
        }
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
