//! Typing in the focused field: keys, the clipboard, the input method and the caret.

use std::time::Duration;

use footlight_app::Request;
use footlight_draw::Rect;
use footlight_input::{Direction, Key, KeyStroke, Modifiers};
use footlight_style::values::Direction as Flow;
use footlight_text::Fonts;

use crate::controls::{Field, Motion};
use crate::paint::to_viewport;
use crate::tree::NodeId;
use crate::{Ui, names};

/// How long the caret shows, and then how long it does not.
const BLINK: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(super) struct Editing {
    /// When the caret last moved, which lights it.
    pub moved_at: Duration,
    /// When it next goes on or off.
    pub next_blink: Option<Duration>,
    /// Where the host was last told that it is.
    reported: Option<Rect>,
}

impl Ui {
    pub(super) fn focused_field(&self) -> Option<NodeId> {
        // The cheap test first, since this is asked several times a frame.
        self.interaction.focus.element.filter(|&id| self.tree.field(id).is_some() && self.can_hold_focus(id))
    }

    /// Runs `edit`, which tells whether it changed the text, unless the field is read-only.
    fn change_text(&mut self, id: NodeId, edit: impl FnOnce(&mut Field, &mut Fonts) -> bool) {
        if self.tree.attribute(id, names::READONLY).is_none() {
            let (table, fonts) = (&mut self.assets.names, &mut self.assets.fonts);
            self.interaction.editing.moved_at = self.now;
            if Field::change(&mut self.tree, id, table, |field| edit(field, fonts)) {
                self.emit_change(id, false);
            }
        }
    }

    /// Runs `edit`, which leaves the text as it is, and gives its result.
    pub(super) fn edit<T>(&mut self, id: NodeId, edit: impl FnOnce(&mut Field, &mut Fonts) -> T) -> Option<T> {
        let (table, fonts, mut result) = (&mut self.assets.names, &mut self.assets.fonts, None);
        self.interaction.editing.moved_at = self.now;
        Field::change(&mut self.tree, id, table, |field| {
            result = Some(edit(field, fonts));
            false
        });
        result
    }

    /// Puts the caret of `id` at the pointer, if it is a field.
    pub(super) fn point_in_field(&mut self, id: NodeId, extends: bool) -> Option<()> {
        let point = self.tree.field(id).and(self.pointer_in(id))? - self.tree[id].content_origin();
        self.edit(id, |field, fonts| field.point_at(point, extends, fonts))
    }

    pub(super) fn insert_text(&mut self, text: &str) {
        let Some(id) = self.focused_field() else { return };
        let limit = self.tree.element(id).and_then(|field| field.number(names::MAXLENGTH)).filter(|it| *it >= 0.0);
        self.change_text(id, |field, _| field.insert(text, limit.map(|limit| limit as usize)));
        self.interaction.used.keyboard = true;
    }

    pub(super) fn compose(&mut self, text: &str, caret: usize) {
        let Some(id) = self.focused_field() else { return };
        self.change_text(id, |field, _| field.compose(text, caret));
        self.interaction.used.keyboard = true;
    }

    /// Gives a key to the field `id`, and tells whether it was used.
    pub(super) fn edit_by_key(&mut self, id: NodeId, stroke @ KeyStroke { key, modifiers }: KeyStroke) -> bool {
        let Some(field) = self.tree.field(id) else { return false };
        let (is_multiline, has_shift) = (field.is_multiline(), modifiers.contains(Modifiers::SHIFT));
        // Control and Alt together are AltGr, which types.
        let is_shortcut =
            modifiers.intersects(Modifiers::CTRL | Modifiers::META) && !modifiers.contains(Modifiers::ALT);
        match key {
            // The input method has the keys until it commits.
            _ if field.is_composing() => {}
            Key::KeyA if is_shortcut => drop(self.edit(id, |field, _| field.editor.select(0..usize::MAX))),
            Key::KeyC | Key::KeyX if is_shortcut => self.copy(id, key == Key::KeyX),
            Key::KeyV if is_shortcut => self.interaction.requests.push(Request::ReadClipboard),
            Key::KeyZ if is_shortcut && !has_shift => self.change_text(id, |field, _| field.editor.undo()),
            Key::KeyZ | Key::KeyY if is_shortcut => self.change_text(id, |field, _| field.editor.redo()),
            Key::Backspace | Key::Delete => {
                let motion = stride(modifiers)(key == Key::Delete);
                self.change_text(id, |field, fonts| field.delete(motion, fonts));
            }
            Key::Enter | Key::NumpadEnter if is_multiline && !is_shortcut => self.insert_text("\n"),
            Key::Enter | Key::NumpadEnter => {
                self.emit_change(id, true);
                self.submit(id);
            }
            Key::Tab => return !is_shortcut && self.tab(!has_shift),
            Key::Escape => return false,
            // Any other key may be about to type, so the game must not act on it.
            _ => self.move_by_key(id, stroke, is_multiline),
        }
        true
    }

    fn move_by_key(&mut self, id: NodeId, KeyStroke { key, modifiers }: KeyStroke, is_multiline: bool) {
        let (node, extends) = (&self.tree[id], modifiers.contains(Modifiers::SHIFT));
        let (row, is_rtl) = (node.style.line_pixels().round().max(1.0), node.style.direction == Flow::Rtl);
        let page = (node.scrollport().size().y - row).max(row);
        let motion = match key {
            Key::ArrowLeft | Key::ArrowRight => stride(modifiers)((key == Key::ArrowRight) != is_rtl),
            Key::ArrowUp => Motion::Down(-row),
            Key::ArrowDown => Motion::Down(row),
            Key::PageUp => Motion::Down(-page),
            Key::PageDown => Motion::Down(page),
            Key::Home | Key::End if modifiers.intersects(Modifiers::CTRL | Modifiers::META) => {
                Motion::TextEnd(key == Key::End)
            }
            Key::Home | Key::End => Motion::RowEnd(key == Key::End),
            _ => return,
        };
        // An arrow leaves the field when the caret can go no further.
        let way_out = Direction::of_arrow(key).filter(|_| modifiers.is_empty());
        let leaves_at_once = !is_multiline && matches!(motion, Motion::Down(_));
        if leaves_at_once && way_out.is_some_and(|direction| self.navigate(direction, false)) {
            return;
        }
        if self.edit(id, |field, fonts| field.go(motion, extends, fonts)) == Some(false) {
            way_out.map(|direction| self.navigate(direction, false));
        }
    }

    fn copy(&mut self, id: NodeId, cuts: bool) {
        let Some(editor) = self.tree.field(id).filter(|field| !field.is_secret()).map(|field| &field.editor) else {
            return;
        };
        if !editor.selection().is_empty() {
            self.interaction.requests.push(Request::WriteClipboard(editor.text()[editor.selection()].to_owned()));
            if cuts {
                self.change_text(id, |field, _| field.editor.insert("", None));
            }
        }
    }

    /// Turns the caret on or off, as the time says.
    pub(crate) fn blink(&mut self) {
        let field = self.focused_field();
        let shows = |id: &NodeId| {
            let style = &self.tree[*id].style;
            style.caret_color.unwrap_or(style.color).is_visible()
                && self.tree.field(*id).is_some_and(|field| field.editor.selection().is_empty())
        };
        let blinking = field.filter(shows);
        let (since, period) = (self.now.saturating_sub(self.interaction.editing.moved_at).as_nanos(), BLINK.as_nanos());
        let left = Duration::from_nanos((period - since % period) as u64);
        self.interaction.editing.next_blink = blinking.map(|_| self.now.saturating_add(left));
        if let Some(id) = field {
            Field::set_caret_lit(&mut self.tree, id, blinking.is_some() && (since / period).is_multiple_of(2));
        }
    }

    /// Tells the host where text is being typed, if that has changed. Passwords are kept from input methods.
    pub(super) fn report_caret(&mut self) {
        let field = self.focused_field().filter(|&id| self.tree.field(id).is_some_and(|field| !field.is_secret()));
        let caret = field.and_then(|id| {
            Some(to_viewport(&self.tree, id).project_rect(Field::caret_rect(&self.tree, id, &mut self.assets)?))
        });
        if std::mem::replace(&mut self.interaction.editing.reported, caret) != caret {
            self.interaction.requests.push(Request::TextInput(caret));
        }
    }
}

/// How far a key that moves or deletes sideways goes.
fn stride(modifiers: Modifiers) -> fn(bool) -> Motion {
    match modifiers {
        _ if modifiers.contains(Modifiers::META) => Motion::RowEnd,
        _ if modifiers.intersects(Modifiers::CTRL | Modifiers::ALT) => Motion::Word,
        _ => Motion::Grapheme,
    }
}
