//! The keyboard.

use footlight_input::{Key, KeyStroke, Modifiers};

use super::navigate::Direction;
use crate::Ui;
use crate::tree::NodeId;

impl Ui {
    pub(super) fn key_down(&mut self, stroke: KeyStroke) {
        self.emit_key("keydown", stroke);
        self.interaction.used.keyboard |= match stroke.key {
            _ if stroke.modifiers.intersects(Modifiers::CTRL | Modifiers::ALT | Modifiers::META) => false,
            Key::Tab => self.tab(!stroke.modifiers.contains(Modifiers::SHIFT)),
            Key::ArrowUp => self.navigate(Direction::Up),
            Key::ArrowRight => self.navigate(Direction::Right),
            Key::ArrowDown => self.navigate(Direction::Down),
            Key::ArrowLeft => self.navigate(Direction::Left),
            Key::Enter | Key::NumpadEnter | Key::Space => self.activate(),
            _ => false,
        };
    }

    pub(super) fn key_up(&mut self, stroke: KeyStroke) {
        self.emit_key("keyup", stroke);
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(target) = self.key_target() {
            self.emit("textinput", target, |_| vec![("text", text.into())]);
        }
    }

    fn emit_key(&mut self, name: &'static str, stroke: KeyStroke) {
        self.interaction.modifiers = stroke.modifiers;
        if let Some(target) = self.key_target() {
            self.emit(name, target, |ui| {
                ui.modifier_parameters().into_iter().chain([("key", stroke.key.to_string().as_str().into())]).collect()
            });
        }
    }

    fn key_target(&self) -> Option<NodeId> {
        self.interaction.focus.element.or_else(|| self.shown.last().map(|id| self.documents[*id].root))
    }
}
