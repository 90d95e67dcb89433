//! What the player can ask for.

use footlight_core::Event;
use footlight_core::input::{InputEvent, Key, PadButton};

use crate::Dialog;

const ABILITY_KEYS: [Key; 6] = [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6];

/// A callback from a document, where `UseAbility(2)` is written `use_ability(2)`, or a shortcut.
#[derive(Clone, Copy, Debug, Event)]
pub enum Action {
    NewGame,
    Resume,
    Open(Dialog),
    /// Closes the dialog, or else returns to the menu.
    Back,
    Quit,
    UseAbility(usize),
}

impl Action {
    /// What a key or button does wherever the focus is.
    pub fn of_shortcut(event: &InputEvent) -> Option<Self> {
        match event {
            InputEvent::PadDown(_, PadButton::East) => Some(Self::Back),
            InputEvent::KeyDown(stroke) if stroke.key == Key::Escape => Some(Self::Back),
            InputEvent::KeyDown(stroke) => ABILITY_KEYS.iter().position(|key| *key == stroke.key).map(Self::UseAbility),
            _ => None,
        }
    }
}
