//! The keyboard, but for the keys that work through actions.

use footlight_action::ui;
use footlight_input::{Key, KeyStroke, Modifiers};

use super::dispatch::parameter;
use crate::Ui;
use crate::tree::NodeId;

impl Ui {
    pub(super) fn key_down(&mut self, stroke: KeyStroke) {
        self.emit_key(stroke, true);
        let is_used = match (self.focused_field(), stroke.key) {
            (Some(field), _) => self.edit_by_key(field, stroke),
            _ if stroke.modifiers.intersects(Modifiers::CTRL | Modifiers::ALT | Modifiers::META) => false,
            _ if !self.actions().is_context_on(ui::CONTEXT) => false,
            (_, Key::Tab) => self.tab(!stroke.modifiers.contains(Modifiers::SHIFT)),
            (_, key @ (Key::PageUp | Key::PageDown)) => self.leap(key == Key::PageDown, false),
            (_, key @ (Key::Home | Key::End)) => self.leap(key == Key::End, true),
            _ => false,
        };
        self.interaction.used.keyboard |= is_used;
    }

    pub(super) fn key_up(&mut self, stroke: KeyStroke) {
        self.emit_key(stroke, false);
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(target) = self.key_target() {
            self.emit("textinput", target, |_| vec![parameter("text", text)]);
        }
        self.insert_text(text);
    }

    fn emit_key(&mut self, stroke: KeyStroke, is_down: bool) {
        // Systems differ on whether a modifier counts as held in the events of its own key.
        let own = Modifiers::of_key(stroke.key);
        self.interaction.modifiers = if is_down { stroke.modifiers | own } else { stroke.modifiers - own };
        if let Some(target) = self.key_target() {
            self.emit(if is_down { "keydown" } else { "keyup" }, target, |ui| {
                let key = stroke.key.to_string();
                let own = [parameter("key_identifier", f64::from(identifier(&key))), parameter("key", key.as_str())];
                ui.modifier_parameters().into_iter().chain(own).collect()
            });
        }
    }

    fn key_target(&self) -> Option<NodeId> {
        let focused = self.focused_element();
        focused.or_else(|| self.reachable().next().map(|id| self.documents[id].root))
    }
}

/// The number that documents written for RmlUi compare `ev.key_identifier` with, or 0 for a key that is not listed.
fn identifier(key: &str) -> u8 {
    /// Runs of keys with consecutive numbers, and the first of those.
    const RUNS: [(u8, &[&str]); 6] = [
        (1, &["Space"]),
        (69, &["Backspace", "Tab"]),
        (72, &["Enter"]),
        (81, &["Escape"]),
        (86, &["PageUp", "PageDown", "End", "Home", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]),
        (98, &["Insert", "Delete"]),
    ];
    match key.as_bytes() {
        [b'D', b'i', b'g', b'i', b't', digit @ b'0'..=b'9'] => 2 + (digit - b'0'),
        [b'K', b'e', b'y', letter @ b'A'..=b'Z'] => 12 + (letter - b'A'),
        _ => {
            RUNS.iter().find_map(|(first, run)| Some(first + run.iter().position(|it| *it == key)? as u8)).unwrap_or(0)
        }
    }
}
